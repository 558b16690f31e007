"""Bundles for MSCCL++, against a stand-in that keeps its executor's rules and computes with Gloo."""

import importlib.machinery
import json
import sys
import types
import warnings

import flowcoll.torch as fc
import pytest
import torch
import torch.distributed as dist
from conftest import RANKS, flowcoll
from flowcoll.torch import stock


def stand_in():
    module, buffers = types.ModuleType("mscclpp"), {}

    def allocate(size):
        memory = torch.zeros(size // 4, dtype=torch.int32)
        buffers[memory.data_ptr()] = memory
        return types.SimpleNamespace(to_dlpack=lambda _: torch.utils.dlpack.to_dlpack(memory))

    def execute(rank, input, output, input_size, output_size, dtype, plan, stream):
        assert not plan["inplace"] and plan["min_message_size"] <= max(input_size, output_size)
        # Only the start of an allocation is a key.
        source = buffers[input][: input_size // 4].view(dtype)
        result = stock.reference(plan["collective"], source, dist.ReduceOp.SUM, 0)
        buffers[output][: output_size // 4].view(dtype).copy_(result)
        module.calls.append((plan["collective"], input, output))

    module.__spec__, module.calls = importlib.machinery.ModuleSpec("mscclpp", None), []
    module.RawGpuBuffer, module.DataType = allocate, torch
    module.CommGroup = lambda torch_group: types.SimpleNamespace(my_rank=torch_group.rank(), communicator=None)
    module.Executor = lambda _: types.SimpleNamespace(execute=execute)
    module.ExecutionPlan = lambda path, _: json.loads(open(path).read())
    return module


def through_the_executor(rank, bundle):
    with pytest.raises(fc.FlowcollError, match="mscclpp is not installed"):
        fc.Collectives(bundle)
    library = sys.modules["mscclpp"] = stand_in()
    collectives, mine = fc.Collectives(bundle), torch.full((4096,), float(rank))
    gathered = torch.empty(4096)
    collectives.all_gather_single(gathered, mine[:1024])
    assert gathered.equal(torch.arange(4.0).repeat_interleave(1024))
    for _ in range(2):
        collectives.all_reduce(mine, dist.ReduceOp.AVG)
    assert mine.eq(1.5).all() and len(library.calls) == 3 and library.calls[1] == library.calls[2]
    with warnings.catch_warnings(record=True):
        for other, op in [(torch.ones(4097), "SUM"), (torch.ones(4096), "MAX"), (torch.ones(2048).double(), "SUM")]:
            collectives.all_reduce(other, getattr(dist.ReduceOp, op))
            assert other.eq(RANKS if op == "SUM" else 1).all()
    assert len(library.calls) == 3
    dist.barrier()


def test_plans_go_through_the_executor_and_other_calls_fall_back(on_every_rank, tmp_path):
    calls = "--collective allgather,allreduce --sizes 16KiB..32KiB"
    flowcoll(f"bundle --topology a100-quad {calls} --runtime mscclpp --try all --out bundle", tmp_path)
    on_every_rank(through_the_executor, tmp_path / "bundle")
