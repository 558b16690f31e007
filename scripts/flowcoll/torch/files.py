"""Finding and reading a group's files, on which all its ranks have to agree."""

import hashlib
import importlib.util
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import torch

from ..errors import FlowcollError
from .algorithm import Algorithm
from .transport import Transport

MAX_FILE_BYTES = 1 << 30


@dataclass
class Files:
    algorithms: list[Algorithm] = field(default_factory=list)
    # Those of a bundle for MSCCL++, as `bundle.json` lists them and with their `path` and `ranks`.
    executor_plans: list[dict[str, Any]] = field(default_factory=list)
    # A bundle with nothing to gain has no files, and every call then falls back.
    has_empty_bundle: bool = False

    def rank_counts(self) -> list[int]:
        return sorted({own.ranks for own in self.algorithms} | {own["ranks"] for own in self.executor_plans})


def read_together(paths: list[Path], transport: Transport) -> Files:
    """Fails on every rank if it fails on one, or if their files differ."""
    digest = bytes(32)
    try:
        files, digest = _read(paths, transport.rank)
    finally:
        # Also after a failure, so that the other ranks hear of it.
        mine = torch.tensor(list(digest), dtype=torch.uint8, device=transport.device)
        digests = transport.gather(mine)
    if others := (digests != mine).any(1).nonzero().flatten().tolist():
        raise FlowcollError(
            f"ranks {others} loaded other files than rank {transport.rank}, or none; "
            f"copy {', '.join(map(str, paths))} to every host, and see those ranks' own errors"
        )
    return files


def _read(paths: list[Path], rank: int) -> tuple[Files, bytes]:
    files, digest = Files(), hashlib.sha256()
    for path in paths:
        file = path / "bundle.json"
        try:
            manifest = json.loads(file.read_bytes()) if file.is_file() else {}
            files.has_empty_bundle |= manifest.get("files") == []
            if for_executor := manifest.get("runtime") == "mscclpp":
                files.executor_plans += _executor_plans(path, manifest)
            for file in _listed(path):
                if file.stat().st_size > MAX_FILE_BYTES:
                    raise ValueError("it is over the limit of 1 GiB")
                text = file.read_bytes()
                digest.update(text)
                files.algorithms += [] if for_executor else [Algorithm(text, rank)]
        except KeyError as error:
            raise FlowcollError(f"{file}: it lacks {error}; `flowcoll verify` says more") from error
        except OSError as error:
            raise FlowcollError(f"{file}: {error.strerror}") from error
        except (ValueError, TypeError, AttributeError, IndexError, ElementTree.ParseError) as error:
            raise FlowcollError(f"{file}: {error}; `flowcoll verify` says more") from error
    return files, digest.digest()


def _listed(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if (path / "plans").is_dir() or path.name == "plans":
        return sorted((path / "plans" if (path / "plans").is_dir() else path).glob("*.json"))
    return sorted((path / "algorithms" if (path / "algorithms").is_dir() else path).glob("*.xml"))


def _executor_plans(bundle: Path, manifest: dict[str, Any]) -> list[dict[str, Any]]:
    if manifest["files"] and importlib.util.find_spec("mscclpp") is None:
        raise FlowcollError(
            f"{bundle} has plans for MSCCL++, and the package mscclpp is not installed; "
            "install it, or make the bundle with --runtime torch"
        )
    return [{**own, "path": bundle / "plans" / own["name"], "ranks": manifest["gpus"]} for own in manifest["files"]]
