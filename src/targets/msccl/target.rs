//! An MSCCL runtime as the search sees it.

use super::lower::{BlockAllocation, Layout};
use super::tuner::{ELEMENT_BYTES, Trial, Tuner};
use super::{ExportOptions, LowerOptions, Program, Protocol, Runtime};
use crate::base::{Result, Stop};
use crate::model::{Collective, Schedule, Topology};
use crate::synth::settings::Tuning;
use crate::synth::target::{Fit, Goal, Limits, Target, Tuned};

#[derive(Clone)]
pub(crate) struct Msccl {
    options: LowerOptions,
    gpus: usize,
    /// What the runtime, the GPU and the user allow. Tuning may set fewer in `options`.
    most_blocks: usize,
    /// The protocol, if the user has chosen one.
    protocol: Option<Protocol>,
    /// What has been replayed for the schedule that it is tuned to.
    trials: Vec<Trial>,
}

impl Msccl {
    pub fn new(topology: &Topology, collective: &Collective, export: &ExportOptions) -> Result<Self> {
        let options = LowerOptions::new(topology, collective, export)?;
        let (gpus, most_blocks) = (collective.gpus, options.blocks);
        Ok(Self { options, gpus, most_blocks, protocol: export.protocol, trials: Vec::new() })
    }

    fn tuner<'a>(&self, schedule: &'a Schedule, tuning: &'a Tuning, stop: &'a Stop) -> Tuner<'a> {
        Tuner { schedule, tuning, stop, most_blocks: self.most_blocks, trials: self.trials.clone(), work: 0 }
    }

    fn tuned(&self, trial: &Trial, tuner: &Tuner) -> Tuned<Self> {
        let Trial { options, time, thread_blocks, serves_size } = trial.clone();
        let target = Self { options, trials: tuner.trials.clone(), ..*self };
        Tuned { target, time, thread_blocks, serves_size }
    }
}

impl Target for Msccl {
    /// With what it was lowered by.
    type Program = (Program, LowerOptions);

    fn limits(&self) -> Limits {
        Limits {
            peers: Some(((self.most_blocks - 1) / 2).max(1)),
            steps: Some(Runtime::MAX_XML_NODES - self.gpus),
            blocks: Some(self.most_blocks),
            has_block_budget: self.options.budget.is_some(),
            fans_out: false,
            needs_power_of_two: true,
            wants_shortlist: true,
        }
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        let (chunks, slowdown) = match self.options.layout {
            Layout::Chained(chaining) => (schedule.chunks * chaining.instances, 1.0),
            Layout::Paired { .. } => {
                let steps = self.options.runtime.max_steps_per_block();
                let blocks = BlockAllocation::new(schedule, &self.options, steps)?;
                (blocks.chunks(schedule), blocks.slowdown())
            }
        };
        Ok(Fit {
            slowdown,
            serves_size: schedule.collective.size.0.is_multiple_of(ELEMENT_BYTES * chunks as u64),
        })
    }

    fn lower(&self, schedule: &Schedule) -> Result<Self::Program> {
        Ok((Program::lower_as(schedule, &self.options)?, self.options.clone()))
    }

    fn tune(&self, schedule: &Schedule, tuning: &Tuning, stop: &Stop) -> Result<Option<Tuned<Self>>> {
        let protocols =
            self.protocol.map_or_else(|| self.options.worthwhile_protocols(schedule), |own| vec![own]);
        let mut tuner = self.tuner(schedule, tuning, stop);
        tuner.start(&self.options, &protocols)?;
        Ok(tuner.fastest().map(|trial| self.tuned(trial, &tuner)))
    }

    fn refine(
        &self,
        schedule: &Schedule,
        goal: Goal,
        tuning: &Tuning,
        stop: &Stop,
    ) -> Result<Option<Tuned<Self>>> {
        let mut tuner = self.tuner(schedule, tuning, stop);
        let best = match goal {
            Goal::Fastest => tuner.climb().map(|()| tuner.fastest())?,
            Goal::LeanestWithin(time) => tuner.economize(time).map(|()| tuner.leanest(time))?,
        };
        Ok(best.map(|trial| self.tuned(trial, &tuner)))
    }
}
