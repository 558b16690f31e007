"""Training through the runner gives PyTorch's own losses and gradients."""

import warnings

import flowcoll.torch as fc
import pytest
import torch
import torch.distributed as dist
from conftest import RANKS
from flowcoll.torch.transport import Transport
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.nn.parallel import DistributedDataParallel


def layers():
    torch.manual_seed(0)
    return torch.nn.Sequential(torch.nn.Linear(17, 33), torch.nn.Tanh(), torch.nn.Linear(33, 3))


def sharded(group=None, **options):
    model, mesh = layers(), DeviceMesh.from_group(group or dist.group.WORLD, "cpu")
    for module in (model[0], model[2], model):
        fully_shard(module, mesh=mesh, **options)
    return model


def train(model):
    """Each step's loss and this rank's gradients."""
    torch.manual_seed(dist.get_rank())
    optimizer, history = torch.optim.SGD(model.parameters(), 0.3), []
    for _ in range(3):
        optimizer.zero_grad()
        loss = model(torch.randn(8, 17)).square().mean()
        loss.backward()
        gradients = [getattr(own.grad, "to_local", own.grad.detach)().clone() for own in model.parameters()]
        history.append((loss.detach(), gradients))
        optimizer.step()
    return history


def count_rounds():
    """A list that grows with each round that the runner posts."""
    posted, post = [], Transport._post
    Transport._post = lambda *call: posted.append(1) or post(*call)
    return posted


def with_hooks(rank, plans):
    warnings.simplefilter("error", fc.collectives.FlowcollWarning)
    collectives, posted, model = fc.Collectives(plans), count_rounds(), DistributedDataParallel(layers())
    model.register_comm_hook(collectives, fc.allreduce_hook)
    torch.testing.assert_close(train(model), train(DistributedDataParallel(layers())))
    assert posted
    # FSDP averages float32 by the operator, and float16 by scaling.
    for options, tolerance in [({}, 1e-6), ({"mp_policy": MixedPrecisionPolicy(reduce_dtype=torch.float16)}, 2e-3)]:
        model = sharded(dist.new_group(), **options)
        fc.attach_to_fsdp(model, collectives)
        posted.clear()
        torch.testing.assert_close(train(model), train(sharded(**options)), rtol=tolerance, atol=tolerance)
        assert posted
    with pytest.raises(fc.FlowcollError, match="fully_shard"):
        fc.attach_to_fsdp(layers(), collectives)
    dist.barrier()


def test_the_ddp_hook_and_fsdp2(on_every_rank, plans):
    on_every_rank(with_hooks, plans)


def backend(plans):
    return fc.backend([plans, plans / "uneven.json"])


def with_backend(rank, plans):
    gloo, pairs, posted = (
        dist.new_group(backend="gloo"),
        [dist.new_group([0, 1]), dist.new_group([2, 3])],
        count_rounds(),
    )
    for wrap in (sharded, lambda group: DistributedDataParallel(layers(), process_group=group)):
        expected = train(wrap(gloo))
        assert not posted
        torch.testing.assert_close(train(wrap(None)), expected)
        assert posted
        posted.clear()
    tokens = torch.empty(sum(range(RANKS)))
    dist.all_to_all_single(tokens, torch.full((rank * RANKS,), float(rank)), [*range(RANKS)], [rank] * RANKS)
    assert posted and tokens.tolist() == [1, 2, 2, 3, 3, 3]
    posted.clear()
    # No file is for these.
    ones, names = torch.ones(3), [None] * RANKS
    dist.all_reduce(ones, group=pairs[rank // 2])
    dist.broadcast(ones.mul_(rank), 3)
    dist.send(ones, 1) if rank == 0 else rank == 1 and dist.recv(ones, 0)
    dist.all_gather_object(names, f"rank {rank}")
    assert ones.eq(6).all() and names[2] == "rank 2" and not posted
    assert dist.get_backend() == "flowcoll" and sharded()[0].weight.full_tensor().equal(layers()[0].weight)
    dist.barrier()
    dist.destroy_process_group()


def test_the_backend_changes_one_line(on_every_rank, plans):
    on_every_rank(with_backend, plans, backend)


def with_missing_files(rank, folder):
    with pytest.raises(fc.FlowcollError, match="No such file"):
        dist.all_reduce(torch.ones(3))


def test_a_backend_without_its_files_fails_on_every_rank(on_every_rank, tmp_path):
    on_every_rank(with_missing_files, tmp_path / "none", fc.backend)
