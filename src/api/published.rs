//! Tests against the measurements in `benches/measurements`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::diagnose::{Diagnosis, Verdict};
use super::measured::Measured;
use crate::base::Bytes;
use crate::bound::LowerBound;
use crate::formats::logs::{Job, Row};
use crate::formats::topology::{Changes, built_in, load, load_changed};
use crate::model::{Collective, CollectiveKind, Quotient, Symmetry, Topology};
use crate::targets::nccl::Forecast;

type Record = BTreeMap<String, String>;

/// A run on a built-in machine.
struct Series {
    about: Record,
    topology: Arc<Topology>,
    collective: CollectiveKind,
    /// With the time in microseconds.
    points: Vec<(Bytes, f64)>,
}

fn records(name: &str) -> Vec<Record> {
    let path = format!("{}/benches/measurements/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}

fn all_series() -> impl Iterator<Item = Series> {
    let points = records("points");
    let is_built_in = |about: &Record| built_in::named(&about["topology"]).is_some();
    records("series").into_iter().filter(is_built_in).map(move |about| {
        let has_fabric = about["network"] != "none";
        let changes = Changes {
            nodes: about["nodes"].parse().ok(),
            network: has_fabric.then(|| about["network"].parse().unwrap()),
            node_bandwidth: has_fabric
                .then(|| format!("{}Gb/s", about["nic_gbps_per_node"]).parse().unwrap()),
            replaced: Vec::new(),
        };
        let own = points.iter().filter(|point| point["id"] == about["id"]);
        let point =
            |point: &Record| (Bytes(point["size_bytes"].parse().unwrap()), point["time_us"].parse().unwrap());
        Series {
            topology: Arc::new(load_changed(&about["topology"], &changes).unwrap()),
            collective: about["collective"].parse().unwrap(),
            points: own.map(point).collect(),
            about,
        }
    })
}

#[test]
fn no_measurement_lies_under_the_bound_that_holds() {
    // These have built-ins of their own too, by a part of the series' id.
    const CLOUDS: [(&str, &str); 5] = [
        ("aws-p5-", "aws-p5"),
        ("a3high", "gcp-a3-high"),
        ("a3mega", "gcp-a3-mega"),
        ("a3ultra", "gcp-a3-ultra"),
        ("-a4-", "gcp-a4"),
    ];
    let mut checked = 0;
    for Series { about, topology, collective, points } in all_series() {
        let clouds = CLOUDS.iter().filter(|(part, _)| about["id"].contains(part));
        let clouds = clouds.map(|(_, name)| Arc::new(load(name, about["nodes"].parse().ok()).unwrap()));
        for topology in clouds.chain([topology]) {
            let network = Quotient::new(&topology, Symmetry::find(&topology));
            for &(size, time) in &points {
                let collective = Collective::new(collective, topology.gpus(), size).unwrap();
                let bound = LowerBound::new(&network, &collective, &Default::default());
                let others = bound.assumptions().in_switch_bounds;
                let with_nvls = others.iter().find(|other| other.with.to_string() == "NVLS");
                let least = with_nvls.map_or(bound.time.0, |other| other.lower_bound_us);
                assert!(time >= least, "{} on {} at {size}: {time} < {least}", about["id"], topology.name);
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "only {checked} points are of built-in machines");
}

/// `docs/diagnose.md` quotes what this prints.
#[test]
fn diagnose_tells_sick_runs_from_healthy_ones() {
    let is_slow = |series: &Series, factor: f64| {
        let row = |&(size, time): &(Bytes, f64)| Row { bytes: size.0, times: [Some(factor * time), None] };
        let table = Measured {
            test: series.about["id"].clone(),
            collective: series.collective,
            topology: series.topology.clone(),
            rows: series.points.iter().map(row).collect(),
            misfit: None,
            job: Job::default(),
        };
        let forecast = Forecast::new(&series.topology, None, &Default::default()).unwrap();
        Diagnosis::new(&table, forecast, None).unwrap().verdict == Verdict::Slow
    };
    // A limit on the channels is a cause that `diagnose` should find.
    let unlimited = all_series().filter(|series| !series.about["settings"].contains("NCHANNELS"));
    let (healthy, sick): (Vec<_>, Vec<_>) = unlimited.partition(|series| series.about["health"] == "healthy");
    assert!(!sick.is_empty() && sick.iter().all(|series| is_slow(series, 1.0)));
    let [alarms, halved, quartered] =
        [1.0, 2.0, 4.0].map(|factor| healthy.iter().filter(|series| is_slow(series, factor)).count());
    let all = healthy.len();
    println!(
        "{} sick; of {all} healthy, slow: {alarms}, at half speed {halved}, at a quarter {quartered}",
        sick.len()
    );
    assert!(20 * alarms <= all && 4 * halved >= 3 * all && quartered == all);
}
