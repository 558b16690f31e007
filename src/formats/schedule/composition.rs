//! The key `composition` of a schedule file. `docs/large-alltoall.md` describes it.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::{DeviceId, Error, LinkId, Micros, Rank, Result, quoted};
use crate::model::{Composition, Leg, LegId, MiddleId, Pace, Share, TeamId, Topology};

/// A device's name. A file holds millions, so they are borrowed where they can be.
#[derive(Deserialize, Serialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a composition: an object with `teams`, `legs`, `middles`, `shares` and `paces`")]
pub(super) struct Tables<'a> {
    paces: Vec<NamedPace>,
    teams: Vec<Vec<u32>>,
    #[serde(borrow)]
    legs: Vec<NamedLeg<'a>>,
    #[serde(borrow)]
    middles: Vec<Vec<Name<'a>>>,
    shares: Vec<Vec<u32>>,
}

#[derive(Deserialize, Serialize)]
struct NamedPace {
    chunk_us: f64,
    step_us: f64,
}

#[derive(Deserialize, Serialize)]
struct NamedLeg<'a> {
    team: u32,
    #[serde(borrow)]
    paths: Vec<Vec<Name<'a>>>,
}

impl<'a> Tables<'a> {
    /// `names` are those of the topology's devices.
    pub fn new(tables: &Composition, topology: &Topology, names: &'a [String]) -> Self {
        let path = |links: &Vec<LinkId>| {
            let tail = links.first().map(|&link| topology.link(link).from);
            let devices = tail.into_iter().chain(links.iter().map(|&link| topology.link(link).to));
            devices.map(|device| Name(Cow::Borrowed(&names[device.index()]))).collect()
        };
        let leg = |leg: &Leg| NamedLeg { team: leg.team.0, paths: leg.paths.iter().map(path).collect() };
        let share = |share: &Share| {
            let onward = share.onward.into_iter().flat_map(|(middle, entry)| [middle.0, entry.0]);
            [share.to.0, share.slots.start, share.slots.end, share.exit.0].into_iter().chain(onward).collect()
        };
        let pace = |pace: &Pace| NamedPace { chunk_us: pace.chunk.0, step_us: pace.step.0 };
        Self {
            paces: tables.paces.iter().map(pace).collect(),
            teams: tables.teams.iter().map(|team| team.iter().map(|gpu| gpu.0).collect()).collect(),
            legs: tables.legs.iter().map(leg).collect(),
            middles: tables.middles.iter().map(path).collect(),
            shares: tables.shares.iter().map(share).collect(),
        }
    }

    /// Turns names into ids. The checker sees to the rest.
    pub fn resolve(&self, topology: &Topology) -> Result<Composition> {
        let ids = (0..topology.devices()).map(DeviceId::new);
        let devices: FxHashMap<String, DeviceId> = ids.map(|id| (topology.device_name(id), id)).collect();
        let device = |Name(name): &Name| {
            let missing =
                || Error::check(format!("the topology has no GPU or switch called {}", quoted(name)));
            devices.get(&**name).copied().ok_or_else(missing)
        };
        let path = |names: &Vec<Name>| -> Result<Vec<LinkId>> {
            if names.len() == 1 {
                return Err(Error::input("a path names both ends of each link, or nothing"));
            }
            let links = names.windows(2).map(|hop| {
                let missing = || Error::check(format!("there is no link {} -> {}", hop[0].0, hop[1].0));
                topology.link_between(device(&hop[0])?, device(&hop[1])?).ok_or_else(missing)
            });
            links.collect()
        };
        let leg = |leg: &NamedLeg| {
            Ok(Leg { team: TeamId(leg.team), paths: leg.paths.iter().map(path).collect::<Result<_>>()? })
        };
        let pace = |pace: &NamedPace| Pace { chunk: Micros(pace.chunk_us), step: Micros(pace.step_us) };
        Ok(Composition {
            teams: self.teams.iter().map(|team| team.iter().copied().map(Rank).collect()).collect(),
            legs: each("leg", &self.legs, leg)?,
            middles: each("middle", &self.middles, path)?,
            shares: each("share", &self.shares, |numbers| share(numbers))?,
            paces: self.paces.iter().map(pace).collect(),
        })
    }
}

fn each<T, U>(what: &str, items: &[T], read: impl Fn(&T) -> Result<U>) -> Result<Vec<U>> {
    let read = |(index, item)| read(item).map_err(|error: Error| error.at(format_args!("{what} {index}")));
    items.iter().enumerate().map(read).collect()
}

fn share(numbers: &[u32]) -> Result<Share> {
    let (to, slots, exit, onward) = match *numbers {
        [to, start, end, exit] => (to, start..end, exit, None),
        [to, start, end, exit, middle, entry] => {
            (to, start..end, exit, Some((MiddleId(middle), LegId(entry))))
        }
        _ => {
            return Err(Error::input("give [to, start, end, exit] or [to, start, end, exit, middle, entry]"));
        }
    };
    Ok(Share { exit: LegId(exit), onward, to: TeamId(to), slots })
}
