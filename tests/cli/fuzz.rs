//! Every reader on seeded damage to a valid input. `FLOWCOLL_FUZZ_ROUNDS` sets a longer run.

use std::path::Path;

use fastrand::Rng;
use flowcoll::{Bandwidth, Bytes, EpochLength, Micros, Program, Runtime, Schedule, Topology};
use rayon::prelude::*;

use crate::samples::*;
use crate::support::{Folder, Run, TWO_NIC_MATRIX};

const DEFAULT_ROUNDS: u64 = 30;
/// A call costs far less than a process, so it gets this many times the rounds.
const CALLS_PER_ROUND: u64 = 20;

const EXTREMES: &str = "0 1 2 3 7 -1 -0 0.5 1e-320 1e308 1e999 NaN inf null 2147483648 4294967295 4294967296 \
    1125899906842624 9223372036854775807 18446744073709551615 18446744073709551616";
const MARKS: &[u8] = b"\0\xff\xc3\x1b\n\r\t \"'<>/=[]{},;:|-.#*\\";

enum Reader {
    /// Reads this file, in a copy of the first release's files.
    File(&'static str, &'static str),
    /// Takes the input as the value of its last flag.
    Flag(&'static str),
    /// Says whether it accepts the file.
    Call(fn(&Path) -> bool),
}

fn readers() -> Vec<(Reader, Vec<u8>)> {
    use Reader::*;
    let saved = |name: &str| std::fs::read_to_string(release_files().join(name)).unwrap();
    let topology = || Call(|path| Topology::load(path.to_str().unwrap(), None).is_ok());
    let schedule = || Call(|path| Schedule::read(path).is_ok());
    let import = || File("in", "topology import in --out o.toml --nodes 2 --nic 200Gb/s");
    let switches = || File("in", "topology import --machine nvl72 --fabric in --out o.toml");
    let calibrate = || File("in", "topology calibrate in --topology short.toml --class network --out o.toml");
    let demand = || File("in", "synth --topology ring-2 --demand in --solver greedy --chunks 1");
    let fabric = |keys: &str| format!("nodes = 8\n[fabric]\nbandwidth = '25 GB/s'\nlatency = '1 us'\n{keys}");
    let xml = saved("bundle/algorithms/allreduce-12288-98303-both.xml");
    let texts: Vec<(Reader, String)> = vec![
        (topology(), saved("short.toml")),
        (topology(), saved("flat.json")),
        (topology(), crate::clusters::CLUSTER.into()),
        (topology(), crate::clusters::flat(crate::clusters::CLUSTER, "").to_string()),
        (topology(), fabric("rails = true\ntiers = [2, 2]\noversubscription = 2\n")),
        (topology(), fabric("kind = 'torus'\nshape = [2, 4]\nhelical = true\n")),
        (File("in", "topology show in"), saved("flat.json")),
        (schedule(), saved("expanded.json")),
        (schedule(), saved("compact.json")),
        (File("in", "export in --runtime azure --xml o.xml"), saved("compact.json")),
        (Call(|path| Program::read(path, Runtime::Azure).is_ok_and(|p| p.verify(Runtime::Azure).is_valid())), xml.clone()),
        (File("in", "verify in --runtime azure --topology short.toml"), xml),
        (File("in", "verify in --topology ndv4-1 --ranks 0-3"), crate::plan_checks::text()),
        (File("in", "explain in --collective allreduce --size 4KiB --in-place"), crate::plan_checks::text()),
        (File("in", "verify in"), crate::torch::text()),
        (demand(), "to,gpu1,gpu0,total\ngpu0,\"1,024\",0,1024\ngpu1,-,2 MiB,2 MiB\n".into()),
        (demand(), "| | 0 | 1 |\n|---|--:|--:|\n| 0 | 0 | 4096 |\n| 1 | 1e6 | 0 |\n".into()),
        (demand(), r#"{"format": 1, "columns": [1, 0], "index": [0, 1], "data": [[9, 0], [0, "2 kB"]]}"#.into()),
        (File("in", "synth --topology short.toml --workload in --chunks 1"), saved("workload.toml")),
        (File("in", "synth --teccl in --solver greedy"), TECCL_INPUT.into()),
        (File("in", "export in --topology fat-tree-3 --xml o.xml"), teccl_schedule(3)),
        (import(), TWO_NIC_MATRIX.into()),
        (switches(), crate::fabrics::SLURM_TREE.into()),
        (switches(), crate::fabrics::SLURM_BLOCKS.into()),
        (switches(), crate::fabrics::rail_fabric()),
        (File("in", "topology import --machine gh200 --hosts @in --out o.toml"), "a slots=4\nb[08-10,3]:4\n".into()),
        (import(), ROCM_SMI.into()),
        (import(), crate::machines::AMD_SMI.into()),
        (import(), crate::machines::MARKDOWN.into()),
        (import(), crate::machines::dump(2, |_| crate::machines::Slot::default())),
        (import(), NCCL_XML.into()),
        (import(), crate::machines::with_ibstat(["Active 200", "Down 10"])),
        (import(), r#"[{"links": [{"weight": 0}, {"weight": 15}]}, {"links": [{"weight": 15}, {"weight": 0}]}]"#.into()),
        (import(), r#"{"system": {"(Topology) Weight between DRM devices 0 and 1": "15"}}"#.into()),
        (topology(), crate::machines::dump(1, |_| crate::machines::Slot::default())),
        (switches(), "SwitchName=a Level=0 Nodes=n[1-2]\nSwitchName=b Level=1 Nodes=n[1-2] Switches=a\n".into()),
        (Flag("topology import --machine gh200 --out o.toml --hosts"), "r[0-1]b[08-10,15],x1".into()),
        (File("in", "topology calibrate in --nominal 200Gb/s"), NCCL_TESTS.into()),
        (calibrate(), NCCL_TESTS.replace("all_reduce", "sendrecv")),
        (File("in", "diagnose in --topology ndv4-2"), crate::diagnose::healthy_log()),
        (calibrate(), NCCL_JSON.into()),
        (calibrate(), RCCL_JSON.into()),
        (calibrate(), RCCL_CSV.into()),
        (demand(), "In MiB\n,n1:cuda:0 (kB),n0:cuda:0 (kB)\nn0:cuda:0,0.5,0\nn1:cuda:0,0,2\n".into()),
        (calibrate(), format!("{OSU_BW}{OSU_LATENCY}")),
        (File("in", "cluster show in --job a --out o.json"), saved("cluster.json")),
        (
            File("in", "design --servers 4 --degree 2 --bandwidth 100Gb/s --latency 5us --collective allgather --size 1MiB --prices in"),
            "panel_port = 50\nswitch_radix = 32\n[[speeds]]\nbandwidth = '100 Gb/s'\nnic = 300\ntransceiver = 100\nswitch_port = 500".into(),
        ),
        (
            File("in", "design --servers 4 --degree 3 --bandwidth 100Gb/s --latency 5us --model in"),
            "parameters = '8 GB'\nexperts = 2\nexpert_parameters = '16 GB'\nactivations = '8 MB'\nlayers = 16\nbatch = 64\n\
             compute_time = '100 ms'\ngpu_memory = '80 GB'".into(),
        ),
        (File("bundle/bundle.json", "explain bundle --collective allreduce --size 4KiB"), saved("bundle/bundle.json")),
        (File("in", "verify in --topology short.toml"), crate::advise::GRAPH.into()),
        (File("in", "advise --topology short.toml --collective allreduce --graph-dump in --out o"), crate::advise::GRAPH.into()),
        (File("in", "advise --topology in --nodes 2 --collective allreduce --out o"), crate::advise::dump(4, Some(1))),
        (File("in", "profile in"), crate::profile::trace(0, 2)),
        (File("in", "profile in"), crate::profile::nccl_log()),
        (File("in", "profile in"), crate::profile::DUMP.into()),
        (File("in", "profile in"), crate::profile::saved(&[("allreduce", 4096, 4, 2)])),
        (Call(parses::<Bytes>), "1.5e3 KiB".into()),
        (Call(parses::<Micros>), "0.35 µs".into()),
        (Call(parses::<Bandwidth>), "200 Gibit/s".into()),
        (Call(parses::<EpochLength>), "2.5 ms".into()),
        (Flag("explain bundle --collective allgather --size"), "4096".into()),
        (Flag("synth --topology ring-4 --collective allgather --chunks 1 --solver greedy --size"), "1.5 MiB".into()),
        (Flag("synth --topology dgx2 --collective allgather --size 1MiB --chunks 1 --solver greedy --ranks"), "gpu1,4-10:3,15-14".into()),
        (Flag("synth --topology short.toml --collective gather --size 1MiB --solver greedy --fail"), "gpu2-3,gpu0->gpu1".into()),
        (Flag("synth --topology short.toml --collective gather --size 1MiB --solver greedy --slow"), "node1:fabric=50%,gpu0-1:nvlink=12.5GB/s".into()),
        (Flag("synth --topology short.toml --collective allgather --size 1MiB --solver greedy --group dp --parallel"), "tp=2,dp=2".into()),
    ];
    let binaries = [crate::profile::pickled_dump(), crate::profile::gzip(crate::profile::DUMP)];
    let texts = texts.into_iter().map(|(reader, text)| (reader, text.into_bytes()));
    texts.chain(binaries.map(|bytes| (File("in", "profile in"), bytes))).collect()
}

fn release_files() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/files"))
}

fn parses<T: std::str::FromStr>(path: &Path) -> bool {
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).parse::<T>().is_ok()
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.usize(..=bytes.len());
    let end = (at + rng.usize(1..12)).min(bytes.len());
    let mut lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    let (line, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
    match rng.u8(..14) {
        0 => return bytes.truncate(at),
        1 => return drop(bytes.drain(at..end)),
        2 => return bytes.insert(at, MARKS[rng.usize(..MARKS.len())]),
        3 => return drop(bytes.splice(at..end.min(at + 1), [rng.u8(..)])),
        4 => drop(lines.remove(line)),
        5 => lines.insert(other, lines[line]),
        6 => lines.swap(line, other),
        // Half of all damage, since a file that still parses gets furthest.
        _ => return replace_a_number(bytes, rng),
    }
    *bytes = lines.join(&b'\n');
}

fn replace_a_number(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let is_numeric = |at: usize| bytes.get(at).is_some_and(|&byte| byte.is_ascii_digit() || byte == b'.');
    let starts =
        (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit() && (at == 0 || !is_numeric(at - 1)));
    let Some(start) = rng.choice(starts.collect::<Vec<_>>()) else { return };
    let end = (start..).find(|&at| !is_numeric(at)).unwrap();
    bytes.splice(start..end, rng.choice(EXTREMES.split(' ').collect::<Vec<_>>()).unwrap().bytes());
}

impl Reader {
    /// Whether it accepts `input`, or else how it crashed.
    fn accepts(&self, folder: &Folder, input: &[u8]) -> Result<bool, String> {
        let mut command = match *self {
            Self::Call(call) => {
                let path = folder.path("in");
                folder.write("in", input);
                return std::panic::catch_unwind(|| call(&path)).map_err(|_| "the library panicked".into());
            }
            Self::File(name, arguments) => {
                folder.write(name, input);
                folder.command(arguments)
            }
            Self::Flag(arguments) => {
                let mut command = folder.command(arguments);
                command.arg(String::from_utf8_lossy(input).replace('\0', ""));
                command
            }
        };
        let Run { code, stderr, .. } = command.output().unwrap().into();
        let is_clean =
            matches!(code, Some(0..=2)) && !stderr.contains("panicked") && !stderr.contains("is a bug");
        if is_clean { Ok(code == Some(0)) } else { Err(format!("{command:?} gave {code:?}: {stderr}")) }
    }
}

#[test]
fn no_damage_to_an_input_crashes_its_reader() {
    let rounds = std::env::var("FLOWCOLL_FUZZ_ROUNDS").map_or(DEFAULT_ROUNDS, |text| text.parse().unwrap());
    let crashes = readers().into_par_iter().enumerate().filter_map(|(row, (reader, valid))| {
        let folder = Folder::new();
        folder.copy_from(release_files());
        let text = String::from_utf8_lossy(&valid);
        assert_eq!(reader.accepts(&folder, &valid), Ok(true), "row {row} is not valid:\n{text}");
        let seeds = rounds * if matches!(reader, Reader::Call(_)) { CALLS_PER_ROUND } else { 1 };
        (0..seeds).find_map(|seed| {
            let (mut input, mut rng) = (valid.clone(), Rng::with_seed(seed));
            (0..[1, 1, 2, 3][rng.usize(..4)]).for_each(|_| damage(&mut input, &mut rng));
            let crash = reader.accepts(&folder, &input).err()?;
            let input = String::from_utf8_lossy(&input);
            let changed: Vec<&str> =
                input.lines().filter(|line| text.lines().all(|old| old != *line)).collect();
            Some(format!("row {row}, seed {seed}: {crash}\nwith the new lines {changed:?}"))
        })
    });
    let crashes: Vec<String> = crashes.collect();
    assert!(crashes.is_empty(), "{}", crashes.join("\n\n"));
}
