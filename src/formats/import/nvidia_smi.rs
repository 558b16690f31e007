//! The matrix of `nvidia-smi topo -m`, with or without its tabs and line ends.

use petgraph::unionfind::UnionFind;

use super::machine::{Bond, Gpu, Links, MAX_DEVICES, MAX_GPUS, Machine, Nic, Seat, pairs};
use crate::base::{Error, Result};

pub(super) const SOURCE: &str = "nvidia-smi topo -m";
/// The most NVLinks of any GPU.
const MAX_LINKS: usize = 36;
const MAX_MATRICES: usize = 16;

/// Nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Itself,
    /// Its digits may run on into the CPU list.
    NvLink(usize),
    OneBridge,
    PcieSwitch,
    Socket,
    System,
}

#[derive(PartialEq)]
struct Matrix {
    /// The GPUs, then the NICs.
    devices: Vec<String>,
    /// Those of the NICs may be missing.
    rows: Vec<Vec<Cell>>,
    gpus: usize,
    links: Vec<Bond>,
    /// Each GPU's NUMA node, if all have one.
    numa: Option<Vec<String>>,
}

/// `None` if `text` has no such matrix.
pub(super) fn read(text: &str) -> Result<Option<Machine>> {
    let is_first_row = |&at: &usize| cell(&text[at + 4..]).is_some_and(|(cell, _)| cell == Cell::Itself);
    let starts = text.match_indices("GPU0").map(|(at, _)| at).filter(is_first_row).take(MAX_MATRICES);
    let mut matrices = starts.map(|start| Matrix::at(text, start));
    let Some(first) = matrices.next() else { return Ok(None) };
    let mut others: Vec<Matrix> = matrices.flatten().collect();
    // A report may hold the table of `topo -p2p` first.
    let matrix = match first {
        Err(_) if !others.is_empty() => others.remove(0),
        first => first?,
    };
    let mut machine = matrix.machine(text);
    if others.iter().any(|other| *other != matrix) {
        machine.warnings.push(
            "the file holds several matrices that differ, and only the first is read; \
             put each in a file of its own, and give the others with --node"
                .to_owned(),
        );
    }
    Ok(Some(machine))
}

impl Matrix {
    /// The matrix whose first row begins at `start`.
    fn at(text: &str, start: usize) -> Result<Self> {
        let fault = |at: usize, what: String| {
            Error::input(format!("line {}: {what}", 1 + text[..at].matches('\n').count()))
        };
        // A NIC may be named after its GPU, as in `roce_GPU0`.
        let mut labels = text[..start].rmatch_indices("GPU0").map(|(at, _)| at);
        let header = labels.find(|&at| !text[..at].ends_with('_')).map_or("", |at| &text[at..start]);
        let devices = devices(header);
        let gpus = devices.iter().take_while(|name| name.starts_with("GPU")).count();
        if gpus == 0 || gpus > MAX_GPUS || devices.len() > MAX_DEVICES {
            let what =
                format!("expected a header of 1 to {MAX_GPUS} GPUs (`GPU0  GPU1 ...`) just above this row");
            return Err(fault(start, what));
        }
        let (mut rows, mut starts, mut numa, mut at) = (Vec::new(), Vec::new(), Vec::new(), start);
        for (index, name) in devices.iter().enumerate() {
            let label = text[at..].find(name.as_str()).map(|offset| at + offset);
            at = label.map_or(text.len(), |label| label + name.len());
            let (row, rest) = row(&text[at..], devices.len());
            if row.len() < devices.len() || row[index] != Cell::Itself {
                if index >= gpus {
                    break;
                }
                let (wanted, found) = (devices.len(), row.len());
                let is_p2p =
                    ["OK", "NS", "CNS", "GNS"].iter().any(|word| rest.trim_start().starts_with(word));
                return Err(fault(
                    at,
                    if is_p2p {
                        "this is the table of `nvidia-smi topo -p2p`; import that of `nvidia-smi topo -m`"
                            .to_owned()
                    } else {
                        format!(
                            "expected the row of {name} with {wanted} cells, but found {found}; the matrix may be cut short"
                        )
                    },
                ));
            }
            rows.push(row);
            starts.push(at);
            numa.push(numa_node(rest, header.contains("NUMA Aff")));
        }
        let links = nvlinks(&rows[..gpus]).map_err(|(a, b)| {
            fault(starts[b], format!("GPU{a} and GPU{b} disagree about their link; paste the matrix again"))
        })?;
        Ok(Self { devices, rows, gpus, links, numa: numa.into_iter().take(gpus).collect() })
    }

    fn machine(&self, text: &str) -> Machine {
        let Self { devices, rows, gpus, .. } = self;
        let seats = self.seats();
        let nic = |nic: usize| {
            let distance = |gpu: usize| rows[gpu][nic].max(Cell::PcieSwitch);
            let best = (0..*gpus).map(distance).min().filter(|&cell| cell < Cell::System);
            let nearest = (0..*gpus).filter(|&gpu| Some(distance(gpu)) == best).collect();
            let column = &devices[nic];
            let legend =
                || text.rsplit_once(&format!("{column}:"))?.1.lines().next()?.split_whitespace().next();
            let number = column.strip_prefix("NIC").and_then(|number| number.parse().ok());
            let name = number.and_then(|_| legend()).unwrap_or(column).to_owned();
            Nic { name, number, card: self.card(nic), seat: seats[nic], nearest, ..Nic::default() }
        };
        let gpu = |gpu: usize| Gpu {
            device: devices[gpu][3..].parse().unwrap_or(gpu),
            seat: seats[gpu],
            ..Gpu::default()
        };
        Machine {
            source: SOURCE,
            nics: (*gpus..devices.len()).map(nic).collect(),
            gpus: (0..*gpus).map(gpu).collect(),
            links: Links::Matrix(self.links.clone()),
            ..Machine::default()
        }
    }

    /// Two NICs that are `PIX` to each other and to nothing else are the ports of one card.
    fn card(&self, nic: usize) -> usize {
        let Some(row) = self.rows.get(nic) else { return nic };
        match (0..row.len()).filter(|&other| row[other] == Cell::OneBridge).collect::<Vec<_>>()[..] {
            [other] if other >= self.gpus => nic.min(other),
            _ => nic,
        }
    }

    /// An NVLink cell hides the PCIe distance, so such GPUs share a socket unless something says not.
    fn seats(&self) -> Vec<Seat> {
        let (devices, rows) = (self.devices.len(), &self.rows);
        let cells =
            || (0..self.gpus).flat_map(|gpu| (0..devices).map(move |other| (gpu, other, rows[gpu][other])));
        let (mut switches, mut sockets) = (UnionFind::new(devices), UnionFind::new(devices));
        for (gpu, other, cell) in cells().filter(|cell| (Cell::OneBridge..=Cell::Socket).contains(&cell.2)) {
            sockets.union(gpu, other);
            if cell < Cell::Socket {
                switches.union(gpu, other);
            }
        }
        // A virtual machine may put every GPU on node 0, which tells nothing.
        if let Some(numa) = self.numa.as_ref().filter(|numa| numa.iter().any(|node| *node != numa[0])) {
            for (a, b) in pairs(self.gpus).filter(|&(a, b)| numa[a] == numa[b]) {
                sockets.union(a, b);
            }
        } else {
            let apart: Vec<(usize, usize)> =
                cells().filter(|cell| cell.2 == Cell::System).map(|cell| (cell.0, cell.1)).collect();
            for &(gpu, other, _) in &self.links {
                let spans = |&(a, b): &(usize, usize)| {
                    [(gpu, other), (other, gpu)]
                        .iter()
                        .any(|&(x, y)| sockets.equiv(a, x) && sockets.equiv(b, y))
                };
                if !sockets.equiv(gpu, other) && !apart.iter().any(spans) {
                    sockets.union(gpu, other);
                }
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
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "|,;\"".contains(c)
}

/// `header` runs up to the first row's label, and may be wrapped.
fn devices(header: &str) -> Vec<String> {
    let lines = header.rsplit_once('\n').map_or(header, |(lines, _)| lines).lines();
    let is_wide = |line: &&str| line.contains("GPU") || line.contains("NIC") || line.contains("mlx");
    let header: String = lines.filter(|line| is_wide(line) || line.contains("Affinity")).collect();
    let end = ["CPU", "NUMA", "GPU NUMA"].iter().filter_map(|column| header.find(column)).min();
    let spaced =
        ["GPU", "NIC", "mlx"].iter().fold(header[..end.unwrap_or(header.len())].to_owned(), |text, word| {
            text.replace(word, &format!(" {word}"))
        });
    // What is left of a colour code that lost its escape character.
    let spaced = spaced.replace("[0m", "").replace("_ ", "_");
    let names = spaced.split(is_gap).filter(|name| name.starts_with(char::is_alphabetic));
    names.take(MAX_DEVICES + 1).map(str::to_owned).collect()
}

/// The cell that `text` begins with, and what follows it.
fn cell(text: &str) -> Option<(Cell, &str)> {
    const WORDS: [(&str, Cell); 8] = [
        ("X", Cell::Itself),
        ("x", Cell::Itself),
        ("PIX", Cell::OneBridge),
        ("PXB", Cell::PcieSwitch),
        ("PHB", Cell::Socket),
        ("NODE", Cell::Socket),
        ("SYS", Cell::System),
        ("SOC", Cell::System),
    ];
    let text = text.trim_start_matches(is_gap);
    if let Some(rest) = text.strip_prefix("NV") {
        let (digits, rest) = rest.split_at(rest.bytes().take(9).take_while(u8::is_ascii_digit).count());
        return Some((Cell::NvLink(digits.parse().ok()?), rest));
    }
    // A terminal may have wrapped the line inside the word.
    WORDS.iter().find_map(|&(word, cell)| {
        let rest =
            word.chars().try_fold(text, |rest, letter| rest.trim_start_matches('\n').strip_prefix(letter));
        Some((cell, rest?))
    })
}

pub(super) fn is_cell(text: &str) -> bool {
    cell(text).is_some()
}

/// Up to `wanted` cells, and what follows them.
fn row(mut text: &str, wanted: usize) -> (Vec<Cell>, &str) {
    let mut cells = Vec::new();
    while let Some((cell, rest)) = cell(text).filter(|_| cells.len() < wanted) {
        cells.push(cell);
        text = rest;
    }
    (cells, text)
}

/// From what follows a row's cells. Without a NUMA column, the list of CPUs tells the nodes apart.
fn numa_node(rest: &str, has_column: bool) -> Option<String> {
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let mut words =
        rest.lines().next().filter(|rest| rest.starts_with(is_gap))?.split(is_gap).filter(|w| !w.is_empty());
    let cpus = words.next().filter(|cpus| cpus.starts_with(|c: char| c.is_ascii_digit()))?;
    if has_column {
        words.next()?.parse::<u32>().ok().map(|node| node.to_string())
    } else {
        Some(cpus.to_owned())
    }
}

/// Only a row's last cell can have run on into the CPU list. On a switch, a GPU that has lost links may
/// show fewer to its peers than they show to it, but one lone difference is a slip.
fn nvlinks(rows: &[Vec<Cell>]) -> Result<Vec<Bond>, (usize, usize)> {
    let (mut links, mut uneven) = (Vec::new(), Vec::new());
    for (a, b) in pairs(rows.len()) {
        match (rows[a][b], rows[b][a]) {
            (Cell::NvLink(upper), Cell::NvLink(lower @ 1..=MAX_LINKS)) => {
                let is_last = b + 1 == rows[a].len();
                if upper == lower || (is_last && upper.to_string().starts_with(&lower.to_string())) {
                    links.push((a, b, lower));
                } else if (1..=MAX_LINKS).contains(&upper) {
                    links.push((a, b, upper.min(lower)));
                    uneven.push((a, b));
                } else {
                    return Err((a, b));
                }
            }
            (Cell::NvLink(_), _) | (_, Cell::NvLink(_)) => return Err((a, b)),
            _ => {}
        }
    }
    if let [pair] = uneven[..] { Err(pair) } else { Ok(links) }
}
