//! Traces of PyTorch's profiler.

use super::json::{Json, JsonError, unescape};
use super::tally::{self, Key, NO_SIZE, Recording, Tally, label};
use super::torch::{self, ProcessGroups};
use crate::formats::input::scalar;
use crate::model::CollectiveKind::AllToAll;
use crate::model::profile::{Calls, Detail, Shape};

const REMEDY: &str = "profile steps that communicate, on PyTorch 2.3 or later, with \
    torch.profiler.profile(activities=[CPU, CUDA], record_shapes=True), or log them with \
    NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=INIT,COLL";
const BARE_KERNELS: &str = "NCCL kernels whose collective and size are not recorded";
const OTHER_KERNELS: &str = "kernels of collectives that bypass PyTorch's process groups";

#[derive(Default)]
pub(super) struct Trace {
    pub is_present: bool,
    /// A call appears once in each of these.
    kernels: Tally,
    cpu_ops: Tally,
    bare_kernels: u64,
    other_kernels: u64,
    groups: ProcessGroups,
    rank: Option<u64>,
}

/// The fields that matter, as they are written. One is filled again for each event.
#[derive(Default)]
struct Event {
    phase: Vec<u8>,
    category: Vec<u8>,
    name: Vec<u8>,
    duration: Vec<u8>,
    collective: Vec<u8>,
    dtype: Vec<u8>,
    elements: [Vec<u8>; 2],
    splits: [Vec<u8>; 2],
    group_size: Vec<u8>,
    group_name: Vec<u8>,
    group_description: Vec<u8>,
    group_ranks: Vec<u8>,
}

impl Event {
    fn read(&mut self, json: &mut Json) -> Result<(), JsonError> {
        let Self { phase, category, name, duration, collective, dtype, .. } = self;
        let Self { elements, splits, group_size, group_name, group_description, group_ranks, .. } = self;
        let own = [&mut *phase, category, name, duration, collective, dtype];
        let group = [&mut *group_size, group_name, group_description, group_ranks];
        own.into_iter().chain(group).chain(&mut *elements).chain(&mut *splits).for_each(Vec::clear);
        json.object(|json, key| match key {
            b"ph" => json.text(phase),
            b"cat" => json.text(category),
            b"name" => json.text(name),
            b"dur" => json.text(duration),
            b"args" => json.object(|json, key| match key {
                b"Collective name" => json.text(collective),
                b"dtype" => json.text(dtype),
                b"In msg nelems" => json.text(&mut elements[0]),
                b"Out msg nelems" => json.text(&mut elements[1]),
                b"In split size" => json.text(&mut splits[0]),
                b"Out split size" => json.text(&mut splits[1]),
                b"Group size" => json.text(group_size),
                b"Process Group Name" => json.text(group_name),
                b"Process Group Description" => json.text(group_description),
                b"Process Group Ranks" => json.text(group_ranks),
                _ => json.skip(),
            }),
            _ => json.skip(),
        })
    }

    fn call(&self, groups: &mut ProcessGroups) -> Result<Key, &'static str> {
        let operation = tally::operation(&self.collective)?;
        let (dtype, bytes) = torch::data_type(&self.dtype).ok_or(NO_SIZE)?;
        let [input, output] = [0, 1].map(|side| whole(&self.elements[side]));
        let is_alltoall = operation.kind() == Some(AllToAll);
        let size = tally::size([if is_alltoall { input } else { input.max(output) }.ok_or(NO_SIZE)?, bytes])?;
        let name = label(&unescape(&self.group_name));
        if !groups.known.contains_key(name.as_str()) {
            let members = torch::members(&unescape(&self.group_ranks).into());
            groups.describe(&name, label(&unescape(&self.group_description)), members, 0);
        }
        let detail = Detail {
            dtype: Some(dtype),
            is_in_place: torch::is_in_place(operation),
            is_uneven: is_alltoall && (input != output || self.splits.iter().any(|list| is_uneven(list))),
            ..Detail::default()
        };
        let ranks = whole(&self.group_size).unwrap_or(0) as usize;
        Ok((groups.called.number(&name)?, Shape { operation, size, ranks }, detail))
    }
}

fn number(text: &[u8]) -> Option<f64> {
    std::str::from_utf8(text).ok()?.parse().ok()
}

fn whole(text: &[u8]) -> Option<u64> {
    number(text).filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as u64)
}

fn is_uneven(list: &[u8]) -> bool {
    let mut parts = list.split(|byte| !byte.is_ascii_digit()).filter(|part| !part.is_empty());
    parts.next().is_some_and(|first| parts.any(|part| part != first))
}

impl Trace {
    /// Reads the value of `key`, if it is a trace's.
    pub fn read_key(&mut self, json: &mut Json, key: &[u8]) -> Result<bool, JsonError> {
        match key {
            b"traceEvents" => {
                self.is_present = true;
                self.read_events(json)?;
            }
            b"distributedInfo" => json.object(|json, key| match key {
                b"rank" => json.value().map(|rank| self.rank = scalar::whole(&rank)),
                b"pg_config" => json.array(|json| {
                    let group = json.value()?;
                    let [name, description] = ["pg_name", "pg_desc"].map(|key| torch::name(&group[key]));
                    let size = scalar::whole(&group["pg_size"]).unwrap_or(0) as usize;
                    self.groups.describe(&name, description, torch::members(&group["ranks"]), size);
                    Ok(())
                }),
                _ => json.skip(),
            })?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn read_events(&mut self, json: &mut Json) -> Result<(), JsonError> {
        let mut event = Event::default();
        json.array(|json| event.read(json).map(|()| self.count(&mut event)))
    }

    fn count(&mut self, event: &mut Event) {
        self.is_present |= !event.phase.is_empty() || !event.collective.is_empty();
        let is_kernel = event.category.eq_ignore_ascii_case(b"kernel");
        match (event.collective.is_empty(), is_kernel) {
            (false, true) => {
                self.kernels.add(event.call(&mut self.groups), Calls::one(number(&event.duration)))
            }
            // The time of a CPU event is only that of the launch.
            (false, false) if event.category == b"cpu_op" || event.name == b"record_param_comms" => {
                self.cpu_ops.add(event.call(&mut self.groups), Calls::one(None));
            }
            (true, true) => {
                event.name.retain(|&byte| byte != b'_');
                event.name.make_ascii_lowercase();
                let name = String::from_utf8_lossy(&event.name);
                let holds = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
                if holds(&["nccl", "rccl", "msccl"]) {
                    self.bare_kernels += 1;
                } else if holds(&["allreduce", "allgather", "reducescatter", "alltoall", "crossdevicereduce"])
                {
                    self.other_kernels += 1;
                }
            }
            _ => {}
        }
    }

    pub fn finish(self) -> Recording {
        let are_cpu_ops_used = self.kernels.is_empty() && !self.cpu_ops.is_empty();
        let mut tally = if are_cpu_ops_used { self.cpu_ops } else { self.kernels };
        // Where the CPU events count, they stand for these kernels.
        tally.skip(BARE_KERNELS, if are_cpu_ops_used { 0 } else { self.bare_kernels });
        tally.skip(OTHER_KERNELS, self.other_kernels);
        self.groups.recording(tally, self.rank.map(|rank| format!("rank {rank}")), REMEDY)
    }
}
