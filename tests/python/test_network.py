import os
import subprocess
import sys

import pytest
from conftest import FLOWCOLL, ROOT
from measure_network import Network


def test_paths_follow_the_route_rule():
    def link(a, b, rate):
        return {"from": a, "to": b, "bandwidth": f"{rate} GB/s"}

    links = [link(gpu, switch, rate) for gpu in ("gpu0", "gpu1") for switch, rate in (("wide", 9), ("narrow", 1))]
    flat = {"name": "t", "gpus": 3, "switches": ["wide", "narrow"], "links": [*links, link("gpu1", "gpu2", 3)]}
    network = Network(flat, 1e6)
    assert [network.path(0, 1), network.path(2, 0)] == [[0, 3, 1], [2, 1, 3, 0]]
    assert network.rates[2, 1] == pytest.approx(3e6)


def can_make_namespaces():
    probe = f"ip netns add probe{os.getpid()} && ip netns delete probe{os.getpid()}"
    return subprocess.run(probe, shell=True, capture_output=True).returncode == 0


@pytest.mark.skipif(not can_make_namespaces(), reason="needs root and iproute2")
@pytest.mark.parametrize(("collective", "succeeds"), [("allgather", True), ("nonsense", False)])
def test_the_network_is_removed_after_success_and_after_failure(collective, succeeds):
    command = [
        sys.executable,
        ROOT / "scripts/measure_network.py",
        "fat-tree-2",
        "--flowcoll",
        FLOWCOLL,
        "--iters",
        "1",
    ]
    with subprocess.Popen([*command, "--size", "256KiB", "--collective", collective], stdout=subprocess.PIPE) as run:
        table = run.communicate()[0]
    assert (run.returncode == 0, b"| allgather |" in table) == (succeeds, succeeds)
    assert f"flowcoll{run.pid}-" not in subprocess.check_output(["ip", "netns", "list"], text=True)
