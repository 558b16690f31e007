//! MSCCL++ execution plans, as v0.10.0 loads them: making, writing, reading and checking their JSON.

pub(crate) mod plan;
mod verify;
mod write;

pub(crate) use plan::Plan;
