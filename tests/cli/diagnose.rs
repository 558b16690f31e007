//! `diagnose` and `topology validate`, on logs that are written from predictions for other, faulty networks.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Folder, Run, number, run};

const CLUSTER: &str = "--topology dgx-h100-4";

/// A run of nccl-tests.
#[derive(Clone)]
pub struct Log {
    collective: &'static str,
    gpus: u64,
    /// The lines before the table.
    head: String,
    rows: Vec<(u64, f64)>,
}

impl Log {
    /// What `predict` expects with `flags`, on nodes of up to eight GPUs.
    fn of(collective: &'static str, flags: &str) -> Self {
        let report = run(&format!("predict --collective {collective} {flags} --json")).json();
        let row = |row: &Value| (row["size_bytes"].as_u64().unwrap(), number(&row["time_us"]));
        let rows = report["rows"].as_array().unwrap().iter().map(row).collect();
        Self { collective, gpus: report["gpus"].as_u64().unwrap(), head: String::new(), rows }
    }

    fn changed(&self, time: impl Fn(u64, f64) -> f64) -> Self {
        Self { rows: self.rows.iter().map(|&(size, old)| (size, time(size, old))).collect(), ..self.clone() }
    }

    fn with(&self, line: &str) -> Self {
        Self { head: format!("{}{line}\n", self.head), ..self.clone() }
    }

    fn saying(&self, message: &str) -> Self {
        self.with(&format!("n0:7:9 [0] NCCL INFO {message}"))
    }

    fn text(&self) -> String {
        let Self { collective, gpus, head, .. } = self;
        let (shares, laps) = if *collective == "allreduce" { (1, 2.0) } else { (*gpus, 1.0) };
        let redop = if collective.contains("reduce") { "sum" } else { "none" };
        let row = |&(size, time): &(u64, f64)| {
            let algbw = size as f64 / time / 1e3;
            let half = format!("{time:.2} {algbw:.2} {:.2} 0", algbw * laps * (1.0 - 1.0 / *gpus as f64));
            format!("{size} {} float {redop} -1 {half} {half}\n", size / 4 / shares)
        };
        let header = "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong";
        let rows: String = self.rows.iter().map(row).collect();
        format!("# Collective test starting: {collective}_perf\n{head}{header}\n{rows}")
    }

    fn diagnosed(&self, flags: &str) -> Value {
        diagnosed(&self.text(), flags)
    }
}

fn run_on(log: &str, command: &str) -> Run {
    let folder = Folder::new();
    folder.write("log", log);
    folder.run(command)
}

/// The report, whose verdict the exit code must follow.
fn diagnosed(log: &str, flags: &str) -> Value {
    let run = run_on(log, &format!("diagnose log {flags} --json"));
    let report: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    assert_eq!(
        run.code,
        Some(i32::from(
            report["verdict"] == "slow" || report["wrong_rows"] != 0 || !report["failure"].is_null()
        )),
        "{report}"
    );
    report
}

fn causes(report: &Value) -> Vec<&str> {
    report["causes"].as_array().unwrap().iter().map(|cause| cause["name"].as_str().unwrap()).collect()
}

fn notes(report: &Value) -> String {
    report["tests"][0]["notes"].to_string()
}

/// Two nodes of `ndv4` with one NIC in use.
const ONE_NIC: &str = "# nThread 1 nGpus 1 minBytes 8 maxBytes 8 step: 2(factor) warmup iters: 5 iters: 20
n0:7:9 [0] NCCL INFO NCCL_IB_HCA set by environment to mlx5_0.
n0:7:9 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [RO]; OOB eth0:10.0.0.4<0>
n0:7:9 [0] NCCL INFO comm 0x1 rank 0 nRanks 16 nNodes 2 localRanks 8 localRank 0 MNNVL 0
n0:7:9 [0] NCCL INFO Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0/GDRDMA
n0:7:9 [0] NCCL INFO 2 coll channels, 0 nvls channels, 2 p2p channels
# size count type redop root time algbw busbw #wrong time algbw busbw #wrong
4096 64 float none -1 40.0 0.10 0.10 0 40.0 0.10 0.10 0
1073741824 16777216 float none -1 43000 24.97 23.41 0 43000 24.97 23.41 0
";

/// The same once it has all eight.
pub fn healthy_log() -> String {
    let ports: Vec<String> = (0..8).map(|port| format!("[{port}]mlx5_{port}:1/IB")).collect();
    let log = ONE_NIC.replace("to mlx5_0", "to mlx5").replace("[0]mlx5_0:1/IB", &ports.join(" "));
    log.replace("43000 24.97 23.41", "5600 191.74 179.76")
}

#[test]
fn a_healthy_run_is_normal_whatever_one_row_does() {
    for (collective, network) in
        [("allreduce", CLUSTER), ("alltoall", CLUSTER), ("allgather", "--topology mi300x")]
    {
        let noisy = Log::of(collective, network).changed(|size, time| match size {
            0x8_0000 | 0x2_0000_0000 => 9.0 * time,
            _ => 1.1 * time,
        });
        let report = noisy.with("# nThread 1 nGpus 1").diagnosed(network);
        assert_eq!((&report["verdict"], causes(&report)), (&json!("normal"), vec![]), "{collective}");
        assert_eq!(report["tests"][0]["slow_sizes"], json!([[1 << 19, 1 << 19], [1u64 << 33, 1u64 << 33]]));
        assert!((number(&report["tests"][0]["slowdown"]) - 1.1).abs() < 1e-3);
    }
}

#[test]
fn a_fault_that_gives_just_the_figure_comes_first() {
    for (collective, network, fault, expected) in [
        ("allgather", CLUSTER, "--network tcp --node-bandwidth 25Gb/s", &["sockets"][..]),
        ("allgather", CLUSTER, "--node-bandwidth 400Gb/s", &["missing_nics"]),
        ("allgather", CLUSTER, "--node-bandwidth 1600Gb/s", &["slow_nic"]),
        ("allreduce", "--topology dgx-h100", "--algorithm ring", &["nvls_off"]),
        ("allgather", CLUSTER, "--node-bandwidth 150Gb/s", &["slow_nic"]),
        ("allgather", "--topology ndv4-64", "--node-bandwidth 800Gb/s", &["slow_nic"]),
        ("allgather", "--topology dgx-a100", "--slow gpu3=70%", &["slow_gpu"]),
    ] {
        let report = Log::of(collective, &format!("{network} {fault}")).diagnosed(network);
        assert_eq!(report["verdict"], "slow", "{fault}");
        assert!(causes(&report).starts_with(expected), "{fault}: {:?}", causes(&report));
        let last = report["tests"][0]["slow_sizes"].as_array().unwrap().last().unwrap();
        assert_eq!(last[1], 1u64 << 33);
    }
}

#[test]
fn the_log_shows_or_rules_out_a_cause() {
    let slow = Log::of("allgather", &format!("{CLUSTER} --node-bandwidth 800Gb/s"));
    let (staged, direct) = (
        "Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0",
        "Channel 01/0 : 8[0] -> 0[0] via NET/IB/1/GDRDMA",
    );
    assert_eq!(causes(&slow.saying(staged).diagnosed(CLUSTER)), ["no_gpudirect"]);
    assert_eq!(
        causes(&slow.with("mpirun -x NCCL_NET_GDR_LEVEL=0 ./a.out").diagnosed(CLUSTER)),
        ["no_gpudirect"]
    );
    assert!(causes(&slow.diagnosed(CLUSTER)).contains(&"no_gpudirect"));
    let ruled_out = slow.saying(direct).diagnosed(CLUSTER);
    assert!(causes(&ruled_out).contains(&"acs") && !causes(&ruled_out).contains(&"no_gpudirect"));
    // A fault that is there, but far too mild, comes after those that fit.
    let mild = Log::of("allreduce", &format!("{CLUSTER} --node-bandwidth 25Gb/s"))
        .saying("NCCL_NVLS_ENABLE set by environment to 0.");
    let report = mild.diagnosed(CLUSTER);
    assert_eq!(causes(&report), ["sockets", "no_peer_access", "nvls_off"]);
    assert_eq!(
        (&report["causes"][2]["fits"], &report["causes"][2]["evidence"]),
        (&json!(false), &json!("NCCL_NVLS_ENABLE=0"))
    );

    assert_eq!(diagnosed(&healthy_log(), "--topology ndv4-2")["verdict"], "normal");
    let report = diagnosed(ONE_NIC, "--topology ndv4-2");
    assert_eq!((causes(&report), &report["causes"][0]["degree"]), (vec!["missing_nics"], &json!("1 of 8")));
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    let expected = "name cause degree evidence fits predicted_us predicted_busbw_gb_per_s check look_for";
    assert_eq!(keys(&report["causes"][0]), expected.split(' ').map(String::from).collect());
    let text = run_on(ONE_NIC, "diagnose log --topology ndv4-2").fails(1, "log: the run is slower").stdout;
    for part in [
        "Verdict: slow",
        "It is slow at 1 GiB",
        "(1 of 8)",
        "printenv NCCL_IB_HCA",
        "NCCL_IB_HCA=mlx5_0. Try it without",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn faults_inside_a_node_or_an_nvlink_domain_are_found() {
    let through_host =
        Log::of("allgather", "--topology dgx-a100").changed(|size, time| time + size as f64 / 9e3);
    let through_host = through_host.saying("Channel 00 : 0[0] -> 1[1] via SHM/direct/direct");
    assert_eq!(causes(&through_host.diagnosed("--topology dgx-a100")), ["no_peer_access"]);
    let rack = "--topology nvl72 --nodes 4";
    let by_nics = Log::of("allgather", rack).changed(|size, time| time.max(size as f64 / 200e3));
    let by_nics = by_nics.saying("comm 0x1 rank 0 nRanks 16 nNodes 4 localRanks 4 localRank 0 MNNVL 0");
    assert_eq!(causes(&by_nics.diagnosed(rack)), ["no_multi_node_nvlink"]);
}

#[test]
fn a_ring_is_normal_where_it_was_or_may_have_been_forced() {
    let (one, two) = ("--topology dgx-h100", "--topology gh200-2");
    let ring = Log::of("allreduce", &format!("{one} --algorithm ring"));
    assert_eq!(ring.diagnosed(&format!("{one} --algorithm ring"))["verdict"], "normal");
    for log in [
        ring.saying("NCCL_ALGO set by environment to Ring").text(),
        ring.with("NCCL version 2.16.5+cuda11.8").text(),
        ring.text().replace(" sum ", " prod "),
    ] {
        assert_eq!(diagnosed(&log, one)["verdict"], "normal");
    }
    let report =
        Log::of("allreduce", &format!("{two} --algorithm ring")).changed(|_, time| 1.1 * time).diagnosed(two);
    assert!(report["verdict"] == "normal" && notes(&report).contains("only for a ring"), "{report}");
    let many = "--topology dgx-h100-256";
    assert_eq!(Log::of("allreduce", many).changed(|_, time| 4.5 * time).diagnosed(many)["verdict"], "slow");
}

#[test]
fn small_sizes_are_slow_only_grossly_and_with_no_excuse() {
    let node = "--topology dgx-a100";
    let healthy = Log::of("allgather", node);
    let (late, head) =
        (healthy.changed(|_, time| time + 120.0), "# nThread 1 nGpus 1 warmup iters: 5 iters: 20");
    let report = late.with(head).diagnosed(node);
    assert_eq!((causes(&report), &report["tests"][0]["slow_sizes"][0][0]), (vec!["slow_host"], &json!(1024)));
    for (excuse, note) in
        [(head.replace("nGpus 1", "nGpus 8"), "(-g)"), (head.replace("20", "1"), "few iterations")]
    {
        let report = late.with(&excuse).diagnosed(node);
        assert!(report["verdict"] == "normal" && notes(&report).contains(note), "{report}");
    }
    let small = Log::of("allgather", &format!("{node} --size 1KiB..64KiB"));
    assert!(small.diagnosed(node)["tests"][0]["reason"].as_str().unwrap().contains("too small"));
    assert_eq!(small.changed(|_, time| 30.0 * time).diagnosed(node)["verdict"], "slow");
}

#[test]
fn a_log_that_does_not_fit_is_said_to_be_so() {
    let log = Log::of("allgather", "--topology dgx-h100");
    assert_eq!(log.diagnosed("--topology dgx-a100")["verdict"], "fast");
    let named = log.with("#  Rank 0 Group 0 Pid 9 on n0 device 0 [0x1b] NVIDIA H100 80GB HBM3");
    let report = named.diagnosed("--topology dgx-b200");
    assert_eq!((&report["verdict"], causes(&report)), (&json!("unknown"), vec![]));
    assert!(report["tests"][0]["reason"].as_str().unwrap().contains("ran on NVIDIA H100"));
    assert!(notes(&log.diagnosed("--topology dgx-h100-3")).contains("only 8 of the 24 GPUs"));
    run_on(&log.text(), "diagnose log --topology gh200").fails(2, "check --nodes");
    let unmeasured = Log::of("allgather", "--topology ring-8").diagnosed("--topology ring-8");
    assert!(
        unmeasured["tests"][0]["reason"].as_str().unwrap().contains("too few measurements"),
        "{unmeasured}"
    );
    let wrong = diagnosed(&log.text().replacen(" 0\n", " 17\n", 1), "--topology dgx-h100");
    assert_eq!((&wrong["verdict"], &wrong["wrong_rows"]), (&json!("unknown"), &json!(1)));
}

#[test]
fn one_slow_table_makes_a_log_slow_and_a_stated_fault_is_expected() {
    let (node, fault) = ("--topology dgx-a100", "--slow gpu3=25%");
    let both = Log::of("allreduce", node).text() + &Log::of("allgather", &format!("{node} {fault}")).text();
    let report = diagnosed(&both, node);
    assert_eq!([&report["tests"][0]["verdict"], &report["verdict"]], ["normal", "slow"]);
    assert_eq!(report["causes"], report["tests"][1]["causes"]);
    assert_eq!(diagnosed(&both, &format!("{node} --collective allreduce"))["verdict"], "normal");
    assert_eq!(diagnosed(&both, &format!("{node} {fault} --collective allgather"))["verdict"], "normal");
}

#[test]
fn a_generation_stands_for_any_of_its_gpus() {
    let folder = Folder::new();
    let node = "switches = ['s']\nlinks = [{from = 'gpu*', to = 's', bandwidth = '450 GB/s', latency = '1 us', class = 'nvlink'}]";
    let slow = Log::of("allgather", "--topology dgx-h100").changed(|_, time| 30.0 * time);
    for (stated, logged, fits) in [
        ("Hopper", "NVIDIA H100 80GB HBM3", true),
        ("Hopper", "NVIDIA H20", true),
        ("Ampere (sm 86)", "NVIDIA A16", true),
        ("MI300", "AMD Instinct MI308X", true),
        ("Hopper", "NVIDIA A100-SXM4-80GB", false),
        ("Pascal", "AMD Instinct MI300X", false),
        ("H100", "NVIDIA H20", false),
    ] {
        folder.write("t.toml", format!("[node]\ngpus = 8\ngpu_model = '{stated}'\n{node}"));
        folder.write(
            "log",
            slow.with(&format!("#  Rank 0 Group 0 Pid 9 on n0 device 0 [0x1b] {logged}")).text(),
        );
        let run = folder.run("diagnose log --topology t.toml");
        assert_eq!(run.code, Some(i32::from(fits)), "{stated}, {logged}: {}", run.stderr);
    }
}

#[test]
fn a_failed_test_is_never_normal() {
    let node = "--topology dgx-a100";
    let (log, next) = (Log::of("allgather", node).text(), "# Collective test starting: all_reduce_perf\n");
    for line in [
        "n1: Test NCCL failure common.cu:1102 'remote process exited'",
        "n1: Test CUDA failure common.cu:941 'out of memory'",
        "# Out of bounds values : 8 FAILED",
        "mpirun noticed that process rank 3 exited on signal 9 (Killed).",
    ] {
        let report = diagnosed(&format!("{log}{line}\n"), node);
        assert_eq!(
            [&report["verdict"], &report["tests"][0]["verdict"], &report["failure"]],
            ["unknown", "unknown", line]
        );
        // A run that dies before its first row counts too, and not against the table after it.
        for both in [format!("{log}{next}{line}\n"), format!("{next}{line}\n{log}")] {
            let report = diagnosed(&both, node);
            assert_eq!([&report["verdict"], &report["tests"][0]["verdict"]], ["unknown", "normal"]);
            assert_eq!(diagnosed(&both, &format!("{node} --collective allgather"))["verdict"], "normal");
        }
        run_on(&format!("{next}{line}\n"), &format!("diagnose log {node}")).fails(2, line);
    }
    let all_wrong = Log::of("allreduce", node).text().replace(" 0\n", " 17\n");
    assert_eq!(diagnosed(&(log + &all_wrong), node)["verdict"], "unknown");
}

#[test]
fn a_table_that_was_not_judged_is_not_hidden_by_a_normal_one() {
    let node = "--topology dgx-h100";
    let (normal, other) = (Log::of("allgather", node), Log::of("allreduce", node));
    let other_gpus = other.with("#  Rank 0 Group 0 Pid 9 on n0 device 0 [0x1b] NVIDIA A100-SXM4-80GB");
    for misfit in [other_gpus.text(), Log::of("allreduce", CLUSTER).text()] {
        assert_eq!(diagnosed(&(normal.text() + &misfit), node)["verdict"], "unknown");
        assert_eq!(
            diagnosed(&(normal.changed(|_, time| 4.0 * time).text() + &misfit), node)["verdict"],
            "slow"
        );
        let report = diagnosed(&(normal.text() + &misfit), &format!("{node} --collective allgather"));
        assert_eq!(report["verdict"], "normal");
        assert_eq!(report["notes"], json!(["Left out allreduce: --collective names another test."]));
    }
    let no_tree = diagnosed(&(normal.text() + &other.text()), &format!("{node} --algorithm tree"));
    assert!(no_tree["notes"].to_string().contains("Left out allgather"), "{no_tree}");
    let report =
        diagnosed(&(normal.text() + &normal.text().replace("allgather_perf", "hypercube_perf")), node);
    assert!(report["verdict"] == "normal" && report["notes"].to_string().contains("no model"), "{report}");
}

#[test]
fn a_ring_is_no_excuse_where_the_log_would_show_it_or_shows_a_fault() {
    let two = "--topology dgx-h100-2";
    let log = Log::of("allreduce", two).changed(|_, time| 1.8 * time);
    let channels = "32 coll channels, 16 nvls channels, 32 p2p channels";
    for (log, verdict) in [
        (log.clone(), "normal"),
        (log.saying("comm 0x1 rank 0 nRanks 16 nNodes 2 localRanks 8 localRank 0 MNNVL 0"), "normal"),
        (log.with("mpirun -x NCCL_DEBUG_SUBSYS=INIT,NET").saying(channels), "normal"),
        (log.saying(channels), "slow"),
        (log.saying("NCCL_IB_TIMEOUT set by environment to 22."), "slow"),
        (log.with("mpirun -x NCCL_ALGO=allgather:ring"), "slow"),
        (log.saying("NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/IB [2]mlx5_2:1/IB [RO]"), "slow"),
    ] {
        assert_eq!(log.diagnosed(two)["verdict"], verdict, "{}", log.head);
    }
}

#[test]
fn a_run_is_held_to_the_algorithms_that_its_log_allows() {
    let node = "--topology dgx-h100";
    for (value, flag) in [
        ("allreduce:tree", "--algorithm tree"),
        ("ring;AllReduce:Tree;broadcast:ring", "--algorithm tree"),
        ("Ring;allgather:nvls", "--algorithm ring"),
        ("allreduce:^nvls,nvlstree,ring", "--algorithm tree"),
        ("^NVLS", "--algorithm ring"),
        ("Ring,Tree,CollnetDirect", "--algorithm ring"),
        ("allgather:ring", ""),
        ("tree;allreduce:^collnetchain", ""),
    ] {
        let log = Log::of("allreduce", &format!("{node} {flag} --size 1GiB..8GiB"));
        for log in [
            log.saying(&format!("NCCL_ALGO set by environment to {value}")),
            log.with(&format!("export NCCL_ALGO='{value}';")),
        ] {
            assert!(
                (number(&log.diagnosed(node)["tests"][0]["slowdown"]) - 1.0).abs() < 1e-3,
                "{}",
                log.head
            );
        }
    }
}

#[test]
fn middle_sizes_are_excused_only_as_far_as_healthy_runs_go() {
    let node = "--topology dgx-h100";
    let healthy = Log::of("allgather", node).with("# nThread 1 nGpus 1 warmup iters: 5 iters: 20");
    for (width, factor, verdict) in
        [(1, 100.0, "normal"), (32, 12.0, "normal"), (4, 30.0, "slow"), (128, 4.0, "slow")]
    {
        let sizes = 1 << 20..=width << 20;
        let report = healthy
            .changed(|size, time| if sizes.contains(&size) { factor * time } else { time })
            .diagnosed(node);
        assert_eq!(report["verdict"], verdict, "{width}, {factor}");
        assert_eq!(notes(&report).contains("Only middle sizes"), verdict == "slow");
    }
}

#[test]
fn validate_holds_a_log_to_what_predict_gives() {
    let worst = |log: &Log, flags: &str| {
        number(
            &run_on(&log.text(), &format!("topology validate log {flags} --json")).json()[0]["worst_large"],
        )
    };
    for (collective, flags) in [
        ("allreduce", "--topology ndv4-64"),
        ("alltoall", CLUSTER),
        ("allreduce", "--topology dgx-h100 --algorithm tree"),
    ] {
        assert!(worst(&Log::of(collective, flags), flags).abs() < 1e-3, "{flags}");
    }
    assert!(worst(&Log::of("allgather", CLUSTER), &format!("{CLUSTER} --channels 2")) > 2.0);
}

#[test]
fn validate_names_the_deadlock_of_a_file_for_any_runtime() {
    let step = |index: usize, kind: &str, chunk: usize| {
        format!(
            r#"<step s="{index}" type="{kind}" srcbuf="o" srcoff="{chunk}" dstbuf="o" dstoff="{chunk}" cnt="1" depid="-1" deps="-1" hasdep="0"/>"#
        )
    };
    let gpu = |id: usize| {
        let (peer, steps) = (1 - id, step(0, "r", 1 - id) + &step(1, "s", id));
        format!(
            r#"<gpu id="{id}" i_chunks="1" o_chunks="2" s_chunks="0"><tb id="0" send="{peer}" recv="{peer}" chan="0">{steps}</tb></gpu>"#
        )
    };
    let head = r#"<algo name="t" proto="Simple" nchannels="1" nchunksperloop="2" ngpus="2" coll="allgather" inplace="1" outofplace="0" minBytes="0" maxBytes="0">"#;
    let folder = Folder::new();
    folder.write("a.xml", format!("{head}{}{}</algo>", gpu(0), gpu(1)));
    folder.write("log", Log::of("allgather", "--topology ring-2").text());
    folder.run("topology validate log --topology ring-2 --xml a.xml").fails(1, "deadlock");
}
