//! Advice for stock NCCL, as text and as a page.

use std::fmt;

use super::counted;
use super::html::Page;
use super::table::{Field, fields, listed};
use crate::api::advise::{Advice, Drain, Gain, Report, Verdict};
use crate::api::report::Omitted;
use crate::base::Micros;

fn headline(report: &Report) -> String {
    let Report { library, topology, gpus, .. } = report;
    let verdict = match report.advice.first() {
        None if report.withheld.is_empty() => "keep what you have".to_owned(),
        None => "keep what you have, but see what is withheld".to_owned(),
        Some(best) if best.experiment => "worth an experiment".to_owned(),
        Some(best) => {
            format!("change it, for a predicted speed-up of {}", speed_up(best.total))
        }
    };
    format!("{library} on {topology} ({}): {verdict}", counted(*gpus as u64, "GPU"))
}

fn rate(gb_per_s: f64) -> String {
    ((gb_per_s * 10.0).round() / 10.0).to_string()
}

fn today(report: &Report) -> Vec<String> {
    let each = report.stock.iter().map(|own| {
        format!("{} runs as {} at {} GB/s", own.collective, own.algorithm, rate(own.busbw_gb_per_s))
    });
    let each = Vec::from_iter(each).join(", and ");
    let scope =
        report.group.as_ref().map_or_else(String::new, |name| format!(" in the slowest {name} group"));
    let now = (!each.is_empty())
        .then(|| format!("By {}'s link ratings, a large {each} of bus bandwidth{scope}.", report.library));
    let bound = report.ring_bound_gb_per_s.filter(|_| report.verdict == Verdict::Keep);
    now.into_iter()
        .chain(bound.map(|bound| format!("No rings could carry more than {} GB/s.", rate(bound))))
        .collect()
}

fn title(index: usize, advice: &Advice) -> String {
    format!("{}. {}{}", index + 1, advice.summary, if advice.experiment { " (an experiment)" } else { "" })
}

fn speed_up(Gain { gain, gain_low, gain_high, .. }: Gain) -> String {
    format!("{gain:.2} ({gain_low:.2} to {gain_high:.2})")
}

fn gain(gain: Gain) -> String {
    format!("{}: {} in place of {}", speed_up(gain), Micros(gain.time_us), Micros(gain.stock_time_us))
}

fn details(advice: &Advice) -> Vec<Field> {
    let variables = advice.env.iter().map(|(name, value)| format!("{name}={value}"));
    let rates = advice.collectives.iter().map(|own| {
        format!(
            "{} from {} to {} GB/s",
            own.collective,
            rate(own.stock_busbw_gb_per_s),
            rate(own.busbw_gb_per_s)
        )
    });
    let each = advice.collectives.iter().filter(|_| advice.collectives.len() > 1);
    let gains = each.map(|own| format!("{} {}", own.collective, gain(own.times)));
    let bound = advice.bound_gb_per_s.zip(advice.gap).map(|(bound, gap)| {
        let noun = if advice.has_chains { "chains" } else { "rings" };
        ("gap", format!("{:.1}% under the {} GB/s that no {noun} can beat", 100.0 * gap, rate(bound)))
    });
    (listed("set", variables).chain(listed("to do", advice.steps.clone())))
        .chain(listed("speed-up", [gain(advice.total)].into_iter().chain(gains)))
        .chain(listed("by the ratings", rates))
        .chain(bound)
        .chain(listed("risks", advice.risks.clone()))
        .chain([("remove when", advice.remove_when.to_owned()), ("needs", advice.needs.to_owned())])
        .chain(listed("check", advice.verify.clone()))
        .chain(["before", "after"].into_iter().zip(advice.validate.clone()))
        .collect()
}

fn drain(report: &Report, drain: &Drain) -> String {
    let (kept, drained) = (Micros(drain.kept_time_us), Micros(drain.drained_time_us));
    let advised = if drain.is_advised { " and the advice" } else { "" };
    let verdict = drain.break_even.map_or("Draining doesn't pay".to_owned(), |part| {
        format!("Draining pays only if the job waits for the calls over {:.0}% of its time", 100.0 * part)
    });
    format!(
        "Draining {} gives up {} of the {} GPUs. The calls would take {drained} without those GPUs, and {kept} with them{advised}. {verdict}.",
        drain.hosts, drain.gpus_lost, report.gpus
    )
}

fn remarks(report: &Report) -> Vec<String> {
    let withheld =
        report.withheld.iter().map(|Omitted { name, reason }| format!("Withheld: {name}, because {reason}."));
    withheld.chain(report.drain.iter().map(|own| drain(report, own))).chain(report.notes.clone()).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.\nTimes and bandwidths are {}.", headline(self), self.basis)?;
        today(self).iter().try_for_each(|line| write!(f, "\n{line}"))?;
        for (index, advice) in self.advice.iter().enumerate() {
            write!(f, "\n\n{}\n{}", title(index, advice), fields(details(advice)))?;
        }
        remarks(self).iter().try_for_each(|remark| write!(f, "\n\n{remark}"))?;
        let contents = match self.advice.len() {
            0 => "report.html draws the rings",
            1 => "env.sh is for every host to source, and report.html has the details",
            _ => "env.sh sets the first, and has the others to choose from; report.html has the details",
        };
        write!(f, "\n\nWrote {}: {contents}.", self.folder.display())
    }
}

pub(crate) fn html(report: &Report) -> String {
    let mut page = Page::new(&headline(report));
    page.element("p", &today(report).join(" "));
    for (index, advice) in report.advice.iter().enumerate() {
        page.element("h2", &title(index, advice));
        page.fields(&details(advice));
        let after = if advice.has_chains { "Chains after" } else { "Rings after" };
        if !advice.rings.is_empty() {
            page.rings(&[("Rings before", &report.rings), (after, &advice.rings)]);
        }
    }
    if report.advice.iter().all(|advice| advice.rings.is_empty()) {
        page.rings(&[("Rings", &report.rings)]);
    }
    remarks(report).iter().for_each(|remark| page.element("p", remark));
    report.warnings.iter().for_each(|warning| page.element("p", &format!("Warning: {warning}.")));
    page.finish()
}
