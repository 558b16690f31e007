"""`flowcoll topology`, as functions. `scripts/write_api.py` writes this file."""

from . import reports
from ._process import File, Files, Names, Pairs, Ranks, call


def list() -> reports.BuiltIns:
    """List the built-in topologies."""
    return call("topology list", reports.BuiltIns, locals())


def show(
    topology: File,
    *,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
) -> reports.Topology:
    """Describe a topology. With --json, print its flat form.

    Args:
        topology: A built-in topology, a JSON or TOML file, or NCCL's topology XML.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
    """
    return call("topology show", reports.Topology, locals(), "topology")


def import_(
    file: File | None = None,
    *,
    out: File,
    machine: str | None = None,
    nodes: int | None = None,
    node: Pairs | None = None,
    fabric: File | None = None,
    hosts: Names | None = None,
    oversubscription: str | float | None = None,
    gpu: str | None = None,
    nic: str | None = None,
    nics: int | None = None,
    nvlink: str | None = None,
    sms: int | None = None,
    nvlink_rate: str | None = None,
    pcie: str | None = None,
    socket_rate: str | None = None,
) -> reports.Import:
    """Make a topology from the output of nvidia-smi or rocm-smi, NCCL's topology XML, and a cluster's fabric.

    Args:
        file: The output of `nvidia-smi topo -m` or `rocm-smi --showtopo`, or NCCL's topology XML. By default, standard
            input.
        out: Write the topology here, as TOML.
        machine: Take the machine from this built-in, in place of FILE.
        nodes: The number of such machines. By default one, or as many as --hosts or --fabric has.
        node: Give a node, a range of them or a host another machine's file or built-in, as in 3=sick.txt.
        fabric: Slurm's topology.conf, or the output of `scontrol show topology` or `ibnetdiscover`.
        hosts: The job's hosts in rank order, as $SLURM_JOB_NODELIST has them, or @FILE for a host file.
        oversubscription: A switch's downlink over its uplink bandwidth, where the fabric's file has no rates, as in 2
            or 2:1.
        gpu: The GPU model, as in A100 or MI300X.
        nic: The rate of one NIC, as in 400Gb/s.
        nics: The NICs of one machine that are on the training fabric.
        nvlink: How NVLinks are wired, where the file can't tell: switch, direct, pairs or none.
        sms: The multiprocessors or compute units of one GPU. With it, --gpu may name any card.
        nvlink_rate: The rate of one NVLink or xGMI link in one direction, as in 25GB/s.
        pcie: A GPU's PCIe generation and width, as in 5x16.
        socket_rate: The rate between two CPU sockets, as in 20GB/s.
    """
    return call("topology import", reports.Import, locals(), "file")


def calibrate(
    logs: Files,
    *,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    class_: str | None = None,
    between: Ranks | None = None,
    collective: str | None = None,
    ranks: Ranks | None = None,
    nominal: str | None = None,
    out: File | None = None,
) -> reports.Calibration:
    """Fit a class of links to the output of OSU or nccl-tests.

    Args:
        logs: The output of osu_bw, osu_latency, nccl-tests or rccl-tests, for one class of links. `-` is standard
            input.
        topology: The topology whose links were measured.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        class_: The class of those links, as `topology show` lists it.
        between: The two GPUs that the test ran between, as in 0,8.
        collective: The test, as in allgather or sendrecv, where the log doesn't tell or holds several.
        ranks: How many ranks ran it, or which GPUs of the topology, as in 0-15, where the log doesn't tell.
        nominal: Without a topology, the rate that the link should have.
        out: Write the topology with the fitted figures here.
    """
    return call("topology calibrate", reports.Calibration, locals(), "logs")


def validate(
    log: File,
    *,
    topology: File,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    collective: str | None = None,
    ranks: Ranks | None = None,
    xml: File | None = None,
    channels: int | None = None,
    algorithm: str | None = None,
    in_place: bool = False,
) -> reports.Validation:
    """Set the predicted times of stock NCCL, or of a file, beside those of an nccl-tests log.

    Args:
        log: The output of nccl-tests or rccl-tests.
        topology: The topology that it ran on.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        collective: The test, as in allgather or sendrecv, where the log doesn't tell or holds several.
        ranks: How many ranks ran it, or which GPUs of the topology, as in 0-15, where the log doesn't tell.
        xml: Predict this file, in place of stock NCCL.
        channels: The NCCL_MAX_NCHANNELS that the run had.
        algorithm: The NCCL_ALGO that the run had, where the log doesn't show it.
        in_place: Take the in-place times, not the out-of-place ones.
    """
    return call("topology validate", reports.Validation, locals(), "log")
