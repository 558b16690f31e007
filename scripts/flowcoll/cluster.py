"""`flowcoll cluster`, as functions. `scripts/write_api.py` writes this file."""

from . import reports
from ._process import Duration, File, Matrix, Size, call


def init(
    file: File,
    *,
    servers: int,
    degree: int,
    bandwidth: str,
    latency: str,
    duplex: bool = False,
    panel_ports: int | None = None,
    panels: int | None = None,
) -> reports.Cluster:
    """Start a cluster file, with no jobs.

    Args:
        servers: The number of servers.
        degree: The ports of each.
        bandwidth: The rate of one port, as in 100Gb/s.
        latency: The latency of one link, as in 5us.
        duplex: Links are pairs of fibres, which join two ports both ways.
        panel_ports: The ports that the panel has. A connection takes two.
        panels: With 2, a job can be wired on one panel while another runs on the other [default: 1].
    """
    return call("cluster init", reports.Cluster, locals(), "file")


def show(
    file: File,
    *,
    job: str | None = None,
    out: File | None = None,
) -> reports.Cluster:
    """List the jobs and the free servers.

    Args:
        job: The job whose topology to write.
        out: Write that topology here.
    """
    return call("cluster show", reports.Cluster, locals(), "file")


def add(
    file: File,
    *,
    job: str,
    servers: int,
    after: str | None = None,
    out: File | None = None,
    time_limit: Duration | None = None,
    workload: File | None = None,
    collective: str | None = None,
    size: Size | None = None,
    root: int | None = None,
    demand: Matrix | None = None,
) -> reports.Rewiring:
    """Wire free servers for a job, and list the connections to make.

    Args:
        job: A name for the job.
        servers: The servers that it needs.
        after: Wire it on the other panel, to start when this job is removed.
        out: Write the job's topology here.
        time_limit: Return the best result so far after this long, as in 10s.
        workload: The collectives and transfers of one iteration, in place of one collective.
        collective: allgather, reducescatter, allreduce, alltoall, alltoallv, broadcast, reduce, gather or scatter.
        size: As nccl-tests has it, as in 1GiB: allgather's output, reducescatter's input, otherwise the buffer.
        root: The root of a broadcast, reduce, gather or scatter [default: 0].
        demand: For alltoallv, a GPU-by-GPU byte matrix as JSON or CSV.
    """
    return call("cluster add", reports.Rewiring, locals(), "file")


def remove(
    file: File,
    *,
    job: str,
) -> reports.Rewiring:
    """Free a job's ports, and list the connections to break.

    Args:
        job: The job's name.
    """
    return call("cluster remove", reports.Rewiring, locals(), "file")


def fail(
    file: File,
    *,
    server: int,
    port: int | None = None,
    apply: bool = False,
    time_limit: Duration | None = None,
) -> reports.Repairs:
    """Propose the smallest rewiring after a server or one of its ports has failed.

    Args:
        server: The server's number.
        port: The port's number, if only that has failed.
        apply: Record the failure and the rewiring in the file.
        time_limit: Return the best result so far after this long, as in 10s.
    """
    return call("cluster fail", reports.Repairs, locals(), "file")


def mend(
    file: File,
    *,
    server: int,
) -> reports.Cluster:
    """Put a mended server, with all of its ports, back in service.

    Args:
        server: The server's number.
    """
    return call("cluster mend", reports.Cluster, locals(), "file")
