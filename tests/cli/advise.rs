//! `advise`, and `verify` on graph files. The stock figures are those of NCCL's own graph code, run on a CPU.

use serde_json::{Value, json};

use crate::support::{Folder, number};

const DEAD_LINK: &str = "--topology dgx1 --fail gpu2:gpu3";
const SLOW_NIC: &str = "--topology topo.xml --nodes 4 --node 2=slow.xml";

/// For two GPUs and a NIC on each of several nodes.
pub const GRAPH: &str = r#"<graphs version="1">
<graph id="0" pattern="4" crossnic="1" nchannels="1" speedintra="12" speedinter="12" typeintra="NVL" typeinter="SYS" samechannels="1">
<channel><net dev="0"/><gpu dev="0"/><gpu dev="1"/><net dev="0"/></channel></graph>
<graph id="1" pattern="1" crossnic="0" nchannels="1" speedintra="12" speedinter="12" typeintra="NVL" typeinter="SYS" samechannels="1">
<channel><net dev="0"/><gpu dev="0"/><gpu dev="1"/><net dev="0"/></channel></graph>
</graphs>"#;

/// NCCL's dump of H100s on an NVSwitch, each with a NIC. The one of `slow` runs at half speed.
pub fn dump(gpus: usize, slow: Option<usize>) -> String {
    let pci = |bus: usize, class: &str, inside: String| {
        let link = r#"link_speed="32.0 GT/s PCIe" link_width="16""#;
        format!("<pci busid=\"0000:{bus:02x}:00.0\" class=\"{class}\" {link}>{inside}</pci>\n")
    };
    let switch = |dev: usize| {
        let nvlink = r#"<nvlink target="0000:f0:00.0" count="18" tclass="0x068000"/>"#;
        let gpu = format!(r#"<gpu dev="{dev}" sm="90" rank="{dev}" gdr="1">{nvlink}</gpu>"#);
        let speed = if slow == Some(dev) { 200_000 } else { 400_000 };
        let nic =
            format!(r#"<nic><net name="mlx5_{dev}" dev="{dev}" speed="{speed}" port="1" gdr="1"/></nic>"#);
        pci(8 * dev + 1, "0x060400", pci(8 * dev + 2, "0x030200", gpu) + &pci(8 * dev + 3, "0x020700", nic))
    };
    let cpu = |id: usize| {
        let switches: String = (id * gpus / 2..(id + 1) * gpus / 2).map(switch).collect();
        format!(
            r#"<cpu numaid="{id}" arch="x86_64" vendor="GenuineIntel" familyid="6" modelid="143">{switches}</cpu>"#
        )
    };
    format!("<system version=\"1\">\n{}{}</system>\n", cpu(0), cpu(1))
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("topo.xml", dump(8, None));
    folder.write("slow.xml", dump(8, Some(3)));
    folder
}

fn advise(folder: &Folder, flags: &str) -> Value {
    folder.run(&format!("advise {flags} --out advice --json")).json()
}

/// Each piece of advice as its kind, its bandwidths before and after, and a `?` for an experiment.
fn outline(report: &Value) -> Vec<String> {
    let one = |advice: &Value| {
        let [before, after] = ["stock_busbw_gb_per_s", "busbw_gb_per_s"].map(|key| number(&advice[key]));
        let [low, gain, high] = ["gain_low", "gain", "gain_high"].map(|key| number(&advice[key]));
        assert!(low <= gain && gain <= high, "{advice}");
        assert!(gain > 1.0, "{advice}");
        let doubt = if advice["experiment"] == true { "?" } else { "" };
        format!("{} {before:.0} {after:.0}{doubt}", advice["kind"].as_str().unwrap())
    };
    let all: Vec<String> = report["advice"].as_array().unwrap().iter().map(one).collect();
    assert_eq!(report["verdict"], if all.is_empty() { "keep" } else { "change" });
    all
}

fn withheld(report: &Value) -> &str {
    report["withheld"][0]["reason"].as_str().unwrap()
}

#[test]
fn healthy_machines_are_kept() {
    let folder = folder();
    for network in
        ["dgx1", "dgx-a100", "topo.xml --nodes 4", "dgx-b200 --nodes 2", "mi300x", "mi250", "nvl72-2"]
    {
        let report =
            advise(&folder, &format!("--topology {network} --collective allreduce,allgather,alltoall"));
        assert_eq!(outline(&report), [""; 0], "{network}");
        assert!(!folder.read("advice/env.sh").contains("export"));
    }
}

#[test]
fn damaged_and_partial_machines_get_the_best_channels() {
    let folder = folder();
    for (flags, expected) in [
        (&*format!("{DEAD_LINK} --collective allreduce"), &["graph_file 60 80", "graph_file 60 105?"][..]),
        ("--topology dgx1 --fail gpu2:gpu3#0 --collective allgather", &["graph_file 80 100"]),
        ("--topology dgx1 --fail gpu7 --collective allgather", &[]),
        ("--topology dgx1 --fail gpu7 --collective allreduce", &["graph_file 80 103?"]),
        ("--topology mi300x --ranks 0-5 --collective allgather", &["graph_file 96 240", "variables 96 192"]),
        ("--topology mi300x --ranks 0-6 --collective allreduce", &["variables 96 288"]),
        ("--topology mi300x --fail gpu0:gpu1 --collective allgather", &["variables 96 288"]),
        (&format!("{DEAD_LINK} --collective allgather --size 1KiB"), &[]),
    ] {
        assert_eq!(outline(&advise(&folder, flags)), expected, "{flags}");
    }
}

#[test]
fn a_slow_nic_gets_a_file_a_variable_and_the_cost_of_draining() {
    let folder = folder();
    let report = advise(&folder, &format!("{SLOW_NIC} --collective allgather"));
    assert_eq!(outline(&report), ["graph_file 192 360", "variables 192 336"]);
    assert_eq!(report["advice"][1]["env"], json!({"NCCL_IB_HCA": "^=mlx5_3"}));
    assert!(number(&report["advice"][0]["gap"]) < 0.01);
    assert_eq!((&report["drain"]["hosts"], &report["drain"]["gpus_lost"]), (&json!("node2"), &json!(8)));
    let checked = folder.run(&format!("verify advice/rings.xml {SLOW_NIC} --json")).json();
    assert_eq!(checked["graph"]["ring_busbw_gb_per_s"], 360.0);
    let page = folder.read("advice/report.html");
    assert!(page.contains("Rings before") && page.contains("Rings after") && page.contains("mlx5_3"));

    let unnamed =
        advise(&folder, "--topology dgx-h100 --nodes 4 --slow gpu3:fabric=50% --collective allgather");
    assert_eq!(outline(&unnamed), ["variables 192 336"]);
    assert!(withheld(&unnamed).contains("NCCL_TOPO_DUMP_FILE") && unnamed["advice"][0]["env"] == json!({}));
    assert!(!folder.path("advice/rings.xml").exists());
}

/// Four GPUs, each with `links`, in which `BUS` is its own bus id.
fn one_gpu_a_socket(links: &str) -> String {
    let socket = |id: usize| {
        let links = links.replace("BUS", &format!("0000:0{id}:00.0"));
        let link = r#"class="0x030200" link_speed="16.0 GT/s PCIe" link_width="16""#;
        let gpu = format!(
            r#"<pci busid="0000:0{id}:00.0" {link}><gpu dev="{id}" sm="80" rank="{id}" gdr="1">{links}</gpu></pci>"#
        );
        format!(
            r#"<cpu numaid="{id}" arch="x86_64" vendor="AuthenticAMD" familyid="175" modelid="1">{gpu}</cpu>"#
        )
    };
    format!("<system version=\"1\">{}</system>", String::from_iter((0..4).map(socket)))
}

#[test]
fn rings_through_a_cpu_are_an_experiment() {
    let folder = Folder::new();
    folder.write("topo.xml", one_gpu_a_socket(""));
    assert_eq!(
        outline(&advise(&folder, "--topology topo.xml --collective allgather")),
        ["graph_file 16 24?"]
    );
}

#[test]
fn devices_past_the_tenth_are_written_in_hexadecimal() {
    let folder = folder();
    let report = advise(&folder, "--topology mi250 --fail gpu0:gpu4 --collective allgather");
    assert_eq!(report["advice"][0]["busbw_gb_per_s"], 144.0);
    let file = folder.read("advice/rings.xml");
    assert!(file.contains("<gpu dev=\"f\"/>") && !file.contains("dev=\"15\""));
}

#[test]
fn a_file_is_withheld_where_it_would_break_a_group() {
    let folder = folder();
    let report = advise(&folder, &format!("{SLOW_NIC} --collective allgather --parallel tp=8,dp=4"));
    assert_eq!(outline(&report), ["variables 192 336?"]);
    assert!(report["notes"][0].as_str().unwrap().contains("for a call over all 32 GPUs"));
    assert!(withheld(&report).contains("the dp groups hold only some of a node's GPUs"));
    let report =
        advise(&folder, &format!("{DEAD_LINK} --collective allgather --parallel tp=4,dp=2 --group dp"));
    assert!(outline(&report).is_empty() && withheld(&report).contains("only some of a node's GPUs"));
    let report = advise(&folder, &format!("{DEAD_LINK} --collective allgather --parallel tp=1,dp=8"));
    assert_eq!(outline(&report), ["graph_file 60 80"]);

    let call = |ranks: usize| {
        format!(
            "h:1:1 [0] NCCL INFO AllGather: opCount 0 sendbuff 0x1 recvbuff 0x2 count 8388608 datatype 7 op 0 \
             root 0 comm 0x{ranks} [nranks={ranks}] stream 0x3\n"
        )
    };
    folder.write("whole.log", call(8));
    folder.write("mixed.log", call(8) + &call(2));
    assert_eq!(outline(&advise(&folder, &format!("{DEAD_LINK} --profile whole.log"))), ["graph_file 60 80"]);
    assert!(
        withheld(&advise(&folder, &format!("{DEAD_LINK} --profile mixed.log"))).contains("groups of 2 ranks")
    );
}

#[test]
fn what_is_predicted_to_be_slower_is_withheld() {
    let folder = folder();
    let report = advise(&folder, "--topology topo.xml --nodes 3 --collective allreduce --slow gpu18=90%");
    assert!(outline(&report).is_empty() && withheld(&report).contains("% longer"), "{report}");
    assert!(!folder.read("advice/env.sh").contains("export"));
}

#[test]
fn a_group_has_its_own_bandwidth_and_cost_of_draining() {
    let folder = folder();
    let of = |group: &str| {
        advise(&folder, &format!("{SLOW_NIC} --collective allgather --parallel tp=8,dp=4 --group {group}"))
    };
    let (tp, dp) = (of("tp"), of("dp"));
    let alone = advise(&folder, "--topology topo.xml --collective allgather");
    assert_eq!((&tp["stock"], &tp["group"]), (&alone["stock"], &json!("tp")));
    assert_eq!(tp["drain"]["kept_time_us"], tp["drain"]["drained_time_us"]);
    assert!(tp["drain"]["break_even"].is_null() && outline(&tp).is_empty());
    assert!(number(&dp["stock"][0]["busbw_gb_per_s"]) <= 25.0 && number(&dp["drain"]["break_even"]) < 0.5);
}

#[test]
fn copies_of_a_dump_are_noted() {
    let folder = folder();
    let notes = |network: &str| {
        advise(&folder, &format!("--topology {network} --collective allgather"))["notes"].to_string()
    };
    let healthy = notes("topo.xml --nodes 4 --node 2=slow.xml");
    assert!(healthy.contains("copies topo.xml to 2 of the 4 nodes") && !healthy.contains("healthy.xml"));
    assert!(notes("slow.xml --nodes 4").contains("--topology healthy.xml --nodes 4 --node 0=slow.xml"));
    for network in ["slow.xml", "topo.xml --nodes 2 --node 1=slow.xml", "dgx-h100 --nodes 4"] {
        assert!(!notes(network).contains("copies"), "{network}");
    }
}

#[test]
fn gains_that_rest_on_a_guess_are_doubted() {
    let folder = folder();
    let both = |from: &str, to: &str| {
        folder.write("topo.xml", dump(8, None).replace(from, to));
        folder.write("slow.xml", dump(8, Some(3)).replace(from, to));
        let report = advise(&folder, &format!("{SLOW_NIC} --collective allgather"));
        assert_eq!(outline(&report), ["variables 192 336?"]);
        report
    };
    assert!(withheld(&both("32.0 GT/s PCIe", "")).contains("--pcie"));
    folder.run("topology import topo.xml --nodes 4 --node 2=slow.xml --out job.toml").succeeds();
    assert!(withheld(&advise(&folder, "--topology job.toml --collective allgather")).contains("--pcie"));

    let staged = both(r#"port="1" gdr="1""#, r#"port="1" gdr="0""#);
    assert!(withheld(&staged).contains("GPUDirect") && staged["warnings"].to_string().contains("gdr=0"));
    assert!(folder.read("advice/report.html").contains("gdr=0"));
    let predicted = folder.run("predict --topology topo.xml --nodes 2 --collective allgather").succeeds();
    assert!(predicted.stderr.contains("predictions assume GPUDirect"));

    folder.write("loose.xml", one_gpu_a_socket(r#"<nvlink target="BUS" count="12" tclass="0x030200"/>"#));
    let loose = advise(&folder, "--topology loose.xml --collective allgather,allreduce");
    assert!(outline(&loose).is_empty() && withheld(&loose).contains("--nvlink"));
}

#[test]
fn a_file_passes_the_check_that_comes_with_it() {
    let folder = folder();
    for network in
        ["mi300x --ranks 2-7", "dgx1 --fail gpu2:gpu3", "topo.xml --nodes 4 --slow gpu3:fabric=50%"]
    {
        let advice = &advise(&folder, &format!("--topology {network} --collective allgather"))["advice"][0];
        let command = advice["verify"].as_str().unwrap().replacen("flowcoll ", "", 1).replace('\'', "");
        let checked = folder.run(&format!("{command} --json")).json();
        assert_eq!(checked["graph"]["ring_busbw_gb_per_s"], advice["busbw_gb_per_s"], "{network}");
    }
    folder.run("verify advice/rings.xml --ranks 0-5").fails(2, "--topology");
}

#[test]
fn gpus_that_only_pcie_joins_need_a_dump() {
    for command in ["advise --out advice", "predict"] {
        let run = folder().run(&format!("{command} --topology dgx1 --ranks 1,4,7 --collective allreduce"));
        assert!(run.code != Some(0) && run.stderr.contains("NCCL would go over PCIe"), "{run:?}");
    }
}

#[test]
fn a_dump_of_good_rings_leaves_nothing_to_gain() {
    let folder = folder();
    advise(&folder, &format!("{DEAD_LINK} --collective allgather"));
    folder.write("graph.xml", folder.read("advice/rings.xml"));
    let report = advise(&folder, &format!("{DEAD_LINK} --collective allgather --graph-dump graph.xml"));
    assert!(outline(&report).is_empty() && report["stock"][0]["busbw_gb_per_s"] == 80.0);
}

#[test]
fn a_part_of_a_node_is_moved_to_its_best_joined_gpus() {
    let report = advise(&folder(), "--topology dgx1 --ranks 0,1,4,6 --fail gpu2 --collective allgather");
    assert_eq!(outline(&report), ["gpus 20 80"]);
    assert_eq!(report["advice"][0]["env"]["CUDA_VISIBLE_DEVICES"], "4,5,6,7");
}

#[test]
fn hosts_are_ordered_to_keep_rings_and_groups_under_their_leaves() {
    let folder = folder();
    let order = |leaves: [&str; 2], oversubscription: u32, flags: &str| {
        let [a, b] = leaves;
        folder.write(
            "t.conf",
            format!("SwitchName=a Nodes=n[{a}]\nSwitchName=b Nodes=n[{b}]\nSwitchName=s Switches=a,b\n"),
        );
        let import = "topology import --machine dgx-a100 --fabric t.conf --hosts n[1-8] --out job.toml";
        folder.run(&format!("{import} --oversubscription {oversubscription}")).succeeds();
        let outline =
            outline(&advise(&folder, &format!("--topology job.toml --collective allgather {flags}")));
        let text = std::fs::read_to_string(folder.path("advice/hosts.txt")).unwrap_or_default();
        (outline.concat(), text.lines().step_by(8).collect::<String>().replace('n', ""))
    };
    let is = |outline: &str, hosts: &str| (outline.to_owned(), hosts.to_owned());
    assert_eq!(order(["1,3,5,7", "2,4,6,8"], 4, ""), is("host_order 50 192", "13572468"));
    assert_eq!(order(["1,3,5,7", "2,4,6,8"], 1, ""), is("", ""));
    assert_eq!(order(["1-4", "5-8"], 4, ""), is("", ""));
    // The dp groups are the odd hosts and the even ones.
    assert_eq!(order(["1-4", "5-8"], 8, "--parallel tp=8,pp=2,dp=4"), is("host_order 50 192", "15263748"));
    let scattered = |flags: &str| order(["1,3,5,7", "2,4,6,8"], 4, &format!("--parallel tp=8,dp=8 {flags}"));
    assert_eq!(scattered("--group tp"), is("", ""));
    assert_eq!(scattered("--group dp"), is("host_order 6 24", "13572468"));
}

#[cfg(unix)]
#[test]
fn the_folder_can_be_moved_and_replaces_only_earlier_advice() {
    let folder = folder();
    advise(&folder, &format!("{DEAD_LINK} --collective allreduce"));
    folder.write("advice/notes.txt", "mine");
    let call = format!("advise {DEAD_LINK} --collective allgather --out advice");
    folder.run(&call).fails(2, "holds notes.txt, which flowcoll did not write");
    let moved = folder.path("it's $moved");
    std::fs::rename(folder.path("advice"), &moved).unwrap();
    let mut shell = std::process::Command::new("bash");
    let output =
        shell.args(["-c", r#". "$1/env.sh" && printenv NCCL_GRAPH_FILE"#, "bash"]).arg(&moved).output();
    assert_eq!(
        String::from_utf8(output.unwrap().stdout).unwrap().trim(),
        moved.join("rings.xml").to_str().unwrap()
    );
}

#[test]
fn verify_finds_each_trap_of_a_graph_file() {
    let folder = folder();
    advise(&folder, &format!("{SLOW_NIC} --collective allgather"));
    let good = folder.read("advice/rings.xml");
    let ring = good.lines().find(|line| line.contains("<channel>")).unwrap();
    let without_nics =
        (0..8).fold(good.clone(), |text, nic| text.replace(&format!("<net dev=\"{nic}\"/>"), ""));
    let first = |from: &str, to: &str| good.replacen(from, to, 1);
    for (text, message) in [
        (first("  <graph", "\t<graph"), "line 2: NCCL's parser stops at a tab"),
        (first(" pattern", "\npattern"), "a line break inside a tag"),
        (format!("<?xml version=\"1.0\"?>\n{good}"), "an XML declaration"),
        (first("</graphs>", ""), "cut short"),
        (first(" typeintra=\"NVL\"", ""), "`typeintra` is missing, so NCCL crashes"),
        (first("NVL", "nvl"), "NCCL reads any other as LOC"),
        (first("PXN", "PIX"), "`typeinter` is PIX, but the path"),
        (first(ring, &ring.repeat(19)).replacen("\"15\"", "\"33\"", 1), "over NCCL's limit of 32"),
        (first(ring, ""), "`nchannels` is 15, but the graph lists 14"),
        (first("<gpu dev=\"1\"", "<gpu dev=\"1\" rank=\"1\""), "`rank` overrides `dev`"),
        (first("<gpu dev=\"1\"", "<gpu dev=\"2\""), "each of the node's GPUs once"),
        (good.replace("<gpu dev=\"1\"/>", ""), "lists 7 GPUs, but a node has 8"),
        (first("<net dev=\"1\"", "<net dev=\"10\""), "no NIC 16"),
        (without_nics, "everything would use NIC 0"),
    ] {
        folder.write("bad.xml", text);
        folder.run(&format!("verify bad.xml {SLOW_NIC}")).fails(1, message);
    }
    folder.write("rings.xml", good.split_once("  <graph id=\"1\"").unwrap().0.to_owned() + "</graphs>");
    assert!(folder.run("verify rings.xml").succeeds().stderr.contains("it has no chains"));
}
