//! Figures for people and for programs.
