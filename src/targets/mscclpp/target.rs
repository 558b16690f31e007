//! The MSCCL++ executor as the search sees it.

use super::Lowered;
use super::lower::{ALIGNMENT, Journeys, PlanOptions};
use super::tune::{Climb, Trial};
use crate::base::{Error, Result, Stop};
use crate::model::{Collective, Schedule, Topology};
use crate::synth::Options;
use crate::synth::settings::Tuning;
use crate::synth::target::{Fit, Goal, Limits, Target, Tuned};
use crate::targets::msccl::ExportOptions;

/// The peers that one block has channels for.
const PEERS_PER_BLOCK: usize = 16;
/// More would gain a schedule little, and cost a queue pair in each lane.
const MAX_PEERS: usize = 63;
/// The sends and receives of all GPUs, and of one, beyond which the search cuts no finer chunks.
const MAX_STEPS: [usize; 2] = [1 << 17, 1 << 10];

#[derive(Clone)]
pub(crate) struct Mscclpp {
    options: PlanOptions,
    has_block_budget: bool,
    /// Once it is tuned.
    trial: Option<Trial>,
}

impl Mscclpp {
    pub fn new(topology: &Topology, collective: &Collective, export: &ExportOptions) -> Result<Self> {
        let options = PlanOptions::new(topology, collective, export)?;
        Ok(Self { options, has_block_budget: export.max_blocks.is_some(), trial: None })
    }

    fn tuned(&self, schedule: &Schedule, trial: Trial) -> Tuned<Self> {
        let Trial { shape, time, thread_blocks } = trial;
        let serves_size = divides(schedule, shape.waves * shape.copies);
        Tuned { target: Self { trial: Some(trial), ..self.clone() }, time, thread_blocks, serves_size }
    }
}

impl Target for Mscclpp {
    type Program = Lowered;

    fn limits(&self) -> Limits {
        let PlanOptions { gpus, blocks, .. } = self.options;
        Limits {
            peers: Some((blocks * PEERS_PER_BLOCK / 2).min(MAX_PEERS)),
            steps: Some((MAX_STEPS[0] / gpus).min(MAX_STEPS[1]).max(4 * gpus)),
            fans_out: true,
            needs_power_of_two: true,
            wants_shortlist: true,
            blocks: Some(blocks),
            has_block_budget: self.has_block_budget,
        }
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        Ok(Fit { slowdown: 1.0, serves_size: divides(schedule, 1) })
    }

    /// The link model says nothing of a plan's shape, so one that is not tuned yet is tuned now.
    fn lower(&self, schedule: &Schedule) -> Result<Lowered> {
        let trial = match self.trial {
            None => Tuned::settle(self, schedule, &Options::default())?.and_then(|tuned| tuned.target.trial),
            known => known,
        };
        let shape = trial.ok_or_else(|| Error::bug("a plan has no shape"))?.shape;
        Lowered::new(schedule, shape, self.options.clone())
    }

    fn tune(&self, schedule: &Schedule, tuning: &Tuning, stop: &Stop) -> Result<Option<Tuned<Self>>> {
        Ok(Some(self.tuned(schedule, Climb::new(schedule, &self.options, tuning, stop)?.guess()?)))
    }

    fn refine(
        &self,
        schedule: &Schedule,
        goal: Goal,
        tuning: &Tuning,
        stop: &Stop,
    ) -> Result<Option<Tuned<Self>>> {
        let refine = |start| Climb::new(schedule, &self.options, tuning, stop)?.refine(start, goal);
        Ok(self.trial.map(refine).transpose()?.map(|trial| self.tuned(schedule, trial)))
    }
}

fn divides(schedule: &Schedule, slices: usize) -> bool {
    schedule.collective.size.0.is_multiple_of(ALIGNMENT * (Journeys::chunks_of(schedule) * slices) as u64)
}
