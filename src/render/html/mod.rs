//! The report as one HTML file, with inline SVG and no scripts.

mod charts;
mod heat_map;
mod network;
mod svg;
mod timeline;

pub(crate) use charts::Curves;

use super::comparison::{COLUMNS, cells, verdict};
use super::{Comparison, trace};
use crate::model::schedule::Schedule;
use svg::escape;

/// The page so far.
pub(crate) struct Page {
    title: String,
    body: String,
}

impl Page {
    pub fn new(title: &str) -> Self {
        let mut page = Self { title: escape(title), body: String::new() };
        page.element("h1", title);
        page.element("p", &format!("All times and bandwidths are {}.", super::BASIS));
        page
    }

    pub fn element(&mut self, tag: &'static str, text: &str) {
        self.body += &format!("<{tag}>{}</{tag}>\n", escape(text));
    }

    pub fn table(&mut self, header: &[&str], rows: impl Iterator<Item = Vec<String>>) {
        let head: String = header.iter().map(|cell| format!("<th>{}</th>", escape(cell))).collect();
        let row = |cells: Vec<String>| {
            format!(
                "<tr>{}</tr>\n",
                cells.iter().map(|cell| format!("<td>{}</td>", escape(cell))).collect::<String>()
            )
        };
        self.body += &format!(
            "<div class=\"wide\"><table>\n<tr>{head}</tr>\n{}</table></div>\n",
            rows.map(row).collect::<String>()
        );
    }

    fn figure(&mut self, title: &str, caption: &str, svg: &str) -> String {
        format!(
            "<figure><h3>{}</h3>{svg}<figcaption>{}</figcaption></figure>\n",
            escape(title),
            escape(caption)
        )
    }

    /// One collective: its curves, and the rest at the size of `schedule`.
    pub fn section(&mut self, curves: &Curves, comparison: &Comparison, schedule: &Schedule) {
        let (kind, size) = (schedule.collective.kind, schedule.collective.size);
        let schedule = schedule.expanded();
        let passages = trace::passages(&schedule);
        self.element("h2", kind.name());
        let speed =
            self.figure("Bus bandwidth against size", curves.caption, &curves.svg(&schedule.collective));
        let caption = "Bytes summed over links, so a transfer counts once for each hop.";
        let bytes =
            self.figure(&format!("Bytes sent at {size}"), caption, &charts::bytes_by_class(comparison));
        self.body += &format!("<div class=\"pair\">{speed}{bytes}</div>\n");
        self.table(&COLUMNS, cells(comparison));
        self.element("p", &format!("At {size}. {}", verdict(comparison).join(" ")));
        let caption = format!(
            "Darker links are busier, and red ones the busiest. The bound comes from this: {}.",
            comparison.limit
        );
        let network =
            self.figure("The network and its bottleneck", &caption, &network::svg(&schedule, &passages));
        let (map, caption) = heat_map::svg(&schedule);
        let map = self.figure("Bytes from GPU to GPU", &caption, &map);
        let (rows, caption) = timeline::svg(&schedule, &passages);
        let timeline = self.figure("Links over time", &caption, &rows);
        self.body += &format!("{network}<div class=\"pair\">{map}{timeline}</div>\n");
    }

    pub fn finish(self) -> String {
        let (Self { title, body }, style) = (self, include_str!("style.css"));
        let head =
            r#"<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">"#;
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>{head}<title>{title}</title>\n<style>\n{style}</style></head>\n<body>\n{body}</body>\n</html>\n"
        )
    }
}
