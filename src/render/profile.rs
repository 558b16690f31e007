//! The calls that a job makes.

use std::collections::BTreeSet;
use std::fmt;

use super::counted;
use super::table::table;
use crate::api::profile::Report;
use crate::base::{Bytes, Rank, rank_list};
use crate::model::profile::{Detail, Entry, Profile};

/// Of each table. The JSON has them all.
const MAX_ROWS: usize = 40;
/// Of the groups or kinds of call in a cell.
const MAX_IN_CELL: usize = 3;
/// Members that take longer to write are left to the JSON.
const MAX_MEMBERS_WIDTH: usize = 24;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let profile = &self.0;
        let calls =
            profile.collectives.iter().fold(0u64, |sum, entry| sum.saturating_add(entry.calls().count));
        write!(f, "{}, largest traffic first. ", counted(calls, "collective call"))?;
        write!(f, "Counts are one rank's, and sizes are as nccl-tests has them.")?;
        for (title, entries) in
            [("collective", &profile.collectives), ("point to point", &profile.point_to_point)]
        {
            if !entries.is_empty() {
                let header = [title, "group", "data", "size", "ranks", "count", "traffic"];
                let rows = entries.iter().take(MAX_ROWS).map(|entry| row(entry, profile));
                write!(f, "\n\n{}", table(&header, rows, 3))?;
            }
            if entries.len() > MAX_ROWS {
                write!(f, "\n... and {} more, which --json and --out list.", entries.len() - MAX_ROWS)?;
            }
        }
        if !profile.skipped.is_empty() {
            write!(f, "\n\nSkipped, over all the files:")?;
        }
        profile.skipped.iter().try_for_each(|(reason, count)| write!(f, "\n  {reason}: {count}"))
    }
}

fn row(entry: &Entry, profile: &Profile) -> Vec<String> {
    let cell = |describe: &dyn Fn(&Detail) -> String| {
        let all = BTreeSet::from_iter(entry.variants.iter().map(|variant| describe(&variant.0)));
        let more = (all.len() > MAX_IN_CELL).then(|| format!("{} more", all.len() - MAX_IN_CELL));
        Vec::from_iter(all.into_iter().take(MAX_IN_CELL).chain(more)).join("; ")
    };
    vec![
        entry.shape.operation.name().to_owned(),
        cell(&|detail| group(detail, profile)),
        cell(&data),
        entry.shape.size.to_string(),
        entry.shape.ranks.to_string(),
        entry.calls().count.to_string(),
        Bytes(entry.traffic().try_into().unwrap_or(u64::MAX)).to_string(),
    ]
}

fn group(detail: &Detail, profile: &Profile) -> String {
    let Some((name, group)) = detail.group.as_ref().and_then(|name| profile.groups.get_key_value(name))
    else {
        return "-".to_owned();
    };
    let name = if group.description.is_empty() { name } else { group.description.as_str() };
    match rank_list(&Vec::from_iter(group.members.iter().copied().map(Rank))) {
        members if (1..=MAX_MEMBERS_WIDTH).contains(&members.len()) => format!("{name} (ranks {members})"),
        _ => name.to_owned(),
    }
}

fn data(detail: &Detail) -> String {
    let words = [
        detail.dtype.map(|dtype| dtype.to_string()),
        detail.operator.map(|operator| operator.to_string()),
        detail
            .is_in_place
            .map(|is_in_place| if is_in_place { "in place" } else { "out of place" }.to_owned()),
        detail.is_uneven.then(|| "uneven".to_owned()),
        detail.is_gloo.then(|| "Gloo".to_owned()),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(", ")
}
