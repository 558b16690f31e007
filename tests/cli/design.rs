use std::process::Stdio;

use serde_json::Value;

use crate::support::{Folder, number};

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
        assert_eq!(
            folder.run(&format!("synth --topology {out} {ALLREDUCE} --json")).json()["finish_us"],
            report["finish_us"],
            "{more}"
        );
    }
    folder
        .run(&format!("design --servers 8 {PORTS} {ALLREDUCE} --panel-ports 60 --out e.json"))
        .fails(1, "need 64, and the panel has 60");
    assert!(!folder.path("e.json").exists());
}

#[test]
fn a_price_list_gives_the_fat_tree_of_equal_cost() {
    let folder = Folder::new();
    folder.write("p.toml", "panel_port = 50\n[[speeds]]\nbandwidth = '100 Gb/s'\nnic = 300\ntransceiver = 100\nswitch_port = 500");
    let report =
        folder.run(&format!("design --servers 16 {PORTS} {ALLREDUCE} --prices p.toml --json")).json();
    assert_eq!(
        [
            &report["cost"],
            &report["ideal_fat_tree"]["cost"],
            &report["equal_cost_fat_tree"]["bandwidth_gb_per_s"]
        ],
        [32_000.0, 64_000.0, 25.0]
    );
}

#[test]
fn parallelism_is_chosen_within_the_gpus_memory() {
    let folder = Folder::new();
    let design = |memory: &str| {
        let sizes = "parameters = '8 GB'\nexperts = 8\nexpert_parameters = '16 GB'\nactivations = '8 MB'\nlayers = 16\nbatch = 64";
        folder.write("m.toml", format!("{sizes}\ncompute_time = '100 ms'\ngpu_memory = '{memory}'"));
        folder.run(&format!("design --servers 8 {PORTS} --model m.toml --json"))
    };
    let report = design("45 GB").json();
    let rounds = report["parallelism"].as_array().unwrap();
    let chosen = rounds.iter().find(|round| round["is_chosen"] == true).unwrap();
    let [tensor, pipeline, data, expert] =
        ["tensor", "pipeline", "data", "expert"].map(|key| number(&chosen[key]));
    assert!(tensor * pipeline * data == 8.0 && 8.0 * (8.0 + 16.0 / expert) / (tensor * pipeline) <= 45.0);
    assert!(
        rounds.len() > 1
            && rounds.iter().all(|round| number(&round["iteration_us"]) >= number(&chosen["iteration_us"]))
    );
    design("8 GB").fails(1, "GPU memory is short");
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
        folder
            .command(&format!("cluster add c.json --job j{job} --servers 4 {ALLREDUCE}"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let running: Vec<_> = (0..6).map(add).collect();
    assert_eq!(
        running.into_iter().filter_map(|mut child| child.wait().unwrap().success().then_some(())).count(),
        5
    );
    assert_eq!(jobs(&folder).len(), 5);
}

#[test]
fn a_failure_is_repaired_with_a_spare_or_else_by_splicing() {
    let folder = Folder::new();
    folder.run(&format!("cluster init c.json --servers 9 {PORTS}")).succeeds();
    folder.run(&format!("cluster add c.json --job a --servers 8 {ALLREDUCE}")).succeeds();
    let fail =
        |what: &str| folder.run(&format!("cluster fail c.json {what} --json")).json()["repairs"][0].clone();
    let before = folder.read("c.json");
    let port = fail("--server 3 --port 1");
    assert!(
        number(&port["repair"]["broken_us"]) > number(&port["finish_us"]) && folder.read("c.json") == before
    );
    let spare = fail("--server 3 --apply");
    assert!(
        spare["finish_us"] == spare["repair"]["healthy_us"] && spare["make"].as_array().unwrap().len() == 8
    );
    let spliced = fail("--server 5 --apply");
    assert!(
        spliced["servers"].as_array().unwrap().len() == 7 && spliced["make"].as_array().unwrap().len() <= 4
    );
    folder.run("cluster show c.json --job a --out a.json").succeeds();
    assert_eq!(folder.run(&format!("synth --topology a.json {ALLREDUCE} --json")).json()["gpus"], 7);
}
