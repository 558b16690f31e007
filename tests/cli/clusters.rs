//! Clusters with named hosts and NICs, nodes that differ, and uneven fabrics.

use flowcoll::Bandwidth;
use serde_json::{Value, json};

use crate::samples::NCCL_XML;
use crate::support::{Folder, number, run};

/// Three nodes of two GPUs under two leaves. Both NICs of a node are at one PCIe switch.
pub const CLUSTER: &str = r#"hosts = "gpu-[15-17]"
[node]
gpus = 2
gpu_model = "H100"
cpu_vendor = "intel"
devices = [3, 1]
max_thread_blocks = 132
switches = ["nvswitch", "pcie0"]
reducing_switches = ["nvswitch"]
links = [
  { from = "gpu*", to = "nvswitch", bandwidth = "450 GB/s", latency = "0.35 us", class = "nvlink", count = 18 },
  { from = "gpu*", to = "pcie0", bandwidth = "63 GB/s", latency = "0.35 us", class = "pcie" },
]
nics = [{ name = "mlx5_0", at = "pcie0" }, { name = "mlx5_3", number = 3, at = "pcie0", bandwidth = "10 GB/s" }]
[[kinds]]
name = "older"
hosts = "gpu-15"
gpu_model = "A100"
max_thread_blocks = 108
[fabric]
network = "roce"
bandwidth = "30 GB/s"
oversubscription = 2
[[fabric.switches]]
name = "left"
hosts = "gpu-[15-16]"
uplinks = [{ to = "top0" }, { to = "top1" }]
[[fabric.switches]]
name = "right"
nodes = "2"
uplinks = [{ to = "top0", bandwidth = "70 GB/s" }]
[[fabric.switches]]
name = "top0"
[[fabric.switches]]
name = "top1"
"#;

const RACKS: &str = r#"nodes = 3
[node]
gpus = 2
switches = ["nvswitch"]
reducing_switches = ["nvswitch"]
links = [{ from = "gpu*", to = "nvswitch", bandwidth = "900 GB/s", latency = "0.35 us", class = "nvlink" }]
[fabric]
network = "infiniband"
bandwidth = "50 GB/s"
tiers = [2]
domain = { nodes = 2, switch = "nvswitch" }
"#;

const SYNTH: &str = "synth --collective allgather --size 6MiB --solver greedy --chunks 1";

fn folder(text: &str) -> Folder {
    let folder = Folder::new();
    folder.write("c.toml", text);
    folder
}

pub fn flat(text: &str, flags: &str) -> Value {
    folder(text).run(&format!("topology show c.toml --json {flags}")).json()
}

/// The topology that a schedule is made on.
fn with_faults(text: &str, flags: &str) -> Value {
    folder(text).run(&format!("{SYNTH} --topology c.toml --schedule - {flags}")).json()["topology"].take()
}

fn link<'a>(topology: &'a Value, from: &str, to: &str) -> Option<&'a Value> {
    topology["links"].as_array().unwrap().iter().find(|link| {
        let joins = |a: &str, b: &str| link["from"] == a && link["to"] == b;
        joins(from, to) || (link["duplex"] != false && joins(to, from))
    })
}

/// Asserts the GB/s of both directions, where 0 is no link.
#[track_caller]
fn assert_rate(topology: &Value, a: &str, b: &str, expected: f64) {
    for link in [link(topology, a, b), link(topology, b, a)] {
        let rate =
            |link: &Value| link["bandwidth"].as_str().unwrap().parse::<Bandwidth>().unwrap().gb_per_s();
        let rate = link.map_or(0.0, rate);
        assert!((rate - expected).abs() < 1e-6, "{a} to {b} has {rate} GB/s, not {expected}");
    }
}

#[test]
fn identity_and_uneven_leaves_reach_the_flat_form() {
    let topology = flat(CLUSTER, "");
    assert_eq!(topology["hosts"], json!(["gpu-15", "gpu-16", "gpu-17"]));
    assert_eq!((&topology["network"], &topology["max_thread_blocks"]), (&json!("roce"), &json!(108)));
    assert_eq!(topology["reducing_switches"], json!(["node0.nvswitch", "node1.nvswitch", "node2.nvswitch"]));
    let [older, _, last] = &topology["hardware"].as_array().unwrap()[..] else { panic!() };
    assert_eq!((&older["gpu_model"], &older["devices"]), (&json!("A100"), &json!([3, 1])));
    assert_eq!(
        last["nics"][1],
        json!({"name": "mlx5_3", "number": 3, "at": "node2.pcie0", "bandwidth": "10 GB/s", "rail": 1, "to": ["right"]})
    );
    assert_rate(&topology, "node1.pcie0", "left", 40.0);
    assert_rate(&topology, "left", "top1", 20.0);
    assert_rate(&topology, "right", "top0", 70.0);
    assert_eq!(link(&topology, "left", "top0").unwrap()["class"], "roce");
}

#[test]
fn the_flat_form_reads_back_whole() {
    let part = with_faults(CLUSTER, "--ranks 5,2,3 --slow gpu-17:mlx5_3=50% --fail gpu-16:mlx5_0");
    assert_eq!(
        (&part["hosts"], &part["hardware"][1]["devices"]),
        (&json!(["gpu-16", "gpu-17"]), &json!([1]))
    );
    let single = "hosts = 'a,b'\n[fabric]\nkind = 'ring'\nnetwork = 'tcp'\nbandwidth = '1 GB/s'";
    for topology in [flat(CLUSTER, ""), flat(CLUSTER, "--nodes 1"), flat(RACKS, ""), flat(single, ""), part] {
        let mut read = flat(&topology.to_string(), "");
        // `show` adds the runtime's figures for a known GPU, which a schedule's topology may lack.
        read.as_object_mut().unwrap().retain(|key, _| key != "runtime" || topology.get(key).is_some());
        assert_eq!(read, topology);
    }
    assert_eq!(flat(CLUSTER, "--nodes 1")["hardware"][0]["nics"][0]["bandwidth"], "30 GB/s");
}

#[test]
fn nics_are_dealt_to_their_leaves() {
    let tree = |leaves: &str| {
        let start = "nodes = 2\n[node]\ngpus = 4\nlinks = [{ from = 'gpu*', to = 'gpu*', bandwidth = '99 GB/s', latency = '1 us' }]";
        flat(&format!("{start}\n[fabric]\nbandwidth = '8 GB/s'\nlatency = '1 us'\n{leaves}"), "")
    };
    let mixed = tree(
        "switches = [{ name = 'r', nodes = '0-1', rails = [0, 3], bandwidth = '5 GB/s' }, \
         { name = 'a', nodes = [0, 1] }, { name = 'b', nodes = '0-1' }]",
    );
    for (gpu, leaf, rate) in [(4, "r", 5.0), (7, "r", 5.0), (5, "a", 8.0), (6, "b", 8.0), (5, "b", 0.0)] {
        assert_rate(&mixed, &format!("gpu{gpu}"), leaf, rate);
    }
    let split =
        tree("ports = 'gpu0'\nswitches = [{ name = 'a', nodes = '0-1' }, { name = 'b', nodes = '0-1' }]");
    assert_rate(&split, "gpu4", "b", 4.0);
}

#[test]
fn a_domain_is_one_switch_and_no_way_to_the_network() {
    let topology = with_faults(RACKS, "--slow gpu2:fabric=50%");
    assert_eq!(topology["reducing_switches"], json!(["domain0.nvswitch", "domain1.nvswitch"]));
    assert_rate(&topology, "gpu2", "domain0.nvswitch", 900.0);
    assert_rate(&topology, "gpu2", "leaf0", 25.0);
    let listed = RACKS.replace("nodes = 3", "hosts = 'a,b,c'").replace("nodes = 2,", "hosts = ['a,c'],");
    assert_eq!(flat(&listed, "")["reducing_switches"], json!(["domain0.nvswitch", "node1.nvswitch"]));
}

#[test]
fn built_in_machines_mix() {
    let written = flat("nodes = 3\n[node]\nmachine = 'dgx-h100'\n[[kinds]]\nnodes = 1\nmachine = 'ndv4'", "");
    let flagged = run("topology show dgx-h100 --nodes 3 --node 1=ndv4 --json").json();
    assert_eq!((&written["links"], &written["runtime"]), (&flagged["links"], &flagged["runtime"]));
    assert_eq!((&written["max_thread_blocks"], &flagged["max_thread_blocks"]), (&json!(108), &json!(108)));
    for (gpu, rate) in [("gpu7", 50.0), ("gpu8", 25.0), ("gpu16", 50.0)] {
        assert_rate(&written, gpu, "fabric", rate);
    }
    assert_rate(&flagged, "gpu8", "node1.nvswitch", 300.0);
    assert_eq!(flat(CLUSTER, "--node gpu-[16-17]=ndv4")["gpus"], 18);
}

#[test]
fn flags_give_a_machine_another_fabric() {
    let topology = run("topology show ndv4-2 --network efa --node-bandwidth 400Gb/s --json").json();
    assert_rate(&topology, "gpu9", "fabric", 6.25);
    let port = link(&topology, "gpu9", "fabric").unwrap();
    assert_eq!((&port["class"], &port["latency"]), (&json!("efa"), &json!("17.5 us")));
    let stated = "nodes = 2\n[node]\nmachine = 'ndv4'\n[runtime]\nefficiency = { infiniband = 0.6 }";
    assert_eq!(flat(stated, "--network efa")["runtime"]["efficiency"]["efa"], 0.6);
    assert_rate(&flat(CLUSTER, "--node-bandwidth 8GB/s"), "node2.pcie0", "right", 8.0);
    assert_rate(&run("topology show ring-4 --node-bandwidth 8GB/s --json").json(), "gpu0", "gpu1", 4.0);
    let alone = &RACKS[..RACKS.find("[fabric]").unwrap()];
    assert_rate(&flat(alone, "--node-bandwidth 8GB/s --network tcp"), "gpu5", "fabric", 4.0);
    folder(alone).run("topology show c.toml --network tcp").fails(2, "add --node-bandwidth");
    folder(&topology.to_string()).run("topology show c.toml --network tcp").fails(2, "lists every link");
}

#[test]
fn nccls_xml_is_a_topology_and_a_node() {
    let folder = folder(CLUSTER);
    folder.write("topo.xml", NCCL_XML);
    folder.run("topology import topo.xml --nodes 2 --out topo.toml").succeeds();
    let direct = folder.run("topology show topo.xml --nodes 2 --json");
    assert!(direct.stderr.contains("topo.xml: assumed"), "{}", direct.stderr);
    let direct = direct.json();
    assert_eq!(direct, folder.run("topology show topo.toml --json").json());
    let mixed = folder.run("topology show c.toml --node gpu-16=topo.xml --json").json();
    assert_eq!(number(&mixed["gpus"]), 4.0 + number(&direct["gpus"]) / 2.0);
}

#[test]
fn a_nic_takes_only_its_share_of_a_link() {
    for (flags, rate) in [
        ("--slow gpu-17:mlx5_3=50%", 35.0),
        ("--slow node2:mlx5_3=2GB/s", 32.0),
        ("--fail node2:nic3", 30.0),
        ("--fail gpu-17:mlx5_3,gpu-17:nic3 --slow gpu-17:mlx5_0=1/3", 10.0),
        ("--slow gpu-[15,17]:mlx5_0=50%,gpu-17:gpu1:fabric=50%", 12.5),
    ] {
        let topology = with_faults(CLUSTER, flags);
        assert_rate(&topology, "node2.pcie0", "right", rate);
        assert_rate(&topology, "node1.pcie0", "left", 40.0);
    }
    let unlisted = with_faults(&RACKS[..RACKS.find("domain =").unwrap()], "--slow node1:nic1=50%");
    assert_rate(&unlisted, "gpu3", "leaf0", 25.0);
    assert_rate(&unlisted, "gpu2", "leaf0", 50.0);
}

#[test]
fn hosts_gpus_and_single_links_are_named() {
    assert_eq!(with_faults(CLUSTER, "--fail gpu-16")["hosts"], json!(["gpu-15", "gpu-17"]));
    assert_eq!(with_faults(CLUSTER, "--fail gpu-[15,17]")["hosts"], json!(["gpu-16"]));
    assert_eq!(with_faults(CLUSTER, "--fail gpu-17:gpu3")["hardware"][2]["devices"], json!([1]));
    for (flags, rate) in [
        ("--fail gpu4:nvlink#1", 425.0),
        ("--slow gpu4:nvlink=17/18", 425.0),
        ("--fail gpu-17:gpu3:nvlink#0-2,gpu4:nvlink#2", 375.0),
        ("--slow gpu4:nvlink#17=5GB/s", 430.0),
    ] {
        let topology = with_faults(CLUSTER, flags);
        assert_rate(&topology, "gpu4", "node2.nvswitch", rate);
        assert_rate(&topology, "gpu5", "node2.nvswitch", 450.0);
    }
    for (flags, message) in [
        ("--fail gpu-18", "the hosts are `gpu-[15-17]`"),
        ("--fail gpu-17:gpu0", "device numbers are 3, 1"),
        ("--fail gpu-17:mlx5_9", "mlx5_0, mlx5_3"),
        ("--fail gpu4:nvlink#18", "the links are 0 to 17"),
        ("--fail gpu4:pcie#0", "give them a `count`"),
        ("--slow gpu4:nvlink=19/18", "up to 100%"),
    ] {
        folder(CLUSTER).run(&format!("{SYNTH} --topology c.toml {flags}")).fails(2, message);
    }
}

#[test]
fn a_host_that_is_called_like_a_rank_comes_first() {
    let text = RACKS.replace("nodes = 3", "hosts = 'gpu[1-3]'");
    let run = folder(&text).run(&format!("{SYNTH} --topology c.toml --fail gpu3 --json"));
    assert!(run.stderr.contains("has ranks 4-5; for the GPU of that rank, write rank3"), "{}", run.stderr);
    assert_eq!(with_faults(&text, "--fail gpu3")["hosts"], json!(["gpu1", "gpu2"]));
    assert_eq!(with_faults(&text, "--fail rank3")["nodes"], json!([[0, 1], [2], [3, 4]]));
}

#[test]
fn reports_name_hosts_and_nics() {
    let folder = folder(CLUSTER);
    let call = format!("{SYNTH} --topology c.toml --slow gpu-17:fabric=1%");
    let text = folder.run(&format!("{call} --xml a.xml")).succeeds().stdout;
    for expected in ["(gpu-17:mlx5_0+mlx5_3)", "the hosts in order are gpu-[15-17]"] {
        assert!(text.contains(expected), "{text}");
    }
    let report = folder.run(&format!("{call} --json")).json();
    assert_eq!(report["busiest_link"]["location"], "gpu-17:mlx5_0+mlx5_3");
    let rank = report["busiest_gpu"]["rank"].as_u64().unwrap();
    assert_eq!(report["busiest_gpu"]["location"], format!("gpu-{}:gpu{}", 15 + rank / 2, 3 - 2 * (rank % 2)));
    let shown = folder.run("topology show c.toml").succeeds().stdout;
    for expected in
        ["gpu-[16-17]: 2 H100, devices 3, 1, intel CPU", "gpu-15: 2 A100", "1 NIC of 10 GB/s: mlx5_3"]
    {
        assert!(shown.contains(expected), "{shown}");
    }
    let dot = folder.run("topology show c.toml --dot").succeeds().stdout;
    assert!(dot.contains("gpu5 (gpu-17:gpu1)") && dot.contains("(roce) mlx5_0 mlx5_3"), "{dot}");
}

#[test]
fn mistakes_name_their_key_and_line() {
    for (right, wrong, message) in [
        (
            "uplinks = [{ to = \"top0\", bandwidth = \"70 GB/s\" }]",
            "",
            "no path joins `gpu-17` to `gpu-[15-16]`",
        ),
        ("[3, 1]", "[3, 3]", "c.toml:6: node.devices: give 2 different numbers"),
        ("at = \"pcie0\" }", "at = \"pcie1\" }", "c.toml:14: node.nics[0].at: no GPU or switch"),
        ("number = 3", "number = 0", "node.nics[1].number: another NIC"),
        ("hosts = \"gpu-15\"", "hosts = \"gpu-14\"", "c.toml:17: kinds[0].hosts: no host is called"),
        ("nodes = \"2\"", "nodes = \"3\"", "fabric.switches[1].nodes: there is no node 3"),
        ("to = \"top1\"", "to = \"top2\"", "c.toml:27: fabric.switches[0].uplinks[1].to"),
        ("name = \"top1\"", "name = \"top1\"\nuplinks = [{ to = \"left\" }]", "in a loop"),
        ("[node]", "nodes = 4\n[node]", "c.toml:2: nodes: it is 4, but `hosts` names 3"),
        ("gpus = 2", "machine = \"dgx-h10\"", "c.toml:3: node.machine: `dgx-h10` is no built-in"),
        ("\"roce\"", "\"rocky\"", "c.toml:21: unknown network"),
        ("bandwidth = \"30 GB/s\"", "", "the key `bandwidth` is missing"),
    ] {
        folder(&CLUSTER.replace(right, wrong)).run("topology show c.toml").fails(2, message);
    }
    folder(CLUSTER).run("topology show c.toml --node 3=ndv4").fails(2, "there is no node 3");
    folder(CLUSTER).run("topology show c.toml --node 1=ndv4 --node gpu-16=ndv2").fails(2, "given twice");
}
