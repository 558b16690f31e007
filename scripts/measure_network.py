#!/usr/bin/env python3
"""Builds a topology on this Linux machine, scaled down in speed, and measures collectives on it.

Each GPU and switch is a network namespace, and each link a veth pair shaped by `tc tbf`. It runs
flowcoll's schedules, its ring and Gloo's own collectives there, and always removes what it made.
It needs root, iproute2, and PyTorch in the Python that runs it.
"""

from __future__ import annotations

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any

BITS = {"MB/s": 8e6, "GB/s": 8e9, "TB/s": 8e12, "Mb/s": 1e6, "Gb/s": 1e9, "Tb/s": 1e12}
# Large frames keep headers and acknowledgements under 2% of the traffic.
MTU = 9000
MAX_DEVICES = 64
# Both ranges are reserved for benchmarks, and are seen only inside the namespaces.
GPU_ADDRESSES, LINK_ADDRESSES = IPv4Address("198.18.0.1"), IPv4Address("198.19.0.0")


def call(*command: str, stdin: str = "") -> str:
    run = subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)
    if run.returncode:
        raise SystemExit(f"error: `{' '.join(command)}` failed: {run.stderr.strip()}")
    return run.stdout


class Network:
    """Devices by number, GPUs first, and each directed link's bits per second."""

    def __init__(self, flat: dict[str, Any], slowest: float) -> None:
        self.gpus: int = flat["gpus"]
        names = [f"gpu{rank}" for rank in range(self.gpus)] + flat["switches"]
        self.devices = len(names)
        if self.devices > MAX_DEVICES:
            raise SystemExit(f"error: there are {self.devices} GPUs and switches, and the limit is {MAX_DEVICES}")
        rates: dict[tuple[int, int], float] = {}
        for link in flat["links"]:
            number, unit = link["bandwidth"].split()
            ends = names.index(link["from"]), names.index(link["to"])
            for hop in [ends, (ends[1], ends[0])][: 1 + link.get("duplex", True)]:
                rates[hop] = float(number) * BITS[unit]
        scale = slowest / min(rates.values())
        self.rates = {hop: rate * scale for hop, rate in rates.items()}
        links = [
            {"from": names[a], "to": names[b], "bandwidth": f"{rate / 1e6} Mb/s", "latency": "50 us", "duplex": False}
            for (a, b), rate in self.rates.items()
        ]
        # No runtime figures: this network has no thread blocks, so the link model decides.
        self.scaled = {"name": flat["name"], "gpus": self.gpus, "switches": flat["switches"], "links": links}

    def path(self, source: int, target: int) -> list[int]:
        """The fewest hops through switches, then the widest. Gloo also needs the pairs that only GPUs join."""
        for relays in (range(self.gpus, self.devices), range(self.devices)):
            frontier, seen = {source: (float("inf"), [source])}, {source}
            while frontier and target not in frontier:
                offers = [
                    (min(frontier[a][0], rate), [*frontier[a][1], b])
                    for (a, b), rate in self.rates.items()
                    if a in frontier and b not in seen and (a == source or a in relays)
                ]
                frontier = {path[-1]: (width, path) for width, path in sorted(offers)}
                seen |= frontier.keys()
            if frontier:
                return frontier[target][1]
        raise SystemExit(f"error: nothing leads from gpu{source} to gpu{target}")


@contextmanager
def built(network: Network) -> Iterator[list[str]]:
    """The namespaces, by device. Deleting one takes its links with it."""
    spaces = [f"flowcoll{os.getpid()}-{device}" for device in range(network.devices)]
    with ExitStack() as cleanup:
        for space in spaces:
            cleanup.callback(subprocess.run, ["ip", "netns", "delete", space], capture_output=True, check=False)
            call("ip", "netns", "add", space)
        commands = [["link set lo up"] for _ in spaces]
        for gpu in range(network.gpus):
            commands[gpu] += [
                "link add self type veth peer name other",
                f"address add {GPU_ADDRESSES + gpu}/32 dev self",
            ]
            commands[gpu] += ["link set self up", "link set other up"]
        addresses = {}
        for number, (a, b) in enumerate(sorted({(min(hop), max(hop)) for hop in network.rates})):
            call(*f"ip link add to{b} netns {spaces[a]} type veth peer name to{a} netns {spaces[b]}".split())
            for side, (near, far) in enumerate([(a, b), (b, a)]):
                addresses[near, far] = LINK_ADDRESSES + 2 * number + side
                commands[near] += [
                    f"address add {addresses[near, far]}/31 dev to{far}",
                    f"link set to{far} mtu {MTU} up",
                ]
        for source, target in ((s, t) for s in range(network.gpus) for t in range(network.gpus) if s != t):
            path = network.path(source, target)
            for near, far in zip(path, path[1:], strict=False):
                # On the way, each source has its own table, because the rule picks a path per pair.
                where = f"src {GPU_ADDRESSES + source}" if near == source else f"table {100 + source}"
                commands[near].append(f"route add {GPU_ADDRESSES + target}/32 via {addresses[far, near]} {where}")
        for device, space in enumerate(spaces):
            rules = [
                f"rule add from {GPU_ADDRESSES + gpu} table {100 + gpu}" for gpu in range(network.gpus) if gpu != device
            ]
            call("ip", "-n", space, "-batch", "-", stdin="\n".join(commands[device] + rules))
            settings = "cd /proc/sys/net/ipv4 && echo 1 >ip_forward && for f in conf/*/rp_filter; do echo 0 >$f; done"
            call("ip", "netns", "exec", space, "sh", "-c", settings)
            shapers = [
                f"qdisc add dev to{far} root tbf rate {rate:.0f}bit burst {max(2 * MTU, rate / 4000):.0f} limit 4mb"
                for (near, far), rate in network.rates.items()
                if near == device
            ]
            call("tc", "-n", space, "-batch", "-", stdin="\n".join(shapers))
        yield spaces


def bench(spaces: list[str], arguments: list[str], folder: Path) -> dict[tuple[str, str], float]:
    """By test and algorithm, the out-of-place time in microseconds."""
    runner = [sys.executable, str(Path(__file__).with_name("flowcoll_torch.py")), "bench", *arguments]
    with ExitStack() as cleanup:
        ranks = []
        for rank, space in enumerate(spaces):
            settings = {"RANK": str(rank), "WORLD_SIZE": str(len(spaces)), "GLOO_SOCKET_IFNAME": "self"}
            command = ["ip", "netns", "exec", space, *runner, "--init-method", (folder / "store").as_uri()]
            environment = os.environ | settings | {"OMP_NUM_THREADS": "1"}
            ranks.append(subprocess.Popen(command, env=environment, cwd=folder, stdout=subprocess.PIPE, text=True))
            cleanup.enter_context(ranks[-1])
            cleanup.callback(ranks[-1].kill)
        table = ranks[0].communicate()[0]
        if ranks[0].returncode or any(process.wait() for process in ranks):
            raise SystemExit(f"error: the benchmark failed\n{table}")
    times, test, algorithm = {}, "", ""
    for line in table.splitlines():
        test = line.split()[-1].removesuffix("_perf").replace("_", "") if "test starting" in line else test
        algorithm = line.removeprefix("# Algorithm: ") if line.startswith("# Algorithm") else algorithm
        if not line.startswith("#"):
            times[test, algorithm] = float(line.split()[5])
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("topology", help="a built-in topology or a file")
    parser.add_argument("--nodes")
    parser.add_argument("--slowest", type=float, default=20, metavar="MBIT/S", help="what the slowest link becomes")
    parser.add_argument("--size", default="16MiB")
    parser.add_argument("--collective", default="allgather,allreduce")
    parser.add_argument("--iters", default="3")
    parser.add_argument("--flowcoll", default="flowcoll")
    arguments = parser.parse_args()
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit("error: stopped by a signal"))
    nodes = ["--nodes", arguments.nodes] if arguments.nodes else []
    flat = json.loads(call(arguments.flowcoll, "topology", "show", arguments.topology, *nodes, "--json"))
    network, collectives = Network(flat, arguments.slowest * 1e6), arguments.collective.split(",")
    with tempfile.TemporaryDirectory() as name, built(network) as spaces:
        predicted = {}
        for collective in collectives:
            synth = f"synth --topology - --collective {collective} --runtime torch --json".split()
            for file, more in ((f"{collective}.json", []), (f"{collective}-ring.json", ["--baseline", "ring"])):
                flags = [*more, "--size", arguments.size, "--plan", f"{name}/{file}"]
                report = call(arguments.flowcoll, *synth, *flags, stdin=json.dumps(network.scaled))
                predicted[file] = json.loads(report)["finish_us"]
        # The first call compiles the plan.
        options = ["--size", arguments.size, "--iters", arguments.iters, "--warmup", "1"]
        times = bench(spaces[: network.gpus], [*predicted, *options], Path(name))
    print("| Collective | Predicted | Measured | Over | Ring, predicted | Ring, measured | Gloo | Gloo / flowcoll |")
    print("|---|---|---|---|---|---|---|---|")
    for collective in collectives:
        own, ring = f"{collective}.json", f"{collective}-ring.json"
        measured, gloo = times[collective, own], times[collective, "PyTorch's own"]
        cells = [
            f"{time / 1e6:.2f} s" for time in (predicted[own], measured, predicted[ring], times[collective, ring], gloo)
        ]
        cells.insert(2, f"{measured / predicted[own] - 1:+.1%}")
        print(f"| {collective} | {' | '.join(cells)} | {gloo / measured:.2f} |")


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as error:
        sys.exit(f"error: {error}; it needs flowcoll (see --flowcoll) and iproute2")
