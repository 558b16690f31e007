//! A straight line through a benchmark's times: a fixed cost, plus bytes over a bandwidth.

use serde::Serialize;

use crate::base::Bandwidth;
use crate::formats::logs::{Row, Table, Test};

/// A bandwidth means little unless the bytes take at least this part of the largest message's time.
const MIN_SHARE: f64 = 0.5;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fit {
    pub test: String,
    pub ranks: Option<usize>,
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
}

impl Fit {
    /// The slope comes from the largest sizes and the fixed cost from the smallest, because the sizes
    /// between them go through changes of protocol that no line follows.
    pub fn new(table: &Table) -> Self {
        let point = |row: &Row| Some((row.bytes as f64, row.times[0].or(row.times[1])?));
        let mut points: Vec<(f64, f64)> = table.rows.iter().filter_map(point).collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (smallest, largest) = (&points[..points.len().min(3)], &points[points.len().saturating_sub(3)..]);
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
        let factor = if let Test::Nccl { bus_factor, .. } = table.test { bus_factor } else { 1.0 };
        let latency = points.first().map(|point| if fixed > 0.0 { fixed } else { point.1 });
        Self {
            test: table.name.clone(),
            ranks: table.ranks,
            rows: points.len(),
            latency_us: latency.filter(|_| table.test == Test::OsuLatency),
            bandwidth_gb_per_s: is_bound_by_bytes.then(|| Bandwidth(factor / slope).gb_per_s()),
            fixed_cost_us: fixed,
            mean_error: errors().map(|error| error.0).sum::<f64>() / points.len().max(1) as f64,
            largest_error,
            largest_error_at_bytes: at as u64,
            is_collective: matches!(table.test, Test::Nccl { .. }),
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
