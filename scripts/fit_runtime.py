#!/usr/bin/env python3
"""Fits a topology's runtime figures to nccl-tests logs of NCCL's own ring.

usage: fit_runtime.py TOPOLOGY LOG... [--flowcoll BINARY] [--link-class nvlink]

It minimises the mean squared logarithm of predicted over measured time, one figure at a time.
"""

from __future__ import annotations

import argparse
import json
import math
import subprocess
from typing import Any

# Sizes from 16 MiB up count this many times: below that a call is mostly launch, which varies with the host.
LARGE_WEIGHT = 10
CHOICES: dict[str, list[float]] = {
    "launch": [5, 10, 15, 20, 25, 30, 35],
    "step": [1, 2, 3, 4, 5, 6, 8, 10],
    "efficiency": [0.7, 0.74, 0.76, 0.78, 0.8, 0.85, 0.9, 1.0],
}


def ask(flowcoll: str, *arguments: str, stdin: str = "") -> Any:
    run = subprocess.run([flowcoll, *arguments, "--json"], input=stdin, capture_output=True, text=True, check=False)
    if run.returncode:
        raise SystemExit(run.stderr.strip())
    return json.loads(run.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("topology")
    parser.add_argument("logs", nargs="+")
    parser.add_argument("--flowcoll", default="flowcoll")
    parser.add_argument("--link-class", default="nvlink")
    arguments = parser.parse_args()
    topology = ask(arguments.flowcoll, "topology", "show", arguments.topology)
    runtime = topology.setdefault("runtime", {})

    def misfit(figures: dict[str, float]) -> float:
        runtime.update(launch=f"{figures['launch']} us", step=f"{figures['step']} us")
        runtime.setdefault("efficiency", {})[arguments.link_class] = figures["efficiency"]
        text = json.dumps(topology)
        logs = [
            ask(arguments.flowcoll, "topology", "validate", log, "--topology", "-", stdin=text)
            for log in arguments.logs
        ]
        rows = [row for tables in logs for table in tables for row in table["rows"]]
        weights = [LARGE_WEIGHT if row["size_bytes"] >= 16 << 20 else 1 for row in rows]
        return sum(w * math.log1p(row["error"]) ** 2 for w, row in zip(weights, rows, strict=True)) / sum(weights)

    best = {name: values[len(values) // 2] for name, values in CHOICES.items()}
    while True:
        before = dict(best)
        for name, values in CHOICES.items():
            best = min(({**best, name: value} for value in values), key=misfit)
        if best == before:
            break
    print(json.dumps({**best, "rms_log_error": math.sqrt(misfit(best))}))


if __name__ == "__main__":
    main()
