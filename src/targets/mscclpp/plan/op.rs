//! One operation of a thread block, and its operands.

use serde::{Deserialize, Serialize};

use super::{Buffer, ChannelType};

/// Named as in the JSON: `re` reduces, `s` also sends, `c` also copies, a first `r` reads a peer, `g` goes
/// through the switch, and `pkt` has operands in packet form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum OpName {
    /// A barrier of the block's threads.
    #[default]
    Nop,
    /// A barrier of several blocks.
    Barrier,
    Signal,
    Wait,
    Rlxsignal,
    Rlxwait,
    SemRelease,
    SemAcquire,
    Copy,
    Put,
    /// Put with signal.
    Pws,
    /// Put with signal and flush.
    Pwsf,
    Get,
    Flush,
    Re,
    Res,
    Rre,
    Rres,
    Ppkt,
    Rppkt,
    Cpkt,
    Upkt,
    Repkt,
    Respkt,
    Recpkt,
    Recspkt,
    Glres,
    Gstore,
    Gstorepkt,
    Pipeline,
}

/// What an operation does not use is empty, and is not written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Op {
    pub name: OpName,
    #[serde(default, skip_serializing_if = "ChannelType::is_none")]
    pub channel_type: ChannelType,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub channel_ids: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub semaphore_ids: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub src_buff: Vec<Operand>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dst_buff: Vec<Operand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tbg_info: Option<Slice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub barrier_id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub num_threadblocks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iter_context: Option<Iterations>,
    /// The body of a pipeline.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ops: Vec<Op>,
}

impl Op {
    pub fn new(name: OpName) -> Self {
        Self { name, ..Self::default() }
    }
}

/// The one of `tbg_size` equal parts of each operand that a block works on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slice {
    pub tb_id: u32,
    pub tbg_size: u32,
}

/// A pipeline runs its body once for every `unit_size` bytes of `num_chunks` chunks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Iterations {
    pub unit_size: u32,
    pub num_chunks: u32,
}

/// `size` chunks, from chunk `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "OperandKeys", into = "OperandKeys")]
pub(crate) struct Operand {
    pub place: Place,
    pub index: usize,
    pub size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Local(Buffer),
    /// A position among the block's remote buffers of the operation's channel type.
    Remote(usize),
    /// A position among the block's switch channels.
    Switch(usize),
}

#[derive(Serialize, Deserialize)]
struct OperandKeys {
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    buffer: Option<Buffer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    buffer_id: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    switch_channel_id: Option<usize>,
    index: usize,
    size: usize,
}

impl TryFrom<OperandKeys> for Operand {
    type Error = &'static str;

    /// Of several keys, the loader keeps the one that it reads last.
    fn try_from(keys: OperandKeys) -> Result<Self, Self::Error> {
        let place = (keys.switch_channel_id.map(Place::Switch))
            .or(keys.buffer_id.map(Place::Remote))
            .or(keys.buffer.map(Place::Local))
            .ok_or("an operand needs `type`, `buffer_id` or `switch_channel_id`")?;
        Ok(Self { place, index: keys.index, size: keys.size })
    }
}

impl From<Operand> for OperandKeys {
    fn from(Operand { place, index, size }: Operand) -> Self {
        let none = Self { buffer: None, buffer_id: None, switch_channel_id: None, index, size };
        match place {
            Place::Local(buffer) => Self { buffer: Some(buffer), ..none },
            Place::Remote(id) => Self { buffer_id: Some(id), ..none },
            Place::Switch(id) => Self { switch_channel_id: Some(id), ..none },
        }
    }
}
