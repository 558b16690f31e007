//! The links' timeline, and the same as a trace for Perfetto.

use std::io::{self, Write};

use serde_json::json;

use crate::base::ids::LinkId;
use crate::model::schedule::Schedule;

/// A timeline lists every transfer.
pub(crate) const MOST_TRANSFERS: u64 = 8_000_000;

/// A transfer's time on one link.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub start: f64,
    pub duration: f64,
    pub bytes: f64,
    transfer: usize,
}

/// By link, in order of time. `schedule` is expanded.
pub(super) fn passages(schedule: &Schedule) -> Vec<Vec<Passage>> {
    let mut links = vec![Vec::new(); schedule.topology.links().len()];
    for (index, transfer) in schedule.transfers.iter().enumerate() {
        let mut start = transfer.start.0;
        for &link in &schedule.route(transfer).links {
            links[link.index()].push(Passage {
                start,
                duration: transfer.duration.0,
                bytes: schedule.bytes(transfer),
                transfer: index,
            });
            start += schedule.topology.link(link).latency.0;
        }
    }
    links
        .iter_mut()
        .for_each(|passages: &mut Vec<Passage>| passages.sort_by(|a, b| a.start.total_cmp(&b.start)));
    links
}

/// Chrome's JSON trace format: a process for each link, with as many threads as transfers overlap on it.
pub(crate) fn write_perfetto(schedule: &Schedule, out: &mut dyn Write) -> io::Result<()> {
    let (schedule, mut out) = (schedule.expanded(), io::BufWriter::new(out));
    let topology = &schedule.topology;
    write!(
        out,
        r#"{{"displayTimeUnit":"ns","otherData":{},"traceEvents":["#,
        json!({ "times": super::BASIS })
    )?;
    let mut separator = "\n";
    for (id, passages) in passages(&schedule).into_iter().enumerate().filter(|link| !link.1.is_empty()) {
        let link = topology.link(LinkId::new(id));
        let name = format!("{} -> {}", topology.device_name(link.from), topology.device_name(link.to));
        write!(
            out,
            "{separator}{}",
            json!({"ph": "M", "name": "process_name", "pid": id + 1, "args": {"name": name}})
        )?;
        separator = ",\n";
        let mut lanes: Vec<f64> = Vec::new();
        for Passage { start, duration, transfer, .. } in passages {
            let lane = lanes.iter().position(|&free| free <= start + duration * 1e-6).unwrap_or(lanes.len());
            lanes.resize(lanes.len().max(lane + 1), 0.0);
            lanes[lane] = start + duration;
            let transfer = &schedule.transfers[transfer];
            let (route, chunk, op) = (schedule.route(transfer), transfer.piece.chunk.0, transfer.op);
            let name = format!("{op:?} chunk {chunk}, {} to {}", route.from, route.to);
            write!(
                out,
                r#"{separator}{{"ph":"X","name":"{name}","pid":{},"tid":{},"ts":{start},"dur":{}}}"#,
                id + 1,
                lane + 1,
                duration * (1.0 - 2e-6)
            )?;
        }
    }
    writeln!(out, "]}}")?;
    out.flush()
}
