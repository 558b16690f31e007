"""`bench`: a table of nccl-tests for each file, in both placements, and one for PyTorch's own collective."""

import argparse
from datetime import timedelta
from functools import partial
from statistics import median

import torch.distributed as dist
from torch import Tensor

from ..errors import FlowcollError
from . import stock
from .collectives import Collectives
from .measure import Meter
from .plan import UNEVEN
from .tables import Half, Row, table

STOCK = "PyTorch's own"


class Bench:
    """Checks and times files against PyTorch's own collectives, and prints nccl-tests' table."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments, self.ranks, self.wrong = arguments, dist.get_world_size(), 0
        self.op, timeout = getattr(dist.ReduceOp, arguments.op.upper()), timedelta(seconds=arguments.timeout)
        self.files = [(path, Collectives(path, timeout=timeout)) for path in arguments.files]
        self.device = self.files[0][1].device
        self.meter = Meter(self.device, arguments.dtype, arguments.warmup, arguments.iters)
        self.dtype = self.meter.dtype

    def all(self) -> int:
        """Returns the exit status."""
        calls = {(own.kind, own.root) for _, files in self.files for own in files.algorithms if own.kind != UNEVEN}
        if not calls:
            raise FlowcollError("the bundle has no files; `flowcoll bundle --try all` writes some to measure")
        for kind, root in sorted(calls):
            self.collective(kind, root)
        if dist.get_rank() == 0:
            print(f"# Out of bounds values : {self.wrong} {'FAILED' if self.wrong else 'OK'}")
        return int(self.wrong > 0)

    def collective(self, kind: str, root: int) -> None:
        tables: dict[str, list[Row]] = {path: [] for path, _ in self.files} | {STOCK: []}
        for wanted in self.arguments.size:
            size, count, data = self.meter.input_for(kind, wanted)
            expected, (output, input) = stock.reference(kind, data, self.op, root), stock.buffers(kind, data, False)
            [times] = self.meter.times([partial(stock.run, kind, output, input, self.op, root)])
            tables[STOCK].append(Row(size, count, Half(median(times), None)))
            for path, files in self.files:
                if files.dispatcher.job(kind, output, input, self.op, root):
                    halves = (self._half(files, kind, root, data, expected, in_place) for in_place in (False, True))
                    tables[path].append(Row(size, count, *halves))
        if not any(tables[path] for path, _ in self.files):
            raise FlowcollError(f"no {kind} file covers any of these sizes; see its minBytes and maxBytes")
        devices, options = self.meter.devices(), self.arguments
        for title, rows in tables.items():
            if rows and dist.get_rank() == 0:
                print(table(kind, title, devices, options.dtype, options.op, root, rows), end="", flush=True)

    def _half(
        self, files: Collectives, kind: str, root: int, data: Tensor, expected: Tensor | None, in_place: bool
    ) -> Half:
        output, input = stock.buffers(kind, data, in_place)
        [times] = self.meter.times([partial(files.run, kind, output, input, self.op, root)], partial(input.copy_, data))
        wrong = self.meter.count_wrong(kind, output, expected)
        self.wrong += wrong
        return Half(median(times), wrong)
