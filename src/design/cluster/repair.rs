//! The smallest rewiring that restores a job after a server or a port has failed.

use serde::Serialize;

use super::file::SavedJob;
use super::{Changes, Cluster, Tenant};
use crate::base::error::{Error, Result};
use crate::base::ids::ranks;
use crate::design::{Fibre, finish};
use crate::model::collective::Job;
use crate::synth::Options;

/// A job that is no slower than this much counts as restored.
const RESTORED: f64 = 1.02;

#[derive(Debug, Serialize)]
pub(crate) struct Repair {
    pub method: String,
    pub healthy_us: f64,
    /// With no rewiring, if the job can run at all.
    pub broken_us: Option<f64>,
}

impl Cluster {
    /// Records the failure, and rewires each job on that server.
    pub fn fail(&mut self, server: usize, port: Option<usize>, options: &Options) -> Result<Vec<Changes>> {
        if server >= self.servers || port.is_some_and(|port| port >= self.degree) {
            return Err(Error::input(format!(
                "the servers are 0 to {}, and their ports 0 to {}",
                self.servers - 1,
                self.degree - 1
            )));
        }
        match port {
            Some(port) => self
                .failed_ports
                .extend((!self.failed_ports.contains(&[server, port])).then_some([server, port])),
            None => self.failed_servers.extend((!self.failed_servers.contains(&server)).then_some(server)),
        }
        let hit: Vec<usize> =
            (0..self.jobs.len()).filter(|&index| self.jobs[index].servers.contains(&server)).collect();
        hit.into_iter().map(|index| self.repair(index, server, port, options)).collect()
    }

    fn repair(
        &mut self,
        index: usize,
        server: usize,
        port: Option<usize>,
        options: &Options,
    ) -> Result<Changes> {
        let job = self.jobs[index].clone();
        let time = |job: &Tenant| finish(&self.network(job)?, &job.jobs()?, options);
        let is_dead = |end: [usize; 2]| end[0] == server && port.is_none_or(|port| port == end[1]);
        let (lost, kept): (Vec<Fibre>, Vec<Fibre>) =
            job.connections.iter().partition(|fibre| is_dead(fibre.from) || is_dead(fibre.to));
        let broken = Tenant { connections: kept, ..job.clone() };
        let mut plans = Vec::new();
        match port {
            Some(_) => {
                plans.push(("leave it as it is".to_owned(), broken.clone()));
                let spare = (0..self.degree).map(|port| [server, port]).find(|end| {
                    !self.failed_ports.contains(end)
                        && job.connections.iter().all(|fibre| fibre.from != *end && fibre.to != *end)
                });
                plans.extend(spare.map(|spare| {
                    (
                        format!("move to port {}", spare[1]),
                        moved(&job, |end| if is_dead(end) { spare } else { end }),
                    )
                }));
                plans.push((
                    "join the ports that it leaves open".to_owned(),
                    spliced(broken.clone(), &lost, is_dead, self.duplex),
                ));
            }
            None => plans.extend(
                without(spliced(broken.clone(), &lost, is_dead, self.duplex), server)
                    .map(|job| ("go on with one server fewer".to_owned(), job)),
            ),
        }
        if let Some(&spare) = self.free_servers(None).first() {
            let mut swapped = moved(&job, |[own, port]| [if own == server { spare } else { own }, port]);
            swapped.servers.iter_mut().filter(|own| **own == server).for_each(|own| *own = spare);
            plans.push((format!("put server {spare} in its place"), swapped));
        }
        let (healthy_us, broken_us) = (time(&job)?, port.and_then(|_| time(&broken).ok()));
        let only_in = |a: &Tenant, b: &Tenant| {
            a.connections.iter().filter(|fibre| !b.connections.contains(fibre)).copied().collect::<Vec<_>>()
        };
        let timed = plans.into_iter().filter_map(|(method, plan)| Some((time(&plan).ok()?, method, plan)));
        let best = timed.min_by_key(|(time, _, plan)| {
            let shortfall =
                if *time <= RESTORED * healthy_us { 0 } else { (100.0 * time / healthy_us) as u64 };
            (
                plan.servers.len() < job.servers.len(),
                shortfall,
                only_in(plan, &job).len() + only_in(&job, plan).len(),
            )
        });
        let short = || {
            Error::unmet(format!(
                "servers are short: `{}` can't go on without server {server}, and none is free",
                job.name
            ))
        };
        let (finish_us, method, plan) = best.ok_or_else(short)?;
        let (unplug, make, repair) =
            (only_in(&job, &plan), only_in(&plan, &job), Some(Repair { method, healthy_us, broken_us }));
        let changes = Changes {
            job: job.name,
            panel: job.panel,
            servers: plan.servers.clone(),
            unplug,
            make,
            finish_us: Some(finish_us),
            repair,
            starts: Vec::new(),
        };
        self.jobs[index] = plan;
        Ok(changes)
    }
}

fn moved(job: &Tenant, place: impl Fn([usize; 2]) -> [usize; 2]) -> Tenant {
    Tenant {
        connections: job
            .connections
            .iter()
            .map(|fibre| Fibre { from: place(fibre.from), to: place(fibre.to) })
            .collect(),
        ..job.clone()
    }
}

/// Joins the far ends of the `lost` fibres to each other.
fn spliced(mut job: Tenant, lost: &[Fibre], is_dead: impl Fn([usize; 2]) -> bool, duplex: bool) -> Tenant {
    let mut senders: Vec<[usize; 2]> =
        lost.iter().map(|fibre| fibre.from).filter(|&end| !is_dead(end)).collect();
    let mut receivers: Vec<[usize; 2]> =
        lost.iter().map(|fibre| fibre.to).filter(|&end| !is_dead(end)).collect();
    if duplex {
        senders.append(&mut receivers);
        senders.sort_unstable();
        receivers = senders.split_off(senders.len() / 2);
    }
    for from in senders {
        if let Some(other) = receivers.iter().position(|to| to[0] != from[0]) {
            job.connections.push(Fibre { from, to: receivers.remove(other) });
        }
    }
    job
}

/// Only a job whose collectives take all of its servers alike can shrink.
fn without(mut job: Tenant, server: usize) -> Option<Tenant> {
    let (jobs, count) = (job.jobs().ok()?, job.servers.len().checked_sub(1).filter(|&count| count > 1)?);
    let smaller = |own: &Job| {
        let collective = own
            .collective
            .among(count)
            .ok()
            .filter(|collective| collective.kind.is_symmetric() && own.ranks.len() > count)?;
        Some(SavedJob::from(&Job { ranks: ranks(count).collect(), collective, ..own.clone() }))
    };
    job.workload = jobs.iter().map(smaller).collect::<Option<_>>()?;
    job.servers.retain(|&own| own != server);
    Some(job)
}
