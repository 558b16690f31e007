//! One folder for each runtime that a schedule is made for, or compared with.

mod loadable;
pub(crate) mod msccl;
pub(crate) mod mscclpp;
pub(crate) mod nccl;
pub(crate) mod torch;

pub(crate) use loadable::{FileKind, Loadable, Loader};
