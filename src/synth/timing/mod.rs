//! From routes to exact times.

pub(crate) mod list;
pub(crate) mod retime;
pub(crate) mod task_graph;
