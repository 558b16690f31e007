//! SiP-ML's two designs. Both count only direct links, so they suit traffic with few partners.

use std::collections::BTreeMap;

use crate::design::traffic::Traffic;
use crate::design::{Fabric, Graph};
use crate::solver::{self, Answer, Budget, Domain, Label, Model, Point, Sense, Termination, Var};
use crate::synth::Options;

const MAX_BINARIES: usize = 1200;
const MAX_RING_TERMS: usize = 100_000;

/// Each pair's bytes over the largest.
type Demand = BTreeMap<(usize, usize), f64>;
type Links = Vec<(usize, usize)>;

pub(super) fn all(fabric: &Fabric, traffic: &Traffic, options: &Options) -> Vec<(String, Graph)> {
    // Neither model would be small enough, even if duplex links halved the pairs.
    if traffic.pairs.len() > 2 * MAX_RING_TERMS {
        return Vec::new();
    }
    let mut demand = Demand::new();
    for ((from, to), bytes) in traffic.with_rings() {
        let known =
            demand.entry(if fabric.duplex { (from.min(to), from.max(to)) } else { (from, to) }).or_default();
        *known = bytes.max(*known);
    }
    let largest = demand.values().copied().fold(0.0, f64::max);
    demand.values_mut().for_each(|bytes| *bytes = (*bytes / largest).max(1e-4));
    let solve = |model: &Model| {
        let budget = Budget { nodes: 50, termination: Termination::Gap(0.01) };
        let answer = solver::solve(model, budget, options.worker.as_deref(), &options.stop);
        let warn = |error: &_| options.progress.warn(format_args!("a SiP-ML wiring is left out: {error}"));
        let Answer::Found(point) = answer.inspect_err(warn).ok()? else { return None };
        Some(point).filter(|_| !demand.is_empty())
    };
    let wiring = |name: &str, links| (name.to_owned(), Graph::new(fabric.servers, links, fabric.duplex));
    let switch = circuit_switch(fabric, &demand, solve).map(|links| wiring("SiP-OCS", links));
    let ring = wavelength_ring(fabric, &demand, solve).map(|links| wiring("SiP-Ring", links));
    switch.into_iter().chain(ring).collect()
}

/// Maximises the least ratio of links to demand, and then the demand on direct links. Any wiring within
/// the degree splits into one permutation for each switch, so the switches need no variables of their own.
fn circuit_switch(
    fabric: &Fabric,
    demand: &Demand,
    solve: impl Fn(&Model) -> Option<Point>,
) -> Option<Links> {
    let degree = fabric.optical_ports();
    (demand.len() * degree <= MAX_BINARIES).then_some(())?;
    let mut model = Model::default();
    let ratio = model.variable(Label::new("ratio", []), Domain::NonNegative, -1.0);
    let (mut ports, mut links) = (BTreeMap::<_, Vec<(Var, f64)>>::new(), Vec::new());
    for (&(from, to), &bytes) in demand {
        let mut terms = vec![(ratio, bytes)];
        for copy in 0..degree {
            let worth = 0.1 * bytes / ((copy + 1) * demand.len()) as f64;
            let link = model.variable(Label::new("link", [from, to, copy]), Domain::Binary, -worth);
            ports.entry((from, 0)).or_default().push((link, 1.0));
            ports.entry((to, usize::from(!fabric.duplex))).or_default().push((link, 1.0));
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
) -> Option<Links> {
    let (servers, wavelengths) = (fabric.servers, fabric.optical_ports() / (1 + usize::from(fabric.duplex)));
    let segments = |(from, to): (usize, usize)| {
        (0..(to + servers - from) % servers).map(move |step| (from + step) % servers)
    };
    (wavelengths > 0 && demand.keys().map(|&pair| segments(pair).len()).sum::<usize>() <= MAX_RING_TERMS)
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
    let mut wishes = Vec::new();
    for (pair, share) in shares {
        wishes.extend((0..wavelengths).map(|copy| (pair, point[share] * wavelengths as f64 - copy as f64)));
    }
    wishes.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (mut free, mut links) = (vec![wavelengths - 1; servers], Vec::new());
    for &(pair, _) in wishes.iter().filter(|wish| wish.1 > 0.0) {
        if segments(pair).all(|segment| free[segment] > 0) {
            segments(pair).for_each(|segment| free[segment] -= 1);
            links.push(pair);
        }
    }
    // What is left of each segment joins its ends, so that every server sends as much as it receives.
    links.extend((0..servers).flat_map(|from| vec![(from, (from + 1) % servers); free[from] + 1]));
    Some(links)
}
