//! The cheapest spanning tree out of a root in a directed graph, by Chu, Liu and Edmonds.

/// An arc's tail, head and cost.
type Arc = (usize, usize, f64);

/// The indices of its arcs. Ties go to the earlier arc. The root must reach every vertex.
pub(crate) fn cheapest(vertices: usize, root: usize, arcs: &[Arc]) -> Vec<usize> {
    let mut entries: Vec<Option<usize>> = vec![None; vertices];
    for (index, &(_, head, cost)) in arcs.iter().enumerate().filter(|(_, arc)| arc.1 != root) {
        if entries[head].is_none_or(|known| cost < arcs[known].2) {
            entries[head] = Some(index);
        }
    }
    let (names, count) = contracted(&entries, arcs);
    if count == vertices {
        return entries.into_iter().flatten().collect();
    }
    // Entering a cycle replaces one of its arcs, so only the excess over that arc counts.
    let outer: Vec<usize> =
        (0..arcs.len()).filter(|&index| names[arcs[index].0] != names[arcs[index].1]).collect();
    let reduced = |&index: &usize| {
        let (tail, head, cost) = arcs[index];
        (names[tail], names[head], cost - entries[head].map_or(0.0, |entry| arcs[entry].2))
    };
    for index in cheapest(count, names[root], &outer.iter().map(reduced).collect::<Vec<_>>()) {
        entries[arcs[outer[index]].1] = Some(outer[index]);
    }
    entries.into_iter().flatten().collect()
}

/// New numbers for the vertices, shared within each cycle of `entries`, and how many there are.
fn contracted(entries: &[Option<usize>], arcs: &[Arc]) -> (Vec<usize>, usize) {
    let parent = |&vertex: &usize| entries[vertex].map(|entry| arcs[entry].0);
    let (mut walks, mut names, mut count) = (vec![None; entries.len()], vec![None; entries.len()], 0);
    for first in 0..entries.len() {
        let mut ancestors = std::iter::successors(Some(first), parent);
        let met = ancestors.find(|&vertex| walks[vertex].is_some() || walks[vertex].replace(first).is_some());
        if let Some(start) = met.filter(|&vertex| walks[vertex] == Some(first)) {
            let rest = std::iter::successors(parent(&start), parent).take_while(|&vertex| vertex != start);
            rest.chain([start]).for_each(|vertex| names[vertex] = Some(count));
            count += 1;
        }
    }
    let mut fresh = || {
        count += 1;
        count - 1
    };
    let names = names.into_iter().map(|name| name.unwrap_or_else(&mut fresh)).collect();
    (names, count)
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_matches_trying_every_choice_of_parents() {
        let mut rng = fastrand::Rng::with_seed(5);
        for _ in 0..100 {
            let pairs = (0..5)
                .flat_map(|tail| (0..5).filter(move |&head| head != tail).map(move |head| (tail, head)));
            let arcs: Vec<_> = pairs.map(|(tail, head)| (tail, head, f64::from(rng.u8(..6)))).collect();
            let cost = |choice: usize| {
                let parent = |vertex: usize| choice / 5usize.pow(vertex as u32 - 1) % 5;
                let is_rooted = (1..5)
                    .all(|vertex| (0..5).fold(vertex, |at, _| if at == 0 { 0 } else { parent(at) }) == 0);
                is_rooted.then(|| {
                    arcs.iter()
                        .filter(|arc| arc.1 > 0 && arc.0 == parent(arc.1))
                        .map(|arc| arc.2)
                        .sum::<f64>()
                })
            };
            let chosen = super::cheapest(5, 0, &arcs);
            let choice =
                chosen.iter().map(|&index| arcs[index].0 * 5usize.pow(arcs[index].1 as u32 - 1)).sum();
            assert_eq!(cost(choice), (0..625).filter_map(cost).reduce(f64::min));
        }
    }
}
