//! Which program serves which size: a shortest path, on which each further file has a price.

/// A file has to beat NCCL by this much at every size that it serves, because the predictions are rough.
pub(super) const MIN_GAIN: f64 = 0.03;
/// What a file has to save, as the logarithm of a product of times. It is more where files are scarce.
const FILE_COST: [f64; 2] = [0.08, 0.3];

/// By size, the candidate that serves it, or `None` for NCCL. `times` is by candidate and size.
pub(super) fn choose(
    times: &[Vec<Option<f64>>],
    nccl: &[Option<f64>],
    are_files_scarce: bool,
) -> Vec<Option<usize>> {
    let choices: Vec<Option<usize>> = [None].into_iter().chain((0..times.len()).map(Some)).collect();
    let mut paths: Vec<(f64, Vec<Option<usize>>)> = vec![(0.0, Vec::new())];
    for (place, &nccl) in nccl.iter().enumerate() {
        // Nothing is a gain against an unknown time.
        let to_beat = nccl.map(|time| time * (1.0 - MIN_GAIN));
        let extend = |&choice: &Option<usize>| {
            let time = match choice {
                None => to_beat.unwrap_or(1.0),
                Some(candidate) => times[candidate][place].filter(|&time| Some(time) < to_beat)?,
            };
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
mod tests {
    #[test]
    fn no_file_serves_a_size_at_which_nccl_is_unknown() {
        assert_eq!(super::choose(&[vec![Some(1.0); 2]], &[Some(9.0), None], false), [Some(0), None]);
    }

    #[test]
    fn near_ties_share_a_file_and_sizes_where_nccl_wins_are_left_out() {
        let times =
            [[5.0, 5.0, 5.1, 30.0, 30.0].map(Some).to_vec(), [9.0, 9.0, 5.0, 20.0, 5.0].map(Some).to_vec()];
        assert_eq!(
            super::choose(&times, &[Some(10.0); 5], false),
            [Some(0), Some(0), Some(0), None, Some(1)]
        );
    }
}
