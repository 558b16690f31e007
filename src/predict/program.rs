//! Thread blocks and their steps, as plain data.

use crate::base::Rank;

/// NCCL's wire protocols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Protocol {
    /// Full bandwidth, with the highest latency.
    Simple,
    /// Low latency, at half the bandwidth.
    LL,
    /// Low latency at nearly full bandwidth, on hardware with 128-byte atomic stores.
    LL128,
}

impl Protocol {
    /// One of the values for LL, LL128 and Simple.
    pub(crate) fn pick<T>(self, [ll, ll128, simple]: [T; 3]) -> T {
        match self {
            Self::LL => ll,
            Self::LL128 => ll128,
            Self::Simple => simple,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Gpu {
    pub input_chunks: usize,
    pub output_chunks: usize,
    pub scratch_chunks: usize,
    /// By id.
    pub blocks: Vec<Block>,
}

/// A thread block.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Block {
    pub send: Option<Rank>,
    pub receive: Option<Rank>,
    pub channel: usize,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
pub(crate) enum Buffer {
    #[strum(to_string = "i")]
    Input,
    #[strum(to_string = "o")]
    Output,
    #[strum(to_string = "s")]
    Scratch,
}

/// The first of a step's chunks. Where a step does not use it, the offset may be -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Location {
    pub buffer: Buffer,
    pub offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
pub(crate) enum StepKind {
    #[strum(to_string = "s")]
    Send,
    #[strum(to_string = "r")]
    Receive,
    #[strum(to_string = "rcs")]
    ReceiveCopySend,
    #[strum(to_string = "rrs")]
    ReceiveReduceSend,
    #[strum(to_string = "rrc")]
    ReceiveReduceCopy,
    #[strum(to_string = "rrcs")]
    ReceiveReduceCopySend,
    #[strum(to_string = "cpy")]
    Copy,
    #[strum(to_string = "re")]
    Reduce,
    #[strum(to_string = "nop")]
    Nop,
}

impl StepKind {
    pub fn sends(self) -> bool {
        matches!(
            self,
            Self::Send | Self::ReceiveCopySend | Self::ReceiveReduceSend | Self::ReceiveReduceCopySend
        )
    }

    pub fn receives(self) -> bool {
        !matches!(self, Self::Send | Self::Copy | Self::Reduce | Self::Nop)
    }
}

/// A step of another block on the same GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dependency {
    pub block: u16,
    pub step: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub source: Location,
    pub target: Location,
    pub count: u16,
    pub waits_for: Option<Dependency>,
    /// `hasdep`.
    pub publishes: bool,
}

impl Step {
    /// On one chunk, and with no dependency.
    pub fn new(kind: StepKind, source: Location, target: Location) -> Self {
        Self { kind, source, target, count: 1, waits_for: None, publishes: false }
    }
}

impl Location {
    /// The chunk that is `index` further on.
    pub fn nth(self, index: usize) -> Self {
        Self { offset: self.offset + index as i32, ..self }
    }
}

impl Gpu {
    pub fn step_count(&self) -> usize {
        self.blocks.iter().map(|block| block.steps.len()).sum()
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}[{}]", <&str>::from(self.buffer), self.offset)
    }
}
