//! Random damage to valid XML. Whatever goes wrong when it is run on numbers, the checker has to refuse.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use flowcoll::CollectiveKind::{self, *};
use flowcoll::{ExportOptions, Placement, Program, Runtime, SynthOptions, synthesize};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::networks::{network, problem, ring, seeded};
use crate::support::Folder;

const GPUS: usize = 3;

static FILES: LazyLock<Vec<(CollectiveKind, Runtime, String)>> = LazyLock::new(|| {
    let file = |kind, runtime| {
        let (topology, collective) = problem(&network(GPUS, &ring(GPUS, 1.0)), kind, 96 << 16);
        let (mut options, mut export) = (SynthOptions::default(), ExportOptions::default());
        (export.runtime, export.placement) = (runtime, Some(Placement::OutOfPlace));
        (options.chunks, options.gap, options.export) = (Some(2), Some(1000.0), Some(export));
        let mut xml = Vec::new();
        synthesize(&topology, &collective, &options).unwrap().program.unwrap().write_xml(&mut xml).unwrap();
        (kind, runtime, String::from_utf8(xml).unwrap())
    };
    let kinds = [AllGather, ReduceScatter, AllReduce, AllToAll].into_iter();
    kinds.flat_map(|kind| [file(kind, Runtime::Azure), file(kind, Runtime::Rccl)]).collect()
});

fn text<'a>(line: &'a str, key: &str) -> &'a str {
    line.split_once(&format!(" {key}=\"")).unwrap().1.split_once('"').unwrap().0
}

fn number(line: &str, key: &str) -> i64 {
    text(line, key).parse().unwrap()
}

struct Block<'a> {
    rank: i64,
    tag: &'a str,
    steps: Vec<&'a str>,
    done: usize,
}

/// Runs the thread blocks with FIFOs of any depth, always the first in a random order that can go on.
/// `None` for a stray access, a deadlock or a wrong result.
fn run(kind: CollectiveKind, xml: &str, seed: u64) -> Option<()> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut blocks, mut memory, mut rank) = (Vec::<Block>::new(), HashMap::new(), -1);
    for line in xml.lines() {
        if line.contains("<gpu") {
            rank += 1;
            for buffer in ["i", "o", "s"] {
                let noise = (0..number(line, &format!("{buffer}_chunks"))).map(|_| rng.u64(..1 << 40));
                memory.insert((rank, buffer), Vec::from_iter(noise));
            }
        } else if line.contains("<tb") {
            blocks.push(Block { rank, tag: line, steps: Vec::new(), done: 0 });
        } else if line.contains("<step") {
            blocks.last_mut()?.steps.push(line);
        }
    }
    let inputs = Vec::from_iter((0..GPUS as i64).map(|rank| memory[&(rank, "i")].clone()));
    rng.shuffle(&mut blocks);
    let (mut fifos, mut flags) = (HashMap::<_, VecDeque<Vec<u64>>>::new(), HashMap::new());
    while blocks.iter().any(|block| block.done < block.steps.len()) {
        let inbox = |block: &Block| (number(block.tag, "recv"), block.rank, number(block.tag, "chan"));
        let receives = |step| matches!(text(step, "type"), "r" | "rrc" | "rcs" | "rrs" | "rrcs");
        let block = blocks.iter_mut().find(|block| {
            block.steps.get(block.done).is_some_and(|&step| {
                let flag = flags.get(&(block.rank, number(step, "depid")));
                (number(step, "depid") < 0 || flag >= Some(&number(step, "deps")))
                    && (!receives(step) || fifos.get(&inbox(block)).is_some_and(|fifo| !fifo.is_empty()))
            })
        })?;
        let (step, rank) = (block.steps[block.done], block.rank);
        let cells = |key| {
            usize::try_from(number(step, key)).ok().map(|first| first..first + number(step, "cnt") as usize)
        };
        let read = |buffer, offset| Some(memory[&(rank, text(step, buffer))].get(cells(offset)?)?.to_vec());
        let sum = |a: Vec<u64>, b: Vec<u64>| a.iter().zip(b).map(|(a, b)| a + b).collect();
        let mut receive = || {
            fifos.get_mut(&inbox(block))?.pop_front().filter(|data| data.len() as i64 == number(step, "cnt"))
        };
        let value = match text(step, "type") {
            "nop" => Vec::new(),
            "r" | "rcs" => receive()?,
            "rrc" | "rrs" | "rrcs" => sum(receive()?, read("srcbuf", "srcoff")?),
            "re" => sum(read("dstbuf", "dstoff")?, read("srcbuf", "srcoff")?),
            _ => read("srcbuf", "srcoff")?,
        };
        if !matches!(text(step, "type"), "nop" | "s" | "rrs") {
            memory.get_mut(&(rank, text(step, "dstbuf")))?.get_mut(cells("dstoff")?)?.copy_from_slice(&value);
        }
        if matches!(text(step, "type"), "s" | "rcs" | "rrs" | "rrcs") {
            let outbox = (rank, number(block.tag, "send"), number(block.tag, "chan"));
            fifos.entry(outbox).or_default().push_back(value);
        }
        if number(step, "hasdep") == 1 {
            flags.insert((rank, number(block.tag, "id")), block.done as i64);
        }
        block.done += 1;
    }
    let sums =
        Vec::from_iter((0..inputs[0].len()).map(|chunk| inputs.iter().map(|input| input[chunk]).sum()));
    let is_right = |rank: usize| {
        let share = |whole: &Vec<u64>| whole.chunks(whole.len() / GPUS).nth(rank).unwrap().to_vec();
        let wanted = match kind {
            AllGather => inputs.concat(),
            ReduceScatter => share(&sums),
            AllReduce => sums.clone(),
            _ => inputs.iter().flat_map(share).collect(),
        };
        memory[&(rank as i64, "o")] == wanted && memory[&(rank as i64, "i")] == inputs[rank]
    };
    (0..GPUS).all(is_right).then_some(())
}

fn runs_right(kind: CollectiveKind, xml: &str) -> bool {
    (0..6).all(|seed| run(kind, xml, seed).is_some())
}

fn passes(xml: &str, runtime: Runtime) -> bool {
    let folder = Folder::new();
    folder.write("a.xml", xml);
    Program::read(folder.path("a.xml"), runtime).is_ok_and(|program| program.verify(runtime).is_valid())
}

#[test]
fn the_undamaged_programs_pass_both() {
    for (kind, runtime, xml) in &*FILES {
        assert!(runs_right(*kind, xml) && passes(xml, *runtime), "{xml}");
    }
}

const ATTRIBUTES: [&str; 9] =
    ["type", "srcbuf", "dstbuf", "srcoff", "dstoff", "cnt", "depid", "deps", "hasdep"];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_program_passes_only_if_it_still_runs_right(
        file: Index, place: Index, key in select(&ATTRIBUTES[..]), choice: Index
    ) {
        let (kind, runtime, xml) = file.get(&FILES);
        let mut lines = Vec::from_iter(xml.lines());
        let steps = Vec::from_iter((0..lines.len()).filter(|&line| lines[line].contains("<step")));
        let place = *place.get(&steps);
        let line = lines[place];
        let value = match key {
            "type" => choice.get(&["s", "r", "rrc", "rcs", "rrs", "rrcs", "cpy", "re", "nop"]).to_string(),
            "srcbuf" | "dstbuf" => choice.get(&["i", "o", "s"]).to_string(),
            _ => choice.get(&[-1, number(line, key) - 1, number(line, key) + 1]).to_string(),
        };
        let damaged = line.replace(&format!(" {key}=\"{}\"", text(line, key)), &format!(" {key}=\"{value}\""));
        lines[place] = &damaged;
        let xml = lines.join("\n");
        prop_assert!(!passes(&xml, *runtime) || runs_right(*kind, &xml), "{} in {}", damaged, xml);
    }
}
