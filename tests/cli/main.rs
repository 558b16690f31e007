//! Tests that run the `flowcoll` binary.

mod support;
