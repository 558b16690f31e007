//! Choosing a model's parallelism and its wiring in turn. `docs/design.md` states the assumptions.

use std::path::Path;

use ordered_float::OrderedFloat;
use serde::{Deserialize, Serialize};

use super::traffic::Traffic;
use super::{Design, Fabric, Graph, in_time};
use crate::base::{Bytes, Error, Micros, Rank, Result, ranks};
use crate::formats::input::document::BadValue;
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::{Collective, CollectiveKind, Job};
use crate::synth::Options;

const FORMAT: usize = 1;
const MAX_ROUNDS: usize = 6;
/// Weights, gradients and Adam's state in mixed precision take this many times the weights.
const STATE_FACTOR: f64 = 8.0;

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a model with `parameters`, `activations`, `layers`, `batch`, `gpu_memory` and `compute_time`"
)]
pub(crate) struct Model {
    #[serde(rename = "format")]
    _format: Option<Scalar<Version<FORMAT>>>,
    /// The weights outside the experts, and those of all experts.
    parameters: Scalar<Bytes>,
    expert_parameters: Option<Scalar<Bytes>>,
    experts: Option<Scalar<usize>>,
    /// What one sample leaves at the end of one layer.
    activations: Scalar<Bytes>,
    layers: Scalar<usize>,
    batch: Scalar<usize>,
    gpu_memory: Scalar<Bytes>,
    /// Of one sample on one GPU, forwards and backwards.
    compute_time: Scalar<Micros>,
}

/// Neighbouring ranks differ in `tensor`, then in `data`, then in `pipeline`. Expert groups divide the data groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Strategy {
    pub tensor: usize,
    pub pipeline: usize,
    pub data: usize,
    pub expert: usize,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Round {
    #[serde(flatten)]
    pub strategy: Strategy,
    pub wiring: String,
    pub compute_us: f64,
    /// Unknown if the search was stopped before its first schedule.
    pub communication_us: Option<f64>,
    pub iteration_us: Option<f64>,
    pub is_chosen: bool,
}

impl Model {
    pub fn read(path: &Path) -> Result<Self> {
        super::file::read(path, Bytes(1 << 20), |model: Self| {
            let counts =
                [("layers", Some(model.layers)), ("batch", Some(model.batch)), ("experts", model.experts)];
            if let Some((key, _)) = counts.into_iter().find(|count| count.1 == Some(Scalar(0))) {
                return Err(BadValue::new(key, "must be at least 1"));
            }
            if model.experts.is_some() != model.expert_parameters.is_some() {
                let fault = "give both `experts` and `expert_parameters`, or neither";
                return Err(BadValue::new("experts", fault));
            }
            Ok(model)
        })
    }

    fn strategies(&self, gpus: usize) -> Vec<Strategy> {
        let divisors = |whole: usize| (1..=whole).filter(move |part| whole.is_multiple_of(*part));
        let experts = self.experts.map_or(1, |experts| experts.0);
        let splits = divisors(gpus).flat_map(|t| divisors(gpus / t).map(move |p| (t, p, gpus / t / p)));
        let splits = splits.filter(|&(_, pipeline, data)| pipeline <= self.layers.0 && data <= self.batch.0);
        let all = splits.flat_map(|(tensor, pipeline, data)| {
            divisors(data).map(move |expert| Strategy { tensor, pipeline, data, expert })
        });
        all.filter(|strategy| experts.is_multiple_of(strategy.expert)).collect()
    }

    /// The bytes of weights on one GPU, outside the experts and in them.
    fn weights(&self, strategy: Strategy) -> [f64; 2] {
        let experts = self.expert_parameters.map_or(0.0, |bytes| bytes.0.0 as f64) / strategy.expert as f64;
        [self.parameters.0.0 as f64, experts]
            .map(|bytes| bytes / (strategy.tensor * strategy.pipeline) as f64)
    }

    fn samples(&self, strategy: Strategy) -> f64 {
        self.batch.0.div_ceil(strategy.data) as f64
    }

    fn layers(&self, strategy: Strategy) -> f64 {
        self.layers.0.div_ceil(strategy.pipeline) as f64
    }

    fn memory(&self, strategy: Strategy) -> f64 {
        let in_flight = self.samples(strategy).min(strategy.pipeline as f64);
        STATE_FACTOR * self.weights(strategy).iter().sum::<f64>()
            + in_flight * self.layers(strategy) * self.activations.0.0 as f64 / strategy.tensor as f64
    }

    fn compute(&self, strategy: Strategy) -> f64 {
        let stage =
            self.compute_time.0.0 * self.layers(strategy) / self.layers.0 as f64 / strategy.tensor as f64;
        stage * (self.samples(strategy) + strategy.pipeline as f64 - 1.0)
    }

    /// One iteration's traffic.
    fn jobs(&self, strategy: Strategy) -> Result<Vec<Job>> {
        let Strategy { tensor, pipeline, data, expert } = strategy;
        let (gpus, [dense, sparse]) = (tensor * pipeline * data, self.weights(strategy));
        let boundary = self.samples(strategy) * self.activations.0.0 as f64;
        let per_stage = 4.0 * self.layers(strategy) * boundary;
        let kinds = [
            ("tensor", CollectiveKind::AllReduce, 1, tensor, per_stage),
            ("data", CollectiveKind::AllReduce, tensor, data, dense),
            ("expert-data", CollectiveKind::AllReduce, tensor * expert, data / expert, sparse),
            ("expert", CollectiveKind::AllToAll, tensor, expert, per_stage / tensor as f64),
        ];
        let mut jobs = Vec::new();
        for (name, kind, stride, count, bytes) in kinds.into_iter().filter(|kind| kind.3 > 1 && kind.4 >= 1.0)
        {
            for first in (0..gpus).filter(|first| (first / stride).is_multiple_of(count)) {
                let ranks = (0..count).map(|index| Rank::new(first + index * stride)).collect();
                let collective = Collective::new(kind, count, Bytes(bytes as u64))?;
                jobs.push(Job { name: format!("{name}{first}"), ranks, collective, priority: 0 });
            }
        }
        if pipeline > 1 && boundary >= tensor as f64 {
            let (stage, bytes) = (tensor * data, (boundary / tensor as f64) as u64);
            let row = |from: usize| (0..gpus).map(move |to| bytes * u64::from(from.abs_diff(to) == stage));
            let rows: Vec<Vec<u64>> = (0..gpus).map(|from| row(from).collect()).collect();
            let (name, collective) = ("pipeline".to_owned(), Collective::from_demand(&rows)?);
            jobs.push(Job { name, ranks: ranks(gpus).collect(), collective, priority: 0 });
        }
        Ok(jobs)
    }

    /// Starts from a network on which every server is one hop from every other. Each round takes the
    /// untried strategy that looks best on the last wiring, and wires for it.
    pub fn co_design(&self, fabric: &Fabric, options: &Options) -> Result<(Vec<Round>, Vec<Job>, Design)> {
        let (gpus, has, stop) = (fabric.gpus(), self.gpu_memory.0, &options.stop);
        let (strategies, mut open) = (self.strategies(gpus), Vec::new());
        for &strategy in strategies.iter().filter(|&&strategy| self.memory(strategy) <= has.0 as f64) {
            let traffic = || Traffic::new(&self.jobs(strategy)?, fabric, &stop.with_grace());
            match if open.is_empty() { traffic().map(Some) } else { in_time(stop, traffic) } {
                Ok(traffic) => open.extend(traffic.map(|traffic| (strategy, traffic))),
                Err(error) if error.is_stop() => return Err(error),
                Err(error) => options.progress.warn(error.at("a split of the model is left out")),
            }
        }
        let mut network = Fabric { electrical: fabric.degree, ..fabric.clone() };
        let mut graph = Graph::new(fabric.servers, [], false);
        let (mut rounds, mut best) = (Vec::<Round>::new(), None);
        while rounds.len() < MAX_ROUNDS {
            let guesses = open.iter().enumerate().take_while(|(index, _)| *index == 0 || !stop.is_due());
            let next = guesses.min_by_key(|(_, (strategy, traffic))| {
                OrderedFloat(self.compute(*strategy) + traffic.estimate(&graph, &network).time)
            });
            let Some((next, _)) = next else { break };
            let strategy = open.remove(next).0;
            let jobs = self.jobs(strategy)?;
            let design = || Design::new(fabric, &jobs, options);
            let design = if best.is_none() { Some(design()?) } else { in_time(stop, design)? };
            let Some(design) = design else { break };
            let (winner, compute_us) = (&design.candidates[0], self.compute(strategy));
            let (wiring, communication_us) = (winner.name.clone(), winner.finish_us);
            let iteration_us = communication_us.map(|time| compute_us + time);
            let is_chosen = rounds.last().is_none_or(|last| iteration_us < last.iteration_us);
            rounds.last_mut().into_iter().for_each(|last| last.is_chosen = !is_chosen);
            rounds.push(Round { strategy, wiring, compute_us, communication_us, iteration_us, is_chosen });
            if !is_chosen {
                break;
            }
            (network, graph) = (fabric.clone(), winner.graph.clone());
            best = Some((jobs, design));
        }
        best.map(|(jobs, design)| (rounds, jobs, design)).ok_or_else(|| {
            let least =
                strategies.iter().map(|&strategy| self.memory(strategy)).fold(f64::INFINITY, f64::min);
            let needs = format!("the best split over {gpus} GPUs needs {} on each", Bytes(least as u64));
            Error::unmet(format!("GPU memory is short: {needs}, and there is {has}"))
        })
    }
}
