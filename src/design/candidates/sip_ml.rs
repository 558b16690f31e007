//! SiP-ML's two designs. Both count only direct links, so they suit traffic with few partners.

use std::collections::BTreeMap;

use crate::design::traffic::Traffic;
use crate::design::{Fabric, Graph};
use crate::solver::{self, Answer, Budget, Domain, Goal, Label, Model, Point, Sense, Var};
use crate::synth::Options;

const MOST_BINARIES: usize = 1200;
const MOST_RING_TERMS: usize = 100_000;

/// Each pair's bytes over the largest.
type Demand = BTreeMap<(usize, usize), f64>;

pub(super) fn all(fabric: &Fabric, traffic: &Traffic, options: &Options) -> Vec<(String, Graph)> {
    let mut demand = Demand::new();
    for ((from, to), bytes) in traffic.with_rings() {
        let known =
            demand.entry(if fabric.duplex { (from.min(to), from.max(to)) } else { (from, to) }).or_default();
        *known = bytes.max(*known);
    }
    let largest = demand.values().copied().fold(0.0, f64::max);
    demand.values_mut().for_each(|bytes| *bytes = (*bytes / largest).max(1e-4));
    let solve = |model: &Model| {
        let (budget, stop) = (Budget { nodes: 50, goal: Goal::Gap(0.01) }, options.stop.clone());
        match solver::solve(model, budget, options.worker.as_deref(), &stop) {
            Ok(Answer::Found(point)) if !demand.is_empty() => Some(point),
            _ => None,
        }
    };
    let designs = [
        ("SiP-OCS", circuit_switch(fabric, &demand, solve)),
        ("SiP-Ring", wavelength_ring(fabric, &demand, solve)),
    ];
    designs
        .into_iter()
        .filter_map(|(name, links)| {
            Some((name.to_owned(), Graph::new(fabric.servers, links?, fabric.duplex)))
        })
        .collect()
}

/// Maximises the least ratio of links to demand, and then the demand on direct links. Any wiring within
/// the degree splits into one permutation for each switch, so the switches need no variables of their own.
fn circuit_switch(
    fabric: &Fabric,
    demand: &Demand,
    solve: impl Fn(&Model) -> Option<Point>,
) -> Option<Vec<(usize, usize)>> {
    let degree = fabric.optical_ports();
    (demand.len() * degree <= MOST_BINARIES).then_some(())?;
    let mut model = Model::default();
    let ratio = model.variable(Label::new("ratio", []), Domain::NonNegative, -1.0);
    let (mut ports, mut links) = (BTreeMap::<_, Vec<(Var, f64)>>::new(), Vec::new());
    for (&(from, to), &bytes) in demand {
        let mut terms = vec![(ratio, bytes)];
        for copy in 0..degree {
            let worth = 0.1 * bytes / ((copy + 1) * demand.len()) as f64;
            let link = model.variable(Label::new("link", [from, to, copy]), Domain::Binary, -worth);
            [(from, 0), (to, usize::from(!fabric.duplex))]
                .into_iter()
                .for_each(|end| ports.entry(end).or_default().push((link, 1.0)));
            terms.push((link, -1.0));
            links.push(((from, to), link));
        }
        model.row(Label::new("served", [from, to]), terms, Sense::AtMost, 0.0);
    }
    for ((server, side), terms) in ports {
        model.row(Label::new("ports", [server, side]), terms, Sense::AtMost, degree as f64);
    }
    let point = solve(&model)?;
    Some(links.into_iter().filter(|link| point[link.1] > 0.5).map(|link| link.0).collect())
}

/// One fibre ring with a wavelength for each port. A pair's wavelengths take up every segment between
/// its ends, and the LP maximises the least ratio of share to demand. One wavelength links neighbours.
fn wavelength_ring(
    fabric: &Fabric,
    demand: &Demand,
    solve: impl Fn(&Model) -> Option<Point>,
) -> Option<Vec<(usize, usize)>> {
    let (servers, wavelengths) = (fabric.servers, fabric.optical_ports() / (1 + usize::from(fabric.duplex)));
    let segments = |(from, to): (usize, usize)| {
        (0..(to + servers - from) % servers).map(move |step| (from + step) % servers)
    };
    (wavelengths > 0 && demand.keys().map(|&pair| segments(pair).len()).sum::<usize>() <= MOST_RING_TERMS)
        .then_some(())?;
    let mut model = Model::default();
    let ratio = model.variable(Label::new("ratio", []), Domain::NonNegative, -1.0);
    let (mut crossing, mut shares) = (vec![Vec::new(); servers], Vec::new());
    for (&(from, to), &bytes) in demand {
        let share = model.variable(Label::new("share", [from, to]), Domain::Fraction, 0.0);
        model.row(Label::new("served", [from, to]), vec![(ratio, bytes), (share, -1.0)], Sense::AtMost, 0.0);
        segments((from, to)).for_each(|segment| crossing[segment].push((share, 1.0)));
        shares.push(((from, to), share));
    }
    for (segment, terms) in crossing.into_iter().enumerate() {
        model.row(Label::new("segment", [segment]), terms, Sense::AtMost, 1.0);
    }
    let point = solve(&model)?;
    let mut wishes: Vec<_> = shares
        .iter()
        .flat_map(|&(pair, share)| (0..wavelengths).map(move |copy| (pair, share, copy)))
        .collect();
    let strength =
        |&(_, share, copy): &((usize, usize), Var, usize)| point[share] * wavelengths as f64 - copy as f64;
    wishes.sort_by(|a, b| strength(b).total_cmp(&strength(a)));
    let (mut free, mut links) = (vec![wavelengths - 1; servers], Vec::new());
    for &(pair, ..) in wishes.iter().filter(|wish| strength(wish) > 0.0) {
        if segments(pair).all(|segment| free[segment] > 0) {
            segments(pair).for_each(|segment| free[segment] -= 1);
            links.push(pair);
        }
    }
    // What is left of each segment joins its ends, so that every server sends as much as it receives.
    links.extend(
        (0..servers)
            .flat_map(|server| std::iter::repeat_n((server, (server + 1) % servers), free[server] + 1)),
    );
    Some(links)
}
