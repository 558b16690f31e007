//! TE-CCL's models on a time-expanded graph. `docs/formulations.md` states each of them.

mod flow_lp;
mod flow_paths;
mod grid;
mod milp;
mod model;
mod realize;
mod rounds;
#[cfg(test)]
mod tests;
mod window;

pub(super) use flow_lp::{flow_lp, flow_lp_model};
pub(super) use milp::{milp, milp_model};
pub(super) use rounds::rounds;
pub(super) use window::Window;
