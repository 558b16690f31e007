//! Tests that run the `flowcoll` binary.

mod bad_input;
mod bounds;
mod clusters;
mod compare;
mod damaged_programs;
mod damaged_schedules;
mod deploy;
mod design;
mod examples;
mod fabrics;
mod fuzz;
mod groups;
mod inputs;
mod lowering;
mod networks;
mod pictures;
mod prediction;
mod properties;
mod samples;
mod shipped;
mod snapshots;
mod support;
mod synth;
mod teccl;
mod verify;
