//! Spelling out the transfers that the tables imply.

use rustc_hash::FxHashMap;

use super::{Composition, Pace, Share};
use crate::base::{ChunkId, Micros, Rank, RouteId};
use crate::model::{Op, Piece, Route, Topology, Transfer};

impl Composition {
    /// Every route and transfer, with `chunks` for each pair, at `paces` in place of its own.
    pub fn expand(&self, topology: &Topology, chunks: usize, paces: &[Pace]) -> (Vec<Route>, Vec<Transfer>) {
        let (mut routes, mut ids, mut transfers) = (Vec::new(), FxHashMap::default(), Vec::new());
        for share in &self.shares {
            let Pace { chunk: duration, step } = paces[self.outline(topology, share).transfers - 1];
            for (place, &origin) in self.origins(share).iter().enumerate() {
                for partner in self.partners(share, place).into_iter().flatten() {
                    let first = self.destinations(share)[partner].index() * chunks;
                    for (hop, route) in self.routes(topology, share, place, partner).enumerate() {
                        let route = *ids.entry(route).or_insert_with_key(|route: &Route| {
                            routes.push(route.clone());
                            RouteId::new(routes.len() - 1)
                        });
                        transfers.extend((0..chunks).map(|chunk| Transfer {
                            piece: Piece { origin, chunk: ChunkId::new(first + chunk) },
                            op: Op::Copy,
                            route,
                            start: Micros(chunk as f64 * duration.0 + hop as f64 * step.0),
                            duration,
                        }));
                    }
                }
            }
        }
        (routes, transfers)
    }

    /// A journey, cut at each GPU.
    fn routes(
        &self,
        topology: &Topology,
        share: &Share,
        origin: usize,
        destination: usize,
    ) -> impl Iterator<Item = Route> {
        let (mut at, mut links): (Rank, _) = (self.origins(share)[origin], Vec::new());
        self.journey(share, origin, destination).filter_map(move |link| {
            links.push(link);
            let to = topology.rank(topology.link(link).to)?;
            Some(Route { from: std::mem::replace(&mut at, to), to, links: std::mem::take(&mut links) })
        })
    }
}
