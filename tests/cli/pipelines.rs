//! Schedule format 2, written out by hand: passes, in-switch transfers and lanes, whole and damaged.

use serde_json::{Value, json};

use crate::networks::{both_ways, network, read_schedule, ring, transfer};
use crate::support::Folder;

fn finish(file: &Value) -> f64 {
    read_schedule(file).unwrap().finish().0
}

#[track_caller]
fn is_refused(file: &Value, damage: impl FnOnce(&mut Value), message: &str) {
    let mut damaged = file.clone();
    damage(&mut damaged);
    let error = read_schedule(&damaged).map(drop).unwrap_err().to_string();
    assert!(error.contains(message), "expected `{message}` in: {error}");
}

/// Ten slices of 100 kB, each 10 us on a link, down a chain of three GPUs.
fn chain() -> Value {
    json!({"format": 2, "collective": "broadcast", "size_bytes": 1_000_000, "chunks": 1, "root": 0,
        "passes": 10, "pass_us": 10.0, "topology": network(3, &ring(3, 1.0)),
        "transfers": [transfer(0, "copy", [0, 1], 0.0, 10.0), transfer(0, "copy", [1, 2], 11.0, 10.0)]})
}

#[test]
fn a_pipeline_ends_with_its_last_pass() {
    assert_eq!(finish(&chain()), 22.0 + 90.0);
}

#[test]
fn passes_that_overlap_have_to_fit_together() {
    is_refused(&chain(), |file| file["pass_us"] = json!(9.9), "gpu0 -> gpu1");
    let mut slow = chain();
    slow["transfers"][1]["duration_us"] = json!(20.0);
    assert_eq!(finish(&slow), 32.0 + 90.0);
    // Three passes then meet for a while, each at two fifths of the link's rate.
    is_refused(&slow, |file| file["transfers"][1]["duration_us"] = json!(25.0), "gpu1 -> gpu2");
}

#[test]
fn a_damaged_pipeline_is_refused() {
    is_refused(&chain(), |file| file["transfers"][1]["start_us"] = json!(10.5), "gpu1");
    is_refused(&chain(), |file| file["passes"] = json!(0), "pass");
    is_refused(&chain(), |file| file["pass_us"] = json!(-1.0), "pass");
    is_refused(&chain(), |file| drop(file.as_object_mut().unwrap().remove("pass_us")), "pass");
    is_refused(&chain(), |file| file["format"] = json!(3), "format");
}

#[test]
fn a_pipeline_is_spelled_out_for_format_1_and_for_xml() {
    let (folder, mut text) = (Folder::new(), Vec::new());
    read_schedule(&chain()).unwrap().write_json(&mut text).unwrap();
    let listed: Value = serde_json::from_slice(&text).unwrap();
    assert_eq!([&listed["format"], &listed["chunks"]], [1, 10]);
    assert_eq!((listed["transfers"].as_array().unwrap().len(), finish(&listed)), (20, 112.0));
    let call = "synth --topology ring-4 --collective allreduce --size 1MiB --solver lp --schedule-format 2";
    folder.run(&format!("{call} --schedule s.json")).succeeds();
    folder.run("export s.json --xml a.xml").succeeds();
    folder.run("verify a.xml").succeeds();
}

fn in_switch() -> Value {
    let mut topology = network(3, &both_ways((0..3).map(|gpu| (gpu, 3, 10.0, 1.0))));
    topology["reducing_switches"] = json!(["switch"]);
    let (one, all) = (["gpu0"], ["gpu0", "gpu1", "gpu2"]);
    json!({"format": 2, "collective": "allreduce", "size_bytes": 100_000, "chunks": 1, "topology": topology,
        "transfers": [
            {"chunk": 0, "op": "copy", "via": "switch", "from": all, "to": one, "start_us": 0.0, "duration_us": 10.0},
            {"chunk": 0, "op": "copy", "via": "switch", "from": one, "to": all, "start_us": 12.0, "duration_us": 10.0}]})
}

#[test]
fn a_switch_adds_and_copies_only_as_the_model_allows() {
    let file = in_switch();
    assert_eq!(finish(&file), 24.0);
    is_refused(&file, |file| file["topology"]["reducing_switches"] = json!([]), "reducing_switches");
    is_refused(&file, |file| file["transfers"][0]["from"] = json!(["gpu1", "gpu2"]), "one of its members");
    is_refused(
        &file,
        |file| file["transfers"][0]["from"] = json!(["gpu0", "gpu1", "gpu1"]),
        "one of its members",
    );
    is_refused(&file, |file| file["transfers"][0]["from"] = json!(["gpu0", "gpu1"]), "chunk 0");
    is_refused(&file, |file| file["transfers"][0]["op"] = json!("reduce"), "chunk 0");
    is_refused(&file, |file| file["transfers"][1]["start_us"] = json!(11.0), "chunk 0");
    is_refused(&file, |file| file["transfers"][1]["duration_us"] = json!(9.0), "switch");
}

/// One lane from gpu0 round a ring of three. Its passes carry the chunks of gpu0, gpu1 and gpu2.
fn lanes() -> Value {
    json!({"format": 2, "collective": "allgather", "size_bytes": 300_000, "chunks": 3, "passes": 3, "pass_us": 11.0,
        "topology": network(3, &both_ways(ring(3, 1.0))), "lane_roots": [0],
        "feed_transfers": [transfer(1, "copy", [1, 0], 0.0, 10.0), transfer(2, "copy", [2, 0], 11.0, 10.0)],
        "lane_transfers": [transfer(0, "copy", [0, 1], 0.0, 10.0), transfer(0, "copy", [0, 2], 0.0, 10.0)]})
}

#[test]
fn each_chunk_has_to_reach_its_lane_in_time() {
    let (file, mut text) = (lanes(), Vec::new());
    read_schedule(&file).unwrap().write_json(&mut text).unwrap();
    assert_eq!([finish(&file), finish(&serde_json::from_slice(&text).unwrap())], [33.0; 2]);
    is_refused(
        &file,
        |file| file["feed_transfers"][1]["start_us"] = json!(11.5),
        "chunk 2 from gpu2 to gpu0",
    );
    is_refused(&file, |file| drop(file["feed_transfers"].as_array_mut().unwrap().remove(0)), "chunk 1");
    is_refused(&file, |file| file["feed_transfers"][0]["duration_us"] = json!(9.0), "gpu1 -> gpu0");
    is_refused(&file, |file| drop(file["lane_transfers"].as_array_mut().unwrap().pop()), "gpu2");
    is_refused(&file, |file| file["passes"] = json!(2), "take 3 passes");
    is_refused(&file, |file| file["lane_roots"] = json!([3]), "root");
    is_refused(&file, |file| file["collective"] = json!("allreduce"), "lanes");
}
