//! Quality, time and memory of the `flowcoll` binary, as Markdown tables.
//!
//! `cargo bench` runs every table, and `cargo bench -- scale` only that one.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

struct Run {
    report: Value,
    seconds: f64,
    /// Where `/proc` tells.
    megabytes: Option<f64>,
}

fn run(arguments: &str) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let report = std::fs::File::create(folder.path().join("report.json")).expect("a file for the report");
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_flowcoll"));
    command.args(arguments.split_whitespace()).arg("--json").current_dir(folder.path());
    let mut child = command.stdout(report).stderr(Stdio::null()).spawn().expect("flowcoll starts");
    let mut megabytes = None;
    while child.try_wait().expect("flowcoll can be waited for").is_none() {
        megabytes = peak_megabytes(child.id()).or(megabytes);
        std::thread::sleep(Duration::from_millis(2));
    }
    let seconds = start.elapsed().as_secs_f64();
    let text = std::fs::read_to_string(folder.path().join("report.json")).expect("the report");
    Run {
        report: serde_json::from_str(&text).unwrap_or_else(|_| panic!("`{arguments}` failed")),
        seconds,
        megabytes,
    }
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kilobytes * 1024.0 / 1e6)
}

/// One row for each case, and one column for each of `columns`. A cell is the gap, time and memory.
fn table(rows: &[(&str, String)], columns: &[(&str, &str)]) {
    println!("\n| | {} |", columns.iter().map(|column| column.0).collect::<Vec<_>>().join(" | "));
    println!("|---|{}", "---|".repeat(columns.len()));
    for (name, arguments) in rows {
        let cell = |(_, more): &(&str, &str)| {
            let Run { report, seconds, megabytes } = run(&format!("{arguments} {more}"));
            let memory = megabytes.map_or_else(String::new, |megabytes| format!(", {megabytes:.0} MB"));
            format!("{:.1}%, {seconds:.2} s{memory}", 100.0 * report["gap"].as_f64().expect("a gap"))
        };
        println!("| {name} | {} |", columns.iter().map(cell).collect::<Vec<_>>().join(" | "));
    }
}

fn on<'a>(topologies: &[&'a str], more: &str) -> Vec<(&'a str, String)> {
    topologies.iter().map(|&name| (name, format!("synth --topology {name} {more}"))).collect()
}

/// Clusters of 128 to 16,384 GPUs that have lost their symmetry.
fn faults(collectives: &[(&str, &str)]) {
    let (nic, node) = ("--slow gpu37:fabric=50%", "--fail node5");
    let ten = "--slow gpu3:fabric=50% --fail gpu21:fabric --slow gpu42:fabric=25% --slow gpu70:nvlink=50% \
               --fail leaf1:spine0 --slow leaf2:spine0=50% --slow leaf4=50% --fail leaf7 --fail node11 --slow node13=80%";
    let cases = [
        ("128 GPUs, one slow NIC", 16, nic),
        ("128 GPUs, ten faults", 16, ten),
        ("1,024 GPUs, one slow NIC", 128, nic),
        ("1,024 GPUs, ten faults", 128, ten),
        ("8,184 GPUs, no fault", 1023, ""),
        ("16,384 GPUs, one slow NIC", 2048, nic),
        ("16,384 GPUs, one drained node", 2048, node),
        ("16,384 GPUs, ten faults", 2048, ten),
    ];
    let call =
        |nodes: usize, faults: &str| format!("synth --topology rail-clos-{nodes} {faults} --size 4GiB");
    table(&cases.map(|(name, nodes, faults)| (name, call(nodes, faults))), collectives);
}

/// The speed-up over the library, and the thread blocks taken, under each budget.
fn blocks() {
    let budgets = ["--max-blocks 8", "--max-blocks 16", "--max-blocks 32", "--max-blocks 64", ""];
    let large = ["ndv4-2", "ndv4-3", "dgx-h100-3", "dgx-h100-8", "dgx-h100-4 --slow node1:nic3=50%"]
        .into_iter()
        .flat_map(|network| ["allgather", "allreduce"].map(|kind| (network, kind, "1GiB")));
    let others = [
        ("dgx-h100", "allreduce", "1GiB"),
        ("dgx-h100-16", "allreduce", "1GiB"),
        ("ndv4-24", "allreduce", "1GiB"),
        ("mi300x --runtime rccl", "allreduce", "64KiB"),
        ("mi300x --runtime rccl", "allreduce", "256KiB"),
        ("mi300x --runtime rccl", "allreduce", "1MiB"),
    ];
    println!("\n| Network | Call | 8 | 16 | 32 | 64 | No budget |\n|---|---|---|---|---|---|---|");
    for (network, kind, size) in large.chain(others) {
        let cells = budgets.map(|budget| {
            let call = format!("synth --topology {network} --collective {kind} --size {size} --xml a.xml");
            let report = run(&format!("{call} {budget}")).report;
            let [own, library] = ["runtime_us", "nccl_us"].map(|key| report[key].as_f64().expect("a time"));
            format!("{:.2} ({})", library / own, report["as_run"]["thread_blocks"])
        });
        println!("| `{network}` | {kind}, {size} | {} |", cells.join(" | "));
    }
}

/// Small problems of every kind, on which the search seldom meets its gap at once.
fn hard_cases() -> Vec<String> {
    let networks = [
        "dgx1",
        "teccl-ndv2",
        "mi250",
        "ring-3",
        "mesh-2x3",
        "ndv4-2",
        "nc24r-2 --slow gpu1:fabric=30%",
        "torus-4x4 --slow gpu0:gpu1=95%",
        concat!(env!("CARGO_MANIFEST_DIR"), "/benches/networks/irregular.toml"),
    ];
    let calls = ["allgather", "allreduce", "alltoall", "broadcast"].into_iter().flat_map(|name| {
        ["4KiB", "256KiB", "256MiB"].map(|size| format!("--collective {name} --size {size}"))
    });
    calls.flat_map(|call| networks.map(|network| format!("synth --topology {network} {call}"))).collect()
}

/// What each strategy earns: the cases whose gap is wider without it.
fn strategies() {
    let cases: Vec<(String, Value)> =
        hard_cases().into_iter().map(|case| (case.clone(), run(&case).report)).collect();
    let ratio = |report: &Value| 1.0 + report["gap"].as_f64().expect("a gap");
    // Leaving out a strategy changes nothing where it neither took the lead nor raised the bound.
    let has_counted = |report: &Value, name: &str| {
        let is_classic =
            |own: &str| ["ring", "double binary tree", "hierarchical", "two-step", "direct"].contains(&own);
        report["trace"].as_array().expect("a trace").iter().any(|event| {
            let own = event["strategy"].as_str().expect("a name");
            (own == name || (name == "classic" && is_classic(own)) || (name, own) == ("exchange", "hubs"))
                && (event["took_lead"] == true || event["outcome"] == "bound")
        })
    };
    println!("\n| Without | Cases of {} that lose over 0.1% | Worst loss |\n|---|---|---|", cases.len());
    let names = "exchange one-tree compose chunk-sweep tree-packing path-packing gossip-bound latency-bound local-search rounds window-milp classic healthy";
    for name in names.split(' ') {
        let loss = |(case, with): &(String, Value)| {
            ratio(&run(&format!("{case} --without {name}")).report) / ratio(with) - 1.0
        };
        let losses: Vec<f64> = cases
            .iter()
            .filter(|case| has_counted(&case.1, name))
            .map(loss)
            .filter(|&loss| loss > 1e-3)
            .collect();
        println!(
            "| `{name}` | {} | {:.1}% |",
            losses.len(),
            100.0 * losses.iter().copied().fold(0.0, f64::max)
        );
    }
}

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wants = |table: &str| filter.as_deref().is_none_or(|filter| filter == table);
    let collectives = [
        ("allgather", "--collective allgather"),
        ("reducescatter", "--collective reducescatter"),
        ("allreduce", "--collective allreduce"),
        ("alltoall", "--collective alltoall"),
    ];
    if wants("quality") {
        let machines = [
            "dgx1",
            "ndv2-2",
            "teccl-ndv2",
            "teccl-dgx2",
            "ndv4-2",
            "ndv4-16",
            "dgx-h100-4",
            "mi250-2",
            "mi300x-2",
        ];
        let others = [
            "fat-tree-64",
            "torus-8x8",
            "mesh-8x8",
            "ndv4-4 --slow gpu11:fabric=50%",
            "ndv4-16 --slow gpu37:fabric=50%",
        ];
        table(&on(&[&machines[..], &others].concat(), "--size 1GiB"), &collectives);
    }
    if wants("sizes") {
        let sizes = [
            ("1 KiB", "--size 1KiB"),
            ("64 KiB", "--size 64KiB"),
            ("1 MiB", "--size 1MiB"),
            ("16 MiB", "--size 16MiB"),
        ];
        table(&on(&["dgx1", "teccl-ndv2", "teccl-dgx2", "ndv4-4"], "--collective allgather"), &sizes);
    }
    if wants("scale") {
        let clusters = [2, 16, 128, 512, 2048, 8192].map(|nodes| format!("rail-clos-{nodes}"));
        let names: Vec<&str> =
            clusters.iter().map(String::as_str).chain(["torus-32x32", "mesh-32x32"]).collect();
        table(&on(&names, "--size 16GiB"), &collectives);
    }
    if wants("faults") {
        faults(&[&collectives[..], &[("broadcast", "--collective broadcast")]].concat());
    }
    if wants("xml") {
        let runtimes =
            [("msccl", "--runtime msccl"), ("azure", "--runtime azure"), ("rccl", "--runtime rccl")];
        let cases = [
            "ndv4-2 --collective allreduce",
            "ndv4-32 --collective allreduce",
            "ndv4-32 --collective alltoall",
            "ndv4-64 --collective allgather",
        ];
        table(&on(&cases, "--size 4GiB --xml out.xml"), &runtimes);
    }
    if wants("blocks") {
        blocks();
    }
    if wants("strategies") {
        strategies();
    }
    if wants("design") {
        let servers = ["12", "64", "128", "1024"].map(|count| {
            (
                count,
                format!(
                    "design --servers {count} --degree 4 --bandwidth 100Gb/s --latency 5us --out job.json"
                ),
            )
        });
        let columns = [
            ("allgather, 16 GiB", "--collective allgather --size 16GiB"),
            ("allreduce, 16 GiB", "--collective allreduce --size 16GiB"),
            ("allgather, 4 KiB", "--collective allgather --size 4KiB"),
        ];
        table(&servers, &columns);
    }
}
