"""Calls that run one after another, and need not hold up their caller."""

import concurrent.futures
from collections.abc import Callable
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from ..errors import FlowcollError

Job = Callable[[], None]


def future_for(tensor: Tensor) -> torch.futures.Future[Any]:
    return torch.futures.Future(devices=[tensor.device] if tensor.is_cuda else None)


class Work(dist.Work):
    """What a call with `async_op` returns. On a GPU, `wait` holds up the current stream and not the host."""

    def __init__(self, result: Tensor) -> None:
        super().__init__()
        self._future, self._result = future_for(result), result
        self._task: concurrent.futures.Future[None] | None = None
        self._event: torch.cuda.Event | None = None

    def wait(self, timeout: timedelta | None = None) -> bool:
        # PyTorch passes zero for no timeout.
        if self._task and timeout and not concurrent.futures.wait([self._task], timeout.total_seconds()).done:
            raise FlowcollError(f"the collective has not ended after {timeout}")
        self._future.wait()
        return True

    def is_completed(self) -> bool:
        return self._future.done() and (self._event is None or self._event.query())

    def result(self) -> list[Tensor]:
        return [self._result]

    def get_future(self) -> torch.futures.Future[Any]:
        # Only an error that a callback raises is one to PyTorch's C++, which would take any other for the value.
        return self._future.then(lambda own: own.value())

    def _settle(self, job: Job) -> None:
        try:
            with torch.inference_mode():
                job()
        except Exception as error:
            self._future.set_exception(error)
        else:
            self._future.set_result([self._result])


class Completed(Work):
    """Work that has been done, or queued on the current stream."""

    def __init__(self, result: Tensor) -> None:
        super().__init__(result)
        self._settle(lambda: None)


class Queue:
    """The calls of one device: on a thread for the host's memory, and on a stream for a GPU's."""

    def __init__(self, device: torch.device) -> None:
        self.stream = torch.cuda.Stream(device, priority=-1) if device.type == "cuda" else None
        self.thread = concurrent.futures.ThreadPoolExecutor(1, "flowcoll")
        self.last: concurrent.futures.Future[None] | None = None

    def submit(self, job: Job, output: Tensor, input: Tensor) -> Work:
        work = Work(output)
        if self.stream is None:
            self.last = work._task = self.thread.submit(work._settle, job)
            return work
        self.stream.wait_stream(torch.cuda.current_stream(output.device))
        with torch.cuda.stream(self.stream):
            work._settle(job)
        work._event = self.stream.record_event()
        # Their memory must not be reused while this stream needs it.
        for tensor in (output, input):
            tensor.record_stream(self.stream)
        return work

    def run(self, job: Job, output: Tensor, input: Tensor) -> None:
        if self.stream is not None or (self.last and not self.last.done()):
            self.submit(job, output, input).wait()
            return
        with torch.inference_mode():
            job()
