//! Reading and writing files.

pub(crate) mod bundle;
pub(crate) mod demand;
pub(crate) mod fabric;
pub(crate) mod folder;
pub(crate) mod import;
pub(crate) mod input;
pub(crate) mod logs;
pub(crate) mod output;
pub(crate) mod profile;
pub(crate) mod schedule;
pub(crate) mod teccl;
pub(crate) mod topology;
pub(crate) mod workload;
