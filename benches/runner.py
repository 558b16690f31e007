#!/usr/bin/env python3
"""The host's work for one call of the PyTorch runner, with a transport that moves nothing.

    FLOWCOLL=target/release/flowcoll benches/runner.py

It times whichever `flowcoll_torch` is first on the path, so PYTHONPATH can name another release's.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from torch.testing._internal.distributed.fake_pg import FakeStore
from torch.utils._python_dispatch import TorchDispatchMode

CASES = [("dgx-a100", 8, 16 << 10), ("ndv4-2", 16, 25 << 20)]


class Counter(TorchDispatchMode):
    """Counts the operations on tensors, each of which would be a view or a launch on a GPU."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        self.count += func.namespace != "c10d"
        return func(*args, **kwargs or {})


def microseconds(call: Callable[[], Any]) -> float:
    times = []
    for _ in range(30):
        start = time.perf_counter()
        call()
        times.append(1e6 * (time.perf_counter() - start))
    return statistics.median(times)


def row(topology: str, ranks: int, size: int) -> str:
    import flowcoll_torch

    dist.init_process_group("fake", store=FakeStore(), rank=0, world_size=ranks)
    with tempfile.TemporaryDirectory() as folder:
        call = f"synth --topology {topology} --collective allreduce --size {size} --xml a.xml"
        binary = Path(os.environ.get("FLOWCOLL", "target/release/flowcoll")).resolve()
        subprocess.run([binary, *call.split()], cwd=folder, check=True, capture_output=True)
        collectives, data = flowcoll_torch.Collectives(Path(folder, "a.xml")), torch.zeros(size // 4)
    whole = microseconds(lambda: collectives.all_reduce(data))
    with Counter() as counter:
        collectives.all_reduce(data)
    dist.destroy_process_group()
    return f"| {size >> 10:,} KiB on {ranks} ranks | {whole:,.0f} us | {counter.count:,} |"


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).resolve().parents[1] / "scripts"))
    torch.set_num_threads(1)
    print("| Allreduce | Time | Operations |\n|---|--:|--:|")
    print("\n".join(row(*case) for case in CASES))
