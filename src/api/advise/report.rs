//! What `advise` answers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::api::report::Omitted;
use crate::base::Bytes;
use crate::formats::bundle::{ENVIRONMENT, REPORT};
use crate::formats::input::read_text;
use crate::targets::nccl::{Algorithm, Class, Library};

pub(crate) const MANIFEST: &str = "advice.json";
pub(super) const GENERATOR: &str = "flowcoll advise";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Keep,
    Change,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub format: u32,
    pub generator: &'static str,
    pub basis: &'static str,
    pub topology: String,
    pub gpus: usize,
    /// What `--group` names, if the figures are those of its slowest group.
    pub group: Option<String>,
    pub library: Library,
    pub verdict: Verdict,
    pub stock: Vec<Present>,
    /// What no rings can beat, where a graph file was sought.
    pub ring_bound_gb_per_s: Option<f64>,
    /// Best first, and experiments last. They are alternatives, but an order of hosts goes with any other.
    pub advice: Vec<Advice>,
    pub withheld: Vec<Omitted>,
    pub drain: Option<Drain>,
    pub notes: Vec<String>,
    /// Those of the topology's files.
    pub warnings: Vec<String>,
    /// The names of the advice's own files.
    pub files: Vec<String>,
    /// As it was given.
    #[serde(skip)]
    pub folder: PathBuf,
    #[serde(skip)]
    pub environment: String,
    #[serde(skip)]
    pub rings: Vec<Ring>,
}

/// Large calls as they run today, at NCCL's link ratings.
#[derive(Serialize)]
pub(crate) struct Present {
    pub collective: &'static str,
    pub algorithm: Algorithm,
    pub busbw_gb_per_s: f64,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    #[default]
    Variables,
    GraphFile,
    Gpus,
    HostOrder,
}

#[derive(Default, Serialize)]
pub(crate) struct Advice {
    pub kind: Kind,
    pub summary: String,
    pub env: BTreeMap<&'static str, String>,
    pub graph_file: Option<String>,
    pub host_file: Option<String>,
    pub experiment: bool,
    /// The one that it is for, with its figures for large calls at NCCL's link ratings.
    pub collective: &'static str,
    pub stock_busbw_gb_per_s: f64,
    pub busbw_gb_per_s: f64,
    /// For a graph file: what no channels of its kind can beat, and the part of that which it falls short by.
    pub bound_gb_per_s: Option<f64>,
    pub gap: Option<f64>,
    /// Over all the job's calls.
    #[serde(flatten)]
    pub total: Gain,
    pub collectives: Vec<CollectiveGain>,
    /// What there is to do besides setting `env`.
    pub steps: Vec<String>,
    pub risks: Vec<String>,
    pub remove_when: &'static str,
    pub needs: &'static str,
    /// nccl-tests without it and with it.
    pub validate: [String; 2],
    /// For a graph file: the `flowcoll verify` command that checks it.
    pub verify: Option<String>,
    /// Each with its name.
    #[serde(skip)]
    pub files: Vec<(&'static str, String)>,
    #[serde(skip)]
    pub rings: Vec<Ring>,
    /// The worst path of its channels, or of those that it replaces.
    #[serde(skip)]
    pub worst_path: Option<Class>,
    /// Whether `rings` are an allreduce's chains.
    #[serde(skip)]
    pub has_chains: bool,
}

/// Predicted times without some advice and with it, and how many times as fast that is.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Gain {
    pub stock_time_us: f64,
    pub time_us: f64,
    pub gain: f64,
    pub gain_low: f64,
    pub gain_high: f64,
}

#[derive(Serialize)]
pub(crate) struct CollectiveGain {
    pub collective: &'static str,
    pub stock_busbw_gb_per_s: f64,
    pub busbw_gb_per_s: f64,
    #[serde(flatten)]
    pub times: Gain,
}

/// Running the job without its weak nodes.
#[derive(Serialize)]
pub(crate) struct Drain {
    /// As a Slurm host list.
    pub hosts: String,
    pub gpus_lost: usize,
    /// Of the job's calls: with those nodes and the best advice that is no experiment, and without them.
    pub kept_time_us: f64,
    pub drained_time_us: f64,
    /// Whether there is such advice.
    #[serde(skip)]
    pub is_advised: bool,
    /// The part of its time that the job must spend waiting for those calls, for draining to pay.
    pub break_even: Option<f64>,
}

/// A channel on the weakest node.
#[derive(PartialEq)]
pub(crate) struct Ring {
    /// Each with whether it is a NIC.
    pub stops: Vec<(String, bool)>,
    /// For each hop, how full its fullest link is.
    pub fullness: Vec<f64>,
    pub copies: usize,
}

/// What earlier advice in `folder` is made of, if there is any.
pub(crate) fn contents(folder: &Path) -> Option<Vec<PathBuf>> {
    #[derive(Deserialize)]
    struct Saved {
        generator: String,
        files: Vec<PathBuf>,
    }
    let saved: Saved =
        serde_json::from_str(&read_text(&folder.join(MANIFEST), Bytes(16 << 20)).ok()?).ok()?;
    let fixed = [MANIFEST, ENVIRONMENT, REPORT].map(PathBuf::from);
    (saved.generator == GENERATOR).then(|| saved.files.into_iter().chain(fixed).collect())
}
