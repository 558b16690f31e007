//! Who sends how much to whom.

use maud::{Markup, html};

use super::svg::{self, BACKGROUND, rect, shade, text};
use crate::model::Schedule;
use crate::render::amount;

const MAX_CELLS: usize = 128;
const MARGIN: f64 = 44.0;
const SIDE: f64 = 500.0;

/// `schedule` is expanded.
pub(super) fn figure(schedule: &Schedule) -> Markup {
    let gpus = schedule.collective.gpus;
    let per_cell = gpus.div_ceil(MAX_CELLS);
    let cells = gpus.div_ceil(per_cell);
    let bytes = schedule.bytes_by_pair(per_cell);
    let (most, size) = (bytes.iter().copied().fold(0.0, f64::max), SIDE / cells as f64);
    let shapes = html! {
        (rect([MARGIN, MARGIN, SIDE, SIDE], BACKGROUND, ""))
        (text((MARGIN + SIDE / 2.0, 14.0), "middle", "receiver"))
        (text((0.0, 22.0), "start", "sender"))
        @for cell in (0..cells).step_by(cells.div_ceil(16)) {
            @let (middle, rank) = (MARGIN + (cell as f64 + 0.5) * size, (cell * per_cell).to_string());
            (text((middle, MARGIN - 6.0), "middle", &rank))
            (text((MARGIN - 6.0, middle + 4.0), "end", &rank))
        }
        @for ((from, to), &sent) in bytes.indexed_iter().filter(|cell| *cell.1 > 0.0) {
            @let tip = format!("gpu{} to gpu{}: {}", from * per_cell, to * per_cell, amount(sent));
            @let cell = [MARGIN + to as f64 * size, MARGIN + from as f64 * size, size, size];
            (rect(cell, &shade((sent / most).sqrt()), &tip))
        }
    };
    let sums = if per_cell > 1 { &format!(" Each row and column sums {per_cell} GPUs.") } else { "" };
    let caption = format!("In flowcoll's schedule. The darkest cell is {}.{sums}", amount(most));
    svg::figure("Bytes from GPU to GPU", (560.0, MARGIN + SIDE + 4.0), &caption, shapes)
}
