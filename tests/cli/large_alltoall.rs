//! The alltoall that is composed of tables: how close it comes, and what its checker rejects.

use serde_json::{Value, json};

use crate::support::{Folder, number, run};

const ALLTOALL: &str = "synth --collective alltoall --size 1GiB --json";
/// The strategies that list transfers, which would only add time here.
const ALONE: &str = "--without greedy --without chunk-sweep --without local-search --without classic \
    --without window-milp --without healthy";
const GIB: f64 = (1u64 << 30) as f64;

fn gap(report: &Value) -> f64 {
    number(&report["finish_us"]) / number(&report["lower_bound_us"]) - 1.0
}

fn assert_close(found: &Value, wanted: f64, tolerance: f64) {
    assert!((number(found) / wanted - 1.0).abs() <= tolerance, "{found} is not {wanted}");
}

#[test]
fn faulty_clusters_come_close_to_the_cut_that_limits_them() {
    // Each with its GPUs, the GPUs behind that cut, and its rate in NICs of 25 GB/s.
    let cases = [
        ("rail-clos --nodes 16 --slow gpu3:fabric=50%", 128.0, 8.0, 7.5),
        ("rail-clos --nodes 101", 808.0, 8.0, 8.0),
        ("rail-clos --nodes 101 --fail leaf3 --slow leaf5=50% --fail node77", 800.0, 8.0, 6.5),
        // Rail 3 is still good for the traffic inside its group.
        ("rail-clos --nodes 101 --fail leaf3:spine0", 808.0, 8.0, 8.0),
        // Nothing leaves gpu3 but through the other nodes on its leaf.
        ("rail-clos --nodes 101 --fail leaf3:spine0 --fail gpu3:nvlink", 808.0, 1.0, 1.0),
        // The cut runs above one leaf and below another.
        ("rail-clos --nodes 600 --fail leaf3:spine0 --slow leaf4=50%", 4800.0, 256.0, 208.0),
        ("ndv4-40 --fail gpu3:fabric --fail gpu4:fabric --slow gpu9:nvlink=5%", 320.0, 8.0, 6.0),
    ];
    for (network, gpus, behind, nics) in cases {
        let report = run(&format!("{ALLTOALL} {ALONE} --topology {network}")).json();
        assert_eq!(report["strategy"], "compose", "{network}");
        assert_close(&report["lower_bound_us"], behind * (gpus - behind) / gpus * GIB / (nics * 25e3), 1e-3);
        assert!(gap(&report) < 0.03, "{network}: {}", gap(&report));
    }
}

#[test]
fn tied_routes_share_the_load_by_their_rates() {
    let mut file = "nodes = 24\nhosts = 'h[00-23]'\n[node]\nmachine = 'ndv4'\n".to_owned();
    file += "[fabric]\nbandwidth = '25 GB/s'\nlatency = '1 us'\n";
    for leaf in 0..3 {
        let uplinks: Vec<_> =
            (0..4).map(|to| format!("{{ to = 'spine{to}', bandwidth = '200 GB/s' }}")).collect();
        let (first, last, uplinks) = (8 * leaf, 8 * leaf + 7, uplinks.join(", "));
        file += &format!("[[fabric.switches]]\nname = 'leaf{leaf}'\nhosts = 'h[{first:02}-{last:02}]'\n");
        file += &format!("uplinks = [{uplinks}]\n");
    }
    (0..4).for_each(|spine| file += &format!("[[fabric.switches]]\nname = 'spine{spine}'\n"));
    let folder = Folder::new();
    folder.write("net.toml", file);
    let faults = "--slow leaf0:spine1=25% --fail leaf0:spine2 --slow gpu100:nvlink=90%";
    let report = folder.run(&format!("{ALLTOALL} {ALONE} --topology net.toml {faults}")).json();
    assert_close(&report["lower_bound_us"], 64.0 * 128.0 / 192.0 * GIB / 450e3, 1e-3);
    assert!(gap(&report) < 0.01, "{}", gap(&report));
}

#[test]
fn the_tables_and_their_expansion_agree_on_any_number_of_cores() {
    let folder = Folder::new();
    let network = "rail-clos --nodes 11 --fail gpu3:nvlink --fail leaf3:spine0 --slow gpu20:fabric=30%";
    let synth = format!("{ALLTOALL} {ALONE} --topology {network} --chunks 4");
    let made = folder.run(&format!("{synth} --schedule tables.json --schedule-format 2")).json();
    folder.run(&format!("{synth} --schedule listed.json")).succeeds();
    let mut alone = folder.command(&format!("{synth} --schedule again.json --schedule-format 2"));
    assert!(alone.env("RAYON_NUM_THREADS", "1").output().unwrap().status.success());
    assert!(folder.read("tables.json") == folder.read("again.json"));

    let tables: Value = serde_json::from_str(&folder.read("tables.json")).unwrap();
    assert_eq!((&tables["format"], tables.get("transfers")), (&json!(2), None));
    let listed: Value = serde_json::from_str(&folder.read("listed.json")).unwrap();
    assert_eq!(listed["format"], 1);
    assert_eq!(listed["transfers"].as_array().unwrap().len(), made["transfers"]);
    for file in ["tables.json", "listed.json"] {
        let read = &folder.run(&format!("verify {file} --json")).json()["prediction"];
        for key in ["finish_us", "bytes_sent", "bytes_between_nodes", "transfers"] {
            assert_close(&read[key], number(&made[key]), 1e-9);
        }
        for key in ["busiest_link", "busiest_gpu"] {
            assert_close(&read[key]["bytes"], number(&made[key]["bytes"]), 1e-9);
        }
    }
}

#[test]
fn pictures_show_each_hop_of_a_pair_as_one_stream() {
    let folder = Folder::new();
    let network = "rail-clos --nodes 9 --fail gpu3:fabric --chunks 64";
    let report = folder.run(&format!("{ALLTOALL} {ALONE} --topology {network} --trace t.json")).json();
    assert_eq!(report["strategy"], "compose");
    let trace: Value = serde_json::from_str(&folder.read("t.json")).unwrap();
    let slices = Vec::from_iter(trace["traceEvents"].as_array().unwrap().iter().filter(|e| e["ph"] == "X"));
    assert!((2 * 72 * 71..4 * 72 * 71).contains(&slices.len()), "{}", slices.len());
    let end = slices.iter().map(|slice| number(&slice["ts"]) + number(&slice["dur"])).fold(0.0, f64::max);
    // The last link's latency follows the last slice.
    assert_close(&report["finish_us"], end + 1.0, 2e-5);
}

#[test]
fn the_healthy_schedule_is_not_timed_again_beside_tables() {
    let call = format!("{ALLTOALL} --topology rail-clos --nodes 64 --slow leaf3:spine0=50%");
    let report = run(&call).json();
    assert_eq!(report["strategy"], "compose");
    assert!(gap(&report) < 0.01, "{}", gap(&report));
    let healthy = report["trace"].as_array().unwrap().iter().find(|event| event["strategy"] == "healthy");
    assert_eq!(healthy.unwrap()["outcome"], "skipped");
}

/// Two nodes of two GPUs, of which only the first has a NIC.
fn small() -> Value {
    let link = |from: &str, to: &str, rate: &str| json!({"from": from, "to": to, "bandwidth": rate, "latency": "1 us"});
    let inside = [("gpu0", "a"), ("gpu1", "a"), ("gpu2", "b"), ("gpu3", "b"), ("leaf", "far")];
    let mut links = inside.map(|(from, to)| link(from, to, "10 GB/s")).to_vec();
    links.extend(["gpu0", "gpu2"].map(|gpu| link(gpu, "leaf", "1 GB/s")));
    let pace = json!({"chunk_us": 4.0, "step_us": 6.0});
    json!({
        "format": 2, "collective": "alltoall", "size_bytes": 8000, "chunks": 8,
        "topology": {"gpus": 4, "switches": ["a", "b", "leaf", "far"], "nodes": [[0, 1], [2, 3]], "links": links},
        "composition": {
            "paces": [pace, pace, pace],
            "teams": [[0, 2], [1, 3]],
            "legs": [
                {"team": 0, "paths": [["gpu0", "leaf"], ["gpu2", "leaf"]]},
                {"team": 1, "paths": [["gpu1", "a", "gpu0", "leaf"], ["gpu3", "b", "gpu2", "leaf"]]},
                {"team": 0, "paths": [["leaf", "gpu0"], ["leaf", "gpu2"]]},
                {"team": 1, "paths": [["leaf", "gpu0", "a", "gpu1"], ["leaf", "gpu2", "b", "gpu3"]]},
                {"team": 0, "paths": [["gpu0", "a", "gpu1"], ["gpu2", "b", "gpu3"]]},
                {"team": 1, "paths": [["gpu1", "a", "gpu0"], ["gpu3", "b", "gpu2"]]}],
            "middles": [[]],
            "shares": [[0, 1, 2, 0, 0, 2], [1, 1, 2, 0, 0, 3], [0, 1, 2, 1, 0, 2], [1, 1, 2, 1, 0, 3],
                       [1, 0, 1, 4], [0, 0, 1, 5]]}})
}

#[test]
fn small_tables_are_timed_and_exported() {
    let folder = Folder::new();
    folder.write("s.json", small().to_string());
    let report = &folder.run("verify s.json --json").json()["prediction"];
    // Two chunks of 4 us, two steps of 6 us, and the last transfer's latency.
    assert_eq!(number(&report["finish_us"]), 22.0);
    assert_eq!(report["transfers"], 40);
    assert_eq!((number(&report["bytes_sent"]), number(&report["bytes_between_nodes"])), (40e3, 16e3));
    folder.run("verify s.json --size 16000").succeeds();
    folder.run("export s.json --xml s.xml").succeeds();
    folder.run("verify s.xml").succeeds();
}

#[test]
fn tables_that_are_too_large_to_list_are_refused_where_a_list_is_needed() {
    let (folder, mut file) = (Folder::new(), small());
    (file["chunks"], file["size_bytes"]) = (json!(1u64 << 30), json!(1000u64 << 30));
    folder.write("s.json", file.to_string());
    assert_eq!(folder.run("verify s.json --json").json()["prediction"]["transfers"], 20u64 << 28);
    folder.run("verify s.json --size 1GiB").fails(1, "are spelled out");
    folder.run("export s.json --xml s.xml").fails(1, "are spelled out");
}

#[test]
fn damaged_tables_are_rejected() {
    let (most, through) = (u32::MAX, json!(["leaf", "gpu0", "leaf"]));
    let cases = [
        ("/paces/0/chunk_us", json!(3.9), "gpu0 -> leaf is overbooked"),
        ("/paces/0/chunk_us", json!(0), "pace 0 takes no time"),
        ("/paces/1/chunk_us", json!(1e-320), "overbooked"),
        ("/paces/2/step_us", json!(5.99), "share 3 sends a chunk on before it has arrived"),
        ("/paces", json!([]), "share 0 has 1 transfers, and no pace"),
        ("/teams/1/1", json!(2), "the teams list gpu2 twice"),
        ("/teams/1/1", json!(most), "does not exist"),
        ("/teams/1", json!([1]), "gpu3 is in no team"),
        ("/teams/1", json!([]), "team 1 is empty"),
        ("/teams/1", json!([3, 1]), "share 1 has an entry that does not lead"),
        ("/legs/0/team", json!(most), "leg 0 names a team that does not exist"),
        ("/legs/0/paths", json!([["gpu0", "leaf"]]), "leg 0 lacks one path for each GPU"),
        ("/legs/0/paths/1", json!([]), "leg 0 lacks one path for each GPU"),
        ("/legs/0/paths/1", json!(["gpu0", "leaf"]), "share 0 has an exit that does not lead"),
        ("/legs/0/paths/1", json!(["gpu2", "b"]), "share 0 has an exit that does not lead"),
        ("/legs/0/paths/1", json!(["gpu2", "leaf", "far"]), "differ in their relays or latencies"),
        ("/legs/0/paths/1", json!(["gpu2", "a"]), "there is no link gpu2 -> a"),
        ("/legs/0/paths/1", json!(["gpu2", "nowhere"]), "no GPU or switch called"),
        ("/legs/4/paths/1", json!(["gpu2", "b", "gpu2"]), "share 4 has one leg, which does not join"),
        ("/middles/0", json!(["leaf", "far", "leaf"]), "in 4 hops at 1 GB/s, but the fabric takes 2"),
        ("/middles/0", json!(["leaf", "far"]), "share 0 has a middle that does not join its legs"),
        ("/middles/0", through, "middle 0 passes through a GPU"),
        ("/shares/1", json!([1, 1, 2, 0, 0, 2]), "share 1 has an entry that does not lead"),
        ("/shares/1", json!([1, 0, 2, 0, 0, 3]), "slot 0 from team 0 to team 1 is sent twice"),
        ("/shares/1", json!([0, 1, 2, 0, 0, 2]), "slot 1 from team 0 to team 0 is sent twice"),
        ("/shares/1", json!([1, 1, most, 0, 0, 3]), "empty or too long"),
        ("/shares/1", json!([1, 1, 2, 0, most, 3]), "does not exist"),
        ("/shares/1", json!([1, 1, 2, 4]), "share 1 has one leg, which does not join"),
        ("/shares/4", json!([1, 0, 1, 0, 0, 3]), "a transfer goes from gpu0 to itself"),
        ("/shares", json!([]), "slot 1 from team 0 to team 0 is never sent"),
    ];
    let folder = Folder::new();
    let verify = |file: &Value| {
        folder.write("s.json", file.to_string());
        folder.run("verify s.json")
    };
    for (place, value, message) in cases {
        let mut file = small();
        *file["composition"].pointer_mut(place).unwrap() = value;
        let run = verify(&file);
        assert_eq!(run.code, Some(1), "{place}: {run:?}");
        assert!(run.stdout.contains(message) || run.stderr.contains(message), "{message}: {run:?}");
    }
    let with = |key: &str, value: Value| {
        let mut file = small();
        file[key] = value;
        verify(&file)
    };
    assert_eq!(with("collective", json!("allgather")).code, Some(1));
    assert_eq!(with("size_bytes", json!(8100)).code, Some(1));
    assert_eq!(with("chunks", json!(6)).code, Some(1));
    with("transfers", json!([])).fails(2, "`composition`");
    with("lane_roots", json!([0])).fails(2, "`composition`");
}
