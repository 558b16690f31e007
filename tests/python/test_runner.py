"""Real processes on Gloo, through the names that the first release had."""

import subprocess
import sys
import warnings
from datetime import timedelta

import flowcoll_torch as fc
import pytest
import torch
import torch.distributed as dist
from conftest import RANKS, ROOT, flowcoll


def every_file(rank, files):
    for path in sorted(files.glob("*.xml")):
        collectives = fc.Collectives(path)
        kind, root = collectives.algorithms[0].kind, collectives.algorithms[0].root
        # One element, a length that no chunk count divides, and one of several passes.
        for count, in_place in [(1, False), (1001, True), (1001, False), (262144, True)]:
            data = torch.randint(-99, 99, (count * (RANKS if fc.SHARED[kind][0] else 1),), dtype=torch.int32)
            output, input = fc.buffers(kind, data, in_place)
            assert collectives.run(kind, output, input, root=root), path
            expected = fc.reference(kind, data, dist.ReduceOp.SUM, root)
            assert expected is None or output.equal(expected), (path, count, in_place)
            assert in_place or input.equal(data)
        if kind == "allreduce":
            mine, everyone = torch.randn(5003) * 10 ** torch.randn(5003), torch.empty(RANKS * 5003)
            collectives.all_reduce(mine)
            dist.all_gather_into_tensor(everyone, mine)
            assert everyone.equal(mine.repeat(RANKS)), path
    dist.barrier()


def test_every_file_gives_pytorchs_result_with_the_same_bits_on_all_ranks(on_every_rank):
    on_every_rank(every_file)


def types_and_operators(rank, files):
    collectives = fc.Collectives(files)
    parts = torch.arange(RANKS * 24).view(RANKS, 4, 6) % 7 * 4
    results = {"SUM": parts.sum(0), "AVG": parts.sum(0) // RANKS, "MIN": parts.amin(0), "MAX": parts.amax(0)}
    for dtype in (torch.float16, torch.bfloat16, torch.float64, torch.int8, torch.uint8, torch.int64):
        for name, expected in results.items():
            whole, share = parts[rank].to(dtype).clone().T, torch.empty(6, dtype=dtype)
            collectives.reduce_scatter_tensor(share, whole.T, getattr(dist.ReduceOp, name))
            assert collectives.all_reduce(whole, getattr(dist.ReduceOp, name), async_op=True).wait()
            assert whole.T.equal(expected.to(dtype)) and share.equal(expected[rank].to(dtype)), (dtype, name)
    gathered, swapped = torch.empty_like(parts), torch.empty_like(parts[0])
    collectives.all_gather_into_tensor(gathered, parts[rank])
    collectives.all_to_all_single(swapped, parts[rank])
    assert gathered.equal(parts) and swapped.equal(parts[:, rank])
    dist.barrier()


def test_pytorchs_signatures_types_and_operators(on_every_rank):
    on_every_rank(types_and_operators)


def bundle_fallback_and_subgroups(rank, files):
    collectives = fc.Collectives(files / "bundle")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for count in (512, 100_000, 200_000):
            ones = torch.ones(count)
            collectives.all_reduce(ones)
            assert ones.eq(RANKS).all()
    assert ["400000 bytes" in str(warning.message) for warning in caught] == [True] * (rank == 0)
    with warnings.catch_warnings(record=True):
        ones = torch.ones(512)
        fc.Collectives(files / "empty").all_reduce(ones)
        assert ones.eq(RANKS).all()
    groups = [dist.new_group([0, 2]), dist.new_group([1, 3])]
    value = torch.full((9,), float(rank))
    fc.Collectives(files / "pair.txt", groups[rank % 2]).all_reduce(value)
    assert value.eq(2 + 2 * (rank % 2)).all()
    dist.barrier()


def test_a_bundle_falls_back_with_one_warning_and_subgroups_use_their_own_ranks(on_every_rank):
    on_every_rank(bundle_fallback_and_subgroups)


def training(rank, files):
    def weights(collectives):
        torch.manual_seed(0)
        layers = torch.nn.Sequential(torch.nn.Linear(17, 33), torch.nn.Tanh(), torch.nn.Linear(33, 3))
        model = torch.nn.parallel.DistributedDataParallel(layers)
        if collectives:
            model.register_comm_hook(collectives, fc.allreduce_hook)
        torch.manual_seed(rank)
        for _ in range(5):
            model.zero_grad()
            model(torch.randn(8, 17)).square().mean().backward()
            for parameter in model.parameters():
                parameter.data -= 0.3 * parameter.grad
        return list(model.parameters())

    collectives = fc.Collectives(files / "allreduce-msccl.xml")
    torch.testing.assert_close(weights(collectives), weights(None))
    assert not collectives._warned
    dist.barrier()


def test_ddp_with_the_hook_learns_the_same_weights(on_every_rank):
    on_every_rank(training)


def faults(rank, files):
    with pytest.raises(fc.FlowcollError, match="loaded other files"):
        fc.Collectives(files / ("allreduce-rccl.xml" if rank else "allreduce-azure.xml"))
    with pytest.raises(fc.FlowcollError, match="No such file" if rank == 1 else "loaded other files"):
        fc.Collectives(files / ("missing.xml" if rank == 1 else "allreduce-azure.xml"))
    with pytest.raises(fc.FlowcollError, match=r"has 4 ranks, but .* \[2\]"):
        fc.Collectives(files / "pair.txt")
    collectives = fc.Collectives(files / "allreduce-rccl.xml", timeout=timedelta(seconds=20))
    dist.barrier()
    if rank != 3:
        with pytest.raises(fc.FlowcollError, match="ranks"):
            collectives.all_reduce(torch.ones(64))


def test_other_files_a_wrong_size_and_a_dead_peer_are_errors(on_every_rank):
    on_every_rank(faults)


def test_bench_prints_a_table_that_calibrate_reads(files, tmp_path):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--nproc-per-node", "2"]
    bench = [ROOT / "scripts/flowcoll_torch.py", "bench", files / "pair.txt", "--size", "64KiB..1MiB", "--iters", "1"]
    table = subprocess.run([*torchrun, *bench], check=True, capture_output=True, text=True).stdout
    (tmp_path / "table.log").write_text(table)
    assert table.endswith("0 OK\n")
    assert flowcoll("topology calibrate table.log", tmp_path).count("all_reduce on 2 ranks, 5 rows") == 2
