//! A file's time as run, beside that of the library which it would replace.

use serde::Serialize;

use super::Context;
use super::rival::Rival;
use crate::base::{Bandwidth, Bytes, ErrorKind, Micros, Result, Stop};
use crate::model::{Collective, CollectiveKind, Schedule, Topology, bus_factor};
use crate::predict::Estimate;
pub(crate) use crate::predict::Verdict;
use crate::targets::mscclpp::deployment::EXPERIMENTAL;
use crate::targets::torch::deployment::UNTESTED;
use crate::targets::{Loadable, Loader};

/// One call as it runs, and as nccl-tests would show it.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Timing {
    pub time_us: f64,
    pub low_us: f64,
    pub high_us: f64,
    pub algbw_gb_per_s: f64,
    pub busbw_gb_per_s: f64,
    /// The most on one GPU.
    pub thread_blocks: usize,
    #[serde(skip)]
    estimate: Estimate,
}

impl Timing {
    pub(super) fn new(estimate: Estimate, thread_blocks: usize, collective: &Collective) -> Self {
        let time_us = estimate.time.0;
        let algbw =
            if time_us > 0.0 { Bandwidth(collective.size.0 as f64 / time_us).gb_per_s() } else { 0.0 };
        Self {
            time_us,
            low_us: estimate.low().0,
            high_us: estimate.high().0,
            algbw_gb_per_s: algbw,
            busbw_gb_per_s: algbw * bus_factor(collective),
            thread_blocks,
            estimate,
        }
    }

    /// For a program that has been replayed, and took `time`.
    pub(super) fn replayed(
        time: Micros,
        thread_blocks: usize,
        topology: &Topology,
        collective: &Collective,
    ) -> Self {
        Self::new(Estimate::replayed(time, topology), thread_blocks, collective)
    }

    pub(super) fn of(
        file: &dyn Loadable,
        topology: &Topology,
        collective: &Collective,
        stop: &Stop,
    ) -> Result<Self> {
        Ok(Self::new(file.estimate(topology, collective.size, stop)?, file.thread_blocks(), collective))
    }

    pub fn against(&self, library: &LibraryCall) -> Verdict {
        Verdict::of(self.estimate, library.timing.estimate)
    }
}

/// What NCCL or RCCL does with a call.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct LibraryCall {
    pub library: &'static str,
    /// Its own predicted choice, even where the time is measured.
    pub algorithm: &'static str,
    pub is_measured: bool,
    #[serde(flatten)]
    pub timing: Timing,
    /// Without any log.
    pub predicted_us: f64,
    pub bytes_sent: f64,
    pub bytes_between_nodes: f64,
    /// Its time over the slow end of the predicted range. Only a log can take that past 1.
    #[serde(skip)]
    pub excess: f64,
    #[serde(skip)]
    pub kind: CollectiveKind,
    #[serde(skip)]
    pub size: Bytes,
}

/// What a verdict rests on.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Remarks {
    /// Sentences.
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl Remarks {
    pub(super) fn warn(&self, context: &Context) {
        self.warnings.iter().for_each(|warning| context.progress.warn(warning));
    }
}

/// A file against the library. There is no verdict unless both have a time.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Contest {
    pub nccl_us: Option<f64>,
    pub verdict: Option<Verdict>,
    pub as_run: Option<Timing>,
    pub nccl: Option<LibraryCall>,
    #[serde(flatten)]
    pub remarks: Remarks,
}

impl Contest {
    pub(super) fn new(as_run: Option<Timing>, rival: &Rival, collective: &Collective) -> Result<Self> {
        let nccl = rival.call(collective);
        let mut remarks = rival.remarks(&Vec::from_iter(&nccl));
        match &nccl {
            Err(error) if error.kind() == ErrorKind::Internal => return Err(error.clone()),
            Err(error) => {
                remarks.notes.push(format!("{}'s time can't be predicted: {error}.", rival.library()))
            }
            Ok(_) => {}
        }
        let nccl = nccl.ok();
        let verdict = as_run.zip(nccl.as_ref()).map(|(own, nccl)| own.against(nccl));
        Ok(Self { nccl_us: nccl.as_ref().map(|nccl| nccl.timing.time_us), verdict, as_run, nccl, remarks })
    }

    /// Says where `file`, which is about to be written, won't give what its verdict suggests.
    pub(super) fn qualify(
        &mut self,
        file: &dyn Loadable,
        schedule: &Schedule,
        rival: &Rival,
        stop: &Stop,
    ) -> Result<()> {
        let Schedule { topology, collective, .. } = schedule;
        let runtime = file.loader().xml();
        self.remarks.notes.extend(match file.loader() {
            Loader::Xml(runtime) => rival.other_vendor(runtime),
            Loader::Mscclpp => Some(EXPERIMENTAL.to_owned()),
            Loader::Torch => Some(UNTESTED.to_owned()),
        });
        if self.verdict != Some(Verdict::Faster) {
            return Ok(());
        }
        self.remarks.notes.extend(runtime.and_then(|own| rival.side_effect(own)));
        let [least, most] = file.size_range();
        if !(least..=most).contains(&collective.size) || !file.can_run(collective.size, 4) {
            self.remarks
                .notes
                .push("A call of this very size would not select the file, and so gains nothing.".to_owned());
        }
        for (size, flag) in [(least, "--min-size"), (most, "--max-size")] {
            let end = Collective { size: size.clamp(Bytes(1), Bytes::MAX), ..collective.clone() };
            match rival.call(&end).and_then(|call| Ok(Timing::of(file, topology, &end, stop)?.against(&call))) {
                Ok(Verdict::Slower) => self.remarks.notes.push(format!(
                    "A call of {} selects the file too, and is predicted to be slower than {}; narrow the range with {flag}.",
                    end.size,
                    rival.library()
                )),
                Err(error) if error.kind() == ErrorKind::Internal => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }
}
