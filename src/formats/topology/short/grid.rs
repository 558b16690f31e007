//! Meshes and tori of any shape. The last side runs fastest.

/// Each pair of neighbouring nodes, once. In a `helical` grid each row runs on into the next.
pub(super) fn neighbours(sides: &[usize], wraps: bool, helical: bool) -> Vec<(usize, usize)> {
    let nodes: usize = sides.iter().product();
    let mut pairs = Vec::new();
    let mut stride = 1;
    for &side in sides.iter().rev().filter(|&&side| side > 1) {
        let span = if helical { nodes } else { stride * side };
        for node in 0..nodes {
            if node % span + stride < span {
                pairs.push((node, node + stride));
            } else if wraps && span > 2 * stride {
                pairs.push((node, node + stride - span));
            }
        }
        stride *= side;
    }
    pairs
}

/// `dimensions` sides, as equal as they can be, whose product is `nodes`.
pub(crate) fn squarest(nodes: usize, dimensions: usize) -> Vec<usize> {
    let mut rest = nodes;
    let sides = (1..=dimensions).rev().map(|left| {
        let most = ((rest as f64).powf(1.0 / left as f64) + 1e-9) as usize;
        let side = (1..=most).rev().find(|side| rest.is_multiple_of(*side)).unwrap_or(1);
        rest /= side;
        side
    });
    sides.collect()
}
