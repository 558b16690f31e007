//! Every GPU is in one team, and every pair of different GPUs in one share.

use crate::base::{Error, Rank, Result};
use crate::model::Composition;

pub(super) fn check_teams(tables: &Composition, gpus: usize) -> Result<()> {
    if let Some(index) = tables.teams.iter().position(Vec::is_empty) {
        return Err(Error::check(format!("team {index} is empty")));
    }
    let mut is_listed = vec![false; gpus];
    for gpu in tables.teams.iter().flatten() {
        if is_listed.get_mut(gpu.index()).is_none_or(|listed| std::mem::replace(listed, true)) {
            return Err(Error::check(format!("the teams list {gpu} twice, or it does not exist")));
        }
    }
    match is_listed.iter().position(|listed| !listed) {
        Some(gpu) => Err(Error::check(format!("{} is in no team", Rank::new(gpu)))),
        None => Ok(()),
    }
}

/// The shares name teams and legs that exist. It ends at the first gap, so its work follows their number.
pub(super) fn check(tables: &Composition) -> Result<()> {
    let runs = tables.shares.iter().map(|share| {
        let teams = (tables.legs[share.exit.index()].team.index(), share.to.index());
        (teams, share.slots.start as usize, share.slots.end as usize)
    });
    let mut runs: Vec<_> = runs.collect();
    runs.sort_unstable();
    let mut runs = runs.into_iter().peekable();
    for (from, origins) in tables.teams.iter().enumerate() {
        for (to, destinations) in tables.teams.iter().enumerate() {
            let fault = |slot: usize, what: &str| {
                Err(Error::check(format!("slot {slot} from team {from} to team {to} {what}")))
            };
            // Slot 0 of a team with itself is what each GPU keeps.
            let (mut next, slots) = (usize::from(from == to), origins.len().max(destinations.len()));
            while let Some((_, start, end)) = runs.next_if(|run| run.0 == (from, to)) {
                if start < next {
                    return fault(start, "is sent twice, or to where it is");
                } else if end <= start || end > slots {
                    return fault(start, "starts a run that is empty or too long");
                } else if start > next {
                    return fault(next, "is never sent");
                }
                next = end;
            }
            if next < slots {
                return fault(next, "is never sent");
            }
        }
    }
    Ok(())
}
