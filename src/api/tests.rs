//! Seeded properties: random network, synthesize, check, lower, write, read, check.

use fastrand::Rng;

use crate::formats::topology::fixtures;
use crate::*;

pub(crate) fn random_collective(kind: CollectiveKind, gpus: usize, rng: &mut Rng) -> Collective {
    if kind == CollectiveKind::AllToAllV {
        let mut rows: Vec<Vec<u64>> =
            (0..gpus).map(|_| (0..gpus).map(|_| rng.u64(..4).pow(3) << 16).collect()).collect();
        rows[0][gpus - 1] += 1;
        return Collective::from_demand(&rows).unwrap();
    }
    let collective =
        Collective::new(kind, gpus, Bytes([1, 1000, 1 << 12, 1 << 20, 3 << 28][rng.usize(..5)])).unwrap();
    if kind.is_rooted() { collective.with_root(Rank(rng.u32(..gpus as u32))).unwrap() } else { collective }
}

fn random_export(kind: CollectiveKind, rng: &mut Rng) -> Option<ExportOptions> {
    let runtime = Runtime::ALL[rng.usize(..3)];
    let placement = match runtime {
        Runtime::Msccl if kind == CollectiveKind::AllToAll => Placement::OutOfPlace,
        Runtime::Msccl => Placement::ALL[rng.usize(..2)],
        _ => Placement::ALL[rng.usize(..3)],
    };
    let export = ExportOptions { runtime, placement: Some(placement), ..ExportOptions::default() };
    targets::msccl::LowerOptions::obstacle(kind, runtime).is_none().then_some(export)
}

fn round_trip(topology: &Topology, collective: &Collective, options: &SynthOptions) -> Synthesis {
    let context = || {
        format!(
            "{collective:?} {options:?} {}",
            serde_json::to_string(&formats::topology::Flat::from(topology)).unwrap()
        )
    };
    let synthesis =
        synthesize(topology, collective, options).unwrap_or_else(|error| panic!("{error}: {}", context()));
    let Synthesis { schedule, bound, program, .. } = &synthesis;
    assert!(
        bound.time.0 <= schedule.finish().0 * (1.0 + 1e-9),
        "{bound:?} > {:?}: {}",
        schedule.finish(),
        context()
    );
    schedule.expanded().check().unwrap();
    let mut json = Vec::new();
    schedule.write_json(&mut json).unwrap();
    let read = Schedule::from_json(std::str::from_utf8(&json).unwrap(), None).unwrap();
    assert!((read.finish().0 - schedule.finish().0).abs() <= 1e-9 * schedule.finish().0);
    if let Some(program) = program {
        let mut xml = Vec::new();
        program.write_xml(&mut xml).unwrap();
        let read = Program::parse(&xml, program.runtime).unwrap();
        assert!(read.verify(program.runtime).same_bits());
        assert_eq!(read.gpus, program.gpus);
        assert!(program.gpus.iter().all(|gpu| gpu.blocks.len() <= topology.max_thread_blocks));
    }
    synthesis
}

#[test]
fn every_collective_survives_the_whole_pipeline_on_random_networks() {
    let mut rng = Rng::with_seed(6);
    for kind in CollectiveKind::ALL.into_iter().cycle().take(9 * 25) {
        let topology = fixtures::random(&mut rng);
        let collective = random_collective(kind, topology.gpus(), &mut rng);
        let options = SynthOptions {
            solver: if rng.u8(..5) == 0 { Solver::Greedy } else { Solver::Auto },
            chunks: rng.bool().then(|| rng.usize(1..=3)),
            gap: Some(0.3),
            buffer_limit: (rng.u8(..4) == 0).then(|| rng.usize(1..3)),
            export: random_export(kind, &mut rng),
            ..SynthOptions::default()
        };
        round_trip(&topology, &collective, &options);
    }
}

#[test]
fn each_named_solver_solves_every_collective_itself() {
    let mut rng = Rng::with_seed(7);
    for (solver, stage) in
        [(Solver::Milp, Stage::Milp), (Solver::Rounds, Stage::Rounds), (Solver::Lp, Stage::Lp)]
    {
        for kind in CollectiveKind::ALL.into_iter().cycle().take(18) {
            let topology = std::iter::repeat_with(|| fixtures::random(&mut rng))
                .find(|t| (2..=4).contains(&t.gpus()))
                .unwrap();
            let collective = random_collective(kind, topology.gpus(), &mut rng);
            let (export, buffer_limit) = (random_export(kind, &mut rng), rng.bool().then_some(2));
            let options = SynthOptions {
                solver,
                chunks: Some(1),
                gap: Some(0.5),
                export,
                buffer_limit,
                ..SynthOptions::default()
            };
            assert_eq!(round_trip(&topology, &collective, &options).stage, stage);
        }
    }
}

#[test]
fn compact_schedules_hold_when_expanded_however_ranks_are_numbered() {
    use CollectiveKind::*;
    let mut rng = Rng::with_seed(8);
    for name in
        ["ndv4-2", "torus-4x4", "mesh-4x4", "teccl-dgx2", "rail-clos-4", "mi300x-2", "nc24r-4", "ring-8"]
    {
        let topology = fixtures::shuffled(&Topology::load(name, None).unwrap(), &mut rng);
        for kind in [AllGather, ReduceScatter, AllReduce, AllToAll] {
            let collective = Collective::new(kind, topology.gpus(), Bytes(1 << 30)).unwrap();
            let options = SynthOptions {
                export: random_export(kind, &mut rng),
                objective: Objective::Link,
                gap: Some(0.02),
                ..SynthOptions::default()
            };
            let Synthesis { schedule, bound, .. } = round_trip(&topology, &collective, &options);
            if matches!(kind, AllGather | ReduceScatter) {
                assert!(schedule.symmetry.order() > 1, "{kind} on {name}");
                assert!(
                    schedule.finish().0 <= 1.02 * bound.time.0,
                    "{kind} on {name}: {:?}, {bound:?}",
                    schedule.finish()
                );
            }
        }
    }
}

#[test]
fn relays_hold_no_more_than_the_buffer_limit() {
    let topology = Topology::load("ring-6", None).unwrap();
    let collective = Collective::new(CollectiveKind::AllToAll, 6, Bytes(6 << 20)).unwrap();
    let most_held = |buffer_limit| {
        let options =
            SynthOptions { chunks: Some(2), buffer_limit, gap: Some(9.0), ..SynthOptions::default() };
        let schedule = synthesize(&topology, &collective, &options).unwrap().schedule;
        let schedule = schedule.expanded();
        let mut changes = Vec::new();
        for transfer in &schedule.transfers {
            let (route, owner) = (schedule.route(transfer), collective.owner(transfer.piece.chunk, 12));
            changes.extend((route.to != owner).then_some((route.to, transfer.start.0 + 1e-6, 1)));
            changes.extend((route.from != transfer.piece.origin).then_some((
                route.from,
                schedule.arrival(transfer).0,
                -1,
            )));
        }
        changes.sort_by(|a, b| a.partial_cmp(b).unwrap());
        changes
            .iter()
            .scan(0, |held, change| {
                *held += change.2;
                Some(*held)
            })
            .max()
            .unwrap()
    };
    assert!(most_held(None) > 2);
    assert_eq!([most_held(Some(1)), most_held(Some(2))], [1, 2]);
}

#[test]
fn large_allgathers_come_within_two_percent_of_the_bound_on_random_networks() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..40 {
        let topology = fixtures::random(&mut rng);
        let collective = Collective::new(CollectiveKind::AllGather, topology.gpus(), Bytes(1 << 32)).unwrap();
        let Synthesis { schedule, bound, .. } = round_trip(&topology, &collective, &SynthOptions::default());
        assert!(schedule.finish().0 <= 1.02 * bound.time.0, "{:?} against {bound:?}", schedule.finish());
    }
}
