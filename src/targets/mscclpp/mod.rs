//! MSCCL++ execution plans, as v0.10.0 loads them: making, writing, reading and checking their JSON.

mod calls;
pub(crate) mod deployment;
mod domains;
mod lower;
mod lowered;
pub(crate) mod plan;
mod predict;
mod read;
mod target;
mod tune;
mod verify;
mod write;

pub(crate) use domains::Domains;
pub(crate) use lower::{ALIGNMENT, PlanOptions};
pub(crate) use lowered::Lowered;
pub(crate) use plan::Plan;
pub(crate) use read::PlanText;
pub(crate) use target::Mscclpp;
pub(crate) use verify::Verdict;
