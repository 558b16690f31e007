//! Writing a schedule. A file can hold millions of transfers, so their bytes are assembled by hand.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;

use super::FORMAT;
use crate::base::DeviceId;
use crate::formats::topology::Flat;
use crate::model::{Op, Schedule, Transfer};

/// Past this many transfers, a compact schedule is written compact.
const MAX_EXPANDED: u64 = 2_000_000;
const FLUSH_AT: usize = 1 << 18;

pub(crate) fn write(schedule: &Schedule, out: impl Write) -> io::Result<()> {
    let listed =
        if schedule.transfer_count() <= MAX_EXPANDED { schedule.expanded() } else { Cow::Borrowed(schedule) };
    write_as_it_is(&listed, out)
}

fn write_as_it_is(schedule: &Schedule, mut out: impl Write) -> io::Result<()> {
    let topology = &schedule.topology;
    let names: Vec<String> =
        (0..topology.devices()).map(|d| topology.device_name(DeviceId::new(d))).collect();
    let mut text = Vec::with_capacity(2 * FLUSH_AT);
    write_head(schedule, &mut text, &names)?;
    let mut paths = vec![Vec::new(); schedule.routes.len()];
    for (index, transfer) in schedule.transfers.iter().enumerate() {
        let path = &mut paths[transfer.route.index()];
        if path.is_empty() {
            let route = schedule.route(transfer);
            let heads = route.links.iter().map(|&link| topology.link(link).to);
            let devices = [route.from.into()].into_iter().chain(heads);
            *path = serde_json::to_vec(&devices.map(|d: DeviceId| &names[d.index()]).collect::<Vec<_>>())?;
        }
        text.extend_from_slice(if index == 0 { b"\n" } else { b",\n" });
        write_transfer(schedule, &mut text, transfer, path);
        if text.len() >= FLUSH_AT {
            out.write_all(&text)?;
            text.clear();
        }
    }
    text.extend_from_slice(b"]}\n");
    out.write_all(&text)?;
    out.flush()
}

/// Everything up to the first transfer.
fn write_head(schedule: &Schedule, text: &mut Vec<u8>, names: &[String]) -> io::Result<()> {
    let collective = &schedule.collective;
    write!(text, r#"{{"format":{FORMAT},"collective":"{}","#, collective.kind)?;
    write!(text, r#""size_bytes":{},"chunks":{}"#, collective.size.0, schedule.chunks)?;
    if collective.kind.is_rooted() {
        write!(text, r#","root":{}"#, collective.root.0)?;
    }
    if let Some(demand) = &collective.demand {
        write_key(text, "demand", &demand.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>())?;
    }
    write_key(text, "topology", &Flat::from(&*schedule.topology))?;
    if schedule.symmetry.generators.is_empty() {
        return write!(text, ",\n\"transfers\":[");
    }
    #[derive(Serialize)]
    struct Named<'a> {
        order: usize,
        image: Vec<&'a String>,
    }
    let generators = schedule.symmetry.generators.iter().map(|generator| Named {
        order: generator.order,
        image: generator.image.iter().map(|device| &names[device.index()]).collect(),
    });
    write_key(text, "symmetry", &generators.collect::<Vec<_>>())?;
    // Under another key, so that a reader of the expanded form can't take a part for the whole.
    write!(text, ",\n\"representative_transfers\":[")
}

fn write_transfer(schedule: &Schedule, text: &mut Vec<u8>, transfer: &Transfer, path: &[u8]) {
    let (mut integer, mut float) = (itoa::Buffer::new(), zmij::Buffer::new());
    text.extend_from_slice(b"{\"chunk\":");
    text.extend_from_slice(integer.format(transfer.piece.chunk.0).as_bytes());
    if schedule.collective.kind.has_origins() {
        text.extend_from_slice(b",\"origin\":");
        text.extend_from_slice(integer.format(transfer.piece.origin.0).as_bytes());
    }
    text.extend_from_slice(match transfer.op {
        Op::Copy => b",\"op\":\"copy\",\"path\":",
        Op::Reduce => b",\"op\":\"reduce\",\"path\":",
    });
    text.extend_from_slice(path);
    text.extend_from_slice(b",\"start_us\":");
    text.extend_from_slice(float.format(transfer.start.0).as_bytes());
    text.extend_from_slice(b",\"duration_us\":");
    text.extend_from_slice(float.format(transfer.duration.0).as_bytes());
    text.push(b'}');
}

fn write_key(text: &mut Vec<u8>, key: &str, value: &impl Serialize) -> io::Result<()> {
    write!(text, ",\n\"{key}\":")?;
    Ok(serde_json::to_writer(text, value)?)
}
