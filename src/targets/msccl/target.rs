//! An MSCCL runtime as the search sees it.

use rayon::prelude::*;

use super::{BlockAllocation, ExportOptions, LowerOptions, Program, Protocol, Runtime};
use crate::base::{Result, Stop};
use crate::model::{Collective, Schedule, Topology};
use crate::synth::settings::Tuning;
use crate::synth::target::{Fit, Limits, Target, Tuned};

/// A runtime skips a file unless whole elements fill each chunk, and most elements are this long.
const ELEMENT_BYTES: u64 = 4;

#[derive(Clone)]
pub(crate) struct Msccl {
    options: LowerOptions,
    gpus: usize,
    /// The protocol, if the user has chosen one.
    protocol: Option<Protocol>,
}

impl Msccl {
    pub fn new(topology: &Topology, collective: &Collective, export: &ExportOptions) -> Result<Self> {
        let options = LowerOptions::new(topology, collective, export)?;
        Ok(Self { options, gpus: collective.gpus, protocol: export.protocol })
    }
}

impl Target for Msccl {
    /// With what it was lowered by.
    type Program = (Program, LowerOptions);

    fn limits(&self) -> Limits {
        Limits {
            peers: Some(((self.options.blocks - 1) / 2).max(1)),
            steps: Some(Runtime::MAX_XML_NODES - self.gpus),
            needs_power_of_two: true,
            wants_shortlist: true,
        }
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        let blocks =
            BlockAllocation::new(schedule, &self.options, self.options.runtime.max_steps_per_block())?;
        let serves_size =
            schedule.collective.size.0.is_multiple_of(ELEMENT_BYTES * blocks.chunks(schedule) as u64);
        Ok(Fit { slowdown: blocks.slowdown(), serves_size })
    }

    fn lower(&self, schedule: &Schedule) -> Result<Self::Program> {
        Ok((Program::lower_as(schedule, &self.options)?, self.options.clone()))
    }

    /// Chooses the protocol, and adds thread blocks for as long as that gains.
    fn tune(&self, schedule: &Schedule, tuning: &Tuning, stop: &Stop) -> Result<Option<Tuned<Self>>> {
        let (topology, size) = (&schedule.topology, schedule.collective.size);
        let mut protocols =
            self.protocol.map_or_else(|| self.options.worthwhile_protocols(schedule), |own| vec![own]);
        let spreads =
            if schedule.transfer_count() > tuning.budget { &tuning.spreads[..1] } else { &tuning.spreads };
        let mut best: Option<(Program, Tuned<Self>)> = None;
        for &spread in spreads {
            stop.check()?;
            let mut options = LowerOptions { spread, ..self.options.clone() };
            let program = match (Program::lower_unchecked(schedule, &options), &best) {
                (Err(error), Some(_)) if error.is_refusal() => break,
                (Ok(program), Some(best)) if program == best.0 => continue,
                (program, _) => program?,
            };
            let predict =
                |&protocol: &Protocol| Ok((protocol, program.predict_as(protocol, topology, size, stop)?.0));
            let times = protocols.par_iter().map(predict).collect::<Result<Vec<_>>>()?;
            let Some(&(protocol, time)) = times.iter().min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            protocols = times
                .iter()
                .filter(|other| other.1 <= time * tuning.protocol_lag)
                .map(|other| other.0)
                .collect();
            let serves_size = program.passed_over_by(&program.usual_call(size)).is_none();
            let gains = |best: &Tuned<Self>| {
                serves_size >= best.serves_size && time < best.time * (1.0 - tuning.min_gain)
            };
            if best.as_ref().is_some_and(|best| !gains(&best.1)) {
                break;
            }
            options.protocol = protocol;
            let (target, thread_blocks) = (Self { options, ..self.clone() }, program.thread_blocks());
            best = Some((program, Tuned { target, time, thread_blocks, serves_size }));
        }
        Ok(best.map(|best| best.1))
    }
}
