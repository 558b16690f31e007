//! What a bundle holds: its manifest, its `env.sh`, and the same for people.

use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::deployment::{exports, proof, shell_word};
use super::table::table;
use super::{BASIS, FORMAT};
use crate::api::bundle::{Bundle, Gap, Point};
use crate::base::units::Bytes;
use crate::formats::bundle::{ALGORITHMS, ENVIRONMENT, GENERATOR, REPORT};
use crate::model::collective::CollectiveKind;
use crate::targets::msccl::Runtime;

#[derive(Serialize)]
struct Listed {
    name: String,
    collective: &'static str,
    placement: String,
    min_size_bytes: u64,
    max_size_bytes: u64,
    protocol: String,
    scratch_bytes: u64,
    predicted_speedup: Option<f64>,
}

#[derive(Serialize)]
pub(crate) struct BundleReport {
    format: u32,
    generator: &'static str,
    basis: &'static str,
    topology: String,
    gpus: usize,
    runtime: String,
    files: Vec<Listed>,
    falls_back: Vec<Gap>,
    predictions: std::collections::BTreeMap<&'static str, Vec<Point>>,
    /// nccl-tests commands.
    pub validate: Vec<String>,
    proof: &'static str,
    #[serde(skip)]
    folder: String,
}

impl BundleReport {
    pub fn new(bundle: &Bundle, folder: &Path) -> Self {
        let listed = bundle.files.iter().map(|file| Listed {
            name: file.name.clone(),
            collective: file.program.collective.name(),
            placement: file.program.placement.to_string(),
            min_size_bytes: file.program.min_bytes.0,
            max_size_bytes: file.program.max_bytes.0,
            protocol: file.program.protocol.to_string(),
            scratch_bytes: file.program.scratch_bytes().0,
            predicted_speedup: file.speedup,
        });
        Self {
            format: FORMAT,
            generator: GENERATOR,
            basis: BASIS,
            topology: bundle.topology.name.clone(),
            gpus: bundle.topology.gpus(),
            runtime: bundle.runtime.to_string(),
            files: listed.collect(),
            falls_back: bundle.gaps.clone(),
            predictions: bundle
                .sweeps
                .iter()
                .map(|sweep| (sweep.kind.name(), sweep.points.clone()))
                .collect(),
            validate: bundle
                .sweeps
                .iter()
                .map(|sweep| nccl_tests_command(bundle, sweep.kind, &sweep.points))
                .collect(),
            proof: proof(bundle.runtime),
            folder: folder.display().to_string(),
        }
    }

    pub const COLUMNS: [&'static str; 7] =
        ["collective", "placement", "from", "to", "protocol", "scratch", "against NCCL"];

    /// Under [`Self::COLUMNS`].
    pub fn cells(&self) -> impl Iterator<Item = Vec<String>> {
        self.files.iter().map(|file| {
            let [least, most, scratch] = [file.min_size_bytes, file.max_size_bytes, file.scratch_bytes]
                .map(|bytes| Bytes(bytes).to_string());
            let speedup = file.predicted_speedup.map_or("-".to_owned(), |speedup| format!("{speedup:.2}x"));
            vec![
                file.collective.to_owned(),
                file.placement.clone(),
                least,
                most,
                file.protocol.clone(),
                scratch,
                speedup,
            ]
        })
    }

    pub fn gaps(&self) -> impl Iterator<Item = String> {
        self.falls_back.iter().map(|gap| {
            let placement = match gap.placement.as_str() {
                "in" => "in-place ",
                "out" => "out-of-place ",
                _ => "",
            };
            format!(
                "{placement}{} of {} to {} falls back: {}.",
                gap.collective,
                Bytes(gap.min_size_bytes),
                Bytes(gap.max_size_bytes),
                gap.reason
            )
        })
    }
}

fn variables(bundle: &Bundle, location: &str) -> Vec<String> {
    let has_allreduce = bundle.files.iter().any(|file| file.program.collective == CollectiveKind::AllReduce);
    if bundle.files.is_empty() { Vec::new() } else { exports(bundle.runtime, location, has_allreduce) }
}

/// It finds its own folder, so that the bundle can be copied to the cluster.
pub(crate) fn environment(bundle: &Bundle, folder: &Path) -> String {
    let algorithms = format!("$flowcoll_bundle/{ALGORITHMS}");
    let files: Vec<String> = bundle.files.iter().map(|file| format!("{algorithms}/{}", file.name)).collect();
    let location = format!(
        "\"{}\"",
        if bundle.runtime == Runtime::Msccl { files.join(":") } else { algorithms.clone() }
    );
    let head = [
        format!("# Source this on every host to use the bundle with the {} runtime.", bundle.runtime),
        r#"flowcoll_bundle=$(CDPATH= cd -- "$(dirname -- "${BASH_SOURCE:-$0}")" 2>/dev/null && pwd)"#
            .to_owned(),
        format!(r#"[ -d "{algorithms}" ] || flowcoll_bundle={}"#, shell_word(&folder.to_string_lossy())),
    ];
    [&head[..], &variables(bundle, &location), &["unset flowcoll_bundle\n".to_owned()]].concat().join("\n")
}

fn nccl_tests_command(bundle: &Bundle, kind: CollectiveKind, points: &[Point]) -> String {
    let test = match kind {
        CollectiveKind::AllGather => "all_gather",
        CollectiveKind::AllReduce => "all_reduce",
        CollectiveKind::ReduceScatter => "reduce_scatter",
        _ => kind.name(),
    };
    let names = variables(bundle, "")
        .into_iter()
        .filter_map(|line| Some(format!(" -x {}", line.strip_prefix("export ")?.split('=').next()?)));
    let [least, most] =
        [points.first(), points.last()].map(|point| point.map_or(0, |point| point.size_bytes));
    format!(
        "mpirun -np {}{} -x NCCL_DEBUG=INFO {test}_perf -b {least} -e {most} -f 2 -g 1 -c 1",
        bundle.topology.gpus(),
        names.collect::<String>()
    )
}

impl fmt::Display for BundleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let files = super::counted(self.files.len() as u64, "checked file");
        writeln!(
            f,
            "Wrote {files} for {} on {} to {}. Speedups are {BASIS}.",
            self.runtime, self.topology, self.folder
        )?;
        if !self.files.is_empty() {
            writeln!(f, "\n{}", table(&Self::COLUMNS, self.cells(), 2))?;
        }
        writeln!(f)?;
        self.gaps().try_for_each(|gap| writeln!(f, "{gap}"))?;
        writeln!(
            f,
            "\nThe report is {}/{REPORT}. To validate it on the cluster, run these with and without the first line:",
            self.folder
        )?;
        writeln!(f, "  . {}", shell_word(&format!("{}/{ENVIRONMENT}", self.folder)))?;
        self.validate.iter().try_for_each(|command| writeln!(f, "  {command}"))?;
        write!(f, "{}.", self.proof)
    }
}
