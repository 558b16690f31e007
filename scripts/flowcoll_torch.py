#!/usr/bin/env python3
"""Runs MSCCL XML on stock PyTorch, with torch.distributed's point-to-point calls.

    collectives = flowcoll_torch.Collectives("bundle")   # a bundle, a folder of XML or one file
    collectives.all_reduce(tensor)
    ddp_model.register_comm_hook(collectives, flowcoll_torch.allreduce_hook)

    torchrun --nproc-per-node 8 flowcoll_torch.py bench FILE.xml --size 1MiB --backend gloo

A file is first run on symbolic data, which leaves only its messages and sums. A message's depth is
the number of messages that its data has been through. A tensor is cut into passes, and group `g`
holds, for each depth `d`, the messages of pass `g - stride * d`, packed into one per peer. Both ends
put a message in the same group, and every rank issues the groups in order. So the lowest group that
is open anywhere can always complete, even where operations block and match by order, as NCCL's do.
"""

import argparse
import hashlib
import math
import os
import re
import sys
import time
import warnings
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import torch
import torch.distributed as dist
from torch import Tensor
from torch.distributed import GradBucket  # type: ignore[attr-defined, unused-ignore]

MAX_FILE_BYTES = 1 << 30
MAX_RANKS = 1024
MAX_CHUNKS = 1 << 16
# A pass is at least the first size, and there are more than USUAL_PASSES only to stay under the second.
SMALLEST_PASS, LARGEST_PASS, USUAL_PASSES = 256 << 10, 32 << 20, 64
# Whether a collective's input, and its output, hold a share for every rank.
SHARED = {
    "allgather": (False, True),
    "reducescatter": (True, False),
    "allreduce": (False, False),
    "alltoall": (True, True),
    "broadcast": (False, False),
    "reduce": (False, False),
    "gather": (False, True),
    "scatter": (True, False),
}
RECEIVES, SENDS = {"r", "rcs", "rrs", "rrc", "rrcs"}, {"s", "rcs", "rrs", "rrcs"}
READS, WRITES = {"s", "rrs", "rrc", "rrcs", "cpy", "re"}, {"r", "rcs", "rrc", "rrcs", "cpy", "re"}

Combine = Callable[[Tensor, Tensor], Tensor]
# Starts one group, given each peer's tensor to send and to receive, and returns what waits for it.
Exchange = Callable[[dict[int, Tensor], dict[int, Tensor]], Callable[[], None]]


class FlowcollError(RuntimeError):
    """A file that can't be run, ranks that disagree, or a peer that doesn't answer."""


class Value(NamedTuple):
    """A chunk on one rank: where it is, when it is there, and whose input chunks it sums."""

    slot: int
    depth: int
    level: int
    ranks: int
    chunk: int


@dataclass
class Plan:
    """One rank's part of a file. Each row is a depth and then slots; a rank's input takes the first slots."""

    slots: int
    depth: int = 0
    sends: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    receives: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    # By the number of sums at the same depth that they follow: the result, and its two parts.
    sums: dict[int, list[tuple[int, int, int, int]]] = field(default_factory=lambda: defaultdict(list))
    outputs: list[int] = field(default_factory=list)

    def new_slot(self) -> int:
        self.slots += 1
        return self.slots - 1


class Algorithm:
    """An XML file, reduced to each rank's plan."""

    def __init__(self, text: bytes) -> None:
        if b"<!DOCTYPE" in text:
            raise ValueError("it has a document type, which MSCCL XML never has")
        algo = ElementTree.fromstring(text)
        self.kind = algo.attrib["coll"].replace("_", "")
        self.ranks, chunks = int(algo.attrib["ngpus"]), int(algo.attrib["nchunksperloop"])
        if self.kind not in SHARED or not (0 < self.ranks <= MAX_RANKS and 0 < chunks <= MAX_CHUNKS):
            raise ValueError(f"it is no {', '.join(SHARED)} of up to {MAX_RANKS} ranks and {MAX_CHUNKS} chunks")
        self.share = chunks // self.ranks if self.kind in ("allgather", "reducescatter", "alltoall") else chunks
        self.inputs, self.outputs = (self.share * (self.ranks if shared else 1) for shared in SHARED[self.kind])
        self.sizes = int(algo.get("minBytes", 0)), int(algo.get("maxBytes", 1 << 27)) or sys.maxsize
        self.in_place = algo.get("inplace") != "0" and algo.get("outofplace", "0") == "0"
        root = re.search(rb"<!-- root rank (\d+)", text)
        self.root = int(root[1]) if root else 0
        self.plans = [Plan(self.inputs) for _ in range(self.ranks)]
        self._cells = {
            self._cell(rank, "i", chunk): Value(chunk, 0, 0, 1 << rank, chunk)
            for rank in ([self.root] if self.kind in ("broadcast", "scatter") else range(self.ranks))
            for chunk in range(self.inputs)
        }
        self._run(algo)
        self._collect_outputs()
        del self._cells

    def _cell(self, rank: int, buffer: str, offset: int) -> tuple[int, str, int]:
        smaller, larger = ("i", "o") if self.inputs <= self.outputs else ("o", "i")
        if self.in_place and buffer == smaller:
            return rank, larger, offset + (rank * self.share if self.inputs != self.outputs else 0)
        return rank, buffer, offset

    def _run(self, algo: ElementTree.Element) -> None:
        fifos: dict[tuple[int, int, str], deque[Value]] = defaultdict(deque)
        done: dict[tuple[int, int], int] = defaultdict(int)
        blocks = [
            self._block(int(gpu.attrib["id"]), tb, fifos, done) for gpu in algo.iter("gpu") for tb in gpu.iter("tb")
        ]
        while blocks:
            moved = [(block, next(block, None)) for block in blocks]
            if all(progress is False for _, progress in moved):
                raise ValueError("its thread blocks wait for each other for ever")
            blocks = [block for block, progress in moved if progress is not None]

    def _block(
        self,
        rank: int,
        tb: ElementTree.Element,
        fifos: dict[tuple[int, int, str], deque[Value]],
        done: dict[tuple[int, int], int],
    ) -> Iterator[bool]:
        """Runs one thread block, and yields whether it could move."""
        target, source, channel = int(tb.attrib["send"]), int(tb.attrib["recv"]), tb.attrib["chan"]
        inbox = fifos[source, rank, channel]
        for step in (element.attrib for element in tb.iter("step")):
            kind, count = step["type"], int(step["cnt"])
            if kind not in READS | WRITES | {"nop"} or not 0 <= count < 128 or (kind in SENDS and target in (rank, -1)):
                raise ValueError(f"gpu {rank} has a step `{kind}` that can't run")
            while int(step["depid"]) >= 0 and done[rank, int(step["depid"])] <= int(step["deps"]):
                yield False
            while kind in RECEIVES and len(inbox) < count:
                yield False
            for chunk in range(0 if kind == "nop" else count):
                src = self._cell(rank, step["srcbuf"], int(step["srcoff"]) + chunk)
                dst = self._cell(rank, step["dstbuf"], int(step["dstoff"]) + chunk)
                parts = [self._read(cell) for cell, used in ((src, kind in READS), (dst, kind == "re")) if used]
                parts += [inbox.popleft()] if kind in RECEIVES else []
                value = parts[0] if len(parts) == 1 else self._add(rank, *parts)
                if kind in WRITES:
                    self._cells[dst] = value
                if kind in SENDS:
                    fifos[rank, target, channel].append(self._send(rank, target, value))
            done[rank, int(tb.attrib["id"])] += 1
            yield True

    def _read(self, cell: tuple[int, str, int]) -> Value:
        if cell not in self._cells:
            raise ValueError(f"gpu {cell[0]} needs {cell[1]}[{cell[2]}], where nothing has been written")
        return self._cells[cell]

    def _add(self, rank: int, left: Value, right: Value) -> Value:
        if left.chunk != right.chunk or left.ranks & right.ranks:
            raise ValueError(f"gpu {rank} adds two different chunks, or one twice")
        plan, depth = self.plans[rank], max(left.depth, right.depth)
        level = max(part.level for part in (left, right) if part.depth == depth)
        total = Value(plan.new_slot(), depth, level + 1, left.ranks | right.ranks, left.chunk)
        plan.sums[level].append((depth, total.slot, left.slot, right.slot))
        return total

    def _send(self, rank: int, peer: int, value: Value) -> Value:
        receiver = self.plans[peer]
        arrived = value._replace(slot=receiver.new_slot(), depth=value.depth + 1, level=0)
        self.plans[rank].sends[peer].append((value.depth, value.slot))
        receiver.receives[rank].append((value.depth, arrived.slot))
        receiver.depth = max(receiver.depth, arrived.depth)
        return arrived

    def _collect_outputs(self) -> None:
        everyone = (1 << self.ranks) - 1
        for rank in [self.root] if self.kind in ("reduce", "gather") else range(self.ranks):
            for chunk in range(self.outputs):
                owner, index = divmod(chunk, self.share)
                ranks = everyone if "reduce" in self.kind else 1 << (owner if SHARED[self.kind][1] else self.root)
                wanted = index + (rank * self.share if SHARED[self.kind][0] else 0)
                value = self._read(self._cell(rank, "o", chunk))
                if (value.ranks, value.chunk) != (ranks, wanted):
                    raise ValueError(f"gpu {rank} ends with the wrong data in o[{chunk}]")
                self.plans[rank].outputs.append(value.slot)

    def run(self, rank: int, source: Tensor, target: Tensor, combine: Combine, exchange: Exchange) -> None:
        """Both tensors have a row for each share. They may overlap as they do in an in-place call."""
        count = source.shape[1]
        size = max(len(source), len(target)) * count * source.element_size()
        passes = max(1, min(size // SMALLEST_PASS, USUAL_PASSES), math.ceil(size / LARGEST_PASS))
        piece = math.ceil(count / (self.share * passes))
        passes = math.ceil(count / (self.share * piece))
        padding = self.share * passes * piece - count
        padded = torch.nn.functional.pad(source, (0, padding)) if padding else source.contiguous()
        is_direct = not padding and target.is_contiguous()
        result = target if is_direct else source.new_empty(len(target), count + padding)
        plan = self.plans[rank]
        _pipeline(plan, padded.view(-1, passes, piece), result.view(-1, passes, piece), combine, exchange)
        if plan.outputs and not is_direct:
            target.copy_(result[:, :count])


def _pipeline(plan: Plan, source: Tensor, target: Tensor, combine: Combine, exchange: Exchange) -> None:
    """Both tensors are indexed by chunk, pass and element."""
    _, passes, piece = source.shape
    # With a stride of two, a group is on the wire while the one before it is unpacked.
    stride = 2 if passes > 1 else 1
    frames = min(passes, stride * plan.depth + 1)
    pool = source.new_empty(frames * plan.slots, piece)

    def rows(table: Tensor, group: int) -> Tensor:
        """For each column of slots, the rows of the pool that are due in `group`."""
        number = group - stride * table[:, 0]
        due = (number >= 0) & (number < passes)
        return (table[due, 1:] + (number[due] % frames * plan.slots)[:, None]).T.contiguous().to(source.device)

    sends, receives, sums = (
        {key: torch.tensor(part[key]) for key in sorted(part)} for part in (plan.sends, plan.receives, plan.sums)
    )
    outputs = torch.tensor(plan.outputs, dtype=torch.long, device=source.device)
    open_groups: deque[tuple[Callable[[], None], list[tuple[Tensor, Tensor]]]] = deque()
    for group in range(passes + stride * plan.depth):
        if len(open_groups) == stride:
            wait, arrivals = open_groups.popleft()
            wait()
            for where, data in arrivals:
                pool.index_copy_(0, where, data)
        if group < passes:
            pool[group % frames * plan.slots :][: len(source)] = source[:, group]
        for total, left, right in (rows(table, group) for table in sums.values()):
            pool.index_copy_(0, total, combine(pool.index_select(0, left), pool.index_select(0, right)))
        if plan.outputs and (finished := group - stride * plan.depth) >= 0:
            target[:, finished] = pool.index_select(0, outputs + finished % frames * plan.slots)
        leaving = {peer: where for peer, table in sends.items() if len(where := rows(table, group)[0])}
        coming = {peer: where for peer, table in receives.items() if len(where := rows(table, group)[0])}
        inboxes = {peer: source.new_empty(len(where), piece) for peer, where in coming.items()}
        wait = exchange({peer: pool.index_select(0, where) for peer, where in leaving.items()}, inboxes)
        open_groups.append((wait, [(coming[peer], inbox) for peer, inbox in inboxes.items()]))
    for wait, _ in open_groups:
        wait()


class Completed:
    """What a call with `async_op` returns. The work has been done, or queued on the current CUDA stream."""

    def __init__(self, result: Tensor) -> None:
        self._result = result

    def wait(self, timeout: timedelta | None = None) -> bool:
        return True

    def is_completed(self) -> bool:
        return True

    def get_future(self) -> torch.futures.Future[list[Tensor]]:
        future: torch.futures.Future[list[Tensor]] = _future(self._result)
        future.set_result([self._result])
        return future


def _future(tensor: Tensor) -> torch.futures.Future[Any]:
    return torch.futures.Future(devices=[tensor.device] if tensor.is_cuda else None)


def _read_algorithms(path: Path) -> tuple[list[Algorithm], bytes]:
    folder = path / "algorithms" if (path / "algorithms").is_dir() else path
    algorithms, digest = [], hashlib.sha256()
    for file in sorted(folder.glob("*.xml")) if folder.is_dir() else [path]:
        try:
            if file.stat().st_size > MAX_FILE_BYTES:
                raise ValueError("it is over the limit of 1 GiB")
            text = file.read_bytes()
            digest.update(text)
            algorithms.append(Algorithm(text))
        except KeyError as error:
            raise FlowcollError(f"{file}: an element lacks the attribute {error}") from error
        except (OSError, ValueError, IndexError, ElementTree.ParseError) as error:
            raise FlowcollError(f"{file}: {error}; `flowcoll verify` says more") from error
    return algorithms, digest.digest()


class Collectives:
    """torch.distributed's collectives, run from XML. Every rank of `group` must construct it together.

    A call that no file covers goes to PyTorch's own collective, with one warning.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        group: dist.ProcessGroup | None = None,
        timeout: timedelta = timedelta(minutes=5),
    ) -> None:
        self.group, self.timeout = group, timeout
        self.rank, self.ranks = dist.get_rank(group), dist.get_world_size(group)
        is_nccl = "nccl" in dist.get_backend(group) and torch.cuda.is_available()
        self.device = torch.device("cuda", torch.cuda.current_device()) if is_nccl else torch.device("cpu")
        self._warned: set[str] = set()
        algorithms: list[Algorithm] = []
        digest = bytes(32)
        try:
            algorithms, digest = _read_algorithms(Path(path))
        finally:
            # Also after a failure, so that the other ranks hear of it. NCCL needs a collective first, too.
            digests = [torch.empty(32, dtype=torch.uint8, device=self.device) for _ in range(self.ranks)]
            mine = torch.tensor(list(digest), dtype=torch.uint8, device=self.device)
            self._wait([dist.all_gather(digests, mine, group, async_op=True)], "the other ranks")
        if others := [rank for rank, theirs in enumerate(digests) if not theirs.equal(mine)]:
            raise FlowcollError(f"ranks {others} loaded other files than rank {self.rank}; copy {path} to every host")
        self.algorithms = [algorithm for algorithm in algorithms if algorithm.ranks == self.ranks]
        # A bundle with nothing to gain has no files, and every call then falls back.
        if not self.algorithms and (algorithms or not (Path(path) / "bundle.json").is_file()):
            found = sorted({algorithm.ranks for algorithm in algorithms})
            raise FlowcollError(f"the group has {self.ranks} ranks, but {path} has files for {found or 'none'}")

    def _wait(self, works: list[Any], peers: str) -> None:
        try:
            for work in works:
                # On NCCL a timeout would stall the host; its watchdog ends a stuck call instead.
                work.wait() if self.device.type == "cuda" else work.wait(self.timeout)
        except RuntimeError as error:
            raise FlowcollError(f"rank {self.rank} got no answer from {peers}: {error}") from error

    def _exchange(self, sends: dict[int, Tensor], receives: dict[int, Tensor]) -> Callable[[], None]:
        operations = [
            dist.P2POp(call, data, dist.get_global_rank(self.group, peer) if self.group else peer, self.group)
            for call, tensors in ((dist.irecv, receives), (dist.isend, sends))
            for peer, data in tensors.items()
        ]
        peers = f"ranks {sorted({*sends, *receives})}"
        try:
            works = dist.batch_isend_irecv(operations) if operations else []
        except RuntimeError as error:
            raise FlowcollError(f"rank {self.rank} can't reach {peers}: {error}") from error

        def wait() -> None:
            self._wait(works, peers)
            operations.clear()

        return wait

    def run(self, kind: str, output: Tensor, input: Tensor, op: Any = None, root: int = 0, group: Any = None) -> bool:
        """Runs a collective from a file, on the group's own rank numbers. Returns False if no file covers it."""
        shares = [self.ranks if shared else 1 for shared in SHARED[kind]]
        count = input.numel() // shares[0]
        if [input.numel(), output.numel()] != [count * share for share in shares] or input.dtype != output.dtype:
            raise ValueError(f"{kind} on {self.ranks} ranks needs one type, and lengths in the ratio {shares}")
        size = count * input.element_size() * (1 if kind in ("gather", "scatter") else max(shares))
        operators: dict[str, Combine] = {
            "SUM": torch.add,
            "AVG": torch.add,
            "PRODUCT": torch.mul,
            "MIN": torch.minimum,
            "MAX": torch.maximum,
        }
        name = "SUM" if op is None else next((name for name in operators if op == getattr(dist.ReduceOp, name)), None)
        covers = (a for a in self.algorithms if (a.kind, a.root) == (kind, root) and a.sizes[0] <= size <= a.sizes[1])
        algorithm = next(covers, None)
        if not (algorithm and name and count) or group not in (None, self.group or dist.group.WORLD):
            self.warn_once(kind, f"of {size} bytes")
            return False
        with torch.no_grad():
            flat = output.view(shares[1], count) if output.is_contiguous() else output.new_empty(shares[1], count)
            algorithm.run(self.rank, input.reshape(shares[0], count), flat, operators[name], self._exchange)
            if algorithm.plans[self.rank].outputs:
                if name == "AVG":
                    flat.div_(self.ranks, rounding_mode=None if flat.is_floating_point() else "trunc")
                if not output.is_contiguous():
                    output.copy_(flat.view_as(output))
        return True

    def warn_once(self, kind: str, detail: str) -> None:
        if kind not in self._warned and self.rank == 0:
            warnings.warn(f"flowcoll: no file covers this {kind} {detail}; such calls use PyTorch's own", stacklevel=4)
        self._warned.add(kind)

    def all_gather_into_tensor(
        self, output_tensor: Tensor, input_tensor: Tensor, group: Any = None, async_op: bool = False
    ) -> Any:
        if self.run("allgather", output_tensor, input_tensor, group=group):
            return Completed(output_tensor) if async_op else None
        return dist.all_gather_into_tensor(output_tensor, input_tensor, group or self.group, async_op)

    def reduce_scatter_tensor(
        self, output: Tensor, input: Tensor, op: Any = dist.ReduceOp.SUM, group: Any = None, async_op: bool = False
    ) -> Any:
        if self.run("reducescatter", output, input, op, group=group):
            return Completed(output) if async_op else None
        return dist.reduce_scatter_tensor(output, input, op, group or self.group, async_op)

    def all_reduce(self, tensor: Tensor, op: Any = dist.ReduceOp.SUM, group: Any = None, async_op: bool = False) -> Any:
        if self.run("allreduce", tensor, tensor, op, group=group):
            return Completed(tensor) if async_op else None
        return dist.all_reduce(tensor, op, group or self.group, async_op)

    def all_to_all_single(
        self,
        output: Tensor,
        input: Tensor,
        output_split_sizes: list[int] | None = None,
        input_split_sizes: list[int] | None = None,
        group: Any = None,
        async_op: bool = False,
    ) -> Any:
        # A rank can't tell from its own splits whether the others' are even, so any splits fall back.
        if output_split_sizes or input_split_sizes:
            self.warn_once("alltoall", "with split sizes")
        elif self.run("alltoall", output, input, group=group):
            return Completed(output) if async_op else None
        return dist.all_to_all_single(
            output, input, output_split_sizes, input_split_sizes, group or self.group, async_op
        )


def allreduce_hook(collectives: Collectives, bucket: GradBucket) -> torch.futures.Future[Tensor]:
    """Averages a bucket of gradients, for `DistributedDataParallel.register_comm_hook`."""
    gradients = bucket.buffer().div_(collectives.ranks)
    collectives.all_reduce(gradients)
    future: torch.futures.Future[Tensor] = _future(gradients)
    future.set_result(gradients)
    return future


def reference(kind: str, input: Tensor, op: Any, root: int) -> Tensor | None:
    """PyTorch's own result on the default group, or None on a rank that gets none."""
    ranks, is_root = dist.get_world_size(), dist.get_rank() == root
    shares = [ranks if shared else 1 for shared in SHARED[kind]]
    output = input.clone() if shares[0] == shares[1] else input.new_empty(input.numel() // shares[0] * shares[1])
    calls: dict[str, Callable[[], Any]] = {
        "allgather": lambda: dist.all_gather_into_tensor(output, input),
        "reducescatter": lambda: dist.reduce_scatter_tensor(output, input, op),
        "allreduce": lambda: dist.all_reduce(output, op),
        "alltoall": lambda: dist.all_to_all_single(output, input),
        "broadcast": lambda: dist.broadcast(output, root),
        "reduce": lambda: dist.reduce(output, root, op),
        "gather": lambda: dist.gather(input, list(output.chunk(ranks)) if is_root else None, root),
        "scatter": lambda: dist.scatter(output, list(input.chunk(ranks)) if is_root else None, root),
    }
    calls[kind]()
    return output if is_root or kind not in ("reduce", "gather") else None


def buffers(kind: str, data: Tensor, in_place: bool) -> tuple[Tensor, Tensor]:
    """An output and an input that holds `data`, which overlap in NCCL's way if `in_place`."""
    ranks, rank = dist.get_world_size(), dist.get_rank()
    inputs, outputs = (ranks if shared else 1 for shared in SHARED[kind])
    whole = data.new_zeros(max(inputs, outputs), data.numel() // inputs)
    output, input = (whole.view(-1) if shares == len(whole) else whole[rank] for shares in (outputs, inputs))
    return (output, input.copy_(data)) if in_place else (output, data.clone())


def _sizes(text: str) -> list[int]:
    def size(text: str) -> int:
        match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([kmgt]?)(i?b?)", text.strip().lower())
        if not match or float(match[1]) == 0:
            raise argparse.ArgumentTypeError(f"`{text}` is no size; write it as in 1MiB or 1KiB..1GiB")
        unit: int = (1000 if match[3] == "b" else 1024) ** " kmgt".index(match[2] or " ")
        return round(float(match[1]) * unit)

    first, last = size(text.split("..")[0]), size(text.split("..")[-1])
    if not 0 < first <= last:
        raise argparse.ArgumentTypeError("give the smaller size first, as in 1KiB..1GiB")
    return [first << doubling for doubling in range((last // first).bit_length())]


class Bench:
    """Checks and times files against PyTorch's own collectives, and prints nccl-tests' table."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments, self.ranks, self.wrong = arguments, dist.get_world_size(), 0
        self.dtype, self.op = getattr(torch, arguments.dtype), getattr(dist.ReduceOp, arguments.op.upper())
        timeout = timedelta(seconds=arguments.timeout)
        self.files = [(path, Collectives(path, timeout=timeout)) for path in arguments.files]
        self.device = self.files[0][1].device

    def _over_ranks(self, number: float, op: Any) -> float:
        tensor = torch.tensor([number], dtype=torch.float64, device=self.device)
        dist.all_reduce(tensor, op)
        return tensor.item()

    def _timed(self, call: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
        """The result, and the slowest rank's time in microseconds."""
        self._over_ranks(0, dist.ReduceOp.MAX)
        start = time.perf_counter()
        result = call(*arguments)
        if self.device.type == "cuda":
            torch.cuda.synchronize()
        return result, self._over_ranks((time.perf_counter() - start) * 1e6, dist.ReduceOp.MAX)

    def _cells(self, kind: str, size: int, times: list[float], wrong: int | str) -> str:
        microseconds = sorted(times[self.arguments.warmup :])[self.arguments.iters // 2]
        others = (self.ranks - 1) / self.ranks
        factor = {"allreduce": 2 * others, "broadcast": 1, "reduce": 1}.get(kind, others)
        rate = size / microseconds / 1e3
        return f" {microseconds:12.1f} {rate:9.4f} {rate * factor:9.4f} {wrong:>7}"

    def _count_wrong(self, kind: str, output: Tensor, expected: Tensor | None) -> int:
        # Sums in another order differ by rounding.
        slack = 4 * self.ranks * torch.finfo(self.dtype).eps if self.dtype.is_floating_point and "reduce" in kind else 0
        wrong = 0 if expected is None else int((~torch.isclose(output, expected, slack, slack)).sum())
        wrong = int(self._over_ranks(wrong, dist.ReduceOp.SUM))
        self.wrong += wrong
        return wrong

    def collective(self, kind: str, root: int) -> None:
        tables: dict[str, list[str]] = {path: [] for path, _ in self.files} | {"PyTorch's own": []}
        shares, runs = self.ranks if any(SHARED[kind]) else 1, range(self.arguments.warmup + self.arguments.iters)
        for size in self.arguments.size:
            count = max(1, size // self.dtype.itemsize // shares)
            size, length = count * shares * self.dtype.itemsize, count * (shares if SHARED[kind][0] else 1)
            data = torch.randn(length, device=self.device)
            data = (data if self.dtype.is_floating_point else data.abs() * 4).to(self.dtype)
            results = [self._timed(reference, kind, data, self.op, root) for _ in runs]
            redop = self.arguments.op if "reduce" in kind else "none"
            head = f"{size:12} {count:12} {self.arguments.dtype:>9} {redop:>6} {root:5}"
            own = self._cells(kind, size, [result[1] for result in results], "N/A")
            tables["PyTorch's own"].append(f"{head}{own} {'N/A':>12} {'N/A':>9} {'N/A':>9} {'N/A':>7}")
            for path, collectives in self.files:
                row = head
                for in_place in (False, True) if any(a.kind == kind for a in collectives.algorithms) else ():
                    calls = [buffers(kind, data, in_place) for _ in runs]
                    ran = [self._timed(collectives.run, kind, *call, self.op, root) for call in calls]
                    if ran[0][0]:
                        wrong = self._count_wrong(kind, calls[-1][0], results[-1][0])
                        row += self._cells(kind, size, [result[1] for result in ran], wrong)
                tables[path] += [row] if row != head else []
        if len([rows for rows in tables.values() if rows]) == 1:
            raise FlowcollError(f"no {kind} file covers any of these sizes; see its minBytes and maxBytes")
        for title, rows in tables.items():
            self._print(kind, title, rows)

    def _print(self, kind: str, title: str, rows: list[str]) -> None:
        if dist.get_rank() or not rows:
            return
        test = {"allgather": "all_gather", "allreduce": "all_reduce", "reducescatter": "reduce_scatter"}.get(kind, kind)
        print(f"# Collective test starting: {test}_perf\n# Algorithm: {title}\n# Using devices")
        print(
            "\n".join(
                f"#  Rank {rank:2} Pid - on {dist.get_backend()} {self.device.type}" for rank in range(self.ranks)
            )
        )
        half = f" {'time':>12} {'algbw':>9} {'busbw':>9} {'#wrong':>7}"
        print(
            f"#{'out-of-place':>75}{'in-place':>39}\n#{'size':>11} {'count':>12} {'type':>9}  redop  root{half}{half}"
        )
        print(f"#{'(B)':>11} {'(elements)':>12}{'':23}" + f" {'(us)':>12} {'(GB/s)':>9} {'(GB/s)':>9}{'':8}" * 2)
        print("\n".join(rows) + "\n#", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Runs MSCCL XML on torch.distributed.")
    bench = parser.add_subparsers(required=True).add_parser("bench", help="check and time files; start it by torchrun")
    bench.add_argument("files", nargs="+", help="XML files or bundles")
    bench.add_argument("--size", "--sizes", type=_sizes, default="1MiB", help="a size, or a range such as 1KiB..1GiB")
    bench.add_argument("--backend", default="gloo")
    types = ["float16", "bfloat16", "float32", "float64", "int8", "uint8", "int32", "int64"]
    bench.add_argument("--dtype", default="float32", choices=types)
    bench.add_argument("--op", default="sum", choices=["sum", "avg", "min", "max"])
    bench.add_argument("--iters", type=int, default=5, choices=range(1, 1001), metavar="N")
    bench.add_argument("--warmup", type=int, default=1, choices=range(1001), metavar="N")
    bench.add_argument("--timeout", type=float, default=300, metavar="SECONDS")
    bench.add_argument("--init-method", default="env://")
    arguments = parser.parse_args()
    if "RANK" not in os.environ:
        parser.error("start it with `torchrun --nproc-per-node N`, or set RANK and WORLD_SIZE")
    rank, ranks = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
    if arguments.backend == "nccl":
        torch.cuda.set_device(int(os.environ.get("LOCAL_RANK", 0)))
    dist.init_process_group(arguments.backend, arguments.init_method, timedelta(seconds=arguments.timeout), ranks, rank)
    torch.manual_seed(rank)
    try:
        run = Bench(arguments)
        calls = {(a.kind, a.root) for _, collectives in run.files for a in collectives.algorithms}
        if not calls:
            raise FlowcollError("the bundle has no files; `flowcoll bundle --try all` writes some to measure")
        for kind, root in sorted(calls):
            run.collective(kind, root)
    except FlowcollError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    finally:
        dist.destroy_process_group()
    if rank == 0:
        print(f"# Out of bounds values : {run.wrong} {'FAILED' if run.wrong else 'OK'}")
    return int(run.wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
