"""`python -m flowcoll.torch try`."""

import json
import os
import subprocess
import sys

import pytest
from conftest import ROOT, flowcoll
from flowcoll.torch import FlowcollError, cli
from flowcoll.torch.trial import Result, conclusion, doublings


def test_under_srun_it_gives_a_verdict_and_tables_that_flowcoll_reads(tmp_path):
    (tmp_path / "demand.json").write_text("[[0, 4000], [400, 8]]")
    network = "--topology a100-quad --ranks 0,1"
    flowcoll(
        f"bundle {network} --collective allreduce --sizes 64KiB..512KiB --runtime torch --try all --out b", tmp_path
    )
    flowcoll(f"synth {network} --demand demand.json --runtime torch --plan moe.json", tmp_path)
    command = [sys.executable, "-m", "flowcoll.torch", "try", "b", "moe.json", "--iters", "2", "--warmup", "0"]
    command += ["--backend", "gloo", "--init-method", (tmp_path / "store").as_uri()]
    slurm = {**os.environ, "PYTHONPATH": str(ROOT / "scripts"), "SLURM_STEP_NUM_TASKS": "2"}
    ranks = [
        subprocess.Popen(command, cwd=tmp_path, env={**slurm, "SLURM_PROCID": rank}, stdout=subprocess.PIPE, text=True)
        for rank in "01"
    ]
    printed = [rank.communicate()[0] for rank in ranks]
    assert [rank.returncode for rank in ranks] == [0, 0] and printed[1] == ""
    verdict = (tmp_path / "trial/verdict.txt").read_text()
    assert verdict in printed[0] and "of the 5 calls tried" in verdict and "wrong" not in verdict
    call = f"{network} --collective allreduce --size 128KiB --xml a.xml --json"
    assert json.loads(flowcoll(f"synth {call} --measured trial/stock.log", tmp_path))["nccl"]["is_measured"]
    for log in ("stock", "flowcoll"):
        diagnose = [os.environ["FLOWCOLL"], "diagnose", f"trial/{log}.log", *network.split(), "--json"]
        [test] = json.loads(subprocess.run(diagnose, cwd=tmp_path, capture_output=True).stdout)["tests"]
        assert (test["collective"], test["gpus"], len(test["rows"])) == ("allreduce", 2, 4)


@pytest.mark.parametrize(
    ("calls", "start"),
    [
        ([([5, 5, 6, 6], 0), ([10, 10, 10, 10], 0)], "Deploy: the files are faster in 1 of the 2"),
        ([([5, 5, 6, 6], 0), ([12, 12, 12, 12], 0)], "Don't deploy: the files are faster in 1 of the 2"),
        ([([1, 2, 11, 12], 0)], "Don't deploy: the files are faster than the library in none"),
        ([([5, 5, 6, 6], 1)], "Don't deploy: the result differs"),
    ],
)
def test_only_right_results_that_are_clearly_faster_and_never_slower_deploy(calls, start):
    assert conclusion([Result("allreduce", 0, 4, 1, [10] * 4, *call) for call in calls]).startswith(start)


def test_sizes_double_within_a_range_and_a_narrow_one_gets_its_own():
    assert [doublings(3000, 9000, 24), doublings(5000, 6000, 24), doublings(0, 99, 8)] == [[4104, 8208], [5016], [8]]


def test_without_a_launcher_it_names_one(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    with pytest.raises(FlowcollError, match="torchrun"):
        cli.place(True)
