"""torch.distributed's collectives, with their own signatures."""

import os
import warnings
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

import torch.distributed as dist
from torch import Tensor

from ..errors import FlowcollError, FlowcollWarning
from . import stock
from .dispatch import Dispatcher
from .work import Job, Queue, Work

Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


def as_paths(path: Paths) -> list[Path]:
    return [Path(own) for own in ([path] if isinstance(path, str | os.PathLike) else path)]


class Collectives:
    """Runs a group's collectives from files. Every rank of `group` must construct it together.

    `path` is a bundle, a folder of XML, one file, or a list of those. A call that no file covers goes to PyTorch's own
    collective, with one warning.
    """

    def __init__(
        self, path: Paths, group: dist.ProcessGroup | None = None, timeout: timedelta = timedelta(minutes=5)
    ) -> None:
        if not dist.is_initialized():
            raise FlowcollError("call torch.distributed.init_process_group first")
        self.group, self.timeout = group, timeout
        self.rank, self.ranks = dist.get_rank(group), dist.get_world_size(group)
        if self.rank < 0:
            raise FlowcollError(f"rank {dist.get_rank()} is not in the group")
        self.dispatcher = Dispatcher(as_paths(path), group or dist.distributed_c10d._get_default_group(), timeout)
        self.dispatcher.check_ranks()
        self.algorithms, self.device = self.dispatcher.algorithms, self.dispatcher.device
        self._warned: set[str] = set()

    def run(self, kind: str, output: Tensor, input: Tensor, op: Any = None, root: int = 0, group: Any = None) -> bool:
        """Runs a collective from a file, on the group's own rank numbers. Returns False if no file covers it."""
        job = self._job(kind, output, input, op, group, root)
        if job:
            _start(job, output, input, False)
        return job is not None

    def warn_once(self, kind: str, detail: str) -> None:
        self._warn(kind, f"no file covers this {kind} {detail}", self.rank)

    def _warn(self, key: str, what: str, rank: int) -> None:
        if key not in self._warned and rank == 0:
            warnings.warn(f"flowcoll: {what}; such calls use PyTorch's own", FlowcollWarning, stacklevel=5)
        self._warned.add(key)

    def _is_own(self, kind: str, group: Any) -> bool:
        if group is None or group is self.dispatcher.group:
            return True
        if (rank := dist.get_rank(group)) >= 0:
            own, other = (f"{it.group_name} of ranks {_members(it)}" for it in (self.dispatcher.group, group))
            self._warn(other, f"this {kind} is on group {other}, and the files are for group {own}", rank)
        return False

    def _job(
        self, kind: str, output: Tensor, input: Tensor, op: Any, group: Any, root: int = 0
    ) -> tuple[Queue, Job] | None:
        if not self._is_own(kind, group):
            return None
        job = self.dispatcher.job(kind, output, input, op, root)
        if job is None and kind not in self._warned:
            size = self.dispatcher.size(kind, output, input)
            self.warn_once(kind, f"of {size} bytes ({input.dtype} on {input.device.type})")
        return job

    def all_gather_into_tensor(
        self, output_tensor: Tensor, input_tensor: Tensor, group: Any = None, async_op: bool = False
    ) -> Any:
        if job := self._job("allgather", output_tensor, input_tensor, None, group):
            return _start(job, output_tensor, input_tensor, async_op)
        return stock.all_gather_single(output_tensor, input_tensor, group or self.group, async_op)

    def reduce_scatter_tensor(
        self, output: Tensor, input: Tensor, op: Any = dist.ReduceOp.SUM, group: Any = None, async_op: bool = False
    ) -> Any:
        if job := self._job("reducescatter", output, input, op, group):
            return _start(job, output, input, async_op)
        return stock.reduce_scatter_single(output, input, op, group or self.group, async_op)

    # Their names from PyTorch 2.13 on.
    all_gather_single, reduce_scatter_single = all_gather_into_tensor, reduce_scatter_tensor

    def all_reduce(self, tensor: Tensor, op: Any = dist.ReduceOp.SUM, group: Any = None, async_op: bool = False) -> Any:
        if job := self._job("allreduce", tensor, tensor, op, group):
            return _start(job, tensor, tensor, async_op)
        return stock.all_reduce(tensor, op, group or self.group, async_op)

    def all_to_all_single(
        self,
        output: Tensor,
        input: Tensor,
        output_split_sizes: list[int] | None = None,
        input_split_sizes: list[int] | None = None,
        group: Any = None,
        async_op: bool = False,
    ) -> Any:
        """Either every rank gives split sizes, or none does."""
        splits, job = (output_split_sizes, input_split_sizes), None
        if not any(splits):
            job = self._job("alltoall", output, input, None, group)
        elif self._is_own("alltoall", group) and not (job := self.dispatcher.uneven_job(output, input, *splits)):
            self.warn_once("alltoall", "with split sizes")
        if job:
            return _start(job, output, input, async_op)
        return stock.all_to_all_single(output, input, *splits, group or self.group, async_op)


def _start(job: tuple[Queue, Job], output: Tensor, input: Tensor, async_op: bool) -> Work | None:
    queue, call = job
    if async_op:
        return queue.submit(call, output, input)
    queue.run(call, output, input)
    return None


def _members(group: dist.ProcessGroup) -> str:
    ranks = dist.get_process_group_ranks(group)
    return str(ranks) if len(ranks) <= 8 else f"[{ranks[0]}, {ranks[1]}, ..., {ranks[-1]}]"
