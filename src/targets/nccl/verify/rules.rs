//! What a graph file must hold on any machine.

use std::collections::BTreeSet;
use std::fmt;

use super::elements::Element;
use crate::base::quoted;
use crate::targets::msccl::Fault;
use crate::targets::msccl::FaultKind::{Connection, Header, Limit};

/// Each with how far it reaches. PIX and PXB are equal, since NCCL flattens some nested PCIe switches.
pub(super) const CLASSES: [(&str, u8); 10] = [
    ("LOC", 0),
    ("NVL", 1),
    ("NVB", 2),
    ("C2C", 3),
    ("PIX", 4),
    ("PXB", 4),
    ("P2C", 5),
    ("PXN", 6),
    ("PHB", 7),
    ("SYS", 8),
];
const RING: i64 = 4;

/// By its `dev`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stop {
    Gpu(u64),
    Nic(u64),
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gpu(dev) => write!(f, "GPU {dev}"),
            Self::Nic(dev) => write!(f, "NIC {dev}"),
        }
    }
}

/// One channel.
pub(super) struct Route {
    pub line: usize,
    pub gpus: Vec<Stop>,
    pub nics: Option<[Stop; 2]>,
}

impl Route {
    pub fn hops(&self, pattern: i64, is_alone: bool) -> Vec<(Stop, Stop)> {
        let (gpus, last) = (&self.gpus, self.gpus.len() - 1);
        let mut hops: Vec<(Stop, Stop)> = gpus.windows(2).map(|pair| (pair[0], pair[1])).collect();
        let senders = match pattern {
            RING => last..=last,
            1 => 0..=1,
            2 => 1..=1,
            _ => 0..=0,
        };
        let nics = self.nics.filter(|_| !is_alone);
        hops.extend(nics.iter().flat_map(|[_, exit]| gpus[senders.clone()].iter().map(|&gpu| (gpu, *exit))));
        if pattern != RING {
            hops.extend(hops.clone().into_iter().map(|(from, to)| (to, from)));
        }
        let closing = (pattern == RING && last > 0).then_some((gpus[last], gpus[0]));
        hops.extend(nics.map(|[entry, _]| (entry, gpus[0])).or(closing));
        hops
    }
}

/// One graph.
pub(super) struct Listed {
    pub pattern: i64,
    /// The lower of the two that it declares, in GB/s.
    pub speed: f64,
    pub intra: (&'static str, u8),
    pub inter: (&'static str, u8),
    pub routes: Vec<Route>,
}

/// The rings, of which there is at least one, and the chains.
pub(super) fn graphs(top: &Element, warnings: &mut Vec<String>) -> Result<(Listed, Option<Listed>), Fault> {
    let root = match top.all("graphs")[..] {
        [root] if root.get("version") == Some("1") => root,
        _ => return Err(Fault::new(Header, "there must be one root, `<graphs version=\"1\">`")),
    };
    let (mut ids, mut found) = (BTreeSet::new(), [None, None]);
    for element in root.all("graph") {
        let id = whole(element, "id")?;
        if !ids.insert(id) {
            return Err(element.fault(Header, format!("two graphs have the `id` {id}; keep one")));
        }
        let listed = graph(element, id, warnings)?;
        if let Some(slot) = usize::try_from(id).ok().and_then(|id| found.get_mut(id)) {
            *slot = Some(listed).filter(|listed| !listed.routes.is_empty());
        }
    }
    let [Some(rings), chains] = found else {
        return Err(root.fault(Header, "it has no rings, which are the graph with `id` 0"));
    };
    let first = &rings.routes[0];
    for route in rings.routes.iter().chain(chains.iter().flat_map(|own| &own.routes)) {
        let own = BTreeSet::from_iter(&route.gpus);
        let message = if own.len() < route.gpus.len() || own != BTreeSet::from_iter(&first.gpus) {
            "every channel must list each of the node's GPUs once, or NCCL fails to start"
        } else if route.nics.is_some() != first.nics.is_some() {
            "some channels have `net` elements and some have none; a file is for one node or for several"
        } else {
            continue;
        };
        return Err(Fault { line: Some(route.line), ..Fault::new(Connection, message) });
    }
    let count = rings.routes.len();
    warnings.extend(match chains.as_ref().map(|own| own.routes.len()) {
        None => Some(
            "it has no chains, so NCCL searches for as many as rings, and keeps one ring if it fails".into(),
        ),
        Some(own) => {
            (own != count).then(|| format!("only the first {} rings and chains are used", own.min(count)))
        }
    });
    warnings.sort();
    warnings.dedup();
    Ok((rings, chains))
}

fn attribute<T>(
    element: &Element,
    key: &str,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, Fault> {
    let outcome = if key.starts_with("type") { "crashes" } else { "fails to start" };
    let missing =
        || element.fault(Header, format!("`{key}` is missing, so NCCL {outcome}; expected {expected}"));
    let text = element.get(key).ok_or_else(missing)?;
    read(text)
        .ok_or_else(|| element.fault(Header, format!("`{key}` is {}; expected {expected}", quoted(text))))
}

fn whole(element: &Element, key: &str) -> Result<i64, Fault> {
    attribute(element, key, "a whole number", |text| text.parse().ok())
}

fn graph(element: &Element, id: i64, warnings: &mut Vec<String>) -> Result<Listed, Fault> {
    let (channels, count) = (element.all("channel"), whole(element, "nchannels")?);
    if count != channels.len() as i64 {
        return Err(
            element.fault(Header, format!("`nchannels` is {count}, but the graph lists {}", channels.len()))
        );
    } else if count > 32 {
        return Err(
            element.fault(Limit, format!("{count} channels are over NCCL's limit of 32, so it crashes"))
        );
    } else if count > 16 {
        warnings.push("NCCL before 2.25 takes at most 16 channels".to_owned());
    }
    let speed = |key| {
        let is_usable = |speed: &f64| count == 0 || (*speed > 0.0 && *speed < 1e6);
        attribute(element, key, "a speed above zero, in GB/s", |text| text.parse().ok().filter(is_usable))
    };
    let class = |key| {
        let expected = "a class such as NVL or PIX, in capitals; NCCL reads any other as LOC";
        attribute(element, key, expected, |text| CLASSES.into_iter().find(|class| class.0 == text))
    };
    let listed = Listed {
        pattern: whole(element, "pattern")?,
        speed: f64::min(speed("speedintra")?, speed("speedinter")?),
        intra: class("typeintra")?,
        inter: class("typeinter")?,
        routes: channels.iter().map(|channel| route(channel, warnings)).collect::<Result<_, _>>()?,
    };
    let (cross_nic, _) = (whole(element, "crossnic")?, whole(element, "samechannels")?);
    let (patterns, expected) = match id {
        0 => (RING..=RING, "4 for rings"),
        1 if listed.routes.iter().any(|route| route.gpus.len() == 1) => (3..=3, "3 for chains of one GPU"),
        1 => (1..=3, "1, 2 or 3 for chains"),
        _ => return Ok(listed),
    };
    if count > 0 && !patterns.contains(&listed.pattern) {
        return Err(element.fault(Header, format!("`pattern` is {}; expected {expected}", listed.pattern)));
    }
    let changes_nic = listed.routes.iter().filter_map(|route| route.nics).any(|[entry, exit]| entry != exit);
    if id == 0 && changes_nic && (cross_nic != 2 || count % 2 == 1) {
        warnings.push("a ring changes NIC between nodes, so the fabric must join different rails".to_owned());
    }
    Ok(listed)
}

fn route(channel: &Element, warnings: &mut Vec<String>) -> Result<Route, Fault> {
    let stops = |name, stop: fn(u64) -> Stop| {
        let read =
            |text: &str| u64::from_str_radix(text.strip_prefix("0x").unwrap_or(text), 16).ok().map(stop);
        let each =
            channel.all(name).into_iter().map(|own| attribute(own, "dev", "a hexadecimal number", read));
        each.collect::<Result<Vec<Stop>, Fault>>()
    };
    let (gpus, nics) = (stops("gpu", Stop::Gpu)?, stops("net", Stop::Nic)?);
    if gpus.is_empty() || !matches!(nics.len(), 0 | 2) {
        return Err(channel.fault(Connection, "a channel must list its GPUs, and two `net` elements or none"));
    }
    if let Some(gpu) = channel.all("gpu").into_iter().find(|gpu| gpu.get("rank").is_some()) {
        if !nics.is_empty() {
            return Err(
                gpu.fault(Connection, "`rank` overrides `dev`, and crashes NCCL on other nodes; remove it")
            );
        }
        warnings.push("`rank` overrides `dev`, which ties the file to one order of the ranks".to_owned());
    }
    Ok(Route { line: channel.line, gpus, nics: nics.try_into().ok() })
}
