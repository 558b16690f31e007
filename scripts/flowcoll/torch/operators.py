"""What a call asks to be done with its elements."""

from typing import Any, NamedTuple

import torch
import torch.distributed as dist
from torch import Tensor

COMBINE: dict[str, Any] = {"SUM": torch.add, "PRODUCT": torch.mul, "MIN": torch.minimum, "MAX": torch.maximum}
INTEGERS = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64, 16: torch.int64}
FLOATS = {torch.float16, torch.bfloat16, torch.float32, torch.float64}
ADDED = {*FLOATS, torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64}


class Operator(NamedTuple):
    name: str
    # Floats are scaled first, as NCCL does, so that their sum can't overflow. Integers would lose their remainders.
    divisor_before: float = 1
    divisor_after: int = 1


def operator_of(op: Any, dtype: torch.dtype, ranks: int) -> Operator | None:
    """None if it is left to PyTorch."""
    name = "SUM" if op is None else getattr(op, "op", op).name
    if dtype.is_complex and name in ("SUM", "AVG", "PRODUCT") or dtype in ADDED:
        is_whole = not (dtype.is_floating_point or dtype.is_complex)
        if name in COMBINE:
            return Operator(name)
        if name == "AVG" and dtype != torch.bool:
            return Operator("SUM", divisor_after=ranks) if is_whole else Operator("SUM", ranks)
        if name == "PREMUL_SUM" and isinstance(op, dist.ReduceOp) and not is_whole:
            factor = op.__getstate__()[1]  # type: ignore[index, unused-ignore]
            return Operator("SUM", 1 / factor) if isinstance(factor, float) and factor else None
    return None


def as_integers(tensor: Tensor) -> Tensor:
    """The same bits in a type that every operation takes, for data that is only moved. Its last stride is one."""
    return tensor.view(INTEGERS[tensor.element_size()])
