//! `topology import` with a fabric, a job's hosts and several machines, and the built-in machines.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::support::{Folder, TWO_NIC_MATRIX, run};

pub const SLURM_TREE: &str = "# two pods
SwitchName=a Nodes=gpu-[01-03] LinkSpeed=9
switchname=b NODES=gpu-04,\\
  gpu-[05-06]  # continued
SwitchName=c Nodes=gpu-[07-20]
SwitchName=pod Switches=a,b
SwitchName=top Switches=pod,c
";
pub const SLURM_BLOCKS: &str =
    "BlockName=r1 Nodes=gpu-[01-03]\nBlockName=r2 Nodes=gpu-[04-20]\nBlockName=spare\nBlockSizes=18\n";

/// `ibnetdiscover` of cables from a switch to a switch or, where the name has a space, to an adapter.
fn ibnetdiscover(cables: &[(String, String, &str)]) -> String {
    let mut names: Vec<&String> = cables.iter().flat_map(|cable| [&cable.0, &cable.1]).collect();
    names.sort();
    names.dedup();
    let about = |name: &String| {
        let number = names.binary_search(&name).unwrap();
        match name.contains(' ') {
            true => ("Ca", format!("H-{number:016x}"), name.clone()),
            false => ("Switch", format!("S-{number:016x}"), format!("MF0;{name}:MQM9700/U1")),
        }
    };
    let mut text = "#\n# Topology file\n#\n".to_owned();
    for &name in &names {
        let (kind, id, description) = about(name);
        write!(text, "\nvendid=0x2c9\nsysimgguid=0x1\n{kind}\t64 \"{id}\"\t\t# \"{description}\"\n").unwrap();
        for (index, (a, b, rate)) in cables.iter().enumerate() {
            for (near, far, port) in [(a, b, 2 * index), (b, a, 2 * index + 1)] {
                let (_, id, description) = about(far);
                if near == name {
                    writeln!(text, "[{port}]\t\"{id}\"[{}]\t# \"{description}\" lid 7 {rate}", port ^ 1)
                        .unwrap();
                }
            }
        }
    }
    text
}

/// Four hosts on two rails, two to a leaf, with two cables from each leaf to each of two spines.
fn rail_cables() -> Vec<(String, String, &'static str)> {
    let mut cables = Vec::new();
    for (host, rail) in (0..4).flat_map(|host| [(host, 0), (host, 1)]) {
        let (leaf, adapter) = (format!("leaf{}", host / 2 * 2 + rail), format!("n{} mlx5_{rail}", host + 8));
        cables.push((leaf, adapter, "4xNDR"));
    }
    cables
        .extend((0..16).map(|cable| (format!("leaf{}", cable / 4), format!("spine{}", cable % 2), "4xNDR")));
    cables.push(("leaf0".into(), "Mellanox Technologies Aggregation Node".into(), "4xNDR"));
    cables.push(("spine0".into(), "spine0".into(), "4xEDR"));
    cables
}

pub fn rail_fabric() -> String {
    ibnetdiscover(&rail_cables())
}

/// The report, and the flat form of what was written.
fn import(fabric: &str, flags: &str) -> (Value, Value) {
    let folder = Folder::new();
    folder.write("fabric", fabric);
    folder.write("topo.txt", TWO_NIC_MATRIX);
    folder.write("hostfile", "# the job\ngpu-04 slots=8 max_slots=8\n\ngpu-01.example.org:8\n");
    let report = folder.run(&format!("topology import {flags} --out c.toml --json")).json();
    (report, folder.run("topology show c.toml --json").json())
}

/// In Gb/s, between two devices.
fn rate(flat: &Value, a: &str, b: &str) -> Option<f64> {
    let joins =
        |link: &&Value| (link["from"] == a && link["to"] == b) || (link["from"] == b && link["to"] == a);
    let link = flat["links"].as_array().unwrap().iter().find(joins)?;
    Some(link["bandwidth"].as_str().unwrap().parse::<flowcoll::Bandwidth>().unwrap().gb_per_s() * 8.0)
}

#[track_caller]
fn says(lines: &Value, text: &str) {
    assert!(lines.to_string().contains(text), "expected `{text}` in {lines}");
}

#[test]
fn a_job_gets_only_its_part_of_a_slurm_tree_in_rank_order() {
    let scontrol = "SwitchName=a Level=0 LinkSpeed=1 Nodes=gpu-[01-03]\nSwitchName=b Level=0 Nodes=gpu-[04-06]\n\
        SwitchName=c Level=0 Nodes=gpu-[07-20]\nSwitchName=pod Level=1 Nodes=gpu-[01-06] Switches=a,b\n\
        SwitchName=top Level=2 Nodes=gpu-[01-20] Switches=pod,c";
    for text in [SLURM_TREE, scontrol] {
        let flags =
            "--machine dgx-h100 --fabric fabric --hosts gpu-[05,01-02] --oversubscription 2:1 --nic 200Gb/s";
        let (report, flat) = import(text, flags);
        let fabric = &report["fabric"];
        assert_eq!([&fabric["hosts"], &fabric["leaf_switches"], &fabric["spine_switches"]], [20, 3, 2]);
        assert_eq!(fabric["hosts_by_leaf"]["b"], json!(["gpu-04", "gpu-05", "gpu-06"]));
        assert_eq!([&report["nodes"], &report["gpus"]], [3, 24]);
        assert_eq!([rate(&flat, "gpu0", "b"), rate(&flat, "gpu8", "a")], [Some(200.0); 2]);
        assert_eq!([rate(&flat, "a", "pod"), rate(&flat, "b", "pod")], [Some(1600.0), Some(800.0)]);
        assert!(
            ["c", "top"].iter().all(|unused| !flat["switches"].as_array().unwrap().contains(&json!(unused)))
        );
    }
}

#[test]
fn one_switch_is_assumed_only_without_a_fabric() {
    for (flags, is_assumed) in [("", true), ("--fabric fabric", false)] {
        let (report, _) = import(SLURM_TREE, &format!("topo.txt --nic 200Gb/s --hosts gpu-[03-04] {flags}"));
        assert_eq!(report["assumed"].to_string().contains("one switch between"), is_assumed);
    }
}

#[test]
fn blocks_are_nvlink_domains_only_where_the_machine_has_them() {
    for (machine, nvswitches) in [("nvl72", 2), ("dgx-h100", 3)] {
        let (report, flat) =
            import(SLURM_BLOCKS, &format!("--machine {machine} --fabric fabric --hosts gpu-[02-04]"));
        assert_eq!(report["fabric"]["blocks"], json!({"r1": 3, "r2": 17, "spare": 0}));
        assert_eq!(report["fabric"]["spine_switches"], 0);
        says(&report["assumed"], "one switch above r1, r2");
        assert_eq!(flat["switches"].to_string().matches("nvswitch").count(), nvswitches);
    }
}

#[test]
fn ibnetdiscover_gives_rails_and_real_uplinks() {
    let (report, flat) = import(&rail_fabric(), "--machine a100-quad --fabric fabric");
    let fabric = &report["fabric"];
    assert_eq!([&fabric["hosts"], &fabric["leaf_switches"], &fabric["spine_switches"]], [4, 4, 2]);
    assert_eq!(
        [&fabric["host_links"], &fabric["switch_links"]],
        [&json!({"4xNDR": 8}), &json!({"4xNDR": 16})]
    );
    assert_eq!(report["warnings"], json!([]));
    says(&report["assumed"], "2 adapters on a host and the machine has 4 NICs");
    // n10 comes after n9, and the two equal spines are one.
    assert_eq!([rate(&flat, "gpu8", "leaf2"), rate(&flat, "gpu10", "leaf3")], [Some(400.0); 2]);
    assert_eq!([rate(&flat, "leaf1", "spine0"), rate(&flat, "leaf1", "spine1")], [Some(1600.0), None]);
}

#[test]
fn damage_to_a_fabric_is_kept_and_told() {
    let mut cables = rail_cables();
    (cables[3].2, cables[8].2) = ("2xNDR", "4xHDR");
    cables.remove(4);
    cables.push(("leaf0".into(), "localhost HCA-1".into(), "4xNDR"));
    let (report, flat) = import(&ibnetdiscover(&cables), "--machine a100-quad --fabric fabric");
    for text in ["n9:mlx5_1 at 2xNDR", "n10 has 1 of 2", "leaf0 to spine0 at 4xHDR", "`localhost HCA-1`"] {
        says(&report["warnings"], text);
    }
    assert_eq!(rate(&flat, "gpu6", "leaf1"), Some(200.0));
    assert_eq!([rate(&flat, "gpu8", "leaf2"), rate(&flat, "gpu10", "leaf3")], [None, Some(400.0)]);
    assert_eq!([rate(&flat, "leaf0", "spine0"), rate(&flat, "leaf0", "spine1")], [Some(600.0), Some(800.0)]);
}

#[test]
fn nodes_can_differ_and_hosts_can_come_from_a_file() {
    let (report, flat) =
        import(SLURM_TREE, "topo.txt --nic 100Gb/s --fabric fabric --hosts @hostfile --node gpu-01=dgx-h100");
    assert_eq!([&report["nodes"], &report["gpus"]], [2, 12]);
    assert_eq!(rate(&flat, "gpu4", "a"), Some(400.0));
    let (report, flat) =
        import("", "--machine dgx-h100 --nodes 4 --node 1-2=dgx-a100 --node 3=topo.txt --nic 400Gb/s");
    assert_eq!(report["gpus"], 28);
    assert_eq!([rate(&flat, "gpu0", "fabric"), rate(&flat, "gpu8", "fabric")], [Some(400.0), Some(200.0)]);
    assert_eq!(import("", "topo.txt --nic 100Gb/s --hosts hostfile").0["gpus"], 8);
}

#[test]
fn names_from_files_stay_text() {
    let text = "SwitchName=gpu1 Nodes=a\"b\\c\nSwitchName=x'y\"z Nodes=d";
    let (_, flat) = import(text, "--machine dgx-h100 --fabric fabric");
    assert_eq!([rate(&flat, "gpu0", "switch-gpu1"), rate(&flat, "gpu8", "x'y\"z")], [Some(400.0); 2]);
}

#[test]
fn faults_name_their_cause_and_touch_no_output() {
    let folder = Folder::new();
    folder.write("c.toml", "kept");
    for (fabric, flags, message) in [
        (SLURM_TREE, "--hosts gpu-1", "did you mean `gpu-01`?"),
        (SLURM_TREE, "--hosts gpu-[01-02],gpu-01", "listed twice"),
        (SLURM_TREE, "--hosts gpu-01,gpu-01.org", "the same host"),
        (SLURM_TREE, "--hosts gpu-[01-02] --nodes 3", "--hosts lists 2 hosts"),
        (SLURM_TREE, "--hosts n[0-99999][0-99999]", "more than 65536"),
        (SLURM_TREE, "--hosts=", "lists no host"),
        (SLURM_TREE, "--hosts fabric", "goes to --fabric"),
        (SLURM_TREE, "--node 20=dgx1", "there is no node 20"),
        (SLURM_TREE, "--node 1=dgx1 --node gpu-02=dgx2", "given twice"),
        (SLURM_TREE, "--gpu A100", "only --nic"),
        ("SwitchName=a Node=b", "", "did you mean `Nodes`?"),
        ("SwitchName=a Nodes=b\nInclude more.conf", "", "line 2: `Include` is not followed"),
        ("SwitchName=a Nodes=b\nSwitchName=c Switches=a,c", "", "below itself"),
        ("SwitchName=a Nodes=b\nSwitchName=c Switches=a,e", "", "no line defines the switch `e`"),
        ("BlockName=a Nodes=b\nBlockName=c Nodes=b", "", "in the block `a` already"),
        ("- topology: t\n  tree:\n", "", "topology.yaml"),
        (TWO_NIC_MATRIX, "", "one machine"),
        ("", "", "empty"),
    ] {
        folder.write("fabric", fabric);
        folder
            .run(&format!("topology import --machine dgx-h100 --fabric fabric {flags} --out c.toml"))
            .fails(2, message);
    }
    folder.run("topology import --hosts a,b --out c.toml").fails(2, "--machine NAME");
    folder.run("topology import --machine dgx1 --fabric c.toml --out c.toml").fails(2, "an input");
    assert_eq!(folder.read("c.toml"), "kept");
}

#[test]
fn cloud_shapes_answer_to_their_instance_types() {
    for (name, short, nodes, per_gpu) in [
        ("p5.48xlarge-2", "aws-p5", 2, 400.0),
        ("aws-p6-b300-3", "aws-p6-b300", 3, 800.0),
        ("a3-megagpu-8g-2", "gcp-a3-mega", 2, 200.0),
        ("Standard_ND96isr_H100_v5-2", "azure-nd-h100-v5", 2, 400.0),
    ] {
        let flat = run(&format!("topology show {name} --json")).json();
        assert_eq!([&flat["name"], &flat["gpus"]], [&json!(short), &json!(8 * nodes)]);
        assert_eq!(rate(&flat, "gpu0", "fabric"), Some(per_gpu), "{name}");
    }
}

#[test]
fn nvl72_racks_hold_eighteen_nodes() {
    for (nodes, racks) in [(1, 1), (18, 1), (19, 2), (36, 2)] {
        let flat = run(&format!("topology show nvl72 --nodes {nodes} --json")).json();
        assert_eq!(flat["switches"].to_string().matches("nvswitch").count(), racks);
    }
}
