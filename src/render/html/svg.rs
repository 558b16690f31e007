//! The few SVG shapes that the figures need.

use maud::{Markup, html};

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
pub(super) const COLOURS: [&str; 7] =
    ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#888888"];
pub(super) const BACKGROUND: &str = "#f7f8fa";

/// From nearly white at 0 to dark blue at 1.
pub(super) fn shade(part: f64) -> String {
    let mix = |light: f64, dark: f64| (light + (dark - light) * part.clamp(0.0, 1.0)) as u8;
    format!("#{:02x}{:02x}{:02x}", mix(214.0, 8.0), mix(228.0, 64.0), mix(244.0, 129.0))
}

/// At most `limit` characters, from the end, which is what tells paths apart.
pub(super) fn shortened(text: &str, limit: usize) -> String {
    match text.chars().count().saturating_sub(limit) {
        0 => text.to_owned(),
        surplus => ['…'].into_iter().chain(text.chars().skip(surplus + 1)).collect(),
    }
}

pub(super) fn figure(title: &str, (width, height): (f64, f64), caption: &str, shapes: Markup) -> Markup {
    html! { figure {
        h3 { (title) }
        svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(title) { (shapes) }
        figcaption { (caption) }
    } }
}

fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

pub(super) fn rect([x, y, width, height]: [f64; 4], fill: &str, tip: &str) -> Markup {
    html! { rect x=(tenths(x)) y=(tenths(y)) width=(format!("{width:.2}")) height=(format!("{height:.2}")) fill=(fill) {
        @if !tip.is_empty() { title { (tip) } }
    } }
}

pub(super) fn dot((x, y): (f64, f64), radius: f64, fill: &str, tip: &str) -> Markup {
    html! { circle cx=(tenths(x)) cy=(tenths(y)) r=(tenths(radius)) fill=(fill) { title { (tip) } } }
}

pub(super) fn path(commands: &str, stroke: &str, width: f64, is_dashed: bool, tip: &str) -> Markup {
    html! { path d=(commands) fill="none" stroke=(stroke) stroke-width=(width) stroke-dasharray=[is_dashed.then_some("5 4")] {
        @if !tip.is_empty() { title { (tip) } }
    } }
}

/// The commands of a path through `points`.
pub(super) fn through(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    format!("M{}", Vec::from_iter(points.into_iter().map(|(x, y)| format!("{x:.1} {y:.1}"))).join("L"))
}

/// `anchor` is `start`, `middle` or `end`.
pub(super) fn text((x, y): (f64, f64), anchor: &str, text: &str) -> Markup {
    html! { text x=(tenths(x)) y=(tenths(y)) text-anchor=(anchor) { (text) } }
}

/// Three entries to a line, from `top` down.
pub(super) fn legend<'a>(top: f64, entries: impl Iterator<Item = (&'a str, &'a str)>) -> Markup {
    html! { @for (index, (name, colour)) in entries.enumerate() {
        @let (x, y) = (50.0 + 168.0 * (index % 3) as f64, top + 18.0 * (index / 3) as f64);
        (rect([x, y - 9.0, 10.0, 10.0], colour, name))
        (text((x + 15.0, y), "start", &shortened(name, 24)))
    } }
}
