//! The report as one HTML file, with inline SVG and no scripts.

mod charts;
mod heat_map;
mod network;
mod rings;
mod svg;
mod timeline;

pub(crate) use charts::Curves;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::comparison::{AS_RUN, AS_RUN_HEADING, IN_MODEL, as_run, in_model, standings};
use super::table::Field;
use super::{Comparison, trace, verdict};
use crate::api::advise::Ring;
use crate::api::verdict::Contest;
use crate::model::{Collective, Schedule};

/// The page so far.
pub(crate) struct Page {
    title: String,
    body: Vec<Markup>,
}

impl Page {
    pub fn new(title: &str) -> Self {
        Self { title: title.to_owned(), body: Vec::new() }
    }

    /// `tag` is `h2`, `pre` or `p`.
    pub fn element(&mut self, tag: &'static str, text: &str) {
        self.body
            .push(html! { @match tag { "h2" => h2 { (text) }, "pre" => pre { (text) }, _ => p { (text) } } });
    }

    pub fn table(&mut self, header: &[&str], rows: impl Iterator<Item = Vec<String>>) {
        self.body.push(html! { .wide { table {
            tr { @for cell in header { th { (cell) } } }
            @for cells in rows { tr { @for cell in cells { td { (cell) } } } }
        } } });
    }

    pub fn curves(&mut self, curves: &Curves, collective: &Collective) {
        self.body.extend(curves.figure(collective).map(|chart| html! { .pair { (chart) } }));
    }

    /// The times as run and the verdict, with all that they rest on.
    pub fn lead(&mut self, contest: &Contest) {
        let warnings = contest.remarks.warnings.iter().map(|warning| ("warning", warning.clone()));
        self.fields(&Vec::from_iter(verdict::fields(contest).chain(warnings)));
    }

    /// One collective: its curves, and the rest at the size of `schedule`.
    pub fn section(&mut self, curves: &[Curves], comparison: &Comparison, schedule: &Schedule) {
        let (collective, schedule) = (&schedule.collective, schedule.drawn());
        let uses = trace::link_uses(&schedule);
        self.body.push(html! {
            .pair {
                @for chart in curves.iter().filter_map(|curves| curves.figure(collective)) { (chart) }
                (charts::bytes_by_class(comparison, collective.size))
            }
        });
        self.element("p", &format!("At {}. {AS_RUN_HEADING}", collective.size));
        self.table(&AS_RUN, as_run(comparison).into_iter());
        self.element("p", verdict::LINK_MODEL);
        self.table(&IN_MODEL, in_model(comparison));
        self.body.push(html! {
            p { (standings(comparison).join(" ")) }
            p { (comparison.assumptions) }
            (network::figure(&schedule, &uses, &comparison.limit))
            .pair { (heat_map::figure(&schedule)) (timeline::figure(&schedule, &uses)) }
        });
    }

    pub fn fields(&mut self, fields: &[Field]) {
        self.body.push(html! { dl { @for (label, value) in fields { dt { (label) } dd { (value) } } } });
    }

    /// Side by side, each with its title.
    pub fn rings(&mut self, sets: &[(&str, &[Ring])]) {
        self.body.push(html! { .pair { @for (title, set) in sets { (rings::figure(title, set)) } @if sets.len() == 1 { div {} } } });
    }

    pub fn finish(self) -> String {
        let page = html! { (DOCTYPE) html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (self.title) }
                style { "\n" (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { (self.title) }
                p { "All times and bandwidths are " (super::BASIS) "." }
                @for part in &self.body { (part) }
            }
        } };
        page.into_string() + "\n"
    }
}
