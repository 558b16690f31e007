//! Tests that run the `flowcoll` binary.

mod bad_input;
mod bounds;
mod compare;
mod damaged_programs;
mod damaged_schedules;
mod deploy;
mod design;
mod groups;
mod lowering;
mod networks;
mod pictures;
mod prediction;
mod properties;
mod readme;
mod snapshots;
mod support;
mod synth;
mod teccl;
mod verify;
