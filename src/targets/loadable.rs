//! The file that a runtime loads, whether that is XML or a plan.

use std::io::{self, Write};

use super::msccl::selection::Call;
use super::msccl::{Placement, Program, Runtime};
use crate::base::{Bytes, Error, Result, Stop, variant};
use crate::model::{CollectiveKind, Topology};
use crate::predict::Estimate;

/// What `--runtime` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loader {
    Xml(Runtime),
    Mscclpp,
    Torch,
}

impl Loader {
    pub fn xml(self) -> Option<Runtime> {
        if let Self::Xml(runtime) = self { Some(runtime) } else { None }
    }

    pub fn extension(self) -> &'static str {
        if self.xml().is_some() { "xml" } else { "json" }
    }
}

impl Default for Loader {
    fn default() -> Self {
        Self::Xml(Runtime::default())
    }
}

impl std::fmt::Display for Loader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Xml(runtime) => runtime.fmt(f),
            Self::Mscclpp => f.write_str("mscclpp"),
            Self::Torch => f.write_str("torch"),
        }
    }
}

impl std::str::FromStr for Loader {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all = Vec::from_iter(Runtime::ALL.map(Self::Xml).into_iter().chain([Self::Mscclpp, Self::Torch]));
        variant("runtime", text, &all, &[("msccl++", Self::Mscclpp), ("pytorch", Self::Torch)])
    }
}

/// A checked file. Sizes are as nccl-tests has them.
pub(crate) trait Loadable: Send + Sync {
    fn loader(&self) -> Loader;

    fn collective(&self) -> CollectiveKind;

    fn placement(&self) -> Placement;

    fn protocol(&self) -> String;

    /// The most on one GPU.
    fn thread_blocks(&self) -> usize;

    /// On the GPU that needs the most, for the largest call.
    fn scratch_bytes(&self) -> Bytes;

    /// The smallest and the largest call that it takes.
    fn size_range(&self) -> [Bytes; 2];

    /// What a size has to be a multiple of.
    fn size_step(&self, element_bytes: u64) -> Bytes;

    /// The largest call that any range of it could hold.
    fn largest_size(&self) -> Bytes {
        Bytes(u64::MAX)
    }

    /// Whether it could run a call of `size`, given a range that holds it.
    fn can_run(&self, size: Bytes, element_bytes: u64) -> bool {
        size.0.is_multiple_of(self.size_step(element_bytes).0) && size <= self.largest_size()
    }

    fn serves(&self, call: &Call) -> bool;

    fn estimate(&self, topology: &Topology, size: Bytes, stop: &Stop) -> Result<Estimate>;

    fn write(&self, out: &mut dyn Write) -> io::Result<()>;

    /// For what only one kind of file has.
    fn kind(&self) -> FileKind<'_>;
}

#[derive(Clone, Copy)]
pub(crate) enum FileKind<'a> {
    Xml(&'a Program),
    Plan(&'a super::mscclpp::Lowered),
    Torch(&'a super::torch::Lowered),
}

impl Loadable for Program {
    fn loader(&self) -> Loader {
        Loader::Xml(self.runtime)
    }

    fn collective(&self) -> CollectiveKind {
        self.collective
    }

    fn placement(&self) -> Placement {
        self.placement
    }

    fn protocol(&self) -> String {
        self.protocol.to_string()
    }

    fn thread_blocks(&self) -> usize {
        Program::thread_blocks(self)
    }

    fn scratch_bytes(&self) -> Bytes {
        Program::scratch_bytes(self)
    }

    fn size_range(&self) -> [Bytes; 2] {
        Program::size_range(self)
    }

    fn size_step(&self, element_bytes: u64) -> Bytes {
        Program::size_step(self, element_bytes)
    }

    fn serves(&self, call: &Call) -> bool {
        self.passed_over_by(call).is_none()
    }

    fn estimate(&self, topology: &Topology, size: Bytes, stop: &Stop) -> Result<Estimate> {
        Ok(Estimate::replayed(self.predict(topology, size, stop)?, topology))
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_xml(out)
    }

    fn kind(&self) -> FileKind<'_> {
        FileKind::Xml(self)
    }
}
