//! Spelling out the transfers that a compact schedule implies.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::orbits::link_images;
use super::{Schedule, Transfer};
use crate::base::{ChunkId, LinkId, Rank, RouteId};
use crate::model::collective::Piece;
use crate::model::topology::routes::Route;
use crate::model::topology::symmetry::Generator;

impl Schedule {
    /// The same schedule with every transfer of a pass listed.
    /// A symmetry that does not preserve the links is left as it is, for the checker to reject.
    pub(crate) fn expanded(&self) -> Cow<'_, Self> {
        let generators = &self.symmetry.generators;
        let images: Result<Vec<_>, _> = generators.iter().map(|g| link_images(&self.topology, g)).collect();
        let Some(images) = images.ok().filter(|images| !images.is_empty()) else {
            return Cow::Borrowed(self);
        };
        let mut routes = RouteTable::default();
        let mut transfers = Vec::with_capacity(self.transfers.len() * self.symmetry.order());
        transfers.extend(self.transfers.iter().map(|t| Transfer { route: routes.id(self.route(t)), ..*t }));
        for (generator, links) in generators.iter().zip(&images) {
            let mut route_images = Vec::new();
            for earlier in 0..transfers.len() * (generator.order - 1) {
                let transfer = transfers[earlier];
                while route_images.len() <= transfer.route.index() {
                    let image = route_image(&routes.routes[route_images.len()], generator, links);
                    route_images.push(routes.id(&image));
                }
                let piece = self.piece_image(transfer.piece, generator);
                transfers.push(Transfer { piece, route: route_images[transfer.route.index()], ..transfer });
            }
        }
        Cow::Owned(Self {
            routes: routes.routes,
            transfers,
            passes: self.passes,
            ..Self::empty(&self.topology, &self.collective, self.chunks)
        })
    }

    fn piece_image(&self, piece: Piece, generator: &Generator) -> Piece {
        let share = self.chunks / self.collective.gpus;
        let owner = generator.image[piece.chunk.index() / share];
        let moved_origin = Rank(generator.image[piece.origin.index()].0);
        Piece {
            origin: if self.collective.kind.has_origins() { moved_origin } else { piece.origin },
            chunk: ChunkId::new(owner.index() * share + piece.chunk.index() % share),
        }
    }
}

fn route_image(route: &Route, generator: &Generator, links: &[LinkId]) -> Route {
    Route {
        from: Rank(generator.image[route.from.index()].0),
        to: Rank(generator.image[route.to.index()].0),
        links: route.links.iter().map(|link| links[link.index()]).collect(),
    }
}

/// Routes, each listed once.
#[derive(Default)]
pub(crate) struct RouteTable {
    pub routes: Vec<Route>,
    ids: FxHashMap<Route, RouteId>,
}

impl RouteTable {
    pub fn id(&mut self, route: &Route) -> RouteId {
        if let Some(&id) = self.ids.get(route) {
            return id;
        }
        let id = RouteId::new(self.routes.len());
        self.ids.insert(route.clone(), id);
        self.routes.push(route.clone());
        id
    }
}
