//! Reading a schedule, from flowcoll or from any other program.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::FORMAT;
use super::composition::Tables;
use crate::base::{Bytes, ChunkId, DeviceId, Error, Micros, Rank, Result, RouteId};
use crate::formats::input::{encoding_hint, json_error};
use crate::formats::topology::Flat;
use crate::model::CollectiveKind::AllToAllV;
use crate::model::{
    Collective, CollectiveKind, Feed, Generator, InSwitch, Op, Passes, Piece, Route, Schedule, SwitchRoute,
    Symmetry, Topology, Transfer,
};

#[derive(Deserialize)]
struct Version {
    format: Option<u64>,
}

#[derive(Deserialize)]
#[serde(expecting = "a schedule: an object with `collective`, `size_bytes`, `chunks` and `transfers`")]
struct File<'a> {
    format: Option<u64>,
    collective: String,
    size_bytes: u64,
    chunks: usize,
    root: Option<u32>,
    demand: Option<Vec<Vec<u64>>>,
    topology: Option<Flat>,
    #[serde(default)]
    symmetry: Vec<NamedGenerator>,
    #[serde(borrow)]
    transfers: Option<Vec<Entry<'a>>>,
    #[serde(borrow)]
    representative_transfers: Option<Vec<Entry<'a>>>,
    passes: Option<usize>,
    pass_us: Option<f64>,
    #[serde(default)]
    lane_roots: Vec<u32>,
    #[serde(borrow)]
    lane_transfers: Option<Vec<Entry<'a>>>,
    #[serde(borrow, default)]
    feed_transfers: Vec<Entry<'a>>,
    #[serde(borrow)]
    composition: Option<Tables<'a>>,
}

#[derive(Deserialize)]
struct NamedGenerator {
    order: usize,
    image: Vec<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a transfer: an object with `chunk`, `op`, `path`, `start_us` and `duration_us`")]
struct Entry<'a> {
    chunk: u32,
    origin: Option<u32>,
    op: Op,
    /// Left as text, because few paths are repeated many times.
    #[serde(borrow)]
    path: Option<&'a RawValue>,
    via: Option<Box<str>>,
    #[serde(borrow)]
    from: Option<&'a RawValue>,
    #[serde(borrow)]
    to: Option<&'a RawValue>,
    start_us: f64,
    duration_us: f64,
}

/// A schedule on `topology`, or else on the topology that it holds. The caller must check it before any use.
pub(crate) fn parse(text: &str, topology: Option<&Arc<Topology>>) -> Result<Schedule> {
    let mut file = parse_file(text)?;
    let topology = match (topology, file.topology.take()) {
        (Some(given), _) => given.clone(),
        (None, Some(flat)) => Arc::new(flat.build().map_err(|bad| Error::from(bad).at("`topology`"))?),
        (None, None) => return Err(Error::input("it holds no `topology`; name one with --topology")),
    };
    let collective = file.collective(topology.gpus())?;
    let (passes, has_lanes) = (file.passes()?, !file.lane_roots.is_empty());
    let lists = (file.transfers, file.representative_transfers, file.lane_transfers);
    // Format 1 ignores keys that it does not know.
    if let Some(tables) = file.composition.filter(|_| file.format != Some(1)) {
        let has_more = has_lanes || passes != Passes::ONE || !file.symmetry.is_empty();
        if has_more || !file.feed_transfers.is_empty() || !matches!(lists, (None, None, None)) {
            return Err(Error::input("`composition` goes with no transfers, passes or symmetry"));
        }
        let composition =
            Some(Arc::new(tables.resolve(&topology).map_err(|error| error.at("`composition`"))?));
        return Ok(Schedule { composition, ..Schedule::empty(&topology, &collective, file.chunks) });
    }
    let entries = match (lists, !file.symmetry.is_empty(), has_lanes) {
        ((Some(entries), None, None), false, false) | ((None, Some(entries), None), true, false) => entries,
        ((None, None, Some(entries)), false, true) => entries,
        ((.., None), _, false) => {
            return Err(Error::input("give `transfers`, or `symmetry` and `representative_transfers`"));
        }
        _ => {
            return Err(Error::input(
                "`lane_roots` and `lane_transfers` go together, with no other transfers",
            ));
        }
    };
    if !has_lanes && !file.feed_transfers.is_empty() {
        return Err(Error::input("`feed_transfers` need `lane_roots` and `lane_transfers`"));
    }
    let mut resolver = Resolver::new(&topology);
    let generators = file.symmetry.iter().map(|generator| resolver.generator(generator));
    let generators = generators.collect::<Result<_>>().map_err(|error| error.at("`symmetry`"))?;
    let [transfers, in_switch] = resolver.transfers(entries, collective.kind, "transfer")?;
    let [fed, fed_in_switch] = resolver.transfers(file.feed_transfers, collective.kind, "feed transfer")?;
    if !fed_in_switch.is_empty() {
        return Err(Error::input("each of `feed_transfers` needs a `path`"));
    }
    let roots = Vec::from_iter(file.lane_roots.into_iter().map(Rank));
    Ok(Schedule {
        chunks: if has_lanes { roots.len() } else { file.chunks },
        routes: resolver.routes,
        transfers,
        symmetry: Symmetry { generators },
        passes,
        in_switch: InSwitch { routes: resolver.switch_routes, transfers: in_switch },
        feed: has_lanes.then_some(Feed { chunks: file.chunks, roots, transfers: fed }),
        ..Schedule::empty(&topology, &collective, 0)
    })
}

fn parse_file(text: &str) -> Result<File<'_>> {
    let file = serde_json::from_str::<File>(text);
    // A newer file may not parse at all, and its version is then the better explanation.
    let format = match &file {
        Ok(file) => file.format,
        Err(_) => serde_json::from_str::<Version>(text).ok().and_then(|version| version.format),
    };
    if let Some(newer) = format.filter(|&format| format > FORMAT) {
        return Err(Error::input(format!(
            "it has format {newer}, and this flowcoll reads up to format {FORMAT}; use a newer flowcoll"
        )));
    }
    file.map_err(|error| json_error(text, "a schedule", error))
}

impl File<'_> {
    fn passes(&self) -> Result<Passes> {
        match (self.passes, self.pass_us) {
            (None | Some(1), _) => Ok(Passes::ONE),
            // Format 1 ignores keys that it does not know.
            _ if self.format == Some(1) => Ok(Passes::ONE),
            (Some(count), Some(period)) => Ok(Passes { count, period: Micros(period) }),
            (Some(_), None) => {
                Err(Error::input("`passes` needs `pass_us`, the time from one pass to the next"))
            }
        }
    }

    fn collective(&self, gpus: usize) -> Result<Collective> {
        let hint = encoding_hint(&self.collective);
        let kind = self.collective.parse::<CollectiveKind>().map_err(|error| error.followed_by(hint))?;
        let collective = match (kind, &self.demand) {
            (AllToAllV, Some(rows)) => Collective::from_demand(rows).map_err(|e| e.at("`demand`")),
            (AllToAllV, None) => Err(Error::input("an alltoallv schedule needs its `demand`")),
            _ => Collective::new(kind, gpus, Bytes(self.size_bytes)).map_err(|e| e.at("`size_bytes`")),
        }?;
        match self.root.filter(|_| kind.is_rooted()) {
            Some(root) => collective.with_root(Rank(root)),
            None => Ok(collective),
        }
    }
}

/// Turns names into ids.
struct Resolver<'a> {
    topology: &'a Topology,
    devices: FxHashMap<String, DeviceId>,
    by_text: FxHashMap<&'a str, RouteId>,
    routes: Vec<Route>,
    switch_routes: Vec<SwitchRoute>,
}

impl<'a> Resolver<'a> {
    fn new(topology: &'a Topology) -> Self {
        let devices = (0..topology.devices()).map(DeviceId::new).map(|id| (topology.device_name(id), id));
        let (by_text, routes, switch_routes) = Default::default();
        Self { topology, devices: devices.collect(), by_text, routes, switch_routes }
    }

    fn devices(&self, names: &[String]) -> Result<Vec<DeviceId>> {
        let missing = |name: &str| {
            Error::check(format!("the topology has no GPU or switch called `{name}`{}", encoding_hint(name)))
        };
        names.iter().map(|name| self.devices.get(name).copied().ok_or_else(|| missing(name))).collect()
    }

    fn generator(&self, generator: &NamedGenerator) -> Result<Generator> {
        Ok(Generator { order: generator.order, image: self.devices(&generator.image)? })
    }

    /// Those with a path, and those through a switch.
    fn transfers(
        &mut self,
        entries: Vec<Entry<'a>>,
        kind: CollectiveKind,
        name: &str,
    ) -> Result<[Vec<Transfer>; 2]> {
        let mut lists = [Vec::with_capacity(entries.len()), Vec::new()];
        for (index, entry) in entries.iter().enumerate() {
            let transfer =
                self.transfer(entry, kind).map_err(|error| error.at(format_args!("{name} {index}")))?;
            lists[usize::from(entry.via.is_some())].push(transfer);
        }
        Ok(lists)
    }

    fn transfer(&mut self, entry: &Entry<'a>, kind: CollectiveKind) -> Result<Transfer> {
        let origin = match entry.origin {
            _ if !kind.has_origins() => 0,
            Some(origin) => origin,
            None => return Err(Error::input(format!("every transfer of an {kind} needs an `origin`"))),
        };
        let route = match (entry.path, entry.via.as_deref(), entry.from.zip(entry.to)) {
            (Some(path), None, _) => self.route_id(path.get())?,
            (None, Some(via), Some((from, to))) => {
                let (via, from, to) = (self.devices(&[via.into()])?[0], self.gpus(from)?, self.gpus(to)?);
                self.switch_routes.push(SwitchRoute { via, from, to });
                RouteId::new(self.switch_routes.len() - 1)
            }
            _ => return Err(Error::input("give its `path`, or else `via`, `from` and `to`")),
        };
        Ok(Transfer {
            piece: Piece { origin: Rank(origin), chunk: ChunkId(entry.chunk) },
            op: entry.op,
            route,
            start: Micros(entry.start_us),
            duration: Micros(entry.duration_us),
        })
    }

    fn gpus(&self, list: &RawValue) -> Result<Vec<Rank>> {
        let no_gpus = || Error::input(r#"`from` and `to` must list GPUs, as in ["gpu0", "gpu1"]"#);
        let names: Vec<String> = serde_json::from_str(list.get()).map_err(|_| no_gpus())?;
        self.devices(&names)?
            .into_iter()
            .map(|device| self.topology.rank(device).ok_or_else(no_gpus))
            .collect()
    }

    fn route_id(&mut self, path: &'a str) -> Result<RouteId> {
        if !self.by_text.contains_key(path) {
            self.routes.push(self.route(path)?);
            self.by_text.insert(path, RouteId::new(self.routes.len() - 1));
        }
        Ok(self.by_text[path])
    }

    fn route(&self, path: &str) -> Result<Route> {
        let names: Vec<String> = serde_json::from_str(path)
            .map_err(|_| Error::input(r#"`path` must list names, as in ["gpu0", "switch0", "gpu1"]"#))?;
        let devices = self.devices(&names)?;
        let end = |device: Option<&DeviceId>| {
            let rank = device.and_then(|&device| self.topology.rank(device));
            rank.ok_or_else(|| Error::check("its path does not join two GPUs"))
        };
        let links = devices.windows(2).zip(names.windows(2)).map(|(hop, names)| {
            let missing = || Error::check(format!("there is no link {} -> {}", names[0], names[1]));
            self.topology.link_between(hop[0], hop[1]).ok_or_else(missing)
        });
        let (from, to) = (end(devices.first())?, end(devices.last())?);
        Ok(Route { from, to, links: links.collect::<Result<_>>()? })
    }
}
