//! A folder of outputs. It appears whole or not at all, and replaces only one that flowcoll wrote.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::output::{temporaries, unwritable};
use crate::base::{Error, Result};

/// What an earlier run of the command wrote in a folder, if it wrote there. The paths are relative.
type Contents = fn(&Path) -> Option<Vec<PathBuf>>;

/// A path that a folder may be written to.
pub(crate) struct Destination {
    path: PathBuf,
    contents: Contents,
}

/// The absolute path of a folder that may not exist yet.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf> {
    let found = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
    Ok(found.map_err(|error| unwritable(path, &error))?.components().collect())
}

impl Destination {
    pub fn claim(path: &Path, contents: Contents) -> Result<Self> {
        let destination = Self { path: resolve(path)?, contents };
        destination.check()?;
        destination.staging().map_err(|error| unwritable(path, &error))?;
        Ok(destination)
    }

    fn check(&self) -> Result<()> {
        let refuse = |why: String| {
            Err(Error::input(format!("{} {why}; choose another --out, or move it away", self.path.display())))
        };
        if fs::symlink_metadata(&self.path).is_err() {
            return Ok(());
        }
        let (own, mut pending) = ((self.contents)(&self.path), vec![PathBuf::new()]);
        while let Some(inner) = pending.pop() {
            let entries =
                fs::read_dir(self.path.join(&inner)).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            let Ok(entries) = entries else { return refuse("is not a folder that can be read".to_owned()) };
            for entry in entries {
                let Some(own) = &own else {
                    return refuse("is a folder that flowcoll did not write".to_owned());
                };
                let name = inner.join(entry.file_name());
                if !own.contains(&name) {
                    return refuse(format!(
                        "holds {}, which flowcoll did not write",
                        entry.file_name().display()
                    ));
                }
                pending.extend(entry.file_type().is_ok_and(|kind| kind.is_dir()).then_some(name));
            }
        }
        Ok(())
    }

    fn staging(&self) -> io::Result<tempfile::TempDir> {
        let (mut temporaries, parent) =
            (temporaries(), self.path.parent().ok_or(io::ErrorKind::InvalidInput)?);
        let staging = tempfile::Builder::new().prefix(".flowcoll-").tempdir_in(parent)?;
        temporaries.push(staging.path().to_owned());
        Ok(staging)
    }

    /// `fill` writes the files into a new folder, which then takes the destination's place.
    pub fn write(&self, fill: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let failed = |error: io::Error| unwritable(&self.path, &error);
        let staging = self.staging().map_err(failed)?;
        let (new, old) = (staging.path().join("new"), staging.path().join("old"));
        fs::create_dir(&new).and_then(|()| fill(&new)).map_err(failed)?;
        self.check()?;
        let mut temporaries = temporaries();
        if self.path.exists() {
            fs::rename(&self.path, &old).map_err(failed)?;
        }
        fs::rename(&new, &self.path).map_err(|error| {
            if old.exists() && fs::rename(&old, &self.path).is_err() {
                temporaries.clear();
                return failed(error).at(format_args!("the old folder is in {}", staging.keep().display()));
            }
            failed(error)
        })
    }
}
