"""`flowcoll.torch.Collectives` on real processes."""

import json
import shutil
import time
import warnings
from datetime import timedelta

import flowcoll.torch as fc
import pytest
import torch
import torch.distributed as dist
from conftest import DEMAND, KINDS, RANKS
from flowcoll.torch import rounds, stock
from flowcoll.torch.plan import SHARED


def every_plan(rank, plans):
    collectives = fc.Collectives(plans)
    for kind in KINDS:
        root = 2 if kind in KINDS[4:] else 0
        # The last two take several passes, and the very last several segments too.
        for count, in_place, most in [(1, False, 30), (1001, True, 30), (600_000, False, 30), (600_001, True, 21)]:
            rounds.MAX_SLOT_BYTES = 1 << most
            data = torch.randint(-99, 99, (count * (RANKS if SHARED[kind][0] else 1),), dtype=torch.int32)
            output, input = stock.buffers(kind, data, in_place)
            assert collectives.run(kind, output, input, root=root), kind
            expected = stock.reference(kind, data, dist.ReduceOp.SUM, root)
            assert expected is None or output.equal(expected), (kind, count)
    mine, everyone = torch.randn(5003) * 10 ** torch.randn(5003), torch.empty(RANKS * 5003)
    collectives.all_reduce(mine)
    collectives.all_gather_single(everyone, mine)
    assert everyone.equal(mine.repeat(RANKS))
    dist.barrier()


def test_every_plan_gives_pytorchs_result(on_every_rank, plans):
    # With no backend named, the tensor's device picks one.
    on_every_rank(every_plan, plans, None)


def split_sizes(rank, plans):
    warnings.simplefilter("error")
    shuffled = torch.randint(9, (RANKS, RANKS), generator=torch.Generator().manual_seed(1)).tolist()
    matrices = [[[count // 4 for count in row] for row in DEMAND], shuffled, [[0] * RANKS] * RANKS]
    for path in [plans / "uneven.json", plans / "plans/alltoall.json", plans / "narrow.json"]:
        collectives = fc.Collectives(path)
        for matrix, width, dtype in zip(
            matrices, (1, 3, 2), (torch.float32, torch.complex128, torch.int8), strict=True
        ):
            sent, received = matrix[rank], [row[rank] for row in matrix]
            input = (99 * torch.rand(sum(sent), width)).to(dtype)
            output, expected = (input.new_zeros(sum(received), width) for _ in range(2))
            collectives.all_to_all_single(output, input, received, sent, async_op=width == 3 or None)
            collectives.all_to_all_single(expected, input, received, sent)
            assert output.equal(expected)
            dist.all_to_all_single(expected.zero_(), input, received, sent)
            assert output.equal(expected), (path, dtype)
    with pytest.raises(fc.FlowcollError, match="rank 0 sends 1 elements to rank 3, which expects 2"):
        wanted = [1 + (rank == 3), 1, 1, 1]
        collectives.all_to_all_single(torch.empty(sum(wanted)), torch.ones(RANKS), wanted, [1] * RANKS)
    with pytest.raises(ValueError, match="don't cut 4 rows"):
        collectives.all_to_all_single(torch.empty(RANKS), torch.ones(RANKS), [1] * RANKS, [2] * RANKS)
    dist.barrier()


def test_an_alltoall_takes_any_split_sizes(on_every_rank, plans):
    narrow = json.loads((plans / "plans/alltoall.json").read_text()) | {"min_size_bytes": 1, "max_size_bytes": 1}
    (plans / "narrow.json").write_text(json.dumps(narrow, indent=2), encoding="utf-16")
    on_every_rank(split_sizes, plans)


def late_peer(rank, plans):
    collectives, flag = fc.Collectives(plans), plans / "returned"
    first, second = torch.ones(9), torch.full((99,), 2.0)
    while rank == 1 and not flag.exists():
        time.sleep(0.01)
    works = [collectives.all_reduce(tensor, async_op=True) for tensor in (first, second)]
    if rank == 0:
        assert isinstance(works[0], dist.Work) and not works[0].is_completed()
        with pytest.raises(fc.FlowcollError, match="has not ended"):
            works[0].wait(timedelta(milliseconds=1))
        flag.touch()
    collectives.all_reduce(first)
    assert works[1].get_future().wait()[0] is second and works[0].wait()
    assert first.eq(RANKS * RANKS).all() and second.eq(2 * RANKS).all()
    dist.barrier()


def test_an_asynchronous_call_returns_before_its_peer_has_come(on_every_rank, plans):
    on_every_rank(late_peer, plans)


def types(rank, plans):
    warnings.simplefilter("error")
    collectives, large = fc.Collectives(plans), torch.full((5,), 40000, dtype=torch.float16)
    collectives.all_reduce(large, dist.ReduceOp.AVG)
    assert large.eq(40000).all()
    scaled = torch.ones(5, requires_grad=True)
    collectives.all_reduce(scaled, dist._make_nccl_premul_sum(0.5))
    assert scaled.eq(RANKS / 2).all()
    for dtype in (torch.float8_e4m3fn, torch.bool, torch.complex64):
        whole = torch.arange(RANKS * 3).remainder(5).to(dtype)
        gathered = torch.empty_like(whole)
        collectives.all_gather_into_tensor(gathered, whole.chunk(RANKS)[rank])
        assert gathered.view(torch.uint8).equal(whole.view(torch.uint8))
    with torch.inference_mode():
        scalar = torch.tensor(2.0)
        collectives.all_reduce(scalar, dist.ReduceOp.PRODUCT, async_op=True).wait()
    assert scalar == 2**RANKS
    dist.barrier()


def test_averages_scale_first_and_any_type_is_moved(on_every_rank, plans):
    on_every_rank(types, plans)


def fallbacks(rank, plans):
    collectives, pair = fc.Collectives(plans / "plans/alltoall.json"), dist.new_group([1, 3])
    dist.all_reduce, ones = collectives.all_reduce, torch.ones(3)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        dist.all_reduce(ones)
        collectives.all_gather_into_tensor(torch.empty(3 * RANKS), ones)
        collectives.reduce_scatter_single(torch.empty(3), ones.repeat(RANKS))
        if rank % 2:
            dist.all_reduce(ones, group=pair)
    assert ones.eq(RANKS * (1 + rank % 2)).all()
    messages = [str(warning.message) for warning in caught]
    assert len(messages) == [3, 1, 0, 0][rank], messages
    assert rank != 1 or f"on group {pair.group_name} of ranks [1, 3]" in messages[0]
    dist.barrier()


def test_a_patched_call_falls_back_and_another_group_is_named(on_every_rank, plans):
    on_every_rank(fallbacks, plans)


def faults(rank, folder):
    for name, message in [("newer", "upgrade flowcoll"), ("cut", "cut.json: "), ("unpaired", "other (messages|files)")]:
        with pytest.raises(fc.FlowcollError, match=message):
            fc.Collectives(folder / f"{name}.json")
    collectives = fc.Collectives(folder / "whole.json", timeout=timedelta(seconds=5))
    dist.barrier()
    if rank != 3:
        work = collectives.all_reduce(torch.ones(64), async_op=True)
        with pytest.raises(fc.FlowcollError, match="ranks"):
            work.wait()
        with pytest.raises(RuntimeError, match="ranks"):
            work.get_future().wait()
        with pytest.raises(fc.FlowcollError, match="an earlier call has failed"):
            collectives.all_reduce(torch.ones(64))


def test_a_damaged_plan_and_a_dead_peer_are_errors(on_every_rank, plans, tmp_path):
    text = shutil.copy(plans / "plans/allreduce.json", tmp_path / "whole.json").read_text()
    plan = json.loads(text)
    (tmp_path / "newer.json").write_text(json.dumps(plan | {"format": 2}))
    (tmp_path / "cut.json").write_text(text[:-9])
    plan["ranks"][0]["sends"].pop()
    (tmp_path / "unpaired.json").write_text(json.dumps(plan))
    on_every_rank(faults, tmp_path)
