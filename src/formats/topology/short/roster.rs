//! The nodes of a cluster, by number and by host name.

use rustc_hash::FxHashMap;

use crate::base::{parse_ranks, quoted, suggestion};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::topology::identity::List;

pub(super) struct Roster<'a> {
    /// The nodes that are built: the first of those that the file has.
    pub nodes: usize,
    known: usize,
    hosts: &'a [String],
    by_name: FxHashMap<&'a str, usize>,
}

impl<'a> Roster<'a> {
    /// The file has `stated` nodes, and its lists may name any of them.
    pub fn new(nodes: usize, stated: usize, hosts: &'a [String]) -> Self {
        let by_name = hosts.iter().map(String::as_str).zip(0..).collect();
        Self { nodes, known: nodes.max(stated), hosts, by_name }
    }

    /// The nodes of a table's `hosts` or `nodes` key, if it has one.
    pub fn select(&self, hosts: Option<&List>, nodes: Option<&List>) -> Checked<Option<Vec<usize>>> {
        match (hosts, nodes) {
            (Some(_), Some(_)) => Err(BadValue::new("nodes", "give either `hosts` or `nodes`")),
            (Some(hosts), None) => self.named(hosts).map(Some).map_err(|bad| bad.under("hosts")),
            (None, Some(nodes)) => self.numbered(nodes).map(Some).map_err(|bad| bad.under("nodes")),
            (None, None) => Ok(None),
        }
    }

    /// The nodes of a flag: hosts if there are such, and otherwise numbers.
    pub fn called(&self, text: &str) -> Checked<Vec<usize>> {
        let (list, digits) = (List::Text(text.to_owned()), text.strip_prefix("node").unwrap_or(text));
        let nodes = match self.named(&list) {
            Err(_) if digits.chars().all(|c| c.is_ascii_digit() || "-,: ".contains(c)) => {
                Self::new(self.nodes, 0, &[]).numbered(&List::Text(digits.to_owned()))
            }
            named => named,
        }?;
        let none =
            || BadValue::new("", format!("{} is not among the first {} nodes", quoted(text), self.nodes));
        Some(nodes).filter(|nodes| !nodes.is_empty()).ok_or_else(none)
    }

    pub fn named(&self, list: &List) -> Checked<Vec<usize>> {
        let find = |host: &String| {
            self.by_name.get(host.as_str()).copied().ok_or_else(|| {
                let hint = match self.hosts {
                    [] => "the topology has no `hosts`, so give the nodes by number".to_owned(),
                    hosts => suggestion(host, hosts.iter().map(String::as_str)),
                };
                BadValue::new("", format!("no host is called {}; {hint}", quoted(host)))
            })
        };
        let nodes: Vec<usize> = list.hosts()?.iter().map(find).collect::<Checked<_>>()?;
        Ok(nodes.into_iter().filter(|&node| node < self.nodes).collect())
    }

    fn numbered(&self, list: &List) -> Checked<Vec<usize>> {
        let text = match list {
            List::Text(text) => text.clone(),
            List::Items(items) => items.join(","),
        };
        // Nodes are listed as ranks are.
        let listed = parse_ranks(&text, self.known)
            .map_err(|error| BadValue::new("", error.to_string().replace("rank", "node")))?;
        Ok(listed.into_iter().map(|node| node.index()).filter(|&node| node < self.nodes).collect())
    }

    pub fn name(&self, node: usize) -> String {
        self.hosts.get(node).cloned().unwrap_or_else(|| format!("node{node}"))
    }
}
