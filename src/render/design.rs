//! The reports on a design and on a shared panel.

use std::fmt;

use super::table::table;
use super::{BASIS, counted};
use crate::api::cluster::{Changes, Cluster, ClusterReport, Outcome};
use crate::api::design::{DesignReport, FatTree};
use crate::base::{Bandwidth, Micros, Status};

const ROUNDS: [&str; 9] =
    ["wiring", "tensor", "pipeline", "data", "expert", "compute", "communication", "iteration", ""];

fn or_dash(cell: Option<impl ToString>) -> String {
    cell.map_or("-".to_owned(), |cell| cell.to_string())
}

impl fmt::Display for DesignReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "A wiring for {} servers of degree {}. Times are {BASIS}.\n", self.servers, self.degree)?;
        if !self.parallelism.is_empty() {
            let rows = self.parallelism.iter().map(|round| {
                let (split, mark) = (round.strategy, if round.is_chosen { "<- chosen" } else { "" });
                let degrees = [split.tensor, split.pipeline, split.data, split.expert].map(|n| n.to_string());
                let times = [Some(round.compute_us), round.communication_us, round.iteration_us];
                let times = times.map(|time| or_dash(time.map(Micros)));
                [&[round.wiring.clone()][..], &degrees, &times, &[mark.to_owned()]].concat()
            });
            writeln!(f, "{}", table(&ROUNDS, rows, 1))?;
            write!(f, "This assumes micro-batches of one sample, Adam in mixed precision, ")?;
            writeln!(f, "and no overlap of compute and communication.\n")?;
        }
        let rows = self.candidates.iter().map(|row| {
            let mean = or_dash(row.mean_hops.map(|hops| format!("{hops:.2}")));
            let (bound, finish) =
                (Micros(row.lower_bound_us).to_string(), or_dash(row.finish_us.map(Micros)));
            vec![row.name.clone(), or_dash(row.diameter), mean, bound, finish]
        });
        writeln!(f, "{}\n", table(&["candidate", "diameter", "mean hops", "bound", "schedule"], rows, 1))?;
        let connections = counted(self.connections.len() as u64, "connection");
        write!(f, "  winner               {}, with {connections}", self.winner)?;
        let finish = self
            .finish_us
            .zip(self.gap)
            .map(|(time, gap)| format!("{}, {:.1}% over", Micros(time), 100.0 * gap));
        let (finish, bound) =
            (finish.as_deref().unwrap_or("not scheduled; at least"), self.bandwidth_bound_us);
        write!(f, "\n  finish               {finish} the bandwidth bound of {}", Micros(bound))?;
        if let Some(diameter) = self.diameter {
            write!(f, "\n  diameter             {diameter}; the Moore bound is {}", self.moore_bound)?;
        }
        self.cost.iter().try_for_each(|cost| write!(f, "\n  cost                 {cost:.0}"))?;
        let trees =
            [("ideal fat-tree", self.ideal_fat_tree), ("equal-cost fat-tree", self.equal_cost_fat_tree)];
        for (label, tree) in trees {
            let Some(FatTree { bandwidth_gb_per_s: rate, finish_us, cost }) = tree else { continue };
            let (finish, rate) = (Micros(finish_us), Bandwidth::from_gb_per_s(rate));
            write!(f, "\n  {label:21}{finish} with {rate} per server")?;
            cost.iter().try_for_each(|cost| write!(f, ", costing {cost:.0}"))?;
        }
        write_status(self.status, f)
    }
}

fn write_status(status: Option<Status>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let cause = if status == Some(Status::Interrupted) { "An interrupt" } else { "The time limit" };
    status.map_or(Ok(()), |_| write!(f, "\n{cause} cut the search short, so this is the best found so far."))
}

impl fmt::Display for ClusterReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.outcome {
            None => return write!(f, "An interrupt cut the search short, and nothing was changed."),
            Some(Outcome::State(cluster)) => write!(f, "{cluster}")?,
            Some(Outcome::Changes(changes)) => write!(f, "{changes}")?,
            Some(Outcome::Repairs { applied, repairs }) => {
                repairs.iter().try_for_each(|changes| writeln!(f, "{changes}"))?;
                let unapplied = "Nothing was changed; --apply records the failure and any rewiring.";
                f.write_str(if *applied { "The failure is recorded." } else { unapplied })?
            }
        }
        write_status(self.status, f)
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.place;
        write!(f, "Job {}, on servers {} and panel {}", place.job, list(&place.servers), place.panel)?;
        self.finish_us.iter().try_for_each(|&time| write!(f, ", is predicted to take {}", Micros(time)))?;
        write!(f, ".")?;
        if let Some(repair) = &self.repair {
            let (method, healthy) = (&repair.method, Micros(repair.healthy_us));
            write!(f, "\nThe repair: {method}. The job took {healthy} when healthy, and without a repair ")?;
            match repair.broken_us {
                Some(time) => write!(f, "it takes {}.", Micros(time))?,
                None => write!(f, "it can't run.")?,
            }
        }
        for (verb, fibres) in [("break", &self.unplug), ("make ", &self.make)] {
            for ([from, out], [to, into]) in fibres.iter().map(|fibre| (fibre.from, fibre.to)) {
                write!(f, "\n  {verb}  server {from} port {out} -> server {to} port {into}")?;
            }
        }
        self.starts.iter().try_for_each(|start| {
            let servers = list(&start.servers);
            write!(f, "\n  switch servers {servers} to panel {}, and start {}", start.panel, start.job)
        })
    }
}

impl fmt::Display for Cluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (servers, degree, rate) = (self.servers, self.degree, self.bandwidth.0);
        let (links, panels) = (if self.duplex { "duplex" } else { "one-way" }, self.panels as u64);
        write!(
            f,
            "{servers} servers with {degree} {links} ports of {rate}, on {}.",
            counted(panels, "panel")
        )?;
        write!(f, "\n  free servers    {}", list(&self.free_servers(None)))?;
        write!(f, "\n  failed servers  {}", list(&self.failed_servers))?;
        for [server, port] in &self.failed_ports {
            write!(f, "\n  failed port     server {server} port {port}")?;
        }
        if self.jobs.is_empty() {
            return Ok(());
        }
        let rows = self.jobs.iter().map(|job| {
            let state = job.after.as_ref().map_or("running".to_owned(), |before| format!("after {before}"));
            let (panel, connections) = (job.panel.to_string(), job.connections.len().to_string());
            vec![job.name.clone(), state, list(&job.servers), panel, connections]
        });
        write!(f, "\n\n{}", table(&["job", "state", "servers", "panel", "connections"], rows, 3))
    }
}

fn list(numbers: &[usize]) -> String {
    if numbers.is_empty() { "none".to_owned() } else { crate::base::runs(numbers) }
}
