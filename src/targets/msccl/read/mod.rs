//! Reading XML as a runtime's parser would.
//!
//! The runtimes read a narrow subset of XML with a tokenizer of their own. A general XML parser would
//! accept files that they refuse, so this one is written to their rules.

mod elements;
mod tokens;

use std::path::Path;

use super::{Fault, Program, Runtime};
use crate::base::{Bytes, Error, Result};

impl Program {
    pub(crate) const MAX_FILE: Bytes = Bytes(1 << 30);

    /// Reads a file of up to 1 GiB as `runtime` would. What it would refuse is an error of the kind
    /// [`Check`](crate::ErrorKind::Check). The rest is for [`Program::verify`].
    pub fn read(path: impl AsRef<Path>, runtime: Runtime) -> Result<Self> {
        let path = path.as_ref();
        let bytes = crate::formats::input::read_bytes(path, Self::MAX_FILE)?;
        Self::parse(&bytes, runtime).map_err(|fault| Error::check(fault).at(path.display()))
    }

    pub(crate) fn parse(bytes: &[u8], runtime: Runtime) -> Result<Self, Fault> {
        elements::program(&mut tokens::Tokens::new(bytes), runtime)
    }

    /// Reads for the first runtime that can, for when only what the program does matters.
    pub(crate) fn parse_for_any(bytes: &[u8], preferred: Runtime) -> Result<Self, Fault> {
        let others = [Runtime::Azure, Runtime::Rccl, Runtime::Msccl].into_iter();
        let is_valid = |program: &Program| program.verify(program.runtime).is_valid();
        let first = Self::parse(bytes, preferred);
        if first.as_ref().is_ok_and(is_valid) {
            return first;
        }
        let mut parsed: Vec<Self> = others.filter_map(|runtime| Self::parse(bytes, runtime).ok()).collect();
        match parsed.iter().position(is_valid) {
            Some(valid) => Ok(parsed.swap_remove(valid)),
            // What is wrong with the program says more than that the preferred runtime can't read it.
            None => first.or_else(|fault| parsed.into_iter().next().ok_or(fault)),
        }
    }
}
