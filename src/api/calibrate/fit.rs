//! A straight line through a benchmark's times: a fixed cost, plus bytes over a bandwidth.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::base::Bandwidth;
use crate::formats::logs::{Device, Library, Row, Table, Test};

/// A bandwidth means little unless the bytes take at least this part of the largest message's time.
const MIN_SHARE: f64 = 0.5;
/// The sizes that give the slope are within this factor of the largest.
const MAX_SPAN: f64 = 16.0;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fit {
    pub test: String,
    /// What a table of nccl-tests is taken to be of.
    pub collective: Option<String>,
    /// Those of one communicator.
    pub ranks: Option<usize>,
    pub hosts: Option<usize>,
    /// How many communicators, or pairs of OSU's, ran at once. The bandwidth is that of one.
    pub groups: Option<usize>,
    pub data_type: Option<String>,
    pub library: Option<Library>,
    pub rows: usize,
    /// From one end to the other. Only a latency test measures it.
    pub latency_us: Option<f64>,
    /// With nccl-tests, the bus bandwidth.
    pub bandwidth_gb_per_s: Option<f64>,
    /// The line's time at no bytes, which may include a launch.
    pub fixed_cost_us: f64,
    /// The line against the rows, as fractions of the measured times.
    pub mean_error: f64,
    pub largest_error: f64,
    pub largest_error_at_bytes: u64,
    #[serde(skip)]
    pub is_collective: bool,
    #[serde(skip)]
    pub(super) micros_per_byte: f64,
    /// The bandwidth over size / time.
    #[serde(skip)]
    pub(super) bus_factor: f64,
}

impl Fit {
    /// The slope comes from the largest sizes and the fixed cost from the smallest, because the sizes
    /// between them go through changes of protocol that no line follows.
    pub fn new(table: &Table) -> Self {
        let point = |row: &Row| Some((row.bytes as f64, row.times[0].or(row.times[1])?));
        let mut points: Vec<(f64, f64)> = table.rows.iter().filter_map(point).collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (smallest, largest) = (&points[..points.len().min(3)], &points[points.len().saturating_sub(3)..]);
        let top = points.last().map_or(0.0, |point| point.0);
        let largest = &largest[largest.partition_point(|point| point.0 * MAX_SPAN < top)..];
        let (mut fixed, mut slope) = (0.0_f64, 0.0_f64);
        for _ in 0..if points.len() > 3 { 50 } else { 1 } {
            slope = median(largest.iter().map(|(bytes, time)| (time - fixed) / bytes)).max(0.0);
            fixed = median(smallest.iter().map(|(bytes, time)| time - slope * bytes)).max(0.0);
        }
        let errors =
            || points.iter().map(|&(bytes, time)| (((fixed + slope * bytes) / time - 1.0).abs(), bytes));
        let (largest_error, at) = errors().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let is_bound_by_bytes =
            points.last().is_some_and(|&(bytes, time)| slope * bytes >= MIN_SHARE * time && bytes >= 4096.0);
        let job = table.job();
        let factor = job.map_or(1.0, |job| match job.operation.zip(job.ranks) {
            Some((operation, ranks)) => operation.bus_factor(ranks),
            None => job.bus_factor,
        });
        let count = |key: fn(&Device) -> usize| {
            let distinct: BTreeSet<usize> = job?.devices.iter().map(key).collect();
            Some(distinct.len()).filter(|&count| count > 0)
        };
        let latency = points.first().map(|point| if fixed > 0.0 { fixed } else { point.1 });
        Self {
            test: table.name.clone(),
            collective: job.and_then(|job| job.operation).map(|operation| operation.to_string()),
            ranks: job.map_or(Some(2), |job| job.ranks),
            hosts: count(|device| device.host),
            groups: if let Test::OsuBandwidth { pairs } = table.test {
                Some(pairs)
            } else {
                count(|device| device.group)
            },
            data_type: job.and_then(|job| job.data_type.clone()),
            library: job.and_then(|job| job.library.clone()),
            rows: points.len(),
            latency_us: latency.filter(|_| matches!(table.test, Test::OsuLatency)),
            bandwidth_gb_per_s: is_bound_by_bytes.then(|| Bandwidth(factor / slope).gb_per_s()),
            fixed_cost_us: fixed,
            mean_error: errors().map(|error| error.0).sum::<f64>() / points.len().max(1) as f64,
            largest_error,
            largest_error_at_bytes: at as u64,
            is_collective: job.is_some(),
            micros_per_byte: slope,
            bus_factor: factor,
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
