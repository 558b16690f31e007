//! Legs and middles are unbroken, and those of a share meet: each journey leads from its origin to its destination.

use crate::base::{DeviceId, Error, LinkId, Rank, Result};
use crate::model::{Composition, Leg, Share, Topology};

/// A part of a path that passes no GPU.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub from: DeviceId,
    pub to: DeviceId,
    pub hops: u32,
    pub width: f64,
    latency: f64,
}

/// A leg whose paths are cut at each GPU, into equally many stretches.
pub(super) struct CutLeg {
    each: usize,
    stretches: Vec<Stretch>,
    /// The switch at which all its paths end, if they start at their team's GPUs.
    exit_to: Option<DeviceId>,
    /// The switch at which all start, if they end at those.
    entry_from: Option<DeviceId>,
}

impl CutLeg {
    pub fn path(&self, place: usize) -> &[Stretch] {
        &self.stretches[place * self.each..][..self.each]
    }

    pub fn paths(&self) -> impl Iterator<Item = &[Stretch]> {
        self.stretches.chunks(self.each)
    }
}

pub(super) struct Parts {
    pub legs: Vec<CutLeg>,
    /// `None` for an empty one.
    pub middles: Vec<Option<Stretch>>,
}

impl Parts {
    /// The teams have been checked.
    pub fn new(topology: &Topology, tables: &Composition) -> Result<Self> {
        let fault = |what: &str, index: usize, fault: &str| Error::check(format!("{what} {index} {fault}"));
        let legs = tables.legs.iter().enumerate();
        let legs =
            legs.map(|(index, leg)| cut_leg(topology, tables, leg).map_err(|f| fault("leg", index, f)));
        let middles = tables.middles.iter().enumerate().map(|(index, links)| {
            match cut(topology, links).map_err(|f| fault("middle", index, f))?[..] {
                [] => Ok(None),
                [only] => Ok(Some(only)),
                _ => Err(fault("middle", index, "passes through a GPU")),
            }
        });
        let parts = Self { legs: legs.collect::<Result<_>>()?, middles: middles.collect::<Result<_>>()? };
        for (index, share) in tables.shares.iter().enumerate() {
            parts.check_share(tables, share).map_err(|f| fault("share", index, f))?;
        }
        Ok(parts)
    }

    fn check_share(&self, tables: &Composition, share: &Share) -> Result<(), &'static str> {
        const MISSING: &str = "names a team, a leg or a middle that does not exist";
        let exit = self.legs.get(share.exit.index()).ok_or(MISSING)?;
        let destinations = tables.teams.get(share.to.index()).ok_or(MISSING)?;
        let Some((middle, entry)) = share.onward else {
            let origins = &tables.teams[tables.legs[share.exit.index()].team.index()];
            let modulus = origins.len().max(destinations.len());
            let leads = |(place, path): (usize, &[Stretch])| {
                let destination = destinations.get((place + share.slots.start as usize) % modulus);
                path[0].from == origins[place].into()
                    && destination.is_none_or(|&gpu| path[path.len() - 1].to == gpu.into())
            };
            let is_whole = share.slots.len() == 1
                && origins.len() == destinations.len()
                && exit.paths().enumerate().all(leads);
            return is_whole.then_some(()).ok_or("has one leg, which does not join each of its pairs");
        };
        let middle = self.middles.get(middle.index()).ok_or(MISSING)?;
        let entry_from = self.legs.get(entry.index()).ok_or(MISSING)?.entry_from;
        let left = exit.exit_to.ok_or("has an exit that does not lead from its team to one switch")?;
        let entered = entry_from.filter(|_| tables.legs[entry.index()].team == share.to);
        let entered = entered.ok_or("has an entry that does not lead from one switch to its team")?;
        let meets = middle.map_or(left == entered, |middle| (middle.from, middle.to) == (left, entered));
        meets.then_some(()).ok_or("has a middle that does not join its legs")
    }

    /// Of each transfer of the share's journeys.
    pub fn latencies(&self, share: &Share) -> Vec<f64> {
        let of = |leg: usize| self.legs[leg].path(0).iter().map(|stretch| stretch.latency);
        let mut latencies: Vec<f64> = of(share.exit.index()).collect();
        if let Some((middle, entry)) = share.onward {
            let mut before = latencies.pop().unwrap_or(0.0);
            before += self.middles[middle.index()].map_or(0.0, |middle| middle.latency);
            latencies.extend(of(entry.index()).map(|latency| latency + std::mem::take(&mut before)));
        }
        latencies
    }
}

fn cut(topology: &Topology, links: &[LinkId]) -> Result<Vec<Stretch>, &'static str> {
    let mut stretches = Vec::<Stretch>::new();
    for id in links {
        let link = topology.links().get(id.index()).ok_or("names a link that does not exist")?;
        let (to, width, latency) = (link.to, link.bandwidth.0, link.latency.0);
        match stretches.last_mut() {
            Some(last) if last.to != link.from => return Err("breaks off"),
            Some(last) if topology.rank(last.to).is_none() => {
                let (width, latency) = (last.width.min(width), last.latency + latency);
                *last = Stretch { from: last.from, to, hops: last.hops + 1, width, latency };
            }
            _ => stretches.push(Stretch { from: link.from, to, hops: 1, width, latency }),
        }
    }
    Ok(stretches)
}

fn cut_leg(topology: &Topology, tables: &Composition, leg: &Leg) -> Result<CutLeg, &'static str> {
    let team: &[Rank] = tables.teams.get(leg.team.index()).ok_or("names a team that does not exist")?;
    if leg.paths.len() != team.len() || leg.paths.iter().any(Vec::is_empty) {
        return Err("lacks one path for each GPU of its team");
    }
    let paths = leg.paths.iter().map(|path| cut(topology, path)).collect::<Result<Vec<_>, _>>()?;
    let is_alike = |path: &Vec<Stretch>| {
        path.iter().map(|stretch| stretch.latency).eq(paths[0].iter().map(|stretch| stretch.latency))
    };
    if !paths.iter().all(is_alike) {
        return Err("has paths that differ in their relays or latencies");
    }
    let each = paths[0].len();
    let starts: Vec<DeviceId> = paths.iter().map(|path| path[0].from).collect();
    let ends: Vec<DeviceId> = paths.iter().map(|path| path[each - 1].to).collect();
    let switch = |near: &[DeviceId], far: &[DeviceId]| {
        let is_at_team = near.iter().zip(team).all(|(&device, &gpu)| device == gpu.into());
        let is_one = far.iter().all(|&device| device == far[0]) && topology.rank(far[0]).is_none();
        (is_at_team && is_one).then_some(far[0])
    };
    let (exit_to, entry_from) = (switch(&starts, &ends), switch(&ends, &starts));
    Ok(CutLeg { each, stretches: paths.concat(), exit_to, entry_from })
}
