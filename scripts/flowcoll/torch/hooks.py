"""The runner inside DistributedDataParallel and FSDP2."""

from collections.abc import Sequence
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor
from torch.distributed import GradBucket  # type: ignore[attr-defined, unused-ignore]

from ..errors import FlowcollError
from .collectives import Collectives


def allreduce_hook(collectives: Collectives, bucket: GradBucket) -> torch.futures.Future[Tensor]:
    """Averages a bucket of gradients while the backward pass goes on, for `register_comm_hook`."""
    work = collectives.all_reduce(bucket.buffer().div_(collectives.ranks), async_op=True)
    future: torch.futures.Future[Tensor] = work.get_future().then(lambda own: own.value()[0])
    return future


class _Comm:
    """FSDP2's interface for a collective, which PyTorch keeps in a private module."""

    def __init__(self, collectives: Collectives) -> None:
        self.collectives = collectives

    def allocate(self, size: Sequence[int], *, dtype: torch.dtype, device: torch.device) -> Tensor:
        return torch.empty(*size, dtype=dtype, device=device)

    def _own(self, group: dist.ProcessGroup) -> dist.ProcessGroup | None:
        """A device mesh may make its own group of the files' ranks. None stands for theirs."""
        groups = group, self.collectives.dispatcher.group
        is_own = groups[0] is groups[1] or len({tuple(dist.get_process_group_ranks(own)) for own in groups}) == 1
        return None if is_own else group


class AllGather(_Comm):
    """For `set_custom_all_gather`."""

    def __call__(
        self, output_tensor: Tensor, input_tensor: Tensor, group: dist.ProcessGroup, async_op: bool = False
    ) -> Any:
        return self.collectives.all_gather_single(output_tensor, input_tensor, self._own(group), async_op)


class ReduceScatter(_Comm):
    """For `set_custom_reduce_scatter`."""

    def __call__(
        self, output_tensor: Tensor, input_tensor: Tensor, group: dist.ProcessGroup, op: Any, async_op: bool = False
    ) -> Any:
        return self.collectives.reduce_scatter_single(output_tensor, input_tensor, op, self._own(group), async_op)


def attach_to_fsdp(model: torch.nn.Module, collectives: Collectives) -> None:
    """Has every module that `fully_shard` has wrapped gather its parameters and average its gradients by the files."""
    modules: list[Any] = [module for module in model.modules() if hasattr(module, "set_custom_all_gather")]
    if not modules:
        raise FlowcollError("the model has no module of FSDP2; call fully_shard first, with PyTorch 2.8 or later")
    for module in modules:
        module.set_custom_all_gather(AllGather(collectives))
        module.set_custom_reduce_scatter(ReduceScatter(collectives))
