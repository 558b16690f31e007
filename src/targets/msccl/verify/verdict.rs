//! What the checker reports.

use std::fmt;

use serde::Serialize;

use crate::base::{Error, Result};
use crate::targets::msccl::Runtime;

/// One mistake is usually repeated on every GPU, so a few faults say it all.
pub(super) const MAX_FAULTS: usize = 20;
const FAULTS_IN_AN_ERROR: usize = 5;

pub(super) type Checked<T = ()> = std::result::Result<T, Vec<Fault>>;

/// Passes if there are no `faults`, and otherwise fails with the first of them.
pub(super) fn none_of(faults: impl IntoIterator<Item = Fault>) -> Checked {
    let faults: Vec<Fault> = faults.into_iter().take(MAX_FAULTS).collect();
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// The ways in which a program can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FaultKind {
    /// The runtime's parser refuses or misreads the text.
    Syntax,
    /// The header describes no call that the runtime would run.
    Header,
    /// A quantity is past one of the runtime's limits.
    Limit,
    /// A step that the runtime or its thread block can't run.
    Step,
    /// A step reaches outside a buffer.
    Bounds,
    /// A wait that the runtime loses or never releases.
    Dependency,
    /// `re` steps that the runtime merges into one with another meaning.
    MergedReduction,
    /// The two ends of a connection disagree.
    Connection,
    /// Thread blocks wait for each other for ever.
    Deadlock,
    /// Two accesses to a chunk, one of them a write, can happen in either order.
    Race,
    /// A step reads a chunk that nothing has written.
    Uninitialized,
    /// An out-of-place call would lose its input.
    InputOverwritten,
    /// The output is not the collective's result.
    WrongResult,
    /// A schedule file breaks the link model.
    Schedule,
    /// The protocol can corrupt data on the topology's GPUs or paths.
    Protocol,
}

/// One thing wrong with a program, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// Its class.
    pub kind: FaultKind,
    /// The line of the file, for a fault found while reading it.
    pub line: Option<usize>,
    /// The GPU's rank.
    pub gpu: Option<usize>,
    /// The thread block's id.
    pub block: Option<usize>,
    /// The step's position in its thread block.
    pub step: Option<usize>,
    /// What is wrong.
    pub message: String,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, message: impl ToString) -> Self {
        Self { kind, line: None, gpu: None, block: None, step: None, message: message.to_string() }
    }

    pub(crate) fn on_gpu(self, gpu: usize) -> Self {
        Self { gpu: Some(gpu), ..self }
    }

    pub(crate) fn in_block(self, block: usize) -> Self {
        Self { block: Some(block), ..self }
    }

    pub(crate) fn at_step(self, step: usize) -> Self {
        Self { step: Some(step), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        let parts = [("gpu", self.gpu), ("tb", self.block), ("step", self.step)];
        let place: Vec<String> =
            parts.iter().filter_map(|(name, index)| index.map(|index| format!("{name} {index}"))).collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(" "))?;
        }
        f.write_str(&self.message)
    }
}

/// The result of checking a program for one runtime.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Verdict {
    pub(super) runtime: Runtime,
    pub(super) faults: Vec<Fault>,
    pub(super) warnings: Vec<String>,
    pub(super) same_bits: bool,
}

impl Verdict {
    /// Whether the program has no fault.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }

    /// The first faults, at most 20, of the first check that failed.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// What is no fault, but can still surprise.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether the program is valid and ranks that compute the same sum add in the same order, so that
    /// their floating-point results are identical.
    pub fn same_bits(&self) -> bool {
        self.same_bits
    }

    /// The verdict if the program is valid, and otherwise an error that lists the first faults.
    pub fn into_result(self) -> Result<Self> {
        if self.is_valid() {
            return Ok(self);
        }
        let mut lines = vec![format!("the program is not valid for the {} runtime:", self.runtime)];
        lines.extend(self.faults.iter().take(FAULTS_IN_AN_ERROR).map(Fault::to_string));
        if self.faults.len() > FAULTS_IN_AN_ERROR {
            lines.push("and more".to_owned());
        }
        Err(Error::check(lines.join("\n  ")))
    }
}
