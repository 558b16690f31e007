//! A bundle on disk.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::base::Bytes;

pub(crate) const ALGORITHMS: &str = "algorithms";
pub(crate) const PLANS: &str = "plans";
pub(crate) const MANIFEST: &str = "bundle.json";
pub(crate) const ENVIRONMENT: &str = "env.sh";
pub(crate) const REPORT: &str = "report.html";
pub(crate) const GENERATOR: &str = "flowcoll bundle";

/// What is read back of `bundle.json`.
#[derive(Deserialize)]
pub(crate) struct Manifest {
    generator: String,
    pub runtime: String,
    files: Vec<Listed>,
    #[serde(default)]
    pub falls_back: Vec<ListedGap>,
}

#[derive(Deserialize)]
struct Listed {
    name: String,
}

#[derive(Deserialize)]
pub(crate) struct ListedGap {
    pub collective: String,
    pub placement: String,
    pub min_size_bytes: u64,
    pub max_size_bytes: u64,
    pub reason: String,
}

impl Manifest {
    pub fn of(folder: &Path) -> Option<Self> {
        let text = crate::formats::input::read_text(&folder.join(MANIFEST), Bytes(16 << 20)).ok()?;
        serde_json::from_str(&text).ok().filter(|manifest: &Self| manifest.generator == GENERATOR)
    }

    /// What the bundle in `folder` is made of, if there is one.
    pub fn contents(folder: &Path) -> Option<Vec<PathBuf>> {
        let manifest = Self::of(folder)?;
        let inner = if ["mscclpp", "torch"].contains(&&*manifest.runtime) { PLANS } else { ALGORITHMS };
        let files = manifest.files.into_iter().map(|file| Path::new(inner).join(file.name));
        Some(files.chain([inner, MANIFEST, ENVIRONMENT, REPORT].map(PathBuf::from)).collect())
    }
}
