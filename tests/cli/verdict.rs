//! Files against the library. Logs set the time to beat, so that no refit moves a verdict.

use serde_json::Value;

use crate::support::{Folder, number, run};

const CALL: &str = "--topology dgx-a100 --collective allreduce";

/// A run of `all_reduce_perf` on one node, with times in microseconds by size.
fn log(ranks: usize, gpu: &str, rows: &[(u64, f64)]) -> String {
    let device = |rank| format!("#  Rank {rank} Group 0 Pid 1 on a device {rank} [0x0{rank}] NVIDIA {gpu}\n");
    let row = |&(size, time): &(u64, f64)| {
        let algbw = size as f64 / time / 1e3;
        let cells = format!("{time:.3} {algbw:.4} {:.4} 0", algbw * 2.0 * (ranks - 1) as f64 / ranks as f64);
        format!("{size} {} float sum -1 {cells} {cells}\n", size / 4)
    };
    format!(
        "# Collective test starting: all_reduce_perf\n{}# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n\
         # (B) (elements) (us) (GB/s) (GB/s) (us) (GB/s) (GB/s)\n{}",
        (0..ranks).map(device).collect::<String>(),
        rows.iter().map(row).collect::<String>()
    )
}

fn with_log(rows: &[(u64, f64)]) -> Folder {
    let folder = Folder::new();
    folder.write("log", log(8, "A100-SXM4-80GB", rows));
    folder
}

fn is_near(value: &Value, expected: f64) -> bool {
    (number(value) / expected - 1.0).abs() < 1e-3
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

#[test]
fn every_command_gives_the_same_verdict_in_every_form() {
    let call = format!("{CALL} --size 64KiB --baseline direct");
    let own = number(&run(&format!("synth {call} --xml a.xml --json")).json()["runtime_us"]);
    for (factor, verdict, words) in [
        (4.0, "faster", "faster: "),
        (1.05, "too_close", "too close to call: "),
        (0.25, "slower", "slower: "),
    ] {
        let folder = with_log(&[(65536, factor * own)]);
        let synth = format!("synth {call} --xml a.xml --schedule a.json");
        for command in [&synth, "export a.json --xml b.xml", &format!("compare {call}")] {
            let report = folder.run(&format!("{command} --measured log --json")).json();
            assert_eq!(report["verdict"], verdict, "{command}");
            assert!(is_near(&report["runtime_us"], own) && is_near(&report["nccl_us"], factor * own));
            let text = folder.run(&format!("{command} --measured log")).succeeds().stdout;
            assert!(text.find(words).unwrap() < text.find("finish").unwrap(), "{text}");
        }
        if verdict == "slower" {
            folder.run(&format!("{synth} --measured log --html a.html")).succeeds();
            assert!(folder.read("a.html").contains(words));
        }
    }
}

#[test]
fn the_library_is_the_one_that_predict_shows() {
    for (topology, library) in [("dgx-h100", "NCCL"), ("mi300x", "RCCL")] {
        let call = format!("--topology {topology} --collective allgather --size 8MiB");
        let report = run(&format!("synth {call} --baseline direct --xml a.xml --json")).json();
        assert_eq!(report["nccl_us"], run(&format!("predict {call} --json")).json()["rows"][0]["time_us"]);
        assert_eq!(report["nccl"]["library"], library);
        assert_eq!(report["as_run"]["thread_blocks"], report["xml"]["thread_blocks"]);
        assert_eq!(report["notes"].to_string().contains("need --runtime rccl"), library == "RCCL");
    }
}

#[test]
fn a_log_is_read_between_its_rows_and_doubted_where_it_does_not_fit() {
    let folder = with_log(&[(1 << 20, 10.0), (1 << 22, 40.0)]);
    let synth = |size: &str, log: &str| {
        folder
            .run(&format!("synth {CALL} --size {size} --baseline direct --xml a.xml --measured {log} --json"))
    };
    assert!(is_near(&synth("2MiB", "log").json()["nccl_us"], 20.0));
    let beyond = synth("8MiB", "log").json();
    assert!(beyond["nccl"]["is_measured"] == false && number(&beyond["nccl_us"]) <= 80.0);
    assert!(beyond["notes"].to_string().contains("no rows around 8 MiB"));
    folder.write("sparse", log(8, "A100-SXM4-80GB", &[(1 << 10, 30.0), (1 << 30, 8000.0)]));
    let between = synth("1MiB", "sparse").json();
    assert!(between["nccl"]["is_measured"] == false && number(&between["nccl_us"]) < 100.0);
    folder.write("four", log(4, "A100-SXM4-80GB", &[(1 << 20, 10.0)]));
    synth("1MiB", "four").fails(2, "on 4 ranks");
    folder.write("other", log(8, "H100 80GB HBM3", &[(1 << 20, 10.0)]));
    assert!(synth("1MiB", "other").json()["notes"].to_string().contains("may not fit"));
    folder.write("sick", log(8, "A100-SXM4-80GB", &[(1 << 20, 5000.0)]));
    assert!(synth("1MiB", "sick").succeeds().stderr.contains("flowcoll diagnose"));
    folder.run(&format!("synth {CALL} --size 1MiB --measured log --xml log")).fails(2, "log");
}

#[test]
fn a_faster_file_names_the_end_of_its_range_at_which_it_is_slower() {
    let folder = with_log(&[(1 << 14, 1.0), (1 << 16, 900.0), (1 << 18, 900.0)]);
    let call = format!("synth {CALL} --size 64KiB --baseline direct --xml a.xml --measured log --json");
    let notes = folder.run(&call).json()["notes"].to_string();
    assert!(notes.contains("--min-size") && !notes.contains("--max-size"), "{notes}");
}

#[test]
fn a_bundle_holds_only_what_is_faster_unless_asked() {
    let bundle = |folder: &Folder, flags: &str| {
        folder
            .run(&format!("bundle {CALL} --sizes 4KiB..16KiB --runtime azure --measured log --out b {flags}"))
    };
    let folder = with_log(&[(4096, 1.0), (16384, 1.0)]);
    let nothing = bundle(&folder, "--json").json();
    assert!(
        nothing["verdict"] == "slower"
            && items(&nothing["files"]).chain(items(&nothing["validate"])).count() == 0
    );
    let text = bundle(&folder, "").succeeds().stdout;
    assert!(text.starts_with("Nothing to gain") && !text.contains("mpirun"), "{text}");
    assert!(folder.read("b/report.html").contains("Keep what you have"));

    let own = Vec::from_iter(
        items(&nothing["predictions"]["allreduce"]).map(|point| number(&point["flowcoll_us"])),
    );
    let folder = with_log(&[(4096, 4.0 * own[0]), (8192, own[1]), (16384, own[2] / 4.0)]);
    for (flags, served) in [("", 1), ("--try too-close", 2), ("--try all", 3)] {
        let report = bundle(&folder, &format!("{flags} --json")).json();
        for (place, point) in items(&report["predictions"]["allreduce"]).enumerate() {
            assert_eq!(point["verdict"], ["faster", "too_close", "slower"][place]);
            let call = format!("explain b --collective allreduce --size {} --json", point["size_bytes"]);
            assert_eq!(folder.run(&call).json()["selected"].is_string(), place < served, "{flags}");
            assert_eq!(point["is_served"], place < served);
        }
        assert_eq!(items(&report["files"]).all(|file| file["verdict"] == "faster"), served == 1);
    }
}

#[test]
fn a_range_stops_at_the_judged_size_where_the_gain_ends_there() {
    let folder = with_log(&[(4096, 900.0), (4100, 1.0), (8192, 1.0)]);
    let command = format!("bundle {CALL} --sizes 4KiB..8KiB --runtime azure --measured log --out b --json");
    let report = folder.run(&command).json();
    assert_eq!(report["files"][0]["max_size_bytes"], 4096);
    let gaps = Vec::from_iter(
        items(&report["falls_back"])
            .map(|gap| ["min_size_bytes", "max_size_bytes"].map(|end| number(&gap[end]))),
    );
    assert_eq!(gaps, [[4097.0, 8192.0]]);
}

#[test]
fn a_profile_saves_the_gain_of_each_served_call() {
    let folder = with_log(&[(4096, 900.0), (16384, 2.0)]);
    folder.write("job", crate::profile::saved(&[("allreduce", 4096, 8, 100), ("allreduce", 16384, 8, 7)]));
    let command = "bundle --topology dgx-a100 --profile job --runtime azure --measured log --out b";
    let report = folder.run(&format!("{command} --json")).json();
    let own = number(&report["predictions"]["allreduce"][0]["flowcoll_us"]);
    assert!(is_near(&report["time_saved_us"], 100.0 * (900.0 - own)));
    assert!(is_near(&report["recorded_nccl_us"], 100.0 * 900.0 + 7.0 * 2.0));
    assert!(folder.run(command).succeeds().stdout.contains("107 recorded calls"));
}

#[test]
fn no_classic_algorithm_beats_the_file_as_run_and_each_row_is_its_own_file() {
    for call in [
        "--topology fat-tree-12 --collective allreduce --size 768KiB",
        "--topology ring-5 --collective allgather --size 5MiB",
    ] {
        let report = run(&format!("compare {call} --json")).json();
        let synth = |flags: &str| run(&format!("synth {call} --xml a.xml {flags} --json")).json();
        let (own, link) = (synth(""), synth("--objective link"));
        assert_eq!(report["runtime_us"], own["runtime_us"]);
        for row in items(&report["algorithms"]) {
            // Fewer thread blocks may cost 2%.
            let [ours, theirs] = [&own, row].map(|own| number(&own["as_run"]["thread_blocks"]));
            let allowed = if ours < theirs { 1.02 } else { 1.0 + 1e-9 };
            assert!(number(&own["runtime_us"]) <= number(&row["runtime_us"]) * allowed, "{}", row["name"]);
        }
        let ring = items(&report["algorithms"]).find(|row| row["name"] == "ring").unwrap();
        assert_eq!(ring["runtime_us"], synth("--baseline ring")["runtime_us"]);
        assert_eq!(link["finish_us"], link["fastest_finish_us"]);
        assert!(number(&link["finish_us"]) <= number(&own["finish_us"]) * 1.01);
    }
}

#[test]
fn each_file_of_a_workload_is_judged_among_its_own_ranks() {
    let folder = Folder::new();
    folder.write("jobs.toml", "[[collectives]]\ncollective = 'allgather'\nsize = '64 KiB'\nranks = '0-3'\n");
    let report = folder.run("synth --topology dgx-a100 --workload jobs.toml --xml a.xml --json").json();
    let library =
        run("predict --topology dgx-a100 --ranks 0-3 --collective allgather --size 64KiB --json").json();
    let row = &report["collectives"][0];
    assert!(row["nccl_us"] == library["rows"][0]["time_us"] && row["verdict"].is_string(), "{row}");
}
