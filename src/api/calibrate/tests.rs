use super::{Adjustment, Fit};
use crate::formats::logs::{Log, Test};
use crate::formats::topology::built_in;
use crate::model::{CollectiveKind, Topology};

fn fit(text: &str) -> Fit {
    Fit::new(&Log::read(text).unwrap().tables[0])
}

fn osu(title: &str, value: impl Fn(f64) -> f64) -> String {
    let rows = (0..=24).map(|power| format!("{} {}\n", 1u64 << power, value((1u64 << power) as f64)));
    format!("# OSU MPI-CUDA {title} Test v7.2\n# Size Value\n{}", rows.collect::<String>())
}

#[test]
fn a_line_is_recovered_from_either_osu_test() {
    let by_latency = fit(&osu("Latency", |bytes| 3.0 + bytes / 20e3));
    assert!((by_latency.latency_us.unwrap() - 3.0).abs() < 1e-6 && by_latency.largest_error < 1e-6);
    for (fit, rate) in [
        (by_latency, 20.0),
        (fit(&osu("Bi-Directional Bandwidth", |bytes| bytes / (0.2 + bytes / 20e3))), 10.0),
    ] {
        assert!((fit.bandwidth_gb_per_s.unwrap() - rate).abs() < 1e-6);
    }
    assert_eq!(fit("# OSU MPI Latency Test v5\n0 9\n1 1.5\n2 1.5\n4 1.5\n8 1.6\n").bandwidth_gb_per_s, None);
}

#[test]
fn broken_rows_are_joined_and_failed_ones_are_named() {
    let log = "[1,0]<stdout>:# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n\
               [1,0]<stdout>: 0 0 float sum -1 9.0 0.00 0.00 0 9.0 0.00 0.00 0\n\
               [1,0]<stdout>: 1024 256 float sum -1host:1:1 [0] NCCL INFO Launch\n\
               [1,3]<stdout>:host:4:4 [3] NCCL INFO comm rank 3 nranks 16\n\
               [1,0]<stdout>: 20.0 0.05 0.10 0 21.0 0.05 0.09 0\n\
               [1,0]<stdout>: 2048 512 float sum -1 22.0 0.09 0.17 12 22.0 0.09 0.17 0\n\
               [1,0]<stdout>: 1048576 262144 float sum -1 50.0 20.97 39.32 0 51.0 20.56 38.55 N/A\n\
               [1,0]<stdout>: 2097152 524288 float sum -1 7";
    let Log { tables, skipped } = Log::read(log).unwrap();
    assert_eq!(skipped, ["line 2: size 0", "line 6: its check failed", "line 8: the row is cut short"]);
    assert_eq!(
        tables[0].rows.iter().map(|row| row.times).collect::<Vec<_>>(),
        [[Some(20.0), Some(21.0)], [Some(50.0), Some(51.0)]]
    );
    assert!(matches!(tables[0].test, Test::Nccl { collective: Some(CollectiveKind::AllReduce), .. }));
    assert_eq!(tables[0].ranks, Some(16));
}

#[test]
fn a_fit_changes_only_its_class_and_keeps_the_comments() {
    let (text, topology) = (built_in::find("ndv4").unwrap().0, Topology::load("ndv4", Some(2)).unwrap());
    let fits = [fit(&osu("Latency", |bytes| 3.0 + bytes / 20e3))];
    let edited = Adjustment::new(&topology, Some("infiniband"), None, &fits).unwrap().apply(text).unwrap();
    assert!(edited.starts_with("# Published"));
    let links = Topology::parse(&edited, Some(2)).unwrap().links().to_vec();
    let figures: std::collections::BTreeSet<_> =
        links.iter().map(|link| format!("{} {}", link.bandwidth, link.latency)).collect();
    assert_eq!(Vec::from_iter(figures), ["20 GB/s 1.5 us", "300 GB/s 0.35 us"]);
}
