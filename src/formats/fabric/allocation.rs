//! A job's hosts, in rank order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Fabric, Host};
use crate::base::{Error, Result, hostlist, quoted, suggestion};
use crate::formats::input::encoding_hint;

/// The hosts of a list such as `$SLURM_JOB_NODELIST`.
pub(crate) fn host_list(list: &str) -> Result<Vec<String>> {
    let hosts = hostlist::expand(list).map_err(|error| error.followed_by(encoding_hint(list)))?;
    let mut seen = FxHashSet::default();
    for host in &hosts {
        if host.starts_with('$') {
            return Err(Error::input(format!(
                "the shell left {} as it is; put it in double quotes",
                quoted(host)
            )));
        }
        if !seen.insert(host.to_lowercase()) {
            return Err(Error::input(format!("{} is listed twice; name each host once", quoted(host))));
        }
    }
    match hosts.is_empty() {
        true => Err(Error::input("it lists no host; $SLURM_JOB_NODELIST is set only inside a job")),
        false => Ok(hosts),
    }
}

/// The hosts of a host file, without Open MPI's `slots=8` or MPICH's `:8`.
pub(crate) fn host_file(text: &str) -> Result<Vec<String>> {
    let mut lists = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or(line))) {
        // The hosts end before the word that the first `=` follows.
        let hosts = match line.split_once('=') {
            Some((start, _)) => start.trim().rsplit_once(char::is_whitespace).map(|(hosts, _)| hosts),
            None => Some(line),
        };
        let fault =
            || format!("line {number}: {} is not a host; a fabric's file goes to --fabric", quoted(line));
        let hosts = hosts.ok_or_else(|| Error::input(fault()))?.trim();
        let slots = hosts.split_once(':').filter(|(_, slots)| slots.parse::<u32>().is_ok());
        lists.push(slots.map_or(hosts, |(host, _)| host));
    }
    host_list(&lists.join("\n"))
}

/// Finds hosts by name, in any case, and with or without their domain.
struct Directory<'a> {
    names: Vec<&'a str>,
    by_label: FxHashMap<String, Vec<usize>>,
}

/// The part before the domain. An address has none.
fn label(name: &str) -> &str {
    let is_address = name.parse::<std::net::Ipv4Addr>().is_ok();
    name.split('.').next().filter(|_| !is_address).unwrap_or(name)
}

impl<'a> Directory<'a> {
    fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let mut directory = Self { names: names.collect(), by_label: FxHashMap::default() };
        for (place, name) in directory.names.iter().enumerate() {
            directory.by_label.entry(label(name).to_lowercase()).or_default().push(place);
        }
        directory
    }

    fn find(&self, name: &str, holder: &str) -> Result<usize> {
        let alike = self.by_label.get(&label(name).to_lowercase()).map_or(&[][..], Vec::as_slice);
        if let Some(&place) = alike.iter().find(|&&place| self.names[place] == name) {
            return Ok(place);
        }
        let fits =
            |known: &str| known.eq_ignore_ascii_case(name) || label(name) == name || label(known) == known;
        let mut fitting = alike.iter().copied().filter(|&place| fits(self.names[place]));
        Err(Error::input(match (fitting.next(), fitting.next()) {
            (Some(place), None) => return Ok(place),
            (Some(a), Some(b)) => {
                format!(
                    "{} may be {} or {}; give the full name",
                    quoted(name),
                    quoted(self.names[a]),
                    quoted(self.names[b])
                )
            }
            _ => format!(
                "{holder} has no host {}; {}",
                quoted(name),
                suggestion(name, self.names.iter().copied())
            ),
        }))
    }
}

/// A job's nodes, and where they are in the fabric if there is one.
pub(crate) struct Allocation<'a> {
    pub nodes: usize,
    /// Empty where the nodes have no names.
    pub(super) names: Vec<String>,
    pub fabric: Option<&'a Fabric>,
    /// By node. Empty without a fabric.
    pub(super) hosts: Vec<&'a Host>,
}

impl<'a> Allocation<'a> {
    /// Without `names`, the job has all of the fabric's hosts.
    pub fn new(nodes: Option<usize>, names: Option<Vec<String>>, fabric: Option<&'a Fabric>) -> Result<Self> {
        let all = fabric.map_or(&[][..], |fabric| &fabric.hosts);
        let remedy = if names.is_some() { "drop --nodes" } else { "choose the job's with --hosts" };
        let origin = if names.is_some() { "--hosts lists" } else { "the fabric has" };
        let names = names.unwrap_or_else(|| all.iter().map(|host| host.name.clone()).collect());
        if let Some(nodes) = nodes.filter(|&nodes| !names.is_empty() && nodes != names.len()) {
            return Err(Error::input(format!(
                "--nodes is {nodes}, but {origin} {} hosts; {remedy}",
                names.len()
            )));
        }
        let nodes = nodes.unwrap_or(names.len().max(1));
        if !(1..=hostlist::MAX_HOSTS).contains(&nodes) {
            return Err(Error::input(format!("--nodes must be from 1 to {}", hostlist::MAX_HOSTS)));
        }
        let directory = Directory::new(all.iter().map(|host| host.name.as_str()));
        let (mut hosts, mut named) = (Vec::new(), FxHashMap::default());
        for name in names.iter().filter(|_| fabric.is_some()) {
            let place = directory.find(name, "the fabric").map_err(|error| error.at("--hosts"))?;
            if let Some(other) = named.insert(place, name) {
                let fault = format!("{} and {} are the same host; name it once", quoted(other), quoted(name));
                return Err(Error::input(fault).at("--hosts"));
            }
            hosts.push(&all[place]);
        }
        Ok(Self { nodes, names, fabric, hosts })
    }

    /// The nodes that `list` means: numbers and ranges such as `0,2-3`, or hosts.
    pub fn select(&self, list: &str) -> Result<Vec<usize>> {
        if list.chars().all(|c| c.is_ascii_digit() || ",- ".contains(c)) {
            let numbers = hostlist::expand(&format!("[{list}]")).map_err(|_| {
                Error::input(format!("{} is not a node, a range such as 2-3, or a host", quoted(list)))
            })?;
            let node = |number: &String| {
                number.parse().ok().filter(|&node| node < self.nodes).ok_or_else(|| {
                    let last = self.nodes - 1;
                    Error::input(format!(
                        "there is no node {number}, as the last is {last}; --nodes or --hosts sets the count"
                    ))
                })
            };
            return numbers.iter().map(node).collect();
        }
        if self.names.is_empty() {
            return Err(Error::input("the nodes have no names; give a node's number, or add --hosts"));
        }
        let directory = Directory::new(self.names.iter().map(String::as_str));
        hostlist::expand(list)?.iter().map(|name| directory.find(name, "the job")).collect()
    }

    /// The key and the value that name `nodes` in a topology file.
    pub(super) fn key_of(&self, nodes: &[usize]) -> (&'static str, String) {
        if self.names.is_empty() {
            return ("nodes", crate::base::names::runs(nodes));
        }
        let names: Vec<String> = nodes.iter().map(|&node| self.names[node].clone()).collect();
        ("hosts", hostlist::compress(&names))
    }
}
