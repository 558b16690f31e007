//! The most that equal channels can carry.
//!
//! With `x[c]` the rate of channel `c`, the LP maximises the sum of `x` while no link carries more than its
//! capacity. Channels join it as they become cheap at its dual prices, and any prices at which no channel
//! costs under 1 bound it by the capacities' worth. The MILP then takes whole channels of one share. Where
//! it falls short of the bound for that share, channels are added and rerouted until they fit.

use std::collections::BTreeMap;

use super::pricing::Pricing;
use super::space::{Loads, Space};
use super::{OLD_MAX_CHANNELS, Packed};
use crate::base::{Bandwidth, Result};
use crate::solver::{self, Answer, Budget, Domain, Label, Model, Point, Sense, Termination, Var};
use crate::synth::Options;
use crate::targets::nccl::stock::{Channel, MAX_CHANNELS};

const LP_ROUNDS: usize = 30;
const CHANNELS_PER_ROUND: usize = 16;
/// The LP ends within this part of its bound.
const LP_GAP: f64 = 1e-3;
const WELL_UNDER: f64 = 0.955;
const SHARES_TRIED: usize = 5;
const MILP: Budget = Budget { nodes: 50, termination: Termination::Gap(LP_GAP) };
/// So small that all channels' together are worth less than one more channel.
const CHANGE_OF_NIC: f64 = 0.01;
const REROUTINGS: usize = 400;

/// Channels that carry more than `floor` and are better than `rival`, if any are found.
pub(super) fn pack(space: &Space, floor: Bandwidth, rival: &[Channel], options: &Options) -> Result<Packed> {
    let mut search =
        Search { space, options, pricing: Pricing::new(space), pool: BTreeMap::new(), duals: Vec::new() };
    let (floor, mut best) = (floor.gb_per_s(), Vec::new());
    let bound = search.relax(floor)?;
    let (mut tried, mut to_beat) = (0, space.merit(space.rate(rival), rival.len()));
    for (share, count) in search.shares(bound) {
        if share * count as f64 <= floor || tried == SHARES_TRIED {
            continue;
        } else if space.merit(share * count as f64, count) <= to_beat * (1.0 + LP_GAP) {
            break;
        }
        tried += 1;
        let room = space.room(share);
        let channels = search.choose(&room, count)?;
        let channels = search.top_up(channels, &room, count)?;
        let merit = space.merit(space.rate(&channels), channels.len());
        if space.rate(&channels) > floor && merit > to_beat {
            (best, to_beat) = (channels, merit);
        }
    }
    let [rate, bound] = [space.rate(&best), bound].map(Bandwidth::from_gb_per_s);
    Ok(Packed { channels: best, rate, bound })
}

impl Space {
    /// The channels of a file with `count` of these, once both its graphs are repeated to be equally long.
    fn in_file(&self, count: usize) -> usize {
        let partners = self.rules.partners;
        count * (1..partners).find(|times| (times * count).is_multiple_of(partners)).unwrap_or(partners)
    }

    /// Each channel takes thread blocks from the job, and many need a recent NCCL.
    fn merit(&self, rate: f64, count: usize) -> f64 {
        let count = self.in_file(count);
        rate * (1.0 - 0.002 * count as f64) * if count > OLD_MAX_CHANNELS { 0.98 } else { 1.0 }
    }
}

fn worth(prices: &[f64], amounts: &[f64]) -> f64 {
    prices.iter().zip(amounts).map(|(price, amount)| price * amount).sum()
}

struct Search<'a> {
    space: &'a Space,
    options: &'a Options,
    pricing: Pricing<'a>,
    pool: BTreeMap<Channel, Loads>,
    /// Link prices at which no channel costs under 1, with the lowest bound first.
    duals: Vec<Vec<f64>>,
}

impl Search<'_> {
    fn solve(&self, model: &Model) -> Result<Option<Point>> {
        let answer = solver::solve(model, MILP, self.options.worker.as_deref(), &self.options.stop)?;
        self.options.stop.check()?;
        Ok(if let Answer::Found(point) = answer { Some(point) } else { None })
    }

    /// Fills the pool, and returns the bound. It is left loose once it is well under `floor`.
    fn relax(&mut self, floor: f64) -> Result<f64> {
        let capacities = &self.space.capacities;
        let even = Vec::from_iter(capacities.iter().map(|capacity| 1.0 / capacity));
        self.price(&even);
        if self.space.rules.changes_nic {
            // So that the MILP has the choice not to.
            let (_, found) = self.pricing.cheapest(&even, 4 * CHANNELS_PER_ROUND, false);
            self.add(found);
        }
        let bound = |this: &Self| this.duals.first().map_or(0.0, |prices| worth(prices, capacities));
        for _ in 0..LP_ROUNDS {
            if bound(self) <= WELL_UNDER * floor || self.pricing.is_spent() {
                break;
            }
            let Some(prices) = self.pool_prices()? else { break };
            if worth(&prices, capacities) >= (1.0 - LP_GAP) * bound(self) {
                break;
            }
            // The LP's prices swing from round to round, so those halfway to the best are tried too.
            let halfway = Vec::from_iter(prices.iter().zip(&self.duals[0]).map(|(own, best)| own + best));
            self.price(&prices);
            self.price(&halfway);
        }
        Ok(bound(self))
    }

    /// Adds the cheapest channels to the pool, and keeps the bound that the prices give.
    fn price(&mut self, prices: &[f64]) {
        let (least, found) = self.pricing.cheapest(prices, CHANNELS_PER_ROUND, self.space.rules.changes_nic);
        if least > 1e-9 && least.is_finite() {
            let capacities = &self.space.capacities;
            self.duals.push(prices.iter().map(|price| price / least).collect());
            self.duals.sort_by(|a, b| worth(a, capacities).total_cmp(&worth(b, capacities)));
        }
        self.add(found);
    }

    fn add(&mut self, found: Vec<Channel>) {
        self.pool.extend(found.into_iter().map(|channel| (channel.clone(), self.space.loads(&channel))));
    }

    /// The dual of the LP over the pool.
    fn pool_prices(&self) -> Result<Option<Vec<f64>>> {
        let mut model = Model::default();
        let price =
            |(link, &capacity)| model.variable(Label::new("price", [link]), Domain::NonNegative, capacity);
        let prices: Vec<Var> = self.space.capacities.iter().enumerate().map(price).collect();
        for (index, loads) in self.pool.values().enumerate() {
            let terms = loads.iter().map(|&(link, load)| (prices[link], -load)).collect();
            model.row(Label::new("cost", [index]), terms, Sense::AtMost, -1.0);
        }
        Ok(self.solve(&model)?.map(|point| prices.iter().map(|&price| point[price]).collect()))
    }

    /// Rates of one channel that divide a link or the bound, each with the most that could fit, best first.
    fn shares(&self, bound: f64) -> Vec<(f64, usize)> {
        let wholes = self.space.capacities.iter().copied().chain([bound]).filter(|_| bound > 0.0);
        let mut shares: Vec<f64> =
            wholes.flat_map(|whole| (1..=MAX_CHANNELS).map(move |parts| whole / parts as f64)).collect();
        shares.sort_by(f64::total_cmp);
        shares.dedup_by(|a, b| *a <= *b * (1.0 + LP_GAP));
        let with_count = |share: f64| {
            let room = self.space.room(share);
            let fits = self.duals.iter().map(|prices| worth(prices, &room) + LP_GAP);
            let most = fits.fold(MAX_CHANNELS as f64, f64::min) as usize;
            (share, (1..=most).rev().find(|&count| self.space.in_file(count) <= MAX_CHANNELS).unwrap_or(0))
        };
        let mut shares: Vec<(f64, usize)> = shares.into_iter().map(with_count).collect();
        let merit = |&(share, count): &(f64, usize)| self.space.merit(share * count as f64, count);
        shares.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        shares
    }

    /// The MILP: up to `most` of the pool's channels, each as often as it likes, within `room`.
    fn choose(&self, room: &[f64], most: usize) -> Result<Vec<Channel>> {
        let (mut model, mut rows, mut uses) = (Model::default(), vec![Vec::new(); room.len()], Vec::new());
        for (index, (channel, loads)) in self.pool.iter().enumerate() {
            let cost = if channel.changes_nic() { CHANGE_OF_NIC - 1.0 } else { -1.0 };
            uses.push(model.variable(Label::new("uses", [index]), Domain::Whole, cost));
            loads.iter().for_each(|&(link, load)| rows[link].push((uses[index], load)));
        }
        for (link, terms) in rows.into_iter().enumerate().filter(|row| !row.1.is_empty()) {
            model.row(Label::new("room", [link]), terms, Sense::AtMost, room[link]);
        }
        model.row(
            Label::new("count", []),
            uses.iter().map(|&own| (own, 1.0)).collect(),
            Sense::AtMost,
            most as f64,
        );
        let Some(point) = self.solve(&model)? else { return Ok(Vec::new()) };
        let repeated = |(channel, own): (&Channel, Var)| vec![channel.clone(); point[own] as usize];
        Ok(self.pool.keys().zip(uses).flat_map(repeated).collect())
    }

    /// Adds one channel at a time, up to `most`. A link gets dearer for as long as it is overloaded, and the
    /// channels on it take turns to find a cheaper way.
    fn top_up(&mut self, mut fitting: Vec<Channel>, room: &[f64], most: usize) -> Result<Vec<Channel>> {
        let (space, mut channels, mut history) = (self.space, fitting.clone(), vec![1.0; room.len()]);
        for _ in 0..REROUTINGS {
            if fitting.len() >= most || self.pricing.is_spent() {
                break;
            }
            self.options.stop.check()?;
            let loads = space.total_loads(&channels);
            let price = |link: usize| {
                let excess = (loads[link] + 1.0 - room[link]).max(0.0);
                history[link] * (excess + 0.05 / room[link].max(1.0))
            };
            let (_, found) = self.pricing.cheapest(
                &Vec::from_iter((0..room.len()).map(price)),
                1,
                space.rules.changes_nic,
            );
            channels.extend(found.into_iter().next());
            let loads = space.total_loads(&channels);
            let is_over = |link: usize| loads[link] > room[link];
            (0..room.len()).filter(|&link| is_over(link)).for_each(|link| history[link] += 0.2);
            let is_at_fault = |&index: &usize| space.loads(&channels[index]).iter().any(|own| is_over(own.0));
            match self.pricing.random.choice(Vec::from_iter((0..channels.len()).filter(is_at_fault))) {
                Some(index) => drop(channels.swap_remove(index)),
                None => fitting = channels.clone(),
            }
        }
        Ok(fitting)
    }
}
