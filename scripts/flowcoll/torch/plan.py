"""One rank's part of a file, as plain data."""

from collections import defaultdict
from dataclasses import dataclass, field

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
UNEVEN = "alltoallv"


@dataclass
class Plan:
    """Each slot holds a chunk and is written once, and the rank's input takes the first.

    A message's depth is the number of messages that its data has been through. Each row is a depth and then slots.
    """

    slots: int
    depth: int = 0
    sends: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    receives: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    # By the number of sums at the same depth that they follow: the result, and its two parts.
    sums: dict[int, list[tuple[int, int, int, int]]] = field(default_factory=lambda: defaultdict(list))
    outputs: list[int] = field(default_factory=list)
    # By slot that is received, the rank whose input it comes from and its chunk there. Only an alltoall needs it.
    pieces: dict[int, tuple[int, int]] = field(default_factory=dict)
    # By slot that is no input, its depth and the sums at that depth that lead to it.
    _ready: dict[int, tuple[int, int]] = field(default_factory=dict)

    def new_slot(self) -> int:
        self.slots += 1
        return self.slots - 1

    def depth_of(self, slot: int) -> int:
        return self._ready.get(slot, (0, 0))[0]

    def send(self, peer: int, slot: int) -> int:
        """Returns the message's depth."""
        self.sends[peer].append((self.depth_of(slot), slot))
        return self.depth_of(slot)

    def receive(self, peer: int, depth: int, piece: tuple[int, int]) -> int:
        slot = self.new_slot()
        self.receives[peer].append((depth, slot))
        self.pieces[slot], self._ready[slot], self.depth = piece, (depth + 1, 0), max(self.depth, depth + 1)
        return slot

    def add(self, left: int, right: int) -> int:
        slot = self.new_slot()
        depth, level = max(self._ready.get(part, (0, 0)) for part in (left, right))
        self.sums[level].append((depth, slot, left, right))
        self._ready[slot] = depth, level + 1
        return slot


@dataclass
class Contents:
    """What a reader makes of a file."""

    kind: str
    ranks: int
    # The chunks of one rank's share, or all of them where there are no shares.
    share: int
    root: int
    sizes: tuple[int, int]
    plans: list[Plan] = field(default_factory=list)
    # The most of any rank. These set the passes, on which all ranks have to agree.
    depth: int = 0
    slots: int = 0
    in_place: bool = False
    # The least that a pass should carry, if the file knows.
    pass_bytes: int | None = None
    # XML states the sizes of a gather or a scatter for one share.
    shares_per_call: int = 1
    # The matrix that an alltoallv was made for.
    demand: list[list[int]] | None = None

    @property
    def inputs(self) -> int:
        return self.share * (self.ranks if SHARED.get(self.kind, SHARED["alltoall"])[0] else 1)

    @property
    def outputs(self) -> int:
        return self.share * (self.ranks if SHARED.get(self.kind, SHARED["alltoall"])[1] else 1)
