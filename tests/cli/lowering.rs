//! Lowering schedules that were written by hand, so that no search can pick an easier one.

use flowcoll::{ErrorKind, ExportOptions, Program, Runtime};
use serde_json::{Value, json};

use crate::networks::{both_ways, network, read_schedule, transfer};

const RUNTIMES: [Runtime; 3] = [Runtime::Msccl, Runtime::Azure, Runtime::Rccl];

/// On four fully connected GPUs, whose thread blocks are fast enough for any link.
fn lower(
    collective: &str,
    chunks: usize,
    transfers: &[Value],
    runtime: Runtime,
    blocks: usize,
) -> flowcoll::Result<Program> {
    let mut topology = network(4, &both_ways((0..4).flat_map(|a| (0..a).map(move |b| (a, b, 10.0, 0.0)))));
    topology["max_thread_blocks"] = json!(blocks);
    topology["block_bandwidth"] = json!("1000 GB/s");
    let file = json!({"collective": collective, "size_bytes": 4000 * chunks, "chunks": chunks,
        "topology": topology, "transfers": transfers});
    let mut options = ExportOptions::default();
    options.runtime = runtime;
    Program::lower(&read_schedule(&file).unwrap(), &options)
}

fn add(ends: [usize; 2], start: f64) -> Value {
    transfer(0, "reduce", ends, start, 1.0)
}

#[test]
fn a_gpu_that_sends_no_partial_sum_still_adds_in_the_order_of_those_that_do() {
    let pairs = [[0, 1], [1, 0], [2, 3], [3, 2]].map(|ends| add(ends, 0.0));
    let gateways = [[0, 2], [0, 3], [2, 0], [2, 1]].map(|ends| add(ends, 1.0));
    for runtime in RUNTIMES {
        let program = lower("allreduce", 1, &[pairs.clone(), gateways.clone()].concat(), runtime, 64);
        assert!(program.unwrap().verify(runtime).same_bits(), "{runtime}");
    }
}

#[test]
fn sums_that_no_order_can_make_identical_are_refused() {
    // GPU 3 is sent 0 + 1, and GPU 0 is sent 0 + 2.
    let mut transfers = vec![add([0, 1], 0.0), add([0, 2], 0.0), add([2, 3], 0.0), add([1, 3], 1.0)];
    transfers.push(transfer(0, "copy", [2, 0], 1.0, 1.0));
    transfers.extend([1, 3].map(|from| transfer(0, "reduce", [from, 0], 0.0, 3.0)));
    transfers.extend([1, 2].map(|to| transfer(0, "copy", [3, to], 3.0, 1.0)));
    for runtime in RUNTIMES {
        let error = lower("allreduce", 1, &transfers, runtime, 64).unwrap_err();
        assert!(error.kind() == ErrorKind::Unmet && error.to_string().contains("different bits"), "{error}");
    }
}

#[test]
fn a_reduce_on_rccl_takes_exactly_the_thread_blocks_that_its_steps_need() {
    // A block holds 32 additions, or 21 that each end with a copy to the output. GPU 1 needs the most:
    // it has the relay's blocks for what it receives, and the root's for what it sends.
    for (chunks, blocks) in [(21, 1 + 1), (64, 2 + 4), (96, 3 + 5)] {
        let hop =
            |chunk, hop: usize| transfer(chunk, "reduce", [3 - hop, 2 - hop], (chunk + hop) as f64, 1.0);
        let chain: Vec<Value> = (0..chunks).flat_map(|chunk| [0, 1, 2].map(|at| hop(chunk, at))).collect();
        lower("reduce", chunks, &chain, Runtime::Rccl, blocks).unwrap();
        if blocks > 2 {
            let error = lower("reduce", chunks, &chain, Runtime::Rccl, blocks - 1).unwrap_err().to_string();
            assert!(error.contains(&format!("needs at least {blocks} thread blocks")), "{error}");
        }
    }
}
