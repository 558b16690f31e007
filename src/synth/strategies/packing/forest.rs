//! Equal trees that can be changed an arc at a time, with their loads and depths kept up to date.

use super::arcs::{ArcId, Arcs, Vertex};
use super::tree::{Delays, Tree};
use crate::base::{Rank, id};
use crate::model::PortId;

id!(
    /// A vertex of one tree.
    pub(super) Node
);

#[derive(Clone, Copy, Default)]
struct State {
    parent: Option<ArcId>,
    first_child: Option<Node>,
    next_sibling: Option<Node>,
    depth: f32,
    /// From it to its deepest descendant.
    height: f32,
}

pub(super) struct Forest<'a> {
    pub arcs: &'a Arcs<'a>,
    pub delays: Delays,
    /// By port: its crossings, and the nodes whose arcs make them.
    pub loads: Vec<u32>,
    pub users: Vec<Vec<Node>>,
    /// The arcs and nodes looked at so far.
    pub steps: usize,
    roots: Vec<Rank>,
    nodes: Vec<State>,
    pending: Vec<Node>,
}

impl<'a> Forest<'a> {
    pub fn new(arcs: &'a Arcs, delays: Delays, trees: &[Tree]) -> Self {
        let mut forest = Self {
            arcs,
            delays,
            loads: vec![0; arcs.is_used.len()],
            users: vec![Vec::new(); arcs.is_used.len()],
            steps: 8 * trees.len() * arcs.vertices(),
            roots: trees.iter().map(|tree| tree.root).collect(),
            nodes: vec![State::default(); trees.len() * arcs.vertices()],
            pending: Vec::new(),
        };
        for (index, tree) in trees.iter().enumerate() {
            let (order, first) = (tree.top_down(arcs), Node::new(index * arcs.vertices()));
            let ends = |id: ArcId| [arcs.arc(id).tail, arcs.arc(id).head].map(|end| Node(first.0 + end.0));
            for &id in &order {
                let [tail, head] = ends(id);
                forest.attach(head, id);
                forest.nodes[head.index()].depth = forest.depth(tail) + delays.of(arcs, id);
            }
            for &id in order.iter().rev() {
                let [tail, head] = ends(id);
                forest.nodes[tail.index()].height =
                    forest.height(tail).max(forest.height(head) + delays.of(arcs, id));
            }
        }
        forest
    }

    pub fn trees(&self) -> Vec<Tree> {
        let tree = |(&root, nodes): (&Rank, &[State])| Tree {
            root,
            parents: nodes.iter().map(|own| own.parent).collect(),
        };
        self.roots.iter().zip(self.nodes.chunks(self.arcs.vertices())).map(tree).collect()
    }

    /// Of every tree, in every layer.
    pub fn roots(&self) -> Vec<Node> {
        let of_tree = |(index, &root): (usize, &Rank)| {
            self.arcs.roots(root).map(move |vertex| Node::new(index * self.arcs.vertices() + vertex.index()))
        };
        self.roots.iter().enumerate().flat_map(of_tree).collect()
    }

    pub fn greatest_depth(&self) -> f32 {
        self.roots().into_iter().map(|root| self.height(root)).fold(0.0, f32::max)
    }

    #[inline]
    pub fn vertex(&self, node: Node) -> Vertex {
        Vertex(node.0 % self.arcs.vertices() as u32)
    }

    /// The tail of `id`, which is an arc into `node`.
    #[inline]
    pub fn tail(&self, node: Node, id: ArcId) -> Node {
        let arc = self.arcs.arc(id);
        Node(node.0 - arc.head.0 + arc.tail.0)
    }

    #[inline]
    pub fn parent(&self, node: Node) -> Option<ArcId> {
        self.nodes[node.index()].parent
    }

    #[inline]
    pub fn depth(&self, node: Node) -> f32 {
        self.nodes[node.index()].depth
    }

    #[inline]
    pub fn height(&self, node: Node) -> f32 {
        self.nodes[node.index()].height
    }

    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(self.nodes[node.index()].first_child, |child| {
            self.nodes[child.index()].next_sibling
        })
    }

    /// Whether `node` is in its tree, and neither `top` nor below it.
    pub fn is_outside(&self, mut node: Node, top: Node) -> bool {
        if self.parent(node).is_none() {
            return node != top && self.arcs.hub(self.vertex(node)).is_none();
        }
        while let Some(id) = self.parent(node).filter(|_| node != top && self.depth(node) >= self.depth(top))
        {
            node = self.tail(node, id);
        }
        node != top
    }

    /// Hangs `node` on another arc, whose tail is outside it. A hub that loses its last member goes too.
    pub fn rehang(&mut self, node: Node, id: ArcId) {
        let Some(old_tail) = self.detach(node) else { return };
        self.attach(node, id);
        self.pending.push(node);
        while let Some(next) = self.pending.pop() {
            let Some(id) = self.parent(next) else { continue };
            self.nodes[next.index()].depth = self.depth(self.tail(next, id)) + self.delays.of(self.arcs, id);
            let mut pending = std::mem::take(&mut self.pending);
            pending.extend(self.children(next));
            self.pending = pending;
            self.steps += 2;
        }
        let is_idle =
            self.arcs.hub(self.vertex(old_tail)).is_some() && self.children(old_tail).next().is_none();
        let lost = if is_idle { self.detach(old_tail) } else { Some(old_tail) };
        lost.into_iter().chain([self.tail(node, id)]).for_each(|tail| self.update_heights(tail));
    }

    fn update_heights(&mut self, mut node: Node) {
        loop {
            let reach =
                |child: Node| Some(self.height(child) + self.delays.of(self.arcs, self.parent(child)?));
            let height = self.children(node).filter_map(reach).fold(0.0, f32::max);
            self.steps += 4;
            let is_changed = std::mem::replace(&mut self.nodes[node.index()].height, height) != height;
            let Some(id) = self.parent(node).filter(|_| is_changed) else { return };
            node = self.tail(node, id);
        }
    }

    fn attach(&mut self, node: Node, id: ArcId) {
        let tail = self.tail(node, id);
        let next_sibling = self.nodes[tail.index()].first_child.replace(node);
        self.nodes[node.index()] = State { parent: Some(id), next_sibling, ..self.nodes[node.index()] };
        for &(port, units) in self.arcs.uses(id) {
            self.loads[port.index()] += units;
            self.users[port.index()].push(node);
        }
    }

    /// Returns the node that it hung on.
    fn detach(&mut self, node: Node) -> Option<Node> {
        let id = self.nodes[node.index()].parent.take()?;
        let (tail, next) = (self.tail(node, id), self.nodes[node.index()].next_sibling);
        let before = self.children(tail).find(|child| self.nodes[child.index()].next_sibling == Some(node));
        match before {
            Some(before) => self.nodes[before.index()].next_sibling = next,
            None => self.nodes[tail.index()].first_child = next,
        }
        for &(port, units) in self.arcs.uses(id) {
            self.loads[port.index()] -= units;
            self.forget(port, node);
        }
        Some(tail)
    }

    fn forget(&mut self, port: PortId, node: Node) {
        let users = &mut self.users[port.index()];
        self.steps += 1 + users.len() / 32;
        if let Some(place) = users.iter().rposition(|&user| user == node) {
            users.swap_remove(place);
        }
    }
}
