use super::{Hints, Imported, Model, Wiring, import};
use crate::base::{Bandwidth, Rank};
use crate::model::{RoutesFrom, Topology};

fn hints(nodes: usize) -> Hints {
    let nic_speed = (nodes > 1).then_some(Bandwidth::from_gb_per_s(25.0));
    Hints { name: "a \"name\"".to_owned(), nodes, nic_speed, ..Hints::default() }
}

/// The hops and GB/s from the first GPU to `peer`.
fn route(imported: &Imported, peer: u32) -> (u32, f64) {
    let topology = Topology::parse(&imported.toml, None).unwrap();
    let (hops, bandwidth, _) = RoutesFrom::new(&topology, Rank(0)).figures(Rank(peer)).unwrap();
    (hops, bandwidth.gb_per_s())
}

fn matrix(gpus: usize, nics: usize, cell: impl Fn(usize, usize) -> &'static str) -> String {
    let names: Vec<String> =
        (0..gpus).map(|gpu| format!("GPU{gpu}")).chain((0..nics).map(|nic| format!("NIC{nic}"))).collect();
    let row = |gpu: usize| {
        (0..names.len())
            .map(|other| if other == gpu { " X " } else { cell(gpu, other) })
            .collect::<Vec<_>>()
            .join("\t")
    };
    let rows: String = (0..gpus).map(|gpu| format!("GPU{gpu}\t{}\t0-31\t0\n", row(gpu))).collect();
    format!("\t{}\tCPU Affinity\tNUMA Affinity\n{rows}", names.join("\t"))
}

#[test]
fn a_switch_is_told_from_a_mesh() {
    assert_eq!(route(&import(&matrix(8, 0, |_, _| "NV12"), &hints(1)).unwrap(), 5), (2, 240.0));
    assert_eq!(route(&import(&matrix(4, 0, |_, _| "NV4"), &hints(1)).unwrap(), 3), (1, 80.0));
    let slice = Hints { model: Some(Model::find("Tesla V100-SXM3").unwrap()), ..hints(1) };
    assert_eq!(route(&import(&matrix(4, 0, |_, _| "NV6"), &slice).unwrap(), 3), (2, 120.0));
}

#[test]
fn every_way_of_pasting_a_matrix_reads_the_same() {
    for clean in [
        matrix(8, 0, |_, _| "NV12"),
        matrix(4, 3, |gpu, other| {
            if other < 4 {
                "NV18"
            } else if gpu / 2 + 4 == other {
                "PXB"
            } else {
                "SYS"
            }
        }),
    ] {
        let coloured = clean.replacen("GPU0", "\u{1b}[4mGPU0", 1).replacen('\n', "\u{1b}[0m\n", 1);
        let quoted = format!("$ nvidia-smi topo -m\n> {}\nLegend:\n", clean.replace('\n', "\n> "));
        for pasted in [
            clean.replace('\t', "    "),
            clean.replace('\t', ""),
            clean.replace('\n', "\n\n"),
            coloured,
            quoted,
        ] {
            assert_eq!(
                import(&pasted, &hints(2)).unwrap().toml,
                import(&clean, &hints(2)).unwrap().toml,
                "{pasted}"
            );
        }
    }
}

#[test]
fn storage_nics_are_left_out_and_pcie_machines_cross_their_sockets() {
    let cell =
        |gpu: usize, other: usize| if gpu / 2 == other / 2 || gpu / 2 + 4 == other { "PIX" } else { "SYS" };
    let imported = import(&matrix(4, 3, cell), &hints(2)).unwrap();
    assert!(imported.assumed.iter().any(|line| line.contains("storage") && line.contains("NIC2")));
    assert_eq!([1, 2, 4].map(|peer| route(&imported, peer)), [(2, 24.0), (5, 10.0), (6, 24.0)]);
}

#[test]
fn what_the_file_cannot_tell_names_its_flag() {
    let error = |text: &str, hints: &Hints| import(text, hints).unwrap_err().to_string();
    let device = |bus: u32| {
        format!(r#"<pci busid="000{bus}:00:00.0" class="0x030200" link_speed="16 GT/s" link_width="16"/>"#)
    };
    let pci_only =
        format!(r#"<system><cpu numaid="0">{}</cpu></system>"#, (0..8).map(device).collect::<String>());
    assert!(error(&pci_only, &hints(1)).contains("--gpu"));
    assert_eq!(
        route(&import(&pci_only, &Hints { model: Model::find("h100").ok(), ..hints(1) }).unwrap(), 7),
        (2, 370.8)
    );
    assert!(error(&matrix(2, 1, |_, _| "PHB"), &Hints { nic_speed: None, ..hints(2) }).contains("--nic"));
    assert!(error(&pci_only[..200], &hints(1)).contains("cut short"));
    assert!(
        error(&matrix(8, 0, |_, _| "NV12")[..300], &hints(1)).contains("line 6: expected the row of GPU4")
    );
    assert!(error("hello", &hints(1)).contains("nvidia-smi"));
}

#[test]
fn a_dump_gives_links_by_bus_id_and_ranks_by_device() {
    let dump = |target: fn(u32) -> u32| {
        let gpu = |dev: u32| {
            let link = format!(r#"<nvlink target="0:{}" count="4" tclass="0x030200"/>"#, target(dev));
            format!(r#"<pci busid="0:{dev}" class="0x030200"><gpu dev="{dev}" sm="86">{link}</gpu></pci>"#)
        };
        format!(r#"<system><cpu numaid="0">{}</cpu></system>"#, [2, 0, 3, 1].map(gpu).concat())
    };
    assert_eq!(route(&import(&dump(|dev| dev ^ 1), &hints(1)).unwrap(), 1), (1, 48.0));
    let loose = import(&dump(|dev| dev), &hints(1)).unwrap();
    assert!(loose.warnings[0].contains("--nvlink") && route(&loose, 1) == (2, 24.0));
    assert_eq!(
        route(&import(&dump(|dev| dev), &Hints { wiring: Some(Wiring::Pairs), ..hints(1) }).unwrap(), 1),
        (1, 48.0)
    );
}

#[test]
fn only_a_weight_of_fifteen_is_a_direct_xgmi_link() {
    let text =
        "=== Weight between two GPUs ===\n  GPU0 GPU1 GPU2\nGPU0 0 15 30\nGPU1 15 0 15\nGPU2 30 15 0\n";
    let imported = import(text, &hints(1)).unwrap();
    assert_eq!([route(&imported, 1), route(&imported, 2)], [(1, 36.0), (2, 24.0)]);
}
