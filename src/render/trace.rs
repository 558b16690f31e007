//! The links' timeline, and the same as a trace for Perfetto.

use std::io::{self, Write};

use serde_json::json;

use crate::model::{Link, Schedule};

/// A timeline lists every transfer.
pub(crate) const MAX_TRANSFERS: u64 = 8_000_000;

/// A transfer's time on one link.
#[derive(Clone, Copy)]
pub(super) struct LinkUse {
    pub start: f64,
    pub end: f64,
    pub bytes: f64,
    transfer: usize,
}

/// By link, in order of time. `schedule` is expanded.
pub(super) fn link_uses(schedule: &Schedule) -> Vec<Vec<LinkUse>> {
    let mut links = vec![Vec::<LinkUse>::new(); schedule.topology.links().len()];
    for (index, transfer) in schedule.transfers.iter().enumerate() {
        let (mut start, bytes) = (transfer.start.0, schedule.bytes(transfer));
        for &link in &schedule.route(transfer).links {
            links[link.index()].push(LinkUse {
                start,
                end: start + transfer.duration.0,
                bytes,
                transfer: index,
            });
            start += schedule.topology.link(link).latency.0;
        }
    }
    links.iter_mut().for_each(|uses| uses.sort_by(|a, b| a.start.total_cmp(&b.start)));
    links
}

/// The part of the time up to `finish` for which `link` is busy.
pub(super) fn utilization(link: &Link, uses: &[LinkUse], finish: f64) -> f64 {
    uses.iter().map(|used| used.bytes).sum::<f64>() / link.bandwidth.0 / finish.max(1e-300)
}

/// Chrome's JSON trace format: a process for each link, with as many threads as transfers overlap on it.
pub(crate) fn write_perfetto(schedule: &Schedule, out: &mut dyn Write) -> io::Result<()> {
    let (schedule, mut out) = (schedule.expanded(), io::BufWriter::new(out));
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
            let transfer = &schedule.transfers[used.transfer];
            let (route, chunk, op) = (schedule.route(transfer), transfer.piece.chunk.0, transfer.op);
            let name = format!("{op:?} chunk {chunk}, {} to {}", route.from, route.to);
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
