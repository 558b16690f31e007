"""What flowcoll raises and warns with."""

from typing import Any


class Error(RuntimeError):
    """A command has failed. Its text is the command's own message."""

    def __init__(self, message: str, status: int = 1, report: Any = None) -> None:
        super().__init__(message)
        #: The exit status: 1 for a failed check or a problem that can't be met, and 2 for a wrong call or input.
        self.status = status
        #: What the command had to say all the same, such as the faults that `verify` found.
        self.report = report


class FlowcollError(Error):
    """A file that the runner can't run, ranks that disagree, or a peer that doesn't answer."""


class FlowcollWarning(UserWarning):
    """A command's warning, or a call that the runner leaves to PyTorch."""
