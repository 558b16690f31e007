//! Time as run within a budget of thread blocks.

use serde_json::Value;

use crate::support::{Folder, number, run};

fn synth(call: &str) -> Value {
    run(&format!("synth --topology {call} --xml a.xml --json")).json()
}

fn speed_up(report: &Value) -> f64 {
    number(&report["nccl_us"]) / number(&report["runtime_us"])
}

fn blocks(report: &Value) -> f64 {
    number(&report["as_run"]["thread_blocks"])
}

#[test]
fn on_32_blocks_large_calls_are_within_a_tenth_of_nccl() {
    for call in [
        "dgx-a100 --collective allreduce",
        "dgx-h100 --collective reducescatter --runtime azure",
        "dgx-h100-2 --collective allgather",
        "dgx-h100-3 --collective allreduce --baseline ring",
    ] {
        let report = synth(&format!("{call} --size 1GiB --max-blocks 32"));
        assert!(speed_up(&report) > 1.0 / 1.1 && blocks(&report) <= 32.0, "{call}: {}", report["as_run"]);
    }
}

#[test]
fn with_a_slow_nic_allgather_is_half_as_fast_again_as_nccl() {
    let report = synth("dgx-h100-4 --slow node1:nic3=50% --collective allgather --size 1GiB --max-blocks 32");
    assert!(speed_up(&report) >= 1.5 && blocks(&report) <= 32.0, "{}", report["as_run"]);
}

#[test]
fn small_allreduces_on_rccl_are_level_with_its_own_files() {
    for size in ["1KiB", "64KiB"] {
        let report = synth(&format!("mi300x --collective allreduce --size {size} --runtime rccl"));
        assert!(report["nccl"]["algorithm"] == "shipped file" && speed_up(&report) >= 1.0, "{size}");
    }
}

#[test]
fn no_baseline_is_faster_within_the_same_budget() {
    for (call, budget) in [
        ("dgx1 --collective allgather --size 64MiB", 1),
        ("ndv4-2 --collective allreduce --size 64MiB", 4),
        ("mi250 --collective broadcast --size 1GiB", 16),
    ] {
        let report = run(&format!("compare --topology {call} --max-blocks {budget} --json")).json();
        let rows = report["algorithms"].as_array().unwrap();
        assert!(rows.iter().any(|row| row["name"] == "ring" && row["runtime_us"].is_number()), "{call}");
        for row in rows.iter().filter(|row| row["runtime_us"].is_number()) {
            assert!(blocks(row) <= budget.into(), "{call}: {}", row["name"]);
            assert!(number(&report["runtime_us"]) <= number(&row["runtime_us"]), "{call}: {}", row["name"]);
        }
    }
}

#[test]
fn without_a_budget_blocks_are_spared_at_a_cost_of_two_percent() {
    let call = "dgx-a100 --collective allgather --size 1GiB";
    let (lean, fastest) = (synth(call), synth(&format!("{call} --max-blocks 108")));
    assert!(2.0 * blocks(&lean) < blocks(&fastest), "{}", lean["as_run"]);
    assert!(number(&lean["runtime_us"]) <= 1.02 * number(&fastest["runtime_us"]));
}

#[test]
fn steps_are_fused_only_where_the_runtime_runs_them() {
    let folder = Folder::new();
    for (runtime, is_fused) in [("msccl", true), ("azure", true), ("rccl", false)] {
        let call = "--collective allreduce --size 64MiB --max-blocks 1 --xml a.xml";
        folder.run(&format!("synth --topology ring-5 {call} --runtime {runtime}")).succeeds();
        let xml = folder.read("a.xml");
        assert_eq!(xml.matches("<tb ").count(), 5);
        assert_eq!(["\"rrs\"", "\"rcs\""].map(|step| xml.contains(step)), [is_fused; 2], "{runtime}");
    }
}

#[test]
fn a_budget_that_nothing_fits_is_named_and_writes_nothing() {
    let folder = Folder::new();
    folder
        .run("synth --topology dgx-a100 --collective alltoall --size 1MiB --max-blocks 1 --xml a.xml")
        .fails(1, "--max-blocks is 1");
    assert!(folder.files().is_empty());
}

#[test]
fn a_file_that_a_call_would_skip_wins_only_by_far() {
    let is_selected = |call: &str| {
        let command = format!("synth --topology dgx-a100 --collective allreduce {call} --xml a.xml");
        !run(&command).succeeds().stderr.contains("would not select")
    };
    // Only a single chunk divides the second.
    assert_eq!(["--size 25MB", "--size 25000004B"].map(is_selected), [true, false]);
}

#[test]
fn the_page_sets_gain_against_blocks() {
    let folder = Folder::new();
    folder.run("synth --topology dgx-a100 --collective alltoall --size 1MiB --html a.html").succeeds();
    let page = folder.read("a.html");
    let table = page.split_once("Gain against thread blocks").unwrap().1.split_once("</table>").unwrap().0;
    assert!(
        table.contains("<td>4</td><td>no file fits</td>") && table.matches("<tr>").count() == 6,
        "{table}"
    );
}
