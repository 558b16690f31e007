//! How full each link is, over time.

use super::svg::{Svg, shade, shortened};
use crate::base::ids::LinkId;
use crate::base::units::Micros;
use crate::model::schedule::Schedule;
use crate::render::trace::Passage;

const MOST_ROWS: usize = 36;
const BINS: usize = 120;
const LEVELS: f64 = 8.0;
const ROW: f64 = 14.0;
const LEFT: f64 = 190.0;
const WIDTH: f64 = 360.0;

/// The figure and its caption. `passages` is by link.
pub(super) fn svg(schedule: &Schedule, passages: &[Vec<Passage>]) -> (String, String) {
    let (topology, finish) = (&schedule.topology, schedule.finish().0);
    let busy = |&link: &usize| {
        passages[link].iter().map(|passage| passage.bytes).sum::<f64>() / topology.links()[link].bandwidth.0
    };
    let mut links: Vec<usize> = (0..passages.len()).filter(|&link| !passages[link].is_empty()).collect();
    links.sort_by_cached_key(|link| std::cmp::Reverse((busy(link) as f32).to_bits()));
    let rows = links.len().min(MOST_ROWS);
    let bottom = 6.0 + ROW * rows as f64;
    let mut svg = Svg::new(560.0, bottom + 22.0, "Links over time");
    for row in 0..rows {
        let id = links[row * (links.len() - 1) / (rows - 1).max(1)];
        let (link, y, bin) = (topology.link(LinkId::new(id)), 6.0 + ROW * row as f64, finish / BINS as f64);
        let mut loads = [0.0; BINS];
        for Passage { start, duration, bytes, .. } in &passages[id] {
            for (index, load) in loads
                .iter_mut()
                .enumerate()
                .take(((start + duration) / bin) as usize + 1)
                .skip((start / bin) as usize)
            {
                let overlap =
                    (start + duration).min((index + 1) as f64 * bin) - start.max(index as f64 * bin);
                *load += bytes * overlap.max(0.0) / duration / link.bandwidth.0 / bin;
            }
        }
        let name = format!("{} → {}", topology.device_name(link.from), topology.device_name(link.to));
        svg.text((LEFT - 6.0, y + 10.0), "end", &shortened(&name, 28));
        svg.rect(
            [LEFT, y, WIDTH, ROW - 2.0],
            "#f7f8fa",
            &format!("{name}: busy {:.1}% of the time", 100.0 * busy(&id) / finish),
        );
        let mut x = LEFT;
        for run in loads.map(|load: f64| (load * LEVELS - 1e-6).ceil()).chunk_by(|a, b| a == b) {
            let width = WIDTH * run.len() as f64 / BINS as f64;
            if run[0] > 0.0 {
                svg.rect([x, y, width, ROW - 2.0], &shade(run[0] / LEVELS), "");
            }
            x += width;
        }
    }
    for (part, anchor) in [(0.0, "start"), (0.5, "middle"), (1.0, "end")] {
        svg.text((LEFT + WIDTH * part, bottom + 14.0), anchor, &Micros(finish * part).to_string());
    }
    (
        svg.finish(),
        format!("{rows} of the {} links in use, from the busiest to the idlest. Dark is full.", links.len()),
    )
}
