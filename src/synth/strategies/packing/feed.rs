//! An allgather or reducescatter on a few shared trees: the transfers between owners and roots.
//!
//! Each of them is spread over a window of passes, so that it takes only a sliver of its owner's NIC. The
//! trees wait for one window, or for one more with each relay.

use super::arcs::Arcs;
use super::pipeline::Pipeline;
use super::tree::{self, Tree};
use crate::base::{ChunkId, LinkId, Micros, Rank, Result, RouteId};
use crate::model::{Feed, Op, Piece, Route, RouteTable, RoutesFrom, Schedule, Topology, Transfer};
use crate::synth::network::edge::Direction;
use crate::synth::problem::Problem;

/// One hop of one chunk.
struct Leg {
    chunk: ChunkId,
    pass: usize,
    /// The hops between it and the root.
    stage: usize,
    route: RouteId,
}

/// By port, what the packing leaves for the owners: a sliver of each GPU's narrowest link.
pub(super) fn reserves(arcs: &Arcs, window: usize) -> Vec<f64> {
    let (topology, mut reserves) = (&arcs.network.topology, vec![0.0; arcs.is_used.len()]);
    for gpu in crate::base::ranks(arcs.gpus()) {
        if let Some(link) = narrowest(topology, gpu, arcs.layers[0].opposite()) {
            reserves[arcs.port(link).index()] = 1.0 / window as f64;
        }
    }
    reserves
}

/// Of the links by which a tree that flows in `direction` would reach `gpu`. It is taken for its NIC.
pub(super) fn narrowest(topology: &Topology, gpu: Rank, direction: Direction) -> Option<LinkId> {
    let is_forward = direction == Direction::Forward;
    let links = if is_forward { topology.incoming(gpu.into()) } else { topology.outgoing(gpu.into()) };
    links
        .iter()
        .copied()
        .min_by(|&a, &b| topology.link(a).bandwidth.0.total_cmp(&topology.link(b).bandwidth.0))
}

/// `trees` have no hubs, on a network that is not folded, with an edge back for each.
pub(super) fn schedule(problem: &Problem, arcs: &Arcs, trees: &[Tree], chunks: usize) -> Result<Schedule> {
    let (topology, gathers) = (&arcs.network.topology, arcs.layers[0] == Direction::Forward);
    let mut feed =
        Feed { chunks, roots: trees.iter().map(|tree| tree.root).collect(), transfers: Vec::new() };
    let (bytes, passes) = (problem.collective.size.0 as f64 / chunks as f64, chunks.div_ceil(trees.len()));
    let loads = tree::loads(arcs, trees);
    let busy = |extra: &[f64]| {
        let crossings = arcs.ports().map(|port| (port, f64::from(loads[port.index()]) + extra[port.index()]));
        Vec::from_iter(crossings.map(|(port, crossings)| crossings * bytes / arcs.capacity(port)))
    };
    let longest = |busy: &[f64]| busy.iter().copied().fold(0.0, f64::max);
    let least_period = longest(&busy(&vec![0.0; loads.len()]));
    let (legs, routes) = route(problem, arcs, (trees, &feed), &loads, bytes / least_period)?;
    let latency = routes.iter().map(|route| route.latency(topology).0).fold(0.0, f64::max);
    // Hops of different latency enter a link up to this many passes apart.
    let blur = ((latency / least_period).ceil() as usize).min(1 << 30);
    let relays = legs.iter().map(|leg| leg.stage).max().unwrap_or(0);
    let crossings = Crossings::new(arcs, &legs, &routes);
    let with_window = |window: usize| {
        let busy = busy(&crossings.peaks(window, blur));
        let wait = (relays * (window + blur) + window) as f64 * longest(&busy) + latency;
        (wait + passes as f64 * longest(&busy), window, wait, busy)
    };
    let choices = problem.settings.packing.feed_windows.into_iter().map(with_window);
    let (_, window, wait, busy) = choices.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let start = if gathers { wait } else { 0.0 };
    let mut schedule = Pipeline::time(arcs, problem.collective, (trees, ChunkId::new), (busy, passes), start);
    let end = schedule.transfers.iter().map(|transfer| schedule.arrival(transfer).0).fold(0.0, f64::max);
    let (period, first_route) = (schedule.passes.period.0, schedule.routes.len());
    let duration = window as f64 * period;
    feed.transfers.extend(legs.iter().map(|&Leg { chunk, pass, stage, route }| {
        let (pass, lead) = (pass as f64 * period, (stage * (window + blur)) as f64 * period);
        // Hops are in step on the link of the GPU nearer the root, where most of them meet.
        let own_latency = routes[route.index()].latency(topology).0;
        let start =
            if gathers { (wait + pass - lead - duration - own_latency).max(0.0) } else { end + pass + lead };
        let (piece, route) = (Piece { chunk, ..Piece::default() }, RouteId::new(first_route + route.index()));
        Transfer { piece, op: Op::Copy, route, start: Micros(start), duration: Micros(duration) }
    }));
    schedule.routes.extend(routes);
    Ok(Schedule { feed: Some(feed), ..schedule })
}

/// Each chunk's hops in the order of time. They keep off routes that could not carry a tree's `rate`.
fn route(
    problem: &Problem,
    arcs: &Arcs,
    (trees, feed): (&[Tree], &Feed),
    loads: &[u32],
    rate: f64,
) -> Result<(Vec<Leg>, Vec<Route>)> {
    let (topology, direction) = (&*arcs.network.topology, arcs.layers[0]);
    let reversed = (direction == Direction::Forward).then(|| topology.reversed());
    let (mut legs, mut table, mut counts) = (Vec::new(), RouteTable::default(), vec![0.0; loads.len()]);
    for (lane, tree) in trees.iter().enumerate() {
        problem.stop.with_grace().check()?;
        let from_root = RoutesFrom::new(reversed.as_ref().unwrap_or(topology), tree.root);
        let is_near = |gpu: Rank| from_root.figures(gpu).is_some_and(|figures| figures.1.0 >= 0.999 * rate);
        for (pass, chunk) in (0..).map_while(|pass| Some((pass, feed.rider(lane, pass, arcs.gpus())?))) {
            let (mut gpu, mut hops) = (problem.collective.owner(chunk, feed.chunks), Vec::new());
            while gpu != tree.root {
                let cost = |link: LinkId| {
                    let port = arcs.port(link);
                    (f64::from(loads[port.index()]) + 0.02 * counts[port.index()]) / arcs.capacity(port)
                };
                let direct = is_near(gpu).then(|| from_root.route(gpu, cost)).flatten();
                let direct = direct.map(|route| if reversed.is_some() { turned(route) } else { route });
                let Some(hop) = direct.or_else(|| relay(arcs, tree, gpu, rate, is_near)) else { break };
                hop.links.iter().for_each(|&link| counts[arcs.port(link).index()] += 1.0);
                gpu = if direction == Direction::Forward { hop.to } else { hop.from };
                hops.push(table.id(&hop));
            }
            let first = legs.len();
            legs.extend(hops.into_iter().rev().enumerate().map(|(stage, route)| Leg {
                chunk,
                pass,
                stage,
                route,
            }));
            if direction == Direction::Forward {
                legs[first..].reverse();
            }
        }
    }
    Ok((legs, table.routes))
}

/// A route of the reversed network, as the real one has it.
fn turned(Route { from, to, links }: Route) -> Route {
    Route { from: to, to: from, links: links.into_iter().rev().collect() }
}

/// The hop between `gpu` and a neighbour that is near the root, or else its parent in the tree.
fn relay(arcs: &Arcs, tree: &Tree, gpu: Rank, rate: f64, is_near: impl Fn(Rank) -> bool) -> Option<Route> {
    let (overlay, direction) = (&arcs.overlay, arcs.layers[0]);
    let neighbours = || overlay.arcs(gpu, direction).iter();
    let near = neighbours().find(|next| is_near(next.peer) && overlay.edge(next.edge).rate >= 0.999 * rate);
    let parent = tree.parents[gpu.index()].map(|id| arcs.gpu(arcs.arc(id).tail));
    let next = near.or_else(|| neighbours().find(|next| Some(next.peer) == parent))?;
    Some(overlay.edge(next.edge).route.clone())
}

/// By port, the pass and the stage of each hop that crosses it.
struct Crossings {
    by_port: Vec<Vec<(u32, u32)>>,
    /// By port, whether its hops enter it in step.
    are_in_step: Vec<bool>,
    gathers: bool,
}

impl Crossings {
    fn new(arcs: &Arcs, legs: &[Leg], routes: &[Route]) -> Self {
        let (ports, gathers) = (arcs.is_used.len(), arcs.layers[0] == Direction::Forward);
        let mut own = Self { by_port: vec![Vec::new(); ports], are_in_step: vec![false; ports], gathers };
        for leg in legs {
            let links = &routes[leg.route.index()].links;
            links.iter().for_each(|&link| {
                own.by_port[arcs.port(link).index()].push((leg.pass as u32, leg.stage as u32))
            });
            if let Some(&link) = if gathers { links.last() } else { links.first() } {
                own.are_in_step[arcs.port(link).index()] = true;
            }
        }
        own.by_port.iter_mut().for_each(|hops| hops.sort_unstable());
        own
    }

    /// By port, the most that its hops carry at once, in trees.
    fn peaks(&self, window: usize, blur: usize) -> Vec<f64> {
        let lead = (window + blur) as i64 * if self.gathers { -1 } else { 1 };
        let peak = |(hops, &is_in_step): (&Vec<(u32, u32)>, &bool)| {
            let mut starts =
                Vec::from_iter(hops.iter().map(|&(pass, stage)| i64::from(pass) + lead * i64::from(stage)));
            starts.sort_unstable();
            let width = (window + if is_in_step { 0 } else { blur }) as i64;
            let open =
                |(first, start): (usize, &i64)| starts[first..].partition_point(|&next| next < start + width);
            starts.iter().enumerate().map(open).max().unwrap_or(0) as f64 / window as f64
        };
        self.by_port.iter().zip(&self.are_in_step).map(peak).collect()
    }
}
