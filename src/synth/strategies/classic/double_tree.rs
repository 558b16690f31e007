//! NCCL's tree: a chain inside each node, and between the nodes two binary trees in which no node is
//! inner twice.

use crate::base::Rank;

/// The top GPU and the pairs of neighbours. Each node's chain follows `ring`.
pub(super) fn joins(
    ring: &[Rank],
    node_of: impl Fn(Rank) -> usize,
    nodes: usize,
    is_second: bool,
) -> (Rank, Vec<(Rank, Rank)>) {
    let mut chains = vec![Vec::new(); nodes];
    ring.iter().for_each(|&gpu| chains[node_of(gpu)].push(gpu));
    // The second tree is the first mirrored or, for an odd count, shifted by one.
    let head = |place: usize| match (is_second, nodes.is_multiple_of(2)) {
        (false, _) => chains[place][0],
        (true, true) => chains[nodes - 1 - place][0],
        (true, false) => chains[(place + 1) % nodes][0],
    };
    let between = (1..nodes).map(|place| {
        let bit = 1 << place.trailing_zeros();
        let above = (place ^ bit) | (bit << 1);
        (head(if above < nodes { above } else { place ^ bit }), head(place))
    });
    let within = chains.iter().flat_map(|chain| chain.windows(2).map(|pair| (pair[0], pair[1])));
    (head(0), between.chain(within).collect())
}

/// The same tree as parents and children, outwards from `root`.
pub(super) fn rooted(root: Rank, joins: &[(Rank, Rank)]) -> Vec<(Rank, Rank)> {
    let mut neighbours = vec![Vec::new(); joins.len() + 1];
    for &(a, b) in joins {
        neighbours[a.index()].push(b);
        neighbours[b.index()].push(a);
    }
    let mut pairs: Vec<(Rank, Rank)> = neighbours[root.index()].iter().map(|&child| (root, child)).collect();
    let mut next = 0;
    while let Some(&(parent, gpu)) = pairs.get(next) {
        pairs.extend(
            neighbours[gpu.index()].iter().filter(|&&other| other != parent).map(|&child| (gpu, child)),
        );
        next += 1;
    }
    pairs
}
