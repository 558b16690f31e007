//! Reports on files that were read or written.

use std::fmt;

use super::table::{fields, listed};
use super::{counted, metrics};
use crate::api::explain::PassedOver;
use crate::api::files::ScheduleReport;
use crate::api::verify::Outline;
use crate::api::{Deployment, explain, verify};
use crate::base::Bytes;

impl fmt::Display for ScheduleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let speed = metrics::speed(&self.metrics).chain(metrics::as_xml(self.runtime_us));
        write!(
            f,
            "{}\n\n{}",
            self.subject,
            fields(speed.chain(metrics::traffic(&self.metrics, &self.subject)))
        )?;
        self.xml.iter().try_for_each(|xml| write!(f, "\n\n{xml}"))
    }
}

impl fmt::Display for Deployment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, runtime, protocol, .. } = self;
        let blocks = counted(self.thread_blocks as u64, "thread block");
        let channels = counted(self.channels as u64, "channel");
        writeln!(f, "Wrote {path} for {runtime}: checked, {protocol} protocol, {channels}, up to {blocks}.")?;
        let when = if runtime == "msccl" && self.scratch_bytes > 0 { ", allocated at start-up" } else { "" };
        let silent =
            "in silence for any other call, for averages, and for grouped calls that it doesn't all cover";
        f.write_str(&fields(listed("to use it", self.setup.clone()).chain([
            ("rank order", self.rank_order.clone()),
            ("scratch", format!("up to {} on each GPU{when}", Bytes(self.scratch_bytes))),
            ("selected by", self.selected_by.clone()),
            ("falls back", silent.to_owned()),
            ("proof of use", self.proof.to_owned()),
        ])))
    }
}

impl fmt::Display for verify::Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}", self.file, if self.valid { "valid" } else { "not valid" })?;
        match &self.runtime {
            Some(runtime) => write!(f, " for the {runtime} runtime")?,
            None => write!(f, " in the link model")?,
        }
        if let Some(Outline { collective, ranks, protocol, thread_blocks, .. }) =
            self.program.as_ref().filter(|_| self.valid)
        {
            let (ranks, blocks) =
                (counted(*ranks as u64, "rank"), counted(*thread_blocks as u64, "thread block"));
            write!(f, ": {collective} on {ranks}, {protocol} protocol, up to {blocks}.")?;
            write!(f, "\nIt loads, can't deadlock or race, and gives the right result.")?;
        }
        self.faults.iter().try_for_each(|fault| write!(f, "\n  {fault}"))?;
        self.prediction.iter().try_for_each(|prediction| write!(f, "\n\n{prediction}"))
    }
}

impl fmt::Display for explain::Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.selected {
            return write!(f, "On {}, the call selects {file}.", self.runtime);
        }
        write!(f, "On {}, the call selects no file and falls back to NCCL's own algorithm.", self.runtime)?;
        self.left_out_because
            .iter()
            .try_for_each(|reason| write!(f, "\nThe bundle leaves it out: {reason}."))?;
        self.passed_over.iter().try_for_each(|PassedOver { file, reason }| write!(f, "\n  {file}: {reason}"))
    }
}
