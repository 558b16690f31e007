"""The package's function for each command."""

import json
import os
import signal
import subprocess
import sys
import time
import typing
from pathlib import Path

import flowcoll
import numpy
import pytest
import write_api
from conftest import FLOWCOLL, ROOT
from conftest import flowcoll as command

CALL = {"topology": "ring-4", "collective": "allgather", "size": "4MiB"}
PYTHON = {**os.environ, "PYTHONPATH": str(ROOT / "scripts")}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def log(gb_per_s):
    cells = f"{gb_per_s} {gb_per_s * 1.75} 0"
    rows = (f"{size} {size // 4} float sum -1 {size / gb_per_s / 1e3:.1f} {cells}" for size in (1 << 28, 1 << 30))
    ranks = (f"#  Rank {rank} Pid 1 on node device {rank} [0x00] NVIDIA A100-SXM4-80GB" for rank in range(8))
    head = "# size count type redop root time algbw busbw #wrong\n# (B) (elements) (us) (GB/s) (GB/s)"
    Path("all_reduce.log").write_text("\n".join([*ranks, head, *rows]) + "\n")
    return "all_reduce.log"


def test_the_functions_are_those_of_the_binarys_help():
    for name in write_api.MODULES:
        assert (ROOT / f"scripts/flowcoll/{name}.py").read_text() == write_api.module(FLOWCOLL, name)
    listed = {" ".join(words.split()[:2]) for commands in write_api.MODULES.values() for words in commands}
    for group in ("", "topology ", "cluster "):
        lines = command(f"{group}-h", ".").split("Commands:\n")[1].split("\n\n")[0].splitlines()
        names = {line.split()[0] for line in lines if line[2] != " "} - {"help", "completions", "topology", "cluster"}
        assert {group + name for name in names} <= listed


def test_a_result_is_the_commands_json_and_text():
    report = flowcoll.synth(**CALL, xml=Path("-a b.xml"), slow={"gpu0:gpu1": "50%"}, ranks=range(4), time_limit=60)
    words = "synth --topology ring-4 --collective allgather --size 4MiB --slow gpu0:gpu1=50% --ranks 0,1,2,3"
    assert report.as_run.to_dict() == json.loads(command(f"{words} --xml a.xml --json", "."))["as_run"]
    assert str(report).splitlines()[:8] == command(f"{words} --xml a.xml", ".").splitlines()[:8]
    assert isinstance(report.nccl, flowcoll.reports.LibraryCall) and report.busiest_link["from"].startswith("gpu")
    assert report.plan is None and not hasattr(report, "finish") and flowcoll.verify(report.xml.path).valid


def test_every_command_runs_and_its_keys_have_types():
    ports = {"servers": 6, "degree": 2, "bandwidth": "100Gb/s", "latency": "5us"}
    job, healthy = {"collective": "allgather", "size": 4 << 20}, log(125)
    line = "h:1:1 [0] NCCL INFO AllReduce: opCount 0 sendbuff 0x1 recvbuff 0x1 count 64 datatype 7 op 0 root 0 comm 0x2"
    Path("nccl.log").write_text(f"{line} [nranks=4] stream 0x3\n")
    reports = [
        flowcoll.synth(**CALL, schedule="s.json"),
        flowcoll.export("s.json", xml="a.xml"),
        flowcoll.compare(["a.xml"], **CALL),
        flowcoll.verify("a.xml", topology="ring-4"),
        flowcoll.predict(topology="dgx-a100", collective="allreduce", size=["1MiB", 1 << 30]),
        flowcoll.diagnose(healthy, topology="dgx-a100"),
        flowcoll.advise(topology="dgx1", fail="gpu2:gpu3", collective=["allgather"], out="advice"),
        flowcoll.profile("nccl.log"),
        flowcoll.bundle(topology="a100-quad", collective="allreduce", sizes=(1024, "2KiB"), try_="all", out="b"),
        flowcoll.explain("b", collective="allreduce", size="1KiB", in_place=True),
        flowcoll.design(**ports, **job),
        flowcoll.topology.list(),
        flowcoll.topology.show("ndv4", nodes=2),
        flowcoll.topology.import_(machine="ndv4", nodes=2, out="t.toml"),
        flowcoll.topology.calibrate(healthy),
        flowcoll.topology.validate(healthy, topology="dgx-a100"),
        flowcoll.cluster.init("c.json", **ports),
        flowcoll.cluster.add("c.json", job="a", servers=4, **job),
        flowcoll.cluster.fail("c.json", server=1, apply=True),
        flowcoll.cluster.mend("c.json", server=1),
        flowcoll.cluster.show("c.json"),
        flowcoll.cluster.remove("c.json", job="a"),
    ]
    for report in reports:
        assert set(report.to_dict()) - {"break"} <= set(typing.get_type_hints(type(report))), type(report)
        assert str(report) and report._repr_html_().startswith(("<div>", "<iframe"))
    assert [row.size_bytes for row in reports[4].rows] == [1 << 20, 1 << 30]
    assert reports[6].advice[0].env["NCCL_GRAPH_FILE"] and reports[8].predictions["allreduce"][0].is_served
    assert "dgx1" in [entry.name for entry in reports[11]]


def test_byte_matrices_are_arrays():
    demand = numpy.arange(16).reshape(4, 4) * 1000
    report = flowcoll.synth(topology="dgx-a100", ranks="0-3", demand=demand, matrix=True, chunks=1, solver="greedy")
    assert report.bytes_by_pair.sum() == report.bytes_sent
    assert (report.bytes_by_pair.sum(1) - report.bytes_by_pair.sum(0) == demand.sum(1) - demand.sum(0)).all()
    with pytest.raises(flowcoll.Error, match="no matrix"):
        flowcoll.synth(topology="ring-4", demand=object())


def test_a_failure_has_the_commands_message_and_a_slow_run_is_an_answer():
    for call in ({**CALL, "topology": "ndv5"}, {**CALL, "size": "big"}):
        with pytest.raises(flowcoll.Error) as caught:
            flowcoll.synth(**call)
        words = [f"--{flag}={value}" for flag, value in call.items()]
        printed = subprocess.run([FLOWCOLL, "synth", *words], capture_output=True, text=True).stderr
        assert printed.startswith(f"error: {caught.value}\n") and caught.value.status == 2
    Path("a.xml").write_text("<algo/>")
    with pytest.raises(flowcoll.Error, match="fails its check") as caught:
        flowcoll.verify("a.xml")
    assert caught.value.status == 1 and caught.value.report.faults
    with pytest.warns(flowcoll.FlowcollWarning, match="changes nothing"):
        flowcoll.synth(**CALL, in_switch=True)
    assert flowcoll.diagnose(log(9), topology="dgx-a100").verdict == "slow"


def test_a_notebook_gets_a_picture_in_which_names_stay_text():
    flowcoll.synth(**CALL, xml="<b>.xml")
    cell = flowcoll.compare("<b>.xml", **CALL)._repr_html_()
    assert cell.count("<rect") >= 4 and "&lt;b&gt;.xml" in cell and "<b>" not in cell
    assert "&lt;svg" in flowcoll.predict(topology="dgx-a100", collective="allreduce")._repr_html_()


def test_ctrl_c_ends_the_call_and_its_process():
    call = "topology='ndv2-2', collective='allgather', size='1GiB', chunks=3, solver='milp'"
    # A job in the background inherits a SIGINT that is ignored.
    code = "import flowcoll, signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
    code += f"flowcoll.synth({call}, write_model='model.lp', time_limit=60)"
    with subprocess.Popen(
        [sys.executable, "-c", code], env=PYTHON, stderr=subprocess.PIPE, start_new_session=True
    ) as run:
        while not os.listdir() and run.poll() is None:
            time.sleep(0.01)
        run.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in run.communicate()[1]
    assert not [name for name in os.listdir() if name != "model.lp"]
    for _ in range(3000):
        if not any(own == str(run.pid) and state != "Z" for own, state in sessions()):
            return
        time.sleep(0.01)
    pytest.fail("a process is left")


def sessions():
    return map(str.split, subprocess.check_output(["ps", "-e", "-o", "sess=,state="], text=True).splitlines())


def test_only_the_runner_needs_pytorch():
    code = "import sys, flowcoll; flowcoll.topology.list(); assert 'torch' not in sys.modules; import flowcoll.torch"
    # Without the site's packages, PyTorch is missing.
    run = subprocess.run([sys.executable, "-S", "-c", code], env=PYTHON, capture_output=True, text=True)
    assert run.stderr.endswith("flowcoll.torch needs PyTorch; install it with `pip install torch`\n")
