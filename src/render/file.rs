//! Reports on files that were read or written.

use std::fmt;

use super::table::{Field, fields, listed};
use super::{counted, metrics, plan_checks, verdict};
use crate::api::explain::PassedOver;
use crate::api::files::ScheduleReport;
use crate::api::verdict::Contest;
use crate::api::verify::{Outline, Prediction};
use crate::api::{Conditions, Deployment, explain, export, verify};
use crate::base::{Bytes, Micros};

impl ScheduleReport {
    /// `lead` is on the time as run.
    fn write(&self, f: &mut fmt::Formatter<'_>, lead: Vec<Field>, contest: &Contest) -> fmt::Result {
        write!(f, "{}\n\n", self.subject)?;
        if !lead.is_empty() {
            write!(f, "{}\n\n", fields(lead))?;
        }
        let finer = listed("note", verdict::under_finish(self.runtime_us, self.metrics.finish_us));
        let lines =
            metrics::speed(&self.metrics).chain(finer).chain(metrics::traffic(&self.metrics, &self.subject));
        write!(
            f,
            "{}\n{}",
            verdict::LINK_MODEL,
            fields(lines.chain(verdict::traffic(contest, &self.metrics)))
        )?;
        self.xml.iter().try_for_each(|xml| write!(f, "\n\n{xml}"))
    }
}

impl fmt::Display for ScheduleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let as_run = self.runtime_us.map(|time| ("as run", format!("{} predicted", Micros(time))));
        self.write(f, Vec::from_iter(as_run), &Contest::default())
    }
}

impl fmt::Display for export::Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary.write(f, verdict::fields(&self.contest).collect(), &self.contest)?;
        self.plan.iter().try_for_each(|plan| write!(f, "\n\n{plan}"))?;
        self.torch.iter().try_for_each(|plan| write!(f, "\n\n{plan}"))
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
        let lines = [("needs", self.conditions.needs.to_owned())].into_iter();
        let lines = lines.chain(listed("to use it", self.setup.clone())).chain([
            ("rank order", self.rank_order.clone()),
            ("scratch", format!("up to {} on each GPU{when}", Bytes(self.scratch_bytes))),
            ("connections", self.conditions.memory()),
            ("selected by", self.selected_by.clone()),
            ("falls back", silent.to_owned()),
            ("proof of use", self.proof.to_owned()),
        ]);
        f.write_str(&fields(lines.chain(listed("caution", self.conditions.cautions.clone()))))
    }
}

impl Conditions {
    /// For a bundle.
    pub(super) fn sentences(&self) -> Vec<String> {
        let lead = [format!("It needs {}", self.needs), format!("Its connections take {}", self.memory())];
        lead[..1 + usize::from(self.connection_bytes > 0)]
            .iter()
            .chain(&self.cautions)
            .map(|sentence| format!("{sentence}."))
            .collect()
    }

    fn memory(&self) -> String {
        format!(
            "about {} on each GPU for each communicator, or more across a network",
            Bytes(self.connection_bytes)
        )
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
        self.graph.iter().try_for_each(|graph| write!(f, ": {graph}"))?;
        self.faults.iter().try_for_each(|fault| write!(f, "\n  {fault}"))?;
        match &self.prediction {
            Some(Prediction::Schedule(schedule)) => write!(f, "\n\n{schedule}"),
            Some(Prediction::Plan(plan)) => write!(f, "\n\n{plan}"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for verify::Soundness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (channels, gpus) =
            (counted(self.channels as u64, "channel"), counted(self.gpus_per_node as u64, "GPU"));
        let nodes = if self.several_nodes { "each of several nodes" } else { "one node" };
        writeln!(f, "a graph file of {channels}, for {gpus} on {nodes}.")?;
        let Some(rings) = self.ring_busbw_gb_per_s else {
            return write!(f, "Its devices and paths are unchecked; give --topology and --nodes.");
        };
        write!(f, "By NCCL's link ratings, its rings sustain {rings:.1} GB/s of bus bandwidth")?;
        self.tree_allreduce_busbw_gb_per_s
            .iter()
            .try_for_each(|chains| write!(f, ", and its chains {chains:.1}"))?;
        write!(f, ".")
    }
}

impl fmt::Display for explain::Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.selected {
            write!(f, "On {}, the call selects {file}.", self.runtime)?;
            return self.warnings.iter().try_for_each(|warning| write!(f, "\nWarning: {warning}."));
        }
        let library = if self.runtime == "rccl" { "RCCL" } else { "NCCL" };
        match &*self.runtime {
            "mscclpp" => f.write_str(plan_checks::NO_PLAN)?,
            runtime => write!(
                f,
                "On {runtime}, the call selects no file and falls back to {library}'s own algorithm."
            )?,
        }
        self.left_out_because
            .iter()
            .try_for_each(|reason| write!(f, "\nThe bundle leaves it out: {reason}."))?;
        self.passed_over.iter().try_for_each(|PassedOver { file, reason }| write!(f, "\n  {file}: {reason}"))
    }
}
