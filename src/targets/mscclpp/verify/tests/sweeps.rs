use fastrand::Rng;

use super::super::order::{Access, Edge, Hazard, Need, Order};
use super::super::reach;

/// Enough sources for several sweeps, on paths that wander over the ranks.
#[test]
fn sweeps_agree_with_a_plain_search() {
    const RANKS: usize = 4;
    for seed in 0..4 {
        let (mut rng, mut order) = (Rng::with_seed(seed), Order::new(RANKS));
        // By node, the earlier nodes that reach it, and those that do with no weak edge.
        let mut reached: Vec<[Vec<bool>; 2]> = Vec::new();
        let (mut met, mut unmet) = (Vec::new(), Vec::new());
        for node in 0..1500u32 {
            let mut own = [vec![false; node as usize], vec![false; node as usize]];
            if node as usize >= RANKS {
                let edges = [0; 2]
                    .map(|_| Edge { from: rng.u32(node.saturating_sub(40)..node), is_weak: rng.bool() });
                for (edge, strength) in
                    edges.iter().flat_map(|edge| (0..2 - usize::from(edge.is_weak)).map(move |it| (edge, it)))
                {
                    own[strength]
                        .iter_mut()
                        .zip(&reached[edge.from as usize][strength])
                        .for_each(|(a, b)| *a |= b);
                }
                let (event, added) = (order.begin(), order.add(rng.usize(..RANKS), edges));
                order.end(event, added);
                for (strength, hazard) in [(0, Hazard::Used(0)), (1, Hazard::Written(0))].repeat(4) {
                    let event = rng.u32(node.saturating_sub(100)..node);
                    let need = Need { earlier: Access { event, step: 0 }, hazard, node, step: 0 };
                    if own[strength][event as usize] { &mut met } else { &mut unmet }.push(need);
                }
            }
            reached.push(own.map(|earlier| [earlier, vec![true]].concat()));
        }
        assert!(met.len() > 2000);
        order.needs = met.clone();
        assert_eq!(reach::unmet(&order), Ok(vec![]), "seed {seed}");
        for _ in 0..10 {
            order.needs = [&met[..], &[unmet[rng.usize(..unmet.len())]]].concat();
            assert_eq!(reach::unmet(&order), Ok(vec![met.len() as u32]), "seed {seed}");
        }
    }
}
