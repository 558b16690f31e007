"""An alltoall with split sizes, along a file's routes. Its pieces change with each call, so nothing is compiled."""

from functools import partial

import torch
from torch import Tensor

from ..errors import FlowcollError
from .plan import UNEVEN, Contents, Plan
from .rounds import Place, Round, count_passes, play, rounds_of, stride_of
from .transport import Transport, Wait


def lengths(tensor: Tensor, splits: list[int] | None, ranks: int) -> list[int]:
    """The elements of each rank's part."""
    rows = list(splits or [len(tensor) // ranks] * ranks)
    if len(rows) != ranks or sum(rows) != len(tensor) or min(rows) < 0:
        raise ValueError(f"split sizes of {rows} don't cut {len(tensor)} rows among {ranks} ranks")
    return [count * tensor.shape[1:].numel() for count in rows]


def run(
    files: list[Contents], transport: Transport, target: Tensor, source: Tensor, sent: list[int], expected: list[int]
) -> None:
    """Both tensors are flat. `sent` and `expected` are this rank's `lengths`."""
    matrix = _share_lengths(transport, sent, expected)
    size = max(map(sum, matrix)) * source.element_size()
    file = _choose(files, size) or _direct(transport.rank, len(matrix))
    plan, passes = file.plans[transport.rank], count_passes(size, file, source.device)

    def length(origin: int, chunk: int, number: int) -> int:
        peer, index = divmod(chunk, file.share)
        whole, part, parts = matrix[origin][peer], index * passes + number, file.share * passes
        return whole * (part + 1) // parts - whole * part // parts

    inputs = [(chunk, number) for chunk in range(file.inputs) for number in range(passes)]
    pieces = source.split([length(transport.rank, *place) for place in inputs])
    values: dict[Place, Tensor] = dict(zip(inputs, pieces, strict=True))

    def start(own: Round) -> Wait:
        sends = {peer: _joined([values[place] for place in places]) for peer, places in own.sends.items()}
        receives = {}
        for peer, places in own.receives.items():
            counts = [length(*plan.pieces[slot], number) for slot, number in places]
            receives[peer] = source.new_empty(sum(counts))
            values.update(zip(places, receives[peer].split(counts), strict=True))
        # A message has to outlive its round.
        packed.append(sends)
        return transport.prepare(*({peer: own for peer, own in way.items() if len(own)} for way in (sends, receives)))()

    packed: list[dict[int, Tensor]] = []
    play((partial(start, own) for own in rounds_of(plan, passes)), stride_of(passes))
    torch.cat([values[slot, number] for slot in plan.outputs for number in range(passes)], out=target)


def _joined(parts: list[Tensor]) -> Tensor:
    return parts[0] if len(parts) == 1 else torch.cat(parts)


def _share_lengths(transport: Transport, sent: list[int], expected: list[int]) -> list[list[int]]:
    """What each rank sends to each, which a relay has to know. On a GPU, the host waits for this."""
    rank, ranks = transport.rank, len(sent)
    rows = torch.tensor([sent + expected] * ranks, device=transport.device)
    peers = [peer for peer in range(ranks) if peer != rank]
    transport.prepare(dict.fromkeys(peers, rows[rank]), {peer: rows[peer] for peer in peers})()()
    sends, receives = rows.cpu().split(ranks, 1)
    for source, target in (sends != receives.T).nonzero().tolist():
        raise FlowcollError(
            f"rank {source} sends {sends[source, target]} elements to rank {target}, which expects "
            f"{receives[target, source]}; check the split sizes"
        )
    matrix: list[list[int]] = sends.tolist()
    return matrix


def _choose(files: list[Contents], size: int) -> Contents | None:
    """One that was made for a matrix, best of this size, or else an even alltoall of this size."""
    fitting = [file for file in files if file.sizes[0] <= size <= file.sizes[1]]
    return next(iter([file for file in fitting + files if file.kind == UNEVEN] + fitting), None)


def _direct(rank: int, ranks: int) -> Contents:
    """What the library does: each rank sends straight to each."""
    plan = Plan(ranks)
    plan.outputs = [rank if peer == rank else plan.receive(peer, 0, (peer, rank)) for peer in range(ranks)]
    for peer in plan.receives:
        plan.send(peer, peer)
    return Contents(UNEVEN, ranks, 1, 0, (0, 0), [plan] * ranks, depth=1)
