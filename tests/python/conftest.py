import json
import multiprocessing
import os
import subprocess
from datetime import timedelta
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FLOWCOLL = os.environ.setdefault("FLOWCOLL", str(ROOT / "target/debug/flowcoll"))
KINDS = ["allgather", "reducescatter", "allreduce", "alltoall", "broadcast", "reduce", "gather", "scatter"]
RANKS = 4
# Rank 0 sends nothing to rank 2, and most to rank 1.
DEMAND = [[64, 4_000_000, 0, 4000], [400, 0, 40_000, 4000], [4, 800, 80, 0], [0, 0, 2_000_000, 0]]
CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(["torch", "torch.nn.parallel", "torch.optim", "torch.distributed.fsdp"])


def flowcoll(arguments, folder):
    return subprocess.run([FLOWCOLL, *arguments.split()], cwd=folder, check=True, capture_output=True, text=True).stdout


def vendor_ring(ranks):
    """An in-place ring allreduce as vendors write it: one block both ways, fused steps, two chunks a step."""
    kinds = ["s"] + ["rrs"] * (ranks - 2) + ["rrcs"] + ["rcs"] * (ranks - 2) + ["r"]
    text = (
        f'<!-- a ring -->\n<algo name="ring" proto="LL" nchannels="1" nchunksperloop="{2 * ranks}" ngpus="{ranks}" '
        'coll="allreduce" inplace="1" outofplace="0" minBytes="0" maxBytes="0" redop="nop">\n'
    )
    for rank in range(ranks):
        text += f'<gpu id="{rank}" i_chunks="{2 * ranks}" o_chunks="0" s_chunks="0"><copy i_off="0" o_off="0"/>\n'
        text += f'<tb id="0" send="{(rank + 1) % ranks}" recv="{(rank - 1) % ranks}" chan="0">\n'
        for s, kind in enumerate(kinds):
            at = 2 * ((rank - s) % ranks)
            text += f'<step s="{s}" type="{kind}" srcbuf="i" srcoff="{at}" dstbuf="i" dstoff="{at}" cnt="2" '
            text += 'depid="-1" deps="-1" hasdep="0"/>\n'
        text += "</tb></gpu>\n"
    return text + "</algo>\n"


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    """Files for four ranks: every collective and runtime, both placements, and other styles."""
    folder = tmp_path_factory.mktemp("files")
    wide = "--min-size 1B --max-size 1GiB"
    for kind in KINDS:
        root = "--root 2" if kind in KINDS[4:] else ""
        for runtime, placement in [("rccl", "both"), ("azure", "in"), ("msccl", "out")][
            : 1 if kind in KINDS[6:] else 3
        ]:
            export = f"--runtime {runtime} --placement {placement} {wide} --xml {kind}-{runtime}.xml"
            flowcoll(f"synth --topology ring-4 --collective {kind} --size 4MiB --chunks 2 {root} {export}", folder)
    flowcoll(
        f"synth --topology fat-tree-4 --collective allreduce --size 64B {wide} --xml allreduce-oneshot.xml", folder
    )
    (folder / "allreduce-vendor.xml").write_text(vendor_ring(4))
    flowcoll("verify allreduce-vendor.xml --runtime azure", folder)
    bundle = "bundle --topology nc24rs-v3 --collective allreduce --sizes 1KiB..8KiB --runtime azure"
    flowcoll(f"{bundle} --try all --out bundle", folder)
    flowcoll(f"{bundle} --time-limit 1us --out empty", folder)
    flowcoll(f"synth --topology ring-2 --collective allreduce --size 1MiB {wide} --xml pair.txt", folder)
    return folder


@pytest.fixture(scope="session")
def plans(tmp_path_factory):
    """Plans for four ranks on a ring with a slow link, so that they relay."""
    folder = tmp_path_factory.mktemp("plans")
    (folder / "plans").mkdir()
    (folder / "demand.json").write_text(json.dumps(DEMAND))
    # So slow a ring gets small passes.
    (folder / "ring.toml").write_text("nodes = 4\n[fabric]\nkind = 'ring'\nbandwidth = '1 Gb/s'\nlatency = '9 us'")
    synth = "synth --topology ring.toml --slow gpu0:gpu1=10% --runtime torch"
    for kind in KINDS:
        call = f"--collective {kind} --size 1GiB --min-size 1B --chunks 3 {'--root 2' if kind in KINDS[4:] else ''}"
        flowcoll(f"{synth} {call} --plan plans/{kind}.json", folder)
    flowcoll(f"{synth} --demand demand.json --chunks 3 --plan uneven.json", folder)
    return folder


def enter(body, rank, store, folder, backend):
    import torch
    import torch.distributed as dist

    torch.set_num_threads(1)
    torch.manual_seed(rank)
    dist.init_process_group(
        backend(folder) if callable(backend) else backend, store, timedelta(seconds=60), RANKS, rank
    )
    body(rank, folder)
    os._exit(0)


@pytest.fixture
def on_every_rank(files, tmp_path):
    def run(body, folder=files, backend="gloo"):
        store = (tmp_path / "store").as_uri()
        calls = [(body, rank, store, folder, backend) for rank in range(RANKS)]
        ranks = [CONTEXT.Process(target=enter, args=call, daemon=True) for call in calls]
        for process in ranks:
            process.start()
        for process in ranks:
            process.join(300)
        assert [process.exitcode for process in ranks] == [0] * RANKS

    return run
