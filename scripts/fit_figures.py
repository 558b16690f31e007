#!/usr/bin/env python3
"""Fits src/predict/figures.json to benches/measurements, and prints its errors on what each fit left out.

usage: fit_figures.py BINARY [XML_FOLDER]

XML_FOLDER is a checkout of github.com/rouge3877/ns3-msccl-data. Without it, the figures that come from
its files stay as they are. It needs numpy. The binary makes every prediction, so there is one model.
"""

from __future__ import annotations

import json
import math
import sys
from collections.abc import Callable
from itertools import permutations
from pathlib import Path

import numpy as np
from fit_cases import ROOT, Case, Figures, Points, Vector, Worker, file_cases, library_cases

FIGURES = ROOT / "src/predict/figures.json"

# For each figure, a first guess, and how far in its logarithm one kind of hardware may stray from the rest.
GPU = {
    "launch": (7.0, 0.3),
    "ll_step": (0.3, 0.6),
    "ll128_step": (1.0, 0.3),
    "simple_step": (3.0, 0.3),
    "ll_block": (0.3, 0.4),
    "ll128_block": (0.9, 0.3),
    "simple_block": (1.3, 0.3),
    "efficiency": (0.78, 0.06),
    "nvls_efficiency": (0.8, 0.06),
    "nvls_latency": (20.0, 0.3),
}
NETWORK = {
    "ll_delay": (4.0, 0.7),
    "delay": (10.0, 0.6),
    "gap": (2.0, 0.5),
    "efficiency": (0.92, 0.06),
    "ll_scan": (1.0, 0.8),
}
# These are the same on all hardware, and may stray so far from the guess.
KERNELS = {
    "ll128_start": (4.0, 0.5),
    "direct_start": (2.0, 0.7),
    "ll128_gap": (1.5, 0.4),
    "simple_gap": (3.0, 0.4),
    "simple_delay": (1.5, 0.3),
    "tree_inside": (0.95, 0.1),
    "nvls_tree_inside": (0.95, 0.1),
    "direct_inside": (0.95, 0.1),
    "pcie_efficiency": (0.6, 0.3),
    "ring_fill": (0.7, 0.7),
    "nvls_fill": (0.5, 0.7),
    "ll_fill": (0.5, 0.7),
    "ll128_fill": (0.5, 0.7),
    "simple_fill": (0.5, 0.7),
    "peer": (0.3, 0.7),
    "nvls_decay": (0.08, 0.7),
    "own_choice": (0.7, 0.2),
}
INTERPRETER = {"local_speed": (1.5, 1.0), "wait": (0.5, 1.0), "rccl_ll128_start": (200.0, 1.0)}
GENERATIONS = ("volta", "ampere", "hopper", "blackwell", "mi200", "mi300", "mi350")
NETWORKS = ("infiniband", "roce", "efa", "slingshot", "tcpx")
# What the timed files show better than RCCL's own runs do.
FROM_FILES = ("launch", "ll_step", "ll128_step", "simple_step", "ll_block", "ll128_block", "simple_block")
BANDS = ("under 256 KiB", "to 32 MiB", "above")
COVERED = 0.8


class Model:
    """Each figure's logarithm is its guess plus some unknowns, and each unknown is pulled towards zero."""

    def __init__(self, base: Figures) -> None:
        self.base = base
        self.widths: list[float] = []
        self.figures: list[tuple[tuple[str, ...], float, list[int]]] = []

    def unknown(self, width: float) -> int:
        self.widths.append(width)
        return len(self.widths) - 1

    def add_own(self, place: tuple[str, ...], guesses: dict[str, tuple[float, float]]) -> None:
        self.figures += [((*place, name), guess, [self.unknown(w)]) for name, (guess, w) in guesses.items()]

    def at(self, unknowns: Vector, nudged: tuple[str, str] | None = None, nudge: float = 1.0) -> Figures:
        figures: Figures = json.loads(json.dumps(self.base))
        for (*place, name), guess, terms in self.figures:
            table = figures
            for key in place:
                table = table.setdefault(key, {})
            value = guess * math.exp(unknowns[terms].sum()) * (nudge if nudged == (place[0], name) else 1.0)
            table[name] = min(value, 1.0) if "efficiency" in name or name == "own_choice" else value
        return figures

    def fit(self, worker: Worker, points: Points) -> Figures:
        """Gauss-Newton steps on the errors' logarithms, with outliers weighed down."""
        widths = np.array(self.widths)

        def errors(figures: Figures) -> Vector:
            return np.asarray(np.log(worker.predict(figures, points)[0] / points.times) / points.noise)

        def loss(unknowns: Vector) -> float:
            misfit = points.weights @ np.log1p(errors(self.at(unknowns)) ** 2)
            return float(misfit + ((unknowns / widths) ** 2).sum() / 2)

        unknowns = np.zeros(len(widths))
        best = loss(unknowns)
        for _ in range(30):
            now, slopes = errors(self.at(unknowns)), np.zeros((len(points.times), len(widths)))
            # A run has one kind of GPU and one of network, so one trial serves all kinds.
            for key in {(place[0], place[-1]) for place, _, _ in self.figures}:
                slope = (errors(self.at(unknowns, key, 0.98)) - now) / math.log(0.98)
                for place, _, terms in self.figures:
                    if (place[0], place[-1]) == key:
                        slopes[:, terms] += (slope * points.uses(place[:-1]))[:, None]
            weighed = slopes.T * (2 * points.weights / (1 + now**2))
            step = np.linalg.solve(weighed @ slopes + np.diag(widths**-2), -weighed @ now - unknowns / widths**2)
            trial, part = min((loss(unknowns + part * step), part) for part in (0.3, 1.0, 2.0))
            if trial > best * 0.9997:
                break
            best, unknowns = trial, unknowns + part * step
        return self.at(unknowns)


def file_model(base: Figures) -> Model:
    model = Model(base)
    model.add_own(("gpu", "mi300"), {name: (GPU[name][0], 2.0) for name in FROM_FILES})
    model.add_own(("interpreter",), INTERPRETER)
    return model


def library_model(base: Figures) -> Model:
    model = Model(base)
    model.add_own(("kernels",), KERNELS)
    for table, guesses, kinds in (("gpu", GPU, GENERATIONS), ("network", NETWORK, NETWORKS)):
        for name, (guess, width) in guesses.items():
            common = model.unknown(2 * width)
            model.figures.append(((table, "other", name), guess, [common]))
            for kind in kinds:
                if kind.startswith("mi") and name in FROM_FILES:
                    own = [] if kind == "mi300" else [model.unknown(width)]
                    model.figures.append(((table, kind, name), base["gpu"]["mi300"][name], own))
                else:
                    model.figures.append(((table, kind, name), guess, [common, model.unknown(width)]))
    return model


def fit_library(worker: Worker, base: Figures, cases: list[Case]) -> Figures:
    for table, kinds in (("gpu", GENERATIONS), ("network", NETWORKS)):
        for kind in kinds:
            sources = {case.source for case in cases if (table, kind) in case.tables and case.is_typical}
            base[table].setdefault(kind, {})["sources"] = len(sources)
    return library_model(base).fit(worker, Points(cases))


def left_out(cases: list[Case], fit: Callable[[list[Case]], Figures]) -> list[tuple[Figures, Points]]:
    """For each source, its typical runs, and the figures that all the others give."""
    folds = []
    for source in sorted({case.source for case in cases if case.is_typical}):
        own = Points([case for case in cases if case.source == source and case.is_typical])
        folds.append((fit([case for case in cases if case.source != source]), own))
    return folds


def held_out(worker: Worker, folds: list[tuple[Figures, Points]], spread: dict[str, float]) -> tuple[Vector, Vector]:
    """The logarithm of each error, and the spread that it was given."""
    pairs = [(worker.predict(figures | {"spread": spread}, points), points.times) for figures, points in folds]
    errors = np.concatenate([np.log(times / measured) for (times, _), measured in pairs])
    return errors, np.concatenate([spreads for (_, spreads), _ in pairs])


def fit_spreads(worker: Worker, folds: list[tuple[Figures, Points]], spread: dict[str, float]) -> None:
    """Quantile regression, one spread at a time."""

    def loss(trial: dict[str, float]) -> float:
        errors, spreads = held_out(worker, folds, trial)
        excess = np.abs(errors) - spreads
        return float(np.maximum(COVERED * excess, (COVERED - 1) * excess).sum())

    for name in 4 * ["node_latency", "node_bytes", "network_latency", "network_bytes"]:
        spread[name] = min(np.geomspace(0.02, 0.8, 30).tolist(), key=lambda value: loss(spread | {name: value}))


def report(title: str, errors: Vector, sizes: Vector) -> None:
    bands = (sizes >= 1 << 18).astype(int) + (sizes > 1 << 25)
    each = [100 * np.abs(np.expm1(errors[bands == band])) for band in range(len(BANDS))]
    cells = [f"{np.median(e):.0f} / {np.quantile(e, 0.9):.0f}" if len(e) else "-" for e in each]
    print(f"| {title} | {len(errors)} | {' | '.join(cells)} |", flush=True)


def report_noise(cases: list[Case]) -> None:
    pairs = [(a, b) for a, b in permutations(cases, 2) if a.flags == b.flags and a.is_typical and b.is_typical]
    for title, tables in (("one node", 1), ("several nodes", 2)):
        among = [(dict(a.rows), dict(b.rows)) for a, b in pairs if len(a.tables) == tables]
        errors, sizes = np.array([(math.log(a[size] / b[size]), size) for a, b in among for size in a if size in b]).T
        report(f"Two healthy runs, {title}", errors, sizes)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    runs, files = library_cases(), file_cases(Path(sys.argv[2])) if sys.argv[2:] else []
    worker, figures = Worker(sys.argv[1], runs + files), json.loads(FIGURES.read_text())
    print(f"Errors in per cent, as median / 90th percentile\n| Left out | Points | {' | '.join(BANDS)} |")
    if files:
        folds = left_out(files, lambda cases: file_model(figures).fit(worker, Points(cases)))
        errors = held_out(worker, folds, figures["spread"])[0]
        report("XML files", errors, np.concatenate([points.sizes for _, points in folds]))
        figures = file_model(figures).fit(worker, Points(files))
        figures["spread"]["replay"] = float(np.quantile(np.abs(errors), COVERED))
    folds = left_out(runs, lambda cases: fit_library(worker, figures, cases))
    figures = fit_library(worker, figures, runs)
    fit_spreads(worker, folds, figures["spread"])
    errors, spreads = held_out(worker, folds, figures["spread"])
    held = Points([case for _, points in folds for case in points.cases])
    for group in sorted({case.group for case in held.cases}):
        among = held.each([case.group == group for case in held.cases]) > 0
        report(group, errors[among], held.sizes[among])
    report_noise(runs)
    print(f"{np.mean(np.abs(errors) <= spreads):.0%} of the library's times lie in their range")
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: float(f"{float(text):.3g}"))
    FIGURES.write_text(json.dumps(rounded, indent=2) + "\n")


if __name__ == "__main__":
    main()
