"""Running the binary for one call."""

import functools
import importlib.metadata
import json
import os
import shutil
import signal
import subprocess
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from .errors import Error, FlowcollWarning
from .records import Report

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
else:
    ArrayLike = Any

File: TypeAlias = str | os.PathLike[str]
Files: TypeAlias = File | Sequence[File]
Names: TypeAlias = str | Sequence[str]
# A number is bytes.
Size: TypeAlias = str | int
Sizes: TypeAlias = Size | Sequence[Size]
Ranks: TypeAlias = str | int | Sequence[int]
# A number is seconds.
Duration: TypeAlias = str | float | timedelta
# As in "tp=8,dp=2" or {"tp": 8, "dp": 2}.
Pairs: TypeAlias = Names | Mapping[Any, Any]
Matrix: TypeAlias = File | ArrayLike

# The binary takes interrupts within a second of each other as one.
SECOND_INTERRUPT = 1.2
# These take one value with commas, and the others are repeated.
LISTS = {"collective", "size", "ranks", "parallel", "between", "hosts"}

R = TypeVar("R", bound=Report)


@functools.cache
def installed_binary() -> str | None:
    """That of this very installation, which need not be on the path."""
    try:
        files = importlib.metadata.files("flowcoll") or []
    except importlib.metadata.PackageNotFoundError:
        return None
    paths = (Path(str(file.locate())) for file in files if file.name in ("flowcoll", "flowcoll.exe"))
    # pip's --target moves it from where it is recorded.
    beside = Path(__file__).parents[1] / "bin" / "flowcoll"
    return next((str(path) for path in (*paths, beside) if path.is_file()), None)


def binary() -> str:
    if found := os.environ.get("FLOWCOLL") or installed_binary() or shutil.which("flowcoll"):
        return found
    raise Error("can't find the flowcoll command; install the package with pip, or set FLOWCOLL to its path", 2)


def call(command: str, kind: type[R], given: dict[str, Any], positional: str | None = None) -> R:
    """`given` has the function's arguments. `positional` names the one that is no flag."""
    with tempfile.TemporaryDirectory(prefix="flowcoll-") as folder:
        flags = {name: value for name, value in given.items() if value is not None and value is not False}
        if "demand" in flags and not isinstance(flags["demand"], str | os.PathLike):
            flags["demand"] = _save_matrix(flags["demand"], Path(folder, "demand.json"))
        # Its page costs nothing, and draws the report in a notebook.
        if command == "predict":
            flags.setdefault("html", Path(folder, "page.html"))
        operands = [_text(own) for own in _items(flags.pop(positional, []))] if positional else []
        words = [word for name, value in flags.items() for word in _flag(name, value)]
        status, output, messages = _run([binary(), *command.split(), "--json", "--with-text", *words, "--", *operands])
        report = _report(kind, output, flags, messages)
    before, _, error = f"\n{messages}".partition("\nerror: ")
    for line in before.splitlines():
        if line.startswith("warning: "):
            warnings.warn(line.removeprefix("warning: "), FlowcollWarning, stacklevel=3)
    # A slow run is an answer, although it fails the command.
    if report is not None and (status == 0 or (command == "diagnose" and report["verdict"] == "slow")):
        return report
    raise Error(
        error.partition("\n\n")[0].strip() or f"flowcoll ended with status {status}: {messages}", status, report
    )


def _report(kind: type[R], output: str, flags: dict[str, Any], messages: str) -> R | None:
    try:
        printed = json.loads(output)
    except ValueError:
        return None
    page = flags.get("html") or ("out" in flags and Path(flags["out"], "report.html"))
    is_drawn = page and Path(page).is_file()
    values = printed["report"]
    return kind(
        values if isinstance(values, dict) else {"entries": values},
        printed["text"],
        messages.splitlines(),
        Path(page).read_text(encoding="utf-8") if page and is_drawn else None,
    )


def _run(words: list[str]) -> tuple[int, str, str]:
    try:
        pipe = subprocess.PIPE
        process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe, encoding="utf-8")
    except (OSError, ValueError) as error:
        raise Error(f"can't start {words[0]}: {error}", 2) from error
    with process:
        try:
            output, messages = process.communicate()
        except BaseException:
            _end(process)
            raise
    return process.returncode, output, messages


def _end(process: subprocess.Popen[str]) -> None:
    """At the first interrupt a search writes its best so far, and at the second it leaves no file behind."""
    try:
        for _ in range(2):
            process.send_signal(signal.SIGINT)
            try:
                process.communicate(timeout=SECOND_INTERRUPT)
                return
            except subprocess.TimeoutExpired:
                continue
    finally:
        process.kill()


def _items(value: Any) -> list[Any]:
    if isinstance(value, Mapping):
        return [f"{_text(key)}={_text(own)}" for key, own in value.items()]
    value = value.tolist() if hasattr(value, "tolist") else value
    return list(value) if isinstance(value, Sequence | set) and not isinstance(value, str) else [value]


def _text(value: Any) -> str:
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)


def _flag(name: str, value: Any) -> list[str]:
    """Joined by `=`, so that no value can pass for a flag."""
    flag = "--" + name.rstrip("_").replace("_", "-")
    if value is True:
        return [flag]
    if name == "time_limit" and not isinstance(value, str):
        value = f"{value.total_seconds() if isinstance(value, timedelta) else value:f}s"
    texts = [_text(own) for own in _items(value)]
    if name in LISTS or name == "sizes":
        texts = [(".." if name == "sizes" else ",").join(texts)]
    return [f"{flag}={text}" for text in texts]


def _save_matrix(matrix: Any, path: Path) -> Path:
    rows = matrix.tolist() if hasattr(matrix, "tolist") else matrix
    try:
        path.write_text(json.dumps(rows, default=lambda own: own.tolist()))
    except (AttributeError, ValueError) as error:
        raise Error(f"demand: a {type(matrix).__name__} is no matrix of bytes; give an array or a file", 2) from error
    return path
