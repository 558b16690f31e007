//! `flowcoll verify PLAN`.

use serde::Serialize;

use crate::api::report::Subject;
use crate::api::verdict::Timing;
use crate::api::verify::{LARGE_CALL, Outline, Prediction, Report};
use crate::base::{Bytes, Error, Result, Stop};
use crate::model::{Collective, Topology};
use crate::targets::Loader;
use crate::targets::msccl::Placement;
use crate::targets::mscclpp::{Plan, PlanText};

/// A plan's time as the executor would run it.
#[derive(Serialize)]
pub(crate) struct PlanTime {
    #[serde(flatten)]
    pub subject: Subject,
    pub runtime_us: f64,
    pub as_run: Timing,
    pub experimental: bool,
}

impl Report {
    pub(in crate::api) fn check_plan(
        &mut self,
        text: PlanText,
        topology: Option<&Topology>,
        size: Option<Bytes>,
        stop: &Stop,
    ) -> Result<()> {
        if size.is_some() && topology.is_none() {
            return Err(Error::input("a plan holds no network to predict on; give --topology with --size"));
        }
        self.runtime = Some(Loader::Mscclpp.to_string());
        self.warnings.extend(text.caution());
        let Ok(plan) = text.parse().map_err(|fault| self.faults.push(fault)) else { return Ok(()) };
        drop(text);
        let verdict = super::check(&plan, topology)?;
        self.program = Some(Outline {
            collective: plan.collective.name(),
            ranks: plan.gpus.len(),
            protocol: plan.protocol.to_string(),
            placement: if plan.inplace { Placement::InPlace } else { Placement::OutOfPlace }.to_string(),
            nchunksperloop: plan.chunks(),
            thread_blocks: plan.thread_blocks(),
            steps: plan.operations().count(),
            connection_bytes: None,
            same_bits: verdict.same_bits,
        });
        self.faults = verdict.faults;
        self.warnings.extend(verdict.warnings);
        if let Some(topology) = topology.filter(|_| self.faults.is_empty()) {
            let most = LARGE_CALL.min(plan.largest_addressable());
            let size = size.or_else(|| plan.nearest_sizes(most).first().copied()).unwrap_or(plan.size_step());
            let throws = plan.refuses_size(size);
            self.warnings.extend(throws.map(|reason| format!("a call of {} throws: {reason}", size.exact())));
            self.prediction = Some(Prediction::Plan(timed(&plan, topology, size, stop)?));
        }
        Ok(())
    }
}

fn timed(plan: &Plan, topology: &Topology, size: Bytes, stop: &Stop) -> Result<PlanTime> {
    let collective = Collective::new(plan.collective, topology.gpus(), size)?;
    let time = plan.predict(topology, size, stop)?;
    Ok(PlanTime {
        subject: Subject::new(topology, &collective),
        runtime_us: time.0,
        as_run: Timing::new(Plan::estimate(time, topology), plan.thread_blocks(), &collective),
        experimental: true,
    })
}
