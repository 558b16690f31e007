//! What goes wrong at launch or selection with a file whose steps are right.

use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, Run, TWO_NIC_MATRIX, number};

const RING: &str = "--collective allgather --size 1MiB --baseline ring --xml a.xml";

/// `nvidia-smi topo -m` of four cards, bridged in pairs.
const BRIDGED: &str = "\tGPU0\tGPU1\tGPU2\tGPU3\tCPU Affinity
GPU0\t X \tNV12\tSYS\tSYS\t0-23
GPU1\tNV12\t X \tSYS\tSYS\t0-23
GPU2\tSYS\tSYS\t X \tNV12\t24-47
GPU3\tSYS\tSYS\tNV12\t X \t24-47
";

fn says(list: &Value, words: &str) -> bool {
    list.as_array().unwrap().iter().any(|item| item.as_str().unwrap().contains(words))
}

/// An allgather in which each GPU sends its share to every other, and has `blocks` blocks, most of them idle.
fn direct_allgather(ranks: usize, blocks: usize, protocol: &str, most_bytes: u64) -> String {
    let mut xml = format!(
        r#"<algo name="a" proto="{protocol}" nchannels="1" nchunksperloop="{ranks}" ngpus="{ranks}" coll="allgather" inplace="1" outofplace="0" minBytes="0" maxBytes="{most_bytes}">"#
    );
    for rank in 0..ranks {
        xml += &format!(r#"<gpu id="{rank}" i_chunks="0" o_chunks="{ranks}" s_chunks="0">"#);
        let mut peers = (0..ranks).filter(|&peer| peer != rank);
        for id in 0..blocks {
            let step = |index, kind, chunk| {
                format!(
                    r#"<step s="{index}" type="{kind}" srcbuf="o" srcoff="{chunk}" dstbuf="o" dstoff="{chunk}" cnt="1" depid="-1" deps="-1" hasdep="0"/>"#
                )
            };
            let (peer, steps) = peers
                .next()
                .map_or((-1, String::new()), |peer| (peer as i32, step(0, "s", rank) + &step(1, "r", peer)));
            xml += &format!(r#"<tb id="{id}" send="{peer}" recv="{peer}" chan="0">{steps}</tb>"#);
        }
        xml += "</gpu>";
    }
    xml + "</algo>"
}

#[test]
fn verify_finds_blocks_that_do_not_fit_at_once() {
    let folder = Folder::new();
    for (blocks, flags, warns) in [
        (124, "--runtime azure", true),
        (124, "--runtime azure --topology dgx-h100", true),
        (120, "--runtime azure --topology dgx-h100", false),
        // A count that doesn't divide into clusters is launched without them.
        (123, "--runtime azure --topology dgx-h100", false),
        (124, "--runtime azure --topology dgx-b200", false),
        (124, "--runtime msccl --topology dgx-h100", false),
    ] {
        folder.write("a.xml", direct_allgather(8, blocks, "Simple", 1 << 20));
        let report = folder.run(&format!("verify a.xml {flags} --json")).json();
        assert_eq!(says(&report["warnings"], "can deadlock on Hopper"), warns, "{blocks} {flags}");
    }
    folder.run("verify a.xml --topology dgx-a100").fails(1, "only 108 at once");
}

#[test]
fn no_file_for_azure_has_more_blocks_than_fit_in_clusters() {
    let folder = Folder::new();
    // Blocks this slow make the lowering take all that it may.
    let blocks = |model: &str, most: usize, runtime: &str| {
        let links =
            "links = [{from = 'gpu*', to = 's', bandwidth = '450 GB/s', latency = '1 us', class = 'nvlink'}]";
        let node = format!("[node]\ngpus = 4\n{model}\nswitches = ['s']\n{links}");
        folder.write("t.toml", format!("max_thread_blocks = {most}\nblock_bandwidth = '1 GB/s'\n{node}"));
        let job = "--collective alltoall --size 1GiB --objective link --xml a.xml --json";
        number(
            &folder.run(&format!("synth --topology t.toml --runtime {runtime} {job}")).json()["xml"]["thread_blocks"],
        )
    };
    assert!(blocks("gpu_model = 'H100'", 132, "msccl") > 120.0);
    assert!(blocks("gpu_model = 'H100'", 132, "azure") <= 120.0);
    assert!(blocks("", 132, "azure") <= 120.0);
    assert!(blocks("gpu_model = 'H100 PCIe'", 114, "azure") <= 96.0);
}

#[test]
fn ll128_is_written_only_where_the_library_allows_it() {
    let folder = Folder::new();
    folder.write("bridged.txt", BRIDGED);
    folder.write("near.txt", TWO_NIC_MATRIX);
    folder.write("far.txt", TWO_NIC_MATRIX.replace("PXB", "PHB"));
    folder.run("topology import bridged.txt --gpu a100 --out bridged.toml").succeeds();
    for name in ["near", "far"] {
        folder
            .run(&format!("topology import {name}.txt --gpu a100 --nodes 2 --nic 200Gb/s --out {name}.toml"))
            .succeeds();
    }
    folder.write("flat.json", folder.run("topology show ndv2-2 --json").succeeds().stdout);
    for (network, runtime, refusal) in [
        ("ndv2", "azure", None),
        ("ndv2-2", "azure", Some("no NIC beside it")),
        ("flat.json", "azure", Some("no NIC beside it")),
        ("ndv2-2 --ranks 0,1,8,9", "azure", Some("no NIC beside it")),
        ("dgx1-2", "msccl", None),
        ("bridged.toml", "azure", Some("ranks 0 and 2 have no NVLink")),
        ("bridged.toml --ranks 0-1", "azure", None),
        ("near.toml", "azure", None),
        ("far.toml", "azure", Some("no NIC beside it")),
        ("nc24rs-v2", "azure", Some("from V100 on")),
        ("dgx-h100-2", "azure", None),
        ("dgx-h100", "msccl", Some("only on V100 and A100")),
        ("mi250", "rccl", None),
        ("mi300x", "rccl", Some("MI200 alone")),
    ] {
        let command = format!("synth --topology {network} --runtime {runtime} {RING}");
        let asked = folder.run(&format!("{command} --protocol LL128"));
        if let Some(reason) = refusal {
            asked.fails(2, reason);
        } else {
            asked.succeeds();
            folder.run(&format!("verify a.xml --runtime {runtime} --topology {network}")).succeeds();
        }
    }
}

#[test]
fn ll128_is_chosen_only_where_it_is_safe_and_used() {
    let folder = Folder::new();
    let protocol = |network: &str, runtime: &str| {
        let job = "--collective allreduce --baseline ring --xml a.xml --json";
        folder.run(&format!("synth --topology {network} --runtime {runtime} {job}")).json()["xml"]["protocol"]
            .clone()
    };
    let ndv2 = include_str!("../../topologies/ndv2.toml");
    folder.write("near.toml", ndv2.replace("nics_behind_cpu = true", ""));
    assert_eq!(protocol("near.toml --nodes 2 --size 2MiB", "azure"), "LL128");
    assert_ne!(protocol("ndv2-2 --size 2MiB", "azure"), "LL128");
    folder.write(
        "h100.toml",
        format!("{}\n[runtime]\nll128 = true", include_str!("../../topologies/dgx-h100.toml")),
    );
    assert_eq!(protocol("h100.toml --size 16MiB", "azure"), "LL128");
    assert_ne!(protocol("h100.toml --size 16MiB", "msccl"), "LL128");
    // What NCCL itself is predicted to do rests on the links alone.
    let rows = |network: &str| {
        let command = format!(
            "predict --topology {network} --nodes 2 --collective allreduce --size 1MiB..64MiB --json"
        );
        folder.run(&command).json()["rows"].clone()
    };
    assert_eq!(rows("near.toml"), rows("ndv2"));
}

#[test]
fn verify_and_explain_find_ll128_in_any_file() {
    let folder = Folder::new();
    folder.write("a.xml", direct_allgather(16, 15, "LL128", 1 << 21));
    let warnings =
        |flags: &str| folder.run(&format!("verify a.xml {flags} --json")).json()["warnings"].clone();
    assert!(says(&warnings("--runtime azure"), "give --topology"));
    assert!(!says(&warnings("--runtime azure --topology ndv4-2"), "LL128"));
    assert!(says(&warnings("--topology ndv2-2"), "msccl skips"));
    folder.run("verify a.xml --runtime azure --topology ndv2-2").fails(1, "corrupt data");
    let explain = |flags: &str| {
        folder
            .run(&format!("explain a.xml --collective allgather --size 1MiB --in-place {flags} --json"))
            .json()
    };
    assert!(says(&explain("")["warnings"], "msccl skips"));
    assert_eq!(explain("--topology ndv4-2")["selected"], "a.xml");
    for network in ["dgx-h100-2", "ndv2 --nodes 2"] {
        let report = explain(&format!("--topology {network}"));
        assert!(report["selected"].is_null(), "{network}");
        assert!(report["passed_over"][0]["reason"].as_str().unwrap().contains("msccl skips"));
    }
    assert!(says(&explain("--runtime azure --topology ndv2-2")["warnings"], "corrupt data"));
}

#[test]
fn the_set_up_turns_the_scheduler_off_and_states_its_conditions() {
    let folder = Folder::new();
    for (runtime, version, caution) in [
        ("msccl", "b23e9cd", "NCCL 2.24.3"),
        ("azure", "bdac4ff", "CUDA graph"),
        ("rccl", "ROCm 6.3", "hides"),
    ] {
        let job = format!("--topology ring-4 --collective allreduce --runtime {runtime}");
        let file = folder.run(&format!("synth {job} --size 4KiB --xml a.xml")).succeeds().stdout;
        let bundle =
            folder.run(&format!("bundle {job} --sizes 4KiB..8KiB --try all --out b")).succeeds().stdout;
        for text in [&file, &bundle] {
            assert!(
                text.contains(version) && text.contains(caution) && text.contains("connections"),
                "{text}"
            );
            assert_eq!(text.contains("MSCCL_SCHEDULER"), runtime != "msccl");
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", ". ./env.sh && echo $MSCCL_SCHEDULER"]).env("MSCCL_SCHEDULER", "plug-in.so");
        let value = Run::from(shell.current_dir(folder.path("b")).output().unwrap()).succeeds().stdout;
        assert_eq!(value.trim(), if runtime == "msccl" { "plug-in.so" } else { "/dev/null" });
    }
}

#[test]
fn connection_memory_counts_each_peer_and_channel_once() {
    const EACH: f64 = 9_633_792.0;
    let folder = Folder::new();
    folder.write("a.xml", direct_allgather(8, 20, "Simple", 1 << 20));
    assert_eq!(number(&folder.run("verify a.xml --json").json()["program"]["connection_bytes"]), 7.0 * EACH);
    let job = "--topology ring-4 --collective allgather --sizes 4KiB..8KiB --try all";
    let bundle = folder.run(&format!("bundle {job} --out b --json")).json();
    let files = Vec::from_iter(
        bundle["files"].as_array().unwrap().iter().map(|file| number(&file["connection_bytes"])),
    );
    // The files for the two placements have the same connections.
    let all = number(&bundle["connection_bytes"]);
    assert!(files.iter().all(|&own| (EACH..=all).contains(&own)) && all < files.iter().sum());
}

#[test]
fn explain_warns_where_an_older_runtime_falls_back() {
    let folder = Folder::new();
    folder.write("a.xml", direct_allgather(3, 2, "Simple", 1 << 30));
    for (runtime, size, warning) in [
        ("azure", "3MiB", Some("before bdac4ff")),
        ("rccl", "3MiB", Some("before ROCm 6.3")),
        ("azure", "9MiB", None),
        ("msccl", "3MiB", None),
    ] {
        let call =
            format!("explain a.xml --runtime {runtime} --collective allgather --size {size} --in-place");
        let text = folder.run(&call).succeeds().stdout;
        assert!(text.contains("selects a.xml") && text.contains("Warning") == warning.is_some(), "{text}");
        assert!(text.contains(warning.unwrap_or_default()), "{text}");
    }
}

#[test]
fn an_alltoall_on_nvidia_names_the_one_test_that_selects_it() {
    let folder = Folder::new();
    for (runtime, warns) in [("msccl", true), ("azure", true), ("rccl", false)] {
        let job = format!("--topology ring-4 --collective alltoall --runtime {runtime}");
        let file = folder.run(&format!("synth {job} --size 4KiB --xml a.xml")).succeeds();
        let bundle = folder.run(&format!("bundle {job} --sizes 4KiB..8KiB --try all --out b")).succeeds();
        let call =
            folder.run(&format!("explain a.xml --runtime {runtime} --collective alltoall --size 4KiB"));
        for text in [file.stderr, bundle.stderr, call.succeeds().stdout] {
            assert_eq!(text.contains("PyTorch") && text.contains("Azure/msccl-tests-nccl"), warns, "{text}");
        }
        assert_eq!(bundle.stdout.contains("msccl-tests-nccl/build/alltoall_perf"), warns);
    }
}

#[test]
fn the_time_to_beat_counts_the_files_that_rccl_ships() {
    let folder = Folder::new();
    let rival = |network: &str, size: &str| {
        let job = format!("--topology {network} --collective allreduce --size {size}");
        let own =
            folder.run(&format!("synth {job} --baseline ring --runtime rccl --xml a.xml --json")).json();
        let built_in = folder.run(&format!("predict {job} --json")).json();
        number(&own["nccl"]["time_us"]) / number(&built_in["rows"][0]["time_us"])
    };
    assert!(rival("mi300x", "64KiB") < 0.6);
    for (network, size) in [("mi300x", "64MiB"), ("mi300x --ranks 0-3", "64KiB"), ("mi300x-2", "64KiB")] {
        assert!((rival(network, size) - 1.0).abs() < 1e-9, "{network} {size}");
    }
}

#[test]
fn a_range_on_msccl_stops_short_of_the_overflow() {
    let folder = Folder::new();
    for (job, most, warns) in [
        ("allgather --size 1GiB", (2_u64 << 30) - 1, false),
        ("allreduce --size 1GiB", (2 << 30) - 1, false),
        ("alltoall --size 1GiB", 4 << 30, false),
        ("allgather --size 1GiB --runtime azure", 4 << 30, false),
        ("allgather --size 1GiB --max-size 3GiB", 3 << 30, true),
        ("allgather --size 4GiB", 16 << 30, true),
        ("allreduce --size 4GiB", (8 << 30) - 1, true),
    ] {
        let xml = &folder
            .run(&format!("synth --topology ring-2 --collective {job} --xml a.xml --json"))
            .json()["xml"];
        assert_eq!(
            (xml["max_size_bytes"].as_u64(), says(&xml["warnings"], "overflows")),
            (Some(most), warns),
            "{job}"
        );
    }
    folder.write("a.xml", direct_allgather(3, 2, "Simple", 4 << 30));
    assert!(says(&folder.run("verify a.xml --json").json()["warnings"], "wrong data"));
    for (size, warns) in [("3GiB", true), ("3MiB", false)] {
        let call = format!("explain a.xml --collective allgather --size {size} --in-place --json");
        assert_eq!(says(&folder.run(&call).json()["warnings"], "overflows"), warns);
    }
}
