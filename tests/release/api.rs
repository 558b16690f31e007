//! A program against every public item of the first release. Add to it, but change nothing in it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use flowcoll::{
    Bandwidth, Bytes, Cancel, Collective, CollectiveKind, EpochLength, Error, ErrorKind, ExportOptions,
    Fault, FaultKind, LowerBound, Micros, Placement, Program, Protocol, Rank, Result, Runtime, Schedule,
    Solver, Stage, Status, SynthOptions, Synthesis, Topology, Verdict, synthesize,
};
use serde::Serialize;
use serde_json::json;

use crate::FILES;

/// Compiles only if each of the types has all of the traits.
macro_rules! implement {
    ($($type:ty),+ : $($traits:tt)+) => {
        const _: () = {
            const fn has<T: $($traits)+>() {}
            $(has::<$type>();)+
        };
    };
}

/// What every public type but `SynthOptions` has.
trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

implement!(Topology, Schedule, Synthesis: Plain);
implement!(Cancel: Plain + Default);
implement!(SynthOptions: Clone + Debug + Default + Send + Sync);
implement!(Collective, LowerBound, Program: Plain + PartialEq);
implement!(ExportOptions: Plain + Default + PartialEq);
implement!(Error: Plain + std::error::Error);
implement!(ErrorKind: Plain + Copy + Eq);
implement!(Verdict: Plain + Eq);
implement!(Fault: Plain + Eq + Display + Serialize);
implement!(FaultKind, Stage, Status: Plain + Copy + Eq + Serialize);
implement!(Rank, Bytes: Plain + Copy + Default + Ord + Hash + Display);
implement!(Bytes, Micros, Bandwidth: Plain + Copy + Default + PartialOrd + Display + FromStr<Err = Error>);
implement!(EpochLength: Plain + Copy + Default + PartialEq + FromStr<Err = Error>);
implement!(CollectiveKind: Ord + Hash);
implement!(CollectiveKind, Solver, Runtime, Placement, Protocol: Plain + Copy + Eq + Display + FromStr<Err = Error>);

const _: fn() -> std::process::ExitCode = flowcoll::run_cli;
const _: f64 = Bandwidth::from_gb_per_s(25.0).gb_per_s();

fn assert_named<T: Debug + Display + FromStr<Err = Error> + PartialEq>(variants: &[T], names: &str) {
    assert_eq!(variants.iter().map(T::to_string).collect::<Vec<_>>().join(" "), names);
    for (variant, name) in variants.iter().zip(names.split(' ')) {
        assert_eq!(&name.to_uppercase().parse::<T>().unwrap(), variant);
        assert_eq!(format!("{variant:>20}"), format!("{name:>20}"));
    }
    assert_eq!("unheard of".parse::<T>().unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn every_variant_keeps_its_name() {
    use CollectiveKind::*;
    assert_named(
        &[AllGather, ReduceScatter, AllReduce, AllToAll, AllToAllV, Broadcast, Reduce, Gather, Scatter],
        "allgather reducescatter allreduce alltoall alltoallv broadcast reduce gather scatter",
    );
    let solvers = [Solver::Auto, Solver::Milp, Solver::Lp, Solver::Rounds, Solver::Greedy];
    assert_named(&solvers, "auto milp lp rounds greedy");
    assert_named(&[Runtime::Msccl, Runtime::Azure, Runtime::Rccl], "msccl azure rccl");
    assert_named(&[Placement::InPlace, Placement::OutOfPlace, Placement::Both], "in out both");
    assert_named(&[Protocol::Simple, Protocol::LL, Protocol::LL128], "Simple LL LL128");
    assert_eq!(
        ["auto", "fastest", "slowest", "2 us"].map(|text| text.parse::<EpochLength>().unwrap()),
        [
            EpochLength::Auto,
            EpochLength::FastestLink,
            EpochLength::SlowestLink,
            EpochLength::Fixed(Micros(2.0))
        ]
    );
    assert_eq!(
        json!([Status::Optimal, Status::Gap, Status::Budget, Status::TimeLimit, Status::Interrupted]),
        json!(["optimal", "gap", "budget", "time_limit", "interrupted"])
    );
    assert_eq!(
        json!([Stage::Greedy, Stage::Lp, Stage::Milp, Stage::Rounds, Stage::Baseline]),
        json!(["greedy", "lp", "milp", "rounds", "baseline"])
    );
    let faults = {
        use FaultKind::*;
        let of_files = [Syntax, Header, Limit, Step, Bounds, Dependency, MergedReduction];
        [of_files, [Connection, Deadlock, Race, Uninitialized, InputOverwritten, WrongResult, Schedule]]
    };
    assert_eq!(
        json!(faults),
        json!([
            ["syntax", "header", "limit", "step", "bounds", "dependency", "merged_reduction"],
            [
                "connection",
                "deadlock",
                "race",
                "uninitialized",
                "input_overwritten",
                "wrong_result",
                "schedule"
            ]
        ])
    );
    assert_eq!(
        <(Solver, Runtime, EpochLength)>::default(),
        (Solver::Auto, Runtime::Msccl, EpochLength::Auto)
    );
}

#[test]
fn units_and_collectives_keep_their_meaning() -> Result<()> {
    assert_eq!(("1.5 KiB".parse()?, "2 ms".parse()?), (Bytes(1536), Micros(2000.0)));
    assert_eq!("200 Gb/s".parse::<Bandwidth>()?.gb_per_s(), 25.0);
    assert_eq!(Bandwidth::from_gb_per_s(25.0), Bandwidth(25_000.0));
    assert_eq!(Micros(3.0) + Micros(2.0) - Micros(1.0), Micros(4.0));
    let printed = format!("{} {} {} {}", Rank(3), Bytes(1 << 20), Micros(1500.0), Bandwidth(25_000.0));
    assert_eq!(printed, "gpu3 1 MiB 1.5 ms 25 GB/s");
    let broadcast = Collective::new(CollectiveKind::Broadcast, 4, Bytes(1024))?.with_root(Rank(3))?;
    assert_eq!((broadcast.kind(), broadcast.size()), (CollectiveKind::Broadcast, Bytes(1024)));
    assert_eq!(broadcast.with_root(Rank(4)).unwrap_err().kind(), ErrorKind::Input);
    let demand = Collective::from_demand(&[vec![0, 5], vec![7, 1]])?;
    assert_eq!((demand.kind(), demand.size()), (CollectiveKind::AllToAllV, Bytes(8)));
    Ok(())
}

#[test]
fn a_schedule_is_found_saved_and_lowered() -> Result<(), Box<dyn std::error::Error>> {
    let topology = Topology::load("ring", Some(4))?;
    assert_eq!((topology.name(), topology.gpus()), ("ring", 4));
    assert_eq!(Topology::parse(include_str!("files/short.toml"), Some(3))?.gpus(), 6);
    let collective = Collective::new(CollectiveKind::AllGather, 4, Bytes(1 << 20))?;

    let mut export = ExportOptions::default();
    (export.runtime, export.placement, export.protocol) =
        (Runtime::Azure, Some(Placement::Both), Some(Protocol::LL));
    (export.min_size, export.max_size) = (Some(Bytes(1 << 10)), Some(Bytes(1 << 21)));
    let mut options = SynthOptions::default();
    (options.solver, options.chunks, options.gap) = (Solver::Auto, Some(2usize), Some(0.05f64));
    (options.time_limit, options.cancel) = (Some(Duration::from_secs(3600)), Cancel::default());
    (options.worker, options.export) =
        (Some(PathBuf::from(env!("CARGO_BIN_EXE_flowcoll"))), Some(export.clone()));
    (options.epoch, options.horizon) = (EpochLength::Auto, None::<usize>);
    (options.buffer_limit, options.slack) = (None::<usize>, None::<f64>);

    let Synthesis { schedule, program, bound, stage, status, .. } =
        synthesize(&topology, &collective, &options)?;
    let (LowerBound { time, limit, .. }, _): (LowerBound, Stage) = (bound, stage);
    assert!(time <= schedule.finish() + Micros(1e-6) && !String::is_empty(&limit));
    assert!(matches!(status, Status::Optimal | Status::Gap | Status::Budget));
    assert_eq!((schedule.chunks(), schedule.transfer_count()), (8usize, 24u64));
    schedule.check()?;

    let folder = tempfile::tempdir()?;
    let (json, xml) = (folder.path().join("s.json"), folder.path().join("s.xml"));
    schedule.write_json(std::fs::File::create(&json)?)?;
    assert_eq!(Schedule::read(&json)?.finish(), schedule.finish());
    program.expect("an export was asked for").write_xml(std::fs::File::create(&xml)?)?;
    for program in [Program::read(&xml, Runtime::Azure)?, Program::lower(&schedule, &export)?] {
        let verdict: Verdict = program.verify(Runtime::Azure).into_result()?;
        let _: &[String] = verdict.warnings();
        assert!(verdict.is_valid() && verdict.faults().is_empty() && verdict.same_bits());
    }

    options.cancel.cancel();
    options.gap = Some(0.0);
    let uneven = Collective::new(CollectiveKind::AllReduce, 8, Bytes(1 << 20))?;
    assert_eq!(synthesize(&Topology::load("dgx1", None)?, &uneven, &options)?.status, Status::Interrupted);
    Ok(())
}

#[test]
fn failures_keep_their_kinds_and_places() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let damaged = folder.path().join("damaged");
    std::fs::write(&damaged, include_str!("files/expanded.json").replace("\"reduce\"", "\"copy\""))?;
    assert_eq!(Schedule::read(&damaged).unwrap_err().kind(), ErrorKind::Check);

    let xml = include_str!("files/bundle/algorithms/allreduce-12288-98303-both.xml");
    std::fs::write(&damaged, xml.replace("\"allreduce\"", "\"broadcast\""))?;
    let verdict = Program::read(&damaged, Runtime::Azure)?.verify(Runtime::Azure);
    let fault @ Fault { kind, line, gpu, block, step, message, .. } = &verdict.faults()[0];
    let _: (FaultKind, [Option<usize>; 4]) = (*kind, [*line, *gpu, *block, *step]);
    assert!(!verdict.is_valid() && fault.to_string().contains(message.as_str()));
    assert_eq!(json!(fault)["kind"], json!(kind));
    assert_eq!(verdict.into_result().unwrap_err().kind(), ErrorKind::Check);

    let narrow = std::fs::read_to_string(format!("{FILES}/expanded.json"))?;
    std::fs::write(&damaged, narrow.replace("\"max_thread_blocks\":108", "\"max_thread_blocks\":1"))?;
    let lowered = Program::lower(&Schedule::read(&damaged)?, &ExportOptions::default());
    assert_eq!(lowered.unwrap_err().kind(), ErrorKind::Unmet);
    Ok(())
}
