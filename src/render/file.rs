//! Reports on a file that was read.

use std::fmt;

use serde::Serialize;

use super::{Deployment, FORMAT, Figures, Subject, counted};
use crate::base::error::Result;
use crate::base::units::Micros;
use crate::model::schedule::Schedule;
use crate::targets::msccl::{Fault, Program, Runtime};

/// A schedule's figures, with its time as XML if it has been lowered.
#[derive(Serialize)]
pub(crate) struct ScheduleReport {
    #[serde(flatten)]
    pub subject: Subject,
    #[serde(flatten)]
    pub figures: Figures,
    pub runtime_us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xml: Option<Deployment>,
}

impl ScheduleReport {
    pub fn new(schedule: &Schedule, program: Option<&Program>) -> Result<Self> {
        let time = program
            .map(|program| program.predict(&schedule.topology, schedule.collective.size))
            .transpose()?;
        let subject = Subject::new(&schedule.topology, &schedule.collective);
        Ok(Self { subject, figures: Figures::new(schedule)?, runtime_us: time.map(|time| time.0), xml: None })
    }
}

impl fmt::Display for ScheduleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.subject)?;
        self.figures.write_speed(f)?;
        if let Some(time) = self.runtime_us {
            write!(f, "\n  as XML         {}, predicted with the runtime's own costs", Micros(time))?;
        }
        self.figures.write_traffic(f, self.subject.nodes_inferred)?;
        self.xml.iter().try_for_each(|xml| write!(f, "\n\n{xml}"))
    }
}

#[derive(Serialize)]
struct Outline {
    collective: &'static str,
    ranks: usize,
    protocol: String,
    placement: String,
    nchunksperloop: usize,
    thread_blocks: usize,
    steps: usize,
    same_bits: bool,
}

#[derive(Serialize)]
pub(crate) struct Verification {
    format: u32,
    pub file: String,
    pub valid: bool,
    /// For XML.
    runtime: Option<String>,
    program: Option<Outline>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prediction: Option<ScheduleReport>,
}

impl Verification {
    pub fn new(file: String) -> Self {
        Self {
            format: FORMAT,
            file,
            valid: false,
            runtime: None,
            program: None,
            faults: Vec::new(),
            warnings: Vec::new(),
            prediction: None,
        }
    }

    pub fn add_program(&mut self, runtime: Runtime, read: Result<&Program, &Fault>) {
        self.runtime = Some(runtime.to_string());
        let Ok(program) = read.map_err(|fault| self.faults.push(fault.clone())) else { return };
        let verdict = program.verify(runtime);
        (self.faults, self.warnings) = (verdict.faults().to_vec(), verdict.warnings().to_vec());
        self.program = Some(Outline {
            collective: program.collective.name(),
            ranks: program.gpus.len(),
            protocol: program.protocol.to_string(),
            placement: program.placement.to_string(),
            nchunksperloop: program.chunks,
            thread_blocks: program.gpus.iter().map(|gpu| gpu.blocks.len()).max().unwrap_or(0),
            steps: program.step_count(),
            same_bits: verdict.same_bits(),
        });
    }
}

impl fmt::Display for Verification {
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
