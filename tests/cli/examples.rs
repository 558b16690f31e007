//! The examples of the README and the manual. Each page's run in order, in a folder of their own.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::samples::{NCCL_TESTS, OSU_BW, OSU_LATENCY, TECCL_INPUT};
use crate::support::{Folder, Run, TWO_NIC_MATRIX};

/// By a text that tells its kind: what a file example needs in front to be whole, and a command that reads it.
const FILE_KINDS: &[(&str, &str, &str)] = &[
    ("\"transfers\"", "", "verify example"),
    ("[[collectives]]", "", "synth --topology ndv4-2 --workload example --chunks 1"),
    (
        "panel_port",
        "",
        "design --servers 4 --degree 2 --bandwidth 100Gb/s --latency 5us --collective allreduce --size 1MiB --prices example",
    ),
    ("compute_time", "", "design --servers 4 --degree 2 --bandwidth 100Gb/s --latency 5us --model example"),
    ("[[kinds]]", "", "topology show example"),
    ("gpus", "", "topology show example"),
    ("[runtime]", "gpus = 1\n", "topology show example"),
];

/// Makes a file that the examples expect their reader to bring.
fn provide(folder: &Folder, name: &str) {
    let synth = |call: &str| drop(folder.run(&format!("synth {call} {name}")).succeeds());
    match name {
        "topo.txt" => folder.write(name, TWO_NIC_MATRIX),
        "topo.xml" => folder.write(name, crate::advise::dump(8, None)),
        "2=slow.xml" => folder.write("slow.xml", crate::advise::dump(8, Some(3))),
        "topology.conf" => folder.write(name, crate::fabrics::SLURM_TREE),
        "node.txt" => folder.write(name, crate::machines::with_ibstat(["Active 200"; 2])),
        "blocks.conf" => folder.write(name, crate::fabrics::SLURM_BLOCKS),
        "ibnetdiscover.txt" => folder.write(name, crate::fabrics::rail_fabric()),
        "all_gather.log" => folder.write(name, crate::diagnose::healthy_log()),
        "all_reduce.log" => folder.write(name, NCCL_TESTS),
        "osu_bw.txt" => folder.write(name, OSU_BW),
        "osu_latency.txt" => folder.write(name, OSU_LATENCY),
        "nccl.log" => folder.write(name, crate::profile::nccl_log()),
        "trace.json.gz" => folder.write(name, crate::profile::gzip(crate::profile::trace(0, 2))),
        "input.json" => folder.write(name, TECCL_INPUT),
        "tokens.csv" => folder.write(name, format!("{}\n", ["4096"; 32].join(",")).repeat(32)),
        "other.xml" | "FILE" => {
            synth("--topology ndv4-2 --collective allreduce --size 64MiB --chunks 1 --runtime azure --xml")
        }
        "schedule.json" => folder.write(name, teccl_chain()),
        _ => {}
    }
}

/// An allgather on `teccl-ndv2` as TE-CCL would save it, along the paths of one of flowcoll's.
fn teccl_chain() -> String {
    let call = "synth --topology teccl-ndv2 --collective allgather --size 1GB --chunks 1 --solver greedy --schedule -";
    let mut transfers = crate::support::run(call).json()["transfers"].as_array().unwrap().clone();
    transfers.sort_by(|a, b| a["start_us"].as_f64().partial_cmp(&b["start_us"].as_f64()).unwrap());
    let flows = transfers.iter().enumerate().map(|(epoch, transfer)| {
        let path = transfer["path"].as_array().unwrap();
        let [from, to] =
            [0, path.len() - 1].map(|end| 1 + path[end].as_str().unwrap()[3..].parse::<u64>().unwrap());
        let (source, via) =
            (1 + transfer["chunk"].as_u64().unwrap(), if path.len() > 2 { " via switches 0" } else { "" });
        format!("Chunk 0 from {source} traveled over {from}->{to} in epoch {epoch}{via}")
    });
    let flows: Vec<String> = flows.collect();
    serde_json::json!({"4-Collective_Finish_Time": 0.5, "5-Algo_Bandwidth": 2.0, "7-Flows": flows})
        .to_string()
}

/// Runs `line` if it calls flowcoll. What is piped into it is Slurm's tree or `nvidia-smi`'s matrix.
fn run_line(folder: &Folder, line: &str) -> Option<Run> {
    let call = line.rsplit(" | ").next()?.trim();
    let arguments = call.strip_prefix("flowcoll ").or(call.strip_prefix("cargo run --release -- "));
    assert!(arguments.is_some() || !line.split(' ').any(|word| word == "flowcoll"), "can't run `{line}`");
    let words = shlex::split(&arguments?.replace("$SLURM_JOB_NODELIST", "gpu-[03-04]")).unwrap();
    words.iter().filter(|word| !folder.path(word).exists()).for_each(|word| provide(folder, word));
    folder.write(
        "piped",
        if line.starts_with("scontrol") { crate::fabrics::SLURM_TREE } else { TWO_NIC_MATRIX },
    );
    let mut command = folder.command("");
    Some(
        command
            .args(words)
            .stdin(std::fs::File::open(folder.path("piped")).unwrap())
            .output()
            .unwrap()
            .into(),
    )
}

fn read_file(folder: &Folder, example: &str) -> Run {
    let kind = FILE_KINDS.iter().find(|kind| example.contains(kind.0));
    let (_, front, command) = kind.unwrap_or_else(|| panic!("add a row to FILE_KINDS for:\n{example}"));
    folder.write("example", format!("{front}{example}"));
    folder.run(command)
}

/// Each example of a page, with how it ran.
fn run_page(page: &Path) -> Vec<(String, Run)> {
    let (folder, text) = (Folder::new(), std::fs::read_to_string(page).unwrap().replace("\\\n", " "));
    let mut runs = Vec::new();
    for block in text.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("toml" | "json", example) => runs.push((example.to_owned(), read_file(&folder, example))),
            ("sh", script) => runs
                .extend(script.lines().filter_map(|line| Some((line.to_owned(), run_line(&folder, line)?)))),
            ("text" | "python" | "rust" | "xml", _) => {}
            (language, _) => panic!("{}: a block in the unknown language `{language}`", page.display()),
        }
    }
    runs
}

#[test]
fn every_example_in_the_readme_and_the_manual_runs() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> =
        manual.filter(|page| page.extension().is_some_and(|end| end == "md")).collect();
    pages.push(root.join("README.md"));
    let (mut count, mut failures) = (0, String::new());
    for (page, runs) in pages.par_iter().map(|page| (page, run_page(page))).collect::<Vec<_>>() {
        for (example, run) in runs {
            count += 1;
            if run.code != Some(0) {
                failures += &format!("{}:\n{example}\n{}\n", page.display(), run.stderr);
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
    assert!(count >= 30, "only {count} examples were found");
}
