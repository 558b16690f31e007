//! Which program serves which size: a shortest path, on which each further file has a price.

/// What a file has to save, as the logarithm of a product of times. It is more where files are scarce.
const FILE_COST: [f64; 2] = [0.08, 0.3];

/// By size, the candidate that serves it, or `None` for the library, which takes `fallback`. `times` is by
/// candidate and size, and has those at which the candidate may serve.
pub(super) fn choose(
    times: &[Vec<Option<f64>>],
    fallback: &[f64],
    are_files_scarce: bool,
) -> Vec<Option<usize>> {
    let choices: Vec<Option<usize>> = [None].into_iter().chain((0..times.len()).map(Some)).collect();
    let mut paths: Vec<(f64, Vec<Option<usize>>)> = vec![(0.0, Vec::new())];
    for (place, &fallback) in fallback.iter().enumerate() {
        let extend = |&choice: &Option<usize>| {
            let time = choice.map_or(Some(fallback), |candidate| times[candidate][place])?;
            let opens = |path: &[Option<usize>]| choice.is_some() && path.last() != Some(&choice);
            let costs = paths.iter().map(|(cost, path)| {
                (cost + if opens(path) { FILE_COST[usize::from(are_files_scarce)] } else { 0.0 }, path)
            });
            costs
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .map(|(cost, path)| (cost + time.ln(), [&path[..], &[choice]].concat()))
        };
        paths = choices.iter().filter_map(extend).collect();
    }
    paths.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1).unwrap_or_default()
}

#[cfg(test)]
#[test]
fn near_ties_share_a_file_and_sizes_without_a_gain_are_left_out() {
    let times = [
        vec![Some(5.0), Some(5.0), Some(5.1), None, None],
        vec![Some(9.0), Some(9.0), Some(5.0), None, Some(5.0)],
    ];
    assert_eq!(choose(&times, &[10.0; 5], false), [Some(0), Some(0), Some(0), None, Some(1)]);
}
