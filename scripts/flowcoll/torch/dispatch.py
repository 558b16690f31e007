"""Which file runs a call of one group, if any does."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from ..errors import FlowcollError
from . import uneven
from .executor import Executor
from .files import read_together
from .operators import COMBINE, Operator, as_integers, operator_of
from .plan import SHARED, UNEVEN, Contents
from .rounds import Compiler
from .transport import Transport, can_send, usual_device
from .work import Job, Queue


class Device:
    """What the calls on one device share."""

    def __init__(self, group: dist.ProcessGroup, device: torch.device, timeout: timedelta) -> None:
        self.transport, self.queue = Transport(group, device, timeout), Queue(device)
        self.compiler = Compiler(group.rank(), device, self.transport.prepare)
        if device.type != "cpu":
            # NCCL needs all ranks in a group's first call, and a round has only some.
            self.transport.gather(torch.zeros(1, device=device))


class Dispatcher:
    """Every rank of `group` must construct it together, and then gives the same answers."""

    def __init__(self, paths: list[Path], group: dist.ProcessGroup, timeout: timedelta) -> None:
        self.group, self.timeout, self.ranks, self.device = group, timeout, group.size(), usual_device(group)
        # The job may not have picked its GPU yet.
        first = torch.device("cpu") if can_send(group, torch.device("cpu")) else self.device
        self.paths, self.files = paths, read_together(paths, Transport(group, first, timeout))
        self.algorithms = [algorithm for algorithm in self.files.algorithms if algorithm.ranks == self.ranks]
        plans = [plan for plan in self.files.executor_plans if plan["ranks"] == self.ranks]
        self.executor = Executor(plans, group) if plans else None
        self._devices: dict[torch.device, Device | None] = {}

    def check_ranks(self) -> None:
        found = self.files.rank_counts()
        if self.ranks not in found and (found or not self.files.has_empty_bundle):
            paths = ", ".join(map(str, self.paths))
            raise FlowcollError(f"the group has {self.ranks} ranks, but {paths} has files for {found or 'none'}")

    def on(self, device: torch.device) -> Device | None:
        """None if the group can't send from it."""
        if device not in self._devices:
            self._devices[device] = Device(self.group, device, self.timeout) if can_send(self.group, device) else None
        return self._devices[device]

    def size(self, kind: str, output: Tensor, input: Tensor) -> int:
        """As nccl-tests has it."""
        shares = [self.ranks if shared else 1 for shared in SHARED[kind]]
        count = input.numel() // shares[0]
        if [input.numel(), output.numel()] != [count * share for share in shares] or input.dtype != output.dtype:
            raise ValueError(f"{kind} on {self.ranks} ranks needs one type, and lengths in the ratio {shares}")
        return count * input.element_size() * max(shares)

    def job(self, kind: str, output: Tensor, input: Tensor, op: Any = None, root: int = 0) -> tuple[Queue, Job] | None:
        size, device, adds = self.size(kind, output, input), self.on(input.device), "reduce" in kind
        operator = operator_of(op, input.dtype, self.ranks) if adds else Operator("SUM")
        if not (size and device and operator) or input.layout != torch.strided:
            return None
        if self.executor and (plan := self.executor.covering(kind, size, input, operator.name)):
            run, has_result = partial(self.executor.run, plan, divisor=operator.divisor_before), True
        elif file := next((own for own in self.algorithms if own.covers(kind, root, size)), None):
            combine, has_result = COMBINE[operator.name], bool(file.plans[device.transport.rank].outputs)
            run = partial(device.compiler.run, file, combine=combine, divisor=operator.divisor_before)
        else:
            return None
        inputs, outputs = (self.ranks if shared else 1 for shared in SHARED[kind])

        def on_rows(source: Tensor, target: Tensor) -> None:
            run(source.view(inputs, -1), target.view(outputs, -1))
            if operator.divisor_after != 1 and has_result:
                target.div_(operator.divisor_after, rounding_mode="trunc")

        return device.queue, partial(_flat, on_rows, output, input, adds)

    def uneven_job(
        self, output: Tensor, input: Tensor, output_splits: list[int] | None, input_splits: list[int] | None
    ) -> tuple[Queue, Job] | None:
        files: list[Contents] = [own for own in self.algorithms if own.kind in ("alltoall", UNEVEN)]
        if not files or not (device := self.on(input.device)):
            return None
        if input.dtype != output.dtype:
            raise ValueError("alltoall needs one type")
        # A complex128 is moved as two integers.
        sent, expected = (
            [count * max(1, own.element_size() // 8) for count in uneven.lengths(own, splits, self.ranks)]
            for own, splits in ((input, input_splits), (output, output_splits))
        )

        def run(source: Tensor, target: Tensor) -> None:
            uneven.run(files, device.transport, target, source, sent, expected)

        return device.queue, partial(_flat, run, output, input, False)


def _flat(run: Callable[[Tensor, Tensor], None], output: Tensor, input: Tensor, adds: bool) -> None:
    """Hands `run` the input and the output as runs of elements, whatever their shapes and strides."""
    whole = output.contiguous()
    source, target = (own.as_strided((own.numel(),), (1,)) for own in (input.contiguous(), whole))
    run(source, target) if adds else run(as_integers(source), as_integers(target))
    if whole is not output:
        output.copy_(whole)
