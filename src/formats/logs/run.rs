//! One run of nccl-tests or rccl-tests, as it is gathered from any of their formats.

use super::devices::Listing;
use super::infer::Clues;
use super::operation::test_name;
use super::{Job, Library, Log, Operation, Row, Setup, Table, Test, Trouble, positive};

const WRONG: &str = "its check failed";

/// What is printed for one size, as text. A cell that the format lacks is empty.
#[derive(Default)]
pub(super) struct Record {
    pub size: String,
    pub count: String,
    pub data_type: String,
    pub redop: String,
    pub root: String,
    /// Out of place, and then in place.
    pub halves: [Option<Half>; 2],
}

#[derive(Default)]
pub(super) struct Half {
    /// Empty where only the host's time was printed, which is not the collective's.
    pub time: String,
    pub algbw: String,
    pub busbw: String,
    pub wrong: String,
}

#[derive(Default)]
pub(super) struct Run {
    /// The test, as the run itself names it.
    pub name: Option<String>,
    /// The test on a command line before it, which may be another run's.
    pub command: Option<Operation>,
    pub listing: Listing,
    pub library: Option<Library>,
    pub algorithm: Option<String>,
    pub setup: Setup,
    pub trouble: Trouble,
    parts: Vec<Part>,
}

/// The rows of one data type and one reduction.
struct Part {
    data_type: String,
    redop: String,
    rows: Vec<Row>,
    clues: Clues,
}

impl Half {
    fn microseconds(&self, bytes: u64) -> Result<f64, &'static str> {
        // `error` is the largest deviation, which rounding alone keeps far below this.
        if self.is_checked() && !self.wrong.parse::<f64>().is_ok_and(|wrong| wrong.abs() < 0.1) {
            return Err(WRONG);
        }
        let by_rate = positive(&self.algbw).filter(|&rate| rate >= 0.5).map(|rate| bytes as f64 / rate / 1e3);
        if self.time.is_empty() {
            return by_rate
                .ok_or("it has only the host's time, and its algbw is too coarse to give the GPU's");
        }
        let time = positive(&self.time).ok_or("it has no time above zero")?;
        // Some tests leave a rank's own share out of algbw, which is up to half.
        match by_rate.is_none_or(|other| (0.4..1.25).contains(&(time / other))) {
            true => Ok(time),
            false => Err("its time and its algbw disagree"),
        }
    }

    pub fn is_checked(&self) -> bool {
        !["", "N/A"].contains(&self.wrong.as_str())
    }
}

impl Run {
    /// Whether it has printed a row or has failed, so that what comes before a table is the next run's.
    pub fn has_outcome(&self) -> bool {
        !self.parts.is_empty() || self.trouble != Trouble::default()
    }

    /// Adds a row, or says why it is of no use. A lone in-place half completes the row before it.
    pub fn add(&mut self, record: &Record) -> Result<(), &'static str> {
        let bytes: u64 =
            record.size.trim_end_matches(".0").parse().map_err(|_| "its size is no whole number")?;
        if bytes == 0 {
            return Err("size 0");
        }
        // A placement that was not run has `N/A` for its time.
        let halves = record.halves.each_ref().map(|half| half.as_ref().filter(|half| half.time != "N/A"));
        let [out, inside] = halves.map(|half| half.map(|half| half.microseconds(bytes)));
        self.trouble.wrong_rows += usize::from([out, inside].contains(&Some(Err(WRONG))));
        let times = [out.transpose()?, inside.transpose()?];
        if times == [None; 2] {
            return Err("it has no time above zero");
        }
        if !self.parts.last().is_some_and(|part| {
            part.data_type.eq_ignore_ascii_case(&record.data_type)
                && part.redop.eq_ignore_ascii_case(&record.redop)
        }) {
            let (data_type, redop) = (record.data_type.clone(), record.redop.clone());
            self.parts.push(Part { data_type, redop, rows: Vec::new(), clues: Clues::default() });
        }
        let last = self.parts.len() - 1;
        let Part { rows, clues, .. } = &mut self.parts[last];
        clues.add(record, bytes, times);
        match rows.last_mut().filter(|row| row.bytes == bytes && row.times[1].or(times[0]).is_none()) {
            Some(row) => row.times[1] = times[1],
            None => rows.push(Row { bytes, times }),
        }
        Ok(())
    }

    pub fn close(self, log: &mut Log) {
        let name = self.name.as_deref().map(test_name);
        let mut operation = name.and_then(Operation::of_program).or(self.command);
        for Part { data_type, redop, rows, clues } in self.parts {
            let mut job = Job {
                data_type: Some(data_type).filter(|name| !name.is_empty()),
                reduction: redop.to_lowercase(),
                library: self.library.clone(),
                algorithm: self.algorithm.clone(),
                trouble: self.trouble.clone(),
                setup: self.setup.clone(),
                ..clues.job(name, self.command, &self.listing)
            };
            self.listing.place(&mut job);
            operation = job.operation;
            let name = name.unwrap_or("nccl-tests").chars().filter(|c| !c.is_control()).take(64).collect();
            log.tables.push(Table { name, test: Test::Nccl(Box::new(job)), rows });
        }
        log.troubles.extend((self.trouble != Trouble::default()).then_some((operation, self.trouble)));
    }
}
