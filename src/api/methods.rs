//! Methods of the model's types that need a higher layer. Lower layers call the functions behind them.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use crate::base::Result;
use crate::model::{Collective, Schedule, ScheduleFormat, Topology};
use crate::{check, formats};

impl Topology {
    /// A built-in topology, a JSON or TOML file, NCCL's topology XML, or standard input for `-`.
    /// `nodes` replaces its number of machines.
    pub fn load(name_or_path: &str, nodes: Option<usize>) -> Result<Self> {
        formats::topology::load(name_or_path, nodes)
    }

    /// Reads the JSON or TOML text of a topology file. `nodes` replaces its number of machines.
    pub fn parse(text: &str, nodes: Option<usize>) -> Result<Self> {
        formats::topology::parse(text, nodes)
    }
}

impl Collective {
    pub(crate) fn read_demand(path: &Path, gpus: usize) -> Result<Self> {
        formats::demand::read(path, gpus)
    }
}

impl Schedule {
    /// Reads a schedule file of up to 2 GiB, and checks it.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let text = formats::input::read_text(path.as_ref(), formats::schedule::MAX_FILE)?;
        Self::from_json(&text, None).map_err(|error| error.at(path.as_ref().display()))
    }

    /// Reads a schedule and checks it on `topology`, or else on the topology that it holds.
    pub(crate) fn from_json(text: &str, topology: Option<&Arc<Topology>>) -> Result<Self> {
        formats::schedule::parse(text, topology).and_then(|schedule| schedule.check().map(|()| schedule))
    }

    /// Writes the schedule as JSON, with its topology and with unrounded times. Up to two million
    /// transfers, each is listed; past that, a symmetric or pipelined schedule is written in its compact
    /// form. `out` needs no buffer of its own.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        formats::schedule::write(self, None, out)
    }

    /// The same in `format`, so that format 2 keeps a pipeline as one pass. A schedule that format 1
    /// can't hold is written in format 2 all the same.
    pub fn write_json_as(&self, format: ScheduleFormat, out: impl Write) -> io::Result<()> {
        formats::schedule::write(self, Some(format), out)
    }

    /// Checks that every transfer takes a route that the fabric would take, that no link is
    /// overbooked, that no GPU sends what it lacks or sums a share twice, and that every GPU ends
    /// with what the collective promises. The error names the first fault.
    pub fn check(&self) -> Result<()> {
        check::schedule(self)
    }
}
