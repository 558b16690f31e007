//! The report on one synthesis.

use std::fmt;

use super::table::{Field, fields, listed};
use super::{amount, counted, ending, metrics, search, verdict};
use crate::api::synth::{Report, Siblings};
use crate::api::{Multicast, TradePoint};
use crate::base::Micros;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = format!("{} (gap {:.2}%)", Micros(self.lower_bound_us), 100.0 * self.gap);
        let times =
            metrics::speed(&self.metrics).chain([("lower bound", bound), ("limited by", self.limit.clone())]);
        let times = times.chain(self.assumptions.fields());
        let trade = |point: &TradePoint| {
            let (time, mark) = (Micros(point.finish_us), if point.is_chosen { "  <- chosen" } else { "" });
            format!("{time:>10} with {} on the slow links{mark}", amount(point.slow_bytes))
        };
        let copying = |&Multicast { finish_us, bytes_sent }| {
            let (time, bytes) = (Micros(finish_us), amount(bytes_sent));
            format!("  if switches could copy: {time}, with {bytes} sent by the GPUs (never exported)")
        };
        let finer = listed("note", verdict::under_finish(self.runtime_us, self.metrics.finish_us));
        let hint = "With --xml FILE, it also predicts the time as run and whether that beats the library.";
        let has_file = self.xml.is_some()
            || self.plan.is_some()
            || self.torch.is_some()
            || self.no_file.is_some()
            || self.synthesis.schedule.collective.demand.is_some();
        let blocks = [
            self.subject.to_string(),
            fields(verdict::fields(&self.contest)),
            format!("{}\n{}", verdict::LINK_MODEL, fields(times.chain(search::summary(self)).chain(finer))),
            fields(
                metrics::traffic(&self.metrics, &self.subject)
                    .into_iter()
                    .chain(verdict::traffic(&self.contest, &self.metrics)),
            ),
            fields(self.groups.iter().flat_map(groups)),
            fields(faults(self)),
            self.switch_copy.iter().map(copying).collect(),
            fields(listed("time for bytes", self.trade.iter().map(trade))),
            ending(self.status.cut_short().filter(|_| self.status != self.synthesis.status), &self.left_out)
                .trim()
                .to_owned(),
            if self.is_verbose { search::trace(&self.trace) } else { String::new() },
            self.xml.iter().map(ToString::to_string).collect(),
            self.plan.iter().map(ToString::to_string).collect(),
            self.torch.iter().map(ToString::to_string).collect(),
            if has_file { String::new() } else { hint.to_owned() },
        ];
        f.write_str(&blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n"))
    }
}

fn groups(&Siblings { count, shapes, slowest_finish_us }: &Siblings) -> impl Iterator<Item = Field> {
    let all = format!(
        "{} at once, each with an even share of the links it may use",
        counted(count as u64, "group")
    );
    let slowest = format!("{}; they see {shapes} different networks", Micros(slowest_finish_us));
    [("groups", all)].into_iter().chain((shapes > 1).then_some(("slowest group", slowest)))
}

fn faults(report: &Report) -> Vec<Field> {
    let Some(faults) = &report.faults else { return Vec::new() };
    let (finish, healthy) = (report.metrics.finish_us, faults.healthy_finish_us);
    let kept = match faults.kept_finish_us {
        Some(kept) => format!("{} with the faults, {} than this one", Micros(kept), change(kept, finish)),
        None => format!("can't run: {}", faults.kept_fails_because.as_deref().unwrap_or_default()),
    };
    let healthy = format!("{}; with the faults it takes {}", Micros(healthy), change(finish, healthy));
    vec![("healthy", healthy), ("old schedule", kept)]
}

/// As in `4.2% longer`.
fn change(time: f64, base: f64) -> String {
    let percent = if base > 0.0 { 100.0 * (time / base - 1.0) } else { 0.0 };
    format!("{:.1}% {}", percent.abs(), if percent < 0.0 { "less" } else { "longer" })
}
