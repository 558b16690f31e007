//! The tables of the OSU micro-benchmarks.

use super::prefix::{Prefix, split_at_word};
use super::{Log, Row, Table, Test, positive};
use crate::base::quoted;
use crate::formats::input::encoding_hint;

/// How the words begin that name a test among many ranks.
const COLLECTIVES: [&str; 10] =
    ["all", "broadcast", "bcast", "gather", "scatter", "reduce", "barrier", "neighbor", "scan", "congestion"];

#[derive(Default)]
pub(super) struct Reader {
    /// Whether any point-to-point test began.
    pub has_table: bool,
    open: Option<Open>,
}

/// The test whose table is the log's last.
struct Open {
    prefix: Prefix,
    directions: f64,
    /// `None` until osu_mbw_mr has said how many its rates add up.
    pairs: Option<usize>,
}

/// As in `# OSU MPI-CUDA Bandwidth Test v7.2`.
pub(super) struct Title {
    prefix: Prefix,
    name: String,
    /// The words before `Test`, in lower case.
    kind: String,
}

impl Title {
    pub fn find(line: &str) -> Option<Self> {
        let (front, title) = line.contains("OSU").then(|| split_at_word(line, "OSU"))??;
        let kind = split_at_word(title, "Test")?.0.to_lowercase();
        Some(Self {
            prefix: Prefix::of(front),
            name: title.split_whitespace().collect::<Vec<_>>().join(" "),
            kind,
        })
    }
}

impl Reader {
    pub fn open(&mut self, number: usize, title: &Title, log: &mut Log) {
        let Title { prefix, name, kind } = title;
        let mut words = kind.split(|c: char| !c.is_alphabetic());
        let is_collective = words.any(|word| COLLECTIVES.iter().any(|stem| word.starts_with(stem)));
        self.close();
        let test = match (kind.contains("latency"), kind.contains("bandwidth")) {
            (true, _) if !is_collective => Test::OsuLatency,
            (_, true) if !is_collective => Test::OsuBandwidth { pairs: 1 },
            _ => {
                let what = match is_collective {
                    true => "times a collective among an unstated number of ranks, and so no one link",
                    false => "measures neither a link's latency nor its bandwidth",
                };
                let remedy = "use the point-to-point osu_bw and osu_latency, or nccl-tests";
                log.skip(format_args!("line {number}"), format_args!("{} {what}; {remedy}", quoted(name)));
                return;
            }
        };
        let directions = if kind.replace('-', "").contains("bidirectional") { 2.0 } else { 1.0 };
        let pairs = (!kind.contains("message rate")).then_some(1);
        (self.has_table, self.open) = (true, Some(Open { prefix: *prefix, directions, pairs }));
        log.tables.push(Table { name: name.clone(), test, rows: Vec::new() });
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn line(&mut self, number: usize, line: &str, log: &mut Log) {
        let Some((open, table)) = self.open.as_mut().zip(log.tables.last_mut()) else { return };
        if let Some((_, rest)) = line.split_once("pairs:") {
            let count =
                rest.split([' ', ']']).find(|word| !word.is_empty()).and_then(|word| word.parse().ok());
            open.pairs = count.filter(|&pairs| pairs > 0 && !rest.contains("varied"));
            if let Test::OsuBandwidth { pairs } = &mut table.test {
                *pairs = open.pairs.unwrap_or(1);
            }
            return;
        }
        // A title in bold or under a prompt may have another prefix than its table.
        let header =
            split_at_word(line, "Size").filter(|(_, rest)| rest.contains("(us)") || rest.contains("MB/s"));
        if let Some((front, _)) = header {
            open.prefix = Prefix::of(front);
            return;
        }
        let words: Vec<&str> = open.prefix.strip(line).split_whitespace().collect();
        let Some(bytes) = words.first().and_then(|size| size.parse::<u64>().ok()) else { return };
        let why = match (words.get(1).and_then(|value| positive(value)), open.pairs) {
            _ if bytes == 0 => "size 0",
            _ if words.iter().any(|word| word.eq_ignore_ascii_case("fail")) => "its validation failed",
            (_, None) => {
                "osu_mbw_mr adds up its pairs, and no `pairs:` line with one window size says how many"
            }
            (None, _) => "it has no value above zero",
            (Some(value), Some(pairs)) => {
                let time = match table.test {
                    Test::OsuLatency => value,
                    _ => bytes as f64 * open.directions * pairs as f64 / value,
                };
                return table.rows.push(Row { bytes, times: [Some(time), None] });
            }
        };
        log.skip(format_args!("line {number}"), format_args!("{why}{}", encoding_hint(&words.concat())));
    }
}
