//! What stock NCCL would run.

mod programs;
mod ring;
