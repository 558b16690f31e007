//! Plans for `flowcoll.torch`, which runs them with PyTorch's sends and receives. `docs/pytorch.md` has the format.

pub(crate) mod deployment;
mod lower;
mod plan;
mod predict;
mod target;
mod verify;

pub(crate) use plan::Plan;
pub(crate) use target::{Lowered, Torch};
