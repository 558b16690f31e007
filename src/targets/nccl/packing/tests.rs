use super::*;
use crate::base::Rank;
use crate::formats::topology::load;
use crate::targets::nccl::verify::verify;

#[test]
fn files_for_random_parts_of_a_mesh_pass_the_check_and_come_near_their_bound() {
    let (mut random, options) = (fastrand::Rng::with_seed(1), Options::default());
    for case in 0..12 {
        let nodes = 1 + case % 2;
        let mut numbers = Vec::from_iter(0..8);
        random.shuffle(&mut numbers);
        numbers.truncate(random.usize(5..=7));
        let members = (0..nodes).flat_map(|node| numbers.iter().map(move |gpu| Rank::new(8 * node + gpu)));
        let topology = load("dgx1", Some(nodes)).unwrap().among(&Vec::from_iter(members)).unwrap().0;
        let stock = Stock::of(&topology, None).unwrap();
        let packer = Packer::new(&stock, &options).unwrap();
        let rings = packer.rings(Bandwidth::MIN, true).unwrap();
        let chains = (nodes == 1).then(|| packer.chains(Bandwidth::MIN, &rings.channels).unwrap());
        let text = packer.file(&rings.channels, chains.as_ref().map(|own| &own.channels[..])).to_xml();
        let checked = verify(text.as_bytes(), &packer.machines).unwrap();
        let sustained = [checked.ring_busbw_gb_per_s, checked.tree_allreduce_busbw_gb_per_s];
        for (packed, sustained) in [rings].into_iter().chain(chains).zip(sustained) {
            let (rate, bound) = (packed.rate.gb_per_s(), packed.bound.gb_per_s());
            assert!((sustained.unwrap() / rate - 1.0).abs() < 1e-6, "{numbers:?}: {sustained:?} for {rate}");
            assert!((0.85..1.001).contains(&(rate / bound)), "{numbers:?} x {nodes}: {rate} of {bound}");
        }
    }
}
