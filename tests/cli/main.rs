//! Tests that run the `flowcoll` binary.

mod bad_input;
mod compare;
mod deploy;
mod design;
mod groups;
mod pictures;
mod readme;
mod snapshots;
mod support;
mod synth;
mod teccl;
mod verify;
