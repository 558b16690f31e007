//! The network as routers see it: edges from GPU to GPU.

pub(crate) mod edge;
pub(crate) mod overlay;
pub(crate) mod route_cache;
