//! A plan that flowcoll has made, and the calls that it takes.

use std::hash::{Hash, Hasher};
use std::io::{self, Write};

use super::lower::{self, Journeys, PlanOptions, Shape};
use super::plan::Plan;
use super::predict::Fabric;
use crate::base::{Bytes, Error, Result, Stop};
use crate::model::{CollectiveKind, Schedule, Topology};
use crate::predict::Estimate;
use crate::targets::msccl::Placement;
use crate::targets::msccl::selection::Call;
use crate::targets::{FileKind, Loadable, Loader};

/// A checked plan, with what it was lowered by.
#[derive(Clone, Debug)]
pub(crate) struct Lowered {
    pub plan: Plan,
    pub options: PlanOptions,
    shape: Shape,
    /// The copies run in step, so the replay of one stands for all.
    one_copy: Plan,
}

impl Lowered {
    pub(super) fn new(schedule: &Schedule, shape: Shape, options: PlanOptions) -> Result<Self> {
        let journeys = Journeys::of(schedule)?;
        let one_copy = lower::one_copy(&journeys, shape, &options)?;
        lower::check_limits(&one_copy, shape.copies, &options)?;
        let mut plan = lower::whole(&one_copy, shape.copies, &options);
        // The executor caches by the name, so it stands for all that the plan is made from.
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        (&journeys, format!("{shape:?} {options:?}")).hash(&mut hasher);
        plan.name = format!("flowcoll-{}-{}-{:016x}", plan.collective, plan.gpus.len(), hasher.finish());
        if !plan.verify().into_result()?.same_bits {
            return Err(Error::check("the ranks of the plan would end with different bits"));
        }
        Ok(Self { plan, options, shape, one_copy })
    }

    /// The plan of the same `schedule` for other calls.
    pub fn again(&self, schedule: &Schedule, placement: Placement, sizes: [Bytes; 2]) -> Result<Self> {
        let is_in_place = placement.serves_in_place();
        let options = PlanOptions { is_in_place, sizes, needed_size: sizes[0], ..self.options.clone() };
        Self::new(schedule, self.shape, options)
    }
}

impl Loadable for Lowered {
    fn loader(&self) -> Loader {
        Loader::Mscclpp
    }

    fn collective(&self) -> CollectiveKind {
        self.plan.collective
    }

    fn placement(&self) -> Placement {
        if self.plan.inplace { Placement::InPlace } else { Placement::OutOfPlace }
    }

    fn protocol(&self) -> String {
        self.plan.protocol.to_string()
    }

    fn thread_blocks(&self) -> usize {
        self.plan.thread_blocks()
    }

    /// The executor sizes it by the input's allocation, which in place is all of an allgather's output.
    fn scratch_bytes(&self) -> Bytes {
        let Plan { gpus, inplace, max_message_size, .. } = &self.plan;
        let chunks =
            gpus.iter().map(|gpu| gpu.scratch_chunks).max().unwrap_or(0) * self.plan.scratch_factor();
        let per_call = gpus.first().filter(|_| *inplace).map_or(self.plan.chunks(), |gpu| gpu.input_chunks);
        Bytes(max_message_size.div_ceil(per_call as u64) * chunks as u64)
    }

    fn size_range(&self) -> [Bytes; 2] {
        [self.plan.min_message_size, self.plan.max_message_size].map(Bytes)
    }

    fn size_step(&self, _: u64) -> Bytes {
        self.plan.size_step()
    }

    fn largest_size(&self) -> Bytes {
        lower::largest_size(&self.one_copy)
    }

    fn serves(&self, call: &Call) -> bool {
        self.plan.refuses(call).is_none()
    }

    fn estimate(&self, topology: &Topology, size: Bytes, stop: &Stop) -> Result<Estimate> {
        Ok(Plan::estimate(
            Fabric::new(topology).time(&self.one_copy, self.shape.copies, size, stop)?,
            topology,
        ))
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.plan.write(out)
    }

    fn kind(&self) -> FileKind<'_> {
        FileKind::Plan(self)
    }
}
