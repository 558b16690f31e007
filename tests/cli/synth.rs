use std::process::Stdio;

use crate::support::{Folder, Run, number, run};

#[test]
fn the_same_input_gives_the_same_files_on_any_number_of_cores() {
    let folder = Folder::new();
    let files = |threads: &str| {
        let command = "synth --topology ndv4-2 --slow gpu3:fabric=50% --collective allreduce --size 8MiB --xml a.xml --schedule a.json";
        Run::from(folder.command(command).env("RAYON_NUM_THREADS", threads).output().unwrap()).succeeds();
        (folder.read("a.xml"), folder.read("a.json"))
    };
    assert!(files("1") == files("3"));
}

#[test]
fn the_report_has_the_figures_of_a_ring_worked_out_by_hand() {
    let report = run("synth --topology ring-5 --collective allgather --size 5GB --chunks 1 --json").json();
    assert!((number(&report["finish_us"]) - 40_001.0).abs() < 1e-6);
    assert!((number(&report["lower_bound_us"]) - 40_000.5).abs() < 1e-6);
    assert_eq!(report["bytes_sent"], 20e9);
    assert!((number(&report["busbw_gb_per_s"]) / number(&report["algbw_gb_per_s"]) - 0.8).abs() < 1e-9);
}

#[test]
fn a_small_allreduce_takes_one_hop_per_level() {
    let report =
        run("synth --topology teccl-dgx1 --collective allreduce --size 1KiB --xml a.xml --json").json();
    assert!(number(&report["finish_us"]) < 1.5);
}

const LONG_SOLVE: &str = "synth --topology teccl-ndv2 --collective allgather --size 1GiB --solver milp --chunks 2 --xml a.xml --json";

#[test]
fn a_time_limit_returns_a_valid_file() {
    let folder = Folder::new();
    assert_eq!(folder.run(&format!("{LONG_SOLVE} --time-limit 300ms")).json()["status"], "time_limit");
    folder.run("verify a.xml").succeeds();
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_returns_a_valid_file_and_ends_the_solver() {
    let folder = Folder::new();
    let mut child = folder.command(LONG_SOLVE).stdout(Stdio::piped()).spawn().unwrap();
    let parent = child.id().to_string();
    let is_child = |path: &std::path::PathBuf| {
        std::fs::read_to_string(path.join("stat")).is_ok_and(|stat| stat.split(' ').nth(3) == Some(&parent))
    };
    let solver = loop {
        assert!(child.try_wait().unwrap().is_none());
        if let Some(path) =
            std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).find(is_child)
        {
            break path;
        }
    };
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {parent}")])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(Run::from(child.wait_with_output().unwrap()).json()["status"], "interrupted");
    assert!(!solver.exists());
    folder.run("verify a.xml").succeeds();
}

#[test]
fn a_size_that_would_not_select_the_file_is_named_with_its_neighbours() {
    let run = run("synth --topology dgx1 --collective reducescatter --size 1000B --chunks 1 --xml a.xml")
        .succeeds();
    assert!(
        run.stderr.contains("would not select") && run.stderr.contains("992 B and 1 KiB"),
        "{}",
        run.stderr
    );
}

#[test]
fn the_advice_never_names_a_folder_with_other_files() {
    let folder = Folder::new();
    let setup = || {
        folder
            .run(
                "synth --topology dgx1 --collective allgather --size 1MiB --runtime azure --xml a.xml --json",
            )
            .json()["xml"]["setup"]
            .to_string()
    };
    assert!(!setup().contains("mkdir"));
    folder.write("notes.txt", "");
    assert!(setup().contains("mkdir") && setup().contains("a.algorithms"));
}

#[test]
fn what_no_runtime_runs_keeps_its_schedule_and_says_why() {
    let folder = Folder::new();
    folder.write("demand.csv", "0,10000,0\n5000,0,0\n0,90000,0\n");
    folder.run("synth --topology ring-3 --collective alltoallv --demand demand.csv --xml a.xml --schedule a.json").fails(1, "no XML for alltoallv");
    folder.run("synth --topology ring-3 --collective gather --size 3MiB --xml a.xml").fails(1, "only rccl");
    folder
        .run("synth --topology rail-clos-256 --collective allgather --size 1GiB --xml a.xml")
        .fails(1, "1024");
    folder
        .run("synth --topology dgx1 --collective allgather --size 1GiB --chunks 512 --xml a.xml")
        .fails(1, "XML nodes");
    assert_eq!(folder.files(), ["a.json", "demand.csv"]);
    folder.run("verify a.json").succeeds();
}

#[test]
fn a_skewed_demand_comes_within_five_percent_of_its_bound() {
    let (folder, mut rng) = (Folder::new(), fastrand::Rng::with_seed(1));
    let mut row = || {
        (0..32)
            .map(|to| (rng.u64(..8).pow(3) << if to % 11 == 0 { 19 } else { 16 }).to_string())
            .collect::<Vec<_>>()
            .join(",")
            + "\n"
    };
    folder.write("demand.csv", (0..32).map(|_| row()).collect::<String>());
    assert!(
        number(
            &folder.run("synth --topology ndv4-4 --collective alltoallv --demand demand.csv --json").json()["gap"]
        ) < 0.05
    );
}

#[test]
fn slack_buys_fewer_bytes_between_nodes() {
    let command = "synth --topology ndv4-2 --collective allgather --size 1GiB --json";
    let (fast, thrifty) = (run(command).json(), run(&format!("{command} --slack 10%")).json());
    assert_eq!(thrifty["bytes_between_nodes"], f64::from(1 << 30));
    assert!(number(&fast["bytes_between_nodes"]) > 1.1 * number(&thrifty["bytes_between_nodes"]));
    assert!(
        number(&thrifty["finish_us"]) <= 1.1 * number(&fast["finish_us"])
            && thrifty["trade"].as_array().unwrap().len() > 1
    );
}

#[test]
fn models_are_written_for_other_solvers_and_a_short_horizon_is_refused() {
    let folder = Folder::new();
    folder.run("synth --topology ring-4 --collective allgather --size 4MiB --write-model m.mps").succeeds();
    folder.run("synth --topology ring-4 --collective alltoall --size 4MiB --write-model m.lp").succeeds();
    assert!(folder.read("m.mps").contains("send_0_") && folder.read("m.lp").contains("conserve_"));
    folder.run("synth --topology ring-6 --collective allgather --size 6GiB --solver milp --epoch fastest --horizon 2").fails(1, "2 epochs");
}
