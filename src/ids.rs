//! Typed indices, so that a table accepts only its own kind of id.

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
