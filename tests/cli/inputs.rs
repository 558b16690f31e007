//! Inputs as people save and type them.

use serde_json::{Value, json};

use crate::samples::{OSU_BW, teccl_schedule};
use crate::support::{Folder, TWO_NIC_MATRIX, run};

const PAIR: &str = "name = \"lab\"\ngpus = 2\n\
    links = [\n{ from = \"gpu0\", to = \"gpu1\", bandwidth = \"25 GB/s\", latency = \"1 µs\" }]\n";

/// `text` with a byte that is no UTF-8 for each `§`.
fn stray(text: &str) -> Vec<u8> {
    text.split('§').map(str::as_bytes).collect::<Vec<_>>().join(&0xb5)
}

#[test]
fn byte_order_marks_line_ends_and_a_stray_byte_in_a_comment_change_nothing() {
    let folder = Folder::new();
    let show = |bytes: Vec<u8>| {
        folder.write("t.toml", bytes);
        let run = folder.run("topology show t.toml --json").succeeds();
        (run.stdout, run.stderr)
    };
    let marked = format!("\u{feff}{}", PAIR.replace('\n', "\r\n"));
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        PAIR.replace('\n', "\r").into_bytes(),
        stray(&format!("# caf§\n{PAIR}")),
    ] {
        assert_eq!(show(bytes), show(PAIR.into()));
    }
    assert!(show(stray(&PAIR.replace("lab", "Anna§s"))).1.contains("save the file as UTF-8"));
}

#[test]
fn a_value_that_the_encoding_spoils_names_the_encoding() {
    let folder = Folder::new();
    let schedule = include_str!("../release/files/expanded.json");
    let cluster = include_str!("../release/files/cluster.json");
    let design = "design --servers 4 --degree 2 --bandwidth 100Gb/s --latency 5us";
    let demand = "synth --topology ring-2 --demand in";
    for (command, text) in [
        ("topology show in", PAIR.replace('µ', "§")),
        ("topology show in", PAIR.chars().flat_map(|c| [c, '\0']).collect()),
        (demand, "0,1§024\n5,0\n".into()),
        (demand, "[[0, 1§024], [5, 0]]".into()),
        (demand, "0\0,\x005\0\n\x005\0,\x000\0\n\0".into()),
        (
            "synth --topology ring-2 --workload in",
            "[[collectives]]\ncollective = 'gather'\nsize = '1§MB'".into(),
        ),
        ("verify in", schedule.replace("\"path\":[\"gpu0", "\"path\":[\"gpu§0")),
        ("verify in", schedule.replace("allreduce", "all§reduce")),
        ("verify in", schedule.replace("\"copy", "\"§copy")),
        ("verify in", schedule.replace("0.35 us", "0.35 §s")),
        ("synth --teccl in", r#"{"TopologyParams": {"name": "M§sh"}}"#.into()),
        ("export in --topology fat-tree-3 --xml x", teccl_schedule(3).replace("Chunk 0", "Chunk§0")),
        ("topology import in --out o.toml", TWO_NIC_MATRIX.replace("NV12\tPXB", "NV12§PXB")),
        ("topology calibrate in", OSU_BW.replace("6800.5", "6§800.5")),
        ("topology calibrate in", OSU_BW.replace("OSU MPI", "OSU§MPI")),
        ("cluster show in", cluster.replace("5 us", "5 §s")),
        (&format!("{design} --model in"), "compute_time = '9 §s'".into()),
        (&format!("{design} --collective gather --size 1MB --prices in"), "panel_port = '§50'".into()),
    ] {
        folder.write("in", stray(&text));
        let message = folder.run(command).stderr;
        assert!(message.contains("save the file as UTF-8"), "{command}: {message}");
    }
    folder.write("in", stray(&format!("# caf§\n{}", PAIR.replace("25", "0"))));
    assert!(!folder.run("topology show in").fails(2, "is zero").stderr.contains("UTF-8"));
}

#[test]
fn colour_codes_are_dropped_however_a_paste_spells_them() {
    let folder = Folder::new();
    let import = |text: String| {
        folder.write("in", text);
        folder.run("topology import in --out o.toml").succeeds().stdout
    };
    for escape in ["\u{1b}", "^[", "\\x1b", "\\033", "\u{fffd}", "\u{241b}"] {
        let coloured = TWO_NIC_MATRIX.replace("NV12", &format!("{escape}[1;32mNV12{escape}[0m"));
        assert_eq!(import(format!("{escape}[?25l{coloured}")), import(TWO_NIC_MATRIX.into()));
    }
}

#[test]
fn a_bare_size_is_bytes_on_a_flag_and_lacks_its_unit_in_a_file() {
    let folder = Folder::new();
    let synth = "synth --topology ring-4 --collective allgather --chunks 1 --runtime azure";
    let sizes = "--size 1711308800 --min-size 4096 --max-size 1711308800";
    let report = folder.run(&format!("{synth} {sizes} --xml a.xml --schedule s.json --json")).json();
    assert_eq!(report["size_bytes"], 1711308800);
    assert!(folder.read("a.xml").contains("minBytes=\"4096\""));
    for command in [
        "explain a.xml --runtime azure --collective allgather --size 1711308800",
        "verify a.xml --runtime azure --topology ring-4 --size 1048576",
        "export s.json --size 1048576 --xml b.xml",
        "bundle --topology ring-4 --collective allgather --sizes 1024..4096 --out bundle",
    ] {
        folder.run(command).succeeds();
    }
    folder.run(&format!("{synth} --size 1.5")).fails(2, "no unit");
    folder.write("w.toml", "[[collectives]]\ncollective = 'allgather'\nsize = 64");
    folder.run("synth --topology ring-4 --workload w.toml").fails(2, "no unit");
}

#[test]
fn totals_notes_and_rules_are_no_part_of_a_demand() {
    let folder = Folder::new();
    let synth = |sheet: &str| {
        folder.write("d.csv", sheet);
        folder.run("synth --topology ring-2 --demand d.csv --solver greedy --schedule -")
    };
    for sheet in [
        ",gpu0,gpu1,Notes\ngpu0,0,5000,\"hot, 2 experts\"\ngpu1,7000,0,\n",
        "gpu0,gpu1,comment\n0,5000,x\n7000,0,y\n",
        ",gpu0,gpu1\ngpu0,0,5000\ngpu1,7000,0\nTotal,7000,5000\n",
        "src,0,1,All\n0,0,5000,5000\n1,7000,0,7000\nAll,7000,5000,12000\n",
        "     0    1  All\n0    0 5000 5000\n1 7000    0 7000\nAll 7000 5000 12000\n",
        "| from | gpu1 | gpu0 |\n|:-----|-----:|-----:|\n| gpu0 | 5000 | |\n| gpu1 | - | 7000 |\n",
        "+---+---+\n| 0 | 5000 |\n| 7000 | 0 |\n+---+---+\n",
    ] {
        assert_eq!(synth(sheet).json()["demand"], json!([[0, 5000], [7000, 0]]), "{sheet}");
    }
    synth("0,5000\n7000,0\n7000,5000\n").fails(2, "no row of totals or notes");
    synth("0,5000,hot\n7000,0,cold\n").fails(2, "no column of totals or notes");
    synth(",gpu0,gpu1,gpu2,Total\ngpu0,0,5,5,10\ngpu1,7,0,5,12\n").fails(2, "has 3 entries");
}

/// The directed links of `topology`, with their bandwidths, that `fault` changes or removes.
fn changed_links(folder: &Folder, topology: &str, fault: &str) -> Vec<String> {
    let links = |fault: &str| {
        let call = "--collective gather --size 1MiB --chunks 1 --solver greedy --schedule -";
        let schedule = folder.run(&format!("synth --topology {topology} {fault} {call}")).json();
        let directed = |link: &Value| {
            let [from, to, rate] = ["from", "to", "bandwidth"].map(|key| link[key].as_str().unwrap());
            let back = (link["duplex"] != false).then(|| (format!("{to}>{from}"), rate.to_owned()));
            [(format!("{from}>{to}"), rate.to_owned())].into_iter().chain(back)
        };
        schedule["topology"]["links"].as_array().unwrap().iter().flat_map(directed).collect::<Vec<_>>()
    };
    let faulty = links(fault);
    let mut changed: Vec<_> =
        links("").into_iter().filter(|link| !faulty.contains(link)).map(|link| link.0).collect();
    changed.sort();
    changed
}

#[test]
fn fabric_is_the_way_to_the_network_on_any_topology() {
    let folder = Folder::new();
    folder.write("topo.txt", TWO_NIC_MATRIX);
    folder.run("topology import topo.txt --nodes 2 --nic 200Gb/s --out c.toml").succeeds();
    let flat = folder.run("topology show c.toml --json").succeeds().stdout;
    folder.write("flat.json", flat.replace("node1.", "b-").replace("\"fabric\"", "\"tor\""));
    folder.write("class.toml", folder.read("c.toml").replace("\"nvlink\"", "\"fabric\""));
    for (topology, fault, links) in [
        ("rail-clos-6", "--slow gpu37:fabric=50%", "gpu37>leaf5 leaf5>gpu37"),
        ("rail-clos-2", "--fail gpu9:fabric", "gpu9>leaf1 leaf1>gpu9"),
        ("rail-clos-2", "--slow gpu9->fabric=1GB/s", "gpu9>leaf1"),
        ("rail-clos-2", "--slow fabric->gpu9=1GB/s", "leaf1>gpu9"),
        ("ndv4-2", "--slow gpu11:fabric=50%", "fabric>gpu11 gpu11>fabric"),
        ("ndv2-2", "--slow gpu11:fabric=50%", "fabric>node1.nic node1.nic>fabric"),
        ("ring-4", "--slow gpu1->fabric=50%", "gpu1>gpu0 gpu1>gpu2"),
        ("c.toml", "--slow gpu6:fabric=50%", "fabric>node1.nic1 node1.nic1>fabric"),
        ("c.toml", "--slow node1->fabric=50%", "node1.nic0>fabric node1.nic1>fabric"),
        ("flat.json", "--slow gpu4:fabric=50%", "b-nic0>tor tor>b-nic0"),
        ("class.toml", "--slow gpu0->fabric=50%", "gpu0>node0.nvswitch"),
    ] {
        assert_eq!(changed_links(&folder, topology, fault).join(" "), links, "{topology} {fault}");
    }
    assert_eq!(changed_links(&folder, "rail-clos-2", "--slow node1:fabric=50%").len(), 16);
    let call = "synth --collective gather --size 1MiB --topology";
    run(&format!("{call} dgx-h100 --slow gpu1:fabric=50%")).fails(2, "no way to another node");
    let unknown =
        run(&format!("{call} rail-clos --fail gpu1:uplink")).fails(2, "the GPUs are gpu0 to gpu255");
    assert!(unknown.stderr.len() < 200, "{}", unknown.stderr);
}
