//! How to load and time a plan, and what can go wrong with it.

use std::collections::BTreeSet;
use std::path::Path;

use super::Lowered;
use super::plan::{Channels, Protocol};
use crate::base::Bytes;
use crate::formats::bundle::{MANIFEST, PLANS};
use crate::formats::output::is_stdout;
use crate::model::{CollectiveKind, Schedule, Topology};
use crate::targets::Loadable;
use crate::targets::msccl::deployment::shell_word;

pub(crate) const NEEDS: &str = "microsoft/mscclpp at the tag v0.10.0, since the format has no version";
pub(crate) const EXPERIMENTAL: &str = "Plans are experimental: none of flowcoll's has run on GPUs yet, so check its result and time it before a job relies on it.";
pub(crate) const PROOF: &str = "executor_test.py, in MSCCL++'s checkout, checks the result and prints the time; it uses a CUDA graph, so set it against nccl-tests with -G";

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct PlanDeployment {
    pub path: String,
    pub runtime: String,
    pub experimental: bool,
    pub needs: &'static str,
    pub name: String,
    pub protocol: String,
    /// `memory`, `port` and `switch`, as far as it uses them.
    pub channel_types: Vec<&'static str>,
    pub ranks_per_domain: usize,
    pub thread_blocks: usize,
    pub placement: String,
    pub min_size_bytes: u64,
    pub max_size_bytes: u64,
    pub size_step_bytes: u64,
    /// On each GPU, for the largest call and for each pair of buffers.
    pub scratch_bytes: u64,
    /// Lines of Python.
    pub setup: Vec<String>,
    /// A shell command.
    pub validate: String,
    pub proof: &'static str,
    pub rank_order: String,
    pub cautions: Vec<String>,
    pub warnings: Vec<String>,
}

impl PlanDeployment {
    pub fn new(lowered: &Lowered, schedule: &Schedule, path: &Path, rank_order: String) -> Self {
        let ([least, most], size) = (lowered.size_range(), schedule.collective.size);
        let file = if is_stdout(path) { "FILE.json".into() } else { path.to_string_lossy() };
        let refused = lowered
            .plan
            .refuses_size(size)
            .map(|why| format!("a call of {} would throw: {why}", size.exact()));
        let tested = lowered.plan.nearest_sizes(size).first().copied().unwrap_or(size);
        let load =
            format!("plan = mscclpp.ExecutionPlan({}, group.my_rank)", serde_json::Value::from(&*file));
        Self {
            path: path.display().to_string(),
            runtime: lowered.loader().to_string(),
            experimental: true,
            needs: NEEDS,
            name: lowered.plan.name.clone(),
            protocol: lowered.protocol(),
            channel_types: channel_types(lowered),
            ranks_per_domain: lowered.options.domains.ranks_each,
            thread_blocks: lowered.thread_blocks(),
            placement: lowered.placement().to_string(),
            min_size_bytes: least.0,
            max_size_bytes: most.0,
            size_step_bytes: lowered.size_step(1).0,
            scratch_bytes: lowered.scratch_bytes().0,
            setup: python([load]),
            validate: test_command(lowered, &file, tested),
            proof: PROOF,
            rank_order,
            cautions: cautions(&[lowered]),
            warnings: refused.into_iter().chain(warnings(&[lowered], &schedule.topology)).collect(),
        }
    }
}

fn channel_types(lowered: &Lowered) -> Vec<&'static str> {
    let name = |channels: &Channels| match channels {
        Channels::Memory { .. } => "memory",
        Channels::Port { .. } => "port",
        Channels::Switch { .. } => "switch",
    };
    let named = lowered.plan.gpus.iter().flat_map(|gpu| &gpu.channels).map(name);
    // Packets go through memory without a channel.
    let packets = (lowered.plan.protocol == Protocol::LL).then_some("memory");
    BTreeSet::from_iter(named.chain(packets)).into_iter().collect()
}

/// `load` sets `plan`.
fn python(load: impl IntoIterator<Item = String>) -> Vec<String> {
    let start = [
        "group = mscclpp.CommGroup(torch_group=dist.new_group(backend=\"gloo\"))",
        "executor = mscclpp.Executor(group.communicator)",
    ];
    let call = [
        "executor.execute(group.my_rank, x.data_ptr(), y.data_ptr(), x.nbytes, y.nbytes,",
        "    mscclpp.DataType.bfloat16, plan, torch.cuda.current_stream().cuda_stream)",
    ];
    start.map(String::from).into_iter().chain(load).chain(call.map(String::from)).collect()
}

/// The lines that pick a plan of the bundle in `folder` for a call, and run it.
pub(crate) fn bundle_setup(folder: &str) -> Vec<String> {
    let [manifest, plans] =
        [MANIFEST, &format!("{PLANS}/")].map(|name| serde_json::Value::from(format!("{folder}/{name}")));
    python([
        format!("names = [f[\"name\"] for f in json.load(open({manifest}))[\"files\"]"),
        "    if (f[\"collective\"], f[\"placement\"]) == (collective, placement)".to_owned(),
        "    and f[\"min_size_bytes\"] <= size <= f[\"max_size_bytes\"] and size % f[\"size_step_bytes\"] == 0]".to_owned(),
        format!("plan = mscclpp.ExecutionPlan({plans} + names[0], group.my_rank)  # with no name, call NCCL"),
    ])
}

pub(crate) fn test_command(lowered: &Lowered, file: &str, size: Bytes) -> String {
    let (ranks, in_place) = (lowered.plan.gpus.len(), if lowered.plan.inplace { " --in_place" } else { "" });
    format!(
        "mpirun -np {ranks} python3 python/test/executor_test.py -path {} --size {}{in_place}",
        shell_word(file),
        size.0
    )
}

/// What a job has to keep to, for these plans.
pub(crate) fn cautions(plans: &[&Lowered]) -> Vec<String> {
    let any = |holds: &dyn Fn(&Lowered) -> bool| plans.iter().any(|plan| holds(plan));
    let uses = |name: &'static str| any(&|plan| channel_types(plan).contains(&name));
    let adds = |plan: &Lowered| {
        matches!(plan.collective(), CollectiveKind::AllReduce | CollectiveKind::ReduceScatter)
    };
    let domain = plans.first().map_or(1, |plan| plan.options.domains.ranks_each);
    let domain = format!(
        "Each run of {domain} consecutive ranks must be one node or NVLink domain, with one process for each GPU"
    );
    let all = [
        (true, "A call of any other size throws, and nothing falls back to NCCL"),
        (
            true,
            "Each buffer must start its allocation, or data is corrupted; reuse the same buffers on every rank, since each new pair is set up collectively and never freed",
        ),
        (true, "Run one plan at a time on a GPU, with an SM free for each of its thread blocks"),
        (uses("memory"), &domain),
        (any(&adds), "It only sums, and has no 64-bit types; MSCCL++'s NCCL shim would sum for any operator"),
        (
            uses("port"),
            "A GPU sends through the InfiniBand device with the number of its place in the node; MSCCLPP_HCA_DEVICES sets their order",
        ),
        (
            uses("switch"),
            "Take its buffers from GpuBuffer or RawGpuBuffer; GPUs before Hopper skip a switch's operations in silence",
        ),
        (
            any(&|plan| plan.plan.protocol == Protocol::LL),
            "All ranks must have made equally many calls; in a CUDA graph capture an even number of calls, at least four, or replays accept stale packets",
        ),
    ];
    all.into_iter()
        .filter(|caution| caution.0 && !plans.is_empty())
        .map(|caution| caution.1.to_owned())
        .collect()
}

/// Where the executor's picture of a cluster is not that of `topology`.
pub(crate) fn warnings(plans: &[&Lowered], topology: &Topology) -> Vec<String> {
    let Some(plan) = plans.iter().find(|plan| channel_types(plan).contains(&"port")) else {
        return Vec::new();
    };
    let uneven = (!plan.options.domains.are_whole).then(|| {
        "MSCCL++ takes nodes to be equal runs of consecutive ranks, and these are not, so it may fail to connect them".to_owned()
    });
    let mut nodes = topology.inventory.hardware.iter().zip(&topology.machines.ranks);
    let shared = nodes.find(|(node, ranks)| (1..ranks.len()).contains(&node.kind.nics.len())).map(|(_, ranks)| {
        format!(
            "MSCCL++ wants an InfiniBand device for each of a node's {} ranks, and there are fewer; list each rank's nearest in MSCCLPP_HCA_DEVICES",
            ranks.len()
        )
    });
    uneven.into_iter().chain(shared).collect()
}
