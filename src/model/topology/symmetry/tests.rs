use super::Symmetry;
use crate::formats::topology::fixtures;
use crate::model::schedule::orbits::{GpuOrbits, LinkOrbits};
use crate::model::topology::Topology;

fn checked_order(topology: &Topology) -> usize {
    let symmetry = Symmetry::find(topology);
    GpuOrbits::new(topology, &symmetry).unwrap();
    LinkOrbits::new(topology, &symmetry).unwrap();
    symmetry.order()
}

#[test]
fn symmetry_is_found_however_the_ranks_are_numbered() {
    let mut rng = fastrand::Rng::with_seed(2);
    let cases = [
        ("ndv4-6", 48),
        ("rail-clos-64", 512),
        ("rail-clos-40", 64),
        ("teccl-dgx2", 16),
        ("teccl-ndv2", 4),
        ("mi300x-3", 24),
        ("fat-tree-64", 64),
        ("ring-13", 13),
        ("torus-8x8", 64),
        ("torus-3x5x6", 90),
        ("hypercube-64", 64),
        ("mesh-6x6", 4),
    ];
    for (name, order) in cases {
        let topology = Topology::load(name, None).unwrap();
        assert_eq!(checked_order(&topology), order, "{name}");
        for _ in 0..5 {
            assert_eq!(checked_order(&fixtures::shuffled(&topology, &mut rng)), order, "{name}, shuffled");
        }
    }
}

#[test]
fn whatever_is_found_on_a_random_network_is_a_symmetry() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let topology = fixtures::random(&mut rng);
        assert!(topology.gpus().is_multiple_of(checked_order(&topology)));
    }
}
