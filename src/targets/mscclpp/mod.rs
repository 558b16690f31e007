//! MSCCL++ execution plans, as v0.10.0 loads them: making, writing, reading and checking their JSON.

mod calls;
pub(crate) mod plan;
mod read;
mod verify;
mod write;

pub(crate) use plan::Plan;
pub(crate) use read::PlanText;
