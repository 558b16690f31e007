"""Times as nccl-tests prints them, which `flowcoll diagnose`, `--measured` and `topology calibrate` read."""

from typing import NamedTuple

TESTS = {"allgather": "all_gather", "allreduce": "all_reduce", "reducescatter": "reduce_scatter"}


class Half(NamedTuple):
    """One placement of a row."""

    microseconds: float
    # The elements that differ from PyTorch's result, if they were compared.
    wrong: int | None


class Row(NamedTuple):
    size: int
    elements: int
    out_of_place: Half
    in_place: Half | None = None


def table(kind: str, title: str, devices: list[str], dtype: str, op: str, root: int, rows: list[Row]) -> str:
    """`devices` has a line for each rank."""
    others = (len(devices) - 1) / len(devices)
    factor = {"allreduce": 2 * others, "broadcast": 1, "reduce": 1}.get(kind, others)

    def cells(size: int, half: Half | None) -> str:
        if half is None:
            return f" {'N/A':>12} {'N/A':>9} {'N/A':>9} {'N/A':>7}"
        rate, wrong = size / half.microseconds / 1e3, "N/A" if half.wrong is None else half.wrong
        return f" {half.microseconds:12.1f} {rate:9.4f} {rate * factor:9.4f} {wrong:>7}"

    names = f" {'time':>12} {'algbw':>9} {'busbw':>9} {'#wrong':>7}"
    call = f"{dtype:>9} {op if 'reduce' in kind else 'none':>6} {root:5}"
    lines = [
        f"# Collective test starting: {TESTS.get(kind, kind)}_perf",
        f"# Algorithm: {title}",
        "# Using devices",
        *(f"#  Rank {rank:2} {device}" for rank, device in enumerate(devices)),
        f"#{'out-of-place':>75}{'in-place':>39}",
        f"#{'size':>11} {'count':>12} {'type':>9}  redop  root{names}{names}",
        f"#{'(B)':>11} {'(elements)':>12}{'':23}" + f" {'(us)':>12} {'(GB/s)':>9} {'(GB/s)':>9}{'':8}" * 2,
        *(
            f"{row.size:12} {row.elements:12} {call}{cells(row.size, row.out_of_place)}{cells(row.size, row.in_place)}"
            for row in rows
        ),
        "#",
    ]
    return "\n".join(lines) + "\n"
