"""A round's messages as the sends and receives of a process group."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from ..errors import FlowcollError

# On Gloo this keeps the runner's messages apart from the job's own. NCCL matches by order alone.
TAG = 0x666C6F77

Wait = Callable[[], None]
Start = Callable[[], Wait]
# Takes each peer's tensor to send and to receive, and returns what starts that round, as often as it is called.
Prepare = Callable[[dict[int, Tensor], dict[int, Tensor]], Start]


def can_send(group: dist.ProcessGroup, device: torch.device) -> bool:
    """Whether the group has a backend for the device, other than Gloo, which sends only from the host's memory."""
    has_backend = any(own.type == device.type for own in group._device_types)
    return has_backend and (device.type == "cpu" or group._get_backend(device).name() != "gloo")


def usual_device(group: dist.ProcessGroup) -> torch.device:
    if torch.cuda.is_available() and can_send(group, torch.device("cuda")):
        return torch.device("cuda", torch.cuda.current_device())
    return torch.device("cpu")


class Transport:
    def __init__(self, group: dist.ProcessGroup, device: torch.device, timeout: timedelta) -> None:
        self.group, self.device, self.timeout = group, device, timeout
        self.rank, self.is_host = group.rank(), device.type == "cpu"
        # Once a round has failed, the ranks no longer agree on what comes next.
        self.failure: str | None = None

    def prepare(self, sends: dict[int, Tensor], receives: dict[int, Tensor]) -> Start:
        # As bytes, since NCCL knows only some types.
        ways = (self.group.recv, receives), (self.group.send, sends)
        messages = [(call, [data.view(torch.uint8)], peer) for call, all in ways for peer, data in all.items()]
        peers = sorted({*sends, *receives})

        def start() -> Wait:
            if self.failure:
                raise FlowcollError(f"an earlier call has failed: {self.failure}")
            try:
                works = self._post(messages)
            except RuntimeError as error:
                raise self._failed(f"can't reach ranks {peers}", error) from error
            return lambda: self.wait(works, peers)

        return start

    def _post(self, messages: list[Any]) -> list[Any]:
        if self.is_host or not messages:
            return [call(data, peer, TAG) for call, data, peer in messages]
        # NCCL's operations block each other unless they are one group.
        self.group._start_coalescing(self.device)
        for call, data, peer in messages:
            call(data, peer, TAG)
        return [self.group._end_coalescing(self.device)]

    def gather(self, mine: Tensor) -> Tensor:
        """A row for each rank, by the group's own collective."""
        rows = [torch.empty_like(mine) for _ in range(self.group.size())]
        self.wait([self.group.allgather([rows], [mine])])
        return torch.stack(rows)

    def wait(self, works: list[Any], peers: list[int] | None = None) -> None:
        try:
            for work in works:
                # On NCCL a timeout would stall the host; its watchdog ends a stuck call instead.
                work.wait(self.timeout) if self.is_host else work.wait()
        except RuntimeError as error:
            others = "the other ranks" if peers is None else f"ranks {peers}"
            raise self._failed(f"got no answer from {others}", error) from error

    def _failed(self, what: str, error: RuntimeError) -> FlowcollError:
        self.failure = f"rank {self.rank} {what}: {error}"
        return FlowcollError(self.failure)
