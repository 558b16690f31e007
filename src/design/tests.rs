use super::candidates::topoopt::select_strides;
use super::graph::{circulant_hops, moore_bound};
use super::{Design, Fabric, TOPOOPT};
use crate::base::{Rank, ranks};
use crate::model::Job;
use crate::synth::Options;
use crate::{Bandwidth, Bytes, Collective, CollectiveKind, Micros};

fn fabric(servers: usize, degree: usize) -> Fabric {
    let (bandwidth, latency) = (Bandwidth::from_gb_per_s(12.5), Micros(5.0));
    let (electrical, duplex) = (0, false);
    Fabric { servers, degree, electrical, bandwidth, latency, duplex, panel_ports: None, node: None }
}

fn job(kind: CollectiveKind, ranks: Vec<Rank>, size: u64) -> Job {
    let collective = Collective::new(kind, ranks.len(), Bytes(size)).unwrap();
    Job { name: String::new(), collective, ranks, priority: 0 }
}

fn design(fabric: &Fabric, kind: CollectiveKind, size: u64) -> Design {
    Design::new(fabric, &[job(kind, ranks(fabric.servers).collect(), size)], &Options::default()).unwrap()
}

#[test]
fn topoopt_picks_its_known_strides() {
    for (servers, expected, diameter, total_hops) in
        [(12, &[1, 5, 7, 11][..], 3, 20), (16, &[1, 3, 7], 4, 34), (128, &[1, 3, 11, 37], 8, 574)]
    {
        let mut strides = select_strides(servers, expected.len(), false);
        strides.sort_unstable();
        let hops = circulant_hops(servers, &strides);
        assert_eq!(strides, expected);
        assert_eq!((hops.iter().max(), hops.iter().sum::<u32>()), (Some(&diameter), total_hops));
        let all = design(&fabric(servers, expected.len()), CollectiveKind::AllReduce, 1 << 30).candidates;
        let own = all.iter().find(|candidate| candidate.name.starts_with(TOPOOPT)).unwrap();
        assert_eq!(own.diameter, Some(diameter as usize));
        assert_eq!(own.mean_hops, Some(f64::from(total_hops) / (servers - 1) as f64));
    }
}

#[test]
fn small_sizes_get_a_low_diameter_and_large_ones_the_bandwidth_bound() {
    assert_eq!([12, 64, 1024].map(|servers| moore_bound(servers, 4, false)), [2, 3, 5]);
    for (servers, diameter) in [(12, 2), (64, 3)] {
        for (kind, phases) in [(CollectiveKind::AllGather, 1.0), (CollectiveKind::AllReduce, 2.0)] {
            let winner = |size| design(&fabric(servers, 4), kind, size).candidates.remove(0);
            assert_eq!(winner(1024).diameter, Some(diameter), "{kind}");
            let bound = phases * f64::from(1 << 30) * (servers - 1) as f64 / servers as f64 / 50e3;
            assert!(winner(1 << 30).finish_us.unwrap() <= 1.02 * bound, "{kind} on {servers}");
        }
    }
}

#[test]
fn any_design_keeps_to_the_degree_is_connected_and_is_no_worse_than_topoopt() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let (servers, degree, duplex) = (rng.usize(2..=10), rng.usize(2..=5), rng.bool());
        let fabric = Fabric { duplex, electrical: usize::from(rng.u8(..4) == 0), ..fabric(servers, degree) };
        let mut random_job = || {
            let mut members: Vec<Rank> = ranks(servers).collect();
            rng.shuffle(&mut members);
            members.truncate(rng.usize(2..=servers));
            let kind = [CollectiveKind::AllReduce, CollectiveKind::AllToAll][rng.usize(..2)];
            job(kind, members, 1 << rng.u32(12..30))
        };
        let options = Options { gap: Some(0.2), ..Options::default() };
        let all = Design::new(&fabric, &[random_job(), random_job()], &options).unwrap().candidates;
        let (topology, finish_us) = (fabric.wired(&all[0].graph).unwrap(), all[0].finish_us.unwrap());
        for gpu in ranks(servers) {
            for links in [topology.outgoing(gpu.into()), topology.incoming(gpu.into())] {
                let total: f64 = links.iter().map(|&link| topology.link(link).bandwidth.0).sum();
                assert!(total <= degree as f64 * 12.5e3);
            }
        }
        assert!(fabric.electrical > 0 || all[0].diameter.is_some());
        let topoopt = all.iter().filter(|it| it.name.starts_with(TOPOOPT) && !it.name.ends_with("rewired"));
        let times: Vec<f64> = topoopt.map(|it| it.finish_us.unwrap_or(it.lower_bound_us)).collect();
        assert!(!times.is_empty() && times.iter().all(|&time| finish_us <= time), "{fabric:?}: {all:?}");
    }
}
