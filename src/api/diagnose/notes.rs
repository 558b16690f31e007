//! What a reader should know beside a verdict.

use strum::VariantArray;

use super::faults::Fault;
use super::sweep::{Sweep, most};
use super::{Cause, Verdict};
use crate::api::measured::Measured;
use crate::model::Topology;

/// The beginnings of the variables that change how a collective runs, after `NCCL_` or `RCCL_`.
const TUNING: &str = "ALGO PROTO MIN_ MAX_ BUFFSIZE NTHREADS GRAPH_FILE TOPO_FILE TUNER NET_GDR P2P_ SHM_ NVLS_ \
    COLLNET_ CROSS_NIC PXN_ IB_HCA IB_QPS IB_DISABLE MSCCL";

pub(super) fn all(sweep: &Sweep, verdict: Verdict, causes: &[Cause]) -> Vec<String> {
    let (setup, library) = (&sweep.table.job.setup, sweep.forecast.library);
    let mut notes = sweep.forecast.notes.clone();
    let mut note = |is_so: bool, text: &str| notes.extend(is_so.then(|| text.to_owned()));
    let is_ring =
        most(sweep.largest(), |row| row.measured_us > row.slow_over_us * row.predicted_us / row.longest_us);
    note(
        verdict == Verdict::Normal && sweep.allows_ring && is_ring,
        "This is normal only for a ring, which is how networks are often tested. If NCCL_ALGO was not set, the \
         library's own choice should be faster: check that NVLS is on, and test a network with all_gather_perf.",
    );
    note(
        verdict == Verdict::Fast,
        "Check the topology, --nodes and --node-bandwidth. SHARP, registered buffers and MSCCL files are not predicted.",
    );
    let is_middle = [sweep.smallest(), sweep.largest()]
        .iter()
        .all(|end| !end.is_empty() && !most(end, |row| row.is_slow));
    note(
        verdict == Verdict::Slow && is_middle,
        "Only middle sizes are slow, which points to the choice of protocol. Check NCCL_PROTO and any tuner plug-in.",
    );
    note(
        verdict == Verdict::Slow && !is_middle && !causes.iter().any(|cause| cause.fits),
        "No one fault gives these times, so there may be several.",
    );
    note(
        sweep.is_slow() && setup.channels.is_none() && causes.iter().all(|cause| cause.evidence.is_none()),
        "A whole log with NCCL_DEBUG=INFO would show or rule out most causes.",
    );
    note(
        sweep.is_cold(),
        "The test had few iterations or no warm-up, so small sizes are not judged. Use -w 5 -n 20.",
    );
    note(
        setup.gpus_per_thread > Some(1),
        "One thread launched on several GPUs (-g), which slows small sizes. That is allowed for.",
    );
    note(sweep.forced.is_any(), &format!("The prediction is for {}, which the run forced.", sweep.forced));
    for &fault in Fault::VARIANTS.iter().filter(|&&fault| causes.iter().all(|cause| cause.name != fault)) {
        notes.extend(fault.evidence(sweep).map(|text| format!("{}: the log shows {text}.", fault.title())));
    }
    let is_tuning = |name: &str| TUNING.split(' ').any(|start| name["NCCL_".len()..].starts_with(start));
    let tuned = setup.variables.iter().filter(|(name, _)| is_tuning(name));
    let tuned: Vec<String> = tuned.map(|(name, value)| format!("{name}={value}")).collect();
    let advice = if verdict == Verdict::Slow { " Try it without each." } else { "" };
    notes.extend((!tuned.is_empty()).then(|| format!("The run set {}.{advice}", tuned.join(" "))));
    notes.extend(setup.warning.iter().map(|warning| format!("{library} warned: {warning}")));
    notes
}

/// If the table ran on only a part of `whole`.
pub(super) fn part_of(whole: &Topology, table: &Measured) -> Option<String> {
    let (used, all) = (table.topology.gpus(), whole.gpus());
    (used < all && !table.job.is_split).then(|| {
        format!("The log ran on only {used} of the {all} GPUs of {}, and is held to those.", whole.name)
    })
}
