//! The links' timeline, and the same as a trace for Perfetto.

use std::io::{self, Write};

use serde_json::json;

use crate::base::{LinkId, Rank};
use crate::model::{Link, Schedule, SwitchRoute, Transfer};

/// A timeline lists every transfer of a pass.
pub(crate) const MAX_TRANSFERS: u64 = 8_000_000;

/// A transfer's time on one link, from its first run to its last.
#[derive(Clone, Copy)]
pub(super) struct LinkUse<'a> {
    pub start: f64,
    pub end: f64,
    pub bytes: f64,
    transfer: &'a Transfer,
    runs: usize,
    /// Unless it goes from GPU to GPU.
    in_switch: Option<&'a SwitchRoute>,
}

/// By link, in order of time. `schedule` has no symmetry.
pub(super) fn link_uses(schedule: &Schedule) -> Vec<Vec<LinkUse<'_>>> {
    let mut links = vec![Vec::<LinkUse>::new(); schedule.topology.links().len()];
    let mut add = |link: LinkId, delay: f64, transfer, runs: usize, in_switch| {
        let &Transfer { start, duration, .. } = transfer;
        let (start, bytes) = (start.0 + delay, schedule.bytes(transfer) * runs as f64);
        let end = start + duration.0 + (runs - 1) as f64 * schedule.passes.period.0;
        links[link.index()].push(LinkUse { start, end, bytes, transfer, runs, in_switch });
    };
    for (transfer, runs) in schedule.unicasts() {
        let mut delay = 0.0;
        for &link in &schedule.route(transfer).links {
            add(link, delay, transfer, runs, None);
            delay += schedule.topology.link(link).latency.0;
        }
    }
    for (transfer, route) in schedule.in_switch.routed() {
        for (link, delay) in route.crossings(&schedule.topology) {
            add(link, delay, transfer, schedule.runs(transfer), Some(route));
        }
    }
    links.iter_mut().for_each(|uses| uses.sort_by(|a, b| a.start.total_cmp(&b.start)));
    links
}

fn name(schedule: &Schedule, &LinkUse { transfer, runs, in_switch, .. }: &LinkUse) -> String {
    let gpus = |ranks: &[Rank]| match ranks {
        [only] => only.to_string(),
        _ => format!("{} GPUs", ranks.len()),
    };
    let ends = match in_switch {
        Some(route) => format!("{} to {} in a switch", gpus(&route.from), gpus(&route.to)),
        None => format!("{} to {}", schedule.route(transfer).from, schedule.route(transfer).to),
    };
    let what = if schedule.feed.is_some() && runs > 1 { "lane" } else { "chunk" };
    let passes = if runs > 1 { format!(", in {runs} passes") } else { String::new() };
    format!("{:?} {what} {}, {ends}{passes}", transfer.op, transfer.piece.chunk.0)
}

/// The part of the time up to `finish` for which `link` is busy.
pub(super) fn utilization(link: &Link, uses: &[LinkUse], finish: f64) -> f64 {
    uses.iter().map(|used| used.bytes).sum::<f64>() / link.bandwidth.0 / finish.max(1e-300)
}

/// Chrome's JSON trace format: a process for each link, with as many threads as transfers overlap on it.
pub(crate) fn write_perfetto(schedule: &Schedule, out: &mut dyn Write) -> io::Result<()> {
    let (schedule, mut out) = (schedule.drawn(), io::BufWriter::new(out));
    let (topology, about) = (&schedule.topology, json!({ "times": super::BASIS }));
    write!(out, r#"{{"displayTimeUnit":"ns","otherData":{about},"traceEvents":["#)?;
    let mut separator = "\n";
    let links = (1..).zip(topology.links()).zip(link_uses(&schedule));
    for ((pid, link), uses) in links.filter(|(_, uses)| !uses.is_empty()) {
        let name = format!("{} -> {}", topology.device_name(link.from), topology.device_name(link.to));
        let process = json!({"ph": "M", "name": "process_name", "pid": pid, "args": {"name": name}});
        write!(out, "{}{process}", std::mem::replace(&mut separator, ",\n"))?;
        let mut lanes: Vec<f64> = Vec::new();
        for used in uses {
            // Perfetto counts whole nanoseconds, and drops a slice that overlaps the next by even one.
            let [start, end] = [used.start, used.end].map(|time| (1e3 * time).round());
            let lane = lanes.iter().position(|&free| free <= start).unwrap_or(lanes.len());
            lanes.resize(lanes.len().max(lane + 1), 0.0);
            lanes[lane] = end;
            let name = self::name(&schedule, &used);
            let (tid, ts, dur) = (lane + 1, start / 1e3, (end - start) / 1e3);
            write!(
                out,
                r#"{separator}{{"ph":"X","name":"{name}","pid":{pid},"tid":{tid},"ts":{ts},"dur":{dur}}}"#
            )?;
        }
    }
    writeln!(out, "]}}")?;
    out.flush()
}
