//! Which test a table is of, and which of the topology's GPUs ran it.

use std::collections::BTreeMap;

use clap::Args;

use crate::base::{Error, Rank, Result, grouped, parse_ranks, ranks};
use crate::formats::logs::{Device, Job, MAX_RANKS, Operation, Reading, Table, Test};
use crate::model::{CollectiveKind, Topology};

/// The GPUs of each communicator, in its rank order.
pub(super) type Groups = Vec<Vec<Rank>>;

const LIST_THEM: &str = "list the GPUs that ran it with --ranks, as in 0-15 or 0-24:8";

/// What a log may leave untold.
#[derive(Args, Clone, Default)]
pub(crate) struct RunArgs {
    /// The test, as in allgather or sendrecv, where the log doesn't tell or holds several.
    #[arg(long, value_name = "NAME")]
    pub collective: Option<Operation>,
    /// How many ranks ran it, or which GPUs of the topology, as in 0-15, where the log doesn't tell.
    #[arg(long, value_name = "N|LIST")]
    pub ranks: Option<String>,
}

impl RunArgs {
    /// These flags, with `collective` where they name none.
    pub fn or(&self, collective: Option<CollectiveKind>) -> Self {
        Self { collective: self.collective.or(collective.map(Operation::Collective)), ..self.clone() }
    }

    /// A single number is a count, since one GPU alone measures no link.
    fn count(&self) -> Option<usize> {
        self.ranks.as_deref()?.trim().parse().ok()
    }

    fn gpus(&self, topology: Option<&Topology>) -> Result<Option<Vec<Rank>>> {
        let list = self.ranks.as_deref().filter(|_| self.count().is_none());
        let gpus = list.map(|list| parse_ranks(list, topology.map_or(MAX_RANKS, Topology::gpus)));
        gpus.transpose().map_err(|error| error.at("--ranks"))
    }

    /// Keeps the tables that can be of the collective, and fills in what the flags and the topology tell.
    /// Returns the others.
    pub fn settle(&self, tables: &mut Vec<Table>, topology: Option<&Topology>) -> Result<Vec<Table>> {
        let others = self.collective.map_or(Ok(Vec::new()), |wanted| select(tables, wanted))?;
        let given = self.count().or(self.gpus(topology)?.map(|gpus| gpus.len()));
        for table in tables {
            let Test::Nccl(job) = &mut table.test else { continue };
            let whole = topology.map(Topology::gpus).filter(|&gpus| job.ranks.is_none() && allows(job, gpus));
            match given.filter(|&count| !job.is_split || count != job.devices.len()).or(whole) {
                Some(count) if job.ranks == Some(count) => {}
                Some(count) if allows(job, count) => {
                    job.readings.retain(|reading| reading.ranks.contains(&count));
                    (job.ranks, job.devices) = (Some(count), Vec::new());
                }
                Some(count) => {
                    let fault = format!("it gives {count}, but the log is of {} ranks", rank_count(job));
                    return Err(Error::input(fault).at("--ranks"));
                }
                None => {}
            }
            if let [only] = &job.readings[..] {
                job.operation = Some(only.operation);
            }
        }
        Ok(others)
    }

    /// `pair` is where a test of two ranks ran, if nothing else tells.
    pub fn groups(
        &self,
        job: &Job,
        topology: &Topology,
        pair: Option<[Rank; 2]>,
        warnings: &mut Vec<String>,
    ) -> Result<Groups> {
        let gpus = match (self.gpus(Some(topology))?, pair) {
            (Some(gpus), _) if gpus.len() != job.devices.len() => return Ok(vec![gpus]),
            (Some(gpus), _) => gpus,
            _ if !job.devices.is_empty() => on_hosts(&job.devices, topology, warnings)?,
            (_, Some(pair)) if job.ranks == Some(2) => return Ok(vec![pair.to_vec()]),
            _ => return by_count(job, topology, warnings).map(|gpus| vec![gpus]),
        };
        let groups = grouped(job.devices.iter().map(|device| device.group).zip(gpus));
        Ok(groups.into_values().filter(|group| group.len() > 1).collect())
    }
}

/// The readings that are still open: the one that is named or likely, or else all.
pub(super) fn open_readings(job: &Job) -> impl Iterator<Item = &Reading> {
    job.readings.iter().filter(|reading| job.operation.is_none_or(|operation| operation == reading.operation))
}

fn allows(job: &Job, count: usize) -> bool {
    count > 0 && (job.readings.is_empty() || open_readings(job).any(|reading| reading.ranks.contains(&count)))
}

/// As in `16` or `60 to 73`.
fn rank_count(job: &Job) -> String {
    let ends = || open_readings(job).flat_map(|reading| [*reading.ranks.start(), *reading.ranks.end()]);
    match (job.ranks, ends().min().unwrap_or(1), ends().max().unwrap_or(MAX_RANKS)) {
        (Some(ranks), ..) => ranks.to_string(),
        (_, ..=2, MAX_RANKS..) => "an unknown number of".to_owned(),
        (_, least, MAX_RANKS..) => format!("at least {least}"),
        (_, least, most) => format!("{least} to {most}"),
    }
}

/// What to say of a test that the log doesn't name, and that could be another.
pub(super) fn doubt(job: &Job) -> Option<String> {
    let names: Vec<String> = job.readings.iter().map(|reading| reading.operation.to_string()).collect();
    let remedy = "name it with --collective";
    match job.operation {
        _ if names.is_empty() => {
            Some(format!("flowcoll doesn't know what this test sends; if it is a usual collective, {remedy}"))
        }
        _ if names.len() == 1 => None,
        Some(likely) => {
            Some(format!("the log doesn't name its test, which looks like {likely}; if it is not, {remedy}"))
        }
        None => {
            Some(format!("the log doesn't name its test, which could be {}; {remedy}", names.join(" or ")))
        }
    }
}

/// Tables that look like another test are taken for `wanted` only if none looks like it. Returns the others.
fn select(tables: &mut Vec<Table>, wanted: Operation) -> Result<Vec<Table>> {
    let jobs = || tables.iter().filter_map(Table::job);
    let can_be =
        |job: &Job| job.readings.is_empty() || job.readings.iter().any(|reading| reading.operation == wanted);
    if jobs().next().is_some() && !jobs().any(can_be) {
        let mut found: Vec<String> =
            jobs().flat_map(open_readings).map(|reading| reading.operation.to_string()).collect();
        found.dedup();
        return Err(Error::input(format!("no table of the log is of {wanted}; it has {}", found.join(", "))));
    }
    let has_likely = jobs().any(|job| job.operation == Some(wanted));
    let is_wanted = |job: &Job| if has_likely { job.operation == Some(wanted) } else { can_be(job) };
    let others = tables.extract_if(.., |table| !table.job().is_none_or(is_wanted)).collect();
    for table in tables {
        let Test::Nccl(job) = &mut table.test else { continue };
        let own = job.readings.iter().find(|reading| reading.operation == wanted).cloned();
        let reading = own.unwrap_or(Reading { operation: wanted, ranks: 1..=MAX_RANKS });
        job.ranks = job.ranks.or(Some(*reading.ranks.start()).filter(|least| least == reading.ranks.end()));
        (job.operation, job.readings) = (Some(wanted), vec![reading]);
    }
    Ok(others)
}

/// The GPUs of each node. One that states no nodes is a single machine if the log ran on one.
fn nodes(topology: &Topology, hosts: usize) -> Vec<Vec<Rank>> {
    match topology.machines.ranks.is_empty() && hosts == 1 {
        true => vec![ranks(topology.gpus()).collect()],
        false => (0..topology.node_count()).map(|node| topology.node_ranks(node)).collect(),
    }
}

fn on_hosts(devices: &[Device], topology: &Topology, warnings: &mut Vec<String>) -> Result<Vec<Rank>> {
    let mut hosts = vec![Vec::new(); devices.iter().map(|device| device.host + 1).max().unwrap_or(0)];
    devices.iter().enumerate().for_each(|(rank, device)| hosts[device.host].push(rank));
    let (nodes, name) = (nodes(topology, hosts.len()), &topology.name);
    if topology.machines.ranks.is_empty() && devices.len() == topology.gpus() {
        return Ok(ranks(devices.len()).collect());
    }
    if hosts.len() > nodes.len() {
        return Err(Error::input(format!(
            "the log ran on {0} hosts, but {name} has {1} node{2}; give --nodes {0} or, if the hosts are containers, {LIST_THEM}",
            hosts.len(),
            nodes.len(),
            if nodes.len() == 1 { "" } else { "s" },
        )));
    }
    let places = node_of_each_host(hosts.iter().map(|own| &devices[own[0]]).collect(), topology, warnings);
    let mut gpus = vec![Rank(0); devices.len()];
    for (own, node) in hosts.iter().zip(places) {
        let members = nodes.get(node).unwrap_or(&nodes[0]);
        if own.len() > members.len() {
            let (listed, there) = (own.len(), members.len());
            return Err(Error::input(format!(
                "the log has {listed} ranks on one host, but that node of {name} has {there} GPUs; check --topology or, if its hosts share a name, {LIST_THEM}"
            )));
        }
        let hardware = topology.inventory.hardware.get(node);
        let number_at = |place: usize| hardware.map_or(place, |hardware| hardware.kind.device(place));
        let place_of =
            |&rank: &usize| (0..members.len()).find(|&place| Some(number_at(place)) == devices[rank].number);
        // A launcher that shows each process only its own GPU makes them all device 0.
        let places =
            own.iter().map(place_of).collect::<Option<Vec<_>>>().filter(|places| are_distinct(places));
        for (&rank, place) in own.iter().zip(places.unwrap_or_else(|| (0..own.len()).collect())) {
            gpus[rank] = members[place];
        }
    }
    Ok(gpus)
}

fn are_distinct(numbers: &[usize]) -> bool {
    numbers.iter().collect::<std::collections::BTreeSet<_>>().len() == numbers.len()
}

/// By name, without its domain, where the topology has them all. Otherwise the first nodes.
fn node_of_each_host(hosts: Vec<&Device>, topology: &Topology, warnings: &mut Vec<String>) -> Vec<usize> {
    let short = |name: &str| name.split('.').next().unwrap_or(name).to_lowercase();
    let known: BTreeMap<String, usize> =
        topology.inventory.hosts.iter().map(|name| short(name)).zip(0..).collect();
    let node = |host: &&Device| known.get(&short(host.host_name.as_deref()?)).copied();
    let named = hosts.iter().map(node).collect::<Option<Vec<_>>>().filter(|nodes| are_distinct(nodes));
    if named.is_none() && !known.is_empty() && hosts.iter().any(|host| host.host_name.is_some()) {
        warnings.push(format!(
            "{} doesn't name all of the log's hosts, so they are taken for its first nodes",
            topology.name
        ));
    }
    named.unwrap_or_else(|| (0..hosts.len()).collect())
}

/// For a log with no list of hosts: whole nodes, or equally many GPUs of every node, if only one fits.
fn by_count(job: &Job, topology: &Topology, warnings: &mut Vec<String>) -> Result<Vec<Rank>> {
    let (name, gpus) = (&topology.name, topology.gpus());
    let refusal = |remedy: &str| {
        Err(Error::input(format!(
            "the log is of {} ranks, but {name} has {gpus} GPUs; {remedy}",
            rank_count(job)
        )))
    };
    let count = match job.ranks {
        _ if job.is_split => {
            let fault = "the log's ranks were split into groups, and it doesn't list them all";
            return Err(Error::input(format!(
                "{fault}; give the whole log, or one group's GPUs with --ranks"
            )));
        }
        Some(count) if count == gpus => return Ok(ranks(gpus).collect()),
        Some(count) if count > gpus => return refusal("check --nodes"),
        Some(count) => count,
        None => return refusal("check --nodes, or give the number of ranks with --ranks"),
    };
    let nodes = nodes(topology, 0);
    let each = count / nodes.len();
    let spread = (count.is_multiple_of(nodes.len()) && nodes.iter().all(|node| node.len() >= each))
        .then(|| nodes.iter().flat_map(|node| &node[..each]).copied().collect::<Vec<_>>());
    let packed = (count < nodes[0].len() || count.is_multiple_of(nodes[0].len()))
        .then(|| nodes.iter().flatten().take(count).copied().collect::<Vec<_>>());
    let (members, what) = match (packed, spread) {
        (Some(packed), spread) if spread.as_ref().is_none_or(|spread| *spread == packed) => {
            (packed, "the first GPUs".to_owned())
        }
        (None, Some(spread)) => (spread, format!("{each} of each node's GPUs")),
        _ => return refusal(&format!("it doesn't say where they ran, so check --nodes or {LIST_THEM}")),
    };
    warnings.push(format!(
        "the log doesn't say where its {count} ranks ran, so they are taken for {what}; if not, {LIST_THEM}"
    ));
    Ok(members)
}
