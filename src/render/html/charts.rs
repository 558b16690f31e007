//! Bus bandwidth against size, and bytes by class of link.

use super::svg::{COLOURS, Svg, shortened};
use crate::base::units::{Bandwidth, Bytes};
use crate::model::collective::Collective;
use crate::model::metrics::bus_factor;
use crate::render::{Comparison, amount};

const BOUND: &str = "lower bound on the time";

/// Each algorithm's times in microseconds, by size.
#[derive(Default)]
pub(crate) struct Curves {
    pub caption: &'static str,
    series: Vec<(String, Vec<(u64, f64)>)>,
}

impl Curves {
    pub fn new(caption: &'static str) -> Self {
        Self { caption, series: Vec::new() }
    }

    pub fn add(&mut self, name: &str, size: u64, time: f64) {
        let place = self.series.iter().position(|series| series.0 == name).unwrap_or(self.series.len());
        self.series.resize_with(self.series.len().max(place + 1), || (name.to_owned(), Vec::new()));
        self.series[place].1.extend((time > 0.0).then_some((size, time)));
        self.series[place].1.sort_by_key(|point| point.0);
    }

    pub fn add_bound(&mut self, size: u64, time: f64) {
        self.add(BOUND, size, time);
    }

    pub fn add_comparison(&mut self, comparison: &Comparison, size: u64) {
        comparison.algorithms.iter().for_each(|row| self.add(&row.name, size, row.metrics.finish_us));
        self.add_bound(size, comparison.lower_bound_us);
    }

    pub(super) fn svg(&self, collective: &Collective) -> String {
        let (left, right, top, bottom) = (50.0, 535.0, 22.0, 270.0);
        let rate =
            |&(size, time): &(u64, f64)| Bandwidth(size as f64 / time).gb_per_s() * bus_factor(collective);
        let points = || self.series.iter().flat_map(|series| &series.1);
        let powers = || points().map(|point| (point.0 as f64).log2());
        let (first, last) = (powers().fold(60.0, f64::min), powers().fold(0.0, f64::max));
        let highest = points().map(rate).fold(1e-9, f64::max);
        let decade = 10f64.powf((highest / 5.0).log10().floor());
        let tick = [1.0, 2.0, 5.0, 10.0]
            .into_iter()
            .map(|digit| digit * decade)
            .find(|tick| 6.0 * tick >= highest)
            .unwrap_or(highest);
        let ticks = (highest / tick).ceil();
        let x = |power: f64| {
            left + (right - left) * if last > first { (power - first) / (last - first) } else { 0.5 }
        };
        let y = |rate: f64| bottom - (bottom - top) * rate / (tick * ticks);
        let mut svg = Svg::new(
            560.0,
            300.0 + 18.0 * self.series.len().div_ceil(3) as f64,
            "Bus bandwidth against size",
        );
        svg.text((left - 6.0, 10.0), "end", "GB/s");
        for value in (0..=ticks as usize).map(|step| step as f64 * tick) {
            svg.rule((left, y(value)), (right, y(value)));
            svg.text((left - 6.0, y(value) + 4.0), "end", &(value as f32).to_string());
        }
        for power in
            (first.ceil() as u32..=last as u32).step_by(((last - first) / 5.0).ceil().max(1.0) as usize)
        {
            svg.text((x(power.into()), bottom + 16.0), "middle", &Bytes(1 << power).to_string());
        }
        let colour = |index: usize| {
            if self.series[index].0 == BOUND { "#1c2430" } else { COLOURS[index % COLOURS.len()] }
        };
        for (index, (name, points)) in self.series.iter().enumerate().rev() {
            let place = |point: &(u64, f64)| (x((point.0 as f64).log2()), y(rate(point)));
            let line: Vec<String> = points.iter().map(place).map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
            if !line.is_empty() {
                svg.path(
                    &format!("M{}", line.join("L")),
                    colour(index),
                    if index == 0 { 3.0 } else { 1.5 },
                    name == BOUND,
                    name,
                );
            }
            for point in points.iter().filter(|_| name != BOUND) {
                svg.dot(
                    place(point),
                    3.0,
                    colour(index),
                    &format!("{name}: {} at {}", Bandwidth::from_gb_per_s(rate(point)), Bytes(point.0)),
                );
            }
        }
        svg.legend(308.0, (0..self.series.len()).map(|index| (self.series[index].0.as_str(), colour(index))));
        svg.finish()
    }
}

/// A stacked bar for each algorithm. Classes past the colours share the last one.
pub(super) fn bytes_by_class(comparison: &Comparison) -> String {
    let loads = || comparison.algorithms.iter().map(|row| &row.metrics.bytes_by_link_class);
    let mut classes: Vec<&str> = Vec::new();
    for load in loads().flatten() {
        classes.extend(
            (classes.len() < COLOURS.len() - 1 && !classes.contains(&load.class.as_str()))
                .then_some(load.class.as_str()),
        );
    }
    let place = |class: &str| classes.iter().position(|known| *known == class).unwrap_or(COLOURS.len() - 1);
    let most = loads().map(|loads| loads.iter().map(|load| load.bytes).sum()).fold(1.0, f64::max);
    let bottom = 14.0 + 40.0 * comparison.algorithms.len() as f64;
    let mut svg = Svg::new(560.0, bottom + 60.0, "Bytes sent by each algorithm");
    for (index, row) in comparison.algorithms.iter().enumerate() {
        let (y, mut total) = (14.0 + 40.0 * index as f64, 0.0);
        svg.text((134.0, y + 18.0), "end", &shortened(&row.name, 20));
        let mut loads: Vec<_> = row.metrics.bytes_by_link_class.iter().collect();
        loads.sort_by_key(|load| place(&load.class));
        for load in loads {
            let tip = format!("{}: {} over {}", row.name, amount(load.bytes), load.class);
            svg.rect(
                [140.0 + 340.0 * total / most, y, 340.0 * load.bytes / most, 28.0],
                COLOURS[place(&load.class)],
                &tip,
            );
            total += load.bytes;
        }
        svg.text((145.0 + 340.0 * total / most, y + 18.0), "start", &amount(total).to_string());
    }
    let has_others = loads().flatten().any(|load| !classes.contains(&load.class.as_str()));
    svg.legend(bottom + 14.0, classes.iter().copied().chain(has_others.then_some("others")).zip(COLOURS));
    svg.finish()
}
