//! What people and programs read. `INSTA_UPDATE=always` rewrites `snapshots/` after a deliberate change.
//!
//! Figures come from classic algorithms on small rings, which no change to the search moves. A refit does
//! move the times as run.

use std::collections::BTreeSet;

use insta::assert_snapshot;
use serde_json::Value;

use crate::support::{Folder, TWO_NIC_MATRIX, run};

const RING: &str = "--topology ring-3 --collective allgather --size 3MiB --baseline ring";

/// The help of `command`, followed by that of each of its subcommands.
fn help(command: &str) -> String {
    let own = run(&format!("{command} --help")).succeeds().stdout;
    let listed =
        own.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let inner =
        names.filter(|name| !["", "help"].contains(name)).map(|name| help(&format!("{command} {name}")));
    format!("$ flowcoll{command} --help\n{own}\n{}", inner.collect::<String>())
}

#[test]
fn help_texts() {
    assert_snapshot!(help(""));
}

fn add_keys(value: &Value, path: &str, keys: &mut BTreeSet<String>) {
    match value {
        Value::Object(map) => {
            map.iter().for_each(|(key, inner)| add_keys(inner, &format!("{path}.{key}"), keys))
        }
        Value::Array(items) if !items.is_empty() => {
            items.iter().for_each(|item| add_keys(item, &format!("{path}[]"), keys));
        }
        _ => drop(keys.insert(path.to_owned())),
    }
}

/// A released key may never leave this snapshot.
#[test]
fn json_keys() {
    let folder = Folder::new();
    folder.write("topo.txt", TWO_NIC_MATRIX);
    folder.write("jobs.toml", "[[collectives]]\ncollective = 'allgather'\nsize = '4 MiB'\n");
    folder.write("bw.txt", "# OSU MPI Bandwidth Test\n1024 900\n65536 15000\n1048576 23000\n4194304 24000\n");
    folder.write("run.log", crate::diagnose::healthy_log());
    let ports = "--servers 6 --degree 2 --bandwidth 100Gb/s --latency 5us";
    let job = "--collective allgather --size 4MiB";
    let commands = [
        format!("synth --topology ndv4-2 {job} --xml a.xml --schedule a.json --switch-copy --slack 5%"),
        format!("synth --topology ring-4 {job} --slow gpu0:gpu1=50% --ranks 3,2,1,0"),
        format!("synth --topology ndv4-2 {job} --parallel tp=8,dp=2 --group dp"),
        "synth --topology ring-4 --workload jobs.toml --xml jobs.xml".to_owned(),
        format!("compare --topology ring-4 {job}"),
        "verify a.xml --topology ndv4-2".to_owned(),
        "verify a.json".to_owned(),
        "export a.json --xml b.xml".to_owned(),
        "bundle --topology dgx-a100 --collective allreduce --sizes 1KiB..16KiB --try all --out bundle"
            .to_owned(),
        "explain bundle --collective allreduce --size 1GiB".to_owned(),
        "topology list".to_owned(),
        "topology show ndv4-2".to_owned(),
        "topology import topo.txt --gpu A100 --out t.toml".to_owned(),
        "topology calibrate bw.txt --topology ndv4-2 --class infiniband".to_owned(),
        "topology validate run.log --topology ndv4-2".to_owned(),
        "diagnose run.log --topology ndv4-2".to_owned(),
        format!("design {ports} {job}"),
        format!("cluster init c.json {ports}"),
        format!("cluster add c.json --job a --servers 4 {job}"),
        "cluster show c.json".to_owned(),
        "cluster fail c.json --server 1".to_owned(),
        "cluster remove c.json --job a".to_owned(),
    ];
    let keys_of = |command: &String| {
        let mut keys = BTreeSet::new();
        add_keys(&folder.run(&format!("{command} --json")).json(), "", &mut keys);
        format!("$ flowcoll {command}\n{}\n\n", Vec::from_iter(keys).join("\n"))
    };
    assert_snapshot!(commands.iter().map(keys_of).collect::<String>());
}

#[test]
fn xml_for_each_runtime() {
    let xml = |runtime| {
        run(&format!("synth {RING} --objective link --runtime {runtime} --xml -")).succeeds().stdout
    };
    assert_snapshot!(["msccl", "azure", "rccl"].map(xml).concat());
}

#[test]
fn text_reports() {
    let folder = Folder::new();
    let commands = [
        format!("synth {RING} --xml a.xml --schedule a.json"),
        format!("compare {RING}"),
        format!("compare {RING} --csv"),
        "verify a.xml --topology ring-3".to_owned(),
        "export a.json --xml b.xml --runtime rccl".to_owned(),
        "explain a.xml --collective allgather --size 1GiB".to_owned(),
        "topology show ndv4-2".to_owned(),
        "topology show ring-3 --dot".to_owned(),
    ];
    let text =
        commands.map(|command| format!("$ flowcoll {command}\n{}\n", folder.run(&command).succeeds().stdout));
    let here = folder.path("").canonicalize().unwrap();
    assert_snapshot!(text.concat().replace(here.to_str().unwrap(), "FOLDER"));
}

#[test]
fn html_report() {
    let folder = Folder::new();
    folder.run(&format!("compare {RING} --html a.html")).succeeds();
    // The curves of the first two figures come from searches at other sizes.
    let page = folder.read("a.html");
    let (before, rest) = page.split_once("<svg").unwrap();
    let after = rest.splitn(3, "</svg>").last().unwrap();
    assert_snapshot!(format!("{before}{after}").replace("><", ">\n<"));
}
