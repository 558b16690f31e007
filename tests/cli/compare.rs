use serde_json::Value;

use crate::support::{Folder, number, run};

fn row<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["algorithms"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
}

#[test]
fn the_ring_fills_the_links_that_nccl_would() {
    for (topology, busbw) in [("teccl-dgx1", 150.0), ("ndv4-2", 200.0), ("teccl-ndv2-pair", 12.5)] {
        let report =
            run(&format!("compare --topology {topology} --collective allgather --size 4GiB --json")).json();
        assert!((number(&row(&report, "ring")["busbw_gb_per_s"]) / busbw - 1.0).abs() < 0.01, "{topology}");
    }
}

#[test]
fn files_stand_beside_the_baselines_and_a_winning_baseline_is_named() {
    let folder = Folder::new();
    let problem = "--topology teccl-dgx1 --collective allgather --size 1GiB";
    let own = folder.run(&format!("synth {problem} --chunks 2 --xml =a.xml --schedule a.json --json")).json();
    let report = folder.run(&format!("compare {problem} --baseline direct =a.xml a.json --json")).json();
    assert_eq!(report["fastest"], "ring");
    assert_eq!(folder.run(&format!("compare {problem} --json")).json()["fastest"], "flowcoll");
    for file in ["=a.xml", "a.json"] {
        assert!((number(&row(&report, file)["finish_us"]) / number(&own["finish_us"]) - 1.0).abs() < 0.01);
        assert_eq!(row(&report, file)["bytes_sent"], own["bytes_sent"]);
    }
    assert!(
        folder.run(&format!("compare {problem} --baseline direct")).succeeds().stdout.contains("ring wins")
    );
    assert!(folder.run(&format!("compare {problem} =a.xml --csv")).succeeds().stdout.contains("\n'=a.xml,"));
    folder
        .run("compare --topology teccl-dgx1 --collective allreduce --size 1GiB a.json")
        .fails(2, "allgather, not allreduce");
}

#[test]
fn every_collective_has_its_baselines() {
    for (collective, count) in [
        ("reducescatter", 5),
        ("allreduce", 5),
        ("broadcast", 5),
        ("reduce", 5),
        ("alltoall", 3),
        ("gather", 3),
        ("scatter", 3),
    ] {
        let report =
            run(&format!("compare --topology nc24rs-v3-3 --collective {collective} --size 3MiB --json"))
                .json();
        let rows = report["algorithms"].as_array().unwrap();
        assert_eq!(rows.len(), count, "{collective}");
        assert!(
            rows.iter()
                .all(|row| number(&row["finish_us"]) >= number(&report["lower_bound_us"]) * (1.0 - 1e-9))
        );
    }
}

#[test]
fn one_block_is_predicted_at_its_own_rate_plus_the_runtime_costs() {
    let folder = Folder::new();
    let fabric = "[fabric]\nkind = 'ring'\nbandwidth = '100 GB/s'\nlatency = '1 us'\n[runtime]\nlaunch = '10 us'\nstep = '2 us'";
    folder.write("t.toml", format!("nodes = 2\nmax_thread_blocks = 1\nblock_bandwidth = '1 GB/s'\n{fabric}"));
    let report = folder.run("synth --topology t.toml --collective allgather --size 6kB --chunks 1 --protocol Simple --xml a.xml --json").json();
    // Launch, a step, 3,000 bytes at 1 GB/s and the latency. The receiver's copy is quicker than the send.
    let copy = number(&report["runtime_us"]) - (10.0 + 2.0 + 3.0 + 1.0);
    let figures: Value = serde_json::from_str(include_str!("../../src/predict/figures.json")).unwrap();
    assert!((copy - 3.0 / number(&figures["interpreter"]["local_speed"])).abs() < 1e-9, "{copy}");
}

#[test]
fn what_the_time_limit_cuts_is_left_out_with_the_reason() {
    let folder = Folder::new();
    let problem = "--topology ring-4 --collective allgather --size 4MiB --time-limit 1us --html a.html";
    for command in ["synth", "compare"] {
        let report = folder.run(&format!("{command} {problem} --json")).json();
        assert_eq!(report["status"], "time_limit");
        assert_eq!(report["left_out"].as_array().unwrap().len(), 6 + 5);
        let reason = "the size chart at 1 GiB, because the time limit passed first";
        assert!(folder.run(&format!("{command} {problem}")).succeeds().stdout.contains(reason));
        assert!(folder.read("a.html").contains(reason) && !folder.read("a.html").contains("against size"));
    }
}

#[test]
fn the_size_chart_does_not_depend_on_the_schedule_beside_it() {
    let folder = Folder::new();
    let chart = |flags| {
        folder
            .run(&format!(
                "compare --topology ring-4 --collective allreduce --size 3MiB --html a.html {flags}"
            ))
            .succeeds();
        folder.read("a.html").split("<figure").skip(1).take(2).collect::<String>()
    };
    let own = chart("");
    assert!(own.contains("at 3 MiB") && own == chart("--baseline tree"));
}

#[test]
fn a_row_without_a_runtime_prediction_says_why() {
    let report = run("compare --topology ring-4 --collective gather --size 4MiB --json").json();
    assert!(row(&report, "flowcoll")["runtime_us"].is_null() && report["status"].is_null());
    let reasons = report["unpredicted"].as_array().unwrap();
    assert_eq!(reasons.len(), report["algorithms"].as_array().unwrap().len());
    assert!(reasons.iter().all(|row| row["reason"].as_str().unwrap().contains("only rccl")));
}
