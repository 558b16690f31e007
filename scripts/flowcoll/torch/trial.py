"""`try`: the files against the stock library on the job's own hardware, and whether to deploy them."""

import argparse
import os
from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median

import torch.distributed as dist

from ..errors import FlowcollError
from . import stock
from .collectives import Collectives
from .measure import Meter
from .plan import SHARED, UNEVEN
from .tables import Half, Row, table

# Two runs of one call differ by less than this.
NOISE = 1.05
# Unless --size says otherwise, a file's range is tried between these.
USUAL_SIZES = 1 << 10, 1 << 30


@dataclass
class Result:
    kind: str
    root: int
    size: int
    elements: int
    # Sorted microseconds.
    stock: list[float]
    own: list[float]
    wrong: int

    @property
    def speed_up(self) -> float:
        return median(self.stock) / median(self.own)

    @property
    def verdict(self) -> str:
        """To be faster, three quarters of its runs also have to beat three quarters of the library's."""
        quarter = len(self.own) // 4
        if self.wrong:
            return "wrong"
        if self.speed_up > NOISE and self.own[-1 - quarter] < self.stock[quarter]:
            return "faster"
        return "slower" if self.speed_up < 1 / NOISE else "too close"


def conclusion(results: list[Result]) -> str:
    by_verdict = defaultdict(list)
    for result in results:
        by_verdict[result.verdict].append(result)
    faster, slower, tried = by_verdict["faster"], by_verdict["slower"], f"of the {len(results)} calls tried"
    if by_verdict["wrong"]:
        return f"Don't deploy: the result differs from the library's in {len(by_verdict['wrong'])} {tried}."
    if not faster:
        return f"Don't deploy: the files are faster than the library in none {tried}."
    if slower:
        remedy = "Make them again for only the sizes at which they are faster"
        return f"Don't deploy: the files are faster in {len(faster)} {tried}, but slower in {len(slower)}. {remedy}."
    most = max(result.speed_up for result in faster)
    return f"Deploy: the files are faster in {len(faster)} {tried}, by up to {most:.2f} times, and slower in none."


def summary(results: list[Result]) -> str:
    lines = [f"{'collective':14} {'bytes':>12} {'stock us':>12} {'flowcoll us':>12} {'speed-up':>9}  verdict"]
    for own in results:
        times = f"{median(own.stock):12.1f} {median(own.own):12.1f}"
        lines.append(f"{own.kind:14} {own.size:12} {times} {own.speed_up:9.2f}  {own.verdict}")
    return "\n".join([*lines, "", conclusion(results), ""])


def doublings(least: int, most: int, step: int = 1) -> list[int]:
    """The powers of two in a file's range, each rounded up to a size that it takes."""
    powers = [1 << power for power in range(64) if USUAL_SIZES[0] <= 1 << power <= USUAL_SIZES[1]]
    sizes = [-size // step * -step for size in [*powers, least, 1]]
    fitting = [size for size in sizes if max(least, 1) <= size <= most]
    return [size for size in fitting if size in sizes[:-2]] or fitting[:1]


class Trial:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments, self.op = arguments, getattr(dist.ReduceOp, arguments.op.upper())
        self.files = Collectives(arguments.files, timeout=timedelta(seconds=arguments.timeout))
        self.meter = Meter(self.files.device, arguments.dtype, arguments.warmup, arguments.iters)

    def all(self) -> int:
        """Returns the exit status, which is 0 under either verdict unless a result is wrong."""
        results = [result for call in self._calls() if (result := self._even(*call))]
        results += [self._uneven(own.demand) for own in self.files.algorithms if own.demand]
        if not results:
            raise FlowcollError("no file covers any call; `flowcoll bundle --try all` writes some to measure")
        devices = self.meter.devices()
        if dist.get_rank() == 0:
            print(summary(results), flush=True)
            self._save(results, devices)
        return int(any(result.wrong for result in results))

    def _calls(self) -> list[tuple[str, int, int]]:
        executor, unit = self.files.dispatcher.executor, self.files.ranks * self.meter.dtype.itemsize
        ranges = [
            (
                own.kind,
                own.root,
                doublings(own.sizes[0] * own.shares_per_call, own.sizes[1] * own.shares_per_call, unit),
            )
            for own in self.files.algorithms
        ]
        for plan in executor.plans if executor else []:
            sizes = doublings(plan["min_size_bytes"], plan["max_size_bytes"], plan["size_step_bytes"])
            ranges.append((plan["collective"], 0, sizes))
        calls = {(kind, root, size) for kind, root, sizes in ranges for size in self.arguments.size or sizes}
        return sorted(call for call in calls if call[0] != UNEVEN)

    def _even(self, kind: str, root: int, size: int) -> Result | None:
        size, count, data = self.meter.input_for(kind, size)
        # Where PyTorch has only an in-place call, both are given that.
        output, input = stock.buffers(kind, data, not any(SHARED[kind]))
        if not self.files.dispatcher.job(kind, output, input, self.op, root):
            return None
        calls = [partial(run, kind, output, input, self.op, root) for run in (stock.run, self.files.run)]

        def reset() -> None:
            # Or else the library's result would pass for the files'.
            output.zero_()
            input.copy_(data)

        library, own = self.meter.times(list(calls), reset)
        wrong = self.meter.count_wrong(kind, output, stock.reference(kind, data, self.op, root))
        return Result(kind, root, size, count, library, own, wrong)

    def _uneven(self, demand: list[list[int]]) -> Result:
        """With the matrix that the plan was made for."""
        rank, width = dist.get_rank(), self.meter.dtype.itemsize
        sent, received = [count // width for count in demand[rank]], [row[rank] // width for row in demand]
        input = self.meter.data(sum(sent))
        outputs = [input.new_zeros(sum(received)) for _ in range(2)]
        runs = stock.all_to_all_single, self.files.all_to_all_single
        calls = [partial(run, output, input, received, sent) for run, output in zip(runs, outputs, strict=True)]
        library, own = self.meter.times(list(calls))
        size = max(map(sum, demand))
        return Result(UNEVEN, 0, size, size // width, library, own, self.meter.count_wrong(UNEVEN, *outputs))

    def _save(self, results: list[Result], devices: list[str]) -> None:
        options, texts = self.arguments, {"stock.log": "", "flowcoll.log": "", "verdict.txt": summary(results)}
        for kind, root in sorted({(own.kind, own.root) for own in results if own.kind != UNEVEN}):
            alike = [own for own in results if (own.kind, own.root) == (kind, root)]
            library = [Row(own.size, own.elements, Half(median(own.stock), None)) for own in alike]
            ours = [Row(own.size, own.elements, Half(median(own.own), own.wrong)) for own in alike]
            texts["stock.log"] += table(kind, "PyTorch's own", devices, options.dtype, options.op, root, library)
            texts["flowcoll.log"] += table(kind, "flowcoll", devices, options.dtype, options.op, root, ours)
        folder = Path(options.out)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for name, text in texts.items():
                (partly := folder / f".{name}.{os.getpid()}").write_text(text)
                partly.replace(folder / name)
        except OSError as error:
            raise FlowcollError(f"can't write to {folder}: {error.strerror}; name another with --out") from error
        print(f"These are measured times. `flowcoll diagnose` and `--measured` read {folder / 'stock.log'}.")
