use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{Folder, number};

#[test]
fn slices_are_whole_nanoseconds_and_never_overlap_on_a_track() {
    let folder = Folder::new();
    folder
        .run("synth --topology ndv4-2 --collective allgather --size 1000003B --chunks 3 --trace t")
        .succeeds();
    let (trace, mut ends) = (serde_json::from_str::<Value>(&folder.read("t")).unwrap(), BTreeMap::new());
    for slice in trace["traceEvents"].as_array().unwrap().iter().filter(|event| event["ph"] == "X") {
        let [start, length] = ["ts", "dur"].map(|key| 1e3 * number(&slice[key]));
        assert!([start, length].iter().all(|ns| (ns - ns.round()).abs() < 1e-6), "{slice}");
        let free = ends.insert((slice["pid"].as_u64(), slice["tid"].as_u64()), (start + length).round());
        assert!(free.unwrap_or(0.0) <= start.round(), "{slice}");
    }
    assert!(ends.len() >= 64);
}

#[test]
fn the_timeline_has_every_link_and_one_size_has_no_size_chart() {
    let folder = Folder::new();
    folder.write("d.json", format!("{:?}", [[4096; 16]; 16]));
    folder.run("synth --topology ndv4-2 --demand d.json --html a.html").succeeds();
    let page = folder.read("a.html");
    assert!(
        ["The 64 links in use", "nvlink: 32 links", "infiniband: 32 links"].iter().all(|s| page.contains(s))
    );
    assert_eq!(page.split_once("Links over time").unwrap().1.matches(" +1: busy").count(), 32);
    assert!(page.matches("<svg").count() == 4 && !page.contains("against size"));
}
