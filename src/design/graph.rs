//! Who is wired to whom.

use super::Fabric;

pub(super) const UNREACHED: u32 = u32::MAX;

/// Directed arcs between servers, which may repeat. With duplex links each arc is followed by its reverse.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Graph {
    pub servers: usize,
    pub arcs: Vec<(usize, usize)>,
}

impl Graph {
    /// Leaves out the links from a server to itself.
    pub fn new(servers: usize, links: impl IntoIterator<Item = (usize, usize)>, duplex: bool) -> Self {
        let arcs = links
            .into_iter()
            .filter(|(a, b)| a != b)
            .flat_map(|(a, b)| [(a, b), (b, a)].into_iter().take(1 + usize::from(duplex)));
        Self { servers, arcs: arcs.collect() }
    }

    /// Each link once.
    pub fn links(&self, duplex: bool) -> impl Iterator<Item = (usize, usize)> {
        self.arcs.iter().copied().step_by(1 + usize::from(duplex))
    }

    /// By server, its arcs out and its arcs in.
    pub fn degrees(&self) -> Vec<[usize; 2]> {
        let mut degrees = vec![[0; 2]; self.servers];
        for &(from, to) in &self.arcs {
            degrees[from][0] += 1;
            degrees[to][1] += 1;
        }
        degrees
    }

    pub fn fits(&self, fabric: &Fabric) -> bool {
        self.degrees().iter().flatten().all(|&degree| degree <= fabric.optical_ports())
    }

    /// For each server in turn, the hops to every other.
    pub fn distances(&self) -> impl Iterator<Item = Vec<u32>> + use<> {
        let mut heads = vec![Vec::new(); self.servers];
        self.arcs.iter().for_each(|&(from, to)| heads[from].push(to));
        (0..self.servers).map(move |source| bfs(heads.len(), source, |at| heads[at].iter().copied()))
    }

    /// The diameter and the mean hops, if every server reaches every other.
    pub fn hops(&self) -> Option<(usize, f64)> {
        let (mut most, mut sum) = (0, 0u64);
        for hops in self.distances().flatten() {
            (most, sum) = (most.max(Some(hops).filter(|&hops| hops != UNREACHED)?), sum + u64::from(hops));
        }
        Some((most as usize, sum as f64 / (self.servers * (self.servers - 1)).max(1) as f64))
    }

    /// Joins the ports that are left. A server that is left alone with one is spliced into another link.
    pub fn filled(self, fabric: &Fabric) -> Self {
        let (degree, duplex) = (fabric.optical_ports(), fabric.duplex);
        let degrees = &self.degrees();
        let open = |side: usize, port| (0..self.servers).filter(move |&server| degrees[server][side] <= port);
        let free = |side| Vec::from_iter((0..degree).flat_map(|port| open(side, port)));
        let (mut outs, mut ins) = (free(0), free(1));
        if duplex {
            ins = outs.split_off(outs.len().div_ceil(2));
        } else if !ins.is_empty() {
            ins.rotate_left(1);
        }
        let mut links: Vec<(usize, usize)> = self.links(duplex).collect();
        for (from, to) in outs.into_iter().zip(ins) {
            let apart = (0..links.len())
                .map(|step| (from * 7 + step) % links.len())
                .find(|&link| links[link].0 != from && links[link].1 != from);
            match apart.filter(|_| from == to) {
                Some(link) => {
                    let head = std::mem::replace(&mut links[link].1, from);
                    links.push((from, head));
                }
                None => links.push((from, to)),
            }
        }
        Self::new(self.servers, links, duplex)
    }
}

/// The hops from `source` to each of `size` servers.
fn bfs<I: Iterator<Item = usize>>(size: usize, source: usize, arcs: impl Fn(usize) -> I) -> Vec<u32> {
    let (mut hops, mut queue) = (vec![UNREACHED; size], std::collections::VecDeque::from([source]));
    hops[source] = 0;
    while let Some(server) = queue.pop_front() {
        for next in arcs(server) {
            if hops[next] == UNREACHED {
                hops[next] = hops[server] + 1;
                queue.push_back(next);
            }
        }
    }
    hops
}

/// By offset, the fewest strides that add up to it round a ring of `size`.
pub(super) fn circulant_hops(size: usize, strides: &[usize]) -> Vec<u32> {
    bfs(size, 0, |offset| strides.iter().map(move |stride| (offset + stride) % size))
}

/// The least diameter that `servers` of `degree` can have. Over duplex links one port leads back.
pub(crate) fn moore_bound(servers: usize, degree: usize, duplex: bool) -> usize {
    let (mut reached, mut layer, mut hops) = (1, degree, 0);
    while reached < servers && layer > 0 {
        (reached, layer, hops) = (reached + layer, layer * (degree - usize::from(duplex)), hops + 1);
    }
    hops
}
