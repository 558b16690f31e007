//! An in-switch transfer is between a group of GPUs on one reducing switch and one of its members.

use crate::base::{Error, Rank, Result};
use crate::model::{Schedule, SwitchRoute, Topology};

pub(super) fn check(schedule: &Schedule) -> Result<()> {
    let faults = Vec::from_iter(schedule.in_switch.routes.iter().map(|own| fault(&schedule.topology, own)));
    for (index, transfer) in schedule.in_switch.transfers.iter().enumerate() {
        if let Some(fault) = &faults[transfer.route.index()] {
            return Err(Error::check(format!("in-switch transfer {index} {fault}")));
        }
    }
    Ok(())
}

fn fault(topology: &Topology, SwitchRoute { via, from, to }: &SwitchRoute) -> Option<String> {
    let name = topology.device_name(*via);
    if !topology.inventory.reducing_switches.contains(via) {
        return Some(format!("goes via {name}, which is not one of the `reducing_switches`"));
    }
    let (one, group) = if from.len() <= to.len() { (from, to) } else { (to, from) };
    let mut distinct = group.clone();
    distinct.sort_unstable();
    distinct.dedup();
    if one.len() != 1 || group.len() < 2 || distinct.len() < group.len() || !group.contains(&one[0]) {
        return Some("is not between a group of GPUs and one of its members".to_owned());
    }
    let lacks_up = |gpu: &&Rank| topology.link_between((**gpu).into(), *via).is_none();
    let lacks_down = |gpu: &&Rank| topology.link_between(*via, (**gpu).into()).is_none();
    let stranger = from.iter().find(lacks_up).or_else(|| to.iter().find(lacks_down));
    stranger.map(|gpu| format!("names {gpu}, which is not on {name}"))
}
