#!/usr/bin/env python3
"""Writes the Python package's functions from the binary's help. Run it after a flag has changed.

scripts/write_api.py target/release/flowcoll
"""

import keyword
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

# By module, its commands and the class in `reports` of each.
MODULES = {
    "commands": {
        "advise": "Advice",
        "predict": "Prediction",
        "synth": "Synthesis",
        "compare": "Comparison",
        "diagnose": "Diagnosis",
        "verify": "Verification",
        "export": "Export",
        "profile": "Profile",
        "bundle": "Bundle",
        "explain": "Explanation",
        "design": "Design",
    },
    "topology": {
        "topology list": "BuiltIns",
        "topology show": "Topology",
        "topology import": "Import",
        "topology calibrate": "Calibration",
        "topology validate": "Validation",
    },
    "cluster": {
        "cluster init": "Cluster",
        "cluster show": "Cluster",
        "cluster add": "Rewiring",
        "cluster remove": "Rewiring",
        "cluster fail": "Repairs",
        "cluster mend": "Cluster",
    },
}
# These only change what is printed.
LEFT_OUT = {"json", "help", "csv", "dot", "source"}
BY_NAME = {"demand": "Matrix", "measured": "Files", "profile": "Files", "hosts": "Names", "between": "Ranks"}
BY_PLACEHOLDER = {
    "int": "N D RANK PER_RANK EPOCHS CHUNKS PORTS 1|2",
    "str | float": "RATIO",
    "File": "FILE DIR LOG NAME|FILE",
    "Names": "NAMES PARTS",
    "Pairs": "DIMENSIONS PART=SPEED INDEX=FILE",
    "Size": "SIZE",
    "Sizes": "FROM..TO A,B|FROM..TO",
    "Ranks": "LIST N|LIST",
    "Duration": "DURATION",
}
OPERANDS = {"FILE": "file", "LOG": "log", "DIR": "folder", "NAME|FILE": "topology"}


class Parameter(NamedTuple):
    name: str
    hint: str
    is_required: bool
    help: str

    def __str__(self) -> str:
        default = " = False" if self.hint == "bool" else "" if self.is_required else " | None = None"
        return f"    {self.name}: {self.hint}{default},\n"


def identifier(word: str) -> str:
    return word.replace("-", "_") + "_" * keyword.iskeyword(word)


def parameters(help: str) -> tuple[list[Parameter], list[Parameter]]:
    """The operand, if there is one, and the flags."""
    usage, operands, flags = help.partition("Usage: ")[2].partition("\n")[0], [], []
    for bracket, word, many, text in re.findall(r"^  ([<[])([A-Z|]+)[]>](\.\.\.)? *(.*)", help, re.M):
        name = OPERANDS[word] + "s" * bool(many)
        operands.append(Parameter(name, "Files" if many else "File", bracket == "<", text))
    for flag, word, text in re.findall(r"^ +(?:-\w, )?--([a-z-]+)(?: <(\S+)>)? *(.*)", help, re.M):
        usual = next((hint for hint, words in BY_PLACEHOLDER.items() if word in words.split()), "str")
        if flag not in LEFT_OUT:
            hint = BY_NAME.get(flag, usual) if word else "bool"
            flags.append(Parameter(identifier(flag), hint, f" --{flag} " in usage, text))
    return operands, flags


def function(binary: str, command: str, report: str) -> str:
    wide = {**os.environ, "COLUMNS": "1000"}
    help = subprocess.check_output([binary, *command.split(), "-h"], env=wide, stdin=subprocess.DEVNULL, text=True)
    operands, flags = parameters(help)
    signature = "".join(map(str, operands)) + "    *,\n" * bool(flags) + "".join(map(str, flags))
    lines = [
        textwrap.fill(f"{own.name}: {own.help}.", 112, subsequent_indent="    ") for own in operands + flags if own.help
    ]
    summary = textwrap.fill(help.partition("\n")[0] + ".", 108)
    text = textwrap.indent(summary + "\n\nArgs:\n" + textwrap.indent("\n".join(lines), "    ") + "\n", "    ")
    docstring = text.lstrip() + "    " if lines else summary
    operand = "".join(f', "{own.name}"' for own in operands)
    return (
        f"\n\ndef {identifier(command.split()[-1])}({signature and chr(10) + signature}) -> reports.{report}:\n"
        f'    """{docstring}"""\n'
        f'    return call("{command}", reports.{report}, locals(){operand})\n'
    )


def module(binary: str, name: str) -> str:
    functions = "".join(function(binary, command, report) for command, report in MODULES[name].items())
    hints = sorted(set(re.findall(r"^    \w+: ([A-Z]\w+)", functions, re.M)))
    title = "The commands" if name == "commands" else f"`flowcoll {name}`"
    return (
        f'"""{title}, as functions. `scripts/write_api.py` writes this file."""\n\n'
        f"from . import reports\nfrom ._process import {', '.join([*hints, 'call'])}\n{functions}"
    )


if __name__ == "__main__":
    for name in MODULES:
        (Path(__file__).with_name("flowcoll") / f"{name}.py").write_text(module(sys.argv[1], name))
