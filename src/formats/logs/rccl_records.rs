//! What rccl-tests writes with `--output_file`: a record for each size and placement, as JSON or CSV.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::devices::Listing;
use super::run::{Half, Record, Run};
use super::{Library, Log, cell_of};

/// By key, in lower case and with letters only.
type Fields = FxHashMap<String, String>;

#[derive(Default)]
pub(super) struct Reader {
    /// The open run, with the fields that all of its records share.
    open: Option<(Vec<String>, Run)>,
}

fn key(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_lowercase()
}

impl Reader {
    pub fn json(&mut self, place: String, record: &Value, log: &mut Log) {
        let fields =
            record.as_object().into_iter().flatten().map(|(name, value)| (key(name), cell_of(value)));
        self.add(place, &fields.collect(), log);
    }

    pub fn csv(&mut self, text: &str, log: &mut Log) {
        let is_header = |line: &str| {
            let line = line.to_lowercase();
            line.contains("busbw") && line.contains("inplace")
        };
        let (mut header, mut separator) = (Vec::new(), b',');
        for (number, line) in (1..).zip(text.lines()) {
            if is_header(line) {
                separator =
                    [b';', b'\t'].into_iter().find(|mark| line.as_bytes().contains(mark)).unwrap_or(b',');
                header = split(line, separator).iter().map(|name| key(name)).collect();
            } else if !header.is_empty() && line.as_bytes().contains(&separator) {
                let (cells, mut names) = (split(line, separator), header.clone());
                // Some versions write the number of nodes without a name for it in the header.
                let ranks = names.iter().position(|name| name == "ranks");
                if let Some(at) = ranks.filter(|_| cells.len() == names.len() + 1) {
                    names.insert(at, "nodes".to_owned());
                }
                if cells.iter().all(String::is_empty) {
                    continue;
                } else if cells.len() == names.len() {
                    self.add(format!("line {number}"), &names.into_iter().zip(cells).collect(), log);
                } else {
                    log.skip(format_args!("line {number}"), "it has other cells than the header names");
                }
            }
        }
    }

    fn add(&mut self, place: String, fields: &Fields, log: &mut Log) {
        let text = |name: &str| fields.get(name).cloned().unwrap_or_default();
        let shared =
            ["name", "collective", "nodes", "ranks", "rankspernode", "gpusperrank", "gpus"].map(text);
        if self.open.as_ref().is_some_and(|(open, _)| *open != shared) {
            self.close(log);
        }
        let (_, run) = self.open.get_or_insert_with(|| (shared.to_vec(), start(fields)));
        let [size, count, data_type, redop, root] = ["size", "count", "type", "redop", "root"].map(text);
        let [time, algbw, busbw, wrong] = ["time", "algbw", "busbw", "wrong"].map(text);
        let mut record = Record { size, count, data_type, redop, root, halves: [None, None] };
        let in_place = ["1", "true"].contains(&text("inplace").to_lowercase().as_str());
        record.halves[usize::from(in_place)] = Some(Half { time, algbw, busbw, wrong });
        if let Err(why) = run.add(&record) {
            log.skip(place, why);
        }
    }

    pub fn close(&mut self, log: &mut Log) {
        if let Some((_, run)) = self.open.take() {
            run.close(log);
        }
    }
}

/// `ranks` counts processes. A build without MPI has only `gpus`, which are on one host.
fn start(fields: &Fields) -> Run {
    let count = |name: &str| fields.get(name)?.parse::<usize>().ok();
    let gpus = |processes: usize| processes.saturating_mul(count("gpusperrank").unwrap_or(1));
    let mut run = Run::default();
    run.name = fields.get("name").or(fields.get("collective")).cloned();
    run.library = Some(Library { name: "RCCL", version: None });
    run.listing = match count("ranks") {
        Some(ranks) => Listing::of_counts(gpus(ranks), count("rankspernode").map(gpus)),
        None => Listing::of_counts(count("gpus").unwrap_or(0), count("gpus")),
    };
    run
}

fn split(line: &str, separator: u8) -> Vec<String> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
}
