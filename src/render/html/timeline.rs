//! How full each link is, over time.

use maud::{Markup, html};

use super::svg::{self, BACKGROUND, rect, shade, shortened, text};
use crate::base::Micros;
use crate::model::{Link, Schedule};
use crate::render::counted;
use crate::render::trace::{LinkUse, utilization};

/// With more links than this, a row is the mean of several.
const MAX_ROWS: usize = 36;
const MAX_CLASSES: usize = 6;
const BINS: usize = 120;
const LEVELS: f64 = 8.0;
const ROW: f64 = 14.0;
const LEFT: f64 = 220.0;
const WIDTH: f64 = 330.0;

/// A link in use, with its transfers and its utilization.
type Busy<'a> = (&'a Link, &'a [LinkUse<'a>], f64);

/// `uses` is by link.
pub(super) fn figure(schedule: &Schedule, uses: &[Vec<LinkUse>]) -> Markup {
    let (topology, finish) = (&schedule.topology, schedule.finish().0);
    let links = topology.links().iter().zip(uses).filter(|(_, uses)| !uses.is_empty());
    let mut links: Vec<Busy> =
        links.map(|(link, uses)| (link, &uses[..], utilization(link, uses, finish))).collect();
    links.sort_by(|a, b| (b.2 as f32).total_cmp(&(a.2 as f32)));
    let mut classes: Vec<(String, Vec<Busy>)> = Vec::new();
    for &busy in &links {
        let name = busy.0.class.as_deref().map_or_else(|| busy.0.bandwidth.to_string(), str::to_owned);
        let place =
            classes.iter().position(|class| class.0 == name).unwrap_or(classes.len().min(MAX_CLASSES));
        if place == classes.len() {
            classes.push((if place < MAX_CLASSES { name } else { "others".to_owned() }, Vec::new()));
        }
        classes[place].1.push(busy);
    }
    let (per_row, mut tops) = (links.len().div_ceil(MAX_ROWS), (0..).map(|row| 6.0 + ROW * f64::from(row)));
    let mut next_row = || tops.next().unwrap_or_default();
    let rows = html! { @for (class, links) in &classes {
        @let heading = format!("{}: {}", shortened(class, 32), counted(links.len() as u64, "link"));
        (text((LEFT, next_row() + 10.0), "start", &heading))
        @for row in links.chunks(per_row) {
            @let (y, [from, to]) = (next_row(), [row[0].0.from, row[0].0.to].map(|end| topology.device_name(end)));
            @let name = if row.len() > 1 { format!("{from} → {to} +{}", row.len() - 1) } else { format!("{from} → {to}") };
            @let percent = 100.0 * row.iter().map(|busy| busy.2).sum::<f64>() / row.len() as f64;
            (text((LEFT - 6.0, y + 10.0), "end", &shortened(&name, 28)))
            (rect([LEFT, y, WIDTH, ROW - 2.0], BACKGROUND, &format!("{name}: busy {percent:.1}% of the time")))
            (bars(row, finish / BINS as f64, y))
        }
    } };
    let bottom = next_row();
    let shapes = html! { (rows) @for (part, anchor) in [(0.0, "start"), (0.5, "middle"), (1.0, "end")] {
        (text((LEFT + WIDTH * part, bottom + 14.0), anchor, &Micros(finish * part).to_string()))
    } };
    let means = if per_row > 1 { &format!(" A row is the mean of up to {per_row} links.") } else { "" };
    let links = counted(links.len() as u64, "link");
    let caption =
        format!("The {links} in use, by class and from the busiest to the idlest. Dark is full.{means}");
    svg::figure("Links over time", (560.0, bottom + 22.0), &caption, shapes)
}

/// The mean load of `links` in each `bin` of time, with equal neighbours joined.
fn bars(links: &[Busy], bin: f64, y: f64) -> Markup {
    let mut loads = [0.0; BINS];
    for (link, uses, _) in links {
        for &LinkUse { start, end, bytes, .. } in uses.iter().filter(|used| used.end > used.start) {
            let bins = loads.iter_mut().enumerate().take((end / bin) as usize + 1);
            for (index, load) in bins.skip((start / bin) as usize) {
                let overlap = end.min((index + 1) as f64 * bin) - start.max(index as f64 * bin);
                *load += bytes * overlap.max(0.0) / (end - start) / link.bandwidth.0 / bin;
            }
        }
    }
    let (levels, mut x) = (loads.map(|load: f64| (load / links.len() as f64 * LEVELS - 1e-6).ceil()), LEFT);
    html! { @for run in levels.chunk_by(|a, b| a == b) {
        @let width = WIDTH * run.len() as f64 / BINS as f64;
        @let left = { x += width; x - width };
        @if run[0] > 0.0 { (rect([left, y, width, ROW - 2.0], &shade(run[0] / LEVELS), "")) }
    } }
}
