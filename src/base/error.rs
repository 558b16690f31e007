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
    /// A fault in flowcoll itself, found by one of its own checks.
    Internal,
}

/// An error whose message names the input and the remedy.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    is_stop: bool,
}

/// A result with flowcoll's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn input(message: impl ToString) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn check(message: impl ToString) -> Self {
        Self::new(ErrorKind::Check, message)
    }

    pub(crate) fn unmet(message: impl ToString) -> Self {
        Self::new(ErrorKind::Unmet, message)
    }

    pub(crate) fn bug(message: impl std::fmt::Display) -> Self {
        Self::new(ErrorKind::Internal, format!("{message}; this is a bug in flowcoll, so please report it"))
    }

    /// Work that a time limit or an interrupt ended.
    pub(super) fn stop(message: &str) -> Self {
        Self { is_stop: true, ..Self::unmet(message) }
    }

    pub(crate) fn is_stop(&self) -> bool {
        self.is_stop
    }

    /// Whether a request was turned down, as against having failed or been stopped.
    pub(crate) fn is_refusal(&self) -> bool {
        self.kind == ErrorKind::Unmet && !self.is_stop
    }

    fn new(kind: ErrorKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string(), is_stop: false }
    }

    pub(crate) fn followed_by(self, hint: &str) -> Self {
        Self { message: self.message + hint, ..self }
    }

    /// Puts the file, flag or key that the error is about in front of the message.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}
