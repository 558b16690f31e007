//! The report on collectives that were scheduled together.

use std::collections::BTreeSet;
use std::fmt;

use super::table::table;
use super::{BASIS, amount, ending, verdict};
use crate::api::workload::Report;
use crate::base::{Bytes, Micros};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.xml.is_empty() {
            let rows = self.collectives.iter().filter(|row| row.program.is_some());
            let rows = rows.map(|row| {
                verdict::cells(
                    row.name.clone(),
                    row.contest.as_run,
                    row.contest.nccl.as_ref(),
                    row.contest.verdict,
                )
            });
            let library = self
                .collectives
                .iter()
                .find_map(|row| row.contest.nccl.as_ref())
                .map_or("NCCL", |call| call.library);
            let rows = table(&verdict::columns("name", library), rows, 1);
            writeln!(f, "Each file's predicted time as run, with the network to itself:\n\n{rows}\n")?;
            let mut said = BTreeSet::new();
            for row in &self.collectives {
                let mut new = row.contest.remarks.notes.iter().filter(|&note| said.insert(note));
                new.try_for_each(|note| writeln!(f, "`{}`: {note}", row.name))?;
            }
            f.write_str(if said.is_empty() { "" } else { "\n" })?;
        }
        let header =
            "name,collective,ranks,size,priority,together,one after another,as if alone,by itself,sent";
        let header: Vec<&str> = header.split(',').collect();
        let times = |times: &[f64]| times.iter().map(|&time| Micros(time).to_string()).collect::<Vec<_>>();
        let rows = self.collectives.iter().map(|row| {
            let what = [
                row.name.clone(),
                row.collective.to_owned(),
                row.ranks.len().to_string(),
                Bytes(row.size_bytes).to_string(),
                row.priority.to_string(),
            ];
            let finishes =
                times(&[row.metrics.finish_us, row.one_after_another_us, row.as_if_alone_us, row.alone_us]);
            [&what[..], &finishes, &[amount(row.metrics.bytes_sent).to_string()]].concat()
        });
        let all = ["all", "", "", "", ""].map(String::from);
        let finishes = times(&[self.finish_us, self.one_after_another_us, self.as_if_alone_us]);
        let total = [&all[..], &finishes, &[String::new(), amount(self.bytes_sent).to_string()]].concat();
        writeln!(
            f,
            "Finish times in the link model on {}, {BASIS}.\n\n{}\n",
            self.topology,
            table(&header, rows.chain([total]), 2)
        )?;
        write!(
            f,
            "`as if alone` starts each collective's own best schedule at once; `by itself` gives it the whole network."
        )?;
        f.write_str(&ending(self.status, &self.left_out))?;
        self.xml.iter().try_for_each(|xml| write!(f, "\n\n{xml}"))
    }
}
