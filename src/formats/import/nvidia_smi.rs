//! The matrix of `nvidia-smi topo -m`, with or without its tabs.

use petgraph::unionfind::UnionFind;

use super::machine::{Gpu, Links, MAX_DEVICES, MAX_GPUS, Machine, Nic, Seat, pairs};
use crate::base::{Error, Result};

/// The most NVLinks of any GPU.
const MAX_LINKS: usize = 36;

/// Nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Itself,
    /// Its digits may run on into the CPU list.
    NvLink(usize),
    PcieSwitch,
    Socket,
    System,
}

/// `None` if `text` has no such matrix.
pub(super) fn read(text: &str) -> Result<Option<Machine>> {
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let Some(first) = lines.iter().position(|(_, line)| cells(line, "GPU0").first() == Some(&Cell::Itself))
    else {
        return Ok(None);
    };
    let devices = first.checked_sub(1).map(|header| devices(lines[header].1)).unwrap_or_default();
    let gpus = devices.iter().take_while(|name| name.starts_with("GPU")).count();
    if gpus == 0 || gpus > MAX_GPUS || devices.len() > MAX_DEVICES {
        let expected =
            format!("expected a header of 1 to {MAX_GPUS} GPUs (`GPU0  GPU1 ...`) just above this row");
        return Err(Error::input(format!("line {}: {expected}", lines[first].0)));
    }
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (index, name) in devices[..gpus].iter().enumerate() {
        let (number, line) = lines.get(first + index).copied().unwrap_or((lines[lines.len() - 1].0 + 1, ""));
        let row = cells(line, name);
        if row.len() < devices.len() || row[index] != Cell::Itself {
            let (wanted, found) = (devices.len(), row.len());
            return Err(Error::input(format!(
                "line {number}: expected the row of {name} with {wanted} cells, but found {found}; the matrix may be cut short"
            )));
        }
        rows.push(row[..devices.len()].to_vec());
    }
    let links = nvlinks(&rows).map_err(|(a, b)| {
        let line = lines[first + b].0;
        Error::input(format!(
            "line {line}: GPU{a} and GPU{b} disagree about their link; paste the matrix again"
        ))
    })?;
    let seats = seats(&rows, devices.len());
    let legend = |name: &str| {
        text.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(':')).map(str::trim)
    };
    let nics = (gpus..devices.len()).map(|nic| {
        let best = rows.iter().map(|row| row[nic]).min().filter(|&cell| cell < Cell::System);
        let nearest = (0..gpus).filter(|&gpu| Some(rows[gpu][nic]) == best).collect();
        let name = legend(&devices[nic])
            .map_or(devices[nic].clone(), |device| format!("{} ({device})", devices[nic]));
        Nic { name, seat: seats[nic], nearest, ..Nic::default() }
    });
    Ok(Some(Machine {
        source: "nvidia-smi topo -m",
        nics: nics.collect(),
        gpus: seats[..gpus].iter().map(|&seat| Gpu { seat, pcie: None }).collect(),
        links: Links::Matrix(links),
        ..Machine::default()
    }))
}

fn devices(header: &str) -> Vec<String> {
    let header = header.find("GPU0").map_or("", |start| &header[start..]);
    let columns = ["CPU", "NUMA", "GPU NUMA"];
    let end = columns.iter().filter_map(|column| header.find(column)).min().unwrap_or(header.len());
    let spaced = ["GPU", "NIC", "mlx"]
        .iter()
        .fold(header[..end].to_owned(), |text, word| text.replace(word, &format!(" {word}")));
    // What is left of a colour code that lost its escape character.
    spaced.replace("[0m", "").replace('|', " ").split_whitespace().map(str::to_owned).collect()
}

/// The cells after the row's label.
fn cells(line: &str, label: &str) -> Vec<Cell> {
    const WORDS: [(&str, Cell); 7] = [
        ("X", Cell::Itself),
        ("PIX", Cell::PcieSwitch),
        ("PXB", Cell::PcieSwitch),
        ("PHB", Cell::Socket),
        ("NODE", Cell::Socket),
        ("SYS", Cell::System),
        ("SOC", Cell::System),
    ];
    let mut rest = line.split_once(label).map_or("", |parts| parts.1);
    let mut cells = Vec::new();
    while cells.len() <= MAX_DEVICES {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '|');
        let digits = rest
            .strip_prefix("NV")
            .map(|rest| &rest[..rest.bytes().take_while(u8::is_ascii_digit).count().min(9)]);
        let nvlink = digits.and_then(|digits| Some((2 + digits.len(), Cell::NvLink(digits.parse().ok()?))));
        let word = || WORDS.iter().find(|word| rest.starts_with(word.0)).map(|word| (word.0.len(), word.1));
        let Some((length, cell)) = nvlink.or_else(word) else { break };
        cells.push(cell);
        rest = &rest[length..];
    }
    cells
}

/// Two GPUs, and the NVLinks between them.
type Bond = (usize, usize, usize);

/// Only a row's last cell can have run on into the CPU list, so the lower triangle is the one to trust.
fn nvlinks(rows: &[Vec<Cell>]) -> Result<Vec<Bond>, (usize, usize)> {
    let mut links = Vec::new();
    for (a, b) in pairs(rows.len()) {
        match (rows[a][b], rows[b][a]) {
            (Cell::NvLink(upper), Cell::NvLink(count @ 1..=MAX_LINKS))
                if upper.to_string().starts_with(&count.to_string()) =>
            {
                links.push((a, b, count));
            }
            (Cell::NvLink(_), _) | (_, Cell::NvLink(_)) => return Err((a, b)),
            _ => {}
        }
    }
    Ok(links)
}

/// An NVLink cell hides the PCIe distance, so such GPUs share a socket unless some other cell says not.
fn seats(rows: &[Vec<Cell>], devices: usize) -> Vec<Seat> {
    let pairs =
        || (0..rows.len()).flat_map(|gpu| (0..devices).map(move |other| (gpu, other, rows[gpu][other])));
    let (mut switches, mut sockets) = (UnionFind::new(devices), UnionFind::new(devices));
    for (gpu, other, cell) in pairs().filter(|pair| matches!(pair.2, Cell::PcieSwitch | Cell::Socket)) {
        sockets.union(gpu, other);
        if cell == Cell::PcieSwitch {
            switches.union(gpu, other);
        }
    }
    let apart: Vec<(usize, usize)> =
        pairs().filter(|pair| pair.2 == Cell::System).map(|pair| (pair.0, pair.1)).collect();
    for (gpu, other, _) in pairs().filter(|pair| matches!(pair.2, Cell::NvLink(_)) && pair.0 < pair.1) {
        let spans = |&(a, b): &(usize, usize)| {
            [(gpu, other), (other, gpu)].iter().any(|&(x, y)| sockets.equiv(a, x) && sockets.equiv(b, y))
        };
        if !sockets.equiv(gpu, other) && !apart.iter().any(spans) {
            sockets.union(gpu, other);
        }
    }
    let first = |sets: &UnionFind<usize>, device: usize| {
        (0..devices).find(|&other| sets.equiv(device, other)).unwrap_or(device)
    };
    let is_shared =
        |device: usize| (0..devices).any(|other| other != device && switches.equiv(device, other));
    let switch = |device| is_shared(device).then(|| first(&switches, device));
    (0..devices).map(|device| Seat { socket: first(&sockets, device), switch: switch(device) }).collect()
}
