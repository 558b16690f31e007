"""`python -m flowcoll.torch`, under torchrun or srun."""

import argparse
import os
import re
import subprocess
import sys
from datetime import timedelta

import torch
import torch.distributed as dist

from ..errors import FlowcollError
from .bench import Bench
from .trial import Trial

TYPES = ["float16", "bfloat16", "float32", "float64", "int8", "uint8", "int32", "int64"]


def sizes(text: str) -> list[int]:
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


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Runs flowcoll's files on torch.distributed. Start it by torchrun or srun."
    )
    commands = parser.add_subparsers(required=True)
    trial = commands.add_parser("try", help="time the files beside the stock library, and say whether to deploy them")
    trial.add_argument("--out", default="trial", metavar="DIR", help="for the tables and the verdict (default: trial)")
    bench = commands.add_parser("bench", help="check and time each file, and print nccl-tests' tables")
    for own in (trial, bench):
        own.add_argument("files", nargs="+", help="bundles, plans or XML files")
        own.add_argument("--size", "--sizes", type=sizes, help="a size, or a range such as 1KiB..1GiB")
        own.add_argument("--backend", help="nccl or gloo")
        own.add_argument("--dtype", default="float32", choices=TYPES)
        own.add_argument("--op", default="sum", choices=["sum", "avg", "min", "max"])
        own.add_argument("--iters", type=int, choices=range(1, 1001), metavar="N")
        own.add_argument("--warmup", type=int, choices=range(1001), metavar="N")
        own.add_argument("--timeout", type=float, default=300, metavar="SECONDS")
        own.add_argument("--init-method", default="env://")
    trial.set_defaults(command=Trial, backend="nccl" if torch.cuda.is_available() else "gloo", iters=20, warmup=3)
    bench.set_defaults(command=Bench, backend="gloo", iters=5, warmup=1, size=[1 << 20])
    return parser


def place(needs_address: bool) -> tuple[int, int, int]:
    """The rank, the number of ranks and the rank within the host, as torchrun or srun has set them."""
    given = os.environ
    if "RANK" in given and "WORLD_SIZE" in given:
        return int(given["RANK"]), int(given["WORLD_SIZE"]), int(given.get("LOCAL_RANK", 0))
    if "SLURM_STEP_NUM_TASKS" not in given:
        raise FlowcollError("start it with `torchrun --nproc-per-node N` or `srun`, or set RANK and WORLD_SIZE")
    if needs_address and "MASTER_ADDR" not in given:
        try:
            hosts = subprocess.check_output(["scontrol", "show", "hostnames", given["SLURM_STEP_NODELIST"]], text=True)
        except (OSError, KeyError, subprocess.CalledProcessError) as error:
            raise FlowcollError(f"can't find rank 0's host ({error}); set MASTER_ADDR") from error
        given["MASTER_ADDR"] = hosts.split()[0]
    # Jobs that share a host get different ports.
    given.setdefault("MASTER_PORT", str(20000 + int(given.get("SLURM_JOB_ID", 0)) % 10000))
    return int(given["SLURM_PROCID"]), int(given["SLURM_STEP_NUM_TASKS"]), int(given.get("SLURM_LOCALID", 0))


def main() -> int:
    arguments = parser().parse_args()
    try:
        rank, ranks, local_rank = place(arguments.init_method == "env://")
        if arguments.backend == "nccl":
            if not torch.cuda.is_available():
                raise FlowcollError("--backend nccl needs a GPU, and PyTorch sees none")
            # srun may show each task only its own GPU.
            torch.cuda.set_device(local_rank % torch.cuda.device_count())
    except FlowcollError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    dist.init_process_group(arguments.backend, arguments.init_method, timedelta(seconds=arguments.timeout), ranks, rank)
    torch.manual_seed(rank)
    try:
        status: int = arguments.command(arguments).all()
        return status
    except FlowcollError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    finally:
        dist.destroy_process_group()
