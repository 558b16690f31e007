"""What a compiled call asks of the host."""

import torch
from conftest import flowcoll
from flowcoll.torch.algorithm import Algorithm
from flowcoll.torch.rounds import Compiler
from test_order import completes, groups_of
from torch.utils._python_dispatch import TorchDispatchMode


class Recorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.names = []

    def __torch_dispatch__(self, operation, types, arguments=(), keywords=None):
        self.names.append(operation.overloadpacket.__name__)
        return operation(*arguments, **keywords or {})


def test_a_second_call_makes_no_tensor_and_launches_few_operations(tmp_path):
    flowcoll("synth --topology dgx-a100 --collective allreduce --size 16KiB --xml a.xml", tmp_path)
    file, data, prepared = Algorithm((tmp_path / "a.xml").read_bytes()), torch.ones(1, 4096), []
    compiler = Compiler(0, data.device, lambda *round: prepared.append(round) or (lambda: lambda: None))
    compiler.run(file, data, data, torch.add)
    rounds = len(prepared)
    with Recorder() as recorder:
        compiler.run(file, data, data, torch.add)
    assert len(prepared) == rounds and set(recorder.names) <= {"copy_", "add", "index_select", "view"}
    assert len(recorder.names) <= 30


def test_no_plan_deadlocks_under_nccls_rules(plans):
    for path in (plans / "plans").iterdir():
        file = Algorithm(path.read_bytes())
        for count in (3, 600_000):
            assert completes([groups_of(file, rank, count) for rank in range(file.ranks)]), path
