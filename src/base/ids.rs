//! Typed indices, so that one kind of id can't be passed for another. `index` drops the type: it fits any `Vec`.

use super::error::{Error, Result};
use super::names::quoted;

/// Declares a `u32` index type.
macro_rules! id {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(pub u32);

        impl $name {
            /// Size limits on every input keep indices far below 2^32.
            pub(crate) const fn new(index: usize) -> Self {
                Self(index as u32)
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(crate) use id;

id!(
    /// A GPU, by its rank in the communicator.
    pub Rank
);
id!(
    /// A GPU or a switch. GPUs come first, in rank order.
    pub(crate) DeviceId
);
id!(
    /// A directed link of a topology.
    pub(crate) LinkId
);
id!(
    /// One of the equal parts of a collective's size.
    pub(crate) ChunkId
);
id!(
    /// An entry in a schedule's table of routes.
    pub(crate) RouteId
);

impl From<Rank> for DeviceId {
    fn from(rank: Rank) -> Self {
        Self(rank.0)
    }
}

impl std::fmt::Display for Rank {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "gpu{}", self.0)
    }
}

/// Ranks `0..gpus`.
pub(crate) fn ranks(gpus: usize) -> impl DoubleEndedIterator<Item = Rank> + ExactSizeIterator + Clone {
    (0..gpus).map(Rank::new)
}

pub(crate) fn rank_below(gpus: usize, rank: usize) -> Result<Rank> {
    let unknown = || Error::input(format!("there is no rank {rank}; the ranks are 0 to {}", gpus - 1));
    (rank < gpus).then(|| Rank::new(rank)).ok_or_else(unknown)
}

/// A list of distinct ranks below `gpus`, such as `0,2,8-15` or `0-120:8`, in the order given.
pub(crate) fn parse_ranks(text: &str, gpus: usize) -> Result<Vec<Rank>> {
    let (mut listed, mut is_listed) = (Vec::new(), vec![false; gpus]);
    let number = |text: &str| text.to_lowercase().trim_start_matches("gpu").parse::<usize>().ok();
    for item in text.trim().trim_matches(['[', ']']).split([',', ' ']).filter(|item| !item.is_empty()) {
        let (range, step) = item.split_once(':').unwrap_or((item, "1"));
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (Some(first), Some(last), Some(step @ 1..)) = (number(first), number(last), number(step)) else {
            let item = quoted(item);
            return Err(Error::input(format!("{item} is no rank or range; write as in 0,2,8-15 or 0-120:8")));
        };
        rank_below(gpus, first.max(last))?;
        for offset in (0..=first.abs_diff(last)).step_by(step) {
            let rank = if first <= last { first + offset } else { first - offset };
            if std::mem::replace(&mut is_listed[rank], true) {
                return Err(Error::input(format!("rank {rank} is listed twice")));
            }
            listed.push(Rank::new(rank));
        }
    }
    if listed.is_empty() { Err(Error::input("no rank is listed")) } else { Ok(listed) }
}

/// In the notation of `--ranks`.
pub(crate) fn rank_list(members: &[Rank]) -> String {
    let step_of = |pair: &[Rank]| pair[1].0.saturating_sub(pair[0].0);
    let is_even = members.len() > 2 && members.windows(2).all(|pair| step_of(pair) == step_of(members));
    let step = if is_even { step_of(members).max(1) } else { 1 };
    let runs = members.chunk_by(|a, b| a.0 + step == b.0).map(|run| match (run[0].0, run[run.len() - 1].0) {
        (first, last) if first == last => first.to_string(),
        (first, last) if step == 1 => format!("{first}-{last}"),
        (first, last) => format!("{first}-{last}:{step}"),
    });
    runs.collect::<Vec<_>>().join(",")
}
