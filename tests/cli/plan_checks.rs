//! `verify` and `explain` on MSCCL++ plans that another tool might have written.

use serde_json::{Value, json};

use crate::support::{Folder, Run, number};

/// An allreduce in which each rank sums its share of everyone's input, and sends that to all.
fn allreduce(ranks: usize) -> Value {
    let gpus = (0..ranks).map(|rank| {
        let peers = Vec::from_iter((0..ranks).filter(|&peer| peer != rank));
        let ids = Vec::from_iter(0..peers.len());
        let sync = |name| json!({"name": name, "channel_type": "memory", "channel_ids": ids});
        let remote = |peer| json!({"rank": peer, "type": "i", "access_channel_types": ["memory"]});
        let theirs = ids.iter().map(|id| json!({"buffer_id": id, "index": rank, "size": 1}));
        let share = Vec::from_iter([json!({"type": "i", "index": rank, "size": 1})].into_iter().chain(theirs));
        let sum = json!({"name": "rres", "channel_type": "memory", "src_buff": share, "dst_buff": share});
        json!({
            "id": rank, "input_chunks": ranks, "output_chunks": ranks, "scratch_chunks": 0,
            "channels": [{"channel_type": "memory", "connected_to": peers}],
            "remote_buffers": Vec::from_iter(peers.iter().map(remote)),
            "threadblocks": [{
                "id": 0,
                "channels": [{"channel_type": "memory", "channel_ids": ids}],
                "remote_buffer_refs": [{"access_channel_type": "memory", "remote_buffer_ids": ids}],
                "ops": [sync("signal"), sync("wait"), {"name": "nop"}, sum, {"name": "nop"}, sync("signal"), sync("wait")],
            }],
        })
    });
    json!({
        "name": "direct", "collective": "allreduce", "protocol": "Simple", "inplace": true,
        "min_message_size": 1024, "max_message_size": 1 << 20, "gpus": Vec::from_iter(gpus),
    })
}

/// On many lines, for the fuzzer to damage.
pub fn text() -> String {
    format!("{:#}", allreduce(4))
}

fn with_each_gpu(mut plan: Value, change: impl Fn(&mut Value)) -> Value {
    plan["gpus"].as_array_mut().unwrap().iter_mut().for_each(change);
    plan
}

fn on(plan: impl ToString, arguments: &str) -> Run {
    let folder = Folder::new();
    folder.write("p.json", plan.to_string());
    folder.run(arguments)
}

#[test]
fn a_valid_plan_is_outlined_as_xml_is() {
    let report = on(allreduce(4), "verify p.json --json").json();
    let outline = json!({
        "collective": "allreduce", "ranks": 4, "protocol": "Simple", "placement": "in",
        "nchunksperloop": 4, "thread_blocks": 1, "steps": 28, "same_bits": true,
    });
    assert_eq!(
        [&report["valid"], &report["runtime"], &report["program"]],
        [&json!(true), &json!("mscclpp"), &outline]
    );
    let text = on(allreduce(4), "verify p.json --runtime mscclpp").succeeds().stdout;
    assert!(text.starts_with("p.json is valid for the mscclpp runtime: allreduce on 4 ranks"), "{text}");
}

#[test]
fn a_fault_names_its_gpu_block_and_operation() {
    let mut plan = allreduce(4);
    plan["gpus"][2]["threadblocks"][0]["ops"].as_array_mut().unwrap().remove(2);
    let run = on(plan, "verify p.json --json").fails(1, "gpu 2 tb 0 step 2: `rres` touches i[2] of gpu 0");
    let fault = &serde_json::from_str::<Value>(&run.stdout).unwrap()["faults"][0];
    assert_eq!(json!([fault["kind"], fault["gpu"], fault["block"], fault["step"]]), json!(["race", 2, 0, 2]));
}

#[test]
fn what_the_loader_refuses_is_a_fault_with_its_line() {
    let damaged = |from, to| on(text().replacen(from, to, 1), "verify p.json");
    damaged("\"Simple\"", "\"LL128\"").fails(1, "line 4: unknown variant `LL128`");
    damaged("\"scratch_chunks\": 0", "\"scratch_chunks\": -1").fails(1, "neither negative nor huge");
    damaged("\"inplace\"", "\"in_place\"").fails(1, "missing field `inplace`");
    damaged("\"buffer_id\"", "\"buffer\"")
        .fails(1, "an operand needs `type`, `buffer_id` or `switch_channel_id`");
    on(&text()[..500], "verify p.json").fails(1, "was it copied whole?");
}

#[test]
fn a_plan_is_read_as_windows_saves_it() {
    let (folder, text) = (Folder::new(), format!("\u{feff}{}", text().replace('\n', "\r\n")));
    folder.write("utf8.json", &text);
    folder.write("utf16.json", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(folder.run("verify utf8.json").succeeds().stderr, "");
    assert!(folder.run("verify utf16.json").succeeds().stderr.contains("MSCCL++ reads only UTF-8"));
}

#[test]
fn a_plan_is_held_to_the_hardware() {
    on(allreduce(4), "verify p.json --topology ndv4-1").fails(2, "it is for 4 ranks, but");
    on(allreduce(4), "verify p.json --topology ndv4-2 --ranks 0,1,8,9")
        .fails(1, "to gpu 2 leaves its domain");
    let group = json!({"channel_type": "switch", "buffer_type": "i", "rank_groups": [{"size": 8, "ranks": Vec::from_iter(0..8)}]});
    let multicast =
        with_each_gpu(allreduce(8), |gpu| gpu["channels"].as_array_mut().unwrap().push(group.clone()));
    on(&multicast, "verify p.json --topology ndv4-1").fails(1, "`reducing_switches`");
    on(&multicast, "verify p.json --topology dgx-h100-1").succeeds();
    let with_blocks = |count| {
        let idle = (1..count).map(|id| json!({"id": id, "channels": [], "ops": []}));
        with_each_gpu(allreduce(8), |gpu| gpu["threadblocks"].as_array_mut().unwrap().extend(idle.clone()))
    };
    on(with_blocks(132), "verify p.json").succeeds();
    on(with_blocks(132), "verify p.json --topology ndv4-1").fails(1, "its 132 thread blocks can hang");
    on(with_blocks(133), "verify p.json").fails(1, "for other GPUs give --topology");
}

#[test]
fn a_plan_is_timed_on_a_topology() {
    let time =
        |flags: &str| on(allreduce(8), &format!("verify p.json --topology ndv4-1 --json {flags}")).json();
    let (largest, small) = (time(""), time("--size 1000"));
    assert_eq!(largest["prediction"]["size_bytes"], 1 << 20);
    assert!(number(&small["prediction"]["runtime_us"]) < number(&largest["prediction"]["runtime_us"]));
    assert!(small["warnings"][0].as_str().unwrap().contains("throws: its sizes begin at"));
    on(allreduce(8), "verify p.json --size 1MiB").fails(2, "give --topology with --size");
}

#[test]
fn other_commands_say_that_it_is_a_plan() {
    on(allreduce(4), "export p.json --xml o.xml").fails(2, "it is an MSCCL++ plan");
}

#[test]
fn explain_says_why_a_plan_is_not_for_a_call() {
    for (call, reason) in [
        ("allgather --size 4KiB --in-place", "it is for allreduce"),
        ("allreduce --size 4KiB --in-place --ranks 8", "it is for 4 ranks, not 8"),
        ("allreduce --size 4KiB", "only in-place calls"),
        ("allreduce --size 512 --in-place", "its sizes begin at"),
        ("allreduce --size 2MiB --in-place", "its sizes end at"),
        ("allreduce --size 4100 --in-place", "16 bytes for each of 4 chunks"),
        ("allreduce --size 4KiB --in-place --op max", "plans only sum"),
        ("allreduce --size 4KiB --in-place --dtype float64", "no 64-bit types"),
    ] {
        let text = on(allreduce(4), &format!("explain p.json --collective {call}")).succeeds().stdout;
        assert!(text.contains(reason) && text.contains("no fallback"), "{call}: {text}");
    }
}

#[test]
fn explain_picks_from_a_folder_and_warns_of_a_faulty_plan() {
    let (folder, mut large) = (Folder::new(), allreduce(4));
    (large["min_message_size"], large["max_message_size"]) = (json!(2 << 20), json!(8u64 << 30));
    large["gpus"][0]["threadblocks"][0]["ops"].as_array_mut().unwrap().pop();
    std::fs::create_dir_all(folder.path("b/plans")).unwrap();
    folder.write("b/plans/large.json", large.to_string());
    folder.write("b/plans/small.json", text());
    let explain = |path, size| {
        folder.run(&format!("explain {path} --collective allreduce --in-place --size {size} --json")).json()
    };
    for path in ["b", "b/plans"] {
        let report = explain(path, "1MiB");
        assert_eq!(
            json!([report["runtime"], report["selected"], report["warnings"]]),
            json!(["mscclpp", "b/plans/small.json", []])
        );
    }
    let warnings = explain("b", "4GiB")["warnings"].to_string();
    assert!(warnings.contains("fails `flowcoll verify`") && warnings.contains("offsets wrap"), "{warnings}");
}
