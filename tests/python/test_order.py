"""The runner's groups under a model of NCCL's rules."""

from collections import deque

import flowcoll_torch as fc
import pytest
import torch
from conftest import vendor_ring


def groups_of(algorithm, rank, count):
    """Each group as a list of (direction, peer, elements)."""
    groups = []

    def record(sends, receives):
        sides = (("send", sends), ("receive", receives))
        groups.append([(way, peer, data.numel()) for way, tensors in sides for peer, data in tensors.items()])
        return lambda: None

    source, target = (torch.zeros(algorithm.ranks if shared else 1, count) for shared in fc.SHARED[algorithm.kind])
    algorithm.run(rank, source, target, torch.add, record)
    return groups


def completes(ranks):
    """NCCL's rules: no tags and no buffering; a rank is in one group until all of it is done; and
    within a group, the operations with one peer in one direction go in order."""
    queues = [deque(list(group) for group in groups if group) for groups in ranks]

    def next_operation(rank, way, peer):
        return next((op for op in (queues[rank][0] if queues[rank] else []) if op[:2] == (way, peer)), None)

    def move():
        for sender, receiver in ((a, b) for a in range(len(ranks)) for b in range(len(ranks))):
            send, receive = next_operation(sender, "send", receiver), next_operation(receiver, "receive", sender)
            if send and receive:
                assert send[2] == receive[2]
                for rank, operation in ((sender, send), (receiver, receive)):
                    queues[rank][0].remove(operation)
                    if not queues[rank][0]:
                        queues[rank].popleft()
                return True
        return False

    while move():
        pass
    return not any(queues)


@pytest.mark.parametrize("count", [3, 300_000])
def test_no_file_deadlocks_under_nccls_rules(files, count):
    for path in files.glob("*.xml"):
        algorithm = fc.Algorithm(path.read_bytes())
        assert completes([groups_of(algorithm, rank, count) for rank in range(algorithm.ranks)]), path


def test_the_model_catches_the_same_operations_ungrouped():
    algorithm = fc.Algorithm(vendor_ring(5).encode())
    ranks = [groups_of(algorithm, rank, 100) for rank in range(5)]
    assert completes(ranks)
    assert not completes([[[operation] for group in groups for operation in group] for groups in ranks])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('type="rrcs"', 'type="rrs"', "wrong data"),
        ('type="s"', 'type="rcs"', "for ever"),
        ('"rrs"', '"ra"', "can't run"),
    ],
)
def test_a_damaged_file_is_refused(old, new, message):
    with pytest.raises(ValueError, match=message):
        fc.Algorithm(vendor_ring(4).replace(old, new).encode())
