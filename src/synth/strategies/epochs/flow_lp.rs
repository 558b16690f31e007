//! TE-CCL's LP for collectives that copy nothing, with one commodity for each source.
//!
//! `flow[s, a, k]` is the data of source `s` on arc `a` in epoch `k`, `wait[s, g, k]` what GPU `g` keeps
//! of it, and `read[s, g, k]` what `g` takes as its own. Amounts are in units of the largest demand.

use std::collections::BTreeMap;

use super::flow_paths::{Flows, whole_chunks};
use super::grid::{Grid, MAX_EPOCHS, NEGLIGIBLE};
use crate::base::{Error, Micros, Rank, Result, ranks};
use crate::model::EpochLength;
use crate::solver::{Answer, Budget, Domain, Label, Model, Sense, Termination, Var};
use crate::synth::driver::Search;
use crate::synth::network::edge::EdgeId;
use crate::synth::problem::Problem;
use crate::synth::routing;
use crate::synth::routing::Routing;

const MAX_VARIABLES: usize = 4_000_000;

struct Expanded<'a> {
    grid: Grid<'a>,
    /// By root, the bytes for each other end.
    demands: BTreeMap<Rank, BTreeMap<Rank, f64>>,
    unit: f64,
    hop_cost: f64,
    buffer: Option<f64>,
    model: Model,
    /// Each with its root, and the tail, head and edge of its arc.
    flows: Vec<(Rank, (Rank, Rank, EdgeId), Var)>,
}

pub(crate) fn flow_lp(search: &mut Search, guess: &Routing) -> Result<()> {
    let problem = search.problem;
    let mut epochs = problem.options.horizon;
    let flows = loop {
        let (lp, horizon) = Expanded::new(problem, guess, epochs)?;
        problem.options.progress.say(format_args!("solving the LP for {horizon} epochs"));
        match problem.solve(&lp.model, Budget { nodes: 1, termination: Termination::Gap(0.0) })? {
            Answer::Found(point) => {
                let mut flows = Flows::new();
                for &(root, arc, var) in lp.flows.iter().filter(|flow| point[flow.2] > 1e-9) {
                    *flows.entry(root).or_default().entry(arc).or_default() += point[var] * lp.unit;
                }
                break flows;
            }
            Answer::Infeasible if problem.options.horizon.is_none() => {
                epochs = Some(horizon + 1 + horizon / 4)
            }
            Answer::Infeasible => {
                let epoch = Micros(lp.grid.epoch);
                return Err(Error::unmet(format!(
                    "no flow fits in {horizon} epochs of {epoch}; give a longer horizon, or none"
                )));
            }
            Answer::Undecided => {
                return Err(Error::unmet(
                    "the solver gave no usable answer to the LP; use the solver `auto`",
                ));
            }
        }
    };
    search.offer_roundings(guess.chunks, |chunks| {
        let commodities =
            routing::commodities(problem.collective, &problem.network(chunks).action, chunks, &[]);
        let trees = whole_chunks(&guess.overlay, &commodities, flows.clone());
        Some(Routing { overlay: guess.overlay.clone(), chunks, commodities, trees })
    })
}

/// The model at the horizon given, or else at one with room to spare for `span`, a known finish time.
pub(crate) fn flow_lp_model(problem: &Problem, guess: &Routing, span: f64) -> Result<Model> {
    let (lp, shortest) = Expanded::new(problem, guess, problem.options.horizon)?;
    let ample =
        shortest + (1.25 * (span - problem.bound.time.0).max(0.0) / lp.grid.epoch) as usize + shortest / 4;
    Ok(Expanded::new(problem, guess, problem.options.horizon.or(Some(ample)))?.0.model)
}

impl<'a> Expanded<'a> {
    /// With its horizon: `epochs`, or the least that may do.
    fn new(problem: &Problem, guess: &'a Routing, epochs: Option<usize>) -> Result<(Self, usize)> {
        let settings = &problem.settings.models;
        let mut demands = BTreeMap::<Rank, BTreeMap<Rank, f64>>::new();
        for (commodity, end) in guess.commodities.iter().filter_map(|c| Some((c, c.terminal()?))) {
            *demands.entry(commodity.root).or_default().entry(end).or_default() += commodity.bytes;
        }
        let (bound, per_epoch) = (problem.bound.time.0, demands.len() * guess.overlay.arc_count());
        let length = match problem.options.epoch {
            EpochLength::Auto => EpochLength::Fixed(Micros(
                bound / (settings.lp_variables / per_epoch.max(1)).clamp(4, settings.lp_epochs) as f64,
            )),
            length => length,
        };
        let grid = Grid::new(&guess.overlay, &guess.commodities, length, (bound, settings.lp_epochs))?;
        let hops = guess.trees.iter().map(Vec::len).max().unwrap_or(1);
        let epochs = epochs.unwrap_or((bound / grid.epoch).ceil() as usize + hops);
        if epochs > MAX_EPOCHS || per_epoch * epochs > MAX_VARIABLES {
            let remedy = "use a longer epoch, or the solver `auto`";
            return Err(Error::unmet(format!(
                "the LP would have over {MAX_VARIABLES} variables, the limit; {remedy}"
            )));
        }
        let unit = demands.values().flat_map(BTreeMap::values).copied().fold(0.0, f64::max);
        let chunk = guess.commodities.iter().map(|commodity| commodity.bytes).fold(0.0, f64::max);
        let buffer = problem.options.buffer_limit.map(|limit| limit as f64 * chunk / unit);
        let mut lp = Self {
            grid,
            demands,
            unit,
            hop_cost: settings.hop_cost,
            buffer,
            model: Model::default(),
            flows: Vec::new(),
        };
        lp.formulate(epochs, problem)?;
        Ok((lp, epochs))
    }

    fn formulate(&mut self, epochs: usize, problem: &Problem) -> Result<()> {
        let (mut slots, mut buffers) = (BTreeMap::new(), BTreeMap::new());
        for (root, demands) in self.demands.clone() {
            problem.stop.check()?;
            let mut balances = vec![vec![Vec::new(); epochs + 1]; self.grid.overlay.gpus()];
            self.add_flows(root, &mut balances, &mut slots);
            self.add_conservation(root, &demands, balances, &mut buffers);
        }
        for ((port, epoch), terms) in slots {
            self.model.row(Label::new("capacity", [port, epoch]), terms, Sense::AtMost, 1.0);
        }
        for (((gpu, epoch), terms), limit) in buffers.into_iter().zip(self.buffer.iter().cycle()) {
            self.model.row(Label::new("buffer", [gpu, epoch]), terms, Sense::AtMost, *limit);
        }
        Ok(())
    }

    /// `balances` holds, by GPU and epoch, what leaves less what arrives.
    fn add_flows(
        &mut self,
        root: Rank,
        balances: &mut [Vec<Terms>],
        slots: &mut BTreeMap<(usize, usize), Terms>,
    ) {
        let Grid { overlay, direction, epoch: length, .. } = self.grid;
        let arcs = ranks(overlay.gpus())
            .flat_map(|tail| overlay.arcs(tail, direction).iter().map(move |arc| (tail, arc)));
        for (number, (tail, arc)) in arcs.enumerate().filter(|(_, (_, arc))| arc.peer != root) {
            let edge = overlay.edge(arc.edge);
            let delay = 1 + (edge.latency / length - NEGLIGIBLE).ceil().max(0.0) as usize;
            for epoch in usize::from(tail != root)..balances[0].len().saturating_sub(delay) {
                let flow = self.model.variable(
                    Label::new("flow", [root.index(), number, epoch]),
                    Domain::NonNegative,
                    self.hop_cost,
                );
                balances[tail.index()][epoch].push((flow, 1.0));
                balances[arc.peer.index()][epoch + delay].push((flow, -1.0));
                for usage in &edge.uses {
                    slots
                        .entry((usage.port.index(), epoch))
                        .or_default()
                        .push((flow, self.unit * usage.share / length));
                }
                self.flows.push((root, (tail, arc.peer, arc.edge), flow));
            }
        }
    }

    fn add_conservation(
        &mut self,
        root: Rank,
        demands: &BTreeMap<Rank, f64>,
        balances: Vec<Vec<Terms>>,
        buffers: &mut BTreeMap<(usize, usize), Terms>,
    ) {
        for (gpu, balances) in balances.into_iter().enumerate().filter(|(gpu, _)| *gpu != root.index()) {
            let (demand, last) = (demands.get(&Rank::new(gpu)), balances.len() - 1);
            let (mut kept, mut reads) = (None, Vec::new());
            for (epoch, mut terms) in balances.into_iter().enumerate().skip(1) {
                let indices = [root.index(), gpu, epoch];
                terms.extend(kept.map(|kept| (kept, -1.0)));
                kept = (epoch < last)
                    .then(|| self.model.variable(Label::new("wait", indices), Domain::NonNegative, 0.0));
                let read = demand.map(|_| {
                    self.model.variable(Label::new("read", indices), Domain::NonNegative, epoch as f64)
                });
                terms.extend(kept.into_iter().chain(read).map(|var| (var, 1.0)));
                reads.extend(read.map(|read| (read, 1.0)));
                if let Some(kept) = kept {
                    buffers.entry((gpu, epoch)).or_default().push((kept, 1.0));
                }
                self.model.row(Label::new("conserve", indices), terms, Sense::Equal, 0.0);
            }
            if let Some(bytes) = demand {
                self.model.row(
                    Label::new("demand", [root.index(), gpu]),
                    reads,
                    Sense::Equal,
                    bytes / self.unit,
                );
            }
        }
    }
}

type Terms = Vec<(Var, f64)>;
