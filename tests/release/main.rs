//! What the first release promised: its files still open whole, and its API still compiles.
//!
//! That release saved everything in `files/`, with three exceptions that it reads: `workload.toml` is typed,
//! `compact.json` is `expanded.json` in the form that it gave large schedules, and the bundle has lost its
//! page and the path that it was made in. `reports.json` holds what it printed for each command, less the
//! figures that depend on a search. Never regenerate any of these with a later version.

mod api;
#[allow(dead_code, reason = "shared with the tests of the commands")]
#[path = "../cli/support.rs"]
mod support;

use std::path::Path;

use serde_json::Value;
use support::{Folder, number};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/files");

fn saved_files() -> Folder {
    let folder = Folder::new();
    folder.copy_from(Path::new(FILES));
    folder
}

/// Later versions may add keys, and reword why a file is passed over.
fn assert_still_reported(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, old) in old {
                let new = new.get(key).unwrap_or_else(|| panic!("{place}: `{key}` is gone"));
                if !(key == "reason" && new.is_string()) {
                    assert_still_reported(old, new, &format!("{place}.{key}"));
                }
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            assert_eq!(old.len(), new.len(), "{place}");
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                assert_still_reported(old, new, &format!("{place}[{index}]"));
            }
        }
        (Value::Number(_), Value::Number(_)) => {
            assert!(
                (number(old) - number(new)).abs() <= 1e-9 * number(old).abs(),
                "{place}: {old}, now {new}"
            )
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

#[test]
fn every_kind_of_saved_file_gives_the_figures_that_it_gave() {
    let folder = saved_files();
    let reports: serde_json::Map<_, _> = serde_json::from_str(include_str!("reports.json")).unwrap();
    for (command, old) in &reports {
        // With the bounds that the release had, equal figures show that the files mean what they meant.
        let same_bounds =
            if command.starts_with("synth") { "--without latency-bound,path-packing" } else { "" };
        assert_still_reported(old, &folder.run(&format!("{command} {same_bounds} --json")).json(), command);
    }
    for file in folder.files().iter().filter(|file| !file.ends_with(".lock")) {
        assert!(reports.keys().any(|command| command.contains(file)), "nothing opens {file}");
    }
}

#[test]
fn saved_files_can_still_be_worked_on() {
    let folder = saved_files();
    for schedule in ["expanded.json", "compact.json"] {
        folder.run(&format!("export {schedule} --runtime azure --xml a.xml")).succeeds();
        assert_eq!(folder.run("verify a.xml --runtime azure --json").json()["valid"], true);
    }
    let before = folder.run("cluster show cluster.json --json").json();
    folder.run("cluster remove cluster.json --job b").succeeds();
    let after = folder.run("cluster show cluster.json --json").json();
    assert_eq!(after["jobs"].as_array().unwrap()[..], before["jobs"].as_array().unwrap()[..1]);
    assert_eq!(after["failed_ports"], serde_json::json!([[3, 1]]));
    let call = "--collective allgather --sizes 1KiB..4KiB --runtime azure";
    folder.run(&format!("bundle --topology flat.json {call} --out bundle")).succeeds();
    assert!(!folder.path("bundle/algorithms/allreduce-1024-12287-both.xml").exists());
}
