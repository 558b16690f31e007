//! Bus bandwidth against size, and bytes by class of link.

use maud::{Markup, html};

use super::svg::{COLOURS, dot, figure, legend, path, rect, shortened, text, through};
use crate::base::{Bandwidth, Bytes};
use crate::model::{Collective, bus_factor};
use crate::render::{Comparison, amount};

const BOUND: &str = "bound if only GPUs add";
const IN_SWITCH: &str = "the bound with";

/// Each algorithm's times in microseconds, by size.
#[derive(Default)]
pub(crate) struct Curves {
    /// Follows the title, where a page has several such charts.
    basis: &'static str,
    pub caption: &'static str,
    series: Vec<(String, Vec<(u64, f64)>)>,
}

impl Curves {
    pub fn new(caption: &'static str) -> Self {
        Self { caption, ..Self::default() }
    }

    pub fn titled(self, basis: &'static str) -> Self {
        Self { basis, ..self }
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
        for bound in &comparison.assumptions.in_switch_bounds {
            self.add(&format!("{IN_SWITCH} {}", bound.with), size, bound.lower_bound_us);
        }
    }

    /// There is none unless some algorithm has times at two sizes.
    pub(super) fn figure(&self, collective: &Collective) -> Option<Markup> {
        self.series.iter().find(|series| series.1.len() > 1)?;
        let (left, right, top, bottom) = (50.0, 535.0, 22.0, 270.0);
        let rate =
            |&(size, time): &(u64, f64)| Bandwidth(size as f64 / time).gb_per_s() * bus_factor(collective);
        let points = || self.series.iter().flat_map(|series| &series.1);
        let powers = || points().map(|point| (point.0 as f64).log2());
        let (first, last) = (powers().fold(60.0, f64::min), powers().fold(0.0, f64::max));
        let highest = points().map(rate).fold(1e-9, f64::max);
        let decade = 10f64.powf((highest / 5.0).log10().floor());
        let mut steps = [1.0, 2.0, 5.0, 10.0].into_iter().map(|digit| digit * decade);
        let tick = steps.find(|tick| 6.0 * tick >= highest).unwrap_or(highest);
        let ticks = (highest / tick).ceil();
        let x = |power: f64| left + (right - left) * (power - first) / (last - first).max(1e-9);
        let y = |rate: f64| bottom - (bottom - top) * rate / (tick * ticks);
        let place = |point: &(u64, f64)| (x((point.0 as f64).log2()), y(rate(point)));
        let colour = |index: usize| {
            if self.series[index].0 == BOUND { "#1c2430" } else { COLOURS[index % COLOURS.len()] }
        };
        let shapes = html! {
            (text((left - 6.0, 10.0), "end", "GB/s"))
            @for value in (0..=ticks as usize).map(|step| step as f64 * tick) {
                (path(&through([(left, y(value)), (right, y(value))]), "#dfe3e9", 1.0, false, ""))
                (text((left - 6.0, y(value) + 4.0), "end", &(value as f32).to_string()))
            }
            @let stride = ((last - first) / 5.0).ceil().max(1.0) as usize;
            @for power in (first.ceil() as u32..=last as u32).step_by(stride) {
                (text((x(power.into()), bottom + 16.0), "middle", &Bytes(1 << power).to_string()))
            }
            @for (index, (name, points)) in self.series.iter().enumerate().rev() {
                @let is_bound = name == BOUND || name.starts_with(IN_SWITCH);
                @if !points.is_empty() {
                    @let width = if index == 0 { 3.0 } else { 1.5 };
                    (path(&through(points.iter().map(place)), colour(index), width, is_bound, name))
                }
                @for point in points.iter().filter(|_| !is_bound) {
                    @let tip = format!("{name}: {} at {}", Bandwidth::from_gb_per_s(rate(point)), Bytes(point.0));
                    (dot(place(point), 3.0, colour(index), &tip))
                }
            }
            (legend(308.0, self.series.iter().enumerate().map(|(index, series)| (&*series.0, colour(index)))))
        };
        let height = 300.0 + 18.0 * self.series.len().div_ceil(3) as f64;
        Some(figure(
            &format!("Bus bandwidth against size{}", self.basis),
            (560.0, height),
            self.caption,
            shapes,
        ))
    }
}

/// A stacked bar for each algorithm. Classes past the colours share the last one.
pub(super) fn bytes_by_class(comparison: &Comparison, size: Bytes) -> Markup {
    let loads = || comparison.algorithms.iter().map(|row| &row.metrics.bytes_by_link_class);
    let mut classes: Vec<&str> = Vec::new();
    for load in loads().flatten() {
        if classes.len() < COLOURS.len() - 1 && !classes.contains(&&*load.class) {
            classes.push(&load.class);
        }
    }
    let place = |class: &str| classes.iter().position(|known| *known == class).unwrap_or(COLOURS.len() - 1);
    let longest = loads().map(|loads| loads.iter().map(|load| load.bytes).sum()).fold(1.0, f64::max);
    let mut shapes = Vec::new();
    for (index, (row, loads)) in comparison.algorithms.iter().zip(loads()).enumerate() {
        let (y, mut total, mut loads) = (14.0 + 40.0 * index as f64, 0.0, Vec::from_iter(loads));
        shapes.push(text((134.0, y + 18.0), "end", &shortened(&row.name, 20)));
        loads.sort_by_key(|load| place(&load.class));
        for load in loads {
            let tip = format!("{}: {} over {}", row.name, amount(load.bytes), load.class);
            let bar = [140.0 + 340.0 * total / longest, y, 340.0 * load.bytes / longest, 28.0];
            shapes.push(rect(bar, COLOURS[place(&load.class)], &tip));
            total += load.bytes;
        }
        shapes.push(text((145.0 + 340.0 * total / longest, y + 18.0), "start", &amount(total).to_string()));
    }
    let bottom = 14.0 + 40.0 * comparison.algorithms.len() as f64;
    let others = loads().flatten().any(|load| !classes.contains(&&*load.class)).then_some("others");
    shapes.push(legend(bottom + 14.0, classes.iter().copied().chain(others).zip(COLOURS)));
    let caption = "Bytes summed over links, so a transfer counts once for each hop.";
    figure(
        &format!("Bytes sent at {size}"),
        (560.0, bottom + 60.0),
        caption,
        html! { @for s in shapes { (s) } },
    )
}
