//! TE-CCL's input file: a machine, a collective and solver options.

use std::path::Path;

use serde_json::{Map, Value};

use super::GIGABYTE;
use crate::base::{Bytes, Error, Fraction, Micros, Result};
use crate::formats::input::document::{BadValue, Checked, Document};
use crate::model::{Collective, CollectiveKind, EpochLength, Solver, Topology};

const MAX_FILE: Bytes = Bytes(1 << 20);
/// Gurobi's "no limit" is 1e100, which no clock holds.
const MAX_HOURS: f64 = 1e6;
const SECTIONS: [&str; 3] = ["TopologyParams", "GurobiParams", "InstanceParams"];

pub(crate) struct Input {
    pub topology: Topology,
    pub collective: Collective,
    pub solver: Solver,
    pub chunks: usize,
    pub gap: Option<Fraction>,
    pub time_limit: Option<Micros>,
    pub epoch: EpochLength,
    pub horizon: Option<usize>,
    pub switch_copy: bool,
    /// The keys that were read, with their values.
    pub mapped: Vec<String>,
    /// The keys that have no meaning here.
    pub ignored: Vec<String>,
}

/// The keys that have not been read yet, and those that have.
struct Keys(Map<String, Value>, Vec<String>);

impl Keys {
    /// `key` is as in `GurobiParams.mip_gap`.
    fn take(&mut self, key: &str) -> Option<Value> {
        let (section, name) = key.split_once('.')?;
        self.0
            .get_mut(section)?
            .as_object_mut()?
            .shift_remove(name)
            .inspect(|value| self.1.push(format!("{key} = {value}")))
    }

    /// TE-CCL writes -1 for a number that is not given.
    fn number(&mut self, key: &str) -> Checked<Option<f64>> {
        match self.take(key).map(|value| value.as_f64()) {
            None | Some(Some(-1.0)) => Ok(None),
            Some(Some(number)) if number >= 0.0 => Ok(Some(number)),
            _ => Err(BadValue::new(key, "must be a number of 0 or more")),
        }
    }

    fn count(&mut self, key: &str, most: usize) -> Checked<Option<usize>> {
        match self.number(key)? {
            Some(number) if number.fract() != 0.0 || !(1.0..=most as f64).contains(&number) => {
                Err(BadValue::new(key, format!("must be a whole number from 1 to {most}")))
            }
            number => Ok(number.map(|number| number as usize)),
        }
    }
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let (text, source) = (crate::formats::input::read_text(path, MAX_FILE)?, path.display().to_string());
        let document = Document::parse(&text, &source)?;
        let keys = Keys(document.read()?, Vec::new());
        if !keys.0.get(SECTIONS[0]).is_some_and(Value::is_object) {
            return Err(
                Error::input(format!("a TE-CCL input has the objects {}", SECTIONS.join(", "))).at(source)
            );
        }
        Self::new(keys).map_err(|bad| document.locate(bad))
    }

    fn new(mut keys: Keys) -> Checked<Self> {
        let topology = machine(&mut keys)?;
        let kind = [CollectiveKind::AllGather, CollectiveKind::AllToAll]
            [keys.count("InstanceParams.collective", 2)?.unwrap_or(1) - 1];
        let chunks = keys.count("InstanceParams.num_chunks", 4096)?.unwrap_or(1);
        let chunk_bytes = keys.number("TopologyParams.chunk_size")?.unwrap_or(1.0) * GIGABYTE;
        let size = Bytes((chunk_bytes * (chunks * topology.gpus()) as f64).round() as u64);
        let collective = Collective::new(kind, topology.gpus(), size)
            .map_err(|error| BadValue::new("TopologyParams.chunk_size", error))?;
        let is_a_star =
            keys.count("InstanceParams.objective_type", 4)? == Some(4) && kind == CollectiveKind::AllGather;
        let copies = keys.take("InstanceParams.switch_copy").is_none_or(|value| value == true || value == 1);
        let switch_copy = copies && kind == CollectiveKind::AllGather && !topology.switches().is_empty();
        let left = |(section, value): (&String, &Value)| match value.as_object() {
            Some(keys) => keys.keys().map(|key| format!("{section}.{key}")).collect(),
            None => vec![section.clone()],
        };
        Ok(Self {
            solver: if is_a_star { Solver::Rounds } else { Solver::Auto },
            gap: keys.number("GurobiParams.mip_gap")?.map(Fraction),
            time_limit: keys
                .number("GurobiParams.time_limit")?
                .map(|hours| Micros(hours.min(MAX_HOURS) * 3600e6)),
            epoch: epoch(&mut keys, &topology, chunk_bytes)?,
            horizon: keys.count("InstanceParams.num_epochs", 100_000)?,
            topology,
            collective,
            chunks,
            switch_copy,
            ignored: keys.0.iter().flat_map(left).collect(),
            mapped: keys.1,
        })
    }
}

fn machine(keys: &mut Keys) -> Checked<Topology> {
    const NAME: &str = "TopologyParams.name";
    let name = keys
        .take(NAME)
        .map_or("DGX1".to_owned(), |name| name.as_str().map_or_else(|| name.to_string(), str::to_owned));
    let choices = ["DGX1", "DGX2", "NDv2", "AMD", "Mesh"].map(|name| (name, name));
    let name = crate::base::choose("machine", &name, &choices).map_err(|error| BadValue::new(NAME, error))?;
    let mut chassis = || keys.count("TopologyParams.chassis", 1024).map(|count| count.unwrap_or(1));
    let built_in = match name {
        "NDv2" => Some(chassis()?)
            .filter(|&count| count != 2)
            .map_or("teccl-ndv2-pair".to_owned(), |count| format!("teccl-ndv2-{count}")),
        "AMD" => format!("teccl-amd-{}", chassis()?),
        "Mesh" => format!("teccl-mesh-{0}x{0}", keys.count("TopologyParams.side_length", 256)?.unwrap_or(4)),
        // TE-CCL builds these in one size, whatever `chassis` says.
        _ => format!("teccl-{}", name.to_lowercase()),
    };
    let topology =
        crate::formats::topology::load(&built_in, None).map_err(|error| BadValue::new(NAME, error))?;
    if matches!(name, "DGX2" | "NDv2") {
        return Ok(topology);
    }
    let alpha =
        keys.take("TopologyParams.alpha").map_or(Ok([0.0; 2]), serde_json::from_value::<[f64; 2]>).ok();
    let alpha = alpha.filter(|seconds| seconds.iter().all(|time| (0.0..=3600.0).contains(time)));
    let alpha =
        alpha.ok_or_else(|| BadValue::new("TopologyParams.alpha", "must be two latencies in seconds"))?;
    let mut links = topology.links().to_vec();
    for link in &mut links {
        link.latency = Micros(1e6 * alpha[usize::from(topology.rank(link.from.max(link.to)).is_none())]);
    }
    Ok(topology.with_links(links))
}

fn epoch(keys: &mut Keys, topology: &Topology, chunk_bytes: f64) -> Checked<EpochLength> {
    let duration = keys.number("InstanceParams.epoch_duration")?;
    let kind = keys.count("InstanceParams.epoch_type", 3)?.unwrap_or(1);
    let multiplier = keys.number("InstanceParams.epoch_multiplier")?.unwrap_or(1.0);
    let speeds = topology.links().iter().map(|link| link.bandwidth.0);
    let fixed = |speed: Option<f64>| {
        speed.map_or(EpochLength::Auto, |speed| EpochLength::Fixed(Micros(multiplier * chunk_bytes / speed)))
    };
    Ok(match (duration, kind) {
        (Some(seconds), _) => EpochLength::Fixed(Micros(seconds * 1e6)),
        (None, 1) if multiplier == 1.0 => EpochLength::FastestLink,
        (None, 2) if multiplier == 1.0 => EpochLength::SlowestLink,
        (None, 1) => fixed(speeds.reduce(f64::max)),
        (None, 2) => fixed(speeds.reduce(f64::min)),
        _ => {
            return Err(BadValue::new(
                "InstanceParams.epoch_duration",
                "epoch_type 3 needs a duration in seconds",
            ));
        }
    })
}
