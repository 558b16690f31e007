//! The expected figures come from NCCL 2.30.7 and RCCL 2.21.5, whose graph code was run on a CPU.

use super::*;
use crate::base::{Bytes, ErrorKind, parse_ranks};
use crate::formats::topology::{built_in, load};
use crate::model::CollectiveKind::{AllGather, AllReduce, Broadcast};

fn slowed(name: &str, nodes: usize, part: &str) -> Topology {
    load(name, Some(nodes)).unwrap().with_faults(&[], &[part.to_owned()]).unwrap().0
}

fn part_of(name: &str, ranks: &str) -> Topology {
    load(name, Some(1)).unwrap().among(&parse_ranks(ranks, 8).unwrap()).unwrap().0
}

fn healthy(name: &str, nodes: usize) -> Stock {
    Stock::of(&load(name, Some(nodes)).unwrap(), None).unwrap()
}

fn summary(stock: &Stock) -> String {
    let one = |graph: &Graph| {
        let [intra, inter] = [graph.speed_intra, graph.speed_inter].map(|speed| speed.gb_per_s());
        format!("{} {}x{intra}/{inter} {}", graph.pattern, graph.channels.len(), graph.class_inter)
    };
    Vec::from_iter([&stock.ring, &stock.tree].into_iter().chain(&stock.nvls).map(one)).join(", ")
}

fn ring_busbw(topology: &Topology, settings: Settings) -> f64 {
    Stock::under(topology, settings).unwrap().busbw(AllGather, Algorithm::Ring).gb_per_s().round()
}

#[test]
fn healthy_machines_get_the_graphs_that_nccl_finds() {
    for (name, nodes, expected) in [
        ("dgx-h100", 1, "ring 12x30/30 PIX, balanced-tree 12x30/30 PIX, nvls 8x40/60 PIX"),
        ("dgx-h100", 4, "ring 8x48/48 PIX, tree 8x48/48 PIX, nvls 8x40/48 PIX"),
        ("dgx-a100", 2, "ring 8x24/24 PIX, balanced-tree 8x30/24 PIX"),
        ("dgx-b200", 2, "ring 8x48/48 PXN, tree 8x96/48 PIX, nvls 8x48/48 PIX"),
        ("dgx1", 1, "ring 6x20/20 PIX, balanced-tree 6x20/20 PIX"),
        ("dgx1", 4, "ring 4x12/12 PIX, balanced-tree 4x20/12 PIX"),
    ] {
        let stock = healthy(name, nodes);
        assert_eq!((summary(&stock).as_str(), &stock.estimate), (expected, &None), "{name} x {nodes}");
    }
}

#[test]
fn a_call_gets_nccls_choice_and_its_models_time() {
    for (name, nodes, kind, size, expected, time) in [
        ("dgx-h100", 1, AllReduce, 1 << 13, "Ring LL 1", 15.102),
        ("dgx-h100", 1, AllReduce, 1 << 25, "NVLS Simple 16", 148.362),
        ("dgx-h100", 4, AllReduce, 1 << 20, "Tree LL128 16", 83.224),
        ("dgx-h100", 4, AllReduce, 1 << 30, "Ring Simple 16", 5813.562),
        ("dgx-h100", 4, Broadcast, 1 << 26, "Ring LL128 16", 370.572),
        ("dgx-a100", 2, AllGather, 1 << 30, "Ring Simple 16", 5349.279),
        ("dgx-b200", 4, AllReduce, 1 << 28, "NVLSTree Simple 24", 1613.501),
        ("dgx1", 2, AllReduce, 1 << 30, "Tree Simple 8", 29270.168),
    ] {
        let choice = healthy(name, nodes).choose(kind, Bytes(size), None).unwrap();
        assert_eq!(format!("{} {} {}", choice.algorithm, choice.protocol, choice.channels), expected);
        assert!((choice.time.0 / time - 1.0).abs() < 1e-4, "{name} x {nodes}: {choice:?}");
    }
}

#[test]
fn one_slow_nic_drags_down_every_node() {
    let topology = slowed("dgx-h100", 4, "gpu19:fabric=50%");
    let stock = Stock::of(&topology, None).unwrap();
    assert_eq!(summary(&stock), "ring 8x24/24 PXN, tree 8x24/24 PIX, nvls 7x40/48 PIX");
    assert_eq!(stock.large_choice(AllReduce), Algorithm::NvlsTree);
    assert_eq!(stock.busbw(AllReduce, Algorithm::NvlsTree).gb_per_s().round(), 318.0);
    assert!(stock.estimate.unwrap().contains("NCCL_GRAPH_DUMP_FILE_RANK=16"));
    assert_eq!(ring_busbw(&topology, Settings::default()), 192.0);
    assert_eq!(
        ring_busbw(&topology, Settings { unused_nics: &["nic3".to_owned()], ..Settings::default() }),
        336.0
    );
}

#[test]
fn rccl_holds_a_part_of_a_mesh_to_two_rings() {
    let skipping = Settings { skips_models: true, ..Settings::default() };
    for (ranks, expected) in [("0-3", [144.0; 2]), ("0-5", [96.0, 192.0]), ("0-6", [96.0, 288.0])] {
        let topology = part_of("mi300x", ranks);
        assert_eq!([Settings::default(), skipping].map(|own| ring_busbw(&topology, own)), expected);
    }
    assert_eq!(ring_busbw(&part_of("mi300x", "0-7"), Settings::default()), 336.0);
}

#[test]
fn a_dump_takes_the_place_of_the_estimate() {
    let text = r#"<graphs version="1"><graph id="0" pattern="4" crossnic="0" nchannels="1" speedintra="20"
        speedinter="20" typeintra="NVL" typeinter="PIX" samechannels="1">
        <channel><gpu dev="0"/><gpu dev="0x1"/><gpu dev="2"/></channel></graph></graphs>"#;
    let (dump, topology) = (GraphFile::parse(text).unwrap(), part_of("dgx1", "0-2"));
    assert!(Stock::of(&topology, None).unwrap().estimate.is_some());
    let stock = Stock::of(&topology, Some(&dump)).unwrap();
    assert_eq!((stock.ring.bandwidth().gb_per_s(), stock.estimate), (20.0, None));
    let error = Stock::of(&part_of("dgx1", "1-3"), Some(&dump)).unwrap_err();
    assert!(error.to_string().contains("it names GPU 0, but the node has only 1-3"), "{error}");
    assert!(GraphFile::parse(&text[..text.len() - 9]).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn every_built_in_has_rings_or_is_refused() {
    for topology in built_in::ALL.iter().filter_map(|(name, _)| load(name, None).ok()) {
        match Stock::of(&topology, None) {
            Ok(stock) => assert!(stock.ring.speed_intra.gb_per_s() > 1.0, "{}", topology.name),
            Err(error) => assert_eq!(error.kind(), ErrorKind::Unmet, "{}: {error}", topology.name),
        }
    }
}
