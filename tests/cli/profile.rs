//! `profile`, and bundles that are made from a profile.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::Folder;

fn event(category: &str, name: &str, elements: [u64; 2], ranks: u64) -> String {
    format!(
        r#"{{"args": {{"Collective name": "{name}", "In msg nelems": {}, "Out msg nelems": {}, "Group size": {ranks},
        "dtype": "BFloat16", "Process Group Name": "7", "Process Group Ranks": "[0, ..., 6]", "flops": NaN}},
        "ph": "X", "cat": "{category}", "name": "a \"name\"", "dur": 2.5}}"#,
        elements[0], elements[1]
    )
}

fn events(categories: &[&str], steps: usize) -> String {
    let step = categories.iter().flat_map(|category| {
        [
            ("_allgather_base", [100, 400], 4),
            ("send", [8, 8], 4),
            ("wait", [0, 0], 1),
            ("allreduce", [9, 9], 1),
        ]
        .map(|(name, elements, ranks)| event(category, name, elements, ranks) + ",\n")
    });
    step.collect::<String>().repeat(steps)
        + r#"{"ph": "X", "cat": "kernel", "name": "ncclDevKernel_Generic"}"#
}

pub fn trace(rank: usize, steps: usize) -> String {
    let info = json!({"rank": rank, "pg_config": [{"pg_name": "7", "pg_desc": "dp", "ranks": [0, 2, 4, 6]}]});
    format!(r#"{{"traceEvents": [{}], "distributedInfo": {info}}}"#, events(&["cpu_op", "kernel"], steps))
}

fn record(device: usize, comm: usize, name: &str, count: u64, dtype: u8, op: u8) -> String {
    format!(
        "n1:70:71 [{device}] NCCL INFO {name}: opCount 0 sendbuff 0x1000 recvbuff 0x1000 acc (nil) count {count} \
         datatype {dtype} op {op} root 0 comm 0xc{comm} [nranks=4] stream 0x5"
    )
}

/// One process with four GPUs, whose thread stays on device 0.
pub fn nccl_log() -> String {
    let each = (0..4).map(|gpu| {
        let init =
            format!("n1:70:72 [{gpu}] NCCL INFO comm 0xc{gpu} rank {gpu} nranks 4 cudaDev {gpu} commId 0xa");
        let (sum, gather) = (record(0, gpu, "AllReduce", 1004, 9, 0), record(0, gpu, "AllGather", 513, 7, 0));
        format!(
            "{init} - Init COMPLETE\n[rank0]:{sum}{sum}\nloss 0.5{gather}\n{}\n",
            record(0, gpu, "AllReduce", 64, 7, 4)
        )
    });
    each.collect()
}

pub const DUMP: &str = r#"{"entries": [
    {"record_id": 5, "process_group": ["3", "tp"], "profiling_name": "nccl:all_reduce_barrier"},
    {"record_id": 6, "process_group": ["3", "tp"], "profiling_name": "nccl:reduce_scatter_tensor_coalesced",
     "input_sizes": [[2, 3], [2]], "input_dtypes": ["Half", "Half"], "output_sizes": [[3], []], "output_dtypes": ["Half", "Half"]}
], "pg_config": {"3": {"desc": "tp", "ranks": "[4, 5]"}}}"#;

pub fn saved(calls: &[(&str, u64, u64, u64)]) -> String {
    let row = |&(collective, size_bytes, ranks, count): &(&str, u64, u64, u64)| json!({"collective": collective, "size_bytes": size_bytes, "ranks": ranks, "count": count});
    json!({"format": 1, "collectives": Vec::from_iter(calls.iter().map(row))}).to_string()
}

pub fn gzip(content: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(content.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn pickled(value: &Value) -> Vec<u8> {
    match value {
        Value::String(text) => {
            [b"X", &(text.len() as u32).to_le_bytes()[..], text.as_bytes(), b"\x94"].concat()
        }
        Value::Array(items) => {
            [b"](", &items.iter().flat_map(pickled).collect::<Vec<_>>()[..], b"e"].concat()
        }
        Value::Object(members) => {
            let pairs =
                members.iter().flat_map(|(key, value)| [pickled(&json!(key)), pickled(value)].concat());
            [b"}(", &pairs.collect::<Vec<_>>()[..], b"u"].concat()
        }
        _ => vec![b'K', value.as_u64().unwrap() as u8],
    }
}

pub fn pickled_dump() -> Vec<u8> {
    [b"\x80\x04", &pickled(&serde_json::from_str(DUMP).unwrap())[..], b"."].concat()
}

fn read(content: impl AsRef<[u8]>) -> Value {
    let folder = Folder::new();
    folder.write("in", content);
    folder.run("profile in --json").json()
}

fn rows(list: &Value) -> Vec<String> {
    let row = |row: &Value| {
        format!(
            "{} {} {} x{}",
            row["collective"].as_str().unwrap(),
            row["size_bytes"],
            row["ranks"],
            row["count"]
        )
    };
    list.as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_trace_counts_each_call_once_in_every_form() {
    let (whole, profile) = (trace(0, 3), read(trace(0, 3)));
    assert_eq!(rows(&profile["point_to_point"]), ["send 16 4 x3"]);
    assert_eq!(profile["collectives"][0]["total_us"], 7.5);
    assert_eq!(profile["groups"], json!({"7": {"description": "dp", "members": [0, 2, 4, 6]}}));
    let skipped = profile["skipped"].as_array().unwrap().iter().map(|skipped| skipped["count"].clone());
    assert_eq!(Vec::from_iter(skipped), [1, 3, 3]);
    let zipped = gzip(&whole);
    for form in [
        [gzip(&whole[..99]), gzip(&whole[99..])].concat(),
        zipped[..zipped.len() - 12].to_vec(),
        whole[..whole.find("ncclDev").unwrap()].into(),
        format!("[{}]", events(&["kernel"], 3)).into(),
        format!("\u{feff}[{},", events(&["cpu_op"], 3)).into(),
        (trace(0, 1) + &trace(0, 2)).into(),
    ] {
        assert_eq!(rows(&read(form)["collectives"]), ["allgather 800 4 x3"]);
    }
}

#[test]
fn one_ranks_traces_add_up_but_ranks_and_copies_do_not() {
    let folder = Folder::new();
    for (name, rank, steps) in [("a", 0, 2), ("b", 0, 3), ("c", 1, 4)] {
        folder.write(name, trace(rank, steps));
    }
    folder.write("copy", gzip(trace(0, 2)));
    folder.write("notes", "hello");
    for (files, count) in [("a c", 4), ("a a copy", 2), (".", 5)] {
        assert_eq!(folder.run(&format!("profile {files} --json")).json()["collectives"][0]["count"], count);
    }
}

#[test]
fn a_log_is_tallied_by_gpu_wherever_its_records_begin() {
    let log = nccl_log();
    let wide: Vec<u8> = format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for form in [
        log.clone().into_bytes(),
        log.replace(' ', "\u{a0}").into(),
        wide,
        format!("{{\"lr\": 1}}\n{log}").into(),
    ] {
        let profile = read(form);
        assert_eq!(
            rows(&profile["collectives"]),
            ["allgather 8208 4 x1", "allreduce 2008 4 x2", "allreduce 256 4 x1"]
        );
        assert_eq!(
            profile["collectives"][2]["calls"],
            json!([{"count": 1, "group": "0xa", "dtype": "float32", "operator": "avg", "in_place": true}])
        );
        assert_eq!(profile["groups"]["0xa"]["gpus"], json!(["n1:0", "n1:1", "n1:2", "n1:3"]));
    }
    let bare = |calls: &[(usize, usize)]| {
        let lines = calls.iter().map(|&(device, comm)| record(device, comm, "AllReduce", 1, 7, 0) + "\n");
        read(lines.collect::<String>())["collectives"][0]["count"].clone()
    };
    assert_eq!(bare(&[(0, 0), (0, 1), (1, 2)]), 2);
    assert_eq!(bare(&[(0, 0), (0, 1), (0, 0), (0, 1), (1, 0), (1, 1)]), 3);
}

#[test]
fn a_dump_reads_the_same_as_json_and_as_a_pickle() {
    let profile = read(DUMP);
    assert_eq!(rows(&profile["collectives"]), ["reducescatter 16 2 x1"]);
    assert_eq!(profile["skipped"][1]["count"], 5);
    assert_eq!(read(pickled_dump()), profile);
    assert_eq!(read(DUMP.replace("{\"3\"", "{\"\"")), profile);
}

#[test]
fn counts_may_be_written_as_text_or_with_a_point() {
    let rewritten = DUMP.replace(r#""[4, 5]""#, r#"["4", 5.0]"#).replace("[2, 3]", r#"["2", 3.0]"#);
    assert_eq!(read(rewritten), read(DUMP));
    assert_eq!(read(trace(0, 1).replace("[0,2,4,6]", r#"["0",2.0,4,6]"#)), read(trace(0, 1)));
    let saved = |row: &str| {
        read(format!(r#"{{"format": 1, "collectives": [{{"collective": "allreduce", {row}}}]}}"#))
    };
    assert_eq!(
        saved(r#""size_bytes": 4096.0, "ranks": "8", "count": 2.0, "total_us": "1.5""#),
        saved(r#""size_bytes": 4096, "ranks": 8, "count": 2, "total_us": 1.5"#)
    );
}

#[test]
fn groups_of_one_name_keep_their_own_members() {
    let folder = Folder::new();
    folder.write("a", DUMP);
    folder.write("b", DUMP.replace("[4, 5]", "[6, 7, 8]"));
    let profile = folder.run("profile a b --json").json();
    let group = |row: usize| profile["collectives"][row]["calls"][0]["group"].as_str().unwrap();
    assert_eq!(
        [0, 1].map(|row| profile["groups"][group(row)]["members"].clone()),
        [json!([4, 5]), json!([6, 7, 8])]
    );
}

#[test]
fn a_saved_profile_reads_back_whole() {
    let folder = Folder::new();
    folder.write("trace", trace(0, 3));
    folder.write("log", nccl_log());
    let first = folder.run("profile trace log --out saved --json").json();
    assert_eq!(first["format"], 1);
    assert_eq!(folder.run("profile saved --json").json(), first);
    assert!(folder.run("profile saved").succeeds().stdout.contains("dp (ranks 0-6:2)"));
}

#[test]
fn what_is_no_record_gets_its_cause_and_leaves_the_output_alone() {
    // Each list holds the one before it twice.
    let doubling = (0..60).flat_map(|level| [b'h', level, b'h', level, 0x86, 0x94, b'0']);
    let doubling =
        [b"\x80\x04]\x940", &Vec::from_iter(doubling)[..], b"}\x8c\x09pg_config}\x8c\x010h\x3css."].concat();
    let cases: [(Vec<u8>, &str); 11] = [
        (vec![], "it is empty"),
        ("h:1:1 [0] NCCL INFO Using network IB\n".into(), "NCCL_DEBUG_SUBSYS=INIT,COLL"),
        (r#"{"traceEvents": [{"cat": "kernel", "name": "ncclKernel"}]}"#.into(), "record_shapes=True"),
        (r#"{"version": "2.5", "pg_config": {}}"#.into(), "TORCH_FR_BUFFER_SIZE"),
        (r#"{"gpus": 4}"#.into(), "JSON without `traceEvents`"),
        (saved(&[("allreduce", 8, 2, 1)]).replace("\"format\":1", "\"format\":2").into(), "a newer flowcoll"),
        (format!("{{\"traceEvents\": {}", "[".repeat(999)).into(), "over 64 levels"),
        (b"\x80\x02ccollections\nOrderedDict\n)R.".into(), "never runs"),
        (doubling, "past the limits"),
        ([gzip("{\"traceEvents\": \""), gzip(vec![b'a'; 1 << 18]).repeat(80)].concat(), "over 16 MiB"),
        (gzip(vec![b'\n'; 1 << 18]).repeat(160), "500 times"),
    ];
    let folder = Folder::new();
    folder.write("out", "kept");
    for (content, cause) in cases {
        folder.write("in", content);
        folder.run("profile in --out out").fails(2, cause);
        assert_eq!(folder.read("out"), "kept");
    }
}

fn selects(folder: &Folder, call: &str) -> bool {
    !folder.run(&format!("explain b --collective {call} --json")).json()["selected"].is_null()
}

#[test]
fn a_bundle_serves_the_recorded_sizes_in_their_own_types() {
    let folder = Folder::new();
    folder.write("log", nccl_log());
    let report = folder
        .run("bundle --topology dgx-a100 --ranks 0-3 --profile log --runtime azure --try all --out b --json")
        .json();
    assert_eq!(report["predictions"]["allreduce"][0]["count"], 2);
    assert_eq!(rows(&report["not_covered"]), ["allreduce 256 4 x1"]);
    for call in ["allreduce --size 2008 --dtype bfloat16", "allgather --size 8208"] {
        assert!(selects(&folder, call) && selects(&folder, &format!("{call} --in-place")), "{report:#}");
    }
    folder.run("bundle --topology ring-8 --profile log --out b").fails(2, "--parallel tp=4,dp=2 --group tp");
    folder
        .run("bundle --topology dgx-a100 --ranks 0-3 --profile log --sizes 1MiB..2MiB --out b")
        .fails(2, "--sizes leaves it out");
}

#[test]
fn the_four_files_of_msccl_go_to_the_most_frequent_calls() {
    let (folder, kinds) = (Folder::new(), ["allgather", "reducescatter", "allreduce"]);
    for rare in ["allgather", "allreduce"] {
        folder.write("job", saved(&kinds.map(|kind| (kind, 1024, 4, if kind == rare { 1 } else { 1000 }))));
        let report = folder
            .run("bundle --topology dgx-a100 --ranks 0-3 --profile job --try all --out b --json")
            .json();
        for kind in kinds {
            assert_eq!(selects(&folder, &format!("{kind} --size 1024")), kind != rare, "{report:#}");
        }
    }
}
