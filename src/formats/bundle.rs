//! A bundle on disk. It appears whole or not at all, and replaces only a folder that flowcoll wrote.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::output::{temporaries, unwritable};
use crate::base::{Bytes, Error, Result};

pub(crate) const ALGORITHMS: &str = "algorithms";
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
}

/// A path that a bundle may be written to.
pub(crate) struct Destination(PathBuf);

/// The absolute path of a folder that may not exist yet.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf> {
    let found = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
    Ok(found.map_err(|error| unwritable(path, &error))?.components().collect())
}

impl Destination {
    pub fn claim(path: &Path) -> Result<Self> {
        let destination = Self(resolve(path)?);
        destination.check()?;
        destination.staging().map_err(|error| unwritable(path, &error))?;
        Ok(destination)
    }

    fn check(&self) -> Result<()> {
        let refuse = |why: String| {
            Err(Error::input(format!("{} {why}; choose another --out, or move it away", self.0.display())))
        };
        if fs::symlink_metadata(&self.0).is_err() {
            return Ok(());
        }
        let names = |folder: &Path| {
            fs::read_dir(folder).and_then(|entries| {
                entries.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()
            })
        };
        let Ok(top) = names(&self.0) else { return refuse("is not a folder that can be read".to_owned()) };
        let Some(manifest) = Manifest::of(&self.0) else {
            return if top.is_empty() {
                Ok(())
            } else {
                refuse("is a folder that flowcoll did not write".to_owned())
            };
        };
        let inner = names(&self.0.join(ALGORITHMS)).unwrap_or_default();
        let strays = top
            .iter()
            .filter(|name| ![ALGORITHMS, MANIFEST, ENVIRONMENT, REPORT].iter().any(|own| name == own));
        let mut strays =
            strays.chain(inner.iter().filter(|name| manifest.files.iter().all(|file| **name != *file.name)));
        strays
            .next()
            .map_or(Ok(()), |name| refuse(format!("holds {}, which flowcoll did not write", name.display())))
    }

    fn staging(&self) -> io::Result<tempfile::TempDir> {
        let (mut temporaries, parent) = (temporaries(), self.0.parent().ok_or(io::ErrorKind::InvalidInput)?);
        let staging = tempfile::Builder::new().prefix(".flowcoll-").tempdir_in(parent)?;
        temporaries.push(staging.path().to_owned());
        Ok(staging)
    }

    /// `fill` writes the files into a new folder, which then takes the destination's place.
    pub fn write(&self, fill: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let failed = |error: io::Error| unwritable(&self.0, &error);
        let staging = self.staging().map_err(failed)?;
        let (new, old) = (staging.path().join("new"), staging.path().join("old"));
        fs::create_dir_all(new.join(ALGORITHMS)).and_then(|()| fill(&new)).map_err(failed)?;
        self.check()?;
        let mut temporaries = temporaries();
        if self.0.exists() {
            fs::rename(&self.0, &old).map_err(failed)?;
        }
        fs::rename(&new, &self.0).map_err(|error| {
            if old.exists() && fs::rename(&old, &self.0).is_err() {
                temporaries.clear();
                return failed(error).at(format_args!("the old bundle is in {}", staging.keep().display()));
            }
            failed(error)
        })
    }
}
