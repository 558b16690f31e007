//! What stock NCCL would run.

mod programs;
mod ring;

pub(crate) use programs::{as_run, predict, programs, ring};
