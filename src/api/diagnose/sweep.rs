//! A table's times beside the predicted ones, and the verdict on them. `docs/diagnose.md` has the rules.

use serde::Serialize;
use strum::VariantArray;

use super::Verdict;
use super::faults::Fault;
use crate::api::forced::Forced;
use crate::api::measured::Measured;
use crate::base::{Bandwidth, Bytes, Error, Result};
use crate::formats::logs::{Job, Operation};
use crate::model::{Collective, CollectiveKind};
use crate::predict::{Estimate, Figures, Platform};
use crate::targets::nccl::{Algorithm, Cluster, Forecast};

/// The least factor by which a row is out of line if bytes take all its time, in one node and across several,
/// and if latency does.
const NODE_FACTOR: f64 = 1.25;
const NETWORK_FACTOR: f64 = 1.5;
const GROSS_FACTOR: f64 = 3.0;
/// It widens to this many times the prediction's spread. On a well-measured machine it stays under this part of
/// the time at half the rate, so that a slow NIC is found at any scale.
const SPREADS: f64 = 2.0;
const OF_HALF_RATE: f64 = 0.9;
/// A ring puts up to twice a tree's bytes on the network. Its far longer latency at scale is not allowed for.
const MOST_FOR_RING: f64 = 2.0;
/// The rows at each end that stand for it, so that one outlier decides nothing.
const END_ROWS: usize = 3;
/// The least ratio of sizes in a slow stretch that is more than one bad choice of protocol.
const WIDE_STRETCH: u64 = 16;
/// And of one in the middle, unless most of it takes this many times its prediction. Healthy published runs reach
/// a ratio of 16 there, and a factor of 12 at single sizes.
const WIDE_MIDDLE: u64 = 128;
const MIDDLE_FACTOR: f64 = 25.0;
/// Below this, sizes are small: no choice of protocol matters much.
const SMALL: u64 = 256 << 10;
/// The most that a thread spends on launching for each further GPU, in microseconds.
const LAUNCH_PER_GPU: f64 = 10.0;
const FEW_ITERATIONS: usize = 5;

#[derive(Clone, Serialize)]
pub(crate) struct Row {
    pub size_bytes: u64,
    pub measured_us: f64,
    pub predicted_us: f64,
    /// The times under which it is fast, and over which it is slow.
    pub fast_under_us: f64,
    pub slow_over_us: f64,
    /// Measured over predicted time.
    pub ratio: f64,
    pub busbw_gb_per_s: f64,
    pub predicted_busbw_gb_per_s: f64,
    pub is_slow: bool,
    /// Whether bytes take most of the predicted time.
    #[serde(skip)]
    pub(super) is_large: bool,
    /// The longest time that is expected: a ring's, with all its launches.
    #[serde(skip)]
    pub(super) longest_us: f64,
}

pub(super) struct Sweep<'a> {
    pub table: &'a Measured,
    /// Without NVLS where the test can't use it.
    pub forecast: Forecast,
    pub forced: Forced,
    /// Whether a ring's time passes: one may have been forced, and the log shows no fault that would be as slow.
    pub allows_ring: bool,
    /// At least one, by size.
    pub rows: Vec<Row>,
}

impl<'a> Sweep<'a> {
    pub fn new(table: &'a Measured, mut forecast: Forecast, forced: Option<Algorithm>) -> Result<Self> {
        if !may_use_nvls(&table.job) {
            forecast.cluster.nvls = None;
        }
        let forced = Forced::new(forced, table, &forecast);
        let mut sweep = Self { table, forecast, forced, allows_ring: false, rows: Vec::new() };
        sweep.allows_ring =
            sweep.may_be_ring() && Fault::VARIANTS.iter().all(|fault| fault.evidence(&sweep).is_none());
        let times = table.rows.iter().filter_map(|row| Some((row.bytes, row.times[0].or(row.times[1])?)));
        sweep.rows = times.map(|(size, time)| sweep.row(size, time)).collect::<Result<_>>()?;
        sweep.rows.sort_by_key(|row| row.size_bytes);
        if sweep.rows.is_empty() { Err(Error::bug("a table has no time")) } else { Ok(sweep) }
    }

    /// `algorithm` stands in place of what the run is known to have forced.
    pub fn time(&self, cluster: &Cluster, algorithm: Option<Algorithm>, size: u64) -> Result<Estimate> {
        let collective = Collective::new(self.table.collective, self.table.topology.gpus(), Bytes(size))?;
        let other = algorithm.map(|own| Forced(vec![own]));
        other.as_ref().unwrap_or(&self.forced).time(&self.forecast, cluster, &collective)
    }

    fn row(&self, size: u64, measured_us: f64) -> Result<Row> {
        let time = |algorithm, size| self.time(&self.forecast.cluster, algorithm, size);
        let Estimate { time: predicted, spread } = time(None, size)?;
        let doubled = time(None, size.saturating_mul(2).min(Bytes::MAX.0))?.time;
        let bytes_part = (doubled.0 / predicted.0 - 1.0).clamp(0.0, 1.0);
        let is_large = bytes_part >= 0.5;
        let ring =
            if is_large && self.allows_ring { time(Some(Algorithm::Ring), size)?.time } else { predicted };
        let longest_us = predicted.0.max(ring.0.min(MOST_FOR_RING * predicted.0)).max(self.extra_launches());
        let factor = self.factor(bytes_part, spread);
        let ranks = self.table.topology.gpus();
        let bus_bytes = Operation::Collective(self.table.collective).bus_factor(ranks) * size as f64;
        Ok(Row {
            size_bytes: size,
            measured_us,
            predicted_us: predicted.0,
            fast_under_us: predicted.0 / factor,
            slow_over_us: longest_us * factor,
            ratio: measured_us / predicted.0,
            busbw_gb_per_s: bus_bytes / measured_us / 1e3,
            predicted_busbw_gb_per_s: bus_bytes / predicted.0 / 1e3,
            is_slow: measured_us > longest_us * factor,
            is_large,
            longest_us,
        })
    }

    /// How far from its prediction a time is out of line.
    fn factor(&self, bytes_part: f64, spread: f64) -> f64 {
        let of_bytes = if self.forecast.cluster.nodes > 1 { NETWORK_FACTOR } else { NODE_FACTOR };
        let least = of_bytes.powf(bytes_part) * GROSS_FACTOR.powf(1.0 - bytes_part);
        let most =
            if self.forecast.notes.is_empty() { OF_HALF_RATE * (1.0 + bytes_part) } else { f64::INFINITY };
        (SPREADS * spread).exp().min(most).max(least)
    }

    /// Networks are usually tested with `NCCL_ALGO=Ring`, which the table alone doesn't show.
    pub fn may_be_ring(&self) -> bool {
        !self.forced.is_any()
            && self.table.job.algorithm.is_none()
            && !self.table.job.setup.would_show_algorithm()
            && self.forecast.cluster.nodes > 1
            && self.table.collective == CollectiveKind::AllReduce
    }

    /// In microseconds, where one thread launches on several GPUs, or may have since the log doesn't tell.
    fn extra_launches(&self) -> f64 {
        let most = self.table.topology.gpus().div_ceil(self.table.topology.node_count());
        let gpus = self.table.job.setup.gpus_per_thread.unwrap_or(most).clamp(1, most);
        LAUNCH_PER_GPU * (gpus - 1) as f64
    }

    /// The rates of the first node's NICs. Where the topology lists none, each link to the network is one.
    pub fn nics(&self) -> Vec<Bandwidth> {
        let topology = &self.table.topology;
        if let Some(node) = topology.inventory.hardware.first().filter(|node| !node.ports.is_empty()) {
            return node
                .nics()
                .filter(|(_, port)| !port.to.is_empty())
                .filter_map(|(nic, _)| nic.bandwidth)
                .collect();
        }
        let gpus: Vec<_> = topology.node_ranks(0).into_iter().map(Into::into).collect();
        let links = topology.ways_to_network(&gpus, true, false).into_iter().map(|link| topology.link(link));
        links.filter(|link| Platform::is_network(link.class.as_deref())).map(|link| link.bandwidth).collect()
    }

    /// Whether a time may be one of setting up connections.
    pub fn is_cold(&self) -> bool {
        let setup = &self.table.job.setup;
        setup.warm_ups == Some(0) || setup.iterations.is_some_and(|count| count < FEW_ITERATIONS)
    }

    /// The last rows, if bytes take most of their time.
    pub fn largest(&self) -> &[Row] {
        let count = self.rows.iter().rev().take(END_ROWS).take_while(|row| row.is_large).count();
        &self.rows[self.rows.len() - count..]
    }

    /// The first rows, if latency takes most of their time.
    pub fn smallest(&self) -> &[Row] {
        &self.rows[..self.rows.iter().take(END_ROWS).take_while(|row| !row.is_large).count()]
    }

    /// The largest rows if they are slow. Or else a wide stretch that is grossly so. In the middle it must be far
    /// wider or slower, since a poor choice of protocol slows healthy clusters tenfold there.
    fn slow_rows(&self) -> Option<&[Row]> {
        if most(self.largest(), |row| row.is_slow) {
            return Some(self.largest());
        }
        let whole = ends(&self.rows);
        let is_wide = |rows: &&[Row]| {
            let [first, last] = ends(rows);
            let is_at_end = (first == whole[0] && first < SMALL) || last == whole[1];
            let is_beyond_tuning = last / first >= if is_at_end { WIDE_STRETCH } else { WIDE_MIDDLE }
                || most(rows, |row| row.measured_us > MIDDLE_FACTOR * row.longest_us);
            rows.len() == self.rows.len() || (rows.len() >= END_ROWS && is_beyond_tuning)
        };
        stretches(&self.rows, Row::is_gross).filter(|_| !self.is_cold()).find(is_wide)
    }

    pub fn is_slow(&self) -> bool {
        self.slow_rows().is_some()
    }

    /// The rows that the verdict rests on.
    pub fn deciding(&self) -> &[Row] {
        let last = &self.rows[self.rows.len() - 1..];
        self.slow_rows().unwrap_or(if self.largest().is_empty() { last } else { self.largest() })
    }

    /// The one of those with the median ratio.
    pub fn typical(&self) -> Row {
        let mut rows: Vec<&Row> = self.deciding().iter().collect();
        rows.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
        rows[(rows.len() - 1) / 2].clone()
    }

    /// Whether the figures were fitted to no machine of this kind.
    fn is_unmeasured(&self) -> bool {
        let platform = Platform::of(&self.table.topology);
        platform.costs(Figures::fitted()).unknown(self.forecast.cluster.nodes > 1) > 0.0
    }

    /// With the reason, if it is unknown.
    pub fn verdict(&self) -> (Verdict, Option<String>) {
        let unknown = |reason: &str| (Verdict::Unknown, Some(reason.to_owned()));
        let trouble = self.table.job.trouble.text();
        match self.slow_rows() {
            _ if self.table.misfit.is_some() => (Verdict::Unknown, self.table.misfit.clone()),
            Some(rows) if !self.is_unmeasured() || most(rows, Row::is_gross) => (Verdict::Slow, None),
            _ if trouble.is_some() => (Verdict::Unknown, trouble),
            _ if self.is_unmeasured() => {
                unknown("flowcoll has too few measurements of such a machine or network")
            }
            _ if self.largest().is_empty() => {
                unknown("the sizes are too small to load the links; run the test with -b 8 -e 8G -f 2")
            }
            _ if most(self.largest(), |row| row.measured_us < row.fast_under_us) => (Verdict::Fast, None),
            _ => (Verdict::Normal, None),
        }
    }
}

impl Row {
    fn is_gross(&self) -> bool {
        self.is_slow && self.measured_us > GROSS_FACTOR * self.longest_us
    }
}

/// NVLS came with NCCL 2.17. It has no 8-bit types or products, and few minima and maxima.
fn may_use_nvls(job: &Job) -> bool {
    let version = job.library.as_ref().and_then(|library| library.version.as_deref());
    let numbers =
        version.map(|text| text.split('.').map_while(|part| part.parse().ok()).collect::<Vec<u32>>());
    numbers.is_none_or(|numbers| numbers[..] >= [2, 17][..])
        && ["", "none", "sum"].contains(&job.reduction.as_str())
        && job.data_type.as_deref().is_none_or(|name| !name.contains('8'))
}

pub(super) fn most(rows: &[Row], is_so: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| is_so(row)).count() > rows.len()
}

/// The longest runs of rows of which `is_so` holds.
pub(super) fn stretches(rows: &[Row], is_so: fn(&Row) -> bool) -> impl Iterator<Item = &[Row]> {
    rows.split(move |row| !is_so(row)).filter(|rows| !rows.is_empty())
}

/// The sizes at both ends of a stretch.
pub(super) fn ends(rows: &[Row]) -> [u64; 2] {
    [rows[0].size_bytes, rows[rows.len() - 1].size_bytes]
}
