//! TE-CCL's allgather schedules, whose flows are sentences.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::GIGABYTE;
use crate::base::{Bytes, Error, Micros, Rank, Result, quoted};
use crate::formats::input::{encoding_hint, json_error};
use crate::model::{Collective, CollectiveKind, Schedule, Topology};

const MAX_CHUNKS_PER_RANK: usize = 4096;

#[derive(Deserialize)]
struct File {
    #[serde(rename = "4-Collective_Finish_Time")]
    seconds: f64,
    #[serde(rename = "5-Algo_Bandwidth")]
    gigabytes_per_second: f64,
    #[serde(rename = "7-Flows")]
    flows: Vec<String>,
}

/// Its nodes are TE-CCL's numbers, which count switches too.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Flow {
    epoch: usize,
    source: usize,
    chunk: usize,
    from: usize,
    to: usize,
    first_switch: Option<usize>,
}

impl Flow {
    /// From `Chunk 0 from 1 traveled over 1->26 in epoch 0 via switches 0`.
    fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let ["Chunk", chunk, "from", source, "traveled", "over", hop, "in", "epoch", epoch, ref rest @ ..] =
            words[..]
        else {
            return None;
        };
        let (from, to) = hop.split_once("->")?;
        let [epoch, source, chunk, from, to] =
            [epoch, source, chunk, from, to].map(|number| number.parse().ok());
        let first_switch = match rest {
            [] => None,
            ["via", "switches", first, ..] => Some(first.parse().ok()?),
            _ => return None,
        };
        Some(Self {
            epoch: epoch?,
            source: source?,
            chunk: chunk.filter(|&chunk| chunk < MAX_CHUNKS_PER_RANK)?,
            from: from?,
            to: to?,
            first_switch,
        })
    }
}

pub(crate) fn is_schedule(text: &str) -> bool {
    text.contains("\"7-Flows\"") || text.contains("\"1-Epoch_Duration\"")
}

/// A schedule without its times.
pub(crate) struct Sends {
    pub collective: Collective,
    /// By chunk, who sends it to whom.
    pub pairs: Vec<Vec<(Rank, Rank)>>,
    /// What was changed to get them.
    pub notes: Vec<String>,
}

/// Without a `size` it keeps the file's own.
pub(crate) fn read_schedule(text: &str, topology: &Topology, size: Option<Bytes>) -> Result<Sends> {
    let file: File = serde_json::from_str(text)
        .map_err(|error| json_error(text, "one of TE-CCL's allgather schedules", error))?;
    let flows = file.flows.iter().enumerate().map(|(index, text)| {
        Flow::parse(text).ok_or_else(|| {
            Error::input(format!(
                "7-Flows[{index}]: {} is no allgather flow; only allgather schedules are read",
                quoted(text)
            ))
            .followed_by(encoding_hint(text))
        })
    });
    let mut flows = flows.collect::<Result<Vec<_>>>()?;
    flows.sort();
    let sources: BTreeSet<usize> = flows.iter().map(|flow| flow.source).collect();
    if sources.len() != topology.gpus() {
        let (count, gpus) = (sources.len(), topology.gpus());
        let hint = if count + 1 == gpus {
            "; on two NDv2, TE-CCL takes one GPU for a switch and leaves it out"
        } else {
            ""
        };
        return Err(Error::input(format!(
            "the schedule serves {count} GPUs, but {} has {gpus}{hint}",
            topology.name
        )));
    }
    let ranks: BTreeMap<usize, Rank> = sources.into_iter().zip(crate::base::ranks(topology.gpus())).collect();
    let rank = |node: usize| {
        ranks
            .get(&node)
            .copied()
            .ok_or_else(|| Error::input(format!("node {node} has no chunk of its own, so it is no GPU")))
    };
    let share = 1 + flows.iter().map(|flow| flow.chunk).max().unwrap_or(0);
    let mut pairs = vec![Vec::new(); share * topology.gpus()];
    let mut uplinks = BTreeSet::new();
    let mut copies = 0;
    for flow in &flows {
        pairs[rank(flow.source)?.index() * share + flow.chunk].push((rank(flow.from)?, rank(flow.to)?));
        copies +=
            usize::from(flow.first_switch.is_some_and(|switch| {
                !uplinks.insert((flow.epoch, flow.source, flow.chunk, flow.from, switch))
            }));
    }
    let own_size = Bytes((file.seconds * file.gigabytes_per_second * GIGABYTE).round() as u64);
    let collective = Collective::new(CollectiveKind::AllGather, topology.gpus(), size.unwrap_or(own_size))?;
    let mut notes = vec![format!(
        "TE-CCL gives {} for {own_size}; its sends are timed again here in the link model",
        Micros(file.seconds * 1e6)
    )];
    if copies > 0 {
        notes.push(format!("a switch made {copies} of its copies; no runtime can ask for that, so each is now a send of its own"));
    }
    Ok(Sends { collective, pairs, notes })
}

impl Sends {
    /// Fails if timing them gave a `schedule` with other sends than the file's.
    pub fn check_routes(&self, schedule: &Schedule) -> Result<()> {
        let used: BTreeSet<(Rank, Rank)> =
            schedule.routes.iter().map(|route| (route.from, route.to)).collect();
        let sends = || self.pairs.iter().flatten();
        match sends().filter(|pair| !used.contains(pair)).min() {
            Some((from, to)) if sends().count() == schedule.transfers.len() => Err(Error::input(format!(
                "{from} sends to {to}, and no route of {} joins them; is it the right topology?",
                schedule.topology.name
            ))),
            _ => Ok(()),
        }
    }
}
