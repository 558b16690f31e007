"""Runs flowcoll's files on stock PyTorch, with torch.distributed's sends and receives.

    dist.init_process_group(flowcoll.torch.backend("bundle"))   # every collective that a file covers

    collectives = flowcoll.torch.Collectives("bundle")          # or only where you ask for it
    collectives.all_reduce(tensor)
    ddp_model.register_comm_hook(collectives, flowcoll.torch.allreduce_hook)
    flowcoll.torch.attach_to_fsdp(fsdp_model, collectives)

    torchrun --nproc-per-node 8 -m flowcoll.torch try bundle

It pays for large messages on slow or uneven links, and has not run on GPUs.
"""

import importlib.util

if importlib.util.find_spec("torch") is None:
    raise ModuleNotFoundError("flowcoll.torch needs PyTorch; install it with `pip install torch`", name="torch")

from ..errors import FlowcollError
from .collectives import Collectives
from .hooks import allreduce_hook, attach_to_fsdp
from .process_group import backend

__all__ = ["Collectives", "FlowcollError", "allreduce_hook", "attach_to_fsdp", "backend"]
