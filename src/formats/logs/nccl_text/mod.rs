//! What nccl-tests and rccl-tests print, among the messages of the library and of the launcher.

mod columns;

use super::devices::Entry;
use super::infer::type_bytes;
use super::prefix::Prefix;
use super::run::Run;
use super::setup::{MAX_WARNING, printable};
use super::{Library, Log, Operation};
use crate::formats::input::encoding_hint;
use columns::Columns;

/// What the test, the shell or a launcher prints when a run dies.
const FAILURES: [&str; 9] = [
    "Test NCCL failure",
    "Test CUDA failure",
    "Test HIP failure",
    "Test failure",
    "Test timeout",
    "Segmentation fault",
    "Bus error",
    "exited on signal",
    "DUE TO TIME LIMIT",
];

#[derive(Default)]
pub(super) struct Reader {
    /// Whether any table began.
    pub has_table: bool,
    run: Run,
    columns: Option<Columns>,
    prefix: Prefix,
    /// Whether the caption over the next header names only the in-place half.
    is_in_place: bool,
    /// The line and the cells of a row that a message broke into.
    broken: Option<(usize, Vec<String>)>,
}

/// The word after `key`.
fn after<'a>(words: &[&'a str], key: &str) -> Option<&'a str> {
    words.windows(2).find(|pair| pair[0] == key).map(|pair| pair[1])
}

fn count_after(words: &[&str], key: &str) -> Option<usize> {
    after(words, key)?.parse().ok()
}

impl Reader {
    /// Whether the line is a header or a row.
    pub fn line(&mut self, number: usize, line: &str, log: &mut Log) -> bool {
        if let Some((front, columns)) = Columns::of_header(line, self.is_in_place) {
            self.begin(log);
            (self.has_table, self.prefix, self.columns) = (true, Prefix::of(front), Some(columns));
            return true;
        }
        let is_row = self.row(number, line, log);
        self.aside(line, log);
        is_row
    }

    /// Something that comes before a table ends the run that has one already.
    fn begin(&mut self, log: &mut Log) {
        self.abandon_row(log);
        if self.run.has_outcome() {
            self.close(log);
        }
    }

    pub fn close(&mut self, log: &mut Log) {
        self.abandon_row(log);
        std::mem::take(&mut self.run).close(log);
        self.columns = None;
    }

    fn abandon_row(&mut self, log: &mut Log) {
        if let Some((first, cells)) = self.broken.take() {
            let why = format!("the row is cut short{}", encoding_hint(&cells.concat()));
            log.skip(format_args!("line {first}"), why);
        }
    }

    /// Takes what a line says of the run.
    fn aside(&mut self, line: &str, log: &mut Log) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if is_failure(line) {
            self.run.trouble.failure.get_or_insert_with(|| printable(line, MAX_WARNING));
        } else if line.contains(" NCCL INFO ") {
            self.message(&words);
        } else if let Some((rank, entry)) = rank_line(line) {
            self.begin(log);
            self.run.listing.list(rank, entry);
            let name = line.split_once(" device ").and_then(|(_, device)| device.split_once(']'));
            self.run.setup.name_gpu(name.map_or("", |name| name.1));
        } else if line.contains("Collective test starting:") {
            // A run that printed no row leaves nothing to the next.
            self.begin(log);
            self.run.listing = Default::default();
            self.run.name = after(&words, "starting:").map(str::to_owned);
        } else if line.contains("Using devices") || line.contains("nThread ") {
            self.begin(log);
            self.run.listing.forget_list();
        } else if line.contains("Avg bus bandwidth") && self.run.has_outcome() {
            self.close(log);
        } else if line.contains("in-place") || line.contains("out-of-place") {
            self.is_in_place = !line.contains("out-of-place");
        } else if line.contains("_perf") && !line.contains("concluded") {
            let programs = words.iter().filter(|word| word.contains("_perf"));
            if let Some(operation) = programs.rev().find_map(|word| Operation::of_program(word)) {
                self.begin(log);
                self.run.command = Some(operation);
            }
        }
        self.versions(&words, log);
        self.run.setup.read(line, &words);
    }

    fn versions(&mut self, words: &[&str], log: &mut Log) {
        for (at, word) in words.iter().enumerate() {
            if let Some((name, code)) = word.split_once("-library=") {
                self.begin(log);
                let name = if name.ends_with("rccl") { "RCCL" } else { "NCCL" };
                self.run.library = code.parse().ok().map(|code| Library::of_code(name, code));
            } else if let Some(algorithm) = word.strip_prefix("NCCL_ALGO=") {
                self.run.algorithm = Some(algorithm.trim_matches(['"', '\'']).to_owned());
            } else if *word == "NCCL_ALGO" && words.get(at + 1) == Some(&"set") {
                self.run.algorithm = after(&words[at..], "to").map(str::to_owned);
            } else if *word == "version" && at > 0 {
                let name = ["NCCL", "RCCL"].into_iter().find(|name| words[at - 1].ends_with(name));
                let version = words[at + 1..].iter().find(|word| **word != ":").and_then(|text| {
                    let digits = text.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
                    digits.contains('.').then(|| digits.to_owned())
                });
                if let Some(name) = name.filter(|_| version.is_some()) {
                    self.run.library = Some(Library { name, version });
                }
            }
        }
    }

    /// As in `host:57:214 [7] NCCL INFO comm 0x55c1 rank 15 nranks 16 cudaDev 7 ... - Init COMPLETE`.
    fn message(&mut self, words: &[&str]) {
        let is_over = words.iter().any(|word| ["Destroy", "Abort"].contains(word));
        let Some(ranks) = count_after(words, "nranks").filter(|_| !is_over) else { return };
        let source =
            words.iter().position(|&word| word == "NCCL").and_then(|at| words.get(at.checked_sub(2)?));
        let host = source.and_then(|source| source.rsplit(':').nth(2)).map(str::to_owned);
        let entry =
            count_after(words, "cudaDev").map(|number| Entry { host, number: Some(number), group: 0 });
        self.run.listing.log(ranks, count_after(words, "rank").zip(entry));
    }

    /// A message can begin in the middle of a row, whose rest then starts a later line.
    fn row(&mut self, number: usize, line: &str, log: &mut Log) -> bool {
        let words: Vec<&str> = self.prefix.strip(line).split_whitespace().collect();
        let whole: Vec<&str> = line.split_whitespace().collect();
        let begun = match self.columns.is_some() && begins_row(&words, false) {
            true => Some(&words[..]),
            false => (0..whole.len()).map(|at| &whole[at..]).find(|rest| begins_row(rest, true)),
        };
        if let Some(row) = begun {
            self.abandon_row(log);
            self.columns = self.columns.take().or_else(|| Columns::of_row(row));
            self.broken = self.columns.is_some().then(|| (number, Vec::new()));
        } else if !words.first().is_some_and(|word| columns::is_figure(word)) {
            return false;
        }
        let Some((columns, (first, cells))) = self.columns.as_ref().zip(self.broken.as_mut()) else {
            return false;
        };
        let hosts: Vec<&str> = self.run.listing.host_names().collect();
        if let Some(record) = columns.fill(cells, begun.unwrap_or(&words), &hosts) {
            if let Err(why) = self.run.add(&record) {
                log.skip(
                    format_args!("line {first}"),
                    format_args!("{why}{}", encoding_hint(&cells.concat())),
                );
            }
            self.broken = None;
        }
        self.has_table = true;
        true
    }
}

fn is_failure(line: &str) -> bool {
    FAILURES.iter().any(|sign| line.contains(sign))
        || (line.contains("Out of bounds") && line.contains("FAILED"))
}

/// Whether `words` begin with a size, a count and a type. Where the prefix is in doubt, a known type.
fn begins_row(words: &[&str], is_strict: bool) -> bool {
    let [size, count, kind, ..] = words else { return false };
    [size, count].iter().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
        && kind.starts_with(char::is_lowercase)
        && (!is_strict || type_bytes(kind).is_some())
}

/// As in `Rank 8 Group 0 Pid 4800 on node-02 device 0`. Older versions have no group.
fn rank_line(line: &str) -> Option<(usize, Entry)> {
    // A prefix may have the word too.
    let front = &line[..line.find("Pid")?];
    let words: Vec<&str> = line[front.rfind("Rank")?..].split_whitespace().collect();
    let number = count_after(&words, "device");
    let host = after(&words, "on").filter(|_| number.is_some()).map(str::to_owned);
    Some((
        count_after(&words, "Rank")?,
        Entry { host, number, group: count_after(&words, "Group").unwrap_or(0) },
    ))
}
