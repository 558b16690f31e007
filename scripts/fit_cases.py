"""The measurements that fit_figures.py fits to, and the binary's predictions of them."""

from __future__ import annotations

import csv
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Figures = dict[str, Any]
Vector = NDArray[Any]

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "benches/measurements"
GENERATIONS = {
    "volta": ("dgx1", "ndv2"),
    "ampere": ("dgx-a100", "ndv4", "a100-quad", "a100-pair", "nc96"),
    "hopper": ("dgx-h100", "gh200", "h100-quad"),
    "blackwell": ("dgx-b200", "nvl72"),
    "mi200": ("mi250",),
    "mi300": ("mi300x",),
    "mi350": ("mi355x",),
    "other": ("pcie5",),
}
WELL_MEASURED = ("dgx1", "ndv2", "dgx-a100", "ndv4", "dgx-h100", "mi300x")
STAND_INS = {
    "a100-pair": ["dgx-a100", "--ranks", "0,1"],
    "h100-quad": ["gh200"],
    "nc96": [str(DATA / "nc96.toml")],
    "pcie5": [str(DATA / "pcie5.toml")],
}
# One thread that launches on several GPUs delays the calls below this.
LAUNCH_IS_HIDDEN = 1 << 28


@dataclass(eq=False)
class Case:
    """One measured curve. Those of one source are left out together."""

    source: str
    group: str
    flags: list[str]
    rows: list[tuple[int, float]]
    # The tables of figures that it depends on, beyond the common ones.
    tables: list[tuple[str, str]]
    # Whether it ran as `predict` assumes, so that its error counts.
    is_typical: bool = True


def read(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / name).read_text().splitlines()))


def curves(name: str, key: str) -> dict[str, list[tuple[int, float]]]:
    rows = defaultdict(list)
    for row in read(name):
        rows[row[key]].append((int(row["size_bytes"]), float(row["time_us"])))
    return rows


def library_cases() -> list[Case]:
    points, cases = curves("points.csv", "id"), []
    for run in read("series.csv"):
        machine, settings, rows = run["topology"], run["settings"], points[run["id"]]
        tables = [("gpu", name) for name, machines in GENERATIONS.items() if machine in machines]
        if run["health"] != "healthy" or not tables:
            continue
        flags = ["--topology", *STAND_INS.get(machine, [machine]), "--nodes", run["nodes"]]
        flags += ["--collective", run["collective"]] + ["--algorithm", "ring"] * settings.startswith("ring")
        if run["network"] != "none":
            flags += ["--network", run["network"], "--node-bandwidth", run["nic_gbps_per_node"] + "Gb/s"]
            tables.append(("network", run["network"]))
        if settings.startswith("-g"):
            rows = [row for row in rows if row[0] >= LAUNCH_IS_HIDDEN]
        if channels := re.search(r"NCCL_MAX_NCHANNELS=(\d+)", settings):
            flags += ["--blocks", channels[1]]
        kind = "V100, A100, H100 and MI300X" if machine in WELL_MEASURED else "Other machines"
        group = f"{kind}, {'one node' if run['network'] == 'none' else 'several nodes'}"
        is_typical = not settings.startswith("-g") and not channels
        cases.append(Case(re.split("[:#]", run["source"])[0], group, flags, rows, tables, is_typical))
    return cases


def file_cases(folder: Path) -> list[Case]:
    """The files of one algorithm count as one source."""
    collectives = {row["file"]: row["collective"] for row in read("msccl-points.csv")}
    cases = []
    for name, rows in curves("msccl-points.csv", "file").items():
        flags = ["--topology", "mi300x", "--collective", collectives[name], "--xml", str(folder / name)]
        cases.append(Case(Path(name).parent.name, "XML files", flags, rows, [("gpu", "mi300")]))
    return cases


class Points:
    """The rows of some cases, end to end."""

    def __init__(self, cases: list[Case]) -> None:
        self.cases = cases
        self.sizes, self.times = np.array([row for case in cases for row in case.rows]).T
        # Healthy machines differ more at small sizes, and across a network.
        self.noise = np.where(self.sizes > 1 << 25, 0.04, 0.12) * self.each([len(case.tables) for case in cases])
        # A source's rows are far from independent, so its weight grows only with the root of their number.
        counts = Counter((case.source, *case.tables) for case in cases for _ in case.rows)
        self.weights = self.each([2 / counts[(case.source, *case.tables)] ** 0.5 for case in cases])

    def each(self, by_case: Sequence[float]) -> Vector:
        return np.repeat(by_case, [len(case.rows) for case in self.cases])

    def uses(self, table: tuple[str, ...]) -> Vector:
        return self.each([len(table) == 1 or table in case.tables for case in self.cases])


class Worker:
    def __init__(self, binary: str, cases: list[Case]) -> None:
        self.numbers = {case: number for number, case in enumerate(cases)}
        self.process = subprocess.Popen(
            [binary, "fit-worker"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.send([[*case.flags, "--size", ",".join(f"{size}B" for size, _ in case.rows)] for case in cases])

    def send(self, value: object) -> None:
        print(json.dumps(value), file=self.process.stdin, flush=True)

    def predict(self, figures: Figures, points: Points) -> tuple[Vector, Vector]:
        """Times and spreads."""
        self.send({"figures": figures, "cases": [self.numbers[case] for case in points.cases]})
        line = self.process.stdout.readline() if self.process.stdout else ""
        times, spreads = np.array(json.loads(line or sys.exit("the binary gave no answer"))).T
        return times, spreads
