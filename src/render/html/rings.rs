//! A node's channels, one to a row, with the hops that hold them back.

use maud::{Markup, html};

use super::svg::{self, dot, path, rect, shortened, text};
use crate::api::advise::Ring;

const WIDTH: f64 = 560.0;
const ROW: f64 = 24.0;
const MAX_STOPS: usize = 34;
const FULL: &str = "#d1242f";
const CAPTION: &str =
    "Each row is a channel through the GPUs of the weakest node. Hops are red where a link is full.";

pub(super) fn figure(title: &str, rings: &[Ring]) -> Markup {
    if rings.iter().any(|ring| ring.stops.len() > MAX_STOPS) {
        return html! {};
    }
    let shapes = html! { @for (row, ring) in rings.iter().enumerate() {
        @let (y, pitch) = (ROW * (row as f64 + 0.5), (WIDTH - 130.0) / (ring.stops.len() - 1).max(1) as f64);
        @let at = |stop: usize| {
            let is_nic = ring.stops[stop].1;
            (50.0 + pitch * stop as f64 + if is_nic { 16f64.copysign(stop as f64 - 0.5) } else { 0.0 }, y)
        };
        @for (hop, &part) in ring.fullness.iter().enumerate().take(ring.stops.len() - 1) {
            @let (colour, width) = if part > 0.99 { (FULL, 3.0) } else { ("#9aa5b4", 1.5) };
            (path(&svg::through([at(hop), at(hop + 1)]), colour, width, false, &format!("{:.0}% full", 100.0 * part)))
        }
        @for (stop, (name, is_nic)) in ring.stops.iter().enumerate() {
            @if *is_nic { (rect([at(stop).0 - 30.0, y - 9.0, 60.0, 18.0], "#f3dfb0", name)) }
            @else { (dot(at(stop), (pitch / 2.5).min(9.0), "#a9dcc5", &format!("GPU {name}"))) }
            (text((at(stop).0, y + 4.0), "middle", &shortened(name, 8)))
        }
        @if ring.copies > 1 { (text((WIDTH, y + 4.0), "end", &format!("× {}", ring.copies))) }
    } };
    svg::figure(title, (WIDTH, ROW * rings.len() as f64), CAPTION, shapes)
}
