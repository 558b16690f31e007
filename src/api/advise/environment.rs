//! Advice as shell commands: `env.sh`, and the nccl-tests runs that prove it.

use std::collections::BTreeMap;
use std::path::Path;

use super::gain::Setup;
use super::job::Job;
use super::report::{Advice, Kind};
use crate::base::one_line;
use crate::targets::msccl::deployment::shell_word;
use crate::targets::nccl::Library;

type Variables = BTreeMap<&'static str, String>;

impl Setup<'_> {
    /// What gives a process the GPUs of the first node, by their device numbers.
    pub(super) fn visible_devices(&self) -> Variables {
        let numbers = Vec::from_iter(self.topology.node_gpus(0).map(|gpu| gpu.1.to_string())).join(",");
        match self.stock.library {
            Library::Nccl => {
                [("CUDA_DEVICE_ORDER", "PCI_BUS_ID".to_owned()), ("CUDA_VISIBLE_DEVICES", numbers)].into()
            }
            Library::Rccl => [("HIP_VISIBLE_DEVICES", numbers)].into(),
        }
    }

    /// `advice` with the commands that measure this setup and then it.
    pub(super) fn proved(&self, job: &Job, advice: Advice) -> Advice {
        let (topology, hosts) = (self.topology, self.topology.node_count());
        let numbers = |host| topology.node_gpus(host).map(|gpu| gpu.1);
        let are_alike = (1..hosts).all(|host| numbers(host).eq(numbers(0)));
        let per_host =
            if are_alike && hosts > 1 { format!(" -N {}", numbers(0).count()) } else { String::new() };
        // nccl-tests takes the first GPUs that it sees.
        let is_picked = are_alike && !numbers(0).eq(0..numbers(0).count());
        let before = if is_picked { self.visible_devices() } else { Variables::new() };
        let mut after = before.clone();
        after.extend(advice.env.clone());
        let flag = |(name, value): (&str, String)| format!(" -x {name}={}", shell_word(&value));
        let flags =
            [before, after].map(|own| per_host.clone() + &String::from_iter(own.into_iter().map(flag)));

        Advice { validate: flags.map(|flags| self.test(job, advice.collective, &flags)), ..advice }
    }
}

/// Sets the first advice and any order of hosts, and has the others as comments. It finds its own folder,
/// so that it can be copied to the cluster.
pub(super) fn script(advice: &[Advice], folder: &Path) -> String {
    if advice.is_empty() {
        return "# Keep what you have: there is nothing to set.\n".to_owned();
    }
    let mut lines =
        vec!["# Source this on every host before the job. report.html says what each part risks.".to_owned()];
    let file = advice.iter().find_map(|one| one.files.first());
    lines.extend(file.map(|(name, _)| {
        let written = shell_word(&folder.to_string_lossy());
        format!(
            r#"flowcoll_advice=$(CDPATH= cd -- "$(dirname -- "${{BASH_SOURCE:-$0}}")" 2>/dev/null && pwd)
[ -f "$flowcoll_advice/{name}" ] || flowcoll_advice={written}
[ -f "$flowcoll_advice/{name}" ] || {{ echo 'env.sh: {name} is not beside this script' >&2; unset flowcoll_advice; return 1; }}"#
        )
    }));
    let first = advice.iter().position(|one| one.kind != Kind::HostOrder);
    for (index, one) in advice.iter().enumerate() {
        let is_set = Some(index) == first || one.kind == Kind::HostOrder;
        let label = if one.experiment { " (an experiment)" } else { "" };
        let choice = if is_set { "" } else { ", in place of the first" };
        lines.push(format!("\n# {}. {}{label}{choice}.", index + 1, one_line(&one.summary)));
        lines.extend(one.steps.iter().map(|step| format!("# To do: {step}.")));
        for (name, value) in &one.env {
            let own = one.files.iter().find(|file| Path::new(value) == folder.join(file.0));
            let value =
                own.map_or_else(|| shell_word(value), |file| format!("\"$flowcoll_advice/{}\"", file.0));
            lines.push(format!("{}export {name}={value}", if is_set { "" } else { "# " }));
        }
    }
    lines.extend(file.map(|_| "\nunset flowcoll_advice".to_owned()));
    lines.join("\n") + "\n"
}
