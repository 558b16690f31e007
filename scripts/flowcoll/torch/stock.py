"""PyTorch's own collectives. They come from its inner module, so that a patched `torch.distributed` can fall back."""

from typing import Any

import torch.distributed as dist
from torch import Tensor
from torch.distributed import distributed_c10d as c10d

from .plan import SHARED

all_reduce, all_to_all_single = c10d.all_reduce, c10d.all_to_all_single
# PyTorch 2.13 renamed these two, and warns of the old names.
all_gather_single = getattr(c10d, "all_gather_single", c10d.all_gather_into_tensor)
reduce_scatter_single = getattr(c10d, "reduce_scatter_single", c10d.reduce_scatter_tensor)


def run(kind: str, output: Tensor, input: Tensor, op: Any, root: int) -> None:
    """On the default group. Where PyTorch has only an in-place call, it is on `output`."""
    ranks, is_root = dist.get_world_size(), dist.get_rank() == root
    match kind:
        case "allgather":
            all_gather_single(output, input)
        case "reducescatter":
            reduce_scatter_single(output, input, op)
        case "allreduce":
            all_reduce(output, op)
        case "alltoall":
            all_to_all_single(output, input)
        case "broadcast":
            c10d.broadcast(output, root)
        case "reduce":
            c10d.reduce(output, root, op)
        case "gather":
            c10d.gather(input, list(output.chunk(ranks)) if is_root else None, root)
        case "scatter":
            c10d.scatter(output, list(input.chunk(ranks)) if is_root else None, root)


def reference(kind: str, input: Tensor, op: Any, root: int) -> Tensor | None:
    """PyTorch's own result on the default group, or None on a rank that gets none."""
    shares = [dist.get_world_size() if shared else 1 for shared in SHARED[kind]]
    output = input.clone() if shares[0] == shares[1] else input.new_empty(input.numel() // shares[0] * shares[1])
    run(kind, output, input, op, root)
    return output if dist.get_rank() == root or kind not in ("reduce", "gather") else None


def buffers(kind: str, data: Tensor, in_place: bool) -> tuple[Tensor, Tensor]:
    """An output and an input that holds `data`, which overlap in NCCL's way if `in_place`."""
    ranks, rank = dist.get_world_size(), dist.get_rank()
    inputs, outputs = (ranks if shared else 1 for shared in SHARED[kind])
    whole = data.new_zeros(max(inputs, outputs), data.numel() // inputs)
    output, input = (whole.view(-1) if shares == len(whole) else whole[rank] for shares in (outputs, inputs))
    return (output, input.copy_(data)) if in_place else (output, data.clone())
