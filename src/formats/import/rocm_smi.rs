//! The weights of `rocm-smi --showtopo`. Its hop counts call every xGMI pair direct, so they are not read.

use super::Model;
use super::machine::{Gpu, Links, MAX_GPUS, Machine, Seat};
use crate::base::{Error, Result};

const ONE_XGMI_HOP: u32 = 15;

/// `None` if `text` has no such table.
pub(super) fn read(text: &str) -> Result<Option<Machine>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let Some((banner, _)) = lines.find(|(_, line)| line.to_lowercase().contains("weight between two gpus"))
    else {
        let fault = "the block `Weight between two GPUs` is missing; paste all of `rocm-smi --showtopo`";
        return if text.contains("between two GPUs") { Err(Error::input(fault)) } else { Ok(None) };
    };
    let (mut number, header) = lines.next().unwrap_or((banner + 1, ""));
    let gpus = header.matches("GPU").count();
    if !(1..=MAX_GPUS).contains(&gpus) {
        return Err(Error::input(format!(
            "line {number}: expected a header of 1 to {MAX_GPUS} GPUs (`GPU0  GPU1 ...`)"
        )));
    }
    let mut links = Vec::new();
    for gpu in 0..gpus {
        let line;
        (number, line) = lines.next().unwrap_or((number + 1, ""));
        let cells = line.split_once(&format!("GPU{gpu}")).map_or("", |parts| parts.1);
        let weights: Vec<u32> = cells.split_whitespace().map_while(|cell| cell.parse().ok()).collect();
        if weights.len() != gpus {
            let found = weights.len();
            return Err(Error::input(format!(
                "line {number}: expected the row of GPU{gpu} with {gpus} weights, but found {found}; the table may be cut short"
            )));
        }
        links.extend((0..gpu).filter(|&other| weights[other] == ONE_XGMI_HOP).map(|other| (other, gpu, 1)));
    }
    links.sort_unstable();
    let socket = |gpu: usize| {
        let line =
            text.lines().find(|line| line.contains(&format!("GPU[{gpu}]")) && line.contains("Numa Node"));
        line.and_then(|line| line.rsplit(':').next()?.trim().parse().ok()).unwrap_or(0)
    };
    let gpu = |gpu| Gpu { seat: Seat { socket: socket(gpu), switch: None }, pcie: None };
    let is_full_mesh = gpus > 4 && links.len() == gpus * (gpus - 1) / 2;
    Ok(Some(Machine {
        source: "rocm-smi --showtopo",
        gpus: (0..gpus).map(gpu).collect(),
        links: Links::Direct(links),
        family: Model::of_architecture(if is_full_mesh { "gfx942" } else { "gfx90a" }),
        ..Machine::default()
    }))
}
