//! Output files: found unwritable before the work, and replaced only once all are complete.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use tempfile::NamedTempFile;

use crate::base::{Error, Result};

const MAX_LINK_DEPTH: usize = 40;

/// The temporary files made so far, for a process that has to exit without unwinding.
static TEMPORARIES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// What goes into a file. It is streamed, in pieces that need no further buffer.
type Content<'a> = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'a;

#[derive(Clone, Debug, PartialEq)]
enum Target {
    Stdout,
    /// A pipe or a device, which can't be replaced.
    Stream,
    /// A file that may not exist yet, with every symbolic link followed.
    File(PathBuf),
}

/// A path that was writable when it was claimed.
#[derive(Clone, Debug)]
pub(crate) struct OutputFile {
    path: PathBuf,
    target: Target,
}

/// The paths that a command reads and writes, so that no output lands on another or on an input.
pub(crate) struct Claims {
    taken: Vec<(Target, String)>,
}

impl Claims {
    /// Under `--json`, standard output is the report's.
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>, json: bool) -> Self {
        let inputs = inputs.into_iter().filter_map(|path| fs::canonicalize(path).ok());
        let inputs = inputs.map(|path| (Target::File(path), "an input".to_owned()));
        Self { taken: inputs.chain(json.then(|| (Target::Stdout, "taken by --json".to_owned()))).collect() }
    }

    pub fn takes_stdout(&self) -> bool {
        self.taken.iter().any(|(target, _)| *target == Target::Stdout)
    }

    /// Claims the `path` that `flag` gave, if it gave one. `-` is standard output.
    pub fn claim(&mut self, flag: &str, path: Option<&Path>) -> Result<Option<OutputFile>> {
        let Some(path) = path else { return Ok(None) };
        let target = probe(path).map_err(|error| unwritable(path, &error).at(flag))?;
        if let Some((_, holder)) =
            self.taken.iter().find(|(taken, _)| *taken == target && target != Target::Stream)
        {
            return Err(
                Error::input(format!("{} is also {holder}; choose another path", path.display())).at(flag)
            );
        }
        self.taken.push((target.clone(), format!("given to {flag}")));
        Ok(Some(OutputFile { path: path.to_owned(), target }))
    }
}

/// Writes a result to standard output. A reader that has gone away is no error.
pub(crate) fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::input(format!("can't write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::input(format!("can't write {}: {error}", path.display()))
}

/// `-`, or a path that leads to this process's descriptor 1, as `/dev/stdout` does.
pub(crate) fn is_stdout(path: &Path) -> bool {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let is_descriptors = |folder: &Path| {
        fs::canonicalize(folder)
            .is_ok_and(|folder| fs::canonicalize("/dev/fd").is_ok_and(|own| own == folder))
    };
    let mut steps = std::iter::successors(std::path::absolute(path).ok(), follow).take(MAX_LINK_DEPTH);
    path == Path::new("-")
        || steps.any(|step| step.ends_with("1") && step.parent().is_some_and(is_descriptors))
}

fn probe(path: &Path) -> io::Result<Target> {
    if is_stdout(path) {
        return Ok(Target::Stdout);
    }
    let is_folder = || io::Error::other("it is a folder; name a file in it");
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(is_folder()),
        Ok(found) if !found.is_file() => return Ok(Target::Stream),
        Ok(found) if found.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        // A rename would replace even a file that this user may not write.
        Ok(_) => drop(File::options().append(true).open(path)?),
        Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => return Err(is_folder()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let file = follow_links(path)?;
    temporary_beside(&file)?;
    Ok(Target::File(file))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINK_DEPTH {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = fs::canonicalize(folder).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other(format!("there is no folder {}", folder.display())),
            _ => error,
        })?;
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("the path does not lead to a file"))
}

fn temporary_beside(file: &Path) -> io::Result<NamedTempFile> {
    // Created as any new file is, so that the umask decides who may read it.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut temporaries = temporaries();
    let temporary =
        tempfile::Builder::new().prefix(".flowcoll-").make_in(file.parent().unwrap_or(file), create)?;
    temporaries.push(temporary.path().to_owned());
    Ok(temporary)
}

/// While this is held, no signal ends the process.
pub(super) fn temporaries() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes what is half written, and ends the process before anything more can be begun.
pub(crate) fn abandon_all_and_exit(code: i32) -> ! {
    let temporaries = temporaries();
    for path in temporaries.iter() {
        let _ = fs::remove_file(path);
        // Another thread may still be adding files to a folder.
        while fs::remove_dir_all(path).is_err_and(|error| error.kind() == io::ErrorKind::DirectoryNotEmpty) {}
    }
    std::process::exit(code)
}

impl OutputFile {
    /// As it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn stage(&self, content: &Content) -> Result<Option<(NamedTempFile, &Path)>> {
        let staged = match &self.target {
            Target::Stdout => return stream(content).map(|()| None),
            Target::Stream => File::options()
                .write(true)
                .open(&self.path)
                .and_then(|mut to| content(&mut to))
                .map(|()| None),
            Target::File(file) => write_beside(file, content).map(|temporary| Some((temporary, &**file))),
        };
        staged.map_err(|error| unwritable(&self.path, &error))
    }
}

fn write_beside(file: &Path, content: &Content) -> io::Result<NamedTempFile> {
    let mut temporary = temporary_beside(file)?;
    let old = fs::metadata(file).ok();
    if let Some(old) = &old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    content(temporary.as_file_mut())?;
    // The wait for the disk is worth it only where a crash could cost the old content too.
    if old.is_some() {
        temporary.as_file().sync_data()?;
    }
    Ok(temporary)
}

/// Files that are written side by side. If one fails, none is replaced.
#[derive(Default)]
pub(crate) struct Outputs<'a>(Vec<(&'a OutputFile, Box<Content<'a>>)>);

impl<'a> Outputs<'a> {
    /// Adds `file`, if it was asked for.
    pub fn add(
        mut self,
        file: Option<&'a OutputFile>,
        content: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'a,
    ) -> Self {
        if let Some(file) = file {
            self.0.push((file, Box::new(content)));
        }
        self
    }

    pub fn write(self) -> Result<()> {
        let staged: Vec<_> = self.0.par_iter().map(|(file, content)| file.stage(content)).collect();
        let _all_or_none = temporaries();
        for (temporary, file) in staged.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            temporary.persist(file).map_err(|failure| unwritable(file, &failure.error))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn claim(path: &Path) -> OutputFile {
        Claims::new([], false).claim("--xml", Some(path)).unwrap().unwrap()
    }

    #[test]
    fn one_failure_leaves_every_file_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let (kept, new) = (folder.path().join("kept"), folder.path().join("new"));
        fs::write(&kept, "old").unwrap();
        let fails =
            |out: &mut dyn Write| out.write_all(b"half").and(Err(io::Error::other("the disk is full")));
        let (first, second) = (claim(&kept), claim(&new));
        let outputs = Outputs::default().add(Some(&first), |out| out.write_all(b"new"));
        let error = outputs.add(Some(&second), fails).write().unwrap_err();
        assert!(error.to_string().contains("the disk is full"));
        assert_eq!(fs::read_to_string(&kept).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        Outputs::default().add(Some(&claim(&link)), |out| out.write_all(b"first")).write().unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        Outputs::default().add(Some(&claim(&link)), |out| out.write_all(b"second")).write().unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "second");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert!(Claims::new([&*file], false).claim("--xml", Some(&link)).is_err());
    }
}
