//! The graph that trees are packed in, and what each of its arcs loads.
//!
//! An arc points away from the root, whichever way its data flows. An allreduce on a duplex network sums
//! up a tree and copies down the same one, so the two directions of a cable are one port. On other
//! networks it has a second layer of vertices, for a second tree with the same root.

use std::ops::Range;
use std::sync;

use crate::base::{DeviceId, LinkId, Rank, id, ranks};
use crate::model::{Pattern, PortId, Quotient, Route};
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::Overlay;

id!(
    /// A GPU or a hub, in one layer.
    pub(super) Vertex
);
id!(pub(super) ArcId);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    Unicast(EdgeId),
    /// From a GPU to a hub. That GPU is in the group too, so its data crosses both of its links.
    IntoHub,
    FromHub,
}

#[derive(Clone, Debug)]
pub(super) struct Arc {
    pub tail: Vertex,
    pub head: Vertex,
    pub way: Way,
    /// In microseconds.
    pub latency: f32,
    uses: Range<u32>,
}

/// A port, and how often one transfer crosses it.
pub(super) type Use = (PortId, u32);

pub(super) struct Arcs<'a> {
    pub network: &'a Quotient,
    pub overlay: sync::Arc<Overlay>,
    /// The way in which each layer's data flows, in the order of time.
    pub layers: Vec<Direction>,
    /// Where one tree serves both phases of an allreduce: by edge, the edge that goes back.
    pub mirror: Option<Vec<EdgeId>>,
    /// The switches that may add and copy.
    pub hubs: Vec<DeviceId>,
    /// By port, whether any arc crosses it.
    pub is_used: Vec<bool>,
    arcs: Vec<Arc>,
    uses: Vec<Use>,
    outgoing: Vec<Vec<ArcId>>,
    incoming: Vec<Vec<ArcId>>,
}

impl<'a> Arcs<'a> {
    /// `network` may be folded only without `hubs`.
    pub fn new(
        network: &'a Quotient,
        mut overlay: sync::Arc<Overlay>,
        pattern: Pattern,
        hubs: Vec<DeviceId>,
    ) -> Self {
        let is_mirrored =
            pattern == Pattern::AllReduce && network.action.order() == 1 && network.topology.is_duplex();
        let mirror = is_mirrored.then(|| sync::Arc::make_mut(&mut overlay).mirror(network));
        let layers = match pattern {
            Pattern::Reduce => vec![Direction::Backward],
            Pattern::AllReduce if !is_mirrored => vec![Direction::Backward, Direction::Forward],
            _ => vec![Direction::Forward],
        };
        let lists = vec![Vec::new(); layers.len() * (overlay.gpus() + hubs.len())];
        let (outgoing, incoming, is_used) = (lists.clone(), lists, vec![false; network.capacities.len()]);
        let (arcs, uses) = Default::default();
        let mut graph =
            Self { network, overlay, layers, mirror, hubs, is_used, arcs, uses, outgoing, incoming };
        (0..graph.layers.len()).for_each(|layer| graph.add_layer(layer));
        graph
    }

    fn add_layer(&mut self, layer: usize) {
        let (overlay, topology, direction) =
            (self.overlay.clone(), &self.network.topology, self.layers[layer]);
        let (gpus, first) = (overlay.gpus(), layer * self.width());
        let vertex = |place: usize| Vertex::new(first + place);
        for gpu in ranks(gpus) {
            for next in overlay.arcs(gpu, direction) {
                let (edge, ends) = (overlay.edge(next.edge), [gpu, next.peer].map(|end| vertex(end.index())));
                self.add(ends, Way::Unicast(next.edge), edge.latency, &edge.route.links);
            }
        }
        for (place, hub) in self.hubs.clone().into_iter().enumerate() {
            for &down in topology.outgoing(hub) {
                let member = topology.link(down).to;
                let Some((gpu, up)) = topology.rank(member).zip(topology.link_between(member, hub)) else {
                    continue;
                };
                let (gpu, hub) = (vertex(gpu.index()), vertex(gpus + place));
                let (near, far) = if direction == Direction::Forward { (up, down) } else { (down, up) };
                self.add([gpu, hub], Way::IntoHub, topology.link(near).latency.0, &[up, down]);
                self.add([hub, gpu], Way::FromHub, topology.link(far).latency.0, &[far]);
            }
        }
    }

    fn add(&mut self, [tail, head]: [Vertex; 2], way: Way, latency: f64, links: &[LinkId]) {
        let (id, first) = (ArcId::new(self.arcs.len()), self.uses.len());
        for &link in links {
            let port = self.port(link);
            self.is_used[port.index()] = true;
            match self.uses[first..].iter_mut().find(|known| known.0 == port) {
                Some(known) => known.1 += 1,
                None => self.uses.push((port, 1)),
            }
        }
        self.outgoing[tail.index()].push(id);
        self.incoming[head.index()].push(id);
        self.arcs.push(Arc {
            tail,
            head,
            way,
            latency: latency as f32,
            uses: first as u32..self.uses.len() as u32,
        });
    }

    pub fn port(&self, link: LinkId) -> PortId {
        let back = self.mirror.as_ref().and_then(|_| self.network.topology.link_back(link));
        self.network.port(back.map_or(link, |back| back.min(link)))
    }

    /// In bytes per microsecond.
    pub fn capacity(&self, port: PortId) -> f64 {
        self.network.capacities[port.index()].0
    }

    pub fn ports(&self) -> impl Iterator<Item = PortId> + Clone + use<> {
        (0..self.is_used.len()).map(PortId::new)
    }

    pub fn gpus(&self) -> usize {
        self.overlay.gpus()
    }

    /// The vertices of one layer.
    fn width(&self) -> usize {
        self.gpus() + self.hubs.len()
    }

    pub fn vertices(&self) -> usize {
        self.outgoing.len()
    }

    /// How often a chunk crosses a tree: up and down in an allreduce.
    pub fn phases(&self) -> usize {
        self.layers.len() + usize::from(self.mirror.is_some())
    }

    /// `root` in each layer.
    pub fn roots(&self, root: Rank) -> impl Iterator<Item = Vertex> {
        (0..self.layers.len()).map(move |layer| Vertex::new(layer * self.width() + root.index()))
    }

    pub fn layer(&self, vertex: Vertex) -> usize {
        vertex.index() / self.width()
    }

    /// `None` for a GPU.
    pub fn hub(&self, vertex: Vertex) -> Option<DeviceId> {
        (vertex.index() % self.width()).checked_sub(self.gpus()).map(|place| self.hubs[place])
    }

    /// `vertex` is no hub.
    pub fn gpu(&self, vertex: Vertex) -> Rank {
        Rank::new(vertex.index() % self.width())
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = ArcId> + use<> {
        (0..self.arcs.len()).map(ArcId::new)
    }

    #[inline]
    pub fn arc(&self, id: ArcId) -> &Arc {
        &self.arcs[id.index()]
    }

    #[inline]
    pub fn uses(&self, id: ArcId) -> &[Use] {
        let Range { start, end } = self.arc(id).uses;
        &self.uses[start as usize..end as usize]
    }

    pub fn outgoing(&self, vertex: Vertex) -> &[ArcId] {
        &self.outgoing[vertex.index()]
    }

    pub fn incoming(&self, vertex: Vertex) -> &[ArcId] {
        &self.incoming[vertex.index()]
    }

    /// The edge and the sender of a unicast arc, when its data flows in `direction`.
    pub fn sent(&self, id: ArcId, direction: Direction) -> Option<(EdgeId, Rank)> {
        let Arc { tail, head, way: Way::Unicast(edge), .. } = *self.arc(id) else { return None };
        Some(match direction {
            Direction::Forward => (edge, self.gpu(tail)),
            Direction::Backward => {
                (self.mirror.as_ref().map_or(edge, |back| back[edge.index()]), self.gpu(head))
            }
        })
    }

    pub fn route(&self, (edge, sender): (EdgeId, Rank)) -> Route {
        self.network.shifted(&self.overlay.edge(edge).route, self.network.action.place(sender).shift)
    }

    /// Each phase's layer and direction, in the order of time.
    pub fn flows(&self) -> Vec<(usize, Direction)> {
        let back = self.mirror.as_ref().map(|_| (0, Direction::Backward));
        back.into_iter().chain(self.layers.iter().copied().enumerate()).collect()
    }
}
