"""The plans that `--runtime torch` writes. This finds what would crash or hang, and `flowcoll verify` the rest."""

import json
from collections import Counter
from typing import Any

from .plan import SHARED, UNEVEN, Contents, Plan

FORMAT = 1
RUNTIME = "flowcoll.torch"


def read_plan(text: bytes, rank: int | None) -> Contents:
    """With only the part of `rank`, unless that is None."""
    saved = json.loads(text)
    if not isinstance(saved, dict) or saved.get("runtime") != RUNTIME:
        raise ValueError("it is no plan for PyTorch, as `flowcoll synth --runtime torch --plan FILE` writes")
    if saved["format"] != FORMAT:
        raise ValueError(f"it has format {saved['format']}, and this flowcoll reads {FORMAT}; upgrade flowcoll")
    kind, parts = saved["collective"], saved["ranks"]
    if kind not in (*SHARED, UNEVEN) or not parts:
        raise ValueError(f"it is no {', '.join(SHARED)} or {UNEVEN} of one rank or more")
    share = saved["chunks"] // (len(parts) if any(SHARED.get(kind, SHARED["alltoall"])) else 1)
    if share < 1:
        raise ValueError("it has fewer chunks than ranks")
    sizes = int(saved["min_size_bytes"]), int(saved["max_size_bytes"])
    file = Contents(kind, len(parts), share, saved["root"], sizes, demand=saved.get("demand"))
    file.pass_bytes = max(1, int(saved["pass_bytes"]))
    file.plans = [_plan(file, parts, own) if rank in (None, own) else Plan(0) for own in range(file.ranks)]
    file.depth = 1 + max((depth for part in parts for _, depth, _ in part["sends"]), default=-1)
    file.slots = file.inputs + max(len(part["values"]) for part in parts)
    return file


def _plan(file: Contents, parts: list[Any], rank: int) -> Plan:
    plan, part = Plan(file.inputs), parts[rank]

    def known(slot: int) -> int:
        if not 0 <= slot < plan.slots:
            raise ValueError(f"rank {rank} reads slot {slot}, which holds nothing")
        return slot

    for value in part["values"]:
        plan.add(*map(known, value)) if len(value) == 2 else plan.receive(value[0], value[1], (value[2], value[3]))
    for peer, depth, slot in part["sends"]:
        if plan.send(peer, known(slot)) != depth or peer == rank or not 0 <= peer < file.ranks:
            raise ValueError(f"rank {rank} can't send slot {slot} to rank {peer} at depth {depth}")
    plan.outputs = [known(slot) for slot in part["outputs"]]
    if len(plan.outputs) != (0 if file.kind in ("reduce", "gather") and rank != file.root else file.outputs):
        raise ValueError(f"rank {rank} has {len(plan.outputs)} outputs, and needs {file.outputs}")
    sent = Counter((peer, row[1]) for peer, other in enumerate(parts) for row in other["sends"] if row[0] == rank)
    if sent != Counter((peer, depth) for peer, rows in plan.receives.items() for depth, _ in rows):
        raise ValueError(f"rank {rank} receives other messages than its peers send")
    return plan
