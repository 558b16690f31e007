//! The cheapest channels at given link prices, by Held and Karp's table over the sets of GPUs.

use std::ops::Range;

use super::MAX_GPUS;
use super::space::Space;
use crate::targets::nccl::stock::Channel;

/// The rows of all tables that one packing may fill.
const WORK: usize = 100 << MAX_GPUS;
/// Costs that differ by this part are equal.
const TIE: f32 = 1e-4;

/// By GPU.
type Row = [f32; MAX_GPUS];

pub(super) struct Pricing<'a> {
    space: &'a Space,
    /// By stop and next stop.
    costs: Vec<Vec<f32>>,
    /// By set of GPUs and the last of them, the cost of the cheapest way through them.
    table: Vec<Row>,
    work: usize,
    pub random: fastrand::Rng,
}

impl<'a> Pricing<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self { space, costs: Vec::new(), table: Vec::new(), work: 0, random: fastrand::Rng::with_seed(0) }
    }

    pub fn is_spent(&self) -> bool {
        self.work >= WORK
    }

    /// The least that a channel costs, and about `count` cheap ones, the cheapest first.
    pub fn cheapest(&mut self, prices: &[f64], count: usize, changes_nic: bool) -> (f64, Vec<Channel>) {
        let space = self.space;
        let cost =
            |loads: &[(usize, f64)]| loads.iter().map(|&(link, load)| prices[link] * load).sum::<f64>();
        let row = |row: &Vec<Option<Vec<_>>>| {
            row.iter().map(|hop| hop.as_deref().map_or(f32::INFINITY, |loads| cost(loads) as f32)).collect()
        };
        self.costs = space.hops.iter().map(row).collect();
        let all = space.gpus..space.gpus + space.nics;
        let gates: Vec<Range<usize>> = match all.is_empty() || changes_nic {
            true => vec![all],
            false => all.map(|nic| nic..nic + 1).collect(),
        };
        let (mut least, mut found) = (f32::INFINITY, Vec::new());
        for nics in &gates {
            let ends = self.fill(nics);
            least = self.table[self.table.len() - 1]
                .iter()
                .zip(ends)
                .map(|(way, end)| way + end)
                .fold(least, f32::min);
            found.extend((0..count.div_ceil(gates.len())).filter_map(|_| self.draw(nics, &ends)));
        }
        let mut found: Vec<_> =
            found.into_iter().map(|channel| (cost(&space.loads(&channel)), channel)).collect();
        self.random.shuffle(&mut found);
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        (least.into(), found.into_iter().map(|own| own.1).collect())
    }

    /// Fills the table for channels that enter and leave by `nics`. Returns what it costs to end at each GPU.
    fn fill(&mut self, nics: &Range<usize>) -> Row {
        let (gpus, costs, is_chain) = (self.space.gpus, &self.costs, self.space.rules.is_chain);
        let by_gpu = |cost: &dyn Fn(usize) -> f32| -> Row {
            std::array::from_fn(|gpu| if gpu < gpus { cost(gpu) } else { f32::INFINITY })
        };
        let least = |cost: &dyn Fn(usize) -> f32| nics.clone().map(cost).fold(f32::INFINITY, f32::min);
        let (starts, ends) = match nics.is_empty() {
            true if is_chain => (by_gpu(&|_| 0.0), by_gpu(&|_| 0.0)),
            true => (by_gpu(&|gpu| if gpu == 0 { 0.0 } else { f32::INFINITY }), by_gpu(&|gpu| costs[gpu][0])),
            false => {
                (by_gpu(&|gpu| least(&|nic| costs[nic][gpu])), by_gpu(&|gpu| least(&|nic| costs[gpu][nic])))
            }
        };
        let steps: Vec<Row> = (0..gpus).map(|from| by_gpu(&|to| costs[from][to])).collect();
        self.table.clear();
        self.table.resize(1 << gpus, [f32::INFINITY; MAX_GPUS]);
        self.work += self.table.len();
        for set in 0..self.table.len() {
            let mut onward = if set == 0 { starts } else { [f32::INFINITY; MAX_GPUS] };
            for (so_far, step) in self.table[set].iter().zip(&steps).filter(|own| own.0.is_finite()) {
                for (best, step) in onward.iter_mut().zip(step) {
                    *best = if so_far + step < *best { so_far + step } else { *best };
                }
            }
            for next in (0..gpus).filter(|next| set >> next & 1 == 0) {
                self.table[set | 1 << next][next] = onward[next];
            }
        }
        ends
    }

    /// One of the table's cheapest channels, at random.
    fn draw(&mut self, nics: &Range<usize>, ends: &Row) -> Option<Channel> {
        let (count, costs, random) = (self.space.gpus, &self.costs, &mut self.random);
        let (mut gpus, mut set) = (Vec::<usize>::new(), (1 << count) - 1);
        while set > 0 {
            let onward = |gpu: usize| gpus.last().map_or(ends[gpu], |&next| costs[gpu][next]);
            let tied = ties(0..count, |gpu| self.table[set][gpu] + onward(gpu));
            // Through a switch NCCL has each GPU talk to its neighbours, and so do these where it is free.
            let gpu = match gpus.last().filter(|_| self.space.has_nvswitch) {
                Some(next) => tied.into_iter().min_by_key(|gpu| (next + count - gpu) % count),
                None => random.choice(tied),
            }?;
            gpus.push(gpu);
            set ^= 1 << gpu;
        }
        gpus.reverse();
        if nics.is_empty() {
            return Some(Channel { gpus, nics: None });
        }
        let entries = ties(nics.clone(), |nic| costs[nic][gpus[0]]);
        let exits = ties(nics.clone(), |nic| costs[gpus[count - 1]][nic]);
        let both: Vec<usize> = entries.iter().copied().filter(|nic| exits.contains(nic)).collect();
        let ends = match random.choice(both) {
            Some(nic) => [nic; 2],
            None => [random.choice(entries)?, random.choice(exits)?],
        };
        Some(Channel { gpus, nics: Some(ends.map(|stop| stop - count)) })
    }
}

/// Those of `stops` with the least cost, if that is finite.
fn ties(stops: Range<usize>, cost: impl Fn(usize) -> f32) -> Vec<usize> {
    let least = stops.clone().map(&cost).fold(f32::INFINITY, f32::min);
    stops.filter(|&stop| least.is_finite() && cost(stop) <= least * (1.0 + TIE)).collect()
}
