//! `rocm-smi --showtopo` and `amd-smi topology`. Their hop counts call every xGMI pair direct, so the
//! weights are read.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Model;
use super::machine::{Gpu, Links, MAX_GPUS, Machine, Seat, pairs};
use crate::base::{Error, Result};

const ONE_XGMI_HOP: &str = "15";

/// By row and column.
type Table = BTreeMap<(usize, usize), String>;

/// `None` if `text` has no such table. `model` is the GPU, if that is known.
pub(super) fn read(text: &str, model: Option<&Model>) -> Result<Option<Machine>> {
    let weights = match table(text, &["weight between two gpus", "weight table"], "weights")? {
        None => json(text, "weight").or_else(|| listed(text)),
        found => found,
    };
    // A damaged table that only adds detail is done without.
    let optional = |titles: &[&str]| table(text, titles, "cells").ok().flatten();
    let rates = optional(&["bw table", "= bandwidth ="]).or_else(|| json(text, "bandwidth"));
    let types = optional(&["link type between two gpus", "link type table"]);
    // On these every xGMI pair is direct.
    let is_mesh = model.is_some_and(|model| model.name.starts_with("MI3"));
    let is_rocm = text.contains("between two GPUs") || text.contains("DRM devices");
    let (table, direct) = match (&weights, &types) {
        (Some(weights), _) => (weights, ONE_XGMI_HOP),
        (None, Some(types)) if is_mesh => (types, "XGMI"),
        _ if is_rocm => {
            return Err(Error::input(
                "the block `Weight between two GPUs` is missing; paste all of `rocm-smi --showtopo`",
            ));
        }
        _ if ["ACCESS TABLE", "HOPS TABLE", "LINK TYPE TABLE", "BW TABLE"]
            .iter()
            .any(|t| text.contains(t)) =>
        {
            return Err(Error::input("the `WEIGHT TABLE` is missing; paste all of `amd-smi topology`"));
        }
        _ => return Ok(None),
    };
    let gpus = table.keys().map(|&(a, b)| a.max(b).saturating_add(1)).max().unwrap_or(0);
    let at = |table: &Table, a, b| table.get(&(b, a)).or(table.get(&(a, b))).cloned();
    if gpus > MAX_GPUS || pairs(gpus).any(|(a, b)| at(table, a, b).is_none()) {
        return Err(Error::input(format!(
            "expected a weight for each pair of up to {MAX_GPUS} GPUs; the file may be cut short"
        )));
    }
    let count = |a, b| rates.as_ref().and_then(|rates| link_count(&at(rates, a, b)?));
    let direct = pairs(gpus).filter(|&(a, b)| at(table, a, b).as_deref() == Some(direct));
    let links: Vec<_> = direct.map(|(a, b)| (a, b, count(a, b).unwrap_or(1))).collect();
    let mut numa = BTreeMap::new();
    for line in text.lines().filter(|line| line.contains("Numa Node")) {
        let gpu = || line.split_once("GPU[")?.1.split_once(']')?.0.parse::<usize>().ok();
        numa.extend(gpu().zip(line.rsplit(':').next().and_then(|node| node.trim().parse::<usize>().ok())));
    }
    let seat = |gpu| Seat { socket: numa.get(&gpu).copied().unwrap_or(0), switch: None };
    // A mesh that has lost links is still much denser than the MI250's.
    let is_full_mesh = gpus > 4 && 3 * links.len() > gpus * (gpus - 1);
    Ok(Some(Machine {
        source: if is_rocm { "rocm-smi --showtopo" } else { "amd-smi topology" },
        gpus: (0..gpus).map(|device| Gpu { device, seat: seat(device), ..Gpu::default() }).collect(),
        links: Links::Direct(links),
        family: Model::of_architecture(if is_full_mesh { "gfx942" } else { "gfx90a" }),
        ..Machine::default()
    }))
}

/// From `50000-200000`: the rate of one link, and that of them all.
fn link_count(rates: &str) -> Option<usize> {
    let (one, all) = rates.split_once('-')?;
    all.parse::<usize>().ok()?.checked_div(one.parse().ok()?).filter(|count| (1..=8).contains(count))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || "|,;".contains(c)).filter(|word| !word.is_empty())
}

/// `GPU3`, or a bus id such as `0000:c7:00.0`.
fn is_label(word: &str) -> bool {
    let is_bus_id = word.len() == 12 && word.split([':', '.']).map(str::len).eq([4, 2, 2, 1]);
    is_bus_id || word.strip_prefix("GPU").is_some_and(|number| number.parse::<usize>().is_ok())
}

/// The square table under one of `titles`. Its header and its rows may be wrapped.
fn table(text: &str, titles: &[&str], what: &str) -> Result<Option<Table>> {
    let mut lines =
        (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric)).peekable();
    let is_title =
        |line: &str| Some(line.to_lowercase()).is_some_and(|l| titles.iter().any(|t| l.contains(t)));
    let Some((mut number, _)) = lines.find(|(_, line)| is_title(line)) else { return Ok(None) };
    let mut header: Vec<&str> = Vec::new();
    while let Some((at, line)) = lines.next_if(|(_, line)| {
        header.len() <= MAX_GPUS
            && words(line).find(|word| is_label(word)).is_some_and(|l| !header.contains(&l))
    }) {
        header.extend(words(line).filter(|word| is_label(word)));
        number = at;
    }
    let gpus = header.len();
    if !(1..=MAX_GPUS).contains(&gpus) {
        let number = number + usize::from(gpus == 0);
        return Err(Error::input(format!(
            "line {number}: expected a header of 1 to {MAX_GPUS} GPUs (`GPU0  GPU1 ...`, or their bus ids)"
        )));
    }
    let mut table = Table::new();
    for (gpu, label) in header.iter().enumerate() {
        let line;
        (number, line) = lines.next().unwrap_or((number + 1, ""));
        let mut cells: Vec<&str> = words(line).skip_while(|word| word != label).skip(1).collect();
        while let Some((_, more)) =
            lines.next_if(|(_, line)| (1..gpus).contains(&cells.len()) && !words(line).any(is_label))
        {
            cells.extend(words(more));
        }
        if what == "weights" {
            cells =
                cells.into_iter().take_while(|cell| *cell == "N/A" || cell.parse::<u32>().is_ok()).collect();
        }
        if cells.len() != gpus {
            let found = cells.len();
            return Err(Error::input(format!(
                "line {number}: expected the row of {label} with {gpus} {what}, but found {found}; the table may be cut short"
            )));
        }
        table.extend(cells.into_iter().enumerate().map(|(other, cell)| ((gpu, other), cell.to_owned())));
    }
    Ok(Some(table))
}

/// `amd-smi topology --json`: GPUs, each with its `links`.
fn json(text: &str, key: &str) -> Option<Table> {
    let gpus: Vec<Value> =
        serde_json::Deserializer::from_str(&text[text.find('[')?..]).into_iter().next()?.ok()?;
    let mut table = Table::new();
    for (row, gpu) in gpus.iter().enumerate() {
        for (column, link) in gpu.get("links")?.as_array()?.iter().enumerate() {
            table.insert((row, column), link.get(key)?.to_string().replace('"', ""));
        }
    }
    (!table.is_empty()).then_some(table)
}

/// `rocm-smi --showtopo --json`, which has `"... Weight between DRM devices 0 and 1": "15"`.
fn listed(text: &str) -> Option<Table> {
    let entry = |rest: &str| {
        let mut numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        Some(((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?), numbers.next()?.to_owned()))
    };
    let table: Table = text.split("Weight between DRM devices").skip(1).filter_map(entry).collect();
    (!table.is_empty()).then_some(table)
}
