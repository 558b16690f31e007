"""MSCCL XML, run on symbolic data, which checks it and leaves only its messages and sums."""

import re
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from .plan import SHARED, Contents, Plan

MAX_RANKS = 1024
MAX_CHUNKS = 1 << 16
RECEIVES, SENDS = {"r", "rcs", "rrs", "rrc", "rrcs"}, {"s", "rcs", "rrs", "rrcs"}
READS, WRITES = {"s", "rrs", "rrc", "rrcs", "cpy", "re"}, {"r", "rcs", "rrc", "rrcs", "cpy", "re"}

Cell = tuple[int, str, int]


class Value(NamedTuple):
    """A chunk on one rank: its slot, a bit for each rank whose input it sums, and its chunk there."""

    slot: int
    ranks: int
    chunk: int


def read_xml(text: bytes) -> Contents:
    if b"<!DOCTYPE" in text:
        raise ValueError("it has a document type, which MSCCL XML never has")
    algo = ElementTree.fromstring(text)
    kind, ranks = algo.attrib["coll"].replace("_", ""), int(algo.attrib["ngpus"])
    chunks, root = int(algo.attrib["nchunksperloop"]), re.search(rb"<!-- root rank (\d+)", text)
    if kind not in SHARED or not (0 < ranks <= MAX_RANKS and 0 < chunks <= MAX_CHUNKS):
        raise ValueError(f"it is no {', '.join(SHARED)} of up to {MAX_RANKS} ranks and {MAX_CHUNKS} chunks")
    share = chunks // ranks if kind in ("allgather", "reducescatter", "alltoall") else chunks
    if share == 0:
        raise ValueError("it has fewer chunks than ranks")
    sizes = int(algo.get("minBytes", 0)), int(algo.get("maxBytes", 1 << 27)) or sys.maxsize
    file = Contents(kind, ranks, share, int(root[1]) if root else 0, sizes)
    file.in_place = algo.get("inplace") != "0" and algo.get("outofplace", "0") == "0"
    file.shares_per_call = ranks if kind in ("gather", "scatter") else 1
    file.plans = [Plan(file.inputs) for _ in range(ranks)]
    Interpreter(file).run(algo)
    file.depth, file.slots = max(plan.depth for plan in file.plans), max(plan.slots for plan in file.plans)
    return file


class Interpreter:
    """Fills in the plans of `file`."""

    def __init__(self, file: Contents) -> None:
        self.file = file
        self.cells = {
            self._cell(rank, "i", chunk): Value(chunk, 1 << rank, chunk)
            for rank in ([file.root] if file.kind in ("broadcast", "scatter") else range(file.ranks))
            for chunk in range(file.inputs)
        }
        self.fifos: dict[tuple[int, int, str], deque[Value]] = defaultdict(deque)
        # By GPU and thread block, its steps that have ended.
        self.done: dict[tuple[int, int], int] = defaultdict(int)

    def run(self, algo: ElementTree.Element) -> None:
        blocks = [self._block(int(gpu.attrib["id"]), tb) for gpu in algo.iter("gpu") for tb in gpu.iter("tb")]
        while blocks:
            moved = [(block, next(block, None)) for block in blocks]
            if all(progress is False for _, progress in moved):
                raise ValueError("its thread blocks wait for each other for ever")
            blocks = [block for block, progress in moved if progress is not None]
        self._collect_outputs()

    def _cell(self, rank: int, buffer: str, offset: int) -> Cell:
        file = self.file
        smaller, larger = ("i", "o") if file.inputs <= file.outputs else ("o", "i")
        if file.in_place and buffer == smaller:
            return rank, larger, offset + (rank * file.share if file.inputs != file.outputs else 0)
        return rank, buffer, offset

    def _block(self, rank: int, tb: ElementTree.Element) -> Iterator[bool]:
        """Runs one thread block, and yields whether it could move."""
        target, source, channel = int(tb.attrib["send"]), int(tb.attrib["recv"]), tb.attrib["chan"]
        inbox = self.fifos[source, rank, channel]
        for step in (element.attrib for element in tb.iter("step")):
            kind, count = step["type"], int(step["cnt"])
            if kind not in READS | WRITES | {"nop"} or not 0 <= count < 128 or (kind in SENDS and target in (rank, -1)):
                raise ValueError(f"gpu {rank} has a step `{kind}` that can't run")
            while int(step["depid"]) >= 0 and self.done[rank, int(step["depid"])] <= int(step["deps"]):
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
                    self.cells[dst] = value
                if kind in SENDS:
                    self.fifos[rank, target, channel].append(self._send(rank, target, value))
            self.done[rank, int(tb.attrib["id"])] += 1
            yield True

    def _read(self, cell: Cell) -> Value:
        if cell not in self.cells:
            raise ValueError(f"gpu {cell[0]} needs {cell[1]}[{cell[2]}], where nothing has been written")
        return self.cells[cell]

    def _add(self, rank: int, left: Value, right: Value) -> Value:
        if left.chunk != right.chunk or left.ranks & right.ranks:
            raise ValueError(f"gpu {rank} adds two different chunks, or one twice")
        return Value(self.file.plans[rank].add(left.slot, right.slot), left.ranks | right.ranks, left.chunk)

    def _send(self, rank: int, peer: int, value: Value) -> Value:
        depth, piece = self.file.plans[rank].send(peer, value.slot), (value.ranks.bit_length() - 1, value.chunk)
        return value._replace(slot=self.file.plans[peer].receive(rank, depth, piece))

    def _collect_outputs(self) -> None:
        file = self.file
        everyone, (splits, joins) = (1 << file.ranks) - 1, SHARED[file.kind]
        for rank in [file.root] if file.kind in ("reduce", "gather") else range(file.ranks):
            for chunk in range(file.outputs):
                owner, index = divmod(chunk, file.share)
                ranks = everyone if "reduce" in file.kind else 1 << (owner if joins else file.root)
                value = self._read(self._cell(rank, "o", chunk))
                if (value.ranks, value.chunk) != (ranks, index + (rank * file.share if splits else 0)):
                    raise ValueError(f"gpu {rank} ends with the wrong data in o[{chunk}]")
                file.plans[rank].outputs.append(value.slot)
