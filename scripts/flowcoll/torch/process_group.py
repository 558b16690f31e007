"""The backend `flowcoll`: NCCL and Gloo as ever, but for the calls that a file covers."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor
from torch._C._distributed_c10d import PrefixStore

from ..errors import FlowcollError
from .collectives import Paths, as_paths
from .dispatch import Dispatcher
from .work import Job, Queue

NAME = "flowcoll"
VARIABLE = "FLOWCOLL_BUNDLE"

_paths: list[Path] = []


def backend(path: Paths) -> str:
    """What to give `init_process_group`, so that every group of the files' size runs what they cover from `path`."""
    _paths[:] = [own.absolute() for own in as_paths(path)]
    return NAME


# Its methods differ between versions of PyTorch, and so do their stubs.
Base: Any = dist.ProcessGroup


class ProcessGroup(Base):  # type: ignore[misc]
    """What it does not override goes straight to the stock backends, which it shares with `self.stock`."""

    def __init__(
        self, store: Any, rank: int, size: int, timeout: timedelta, paths: list[Path], is_default: bool
    ) -> None:
        super().__init__(rank, size)
        self.stock = Base(store, rank, size)
        for device, kind, own in _stock_backends(store, rank, size, timeout):
            for group in (self, self.stock):
                group._register_backend(torch.device(device), kind, own)
                group._set_default_backend(kind)
        self._paths, self._timeout, self._is_default = paths, timeout, is_default
        self._dispatcher: Dispatcher | None = None

    @property
    def dispatcher(self) -> Dispatcher:
        """Made at the first collective, since PyTorch has to register the group before the ranks can use it."""
        if self._dispatcher is None:
            dispatcher = Dispatcher(self._paths, self, self._timeout)
            # A group of another size may be meant, as in hybrid sharding, but not one that the job can't have.
            if self._is_default and all(ranks > self.size() for ranks in dispatcher.files.rank_counts()):
                dispatcher.check_ranks()
            self._dispatcher = dispatcher
        return self._dispatcher

    def get_group_store(self) -> Any:
        """A subclass in Python can't be constructed with its store."""
        return self.stock.get_group_store()

    def getBackendName(self) -> str:
        return NAME

    def allreduce(self, tensors: Any, *options: Any, **named: Any) -> Any:
        is_one = isinstance(tensors, list) and len(tensors) == 1
        job = is_one and self.dispatcher.job("allreduce", tensors[0], tensors[0], _operator(options, named))
        return _submit(job, tensors[0], tensors[0]) if job else self.stock.allreduce(tensors, *options, **named)

    def _allgather_base(self, output: Tensor, input: Tensor, *options: Any, **named: Any) -> Any:
        job = self.dispatcher.job("allgather", output, input)
        return _submit(job, output, input) if job else self.stock._allgather_base(output, input, *options, **named)

    def _reduce_scatter_base(self, output: Tensor, input: Tensor, *options: Any, **named: Any) -> Any:
        job = self.dispatcher.job("reducescatter", output, input, _operator(options, named))
        return _submit(job, output, input) if job else self.stock._reduce_scatter_base(output, input, *options, **named)

    def alltoall_base(self, output: Tensor, input: Tensor, *rest: Any, **named: Any) -> Any:
        splits = [list(own) for own in rest[:2]]
        own = self.dispatcher
        job = own.uneven_job(output, input, *splits) if any(splits) else own.job("alltoall", output, input)
        return _submit(job, output, input) if job else self.stock.alltoall_base(output, input, *rest, **named)

    # Their names from PyTorch 2.13 on.
    all_gather_single, reduce_scatter_single, all_to_all_single = _allgather_base, _reduce_scatter_base, alltoall_base


def _operator(options: tuple[Any, ...], named: dict[str, Any]) -> Any:
    given = options[0] if options else named.get("opts", named.get("op"))
    return getattr(given, "reduceOp", given)


def _submit(job: tuple[Queue, Job], output: Tensor, input: Tensor) -> Any:
    return job[0].submit(job[1], output, input)


def _stock_backends(store: Any, rank: int, size: int, timeout: timedelta) -> list[tuple[str, Any, Any]]:
    """The last is the default."""
    kinds = dist.ProcessGroup.BackendType
    gloo = dist.ProcessGroupGloo(PrefixStore("gloo/", store), rank, size, timeout)
    if not (torch.cuda.is_available() and dist.is_nccl_available()):
        return [("cpu", kinds.GLOO, gloo)]
    options = dist.ProcessGroupNCCL.Options()
    options._timeout = timeout
    nccl = dist.ProcessGroupNCCL(PrefixStore("nccl/", store), rank, size, options)
    return [("cpu", kinds.GLOO, gloo), ("cuda", kinds.NCCL, nccl)]


def _create(options: Any, _: Any) -> ProcessGroup:
    paths = list(_paths) or [Path(own) for own in os.environ.get(VARIABLE, "").split(os.pathsep) if own]
    if not paths:
        raise FlowcollError(f"the backend needs files: name it as flowcoll.torch.backend(PATH), or set {VARIABLE}")
    is_default = not options.global_ranks_in_group
    return ProcessGroup(options.store, options.group_rank, options.group_size, options.timeout, paths, is_default)


dist.Backend.register_backend(NAME, _create, extended_api=True, devices=["cpu", "cuda"])
