#!/usr/bin/env python3
"""The runner's earlier name. It needs the package `flowcoll`, installed or beside this file.

torchrun --nproc-per-node 8 flowcoll_torch.py bench FILE.xml --size 1MiB --backend gloo
"""

import importlib.util
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent))
if importlib.util.find_spec("flowcoll") is None:
    raise ModuleNotFoundError("flowcoll_torch needs the package flowcoll; install it with pip", name="flowcoll")

from flowcoll.torch import Collectives, FlowcollError, allreduce_hook
from flowcoll.torch.algorithm import Algorithm, Combine, Exchange
from flowcoll.torch.bench import Bench
from flowcoll.torch.cli import main
from flowcoll.torch.files import MAX_FILE_BYTES
from flowcoll.torch.plan import SHARED, Plan
from flowcoll.torch.read_xml import MAX_CHUNKS, MAX_RANKS
from flowcoll.torch.stock import buffers, reference
from flowcoll.torch.work import Completed

__all__ = [
    "MAX_CHUNKS",
    "MAX_FILE_BYTES",
    "MAX_RANKS",
    "SHARED",
    "Algorithm",
    "Bench",
    "Collectives",
    "Combine",
    "Completed",
    "Exchange",
    "FlowcollError",
    "Plan",
    "allreduce_hook",
    "buffers",
    "main",
    "reference",
]

if __name__ == "__main__":
    sys.exit(main())
