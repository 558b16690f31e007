"""Says whether a GPU cluster's collectives can beat NCCL, and makes the files that do.

Each command is a function, which takes its flags as keywords and returns its JSON keys as attributes:

    report = flowcoll.synth(topology="ndv4", nodes=2, collective="allreduce", size="1GiB", xml="allreduce.xml")
    print(report.verdict, report.runtime_us, report.nccl_us)

`flowcoll.torch` runs the files on PyTorch, which nothing else here needs.
"""

import importlib
import importlib.metadata
from typing import Any

from . import cluster, reports, topology
from .commands import advise, bundle, compare, design, diagnose, explain, export, predict, profile, synth, verify
from .errors import Error, FlowcollWarning

__all__ = [
    "Error",
    "FlowcollWarning",
    "advise",
    "bundle",
    "cluster",
    "compare",
    "design",
    "diagnose",
    "explain",
    "export",
    "predict",
    "profile",
    "reports",
    "synth",
    "topology",
    "verify",
]


def __getattr__(name: str) -> Any:
    if name == "torch":
        return importlib.import_module(".torch", __name__)
    if name == "__version__":
        try:
            return importlib.metadata.version(__name__)
        except importlib.metadata.PackageNotFoundError:
            pass
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
