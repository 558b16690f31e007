"""The commands, as functions. `scripts/write_api.py` writes this file."""

from . import reports
from ._process import Duration, File, Files, Matrix, Names, Pairs, Ranks, Size, Sizes, call


def advise(
    *,
    collective: Names | None = None,
    size: Sizes | None = None,
    profile: Files | None = None,
    graph_dump: File | None = None,
    out: File,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    ranks: Ranks | None = None,
    parallel: Pairs | None = None,
    group: str | None = None,
    fail: Names | None = None,
    slow: Pairs | None = None,
) -> reports.Advice:
    """Say what to change about stock NCCL or RCCL: variables, a graph file, or placement.

    Args:
        collective: The job's collectives, as in allreduce,allgather.
        size: A list as in 1MiB,1GiB, or a range whose sizes double [default: 1GiB].
        profile: Weigh the calls of this saved profile, trace or log, and heed its groups. --collective and --size
            narrow it.
        graph_dump: What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
        out: The folder for env.sh, the files and report.html. Earlier advice there is replaced.
        topology: A built-in topology (see `flowcoll topology list`), a JSON or TOML file, or NCCL's topology XML.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        ranks: Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
        parallel: The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
        group: The dimension whose groups all run the collective at once.
        fail: GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
        slow: Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
    """
    return call("advise", reports.Advice, locals())


def predict(
    *,
    collective: str,
    size: Sizes | None = None,
    algorithm: str | None = None,
    graph_dump: File | None = None,
    html: File | None = None,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    ranks: Ranks | None = None,
    parallel: Pairs | None = None,
    group: str | None = None,
    fail: Names | None = None,
    slow: Pairs | None = None,
) -> reports.Prediction:
    """Say what nccl-tests should show on a healthy cluster.

    Args:
        collective: allreduce, allgather, reducescatter, alltoall, broadcast, reduce, gather or scatter.
        size: A list as in 1MiB,1GiB, or a range whose sizes double [default: 1KiB..8GiB].
        algorithm: As NCCL_ALGO would force it: ring, tree, nvls, nvlstree or pat.
        graph_dump: What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
        html: Draw the curve and its range in this file.
        topology: A built-in topology (see `flowcoll topology list`), a JSON or TOML file, or NCCL's topology XML.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        ranks: Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
        parallel: The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
        group: The dimension whose groups all run the collective at once.
        fail: GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
        slow: Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
    """
    return call("predict", reports.Prediction, locals())


def synth(
    *,
    xml: File | None = None,
    plan: File | None = None,
    schedule: File | None = None,
    schedule_format: int | None = None,
    in_switch: bool = False,
    write_model: File | None = None,
    switch_copy: bool = False,
    matrix: bool = False,
    workload: File | None = None,
    teccl: File | None = None,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    ranks: Ranks | None = None,
    parallel: Pairs | None = None,
    group: str | None = None,
    fail: Names | None = None,
    slow: Pairs | None = None,
    collective: str | None = None,
    size: Size | None = None,
    root: int | None = None,
    demand: Matrix | None = None,
    runtime: str | None = None,
    placement: str | None = None,
    min_size: Size | None = None,
    max_size: Size | None = None,
    protocol: str | None = None,
    max_blocks: int | None = None,
    measured: Files | None = None,
    graph_dump: File | None = None,
    solver: str | None = None,
    objective: str | None = None,
    baseline: str | None = None,
    chunks: int | None = None,
    time_limit: Duration | None = None,
    gap: str | None = None,
    epoch: str | None = None,
    horizon: int | None = None,
    buffer_limit: int | None = None,
    slack: str | None = None,
    verbose: bool = False,
    html: File | None = None,
    trace: File | None = None,
) -> reports.Synthesis:
    """Find a schedule for a collective, and write it as XML or a plan.

    Args:
        xml: Write the MSCCL XML here.
        plan: Write a plan here, as JSON: for MSCCL++, or with --runtime torch for PyTorch. Experimental.
        schedule: Write the schedule here, as JSON.
        schedule_format: 2 lets that file be one pass that is repeated, which comes closest to the bound [default: 1, up
            to two million transfers].
        in_switch: Let the topology's reducing switches add and copy, as NVLS does. A plan can ask for that, and no XML.
        write_model: Write the time-expanded model for another solver, as FILE.mps or FILE.lp.
        switch_copy: Also report what switches that can copy would gain.
        matrix: Add the bytes that each rank sends to each to the JSON, as bytes_by_pair.
        workload: Schedule the collectives of this file together. Each gets its name added to --xml and --schedule.
        teccl: Solve the problem of a TE-CCL input file.
        topology: A built-in topology (see `flowcoll topology list`), a JSON or TOML file, or NCCL's topology XML.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        ranks: Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
        parallel: The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
        group: The dimension whose groups all run the collective at once.
        fail: GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
        slow: Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
        collective: allgather, reducescatter, allreduce, alltoall, alltoallv, broadcast, reduce, gather or scatter.
        size: As nccl-tests has it, as in 1GiB: allgather's output, reducescatter's input, otherwise the buffer.
        root: The root of a broadcast, reduce, gather or scatter [default: 0].
        demand: For alltoallv, a GPU-by-GPU byte matrix as JSON or CSV.
        runtime: msccl, azure or rccl for XML, and mscclpp or torch for a plan [default: msccl, or with --plan mscclpp].
        placement: The calls that the file serves: in, out or both [default: in on msccl and mscclpp, both elsewhere].
        min_size: The smallest call that selects the file [default: a quarter of the size].
        max_size: The largest call that selects the file [default: four times the size].
        protocol: Simple, LL or LL128, in place of flowcoll's choice.
        max_blocks: The most thread blocks, and so SMs, to take from a GPU [default: the fewest within 2% of the best
            time].
        measured: Your own run of nccl-tests or rccl-tests, in place of the predicted time. Repeat it for several.
        graph_dump: What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
        solver: auto, milp, lp, rounds or greedy [default: auto].
        objective: What to minimise: run, the file's predicted time, or link, the finish in the link model [default:
            run, where there is XML or a plan].
        baseline: A usual algorithm in place of a search: ring, tree, hierarchical, two-step or direct.
        chunks: Chunks per rank, in place of the search's own choice.
        time_limit: Return the best result so far after this long, as in 10s.
        gap: Stop this close to the lower bound, as in 2% [default: 0.4%].
        epoch: The epoch of the time-expanded models: fastest or slowest link, or a time.
        horizon: Their horizon; for rounds, that of one round.
        buffer_limit: The most chunks that a GPU may hold at once for other GPUs.
        slack: Finish up to this much later, as in 10%, to send the fewest bytes over the slow links.
        verbose: Also show what each strategy of the search did.
        html: Write a self-contained HTML report here.
        trace: Write the links' timeline here, as a trace for Perfetto.
    """
    return call("synth", reports.Synthesis, locals())


def compare(
    files: Files | None = None,
    *,
    runtime: str | None = None,
    max_blocks: int | None = None,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    ranks: Ranks | None = None,
    parallel: Pairs | None = None,
    group: str | None = None,
    fail: Names | None = None,
    slow: Pairs | None = None,
    collective: str | None = None,
    size: Size | None = None,
    root: int | None = None,
    demand: Matrix | None = None,
    measured: Files | None = None,
    graph_dump: File | None = None,
    solver: str | None = None,
    objective: str | None = None,
    baseline: str | None = None,
    chunks: int | None = None,
    time_limit: Duration | None = None,
    gap: str | None = None,
    epoch: str | None = None,
    horizon: int | None = None,
    buffer_limit: int | None = None,
    slack: str | None = None,
    verbose: bool = False,
    html: File | None = None,
    trace: File | None = None,
) -> reports.Comparison:
    """Set flowcoll's schedule beside the usual algorithms and other files.

    Args:
        files: XML files and schedules, flowcoll's or TE-CCL's, to set beside the others.
        runtime: The runtime whose limits and costs apply: msccl, azure or rccl [default: msccl].
        max_blocks: The most thread blocks, and so SMs, to take from a GPU [default: the fewest within 2% of the best
            time].
        topology: A built-in topology (see `flowcoll topology list`), a JSON or TOML file, or NCCL's topology XML.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        ranks: Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
        parallel: The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
        group: The dimension whose groups all run the collective at once.
        fail: GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
        slow: Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
        collective: allgather, reducescatter, allreduce, alltoall, alltoallv, broadcast, reduce, gather or scatter.
        size: As nccl-tests has it, as in 1GiB: allgather's output, reducescatter's input, otherwise the buffer.
        root: The root of a broadcast, reduce, gather or scatter [default: 0].
        demand: For alltoallv, a GPU-by-GPU byte matrix as JSON or CSV.
        measured: Your own run of nccl-tests or rccl-tests, in place of the predicted time. Repeat it for several.
        graph_dump: What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
        solver: auto, milp, lp, rounds or greedy [default: auto].
        objective: What to minimise: run, the file's predicted time, or link, the finish in the link model [default:
            run, where there is XML or a plan].
        baseline: A usual algorithm in place of a search: ring, tree, hierarchical, two-step or direct.
        chunks: Chunks per rank, in place of the search's own choice.
        time_limit: Return the best result so far after this long, as in 10s.
        gap: Stop this close to the lower bound, as in 2% [default: 0.4%].
        epoch: The epoch of the time-expanded models: fastest or slowest link, or a time.
        horizon: Their horizon; for rounds, that of one round.
        buffer_limit: The most chunks that a GPU may hold at once for other GPUs.
        slack: Finish up to this much later, as in 10%, to send the fewest bytes over the slow links.
        verbose: Also show what each strategy of the search did.
        html: Write a self-contained HTML report here.
        trace: Write the links' timeline here, as a trace for Perfetto.
    """
    return call("compare", reports.Comparison, locals(), "files")


def diagnose(
    log: File,
    *,
    collective: str | None = None,
    algorithm: str | None = None,
    graph_dump: File | None = None,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    ranks: Ranks | None = None,
    parallel: Pairs | None = None,
    group: str | None = None,
    fail: Names | None = None,
    slow: Pairs | None = None,
) -> reports.Diagnosis:
    """Say whether a run of nccl-tests is normal, and if it is slow, why.

    Args:
        log: The output of nccl-tests or rccl-tests, best with NCCL_DEBUG=INFO. - is standard input.
        collective: The test, as in allgather, where the log doesn't tell or holds several.
        algorithm: The NCCL_ALGO that the run had, where the log doesn't show it.
        graph_dump: What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
        topology: A built-in topology (see `flowcoll topology list`), a JSON or TOML file, or NCCL's topology XML.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        ranks: Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
        parallel: The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
        group: The dimension whose groups all run the collective at once.
        fail: GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
        slow: Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
    """
    return call("diagnose", reports.Diagnosis, locals(), "log")


def verify(
    file: File,
    *,
    runtime: str | None = None,
    root: int | None = None,
    size: Size | None = None,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    ranks: Ranks | None = None,
    parallel: Pairs | None = None,
    group: str | None = None,
    fail: Names | None = None,
    slow: Pairs | None = None,
) -> reports.Verification:
    """Check an XML file, a plan, an NCCL graph file or a schedule, from any tool.

    Args:
        file: An MSCCL XML, a file for NCCL_GRAPH_FILE, a plan for MSCCL++ or PyTorch, or a schedule in JSON.
        runtime: The runtime whose rules apply to XML: msccl, azure or rccl. A plan tells its own [default: msccl].
        root: The root that a rooted XML was made for [default: as its comment says, or 0].
        size: The size to predict at [default: the largest that selects the file, up to 1GiB; a schedule's own].
        topology: Also check the file against this network, and predict its time there.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        ranks: Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
        parallel: The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
        group: The dimension whose groups all run the collective at once.
        fail: GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
        slow: Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
    """
    return call("verify", reports.Verification, locals(), "file")


def export(
    file: File,
    *,
    xml: File | None = None,
    plan: File | None = None,
    schedule: File | None = None,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    size: Size | None = None,
    objective: str | None = None,
    runtime: str | None = None,
    placement: str | None = None,
    min_size: Size | None = None,
    max_size: Size | None = None,
    protocol: str | None = None,
    max_blocks: int | None = None,
    measured: Files | None = None,
    graph_dump: File | None = None,
) -> reports.Export:
    """Turn a saved schedule, flowcoll's or TE-CCL's, into XML or a plan.

    Args:
        file: A schedule that flowcoll saved, or one of TE-CCL's allgather schedules.
        xml: Write the MSCCL XML here.
        plan: Write a plan here, as JSON: for MSCCL++, or with --runtime torch for PyTorch. Experimental.
        schedule: Also write the schedule here, in flowcoll's format.
        topology: The network. flowcoll's schedules hold their own.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        size: The size to time it at and to centre the exported range on, in place of the file's own.
        objective: What picks the protocol and the thread blocks: run, the XML's predicted time, or link, the schedule's
            rates [default: run].
        runtime: msccl, azure or rccl for XML, and mscclpp or torch for a plan [default: msccl, or with --plan mscclpp].
        placement: The calls that the file serves: in, out or both [default: in on msccl and mscclpp, both elsewhere].
        min_size: The smallest call that selects the file [default: a quarter of the size].
        max_size: The largest call that selects the file [default: four times the size].
        protocol: Simple, LL or LL128, in place of flowcoll's choice.
        max_blocks: The most thread blocks, and so SMs, to take from a GPU [default: the fewest within 2% of the best
            time].
        measured: Your own run of nccl-tests or rccl-tests, in place of the predicted time. Repeat it for several.
        graph_dump: What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
    """
    return call("export", reports.Export, locals(), "file")


def profile(
    files: Files,
    *,
    out: File | None = None,
) -> reports.Profile:
    """List the collectives that a job makes, from its traces or logs.

    Args:
        files: PyTorch profiler traces, flight-recorder dumps or NCCL debug logs of one job, gzipped or not. A folder
            gives all its files, and - is standard input.
        out: Save the result, as JSON, for `bundle --profile`.
    """
    return call("profile", reports.Profile, locals(), "files")


def bundle(
    *,
    collective: Names | None = None,
    sizes: Sizes | None = None,
    profile: Files | None = None,
    runtime: str | None = None,
    in_switch: bool = False,
    max_blocks: int | None = None,
    try_: str | None = None,
    out: File,
    time_limit: Duration | None = None,
    topology: File | None = None,
    nodes: int | None = None,
    network: str | None = None,
    node_bandwidth: str | None = None,
    node: Pairs | None = None,
    ranks: Ranks | None = None,
    parallel: Pairs | None = None,
    group: str | None = None,
    fail: Names | None = None,
    slow: Pairs | None = None,
    measured: Files | None = None,
    graph_dump: File | None = None,
) -> reports.Bundle:
    """Cover a range of sizes with a folder of files, ready to deploy.

    Args:
        collective: Any of allgather, reducescatter, allreduce and alltoall, separated by commas.
        sizes: The range of sizes to cover [default: 1KiB..1GiB, or all of a profile's].
        profile: Cover the calls of this saved profile, trace or log, weighed by their counts. --collective and --sizes
            narrow it.
        runtime: msccl, azure or rccl for XML, or mscclpp or torch for plans, which are experimental [default: msccl].
        in_switch: Let the topology's reducing switches add and copy, as NVLS does. Only plans can ask for that.
        max_blocks: The most thread blocks, and so SMs, to take from a GPU [default: the fewest within 2% of the best
            time].
        try_: Also keep files that are not predicted to be faster, to measure them: too-close or all.
        out: The folder to write. An earlier bundle there is replaced.
        time_limit: Return the best result so far after this long, as in 10s.
        topology: A built-in topology (see `flowcoll topology list`), a JSON or TOML file, or NCCL's topology XML.
        nodes: The number of machines, in place of the topology's own.
        network: Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
        node_bandwidth: The sum of one node's NICs, as in 800Gb/s.
        node: Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
        ranks: Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
        parallel: The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
        group: The dimension whose groups all run the collective at once.
        fail: GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
        slow: Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
        measured: Your own run of nccl-tests or rccl-tests, in place of the predicted time. Repeat it for several.
        graph_dump: What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
    """
    return call("bundle", reports.Bundle, locals())


def explain(
    folder: File,
    *,
    collective: str,
    size: Size,
    dtype: str | None = None,
    op: str | None = None,
    in_place: bool = False,
    ranks: int | None = None,
    runtime: str | None = None,
    topology: File | None = None,
    nodes: int | None = None,
) -> reports.Explanation:
    """Say which file a call selects, or why it falls back to NCCL.

    Args:
        folder: A bundle, a folder of XML files or of MSCCL++ plans, or one file.
        collective: The collective that is called.
        size: Its size, as nccl-tests has it.
        dtype: The type of its elements [default: float32].
        op: sum, prod, min, max, avg or premulsum [default: sum].
        in_place: Its input and output are the same memory, as in PyTorch's all_reduce.
        ranks: The size of its communicator [default: that of the topology, or of the first file].
        runtime: msccl, azure, rccl, mscclpp or torch [default: the bundle's; that of a plan; or msccl].
        topology: The network of its communicator, which decides whether a file of LL128 is used, and whether it is
            safe.
        nodes: The number of machines, in place of the topology's own.
    """
    return call("explain", reports.Explanation, locals(), "folder")


def design(
    *,
    servers: int,
    degree: int,
    bandwidth: str,
    latency: str,
    duplex: bool = False,
    panel_ports: int | None = None,
    electrical: int | None = None,
    node: File | None = None,
    model: File | None = None,
    prices: File | None = None,
    out: File | None = None,
    time_limit: Duration | None = None,
    workload: File | None = None,
    collective: str | None = None,
    size: Size | None = None,
    root: int | None = None,
    demand: Matrix | None = None,
) -> reports.Design:
    """Wire a patch panel for a job, and write the result as a topology.

    Args:
        servers: The number of servers.
        degree: The ports of each.
        bandwidth: The rate of one port, as in 100Gb/s.
        latency: The latency of one link, as in 5us.
        duplex: Links are pairs of fibres, which join two ports both ways.
        panel_ports: The ports that the panel has. A connection takes two.
        electrical: Keep this many ports of each server on an electrical switch [default: 0].
        node: What a server is, as a topology of one node [default: one GPU].
        model: A model's sizes, to choose its parallelism as well.
        prices: A price list, to compare with a fat-tree of equal cost.
        out: Write the topology here.
        time_limit: Return the best result so far after this long, as in 10s.
        workload: The collectives and transfers of one iteration, in place of one collective.
        collective: allgather, reducescatter, allreduce, alltoall, alltoallv, broadcast, reduce, gather or scatter.
        size: As nccl-tests has it, as in 1GiB: allgather's output, reducescatter's input, otherwise the buffer.
        root: The root of a broadcast, reduce, gather or scatter [default: 0].
        demand: For alltoallv, a GPU-by-GPU byte matrix as JSON or CSV.
    """
    return call("design", reports.Design, locals())
