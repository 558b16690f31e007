use super::{Flat, fixtures};
use crate::model::Topology;

#[test]
fn what_is_written_reads_back_exactly() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let plain = fixtures::random(&mut rng);
        let mut links = plain.links().to_vec();
        for link in links.iter_mut().step_by(3) {
            link.bandwidth.0 /= 3.0;
            link.latency.0 += rng.f64();
        }
        let mut topology = plain.with_links(links);
        topology.machines.inferred = false;
        let flat = Flat::from(&topology);
        for text in [serde_json::to_string(&flat).unwrap(), toml::to_string(&flat).unwrap()] {
            let read = Topology::parse(&text, None).unwrap();
            assert_eq!(read.links(), topology.links());
            assert_eq!((read.switches(), &read.machines), (topology.switches(), &topology.machines));
        }
    }
}
