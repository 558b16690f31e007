//! What a schedule costs, as labelled lines.

use super::table::{Field, listed};
use super::{Subject, amount, counted};
use crate::base::{Bandwidth, Micros};
use crate::model::{LinkLoad, Metrics};

/// A network of all different links would otherwise get a line for each.
const MAX_CLASSES_SHOWN: usize = 6;

pub(super) fn speed(metrics: &Metrics) -> impl Iterator<Item = Field> {
    let rates = [("algbw", metrics.algbw_gb_per_s), ("busbw", metrics.busbw_gb_per_s)].into_iter();
    let rates = rates.filter_map(|(label, rate)| Some((label, Bandwidth::from_gb_per_s(rate?).to_string())));
    [("finish", Micros(metrics.finish_us).to_string())].into_iter().chain(rates)
}

pub(super) fn traffic(metrics: &Metrics, subject: &Subject) -> Vec<Field> {
    let (transfers, chunks) =
        (counted(metrics.transfers, "transfer"), counted(metrics.chunks as u64, "chunk"));
    let sent = amount(metrics.bytes_sent);
    let mut lines = vec![("sent", format!("{sent} in {transfers}, with the size cut into {chunks}"))];
    lines.extend(metrics.passes.map(|passes| ("pipeline", format!("one pass, run {passes} times"))));
    let note = if subject.nodes_inferred { " (nodes inferred from the link speeds)" } else { "" };
    lines.extend(
        metrics.bytes_between_nodes.map(|bytes| ("between nodes", format!("{}{note}", amount(bytes)))),
    );
    let classes = &metrics.bytes_by_link_class;
    let shown = classes.iter().take(MAX_CLASSES_SHOWN);
    lines.extend(listed(
        "by link class",
        shown.map(|load| format!("{} over {}", amount(load.bytes), load.class)),
    ));
    if classes.len() > MAX_CLASSES_SHOWN {
        lines.push(("", format!("and {} more in --json", classes.len() - MAX_CLASSES_SHOWN)));
    }
    let aside =
        |location: &Option<String>| location.as_ref().map_or_else(String::new, |at| format!(" ({at})"));
    if let Some(gpu) = &metrics.busiest_gpu {
        lines.push((
            "busiest GPU",
            format!("gpu{}{} sends {}", gpu.rank, aside(&gpu.location), amount(gpu.bytes)),
        ));
    }
    if let Some(LinkLoad { from, to, location, bytes, busy_us }) = &metrics.busiest_link {
        let (bytes, busy) = (amount(*bytes), 100.0 * busy_us / metrics.finish_us);
        let link = format!("{from} -> {to}{}", aside(location));
        lines.push(("busiest link", format!("{link} carries {bytes}, busy {busy:.1}% of the time")));
    }
    lines
}
