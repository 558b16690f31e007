//! Importing one machine: its figures, its names and its damage.

use serde_json::Value;

use crate::support::{Folder, TWO_NIC_MATRIX};

pub const AMD_SMI: &str = "WEIGHT TABLE:
             0000:0c:00.0 0000:22:00.0 0000:38:00.0
0000:0c:00.0 0            15           30
0000:22:00.0 15           0            15
0000:38:00.0 30           15           0

NUMA BW TABLE:
             0000:0c:00.0 0000:22:00.0 0000:38:00.0
0000:0c:00.0 N/A          50000-200000 0-0
0000:22:00.0 50000-200000 N/A          50000-50000
0000:38:00.0 0-0          50000-50000  N/A
";

/// `TWO_NIC_MATRIX`, with its columns in another order.
pub const MARKDOWN: &str = "| NIC0 | NIC1 | Device | CPU Affinity | GPU0 | GPU1 | GPU2 | GPU3 |
|:-:|:-:|---|---|---|---|---|---|
| PXB | SYS | **GPU0** | 0-23 | X | NV12 | NV12 | NV12 |
| PXB | SYS | **GPU1** | 0-23 | NV12 | X | NV12 | NV12 |
| SYS | PXB | **GPU2** | 24-47 | NV12 | NV12 | X | NV12 |
| SYS | PXB | **GPU3** | 24-47 | NV12 | NV12 | NV12 | X |
";

/// A GPU and the network card on its PCIe switch.
pub struct Slot {
    nvlinks: usize,
    lanes: usize,
    gigabits: &'static [usize],
}

impl Default for Slot {
    fn default() -> Self {
        Self { nvlinks: 18, lanes: 16, gigabits: &[400] }
    }
}

/// NCCL's dump of hosts that have four GPUs and a storage NIC each. `slot` is given the rank.
pub fn dump(hosts: usize, slot: impl Fn(usize) -> Slot) -> String {
    let pci = |bus: String, class: &str, lanes: usize, inside: String| {
        format!(
            r#"<pci busid="{bus}" class="{class}" link_speed="32 GT/s" link_width="{lanes}">{inside}</pci>"#
        )
    };
    let net = |number: usize, rate: usize| {
        format!(r#"<net name="mlx5_{number}" dev="{number}" speed="{rate}000"/>"#)
    };
    let switch = |rank: usize| {
        let (Slot { nvlinks, lanes, gigabits }, dev) = (slot(rank), rank % 4);
        let link = format!(r#"<nvlink target="0:ff" count="{nvlinks}" tclass="0x068000"/>"#);
        let gpu = format!(r#"<gpu dev="{dev}" rank="{rank}" sm="90">{link}</gpu>"#);
        let ports: String = gigabits.iter().zip(0..).map(|(&rate, port)| net(2 * dev + port, rate)).collect();
        let card = pci(format!("{dev}:2"), "0x020700", 16, format!("<nic>{ports}</nic>"));
        pci(format!("{dev}:0"), "0x060400", 16, pci(format!("{dev}:1"), "0x030200", lanes, gpu) + &card)
            + "\n"
    };
    let host = |host: usize| {
        let (switches, storage) = ((4 * host..4 * host + 4).map(switch).collect::<String>(), net(9, 100));
        format!(r#"<cpu host_hash="{}" vendor="AuthenticAMD">{switches}<nic>{storage}</nic></cpu>"#, 9 - host)
    };
    format!("<system>{}</system>", (0..hosts).map(host).collect::<String>())
}

/// `TWO_NIC_MATRIX` between the outputs of `nvidia-smi -L` and `ibstat`, with each NIC's state and rate.
pub fn with_ibstat(ports: [&str; 2]) -> String {
    let adapter = |(number, port): (usize, &&str)| {
        let (state, rate) = port.split_once(' ').unwrap();
        format!(
            "CA 'mlx5_{number}'\n\tPort 1:\n\t\tState: {state}\n\t\tPhysical state: LinkUp\n\t\tRate: {rate}\n"
        )
    };
    let adapters: String = ports.iter().enumerate().map(adapter).collect();
    let gpu = "GPU 0: NVIDIA A100-SXM4-80GB (UUID: GPU-4090)";
    format!("{gpu}\n{TWO_NIC_MATRIX}\nNIC Legend:\n  NIC0: mlx5_0\n  NIC1: mlx5_1\n{adapters}")
}

/// Eight GPUs, two to a NUMA node.
fn matrix(cell: impl Fn(usize, usize) -> &'static str) -> String {
    let row = |a: usize| {
        let cells: Vec<&str> = (0..8).map(|b| if a == b { " X " } else { cell(a, b) }).collect();
        format!("GPU{a}\t{}\t0-7\t{}\n", cells.join("\t"), a / 2)
    };
    let header: String = (0..8).map(|gpu| format!("\tGPU{gpu}")).collect();
    format!("{header}\tCPU Affinity\tNUMA Affinity\n{}", (0..8).map(row).collect::<String>())
}

struct Import {
    report: Value,
    toml: String,
}

fn import(text: &str, flags: &str) -> Import {
    let folder = Folder::new();
    folder.write("in", text);
    let report = folder.run(&format!("topology import in --out o.toml --json {flags}")).json();
    Import { report, toml: folder.read("o.toml") }
}

impl Import {
    #[track_caller]
    fn writes(self, parts: &[&str]) -> Self {
        parts.iter().for_each(|part| assert!(self.toml.contains(part), "no `{part}` in:\n{}", self.toml));
        self
    }

    /// It has one warning for each of `parts`.
    #[track_caller]
    fn warns(self, parts: &[&str]) -> Self {
        let warnings = self.report["warnings"].as_array().unwrap();
        let agree =
            warnings.iter().zip(parts).all(|(warning, part)| warning.as_str().unwrap().contains(part));
        assert!(agree && warnings.len() == parts.len(), "{warnings:?}");
        self
    }

    fn assumes(&self, part: &str) -> bool {
        self.report["assumed"].to_string().contains(part)
    }
}

#[test]
fn a_matrix_reads_the_same_however_it_is_pasted() {
    let flags = "--nodes 2 --nic 200Gb/s";
    let clean = import(TWO_NIC_MATRIX, flags).warns(&[]).toml;
    for pasted in [
        MARKDOWN.to_owned(),
        MARKDOWN.replace("|:-:|:-:|---|---|---|---|---|---|\n", "").replace(" | ", "\t").replace('|', ""),
        TWO_NIC_MATRIX
            .lines()
            .map(|line| format!("<tr><td>{}</td></tr>\n", line.replace('\t', "</td><td>")))
            .collect(),
        TWO_NIC_MATRIX.lines().map(|line| format!("2031-01-05 10:00:00 [pod/a] {line}\n")).collect(),
        TWO_NIC_MATRIX.replace("\tNIC0", "\n\tNIC0").replace("PXB", "P\nXB"),
        TWO_NIC_MATRIX.replace('\n', " "),
        TWO_NIC_MATRIX.replace("GPU", "GPU "),
    ] {
        assert_eq!(import(&pasted, flags).toml, clean, "{pasted}");
    }
}

#[test]
fn amd_smi_gives_direct_links_and_their_counts() {
    let links = [r#"[[0, 1]], bandwidth = "144 GB/s""#, r#"[[1, 2]], bandwidth = "36 GB/s""#];
    import(AMD_SMI, "").writes(&links).warns(&[]);
    let json = r#"[{"links": [{"weight": 0}, {"weight": 15}]}, {"links": [{"weight": 15}, {"weight": 0}]}]"#;
    import(json, "--gpu MI325X").writes(&[r#"[[0, 1]], bandwidth = "48 GB/s""#]);
}

#[test]
fn a_report_names_the_gpu_and_flags_describe_any_other() {
    let board = matrix(|_, _| "NV18");
    let report = format!("GPU 0,1,2,3,4,5,6,7: NVIDIA B300 SXM6\nme@gpu-17:~$ nvidia-smi topo -m\n{board}");
    let kept = [r#"gpu_model = "B300""#, "721.8 GB/s", "reducing_switches", r#"hosts = ["gpu-17"]"#];
    import(&report, "").writes(&kept).warns(&[]);
    let cards = matrix(|_, _| "SYS");
    for (name, blocks) in
        [("H800-PCIe", 114), ("H800", 132), ("RTX6000Ada", 142), ("GB200", 152), ("L20", 92)]
    {
        import(&cards, &format!("--gpu {name}")).writes(&[&format!("max_thread_blocks = {blocks}\n")]);
    }
    let guessed = import(&cards, "--gpu 5090").writes(&[r#"["cpu0", "cpu1", "cpu2", "cpu3"]"#]).warns(&[]);
    assert!(guessed.assumes("PCIe 5 x16") && guessed.assumes("10 GB/s between CPU sockets"));
    let given = import(&cards, "--gpu Z9 --sms 33 --pcie 4x8 --socket-rate 19GB/s");
    let given = given.writes(&[r#"gpu_model = "Z9""#, "blocks = 33", r#""12 GB/s""#, r#""19 GB/s""#]);
    assert!(!given.assumes("--pcie") && !given.assumes("--socket-rate"));
    import(&cards, "--gpu H100 --nvlink switch --nvlink-rate 25GB/s").writes(&[r#""450 GB/s""#]);
}

#[test]
fn ibstat_gives_each_nic_its_rate_and_state() {
    let with = |ports| import(&with_ibstat(ports), "--hosts n[1-2]");
    let healthy = with(["Active 200"; 2]).writes(&[r#"bandwidth = "200 Gb/s""#, r#""A100""#]).warns(&[]);
    assert!(!healthy.assumes("every NIC is up") && !healthy.assumes("every node"));
    let slow = with(["Active 200", "Active 100"]).writes(&[r#"at = "nic1", bandwidth = "100 Gb/s""#]);
    assert!(slow.warns(&["(mlx5_1), nearest GPUs 2-3, is slower"]).assumes("every node"));
    let down = with(["Down 10", "Active 200"]);
    assert!(down.report["read"].to_string().contains("left out: NIC0 (mlx5_0)"));
    assert!(down.toml.contains(r#"name = "mlx5_1""#) && !down.toml.contains(r#"name = "mlx5_0""#));
}

#[test]
fn ibstat_tells_roce_from_infiniband() {
    for (layer, network, latency) in [("Ethernet", "roce", "2 us"), ("InfiniBand", "infiniband", "1.3 us")] {
        let text =
            with_ibstat(["Active 200"; 2]).replace("200\n", &format!("200\n\t\tLink layer: {layer}\n"));
        import(&format!("Vendor ID: AuthenticAMD\n{text}"), "--hosts n[1-2]").writes(&[
            &format!(r#"network = "{network}""#),
            &format!(r#"latency = "{latency}""#),
            r#"cpu_vendor = "amd""#,
        ]);
    }
}

#[test]
fn a_file_given_to_the_wrong_command_is_sent_to_its_own() {
    let folder = Folder::new();
    let rows = [
        (TWO_NIC_MATRIX.to_owned(), "topology import in --out o.toml", "as its FILE"),
        (
            crate::fabrics::SLURM_TREE.into(),
            "topology import --machine dgx1 --fabric in --out o.toml",
            "--fabric",
        ),
        (crate::samples::NCCL_TESTS.replace("NCCL INFO", ""), "topology calibrate in", "topology calibrate"),
        (crate::profile::nccl_log(), "profile in", "flowcoll profile"),
        (crate::clusters::CLUSTER.into(), "topology show in", "--topology"),
    ];
    for (text, own, remedy) in &rows {
        folder.write("in", text);
        for (_, command, _) in rows.iter().filter(|row| row.1 != *own) {
            folder.run(command).fails(2, remedy);
        }
    }
}

#[test]
fn names_that_look_like_others_mislead_no_reading() {
    let board = matrix(|_, _| "NV18");
    let report = format!("GPU 0: NVIDIA L20A\nGPU 0 Compute Capability: 10.0\n{board}");
    import(&report, "").writes(&["721.8 GB/s"]).warns(&[]);
    import(&board, "--gpu L20").warns(&["which the L20 lacks"]);
    import(&TWO_NIC_MATRIX.replace("NIC", "roce_GPU"), "--nodes 2 --nic 200Gb/s")
        .writes(&["gpus = 4", r#"name = "roce_GPU1""#]);
}

#[test]
fn lost_nvlinks_are_modelled_and_name_their_gpu() {
    let short = [r#"from = "gpu2", to = "nvswitch", bandwidth = "329.6 GB/s""#];
    for board in [
        matrix(|a, b| if a == 2 || b == 2 { "NV16" } else { "NV18" }),
        matrix(|a, _| if a == 2 { "NV16" } else { "NV18" }),
    ] {
        import(&board, "").writes(&short).warns(&["GPU 2 has only 16 NVLinks"]);
    }
    import(&matrix(|a, b| if a == 0 || b == 0 { "SYS" } else { "NV18" }), "").warns(&["GPU 0 has no NVLink"]);
    import(&matrix(|a, b| if a / 2 == b / 2 { "NV12" } else { "SYS" }), "").warns(&[]);
    import(&matrix(|a, b| if a + b == 1 { "NV12" } else { "SYS" }), "").warns(&[]);
}

#[test]
fn a_dump_keeps_each_nic_and_points_out_the_odd_one() {
    let with = |odd: fn() -> Slot| {
        import(&dump(1, |gpu| if gpu == 1 { odd() } else { Slot::default() }), "--nodes 2")
    };
    let healthy =
        with(Slot::default).writes(&[r#"name = "mlx5_6", number = 6"#, r#"cpu_vendor = "amd""#]).warns(&[]);
    assert!(healthy.assumes("storage or management ports: NIC9 (mlx5_9)"));
    with(|| Slot { gigabits: &[100], ..Slot::default() })
        .writes(&[r#"name = "mlx5_2", number = 2, at = "nic1", bandwidth = "100 Gb/s""#])
        .warns(&["(mlx5_2), nearest GPU 1, is slower"]);
    with(|| Slot { gigabits: &[], ..Slot::default() }).warns(&["missing or down at GPU 1"]);
    with(|| Slot { lanes: 4, ..Slot::default() })
        .writes(&[r#"from = "gpu1", to = "pcie1", bandwidth = "12 GB/s""#])
        .warns(&["GPU 1 has a narrow or slow link, PCIe 5 x4"]);
    import(&dump(1, |_| Slot { gigabits: &[200, 200], ..Slot::default() }), "--nodes 2")
        .writes(&[r#"number = 6, at = "nic3""#, r#"number = 7, at = "nic3""#])
        .warns(&[]);
}

#[test]
fn a_dump_of_several_hosts_is_one_nvlink_domain_in_rank_order() {
    let text = dump(2, |rank| Slot { nvlinks: if rank == 6 { 9 } else { 18 }, ..Slot::default() });
    let both = import(&text, "").writes(&["domain = { nodes = 2", "nodes = \"1\""]);
    assert_eq!(both.warns(&["GPU 6 (device 2) has only 9"]).report["gpus"], 8);
}

#[test]
fn c2c_takes_the_place_of_pcie_and_unlisted_nics_are_all_kept() {
    let grace = dump(1, |_| Slot { lanes: 1, ..Slot::default() })
        .replace("</gpu>", r#"<c2c bw="40000" count="10"/></gpu>"#);
    import(&grace, "").writes(&[r#""400 GB/s", latency = "0.35 us", class = "c2c""#]).warns(&[]);
    let cloud = import(&matrix(|_, _| "NV18"), "--nodes 2 --nic 100Gb/s --nics 32");
    assert_eq!(cloud.toml.matches("{ at = ").count(), 32);
}

#[test]
fn a_file_of_another_kind_is_named_and_nothing_is_written() {
    let folder = Folder::new();
    for (text, message) in [
        ("<graphs version=\"1\"></graphs>", "NCCL_TOPO_DUMP_FILE"),
        ("<algo name=\"a\"></algo>", "MSCCL"),
        ("SwitchName=s0 Nodes=a[1-2]", "--fabric"),
        ("a:1:1 [0] NCCL INFO Bootstrap", "debug log"),
        ("# size count algbw busbw", "calibrate"),
        ("\tGPU0\tGPU1\nGPU0\tX\tOK\nGPU1\tOK\tX\n", "-p2p"),
        ("HOPS TABLE:\n", "WEIGHT TABLE"),
    ] {
        folder.write("in", text);
        folder.run("topology import in --out o.toml").fails(2, message);
    }
    folder.write("in", TWO_NIC_MATRIX);
    folder.run("topology import in --out o.toml --gpu Z9").fails(2, "--sms");
    assert_eq!(folder.files(), ["in"]);
}
