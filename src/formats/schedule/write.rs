//! Writing a schedule. A file can hold millions of transfers, so their bytes are assembled by hand.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;

use super::composition::Tables;
use crate::base::{DeviceId, Rank};
use crate::formats::topology::Flat;
use crate::model::{MAX_EXPANDED, Op, Route, Schedule, ScheduleFormat, SwitchRoute, Transfer};

const FLUSH_AT: usize = 1 << 18;

/// Without `format`, it is 1 wherever the schedule allows, since more programs read that.
pub(crate) fn write(schedule: &Schedule, format: Option<ScheduleFormat>, out: impl Write) -> io::Result<()> {
    let is_small = schedule.transfer_count() <= MAX_EXPANDED;
    let needs_2 = !schedule.in_switch.transfers.is_empty() || !(schedule.is_listed() || is_small);
    let format = if needs_2 { ScheduleFormat::V2 } else { format.unwrap_or(ScheduleFormat::V1) };
    let unrolls = format == ScheduleFormat::V1 || (is_small && schedule.feed.is_some());
    let schedule = if unrolls { schedule.unrolled() } else { Cow::Borrowed(schedule) };
    let is_listed = (schedule.transfers.len() * schedule.symmetry.order()) as u64 <= MAX_EXPANDED;
    let schedule = if is_listed { schedule.expanded() } else { Cow::Borrowed(&*schedule) };
    let topology = &schedule.topology;
    let names =
        Vec::from_iter((0..topology.devices()).map(|device| topology.device_name(DeviceId::new(device))));
    let mut writer =
        Writer { schedule: &schedule, names: &names, text: Vec::with_capacity(2 * FLUSH_AT), out };
    write_head(&schedule, format, &mut writer.text, &names)?;
    if let Some(tables) = &schedule.composition {
        write_key(&mut writer.text, "composition", &Tables::new(tables, topology, &names))?;
        return writer.end();
    }
    if let Some(feed) = &schedule.feed {
        write_key(&mut writer.text, "lane_roots", &Vec::from_iter(feed.roots.iter().map(|root| root.0)))?;
        writer.list("feed_transfers", &feed.transfers, &[])?;
    }
    // Under other keys, so that a reader of the expanded form can't take a part for the whole.
    let key = match (&schedule.feed, schedule.symmetry.generators.is_empty()) {
        (Some(_), _) => "lane_transfers",
        (None, false) => "representative_transfers",
        (None, true) => "transfers",
    };
    writer.list(key, &schedule.transfers, &schedule.in_switch.transfers)?;
    writer.end()
}

struct Writer<'a, W> {
    schedule: &'a Schedule,
    names: &'a [String],
    text: Vec<u8>,
    out: W,
}

impl<W: Write> Writer<'_, W> {
    fn end(mut self) -> io::Result<()> {
        self.text.extend_from_slice(b"}\n");
        self.out.write_all(&self.text)?;
        self.out.flush()
    }

    fn list(&mut self, key: &str, unicasts: &[Transfer], in_switch: &[Transfer]) -> io::Result<()> {
        let schedule = self.schedule;
        write!(self.text, ",\n\"{key}\":[")?;
        let mut paths = vec![Vec::new(); schedule.routes.len()];
        for (index, transfer) in unicasts.iter().chain(in_switch).enumerate() {
            self.text.extend_from_slice(if index == 0 { b"\n" } else { b",\n" });
            let route = transfer.route.index();
            if index >= unicasts.len() {
                let way = self.switch_route(&schedule.in_switch.routes[route])?;
                write_transfer(schedule, &mut self.text, transfer, way.as_bytes());
            } else {
                if paths[route].is_empty() {
                    paths[route] = self.path(&schedule.routes[route])?.into_bytes();
                }
                write_transfer(schedule, &mut self.text, transfer, &paths[route]);
            }
            if self.text.len() >= FLUSH_AT {
                self.out.write_all(&self.text)?;
                self.text.clear();
            }
        }
        self.text.push(b']');
        Ok(())
    }

    fn devices(&self, devices: impl Iterator<Item = DeviceId>) -> io::Result<String> {
        Ok(serde_json::to_string(&Vec::from_iter(devices.map(|device| &self.names[device.index()])))?)
    }

    fn path(&self, route: &Route) -> io::Result<String> {
        let heads = route.links.iter().map(|&link| self.schedule.topology.link(link).to);
        Ok(format!(r#""path":{}"#, self.devices([route.from.into()].into_iter().chain(heads))?))
    }

    fn switch_route(&self, SwitchRoute { via, from, to }: &SwitchRoute) -> io::Result<String> {
        let gpus = |ranks: &[Rank]| self.devices(ranks.iter().map(|&rank| rank.into()));
        let via = serde_json::to_string(&self.names[via.index()])?;
        Ok(format!(r#""via":{via},"from":{},"to":{}"#, gpus(from)?, gpus(to)?))
    }
}

/// Everything but the transfers.
fn write_head(
    schedule: &Schedule,
    format: ScheduleFormat,
    text: &mut Vec<u8>,
    names: &[String],
) -> io::Result<()> {
    let collective = &schedule.collective;
    let chunks = schedule.feed.as_ref().map_or(schedule.chunks, |feed| feed.chunks);
    write!(text, r#"{{"format":{format},"collective":"{}","#, collective.kind)?;
    write!(text, r#""size_bytes":{},"chunks":{}"#, collective.size.0, chunks)?;
    if schedule.passes.count > 1 {
        write!(text, r#","passes":{},"pass_us":"#, schedule.passes.count)?;
        serde_json::to_writer(&mut *text, &schedule.passes.period.0)?;
    }
    if collective.kind.is_rooted() {
        write!(text, r#","root":{}"#, collective.root.0)?;
    }
    if let Some(demand) = &collective.demand {
        write_key(text, "demand", &demand.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>())?;
    }
    write_key(text, "topology", &Flat::from(&*schedule.topology))?;
    if schedule.symmetry.generators.is_empty() {
        return Ok(());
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
    write_key(text, "symmetry", &generators.collect::<Vec<_>>())
}

fn write_transfer(schedule: &Schedule, text: &mut Vec<u8>, transfer: &Transfer, way: &[u8]) {
    let (mut integer, mut float) = (itoa::Buffer::new(), zmij::Buffer::new());
    text.extend_from_slice(b"{\"chunk\":");
    text.extend_from_slice(integer.format(transfer.piece.chunk.0).as_bytes());
    if schedule.collective.kind.has_origins() {
        text.extend_from_slice(b",\"origin\":");
        text.extend_from_slice(integer.format(transfer.piece.origin.0).as_bytes());
    }
    text.extend_from_slice(match transfer.op {
        Op::Copy => b",\"op\":\"copy\",",
        Op::Reduce => b",\"op\":\"reduce\",",
    });
    text.extend_from_slice(way);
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
