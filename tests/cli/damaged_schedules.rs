//! Random damage to valid schedules. The checker has to agree with a naive replay of the link model.

use std::collections::HashMap;
use std::sync::LazyLock;

use flowcoll::CollectiveKind::*;
use flowcoll::{SynthOptions, synthesize};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::networks::{both_ways, network, problem, read_schedule, ring, seeded, transfer};
use crate::support::number;

const GPUS: usize = 4;
const SIZE: u64 = 400_000;
const LATENCY: f64 = 1.0;
/// Bytes per microsecond.
const RATE: f64 = 1e4;
const INSTANT: f64 = 1e-5;

static FILES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let network = network(GPUS, &both_ways(ring(GPUS, LATENCY)));
    let mut options = SynthOptions::default();
    (options.chunks, options.gap) = (Some(1), Some(1000.0));
    let found =
        [AllGather, ReduceScatter, AllReduce, AllToAll, Broadcast, Reduce, Gather, Scatter].map(|kind| {
            let ((topology, collective), mut text) = (problem(&network, kind, SIZE), Vec::new());
            synthesize(&topology, &collective, &options).unwrap().schedule.write_json(&mut text).unwrap();
            serde_json::from_slice(&text).unwrap()
        });
    // Hops round the ring, each a chunk, an operation and a sender, with time to spare between them.
    let compact = |kind: &str, hops: &[(usize, &str, usize)]| {
        let hop = |(&(chunk, op, from), turn): (_, u8)| {
            let mut hop = transfer(chunk, op, [from, (from + 1) % GPUS], 24.0 * f64::from(turn), 12.0);
            if kind == "alltoall" {
                hop["origin"] = json!(0);
            }
            hop
        };
        json!({"collective": kind, "size_bytes": SIZE, "chunks": GPUS, "topology": network,
            "symmetry": [{"order": GPUS, "image": ["gpu1", "gpu2", "gpu3", "gpu0"]}],
            "representative_transfers": Vec::from_iter(hops.iter().zip(0..).map(hop))})
    };
    let (sum, spread) = ([1, 2, 3].map(|from| (0, "reduce", from)), [0, 1, 2].map(|from| (0, "copy", from)));
    let deliver = Vec::from_iter((1..GPUS).flat_map(|to| (0..to).map(move |from| (to, "copy", from))));
    let by_hand = [
        ("allgather", &spread[..]),
        ("reducescatter", &sum),
        ("allreduce", &[sum, spread].concat()),
        ("alltoall", &deliver),
    ];
    found.into_iter().chain(by_hand.map(|(kind, hops)| compact(kind, hops))).collect()
});

struct Move {
    /// Its origin and its chunk.
    piece: [usize; 2],
    ends: [usize; 2],
    adds: bool,
    start: f64,
    end: f64,
}

/// Every transfer, with those that a rotation implies.
fn moves(file: &Value) -> Vec<Move> {
    let (key, turns) =
        if file["symmetry"].is_null() { ("transfers", 1) } else { ("representative_transfers", GPUS) };
    let listed = file[key].as_array().unwrap().iter();
    let turned = |(entry, turn): (&Value, usize)| {
        let index = |key: &str| {
            entry[key].as_u64().map_or(0, |n| if turn > 0 { (n as usize + turn) % GPUS } else { n as usize })
        };
        let end =
            |at: usize| (entry["path"][at].as_str().unwrap()[3..].parse::<usize>().unwrap() + turn) % GPUS;
        let (start, duration) = (number(&entry["start_us"]), number(&entry["duration_us"]));
        let piece = [index("origin"), index("chunk")];
        Move { piece, ends: [end(0), end(1)], adds: entry["op"] == "reduce", start, end: start + duration }
    };
    listed.flat_map(|entry| (0..turns).map(move |turn| (entry, turn))).map(turned).collect()
}

fn is_valid(file: &Value) -> bool {
    let (moves, chunks, kind) =
        (moves(file), number(&file["chunks"]) as usize, file["collective"].as_str().unwrap());
    let fits = |one: &Move| {
        let now = one.start + INSTANT;
        let sharing =
            moves.iter().filter(|other| other.ends == one.ends && (other.start..other.end).contains(&now));
        let rate: f64 = sharing.map(|other| SIZE as f64 / chunks as f64 / (other.end - other.start)).sum();
        one.start >= 0.0 && one.ends[0].abs_diff(one.ends[1]) % 2 == 1 && rate <= RATE * 1.000_001
    };
    let delivers = |piece @ [origin, chunk]: [usize; 2]| {
        let (owner, all) = (1 << (chunk * GPUS / chunks), (1 << GPUS) - 1);
        // Sets of ranks, as bits. A value is the set of the shares in it.
        let (sources, targets): (u8, u8) = match kind {
            "allgather" => (owner, all),
            "reducescatter" => (all, owner),
            "allreduce" => (all, all),
            "alltoall" => (1 << origin, owner),
            "broadcast" => (1, all),
            "reduce" => (all, 1),
            "gather" => (owner, 1),
            _ => (1, owner),
        };
        let mut held: [u8; GPUS] = std::array::from_fn(|gpu| sources & 1 << gpu);
        let own = moves.iter().enumerate().filter(|(_, one)| one.piece == piece);
        let events = own.flat_map(|(id, one)| [(one.start + INSTANT, id), (one.end + LATENCY, id)]);
        let (mut events, mut in_flight) = (Vec::from_iter(events), HashMap::new());
        events.sort_by(|a, b| a.partial_cmp(b).unwrap());
        let plays = events.into_iter().all(|(_, id)| {
            let Move { ends: [from, to], adds, .. } = moves[id];
            let Some(value) = in_flight.insert(id, held[from]) else { return held[from] != 0 };
            let kept = if adds { held[to] } else { 0 };
            held[to] = kept | value;
            kept & value == 0
        });
        plays && (0..GPUS).all(|gpu| targets & 1 << gpu == 0 || held[gpu] == sources)
    };
    let origins = if kind == "alltoall" { GPUS } else { 1 };
    moves.iter().all(fits) && (0..origins).all(|origin| (0..chunks).all(|chunk| delivers([origin, chunk])))
}

#[test]
fn the_undamaged_schedules_pass_both() {
    for file in &*FILES {
        assert!(is_valid(file), "{file}");
        read_schedule(file).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_schedule_passes_exactly_if_it_is_still_valid(
        file: Index, place: Index, damage in 0..8, other: Index, amount in -1.0..1.0f64
    ) {
        let mut file = file.get(&FILES).clone();
        let chunks = number(&file["chunks"]) as usize;
        let key = if file["symmetry"].is_null() { "transfers" } else { "representative_transfers" };
        let list = file[key].as_array_mut().unwrap();
        let place = place.index(list.len());
        let mut entry = list[place].clone();
        match damage {
            0 | 1 => entry["start_us"] = json!(number(&entry["start_us"]) + 30.0 * amount),
            2 => entry["duration_us"] = json!(number(&entry["duration_us"]) * 4f64.powf(amount)),
            3 => entry["op"] = json!(if entry["op"] == "copy" { "reduce" } else { "copy" }),
            4 => entry["chunk"] = json!(other.index(chunks)),
            5 | 6 => entry["path"][damage as usize - 5] = json!(format!("gpu{}", other.index(GPUS))),
            _ => entry = Value::Null,
        }
        // The first kind of damage adds a shifted copy, and the last only removes.
        if damage != 0 {
            list.remove(place);
        }
        list.extend(Some(entry).filter(|entry| !entry.is_null()));
        let checked = read_schedule(&file);
        prop_assert_eq!(checked.is_ok(), is_valid(&file), "{:?}: {}", checked.err(), file);
    }
}
