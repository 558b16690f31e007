//! The output of OSU's point-to-point tests, and of nccl-tests and rccl-tests.

use std::collections::BTreeMap;

use super::input::{encoding_hint, without_escapes};
use crate::base::{Error, Result};
use crate::model::{CollectiveKind, element_bytes};

const NOT_FOUND: &str = "no table was found; expected the header of osu_bw or osu_latency \
    (`# OSU MPI ... Test`) or of nccl-tests (`# size count type ... busbw`)";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Test {
    OsuLatency,
    OsuBandwidth,
    /// With busbw over algbw. Older versions don't name their collective, and sendrecv is none.
    Nccl {
        collective: Option<CollectiveKind>,
        bus_factor: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Row {
    pub bytes: u64,
    /// In microseconds, for one message or call. With nccl-tests, out of place and then in place.
    pub times: [Option<f64>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub name: String,
    pub test: Test,
    pub ranks: Option<usize>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Default)]
pub(crate) struct Log {
    pub tables: Vec<Table>,
    /// Why each row that was left out was.
    pub skipped: Vec<String>,
}

/// How the rows of the open table are laid out.
#[derive(Clone)]
enum Layout {
    /// With the number of directions that a bandwidth adds up.
    Osu(f64),
    Nccl(Vec<String>),
}

#[derive(Default)]
struct Reader {
    log: Log,
    layout: Option<Layout>,
    name: Option<String>,
    listed_ranks: usize,
    logged_ranks: Option<usize>,
    /// By stream, the line and the cells of a row that a log message broke into.
    broken: BTreeMap<String, (usize, Vec<String>)>,
    /// The open table's last `count` in bytes, and its `redop`.
    hints: Option<(u64, String)>,
}

impl Log {
    pub fn read(text: &str) -> Result<Self> {
        let mut reader = Reader::default();
        for (number, line) in (1..).zip(without_escapes(text).lines()) {
            let (stream, line) = split_stream(line);
            reader.line(number, stream, line.trim());
        }
        reader.close();
        let mut log = reader.log;
        let has_header = !log.tables.is_empty();
        log.tables.retain(|table| !table.rows.is_empty());
        let why = log.skipped.first().map_or("it may be cut short", String::as_str);
        match (log.tables.is_empty(), has_header) {
            (false, _) => Ok(log),
            (_, true) => Err(Error::input(format!("its table has no usable row; {why}"))),
            _ => Err(Error::input(NOT_FOUND).followed_by(encoding_hint(text))),
        }
    }
}

/// mpirun's `[1,0]<stdout>:` or srun's `0:`, and the rest.
fn split_stream(line: &str) -> (&str, &str) {
    let tagged = line.split_once(">:").filter(|parts| parts.0.trim_start().starts_with('['));
    tagged
        .or_else(|| line.split_once(": ").filter(|parts| parts.0.trim().parse::<u32>().is_ok()))
        .unwrap_or(("", line))
}

impl Reader {
    fn line(&mut self, number: usize, stream: &str, line: &str) {
        let words: Vec<&str> = line.trim_start_matches('#').split_whitespace().collect();
        let logged = words.windows(2).find(|pair| pair[0] == "nranks").and_then(|pair| pair[1].parse().ok());
        self.logged_ranks = self.logged_ranks.max(logged);
        match words[..] {
            ["OSU", .., "Test"] | ["OSU", .., "Test", _] | ["OSU", .., "Test", _, _, _] => {
                self.open_osu(words.join(" "))
            }
            ["Collective", "test", "starting:", name] => {
                self.name = Some(name.trim_end_matches("_perf").to_owned())
            }
            ["Using", "devices"] => self.listed_ranks = 0,
            ["Rank", _, ..] if line.contains("Pid") => self.listed_ranks += 1,
            ["size", "count", ..] if words.contains(&"busbw") => self.open_nccl(&words),
            _ if line.starts_with('#') => {}
            _ => match self.layout.clone() {
                Some(Layout::Osu(directions)) => self.osu_row(number, &words, directions),
                Some(Layout::Nccl(columns)) => self.nccl_line(number, stream, line, &columns),
                None => {}
            },
        }
    }

    fn skip(&mut self, number: usize, why: &str) {
        self.log.skipped.push(format!("line {number}: {why}"));
    }

    fn open_osu(&mut self, name: String) {
        self.close();
        let is_pairwise =
            ["Latency", "Bandwidth"].iter().any(|word| name.contains(word)) && !name.contains("All");
        let test = if name.contains("Latency") { Test::OsuLatency } else { Test::OsuBandwidth };
        self.layout =
            is_pairwise.then(|| Layout::Osu(if name.contains("Bi-Directional") { 2.0 } else { 1.0 }));
        self.log.tables.extend(is_pairwise.then(|| Table { name, test, ranks: Some(2), rows: Vec::new() }));
    }

    fn osu_row(&mut self, number: usize, words: &[&str], directions: f64) {
        let Some(bytes) = words.first().and_then(|size| size.parse::<u64>().ok()) else { return };
        let value = words.get(1).and_then(|value| positive(value));
        match (value, self.log.tables.last_mut()) {
            _ if bytes == 0 => self.skip(number, "size 0"),
            _ if words.iter().any(|word| word.eq_ignore_ascii_case("fail")) => {
                self.skip(number, "its validation failed")
            }
            (Some(value), Some(table)) => {
                let time =
                    if table.test == Test::OsuLatency { value } else { bytes as f64 * directions / value };
                table.rows.push(Row { bytes, times: [Some(time), None] });
            }
            _ => self.skip(number, &format!("it has no value above zero{}", encoding_hint(&words.concat()))),
        }
    }

    fn open_nccl(&mut self, columns: &[&str]) {
        self.close();
        self.layout = Some(Layout::Nccl(columns.iter().map(|&column| column.to_owned()).collect()));
        let name = self.name.take().unwrap_or_else(|| "nccl-tests".to_owned());
        let test = Test::Nccl { collective: name.parse().ok(), bus_factor: 1.0 };
        let ranks = Some(self.listed_ranks).filter(|&count| count > 0);
        self.log.tables.push(Table { name, test, ranks, rows: Vec::new() });
    }

    /// A log message can begin in the middle of a row, whose rest then starts a later line of that stream.
    fn nccl_line(&mut self, number: usize, stream: &str, line: &str, columns: &[String]) {
        let message =
            line.find(" NCCL ").map(|at| line[..at].trim_end_matches(|c: char| c != ' ').trim_end());
        let mut cells: Vec<String> = message.unwrap_or(line).split_whitespace().map(str::to_owned).collect();
        if message.is_some() {
            // The last cell ran into `host:pid:tid`.
            let glued = cells.pop().unwrap_or_default();
            let digits = glued.find(|c: char| !c.is_ascii_digit() && !".-".contains(c)).unwrap_or(0);
            let length = if glued.starts_with("N/A") { 3 } else { digits };
            cells.extend((length > 0 && !cells.is_empty()).then(|| glued[..length].to_owned()));
        }
        if cells.first().is_none_or(|cell| cell.parse::<f64>().is_err()) {
            return;
        }
        let begins_row =
            cells.get(2).is_some_and(|kind| kind.starts_with(char::is_alphabetic) && kind != "N/A");
        let (first, cells) = match self.broken.remove(stream) {
            Some((first, start)) if !begins_row => (first, [start, cells].concat()),
            other => {
                other.into_iter().for_each(|(first, _)| self.skip(first, "the row is cut short"));
                (number, cells)
            }
        };
        if cells.len() < columns.len() {
            self.broken.insert(stream.to_owned(), (first, cells));
        } else if let Err(why) = self.nccl_row(&cells, columns) {
            self.skip(first, &format!("{why}{}", encoding_hint(&cells.concat())));
        }
    }

    fn nccl_row(&mut self, cells: &[String], columns: &[String]) -> Result<(), &'static str> {
        let under = |names: &'static [&str]| {
            let pairs = columns.iter().zip(cells);
            pairs.filter(move |(column, _)| names.contains(&column.as_str())).map(|pair| pair.1.as_str())
        };
        let bytes: u64 = cells[0].parse().map_err(|_| "its size is no whole number")?;
        // `error` is the largest deviation, which rounding alone keeps far below this.
        let passes =
            |check: &str| check == "N/A" || check.parse::<f64>().is_ok_and(|wrong| wrong.abs() < 0.1);
        if bytes == 0 || !under(&["#wrong", "error"]).all(passes) {
            return Err(if bytes == 0 { "size 0" } else { "its check failed" });
        }
        let mut times = under(&["time", "cputime"]).map(positive);
        let times = [times.next().flatten(), times.next().flatten()];
        let table =
            self.log.tables.last_mut().filter(|_| times != [None; 2]).ok_or("it has no time above zero")?;
        let rates = under(&["busbw"])
            .zip(under(&["algbw"]))
            .find_map(|(bus, algorithm)| Some(positive(bus)? / positive(algorithm)?));
        if let (Test::Nccl { bus_factor, .. }, Some(factor)) = (&mut table.test, rates) {
            *bus_factor = factor;
        }
        let redop = under(&["redop"]).next().unwrap_or_default().to_owned();
        let count: u64 = cells[1].parse().unwrap_or(0);
        self.hints = Some((count.saturating_mul(element_bytes(&cells[2]).unwrap_or(4)), redop));
        table.rows.push(Row { bytes, times });
        Ok(())
    }

    /// Works out the ranks and the collective that the open table doesn't state.
    fn close(&mut self) {
        for (first, _) in std::mem::take(&mut self.broken).into_values() {
            self.skip(first, "the row is cut short");
        }
        let Some(((share, redop), table)) = self.hints.take().zip(self.log.tables.last_mut()) else {
            return;
        };
        let Test::Nccl { collective, bus_factor } = &mut table.test else { return };
        let shares = table.rows.last().and_then(|row| row.bytes.checked_div(share)).unwrap_or(1) as usize;
        let reduces = !["", "none"].contains(&redop.as_str());
        let from_factor =
            (*bus_factor > 1.01 && *bus_factor < 1.999).then(|| (2.0 / (2.0 - *bus_factor)).round() as usize);
        table.ranks =
            table.ranks.or(self.logged_ranks).or(Some(shares).filter(|&shares| shares > 1)).or(from_factor);
        *collective = collective.or(match (shares > 1, reduces) {
            _ if table.name != "nccl-tests" => None,
            (true, true) => Some(CollectiveKind::ReduceScatter),
            (true, false) => redop.is_empty().then_some(CollectiveKind::AllGather),
            _ => from_factor.map(|_| CollectiveKind::AllReduce),
        });
    }
}

fn positive(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| (1e-9..1e15).contains(number))
}
