//! Benchmark logs, and the links that are calibrated from them.

use serde_json::{Value, json};

use crate::samples::{NCCL_JSON, OSU_BW, OSU_LATENCY, RCCL_CSV, RCCL_JSON};
use crate::support::{Folder, Run, number};

const HEADER: &str = "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n";

/// The table of `test` on `ranks` ranks, at `algbw` GB/s.
fn table(test: &str, ranks: u64, algbw: f64) -> String {
    let others = 1.0 - 1.0 / ranks as f64;
    let (shares, factor) = match test {
        "all_reduce" => (1, 2.0 * others),
        "sendrecv" | "broadcast" => (1, 1.0),
        _ => (ranks, others),
    };
    let redop = if ["all_reduce", "sendrecv"].contains(&test) { "sum" } else { "none" };
    let root = if ["broadcast", "gather", "scatter"].contains(&test) { 0 } else { -1 };
    let check = if ["alltoall", "sendrecv"].contains(&test) { "N/A" } else { "0" };
    let row = |power: u32| {
        let size = ranks << power;
        let half = format!("{:.2} {algbw:.2} {:.2}", size as f64 / algbw / 1e3, algbw * factor);
        format!("{size} {} float {redop} {root} {half} 0 {half} {check}\n", size / shares / 4)
    };
    HEADER.to_owned() + &(22..26).map(row).collect::<String>()
}

/// A whole log, of `each` GPUs on each of `hosts`, split by remainder into `groups`.
fn log(test: &str, [hosts, each, groups]: [u64; 3], algbw: f64) -> String {
    let line = |rank| {
        format!(
            "#  Rank {rank} Group {} Pid 9 on n{} device {} [0x1b] H100\n",
            rank % groups,
            rank / each,
            rank % each
        )
    };
    let list: String = (0..hosts * each).map(line).collect();
    format!(
        "# Collective test starting: {test}_perf\n# Using devices\n{list}{}",
        table(test, hosts * each / groups, algbw)
    )
}

fn calibrate(text: &str, flags: &str) -> Run {
    let folder = Folder::new();
    folder.write("log", text);
    folder.run(&format!("topology calibrate log --json {flags}"))
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((number(value) / expected - 1.0).abs() < 0.003, "{value} is not {expected}");
}

const NICS: &str = "--topology dgx-h100-4 --class infiniband";

#[test]
fn each_test_gives_the_rate_of_one_link() {
    // Each moves 40 GB/s through its busiest NIC.
    for (test, shape, algbw) in [
        ("all_gather", [4, 8, 1], 320.0 * 32.0 / 31.0),
        ("all_reduce", [4, 2, 1], 80.0 / 1.75),
        ("all_reduce", [4, 1, 1], 40.0 / 1.5),
        ("all_reduce", [2, 8, 8], 40.0),
        ("broadcast", [2, 8, 1], 320.0),
        ("alltoall", [4, 8, 1], 40.0 / 0.75),
        ("sendrecv", [2, 8, 1], 40.0),
        ("gather", [2, 8, 1], 80.0),
        ("scatter", [4, 8, 1], 40.0 / 0.75),
        ("hypercube", [2, 8, 1], 1.0 / (0.5 / 40.0 + 7.0 / 16.0 / 450.0)),
    ] {
        let whole = log(test, shape, algbw);
        assert_near(&calibrate(&whole, NICS).json()["adjustment"]["link_gb_per_s"], 40.0);
        if test != "hypercube" {
            let unnamed = whole.split_once('\n').unwrap().1;
            assert_near(&calibrate(unnamed, NICS).json()["adjustment"]["link_gb_per_s"], 40.0);
        }
    }
    let shared = calibrate(&log("all_reduce", [2, 8, 8], 1.25), "--topology ndv2-2 --class infiniband");
    assert_near(&shared.json()["adjustment"]["link_gb_per_s"], 10.0);
    let mesh = calibrate(&log("broadcast", [1, 8, 1], 120.0), "--topology ndv2-2 --class nvlink");
    assert_near(&mesh.json()["adjustment"]["scale"], 0.8);
}

#[test]
fn gpus_of_one_node_put_no_load_on_its_nics() {
    // Some pairs of a cube mesh have no link, and their only route in the model is through the network.
    let report = calibrate(&log("alltoall", [2, 8, 1], 11.0), "--topology dgx1-2 --class infiniband").json();
    assert_near(&report["adjustment"]["link_gb_per_s"], 11.0);
    assert_eq!(report["adjustment"]["between"][1], 8);
    calibrate(&log("alltoall", [1, 8, 1], 11.0), "--topology dgx1-2 --class nvlink").fails(2, "other GPUs");
}

#[test]
fn a_run_that_does_not_measure_the_class_is_refused() {
    calibrate(&log("all_gather", [1, 8, 1], 300.0), NICS).fails(2, "crosses no infiniband link");
    for test in ["all_gather", "alltoall"] {
        calibrate(&log(test, [2, 8, 1], 50.0), "--topology dgx-h100-2 --class nvlink")
            .fails(2, "infiniband links limit");
    }
    calibrate(&log("all_gather", [8, 1, 1], 40.0), NICS).fails(2, "--nodes 8");
    calibrate(&table("all_reduce", 1, 600.0), NICS).fails(2, "single rank");
    calibrate(&OSU_LATENCY.replace("MPI", "MPI Reduce_scatter"), NICS).fails(2, "times a collective");
    let pairs = "# OSU MPI Multiple Bandwidth / Message Rate Test v7\n# [ pairs: 8 ] [ window size: 64 ]\n4194304 192000 45776\n";
    assert_near(&calibrate(pairs, "").json()["fits"][0]["bandwidth_gb_per_s"], 24.0);
    calibrate(pairs, NICS).fails(2, "8 pairs ran at once");
}

#[test]
fn ranks_are_told_from_what_the_log_has() {
    let whole = log("all_reduce", [4, 8, 1], 320.0 / 1.9375);
    let is_kept =
        |line: &&str| !line.contains("Rank") || line.contains("Rank 0 ") || line.contains("Rank 15 ");
    let abridged = whole.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
    let report = calibrate(&abridged, NICS).json();
    assert_eq!([&report["fits"][0]["ranks"], &report["fits"][0]["hosts"]], [32, 4]);
    assert_near(&report["adjustment"]["link_gb_per_s"], 40.0);
    let coarse = table("all_reduce", 64, 3.0);
    assert_eq!(calibrate(&coarse, "").json()["fits"][0]["ranks"], Value::Null);
    assert_eq!(calibrate(&coarse, "--ranks 64").json()["fits"][0]["ranks"], 64);
    assert_eq!(calibrate(&coarse, "--topology ndv4-8 --class infiniband").json()["fits"][0]["ranks"], 64);
    calibrate(&coarse, "--ranks 16").fails(2, "it gives 16, but");
    let few = table("all_reduce", 8, 80.0 / 1.75);
    calibrate(&few, NICS).fails(2, "--ranks");
    assert_near(
        &calibrate(&few, &format!("{NICS} --ranks 0-28:4")).json()["adjustment"]["link_gb_per_s"],
        40.0,
    );
}

#[test]
fn every_way_to_print_a_table_reads_the_same() {
    let plain = log("all_gather", [2, 2, 1], 40.0);
    let fits = |text: &str| calibrate(text, "").json()["fits"].take();
    for text in [&plain, OSU_BW] {
        for prefix in [
            "2026-01-02T03:04:05Z ",
            "Jan 2 03:04:05 n1 ",
            "[pod/x] ",
            "> ",
            "[1,0]<stdout>:",
            "12: ",
            "w-1 | ",
        ] {
            assert_eq!(
                fits(&text.lines().map(|line| format!("{prefix}{line}\n")).collect::<String>()),
                fits(text),
                "{prefix}"
            );
        }
        assert_eq!(fits(&text.replace('#', "\\#")), fits(text));
    }
    let markdown = |line: &str| {
        if line.contains("Rank") || line.contains("test") {
            format!("{line}\n")
        } else {
            format!("| {} |\n", line.replace(' ', " | "))
        }
    };
    for text in [
        plain.replace(" none ", " "),
        plain.replace(HEADER, ""),
        plain.lines().map(markdown).collect(),
        plain.replace(" -1 ", " -1n0:7:7 [0] NCCL INFO Launch\nn1:8:8 [1] NCCL INFO 4 channels\n "),
        plain.replace("#wrong", "#wrong i_min").replace("30.00 0", "30.00 0 1.5"),
    ] {
        assert_eq!(fits(&text), fits(&plain), "{text}");
    }
    let runs = fits(&format!("{plain}{OSU_BW}{}", log("alltoall", [1, 8, 1], 40.0)));
    assert_eq!([0, 1, 2].map(|run| &runs[run]["ranks"]), [4, 2, 8]);
    for text in [NCCL_JSON, RCCL_JSON, RCCL_CSV, &format!("[{}]", RCCL_JSON.trim().replace('\n', ","))] {
        let fit = &fits(text)[0];
        assert_eq!(["ranks", "hosts", "rows"].map(|key| &fit[key]), [4, 2, 1], "{text}");
        assert_near(&fit["bandwidth_gb_per_s"], 30.0);
    }
    assert_eq!(fits(NCCL_JSON)[0]["library"], json!({"name": "NCCL", "version": "2.28.7"}));
}

#[test]
fn a_line_is_recovered_and_bad_rows_are_named() {
    let rows: String =
        (0..25).map(|power| format!("{} {}\n", 1 << power, 3.0 + f64::from(1 << power) / 20e3)).collect();
    let report = calibrate(&format!("# OSU MPI Latency Test v7 on a good day\n{rows}"), NICS).json();
    assert_near(&report["fits"][0]["bandwidth_gb_per_s"], 20.0);
    assert_near(&report["adjustment"]["link_latency_us"], 1.5);
    let both_ways = calibrate("# OSU MPI Bi-Directional Bandwidth Test\n4194304 20000\n", "").json();
    assert_near(&both_ways["fits"][0]["bandwidth_gb_per_s"], 10.0);
    let bad = "0 0 float sum -1 9.0 0.00 0.00 0 9.0 0.00 0.00 0\n8 2 float sum -1 9.0 0.00 0.00 3 9.0 0.00 0.00 0\n16 4 float sum -1 7";
    let skipped = calibrate(&(table("all_reduce", 4, 20.0) + bad), "").json()["skipped"].take();
    assert_eq!(
        skipped,
        json!(["log: line 6: size 0", "log: line 7: its check failed", "log: line 8: the row is cut short"])
    );
}

/// The distinct bandwidths of a file's links of `class`.
fn rates(folder: &Folder, file: &str, class: &str) -> Vec<String> {
    let flat = folder.run(&format!("topology show {file} --json")).json();
    let links = flat["links"].as_array().unwrap().iter().filter(|link| link["class"] == class);
    let rates: std::collections::BTreeSet<_> =
        links.map(|link| link["bandwidth"].as_str().unwrap().to_owned()).collect();
    rates.into_iter().collect()
}

#[test]
fn calibrating_again_starts_from_the_wire_and_never_passes_it() {
    let folder = Folder::new();
    let mut source = "dgx-h100-2";
    for (busbw, written) in [(80.0, "10 GB/s"), (360.0, "45 GB/s"), (468.0, "45 GB/s"), (404.0, "50 GB/s")] {
        folder.write("log", log("all_reduce", [2, 8, 1], busbw / 1.875));
        let run = folder
            .run(&format!("topology calibrate log --topology {source} --class infiniband --out c.toml"))
            .succeeds();
        assert_eq!(run.stderr.contains("exceeds the 400 GB/s"), busbw == 468.0, "{}", run.stderr);
        assert_eq!(rates(&folder, "c.toml", "infiniband"), [written]);
        source = "c.toml";
    }
    assert_eq!(rates(&folder, "c.toml", "nvlink"), ["450 GB/s"]);
    assert!(folder.read("c.toml").starts_with("# Published"));
}

#[test]
fn kinds_of_node_listed_switches_and_xml_stay_in_the_short_form() {
    let folder = Folder::new();
    folder.write("log", "# OSU MPI Bandwidth Test\n4194304 40000\n");
    folder.write("dump.xml", crate::machines::dump(1, |_| Default::default()));
    folder.write("tree", crate::fabrics::SLURM_TREE);
    let job = "--fabric tree --hosts gpu-[02-04] --node gpu-03=dgx-a100";
    folder.run(&format!("topology import dump.xml {job} --out job.toml")).succeeds();
    for (topology, expected) in [
        ("job.toml", &["160 GB/s", "20 GB/s", "320 GB/s", "40 GB/s"][..]),
        ("dump.xml --nodes 3", &["40 GB/s"]),
    ] {
        folder
            .run(&format!("topology calibrate log --topology {topology} --class network --out c.toml"))
            .succeeds();
        assert_eq!(rates(&folder, "c.toml", "network"), expected, "{topology}");
        assert!(folder.read("c.toml").contains("\n[node]\n"), "{topology}");
    }
}

#[test]
fn every_form_of_topology_takes_the_new_rates() {
    let folder = Folder::new();
    folder.write("log", "# OSU MPI Bandwidth Test\n4194304 40000\n");
    let nics = "nics = [{ at = 'gpu0', bandwidth = '400 Gb/s' }, { at = 'gpu1', bandwidth = '200 Gb/s' }]";
    let node = format!(
        "gpus = 2\nlinks = [{{ pairs = [[0, 1]], bandwidth = '300 GB/s', latency = '1 us' }}]\n{nics}"
    );
    folder
        .write("nics.toml", format!("# mine\nnodes = 2\n[node]\n{node}\n[fabric]\nnetwork = 'infiniband'\n"));
    folder.write("machine.toml", "# mine\nhosts = 'n[0-1]'\n[node]\nmachine = 'dgx-h100'\n");
    for (topology, class, expected, is_short) in [
        ("nics.toml", "infiniband", &["20 GB/s", "40 GB/s"][..], true),
        ("machine.toml", "infiniband", &["40 GB/s"], true),
        ("machine.toml", "nvlink", &["40 GB/s"], false),
        ("dgx-h100-2 --network roce", "roce", &["40 GB/s"], false),
    ] {
        folder
            .run(&format!("topology calibrate log --topology {topology} --class {class} --out c.toml"))
            .succeeds();
        assert_eq!(rates(&folder, "c.toml", class), expected, "{topology}");
        assert_eq!(folder.read("c.toml").contains("# mine"), is_short, "{topology}");
    }
}

#[test]
fn validate_takes_part_of_a_topology_and_names_what_it_leaves_out() {
    let folder = Folder::new();
    folder.write("log", log("all_reduce", [2, 1, 1], 20.0) + &log("sendrecv", [2, 1, 1], 20.0));
    let run = folder.run("topology validate log --topology ndv4-2 --json");
    assert!(run.stderr.contains("no model of the library's sendrecv"), "{}", run.stderr);
    assert!(number(&run.json()[0]["worst_large"]).abs() < 0.5);
    folder.write(
        "log",
        RCCL_JSON.to_owned() + &RCCL_JSON.lines().next().unwrap().replace("1000000000", "1000000016"),
    );
    let report = folder.run("topology validate log --topology ndv4-2 --in-place --json").json();
    assert!(report[0]["skipped"][0].as_str().unwrap().contains("no in-place time"), "{report}");
}
