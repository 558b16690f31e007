"""A bundle's plans for MSCCL++, run through its executor. This has not met a GPU."""

import importlib
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor
from torch.utils.dlpack import from_dlpack

SUMMED = {torch.float32: "float32", torch.float16: "float16", torch.bfloat16: "bfloat16", torch.int32: "int32"}


class Executor:
    """The executor never frees what it sets up for a pair of buffers, so calls copy through one pair for each plan."""

    def __init__(self, plans: list[dict[str, Any]], group: dist.ProcessGroup) -> None:
        self.library: Any = importlib.import_module("mscclpp")
        # Out of place, both buffers start their allocations, as the executor needs.
        self.plans = [plan for plan in plans if plan["placement"] == "out"]
        hosts = dist.new_group(dist.get_process_group_ranks(group), backend="gloo", use_local_synchronization=True)
        self.group = self.library.CommGroup(torch_group=hosts)
        self.executor = self.library.Executor(self.group.communicator)
        self.loaded: dict[str, tuple[Any, Tensor, Tensor]] = {}
        self.device = self._buffer(16).device

    def covering(self, kind: str, size: int, input: Tensor, operator: str) -> dict[str, Any] | None:
        if input.device != self.device or ("reduce" in kind and (operator != "SUM" or input.dtype not in SUMMED)):
            return None
        for plan in self.plans:
            is_in_range = plan["min_size_bytes"] <= size <= plan["max_size_bytes"]
            if plan["collective"] == kind and is_in_range and size % plan["size_step_bytes"] == 0:
                return plan
        return None

    def run(self, plan: dict[str, Any], source: Tensor, target: Tensor, divisor: float) -> None:
        if plan["name"] not in self.loaded:
            loaded, size = self.library.ExecutionPlan(str(plan["path"]), self.group.my_rank), plan["max_size_bytes"]
            self.loaded[plan["name"]] = loaded, self._buffer(size), self._buffer(size)
        loaded, *buffers = self.loaded[plan["name"]]
        input, output = (
            memory[: own.nbytes].view(own.dtype).view(own.shape)
            for memory, own in zip(buffers, (source, target), strict=True)
        )
        input.copy_(source) if divisor == 1 else torch.div(source, divisor, out=input)
        # What is only moved is a multiple of 16 bytes, and so of any type.
        dtype = getattr(self.library.DataType, SUMMED.get(source.dtype, "int32"))
        stream = torch.cuda.current_stream().cuda_stream if input.is_cuda else 0
        pointers, sizes = (input.data_ptr(), output.data_ptr()), (input.nbytes, output.nbytes)
        self.executor.execute(self.group.my_rank, *pointers, *sizes, dtype, loaded, stream)
        target.copy_(output)

    def _buffer(self, size: int) -> Tensor:
        return from_dlpack(self.library.RawGpuBuffer(-size // 16 * -16).to_dlpack("torch.int32")).view(torch.uint8)
