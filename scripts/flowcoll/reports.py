"""The results of the commands. Times are predictions in microseconds, unless their name says that they are measured."""

from collections.abc import Iterator
from typing import Any, Generic, Literal, TypeVar

from .records import Array, Record, Report

Verdict = Literal["faster", "too_close", "slower"]
T = TypeVar("T")


class Timing(Record):
    """One call as it runs, with the range that should hold four runs in five."""

    time_us: float
    low_us: float
    high_us: float
    algbw_gb_per_s: float
    busbw_gb_per_s: float
    thread_blocks: int


class LibraryCall(Timing):
    library: str
    algorithm: str
    is_measured: bool
    predicted_us: float
    bytes_sent: float
    bytes_between_nodes: float


class Subject(Record):
    format: int
    basis: str
    topology: str
    gpus: int
    collective: str
    size_bytes: int
    root: int | None
    nodes_inferred: bool


class Metrics(Record):
    """A schedule in the link model."""

    finish_us: float
    algbw_gb_per_s: float | None
    busbw_gb_per_s: float | None
    chunks: int
    passes: int | None
    transfers: int
    bytes_sent: float
    bytes_between_nodes: float | None
    bytes_by_link_class: list[Record]
    busiest_gpu: Record | None
    busiest_link: Record | None


class Contest(Record):
    """A file against the library. Each is None where it is unknown."""

    runtime_us: float | None
    nccl_us: float | None
    verdict: Verdict | None
    as_run: Timing | None
    nccl: LibraryCall | None
    notes: list[str]
    warnings: list[str]


class Search(Record):
    fastest_finish_us: float
    lower_bound_us: float
    limit: str
    bound_assumes: str
    in_switch_bounds: Record | None
    status: str | None
    left_out: list[Record] | None
    trace: list[Record]


class Deployment(Record):
    """A file that has been written, and how to use it."""

    path: str
    runtime: str
    needs: str
    min_size_bytes: int
    max_size_bytes: int
    scratch_bytes: int
    setup: list[str]
    rank_order: str


class Written(Record):
    xml: Deployment | None
    plan: Deployment | None
    torch: Deployment | None


class Synthesis(Report, Subject, Metrics, Contest, Search, Written):
    """With `workload`, `collectives` has a row for each, and `xml` is a list."""

    gap: float
    solver: str
    strategy: str
    symmetry: int
    #: With `matrix=True`, the bytes from each rank (row) to each (column).
    bytes_by_pair: Array | None
    ranks: list[int] | None
    trade: list[Record] | None
    switch_copy: Record | None
    groups: Record | None
    faults: Record | None
    collectives: list[Record] | None


class Algorithm(Metrics):
    name: str
    source: Literal["flowcoll", "baseline", "file"]
    gap: float
    runtime_us: float | None
    as_run: Timing | None
    verdict: Verdict | None


class Comparison(Report, Subject, Contest, Search):
    algorithms: list[Algorithm]
    fastest: str
    omitted: list[Record]
    unpredicted: list[Record] | None


class Export(Report, Subject, Metrics, Contest, Written):
    pass


class Verification(Report):
    format: int
    file: str
    valid: bool
    runtime: str | None
    program: Record | None
    graph: Record | None
    prediction: Record | None
    faults: list[Record]
    warnings: list[str]


class PredictedRow(Timing):
    size_bytes: int
    algorithm: str | None
    protocol: str | None
    channels: int | None
    nccl_model_us: float | None
    method: str


class Prediction(Report):
    basis: str
    library: str
    collective: str
    topology: str
    gpus: int
    rows: list[PredictedRow]
    notes: list[str]


class Diagnosis(Report):
    format: int
    verdict: Literal["normal", "slow", "fast", "unknown"]
    causes: list[Record]
    tests: list[Record]
    wrong_rows: int
    failure: str | None
    notes: list[str]


class Change(Record):
    kind: str
    summary: str
    env: dict[str, str]
    graph_file: str | None
    host_file: str | None
    experiment: bool
    stock_busbw_gb_per_s: float
    busbw_gb_per_s: float
    gain: float
    gain_low: float
    gain_high: float
    risks: list[str]
    validate: list[str]


class Advice(Report):
    format: int
    generator: str
    basis: str
    topology: str
    gpus: int
    group: Any
    library: str
    verdict: Literal["keep", "change"]
    #: Best first.
    advice: list[Change]
    stock: list[Record]
    ring_bound_gb_per_s: float | None
    withheld: list[Any]
    drain: Record | None
    files: list[str]
    notes: list[str]
    warnings: list[str]


class Calls(Record):
    collective: str
    size_bytes: int
    ranks: int
    count: int
    total_us: float | None


class Profile(Report):
    format: int
    generator: str
    collectives: list[Calls]
    point_to_point: list[Calls]
    groups: dict[str, Record]
    skipped: list[Record]


class BundledFile(Record):
    name: str
    collective: str
    placement: str
    min_size_bytes: int
    max_size_bytes: int
    thread_blocks: int
    predicted_speedup: float | None
    verdict: Verdict | None


class Point(Record):
    size_bytes: int
    flowcoll_us: float | None
    nccl_us: float | None
    lower_bound_us: float
    verdict: Verdict | None
    is_served: bool
    as_run: Timing | None
    nccl: LibraryCall | None


class Bundle(Report):
    format: int
    generator: str
    basis: str
    topology: str
    gpus: int
    runtime: str
    library: str
    verdict: Verdict | None
    status: str | None
    files: list[BundledFile]
    predictions: dict[str, list[Point]]
    falls_back: list[Record]
    not_covered: list[Record] | None
    time_saved_us: float | None
    needs: str
    connection_bytes: int
    cautions: list[str]
    validate: list[str]
    proof: str
    notes: list[str]
    warnings: list[str]


class Explanation(Report):
    runtime: str
    selected: str | None
    passed_over: list[Record]
    left_out_because: str | None
    warnings: list[str]


class Listing(Report, Generic[T]):
    """The result of a command whose JSON is a list."""

    def __iter__(self) -> Iterator[T]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, key: str | int) -> Any:
        return self.entries[key] if isinstance(key, int) else super().__getitem__(key)


class BuiltIn(Record):
    name: str
    description: str
    gpus: int
    nodes: int


class BuiltIns(Listing[BuiltIn]):
    entries: list[BuiltIn]


class Validation(Listing[Record]):
    entries: list[Record]


class Topology(Report):
    """The flat form."""

    format: int
    name: str
    description: str | None
    gpus: int
    nodes: list[list[int]] | None
    switches: list[str]
    links: list[Record]
    network: str | None
    hardware: list[Record] | None
    runtime: Record | None
    max_thread_blocks: int | None
    block_bandwidth: str | None


class Import(Report):
    source: str
    gpus: int
    nodes: int
    read: list[str]
    assumed: list[str]
    warnings: list[str]


class Calibration(Report):
    fits: list[Record]
    adjustment: Record | None
    skipped: list[Any]
    warnings: list[str]


class Design(Report):
    format: int
    basis: str
    servers: int
    degree: int
    winner: str
    finish_us: float
    bandwidth_bound_us: float
    gap: float
    diameter: int
    moore_bound: Any
    cost: Any
    candidates: list[Record]
    connections: list[Record]
    ideal_fat_tree: Record | None
    equal_cost_fat_tree: Record | None


class Cluster(Report):
    format: int
    servers: int
    degree: int
    bandwidth: str
    latency: str
    duplex: bool
    panels: int
    panel_ports: int | None
    failed_servers: list[int]
    failed_ports: list[Any]
    jobs: list[Record]


class Rewiring(Report):
    """`report["break"]` has the connections to break."""

    job: str
    servers: list[int]
    panel: int
    starts: Any
    finish_us: float | None
    make: list[Record]


class Repairs(Report):
    applied: bool
    repairs: list[Record]
