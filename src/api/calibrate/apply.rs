//! Carrying a fit over to one class of links in a topology file.

use std::collections::BTreeSet;

use serde::Serialize;
use toml_edit::Item;
use toml_edit::visit_mut::{self, VisitMut};

use super::Fit;
use crate::base::{Bandwidth, Error, Micros, Rank, Result, quoted, ranks, suggestion};
use crate::model::{Link, Route, RoutesFrom, Topology};
use crate::synth::Baselines;

/// The two GPUs of a point-to-point test.
type Pair = [Rank; 2];

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Adjustment {
    pub class: String,
    /// The pair of GPUs that a point-to-point test is taken to have run between.
    pub between: [u32; 2],
    /// What the test would have measured if the topology were right.
    pub nominal_gb_per_s: f64,
    pub nominal_latency_us: f64,
    /// What every bandwidth of the class is multiplied by.
    pub scale: f64,
    pub link_latency_us: Option<f64>,
    #[serde(skip)]
    example: Link,
}

impl Adjustment {
    /// Without a `class`, it is that of the narrowest link between the pair.
    pub fn new(
        topology: &Topology,
        class: Option<&str>,
        between: Option<Pair>,
        fits: &[Fit],
    ) -> Result<Self> {
        let (route, example) = measured_route(topology, class, between)?;
        let links = || route.links.iter().map(|&link| topology.link(link));
        let is_member =
            |link: &&Link| is_alike(&example, link.class.as_deref(), link.bandwidth, link.latency);
        let others: f64 = links().filter(|link| !is_member(link)).map(|link| link.latency.0).sum();
        let latency = fits.iter().filter_map(|fit| fit.latency_us).reduce(f64::min);
        // A stream of messages shows a link's rate better than single ones do.
        let rates = fits.iter().filter(|fit| fit.bandwidth_gb_per_s.is_some());
        let fit = rates.min_by_key(|fit| (fit.is_collective, fit.latency_us.is_some()));
        let nominal = match fit.filter(|fit| fit.is_collective && fit.ranks != Some(2)) {
            None => example.bandwidth,
            Some(fit) if fit.ranks == Some(topology.gpus()) => {
                let rings = Baselines::new(&topology.clone().into(), &Default::default())?.rings;
                Bandwidth(rings.speed.0 * rings.orders.len() as f64)
            }
            Some(fit) => {
                let ranks = fit.ranks.map_or("an unknown number of".to_owned(), |ranks| ranks.to_string());
                return Err(super::other_size(ranks, topology));
            }
        };
        let figures = format!("{}, {}", example.bandwidth, example.latency);
        Ok(Self {
            class: example.class.as_deref().map_or(figures, str::to_owned),
            between: [route.from.0, route.to.0],
            nominal_gb_per_s: nominal.gb_per_s(),
            nominal_latency_us: route.latency(topology).0,
            scale: fit.and_then(|fit| fit.bandwidth_gb_per_s).map_or(1.0, |rate| rate / nominal.gb_per_s()),
            link_latency_us: latency
                .map(|latency| (latency - others).max(0.0) / links().filter(is_member).count() as f64),
            example,
        })
    }

    /// The new bandwidth and latency of an entry of the file, if it is of the class. `text` reads its keys.
    fn figures<'a>(&self, text: impl Fn(&str) -> Option<&'a str>) -> Option<[(&'static str, String); 2]> {
        let bandwidth: Bandwidth = text("bandwidth")?.parse().ok()?;
        let latency: Micros = text("latency")?.parse().ok()?;
        is_alike(&self.example, text("class"), bandwidth, latency).then_some([
            ("bandwidth", Bandwidth(bandwidth.0 * self.scale).to_string()),
            ("latency", self.link_latency_us.map_or(latency, Micros).to_string()),
        ])
    }

    /// The topology's own text with the new figures. TOML keeps its comments.
    pub fn apply(&self, text: &str) -> Result<String> {
        let edited = match serde_json::from_str::<serde_json::Value>(text) {
            Ok(mut json) => {
                self.edit_json(&mut json);
                format!("{json:#}\n")
            }
            Err(_) => {
                let mut toml: toml_edit::DocumentMut = text.parse().map_err(Error::input)?;
                Editor(self).visit_document_mut(&mut toml);
                toml.to_string()
            }
        };
        Topology::parse(&edited, None).map(|_| edited)
    }

    /// A measured rate has the class's efficiency in it already.
    fn drops_efficiency(&self) -> Option<&str> {
        self.example.class.as_deref().filter(|_| self.scale != 1.0)
    }

    fn edit_json(&self, value: &mut serde_json::Value) {
        for (key, text) in self.figures(|key| value[key].as_str()).into_iter().flatten() {
            value[key] = text.into();
        }
        let efficiency = value.get_mut("efficiency").and_then(|table| table.as_object_mut());
        if let Some((table, class)) = efficiency.zip(self.drops_efficiency()) {
            table.shift_remove(class);
        }
        match value {
            serde_json::Value::Array(items) => items.iter_mut().for_each(|item| self.edit_json(item)),
            serde_json::Value::Object(keys) => keys.values_mut().for_each(|item| self.edit_json(item)),
            _ => {}
        }
    }
}

struct Editor<'a>(&'a Adjustment);

impl VisitMut for Editor<'_> {
    fn visit_table_like_mut(&mut self, table: &mut dyn toml_edit::TableLike) {
        for (key, text) in self.0.figures(|key| table.get(key)?.as_str()).into_iter().flatten() {
            if let Some(value) = table.get_mut(key).and_then(Item::as_value_mut) {
                let decor = value.decor().clone();
                *value = text.into();
                *value.decor_mut() = decor;
            }
        }
        let efficiency = table.get_mut("efficiency").and_then(Item::as_table_like_mut);
        if let Some((table, class)) = efficiency.zip(self.0.drops_efficiency()) {
            table.remove(class);
        }
        visit_mut::visit_table_like_mut(self, table);
    }
}

/// Links without a class form one by their figures.
fn is_alike(example: &Link, class: Option<&str>, bandwidth: Bandwidth, latency: Micros) -> bool {
    example.class.as_deref() == class
        && (class.is_some() || (bandwidth, latency) == (example.bandwidth, example.latency))
}

fn measured_route(topology: &Topology, class: Option<&str>, between: Option<Pair>) -> Result<(Route, Link)> {
    const MAX_SOURCES: usize = 64;
    let classes: BTreeSet<&str> = topology.links().iter().filter_map(|link| link.class.as_deref()).collect();
    let hint = match classes.len() {
        0 => "its links have no classes, so use --between".to_owned(),
        _ => suggestion(class.unwrap_or("?"), classes.iter().copied()),
    };
    if class.is_none() && between.is_none() && classes.len() != 1 {
        let fault = "the log doesn't say which links it measured; give --class NAME or --between 0,8";
        return Err(Error::input(format!("{fault}; {hint}")));
    }
    let sources =
        ranks(topology.gpus()).filter(|&gpu| between.is_none_or(|pair| pair[0] == gpu)).take(MAX_SOURCES);
    let found = sources.map(|source| RoutesFrom::new(topology, source)).find_map(|routes| {
        routes.peers().iter().filter(|&&peer| between.is_none_or(|pair| pair[1] == peer)).find_map(|&peer| {
            let route = routes.route(peer, |_| 0.0)?;
            let links = route.links.iter().map(|&link| topology.link(link));
            let members = links.filter(|link| class.is_none() || link.class.as_deref() == class);
            let example = members.min_by(|a, b| a.bandwidth.0.total_cmp(&b.bandwidth.0))?.clone();
            Some((route, example))
        })
    });
    found.ok_or_else(|| match class.filter(|class| !classes.contains(class)).map(quoted) {
        Some(class) => Error::input(format!(
            "{} has no links of class {class}; {hint}; links between nodes need --nodes",
            topology.name
        )),
        _ => Error::input("no route between those GPUs crosses such a link"),
    })
}
