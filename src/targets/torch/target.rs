//! The PyTorch runner as the search sees it. It has no limit on ranks, peers or chunks, and pads any size.

use std::io::{self, Write};

use super::lower;
use super::plan::{FORMAT, Plan, RUNTIME};
use super::predict::Rounds;
use crate::base::{Bytes, Error, Result, Stop};
use crate::model::{Collective, CollectiveKind, Schedule, Topology};
use crate::predict::Estimate;
use crate::synth::settings::Tuning;
use crate::synth::target::{Fit, Limits, Target, Tuned};
use crate::targets::msccl::selection::Call;
use crate::targets::msccl::{ExportOptions, Placement};
use crate::targets::{FileKind, Loadable, Loader};

/// Every rank parses the whole file, which then has half a gigabyte.
const MAX_TRANSFERS: u64 = 1 << 24;
/// The runner cuts its own passes, so past this many sends and receives of a rank, finer chunks only cost it work.
const USEFUL_STEPS: usize = 1024;
/// What NCCL's own sends and receives usually take at most.
const THREAD_BLOCKS: usize = 32;

#[derive(Clone)]
pub(crate) struct Torch {
    gpus: usize,
    sizes: [Bytes; 2],
}

/// A checked plan.
#[derive(Clone, Debug)]
pub(crate) struct Lowered {
    plan: Plan,
    kind: CollectiveKind,
    rounds: Rounds,
}

impl Torch {
    pub fn new(collective: &Collective, export: &ExportOptions) -> Result<Self> {
        if export.max_blocks.is_some() || export.protocol.is_some() {
            return Err(Error::input(
                "on torch the library picks the thread blocks and the protocol; leave out --max-blocks and --protocol",
            ));
        }
        let size = collective.size;
        let least = export.min_size.unwrap_or(Bytes(size.0 / 4).min(export.max_size.unwrap_or(size)));
        let most = export.max_size.unwrap_or(Bytes(size.0 * 4).max(least));
        if least > most {
            return Err(Error::input(format!("the smallest size, {least}, is over the largest, {most}")));
        }
        Ok(Self { gpus: collective.gpus, sizes: [least, most] })
    }

    fn unchecked(&self, schedule: &Schedule) -> Result<Lowered> {
        self.fit(schedule)?;
        let plain = schedule.plain().map_err(|error| error.at("no plan can be written"))?;
        let schedule = plain.expanded();
        let ((ranks, depths), collective) = (lower::parts(&schedule), &schedule.collective);
        let rounds = Rounds::new(&schedule, &ranks, &depths);
        let plan = Plan {
            format: FORMAT,
            runtime: RUNTIME.to_owned(),
            collective: collective.kind.name().to_owned(),
            root: collective.root.0,
            chunks: schedule.chunks as u32,
            min_size_bytes: self.sizes[0].0,
            max_size_bytes: self.sizes[1].0,
            pass_bytes: rounds.pass_bytes,
            demand: collective
                .demand
                .as_ref()
                .map(|rows| rows.outer_iter().map(|row| row.to_vec()).collect()),
            ranks,
        };
        Ok(Lowered { plan, kind: collective.kind, rounds })
    }
}

impl Target for Torch {
    type Program = Lowered;

    fn limits(&self) -> Limits {
        Limits { steps: Some(USEFUL_STEPS.max(4 * self.gpus)), wants_shortlist: true, ..Limits::NONE }
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        match schedule.transfer_count() {
            0..=MAX_TRANSFERS => Ok(Fit { slowdown: 1.0, serves_size: true }),
            count => Err(Error::unmet(format!(
                "no plan can be written: it has {count} transfers, and the limit on torch is {MAX_TRANSFERS}"
            ))),
        }
    }

    fn lower(&self, schedule: &Schedule) -> Result<Lowered> {
        let lowered = self.unchecked(schedule)?;
        match lowered.plan.verify().map_err(Error::bug)? {
            true => Ok(lowered),
            false => Err(Error::unmet(
                "no plan can be written: the ranks add their shares in different orders, and so would end with different bits",
            )),
        }
    }

    fn tune(&self, schedule: &Schedule, _: &Tuning, stop: &Stop) -> Result<Option<Tuned<Self>>> {
        stop.check()?;
        let time =
            self.unchecked(schedule)?.rounds.estimate(&schedule.topology, schedule.collective.size).time.0;
        Ok(Some(Tuned { target: self.clone(), time, thread_blocks: THREAD_BLOCKS, serves_size: true }))
    }
}

impl Lowered {
    /// The same plan for other calls.
    pub fn again(&self, [least, most]: [Bytes; 2]) -> Self {
        let mut copy = self.clone();
        (copy.plan.min_size_bytes, copy.plan.max_size_bytes) = (least.0, most.0);
        copy
    }
}

impl Loadable for Lowered {
    fn loader(&self) -> Loader {
        Loader::Torch
    }

    fn collective(&self) -> CollectiveKind {
        self.kind
    }

    fn placement(&self) -> Placement {
        Placement::Both
    }

    fn protocol(&self) -> String {
        "sends".to_owned()
    }

    fn thread_blocks(&self) -> usize {
        THREAD_BLOCKS
    }

    fn scratch_bytes(&self) -> Bytes {
        self.rounds.scratch(Bytes(self.plan.max_size_bytes))
    }

    fn size_range(&self) -> [Bytes; 2] {
        [self.plan.min_size_bytes, self.plan.max_size_bytes].map(Bytes)
    }

    fn size_step(&self, _: u64) -> Bytes {
        Bytes(1)
    }

    fn serves(&self, call: &Call) -> bool {
        self.plan.refuses(call).is_none()
    }

    fn estimate(&self, topology: &Topology, size: Bytes, _: &Stop) -> Result<Estimate> {
        Ok(self.rounds.estimate(topology, size))
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.plan.write(out)
    }

    fn kind(&self) -> FileKind<'_> {
        FileKind::Torch(self)
    }
}
