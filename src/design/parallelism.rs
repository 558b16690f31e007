//! Choosing a model's parallelism and its wiring in turn. `docs/design.md` states the assumptions.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::traffic::Traffic;
use super::{Design, Fabric, Graph};
use crate::base::error::{Error, Result};
use crate::base::ids::{Rank, ranks};
use crate::base::units::{Bytes, Micros};
use crate::formats::input::document::{BadValue, Document};
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::collective::{Collective, CollectiveKind, Job};
use crate::synth::Options;

const FORMAT: usize = 1;
const MOST_ROUNDS: usize = 6;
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
    pub communication_us: f64,
    pub iteration_us: f64,
    pub is_chosen: bool,
}

impl Model {
    pub fn read(path: &Path) -> Result<Self> {
        let (text, source) =
            (crate::formats::input::read_text(path, Bytes(1 << 20))?, path.display().to_string());
        let document = Document::parse(&text, &source)?;
        let model: Self = document.read()?;
        let counts = [
            ("layers", model.layers.0),
            ("batch", model.batch.0),
            ("experts", model.experts.map_or(1, |experts| experts.0)),
        ];
        if let Some((key, _)) = counts.into_iter().find(|count| count.1 == 0) {
            return Err(document.locate(BadValue::new(key, "must be at least 1")));
        }
        if model.experts.is_some() != model.expert_parameters.is_some() {
            return Err(document.locate(BadValue::new(
                "experts",
                "give both `experts` and `expert_parameters`, or neither",
            )));
        }
        Ok(model)
    }

    fn strategies(&self, gpus: usize) -> Vec<Strategy> {
        let divisors = |whole: usize| (1..=whole).filter(move |part| whole.is_multiple_of(*part));
        let experts = self.experts.map_or(1, |experts| experts.0);
        let splits = divisors(gpus).flat_map(|tensor| {
            divisors(gpus / tensor).map(move |pipeline| (tensor, pipeline, gpus / tensor / pipeline))
        });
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
                jobs.push(Job {
                    name: format!("{name}{first}"),
                    ranks,
                    collective: Collective::new(kind, count, Bytes(bytes as u64))?,
                    priority: 0,
                });
            }
        }
        if pipeline > 1 && boundary >= tensor as f64 {
            let row = |from: usize| {
                (0..gpus)
                    .map(|to| {
                        if from.abs_diff(to) == tensor * data { (boundary / tensor as f64) as u64 } else { 0 }
                    })
                    .collect()
            };
            let collective = Collective::from_demand(&(0..gpus).map(row).collect::<Vec<_>>())?;
            jobs.push(Job {
                name: "pipeline".to_owned(),
                ranks: ranks(gpus).collect(),
                collective,
                priority: 0,
            });
        }
        Ok(jobs)
    }

    /// Starts from a network on which every server is one hop from every other. Each round takes the
    /// untried strategy that looks best on the last wiring, and wires for it.
    pub fn co_design(&self, fabric: &Fabric, options: &Options) -> Result<(Vec<Round>, Vec<Job>, Design)> {
        fabric.check()?;
        let mut open = self.strategies(fabric.gpus());
        let least = open.iter().map(|&strategy| self.memory(strategy)).fold(f64::INFINITY, f64::min);
        open.retain(|&strategy| self.memory(strategy) <= self.gpu_memory.0.0 as f64);
        let traffic = |strategy| Some((strategy, Traffic::new(&self.jobs(strategy).ok()?, fabric)));
        let mut open: Vec<(Strategy, Traffic)> = open.into_iter().filter_map(traffic).collect();
        let (mut network, mut graph) =
            (Fabric { electrical: fabric.degree, ..fabric.clone() }, Graph::new(fabric.servers, [], false));
        let (mut rounds, mut best) = (Vec::<Round>::new(), None::<(usize, Vec<Job>, Design)>);
        while rounds.len() < MOST_ROUNDS {
            let guesses = open
                .iter()
                .map(|(strategy, traffic)| self.compute(*strategy) + traffic.estimate(&graph, &network).time);
            let Some((next, _)) = guesses.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            let strategy = open.remove(next).0;
            let jobs = self.jobs(strategy)?;
            let design = Design::new(fabric, &jobs, options)?;
            let (compute_us, communication_us) = (self.compute(strategy), design.finish_us);
            let (wiring, iteration_us) = (design.candidates[0].name.clone(), compute_us + communication_us);
            rounds.push(Round {
                strategy,
                wiring,
                compute_us,
                communication_us,
                iteration_us,
                is_chosen: false,
            });
            if best.as_ref().is_some_and(|best| rounds[best.0].iteration_us <= iteration_us) {
                break;
            }
            (network, graph) = (fabric.clone(), design.candidates[0].graph.clone());
            best = Some((rounds.len() - 1, jobs, design));
        }
        let (needed, has) = (Bytes(least as u64), self.gpu_memory.0);
        let short = || {
            Error::unmet(format!(
                "GPU memory is short: the best split over {} GPUs needs {needed} on each, and there is {has}",
                fabric.gpus()
            ))
        };
        let (index, jobs, design) = best.ok_or_else(short)?;
        rounds[index].is_chosen = true;
        Ok((rounds, jobs, design))
    }
}
