use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{Folder, Run, number};

const PORTS: &str = "--degree 4 --bandwidth 100Gb/s --latency 5us";
const ALLREDUCE: &str = "--collective allreduce --size 1GiB";

#[test]
fn a_design_is_a_topology_that_synth_takes() {
    let folder = Folder::new();
    for (more, out) in
        [("", "a.json"), ("--duplex", "b.toml"), ("--electrical 1", "c.json"), ("--node nc24rs-v3", "d.json")]
    {
        let report =
            folder.run(&format!("design --servers 8 {PORTS} {ALLREDUCE} {more} --out {out} --json")).json();
        let synthesis = folder.run(&format!("synth --topology {out} {ALLREDUCE} --json")).json();
        assert_eq!(synthesis["finish_us"], report["finish_us"], "{more}");
    }
    folder
        .run(&format!("design --servers 8 {PORTS} {ALLREDUCE} --panel-ports 60 --out e.json"))
        .fails(1, "need 64, and the panel has 60");
    assert!(!folder.path("e.json").exists());
}

#[test]
fn a_price_list_gives_the_fat_tree_of_equal_cost() {
    let folder = Folder::new();
    folder.write("p.toml", "panel_port = 50\nswitch_radix = 32.0\n[[speeds]]\nbandwidth = '100 Gb/s'\nnic = 300\ntransceiver = 100\nswitch_port = 500");
    let report =
        folder.run(&format!("design --servers 16 {PORTS} {ALLREDUCE} --prices p.toml --json")).json();
    assert_eq!([&report["cost"], &report["ideal_fat_tree"]["cost"]], [32_000.0, 64_000.0]);
    assert_eq!(report["equal_cost_fat_tree"]["bandwidth_gb_per_s"], 25.0);
}

#[test]
fn parallelism_is_chosen_within_the_gpus_memory() {
    let folder = Folder::new();
    let design = |memory: &str| {
        let sizes = "parameters = '8 GB'\nexperts = 8\nexpert_parameters = '16 GB'\nactivations = '8 MB'\nlayers = 16.0\nbatch = 64";
        folder.write("m.toml", format!("{sizes}\ncompute_time = '100 ms'\ngpu_memory = '{memory}'"));
        folder.run(&format!("design --servers 8 {PORTS} --model m.toml --json"))
    };
    let report = design("45 GB").json();
    let rounds = report["parallelism"].as_array().unwrap();
    let chosen = rounds.iter().find(|round| round["is_chosen"] == true).unwrap();
    let [tensor, pipeline, data, expert] =
        ["tensor", "pipeline", "data", "expert"].map(|key| number(&chosen[key]));
    assert!(tensor * pipeline * data == 8.0 && 8.0 * (8.0 + 16.0 / expert) / (tensor * pipeline) <= 45.0);
    let time = |round: &Value| number(&round["iteration_us"]);
    assert!(rounds.len() > 1 && rounds.iter().all(|round| time(round) >= time(chosen)));
    let cut =
        folder.run(&format!("design --servers 8 {PORTS} --model m.toml --time-limit 1us --json")).json();
    assert!(cut["status"] == "time_limit" && cut["parallelism"].as_array().unwrap().len() == 1);
    design("8 GB").fails(1, "GPU memory is short");
}

/// A folder whose `c.json` has job `a` on all but one of nine servers.
fn cluster(traffic: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("cluster init c.json --servers 9 {PORTS} --panel-ports 99")).succeeds();
    folder.write("d.json", format!("{:?}", [[4096; 8]; 8]));
    folder.run(&format!("cluster add c.json --job a --servers 8 {traffic}")).succeeds();
    folder
}

fn jobs(folder: &Folder) -> Vec<Value> {
    folder.run("cluster show c.json --json").json()["jobs"].as_array().unwrap().clone()
}

#[test]
fn jobs_come_and_go_without_touching_each_other() {
    let folder = Folder::new();
    folder.run(&format!("cluster init c.json --servers 12 {PORTS} --panels 2")).succeeds();
    let made =
        folder.run(&format!("cluster add c.json --job a --servers 8 {ALLREDUCE} --out a.json --json")).json();
    let (first, text) = (jobs(&folder).remove(0), folder.read("c.json"));
    folder.run(&format!("cluster add c.json --job b --servers 5 {ALLREDUCE}")).fails(1, "servers are short");
    folder.run(&format!("cluster init c.json --servers 12 {PORTS}")).fails(2, "exists already");
    assert_eq!(folder.read("c.json"), text);
    let next =
        folder.run(&format!("cluster add c.json --job b --servers 10 --after a {ALLREDUCE} --json")).json();
    assert!(next["panel"] != made["panel"] && jobs(&folder)[0] == first);
    let removed = folder.run("cluster remove c.json --job a --json").json();
    assert!(removed["break"] == made["make"] && removed["starts"][0]["job"] == "b");
    folder.write("c.json", folder.read("c.json").replace("\"format\": 1", "\"format\": 2"));
    folder.run("cluster show c.json").fails(2, "upgrade flowcoll");
}

#[test]
fn commands_at_once_take_turns() {
    let folder = Folder::new();
    folder.run(&format!("cluster init c.json --servers 20 {PORTS}")).succeeds();
    let add = |job| {
        let mut command = folder.command(&format!("cluster add c.json --job j{job} --servers 4 {ALLREDUCE}"));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let codes = [0, 1, 2, 3, 4, 5].map(add).map(|mut child| child.wait().unwrap().code());
    assert_eq!(codes.iter().filter(|&&code| code == Some(0)).count(), 5);
    assert_eq!(jobs(&folder).len(), 5);
}

#[test]
fn a_failure_is_repaired_with_a_spare_or_else_by_splicing() {
    let folder = cluster(ALLREDUCE);
    let fail =
        |what: &str| folder.run(&format!("cluster fail c.json {what} --json")).json()["repairs"][0].clone();
    let before = folder.read("c.json");
    let port = fail("--server 3 --port 1");
    assert!(number(&port["repair"]["broken_us"]) > number(&port["finish_us"]));
    assert_eq!(folder.read("c.json"), before);
    let (spare, spliced) = (fail("--server 3 --apply"), fail("--server 5 --apply"));
    let count = |list: &Value| list.as_array().unwrap().len();
    assert!(spare["finish_us"] == spare["repair"]["healthy_us"] && count(&spare["make"]) == 8);
    assert!(count(&spliced["servers"]) == 7 && count(&spliced["make"]) <= 4);
    folder.run("cluster show c.json --job a --out a.json").succeeds();
    assert_eq!(folder.run(&format!("synth --topology a.json {ALLREDUCE} --json")).json()["gpus"], 7);
}

#[test]
fn a_search_that_is_cut_short_says_so_and_gives_a_usable_wiring() {
    let (folder, job) = (Folder::new(), format!("--servers 8 {ALLREDUCE} --time-limit 1us"));
    let text = folder.run(&format!("design {PORTS} {job} --out a.json")).succeeds().stdout;
    assert!(text.contains("The time limit cut the search short") && !text.contains("fat-tree"), "{text}");
    folder.run(&format!("synth --topology a.json {ALLREDUCE}")).succeeds();
    folder.run(&format!("cluster init c.json --servers 9 {PORTS}")).succeeds();
    for command in [&format!("add c.json --job a {job}"), "fail c.json --server 1 --apply --time-limit 1us"] {
        assert_eq!(folder.run(&format!("cluster {command} --json")).json()["status"], "time_limit");
    }
    assert_eq!(jobs(&folder)[0]["servers"][1], 8);
}

#[cfg(unix)]
#[test]
fn an_interrupt_is_reported_and_changes_no_cluster() {
    let folder = cluster(ALLREDUCE);
    let shell = |script: &str| {
        let status = Command::new("sh").args(["-c", script]).current_dir(folder.path("")).status();
        assert!(status.unwrap().success());
    };
    shell("mkfifo pipe");
    let interrupted = |arguments: &str| {
        let mut command = folder.command(&format!("{arguments} --demand pipe --json"));
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        // The pipe opens once the command runs, and holds it back until the signal has come.
        shell(&format!("exec >pipe; kill -INT {}; sleep 1; cat d.json", child.id()));
        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["status"], "interrupted");
        run.code
    };
    assert_eq!(interrupted(&format!("design --servers 8 {PORTS}")), Some(0));
    folder.run("cluster remove c.json --job a").succeeds();
    assert_eq!(interrupted("cluster add c.json --job b --servers 8 --out b.json"), Some(1));
    assert!(jobs(&folder).is_empty() && !folder.path("b.json").exists());
}

#[test]
fn a_cluster_file_takes_any_whole_number_and_its_faults_name_their_cause() {
    let folder = cluster("--demand d.json");
    let (text, show) = (folder.read("c.json"), || folder.run("cluster show c.json --json"));
    let (before, is_digit) = (show().json(), |c: char| c.is_ascii_digit());
    let float = |line: &str| match line.trim_end_matches(',') {
        count if count.ends_with(is_digit) => format!("{count}.0{}", &line[count.len()..]),
        _ => line.to_owned(),
    };
    folder.write("c.json", text.lines().map(float).collect::<String>());
    assert_eq!(show().json(), before);
    for (right, wrong, cause) in [
        (r#""a""#, r#""a b""#, "jobs[0].name: `a b` can't name a job"),
        (r#""panel": 0"#, r#""panel": 1"#, "there is no panel 1"),
        (r#""servers": 9"#, r#""servers": 8.5"#, "`8.5` is not a whole number"),
    ] {
        folder.write("c.json", text.replace(right, wrong));
        show().fails(2, cause);
    }
}
