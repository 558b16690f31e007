//! NCCL and RCCL debug logs, in which every rank logs every call.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use memchr::{memchr2, memmem, memrchr2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::nccl_record::{self, MARK, Origin, address, fields};
use super::source::{MAX_RUN, Source};
use super::tally::{Caller, MAX_NAMES, Names, Recording, TOO_MANY, Tally, label};
use crate::base::{Bytes, Error, Result};
use crate::model::profile::{Calls, Group};

pub(super) const REMEDY: &str =
    "run the job with NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=INIT,COLL NCCL_DEBUG_FILE=log.%h.%p";
/// Of other output before a record.
const MAX_SILENCE: Bytes = Bytes(1 << 30);

/// What the logs say of processes and communicators. It lasts from file to file, as a log may be split.
#[derive(Default)]
pub(super) struct Processes {
    /// As `host:pid`.
    names: Names,
    /// Those whose name began a line, and so has nothing stuck to it.
    exact: FxHashSet<usize>,
    /// Those that log one communicator under several devices, so that the device tells nothing.
    roaming: FxHashSet<usize>,
    communicators: Vec<Communicator>,
    /// By process and address, the latest.
    current: FxHashMap<(usize, u64), usize>,
}

#[derive(Default)]
struct Communicator {
    process: usize,
    /// That of the thread that first called it.
    thread_device: Option<u32>,
    has_calls: bool,
    /// These three are from its INIT records.
    device: Option<u32>,
    group: Option<Arc<str>>,
    rank_of: Option<[usize; 2]>,
}

/// `None` if there is no record of NCCL's.
pub(super) fn read(source: &mut Source, processes: &mut Processes) -> Result<Option<Recording>> {
    let mut log = Log { processes, tally: Tally::default(), callers: FxHashMap::default() };
    let (finder, mut lines, mut last_record) = (memmem::Finder::new(MARK), Vec::new(), None);
    loop {
        let (block, carried) = (source.fill()?, lines.len());
        let (count, line_end) = (block.len(), memrchr2(b'\n', b'\r', block));
        lines.extend_from_slice(block);
        source.consume(count);
        let whole = if count == 0 { carried } else { line_end.map_or(0, |end| carried + end + 1) };
        let plain = with_plain_spaces(&lines[..whole]);
        let mut marks = finder.find_iter(&plain).peekable();
        while let Some(mark) = marks.next() {
            let text = &plain[mark + MARK.len()..marks.peek().copied().unwrap_or(plain.len())];
            let text = &text[..memchr2(b'\n', b'\r', text).unwrap_or(text.len())];
            log.add(&plain[..mark], text.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
            last_record = Some(source.offset);
        }
        lines.drain(..whole);
        let is_endless =
            lines.len() as u64 > MAX_RUN.0 || source.offset - last_record.unwrap_or(0) > MAX_SILENCE.0;
        match last_record {
            None if is_endless || count == 0 => return Ok(None),
            Some(_) if count == 0 => return Ok(Some(log.finish())),
            Some(_) if is_endless => {
                return Err(Error::input(format!(
                    "it is past the limit of {MAX_RUN} in a line, or {MAX_SILENCE} between NCCL's records; keep only \
                     those, with grep -a NCCL"
                )));
            }
            _ => {}
        }
    }
}

/// A log that was pasted from a web page has no-break spaces.
fn with_plain_spaces(lines: &[u8]) -> Cow<'_, [u8]> {
    match memmem::find(lines, "\u{a0}".as_bytes()) {
        Some(_) => String::from_utf8_lossy(lines).replace('\u{a0}', " ").into_bytes().into(),
        None => lines.into(),
    }
}

struct Log<'a> {
    processes: &'a mut Processes,
    tally: Tally,
    /// By communicator, its number in `tally`.
    callers: FxHashMap<usize, usize>,
}

impl Log<'_> {
    fn add(&mut self, before: &[u8], text: &str) {
        if let Some(call) = nccl_record::call(text) {
            let key = call.and_then(|(address, shape, detail)| {
                let (communicator, next) =
                    (self.processes.call(Origin::parse(before), address)?, self.callers.len());
                Ok((*self.callers.entry(communicator).or_insert(next), shape, detail))
            });
            self.tally.add(key, Calls::one(None));
        } else if text.contains(" cudaDev ") {
            self.processes.initialize(Origin::parse(before), text);
        }
    }

    fn finish(self) -> Recording {
        let mut callers = vec![Caller::default(); self.callers.len()];
        for (number, place) in self.callers {
            let Communicator { process, thread_device, device, ref group, .. } =
                self.processes.communicators[number];
            let name = &self.processes.names.list[self.processes.unstuck(process)];
            let rank = match device.or(thread_device.filter(|_| !self.processes.roaming.contains(&process))) {
                Some(device) => format!("{name} device {device}"),
                None => format!("{name} communicator {number}"),
            };
            callers[place] = Caller { rank: Some(rank), group: group.clone(), ranks: 0 };
        }
        Recording { tally: self.tally, callers, remedy: REMEDY, ..Recording::default() }
    }
}

impl Processes {
    /// The known process that `name` is, once other output is taken off its front.
    fn ending(&self, name: &str) -> Option<usize> {
        (1..name.find(':')?).find_map(|start| self.names.find(&name[start..]))
    }

    /// The same for a process that was first seen with output stuck to it.
    fn unstuck(&self, process: usize) -> usize {
        self.ending(&self.names.list[process]).filter(|_| !self.exact.contains(&process)).unwrap_or(process)
    }

    fn process(&mut self, origin: Option<&Origin>) -> Result<usize, &'static str> {
        let Some(&Origin { process: name, starts_line, .. }) = origin else { return self.names.number("") };
        if starts_line {
            return self.names.number(name).inspect(|&process| _ = self.exact.insert(process));
        }
        self.names.find(name).or_else(|| self.ending(name)).map_or_else(|| self.names.number(name), Ok)
    }

    fn communicator(&mut self, process: usize, address: u64) -> Result<usize, &'static str> {
        match self.current.get(&(process, address)) {
            Some(&number) => Ok(number),
            None if self.communicators.len() == MAX_NAMES => Err(TOO_MANY),
            None => {
                self.current.insert((process, address), self.communicators.len());
                self.communicators.push(Communicator { process, ..Communicator::default() });
                Ok(self.communicators.len() - 1)
            }
        }
    }

    fn call(&mut self, origin: Option<Origin>, address: u64) -> Result<usize, &'static str> {
        let process = self.process(origin.as_ref())?;
        let number = self.communicator(process, address)?;
        let communicator = &mut self.communicators[number];
        communicator.has_calls = true;
        if let Some(device) = origin.and_then(|origin| origin.device)
            && *communicator.thread_device.get_or_insert(device) != device
        {
            self.roaming.insert(process);
        }
        Ok(number)
    }

    fn initialize(&mut self, origin: Option<Origin>, text: &str) -> Option<()> {
        let [comm, rank, ranks, device, id, parent, split, child, color] = fields(
            text,
            ["comm", "rank", "nranks", "cudaDev", "commId", "parent", "splitCount", "childCount", "color"],
        );
        let (comm, device) = (address(comm)?, device?.parse().ok()?);
        let process = self.process(origin.as_ref()).ok()?;
        let known =
            |address| self.current.get(&(process, address)).map(|&number| &self.communicators[number]);
        let group = match address(parent) {
            None => id.map(label),
            Some(parent) => {
                known(parent).and_then(|parent| parent.group.as_ref()).zip(color).map(|(parent, color)| {
                    label(&format!("{parent}/{}/{color}", split.or(child).or(ranks).unwrap_or_default()))
                })
            }
        };
        // An address is used again once its communicator is destroyed.
        if text.contains("- Init") && known(comm).is_some_and(|old| old.has_calls && old.device.is_some()) {
            self.current.remove(&(process, comm));
        }
        let number = self.communicator(process, comm).ok()?;
        let communicator = &mut self.communicators[number];
        communicator.device = Some(device);
        communicator.group = communicator.group.take().or(group.map(Arc::from));
        communicator.rank_of = Some([rank?.parse().ok()?, ranks?.parse().ok()?]);
        Some(())
    }

    /// Lists the GPUs of each group whose ranks have all been seen.
    pub fn name_gpus(&self, groups: &mut BTreeMap<Arc<str>, Group>) {
        let mut seen: BTreeMap<(&str, usize), BTreeMap<usize, String>> = BTreeMap::new();
        for communicator in &self.communicators {
            let Communicator {
                group: Some(group), device: Some(device), rank_of: Some([rank, ranks]), ..
            } = communicator
            else {
                continue;
            };
            let host =
                self.names.list[self.unstuck(communicator.process)].split(':').next().unwrap_or_default();
            seen.entry((group, *ranks)).or_default().insert(*rank, format!("{host}:{device}"));
        }
        for ((name, _), gpus) in seen.into_iter().filter(|((_, ranks), gpus)| gpus.len() == *ranks) {
            if let Some(group) = groups.get_mut(name) {
                group.gpus = gpus.into_values().collect();
            }
        }
    }
}
