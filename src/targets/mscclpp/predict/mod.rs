//! A plan's time as the executor would run it. `docs/mscclpp.md` has the model, its sources and its errors.
//!
//! The launch, the links' efficiency, a block's rate and the cost of a hop are the figures of NCCL's own
//! prediction. What is particular to MSCCL++ is in `costs`.

mod actors;
mod costs;
mod engine;
mod fabric;
mod lists;
mod moves;

pub(super) use fabric::Fabric;

use super::Plan;
use crate::base::{Bytes, Error, Micros, Result, Stop};
use crate::model::Topology;
use crate::predict::{Estimate, Figures};

/// The assumed spread of a model that no run of one of these plans has tested.
const UNTESTED: f64 = 0.3;

impl Plan {
    /// The predicted time of a call of `size` on `topology`, for a plan that has passed its check.
    pub fn predict(&self, topology: &Topology, size: Bytes, stop: &Stop) -> Result<Micros> {
        Fabric::new(topology).time(self, 1, size, stop)
    }

    /// Such a time with its range.
    pub fn estimate(time: Micros, topology: &Topology) -> Estimate {
        Estimate { time, spread: Estimate::replayed(time, topology).spread.hypot(UNTESTED) }
    }
}

impl Fabric<'_> {
    /// Of `copies` of `plan` that share the links and the size.
    pub fn time(&mut self, plan: &Plan, copies: usize, size: Bytes, stop: &Stop) -> Result<Micros> {
        let (ranks, name, has) = (plan.gpus.len(), &self.topology.name, self.topology.gpus());
        if ranks != has {
            return Err(Error::input(format!("it is for {ranks} ranks, but {name} has {has} GPUs")));
        }
        let platform = self.platform.clone();
        let costs = costs::ExecutorCosts::new(&platform.costs(Figures::fitted()), plan.num_threads_per_block);
        let chunk_bytes = size.0 as f64 / (plan.chunks() * copies) as f64;
        let cast = engine::Cast::of(plan, chunk_bytes, &costs, self, stop)?;
        let rates = self.rates(&platform.costs(Figures::fitted())).map(|rate| rate / copies as f64).collect();
        let launch = costs.launch + costs::BLOCK_LAUNCH * (plan.thread_blocks() * copies) as f64;
        Ok(Micros(launch + engine::run(&cast, rates, stop)?))
    }
}
