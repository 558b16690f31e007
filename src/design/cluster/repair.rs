//! The smallest rewiring that restores a job after a server or a port has failed.

use serde::Serialize;

use super::file::SavedJob;
use super::{Changes, Cluster, Tenant, moved};
use crate::base::{Error, Result, ranks};
use crate::design::{Fibre, finish};
use crate::model::Job;
use crate::synth::Options;

/// A job that is no slower than this much counts as restored.
const RESTORED: f64 = 1.02;
const NO_REPAIR: &str = "leave it as it is";

/// A server, and its port if only that has failed.
type Failure = (usize, Option<usize>);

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
            let (server, port) = (self.servers - 1, self.degree - 1);
            return Err(Error::input(format!("the servers are 0 to {server}, and their ports 0 to {port}")));
        }
        match port {
            Some(port) if !self.failed_ports.contains(&[server, port]) => {
                self.failed_ports.push([server, port])
            }
            None if !self.failed_servers.contains(&server) => self.failed_servers.push(server),
            _ => {}
        }
        let hit = Vec::from_iter((0..self.jobs.len()).filter(|&at| self.jobs[at].servers.contains(&server)));
        hit.into_iter().map(|index| self.repair(index, (server, port), options)).collect()
    }

    /// Each way to go on, with its name.
    fn plans(&self, job: &Tenant, jobs: &[Job], (server, port): Failure) -> Vec<(String, Tenant)> {
        let is_dead = |end: [usize; 2]| end[0] == server && port.is_none_or(|port| port == end[1]);
        let (lost, kept): (Vec<Fibre>, Vec<Fibre>) =
            job.connections.iter().partition(|fibre| is_dead(fibre.from) || is_dead(fibre.to));
        let with = |connections| Tenant { connections, ..job.clone() };
        let (joined, mut plans) = (spliced(with(kept.clone()), &lost, is_dead, self.duplex), Vec::new());
        if port.is_some() {
            plans.push((NO_REPAIR.to_owned(), with(kept)));
            let is_used = |end| job.connections.iter().any(|fibre| fibre.from == end || fibre.to == end);
            let mut ends = (0..self.degree).map(|port| [server, port]);
            if let Some(spare) = ends.find(|&end| !self.failed_ports.contains(&end) && !is_used(end)) {
                let fibres = moved(&job.connections, |end| if is_dead(end) { spare } else { end });
                plans.push((format!("move to port {}", spare[1]), with(fibres)));
            }
            plans.push(("join the ports that it leaves open".to_owned(), joined));
        } else if let Some(smaller) = without(joined, jobs, server) {
            plans.push(("go on with one server fewer".to_owned(), smaller));
        }
        if let Some(&spare) = self.free_servers(None).first() {
            let swap = |&own: &usize| if own == server { spare } else { own };
            let mut swapped = with(moved(&job.connections, |[own, port]| [swap(&own), port]));
            swapped.servers = job.servers.iter().map(swap).collect();
            plans.push((format!("put server {spare} in its place"), swapped));
        }
        plans
    }

    fn repair(&mut self, index: usize, (server, port): Failure, options: &Options) -> Result<Changes> {
        let (job, jobs) = (&self.jobs[index], self.jobs[index].jobs()?);
        options.progress.say(format_args!("scheduling {} as it was", job.name));
        let (healthy_us, mut timed) = (finish(&self.network(job)?, &jobs, options)?, Vec::new());
        for (method, plan) in self.plans(job, &jobs, (server, port)) {
            options.progress.say(format_args!("trying a repair: {method}"));
            // A plan that leaves servers apart is no repair.
            let Ok(network) = self.network(&plan) else { continue };
            match finish(&network, &plan.jobs()?, options) {
                Ok(time) => timed.push((time, method, plan)),
                Err(error) if error.is_stop() => return Err(error),
                Err(error) => options.progress.warn(format_args!("the repair `{method}` fails: {error}")),
            }
        }
        let broken_us = timed.iter().find(|plan| plan.1 == NO_REPAIR).map(|plan| plan.0);
        let only_in = |a: &Tenant, b: &Tenant| {
            a.connections.iter().filter(|fibre| !b.connections.contains(fibre)).copied().collect::<Vec<_>>()
        };
        let best = timed.into_iter().min_by_key(|(time, _, plan)| {
            let shortfall = if *time <= RESTORED * healthy_us { 0.0 } else { 100.0 * time / healthy_us };
            let changes = only_in(plan, job).len() + only_in(job, plan).len();
            (plan.servers.len() < job.servers.len(), shortfall as u64, changes)
        });
        let Some((finish_us, method, plan)) = best else {
            let fault = format!("`{}` can't go on without server {server}, and none is free", job.name);
            return Err(Error::unmet(format!("servers are short: {fault}")));
        };
        let (place, unplug, make) = (plan.placement(), only_in(job, &plan), only_in(&plan, job));
        self.jobs[index] = plan;
        let repair = Some(Repair { method, healthy_us, broken_us });
        Ok(Changes { place, unplug, make, finish_us: Some(finish_us), repair, starts: Vec::new() })
    }
}

/// Joins the far ends of the `lost` fibres to each other.
fn spliced(mut job: Tenant, lost: &[Fibre], is_dead: impl Fn([usize; 2]) -> bool, duplex: bool) -> Tenant {
    let mut senders = Vec::from_iter(lost.iter().map(|fibre| fibre.from).filter(|&end| !is_dead(end)));
    let mut receivers = Vec::from_iter(lost.iter().map(|fibre| fibre.to).filter(|&end| !is_dead(end)));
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
fn without(mut job: Tenant, jobs: &[Job], server: usize) -> Option<Tenant> {
    let count = job.servers.len().checked_sub(1).filter(|&count| count > 1)?;
    let smaller = |own: &Job| {
        (own.collective.kind.is_symmetric() && own.ranks.len() > count).then_some(())?;
        let collective = own.collective.among(count).ok()?;
        Some(SavedJob::from(&Job { ranks: ranks(count).collect(), collective, ..own.clone() }))
    };
    job.workload = jobs.iter().map(smaller).collect::<Option<_>>()?;
    job.servers.retain(|&own| own != server);
    Some(job)
}
