//! Graphs that are good for any traffic: circulants, tori, generalized Kautz graphs and line graphs.

use crate::base::Stop;
use crate::design::graph::circulant_hops;
use crate::design::{Fabric, Graph};

/// Sets of strides that are tried for a circulant.
const TRIES: usize = 2000;

type Named = Vec<(String, Graph)>;

/// Those that look the same from every server, and the others.
pub(super) fn all(fabric: &Fabric, stop: &Stop) -> (Named, Named) {
    let (servers, degree, duplex) = (fabric.servers, fabric.optical_ports(), fabric.duplex);
    let mut symmetric = Named::new();
    for is_two_way in [true, false].into_iter().filter(|&two_way| if two_way { degree > 1 } else { !duplex })
    {
        let strides = best_strides(servers, degree, is_two_way, stop);
        let sign = if is_two_way { "±" } else { "" };
        let names = Vec::from_iter(strides.iter().map(|stride| format!("{sign}{stride}")));
        symmetric.push((format!("circulant {}", names.join(" ")), circulant(servers, &strides, is_two_way)));
    }
    symmetric.extend(torus(servers, degree / 2));
    if duplex || degree == 1 {
        return (symmetric, Named::new());
    }
    let kautz = (1..=degree).flat_map(|a| {
        (0..servers).map(move |x| (x, (servers * (degree + degree) - degree * x - a) % servers))
    });
    let mut irregular = vec![("generalized Kautz".to_owned(), Graph::new(servers, kautz, false))];
    let bases =
        std::iter::successors(Some(servers), |size| size.is_multiple_of(degree).then(|| size / degree));
    for (times, base) in bases.enumerate().skip(1).filter(|&(_, base)| base > degree) {
        let is_two_way = degree.is_multiple_of(2);
        let small = circulant(base, &best_strides(base, degree, is_two_way, stop), is_two_way);
        let graph = (0..times).fold(small, |graph, _| line_graph(&graph));
        irregular.push((format!("line graph, {times} times, of a circulant of {base}"), graph));
    }
    (symmetric, irregular)
}

fn circulant(servers: usize, strides: &[usize], is_two_way: bool) -> Graph {
    let ring = |&stride: &usize| (0..servers).map(move |server| (server, (server + stride) % servers));
    Graph::new(servers, strides.iter().flat_map(ring), is_two_way)
}

/// By diameter and then mean hops. All servers are alike, so one search from the first tells both.
fn best_strides(servers: usize, degree: usize, is_two_way: bool, stop: &Stop) -> Vec<usize> {
    let count = if is_two_way { degree / 2 } else { degree };
    let mut rng = fastrand::Rng::with_seed(1);
    // Two neighbouring strides near the root of half the size have the least diameter at degree 4.
    let near_root = ((((2 * servers - 1) as f64).sqrt() - 1.0) / 2.0).ceil() as usize;
    let known = (0..count).map(|index| 1 + (near_root + index - 1) % (servers - 1)).collect();
    // These join all servers, so there is always time for one.
    let drawn = (0..TRIES).take_while(|&tried| tried == 0 || !stop.is_due()).map(|_| {
        (0..count).map(|index| if index == 0 { 1 } else { rng.usize(1..servers) }).collect::<Vec<_>>()
    });
    let merit = |strides: &Vec<usize>| {
        let back = strides.iter().filter(|_| is_two_way).map(|stride| servers - stride);
        let steps: Vec<usize> = strides.iter().copied().chain(back).collect();
        let hops = circulant_hops(servers, &steps);
        (hops.iter().copied().max(), hops.iter().map(|&hops| u64::from(hops)).sum::<u64>())
    };
    let mut best = [known].into_iter().chain(drawn).min_by_key(merit).unwrap_or_default();
    best.sort_unstable();
    best
}

fn torus(servers: usize, dimensions: usize) -> Option<(String, Graph)> {
    let sides = crate::formats::topology::short::squarest(servers, dimensions);
    if dimensions < 2 || sides.iter().any(|&side| side < 3) {
        return None;
    }
    let strides =
        sides.iter().scan(1, |stride, &side| Some((std::mem::replace(stride, *stride * side), side)));
    let links = strides.flat_map(|(stride, side)| {
        (0..servers).map(move |at| (at, at - at % (stride * side) + (at + stride) % (stride * side)))
    });
    let name = format!("torus {}", sides.iter().map(usize::to_string).collect::<Vec<_>>().join("x"));
    Some((name, Graph::new(servers, links, true)))
}

/// Arcs become servers, each wired to the arcs that go on from its head.
fn line_graph(graph: &Graph) -> Graph {
    let mut leaving = vec![Vec::new(); graph.servers];
    graph.arcs.iter().enumerate().for_each(|(arc, &(from, _))| leaving[from].push(arc));
    let onward = |arc: usize| leaving[graph.arcs[arc].1].iter().map(move |&next| (arc, next));
    Graph::new(graph.arcs.len(), (0..graph.arcs.len()).flat_map(onward), false)
}
