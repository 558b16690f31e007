//! The error that leaves the library.

/// What went wrong, as far as a caller can act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A wrong call, or an input that can't be read.
    Input,
    /// A schedule or an XML file that fails its check.
    Check,
    /// A well-formed request that can't be met, such as one past a runtime's limits.
    Unmet,
}

/// An error whose message names the input and the remedy.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// A result with flowcoll's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn input(message: impl ToString) -> Self {
        Self { kind: ErrorKind::Input, message: message.to_string() }
    }

    pub(crate) fn check(message: impl ToString) -> Self {
        Self { kind: ErrorKind::Check, message: message.to_string() }
    }

    pub(crate) fn unmet(message: impl ToString) -> Self {
        Self { kind: ErrorKind::Unmet, message: message.to_string() }
    }

    /// Puts the file, flag or key that the error is about in front of the message.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        Self { kind: self.kind, message: format!("{place}: {}", self.message) }
    }
}
