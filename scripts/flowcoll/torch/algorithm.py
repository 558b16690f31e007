"""A file that the runner can run, whether XML or a plan."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor

from .plan import Contents
from .read_plan import read_plan
from .read_xml import read_xml
from .rounds import Compiler
from .transport import Wait

Combine = Callable[[Tensor, Tensor], Tensor]
# Starts one round, given each peer's tensor to send and to receive, and returns what waits for it.
Exchange = Callable[[dict[int, Tensor], dict[int, Tensor]], Wait]


class Algorithm(Contents):
    """With `rank`, the plans of the other ranks may be left empty."""

    def __init__(self, text: bytes, rank: int | None = None) -> None:
        is_plan = next((byte for byte in text if byte in b"<{"), None) == ord("{")
        super().__init__(**vars(read_plan(text, rank) if is_plan else read_xml(text)))

    def covers(self, kind: str, root: int, size: int) -> bool:
        """`size` is as nccl-tests has it."""
        return (self.kind, self.root) == (kind, root) and self.sizes[0] <= size // self.shares_per_call <= self.sizes[1]

    def run(self, rank: int, source: Tensor, target: Tensor, combine: Combine, exchange: Exchange) -> None:
        """One call over any transport. Both tensors have a row for each share, and may overlap as in-place calls do."""

        def combine_into(left: Tensor, right: Tensor, *, out: Tensor) -> Tensor:
            return out.copy_(combine(left, right))

        compiler = Compiler(rank, source.device, lambda sends, receives: partial(exchange, sends, receives))
        with torch.inference_mode():
            compiler.run(self, source, target, combine_into)
