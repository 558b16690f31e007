"""A plan, compiled for one size and type into a few operations for each round.

A tensor is cut into passes, and round `r` holds, for each depth `d`, the messages of pass `r - stride * d`, packed
into one for each peer. Both ends put a message in the same round, and every rank issues the rounds in order. So the
lowest round that is open anywhere can always complete, even where operations block and match by order, as NCCL's do.
"""

import math
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import torch
from torch import Tensor

from .plan import Contents, Plan
from .transport import Prepare, Start, Wait

# XML says nothing of its links. A round costs the host as long as a GPU's take over some megabytes.
HOST_PASS_BYTES, GPU_PASS_BYTES = 512 << 10, 4 << 20
# Each depth adds two rounds in which some links are idle. The prediction has the same rule.
PASSES_PER_DEPTH, MAX_PASSES = 32, 64
# A call whose slots would take more is run in segments.
MAX_SLOT_BYTES = 1 << 30
MAX_COMPILED = 64

# As `torch.add`, with `out`.
Combine = Callable[..., Tensor]
# A slot and a pass.
Place = tuple[int, int]


def count_passes(size: int, file: Contents, device: torch.device) -> int:
    smallest = file.pass_bytes or (HOST_PASS_BYTES if device.type == "cpu" else GPU_PASS_BYTES)
    return max(1, min(size // smallest, PASSES_PER_DEPTH * (file.depth - 1), MAX_PASSES))


@dataclass
class Round:
    """What is due in it, as places. Each sum is a result and its two parts, by level."""

    sums: dict[int, list[tuple[Place, Place, Place]]] = field(default_factory=lambda: defaultdict(list))
    sends: dict[int, list[Place]] = field(default_factory=lambda: defaultdict(list))
    receives: dict[int, list[Place]] = field(default_factory=lambda: defaultdict(list))


def stride_of(passes: int) -> int:
    """With two, one round is on the wire while the one before it is added up."""
    return 2 if passes > 1 else 1


def rounds_of(plan: Plan, passes: int) -> list[Round]:
    stride = stride_of(passes)
    rounds = [Round() for _ in range(passes + stride * plan.depth)]
    for number in range(passes):
        for level, sums in plan.sums.items():
            for depth, total, left, right in sums:
                rounds[number + stride * depth].sums[level].append(((total, number), (left, number), (right, number)))
        for peer, rows in plan.sends.items():
            for depth, slot in rows:
                rounds[number + stride * depth].sends[peer].append((slot, number))
        for peer, rows in plan.receives.items():
            for depth, slot in rows:
                rounds[number + stride * depth].receives[peer].append((slot, number))
    return rounds


def play(starts: Iterable[Start], stride: int) -> None:
    """Starts each round once the one that is `stride` before it has ended."""
    under_way: deque[Wait] = deque()
    for start in starts:
        if len(under_way) == stride:
            under_way.popleft()()
        under_way.append(start())
    for wait in under_way:
        wait()


class Layout:
    """The row of each place. What a round receives from a peer, or adds at a level, lies in one run of rows."""

    def __init__(self, inputs: int, plan: Plan, passes: int) -> None:
        self.passes, self.rounds = passes, rounds_of(plan, passes)
        places = [(slot, number) for slot in range(inputs) for number in range(passes)]
        for own in self.rounds:
            places += [place for peer in sorted(own.receives) for place in own.receives[peer]]
            places += [total for sums in own.sums.values() for total, _, _ in sums]
        self.rows = {place: row for row, place in enumerate(places)}
        self.outputs = [self.rows[slot, number] for slot in plan.outputs for number in range(passes)]
        self.outbox = max(sum(map(len, own.sends.values())) for own in self.rounds)
        self.operands = max((2 * len(sums) for own in self.rounds for sums in own.sums.values()), default=0)
        self.height = len(self.rows) + stride_of(passes) * self.outbox + self.operands


class Compiled:
    """Every view and index is made once, on the device, so that a call only launches operations."""

    def __init__(
        self, layout: Layout, memory: Tensor, shape: torch.Size, inputs: int, combine: Combine, prepare: Prepare
    ) -> None:
        """`memory` has the layout's rows, and the input has `shape` and `inputs` chunks."""
        self.layout, self.combine, self.stride = layout, combine, stride_of(layout.passes)
        heights = [len(layout.rows), layout.operands, *[layout.outbox] * self.stride]
        self.pool, self.operands, *outboxes = memory.split(heights)
        whole = self.pool[: inputs * layout.passes].view(shape[0], -1)
        self.staged, self.is_padded = whole[:, : shape[1]], whole.shape != shape
        self.outputs = self._index(layout.outputs)
        self.starts = [self._round(own, outboxes[at % self.stride], prepare) for at, own in enumerate(layout.rounds)]

    def _index(self, rows: list[int]) -> Tensor:
        return torch.tensor(rows, dtype=torch.long, device=self.pool.device)

    def _view(self, places: Iterable[Place], any_step: bool = False) -> Tensor | None:
        """None unless their rows follow each other, or with `any_step` are evenly spaced."""
        rows = [self.layout.rows[place] for place in places]
        step = max(rows[1] - rows[0], 1) if any_step and len(rows) > 1 else 1
        return self.pool[rows[0] : rows[-1] + 1 : step] if rows == [*range(rows[0], rows[-1] + 1, step)] else None

    def _views(self, runs: list[list[Place]], room: Tensor, any_step: bool, work: list[Callable[[], Any]]) -> list[Any]:
        """A tensor for each run. Those that are no view of the pool are gathered into `room`, in one operation."""
        views = [self._view(run, any_step) for run in runs]
        loose = [run for run, view in zip(runs, views, strict=True) if view is None]
        rows = [self.layout.rows[place] for run in loose for place in run]
        if not rows:
            return views
        work.append(partial(torch.index_select, self.pool, 0, self._index(rows), out=room[: len(rows)]))
        gathered = iter(room[: len(rows)].split([len(run) for run in loose]))
        return [next(gathered) if view is None else view for view in views]

    def _round(self, own: Round, outbox: Tensor, prepare: Prepare) -> Start:
        work: list[Callable[[], Any]] = []
        for level in sorted(own.sums):
            totals, *parts = map(list, zip(*own.sums[level], strict=True))
            operands = self._views(parts, self.operands, True, work)
            work.append(partial(self.combine, *operands, out=self._view(totals)))
        leaving = self._views(list(own.sends.values()), outbox, False, work)
        coming = self._views(list(own.receives.values()), outbox, False, work)
        exchange = prepare(dict(zip(own.sends, leaving, strict=True)), dict(zip(own.receives, coming, strict=True)))

        def start() -> Wait:
            for operation in work:
                operation()
            return exchange()

        return start

    def run(self, source: Tensor, target: Tensor, divisor: float) -> None:
        self.staged.copy_(source) if divisor == 1 else torch.div(source, divisor, out=self.staged)
        play(self.starts, self.stride)
        if not self.layout.outputs:
            return
        if not self.is_padded and target.is_contiguous():
            torch.index_select(self.pool, 0, self.outputs, out=target.view(-1, self.pool.shape[1]))
        else:
            target.copy_(self.pool.index_select(0, self.outputs).view(len(target), -1)[:, : target.shape[1]])


class Compiler:
    """The compiled calls of one device. They run one after another, and so share their memory."""

    def __init__(self, rank: int, device: torch.device, prepare: Prepare) -> None:
        self.rank, self.device, self.prepare = rank, device, prepare
        self.memory = torch.empty(0, dtype=torch.uint8, device=device)
        self.compiled: OrderedDict[tuple[int, int, torch.dtype, Combine], Compiled] = OrderedDict()

    def run(self, file: Contents, source: Tensor, target: Tensor, combine: Combine, divisor: float = 1) -> None:
        """Both tensors have a row for each share. The input is divided by `divisor` before anything is added."""
        count = source.shape[1]
        segments = math.ceil(count * source.element_size() * file.slots / file.share / MAX_SLOT_BYTES)
        length = math.ceil(count / segments)
        parts = (
            zip(source.split(length, 1), target.split(length, 1), strict=True) if segments > 1 else [(source, target)]
        )
        for own_source, own_target in parts:
            self._compiled(file, own_source, combine).run(own_source, own_target, divisor)

    def _compiled(self, file: Contents, source: Tensor, combine: Combine) -> Compiled:
        count = source.shape[1]
        key = id(file), count, source.dtype, combine
        if key in self.compiled:
            self.compiled.move_to_end(key)
            return self.compiled[key]
        size = max(file.inputs, file.outputs) // file.share * count * source.element_size()
        piece = math.ceil(count / (file.share * count_passes(size, file, self.device)))
        layout = Layout(file.inputs, file.plans[self.rank], math.ceil(count / (file.share * piece)))
        needed = layout.height * piece * source.element_size()
        if needed > len(self.memory):
            self.compiled.clear()
            # The old memory goes first, so that the two never add up.
            self.memory = self.memory.new_empty(0)
            self.memory = self.memory.new_empty(needed)
        elif len(self.compiled) == MAX_COMPILED:
            self.compiled.popitem(last=False)
        memory = self.memory[:needed].view(source.dtype).view(layout.height, piece)
        self.compiled[key] = Compiled(layout, memory, source.shape, file.inputs, combine, self.prepare)
        return self.compiled[key]
