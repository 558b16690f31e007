"""Timing calls, and comparing their results, across the ranks of the default group."""

import os
import socket
import time
from collections.abc import Callable
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from . import stock
from .plan import SHARED


class Meter:
    def __init__(self, device: torch.device, dtype: str, warmup: int, iterations: int) -> None:
        self.device, self.ranks, self.warmup, self.iterations = device, dist.get_world_size(), warmup, iterations
        self.dtype: torch.dtype = getattr(torch, dtype)

    def devices(self) -> list[str]:
        """Each rank's process, as nccl-tests lists them."""
        name = torch.cuda.get_device_name(self.device) if self.device.type == "cuda" else "CPU"
        own = f"Pid {os.getpid():6} on {socket.gethostname():>10} device {self.device.index or 0:2} [0x00] {name}"
        lines = [""] * self.ranks
        dist.all_gather_object(lines, own)
        return lines

    def data(self, length: int) -> Tensor:
        data = torch.randn(length, device=self.device)
        return (data if self.dtype.is_floating_point else data.abs() * 4).to(self.dtype)

    def input_for(self, kind: str, size: int) -> tuple[int, int, Tensor]:
        """The nearest size that whole elements make, the elements of one share, and random input."""
        shares = self.ranks if any(SHARED[kind]) else 1
        count = max(1, size // self.dtype.itemsize // shares)
        return count * shares * self.dtype.itemsize, count, self.data(count * (shares if SHARED[kind][0] else 1))

    def times(self, calls: list[Callable[[], Any]], reset: Callable[[], Any] = lambda: None) -> list[list[float]]:
        """By call, the slowest rank's microseconds in each run, sorted. The calls take turns, to share any drift."""
        runs = [[self._time(call, reset) for call in calls] for _ in range(self.warmup + self.iterations)]
        slowest = self._over_ranks(runs[self.warmup :], dist.ReduceOp.MAX)
        times: list[list[float]] = slowest.T.sort().values.tolist()
        return times

    def count_wrong(self, kind: str, output: Tensor, expected: Tensor | None) -> int:
        # Sums in another order differ by rounding.
        slack = 4 * self.ranks * torch.finfo(self.dtype).eps if self.dtype.is_floating_point and "reduce" in kind else 0
        wrong = 0 if expected is None else int((~torch.isclose(output, expected, slack, slack)).sum())
        return int(self._over_ranks([wrong], dist.ReduceOp.SUM))

    def _time(self, call: Callable[[], Any], reset: Callable[[], Any]) -> float:
        reset()
        self._over_ranks([0], dist.ReduceOp.MAX)
        start = time.perf_counter()
        call()
        if self.device.type == "cuda":
            torch.cuda.synchronize()
        return (time.perf_counter() - start) * 1e6

    def _over_ranks(self, numbers: list[Any], op: Any) -> Tensor:
        tensor = torch.tensor(numbers, dtype=torch.float64, device=self.device)
        stock.all_reduce(tensor, op)
        return tensor.cpu()
