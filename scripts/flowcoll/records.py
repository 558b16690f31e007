"""JSON objects with their keys as attributes. `reports` gives them their types."""

import functools
import types
import typing
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _notebook

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Array: TypeAlias = NDArray[numpy.float64]
else:

    class Array:
        """Stands for NumPy's array of floats, so that only a report that has one imports NumPy."""


class Record:
    """A key that the class names and the JSON lacks is None. `record["from"]` reaches one that is Python's word."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values
        hints = _hints(typing.cast(Any, type(self)))
        vars(self).update(dict.fromkeys(hints))
        vars(self).update({key: _convert(value, hints.get(key)) for key, value in values.items()})

    if TYPE_CHECKING:
        # Later releases may add keys.
        def __getattr__(self, name: str) -> Any: ...

    def __getitem__(self, key: str) -> Any:
        return vars(self)[key]

    def __contains__(self, key: object) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[Any]:
        return iter(self._values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._values == other._values

    def __repr__(self) -> str:
        simple = (f"{key}={own!r}" for key, own in self._values.items() if not isinstance(own, list | dict))
        return f"{type(self).__name__}({', '.join(simple)})"

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return self._values


class Report(Record):
    """A command's result. `str` gives the text that the command prints, and a notebook draws it."""

    def __init__(self, values: dict[str, Any], text: str, messages: list[str], page: str | None) -> None:
        super().__init__(values)
        self._text, self._page = text, page
        #: The notes and warnings that the command wrote to standard error.
        self.messages = messages

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self._text)

    def _repr_html_(self) -> str:
        return _notebook.draw(self._values, self._text, self._page)


@functools.cache
def _hints(kind: type) -> dict[str, Any]:
    return typing.get_type_hints(kind)


def _convert(value: Any, hint: Any) -> Any:
    if typing.get_origin(hint) in (types.UnionType, typing.Union):
        hint = typing.get_args(hint)[0]
    inner = (None, *typing.get_args(hint))[-1]
    if hint is Array and value is not None:
        import numpy

        return numpy.array(value, dtype=float)
    if isinstance(value, list):
        return [_convert(own, inner) for own in value]
    if not isinstance(value, dict):
        return value
    if typing.get_origin(hint) is dict:
        return {key: _convert(own, inner) for key, own in value.items()}
    return (hint if isinstance(hint, type) and issubclass(hint, Record) else Record)(value)
