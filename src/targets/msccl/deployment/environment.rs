//! The variables that make a runtime load a file or a bundle, as shell commands.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::conditions::side_effect;
use crate::formats::bundle::ALGORITHMS;
use crate::formats::output::is_stdout;
use crate::model::CollectiveKind;
use crate::targets::msccl::{Program, Runtime};

const COLON: &str = "msccl splits MSCCL_XML_FILES at every colon";

pub(crate) fn colon_warning(runtime: Runtime, path: &Path) -> Option<String> {
    let path = std::path::absolute(path).ok()?.display().to_string();
    (runtime == Runtime::Msccl && path.contains(':'))
        .then(|| format!("{COLON}, so move {path} before using it"))
}

pub(super) fn setup(program: &Program, path: &Path, others: &[&Path]) -> Vec<String> {
    let file = std::path::absolute(if is_stdout(path) { Path::new("FILE.xml") } else { path })
        .unwrap_or_else(|_| path.to_owned());
    let quoted = |path: &Path| shell_word(&path.to_string_lossy());
    let mut commands = Vec::new();
    let location = match file.parent() {
        _ if program.runtime == Runtime::Msccl => quoted(&file),
        Some(folder) if will_hold_only_algorithms(folder, &file, others) => quoted(folder),
        // These runtimes parse every file in the folder, and fail on any that is no algorithm.
        _ => {
            let folder = quoted(&file.with_extension("algorithms"));
            commands.push(format!("mkdir -p {folder} && cp {} {folder}", quoted(&file)));
            folder
        }
    };
    let variables = variables(program.runtime, &location, program.collective == CollectiveKind::AllReduce);
    commands.extend(variables.map(|(name, value)| format!("export {name}={value}")));
    commands
}

/// `location` is a shell word: the files for msccl, and their folder for the others.
fn variables(runtime: Runtime, location: &str, has_allreduce: bool) -> impl Iterator<Item = (&str, &str)> {
    let (name, extra) = match runtime {
        Runtime::Msccl => ("MSCCL_XML_FILES", has_allreduce.then_some(("NCCL_ALGO", "MSCCL,RING,TREE"))),
        Runtime::Azure => ("MSCCL_ALGO_DIR", None),
        Runtime::Rccl => ("MSCCL_ALGO_DIR", Some(("RCCL_MSCCL_FORCE_ENABLE", "1"))),
    };
    // An installed plug-in selects files by other rules, unless this names something that doesn't load.
    let scheduler = (runtime != Runtime::Msccl).then_some(("MSCCL_SCHEDULER", "/dev/null"));
    [(name, location)].into_iter().chain(scheduler).chain(extra)
}

/// Once `file` and `others` are written.
fn will_hold_only_algorithms(folder: &Path, file: &Path, others: &[&Path]) -> bool {
    let is_algorithm = |path: &Path| {
        let mut head = [0; 5];
        let read = |mut opened: fs::File| opened.read_exact(&mut head);
        path == file || path.is_file() && fs::File::open(path).and_then(read).is_ok() && head == *b"<algo"
    };
    let folder_of = |path: &Path| fs::canonicalize(std::path::absolute(path).ok()?.parent()?).ok();
    others.iter().all(|&other| is_stdout(other) || folder_of(other) != folder_of(file))
        && fs::read_dir(folder)
            .is_ok_and(|mut all| all.all(|entry| entry.is_ok_and(|entry| is_algorithm(&entry.path()))))
}

/// `text` as one word of a POSIX shell. Only a NUL can't be quoted, and no path holds one.
pub(crate) fn shell_word(text: &str) -> String {
    shlex::try_quote(text).unwrap_or_default().into_owned()
}

/// The files of one bundle, by name.
pub(crate) struct FileSet<'a> {
    pub runtime: Runtime,
    pub names: Vec<&'a str>,
    pub has_allreduce: bool,
}

impl FileSet<'_> {
    fn variables<'a>(&self, location: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        variables(self.runtime, location, self.has_allreduce).filter(|_| !self.names.is_empty())
    }

    /// `env.sh`. It finds its own folder, so that the bundle can be copied to the cluster.
    pub fn environment(&self, folder: &Path) -> String {
        let (runtime, algorithms) = (self.runtime, format!("$flowcoll_bundle/{ALGORITHMS}"));
        let Some(first) = self.names.first() else {
            return "# This bundle has no files, so there is nothing to set.\n".to_owned();
        };
        let fail = |why: &str| {
            format!(
                r#"{{ printf 'env.sh: {why}\n' "$flowcoll_bundle" >&2; unset flowcoll_bundle; return 1; }}"#
            )
        };
        let missing = fail("there is no bundle in %s; source this from its own folder, or with bash");
        let colon =
            format!("case $flowcoll_bundle in *:*) {} ;; esac\n", fail(&format!("{COLON}, so move %s")));
        let colon = if runtime == Runtime::Msccl { &colon } else { "" };
        let files: Vec<String> = self.names.iter().map(|name| format!("{algorithms}/{name}")).collect();
        let location = if runtime == Runtime::Msccl { &files.join(":") } else { &algorithms };
        let location = format!("\"{location}\"");
        let exports: String =
            self.variables(&location).map(|(name, value)| format!("export {name}={value}\n")).collect();
        let effect = side_effect(runtime, self.has_allreduce).map(|effect| format!("# {effect}.\n"));
        let effect = effect.unwrap_or_default();
        let folder = shell_word(&folder.to_string_lossy());
        format!(
            r#"# Source this on every host to use the bundle with the {runtime} runtime.
{effect}flowcoll_bundle=$(CDPATH= cd -- "$(dirname -- "${{BASH_SOURCE:-$0}}")" 2>/dev/null && pwd)
if [ ! -f "{algorithms}/{first}" ]; then
  flowcoll_bundle={folder}
  [ -f "{algorithms}/{first}" ] || {missing}
  printf 'env.sh: this shell hides where the script is, so the bundle in %s is used\n' "$flowcoll_bundle" >&2
fi
{colon}{exports}unset flowcoll_bundle
"#
        )
    }

    /// The run of nccl-tests that validates them.
    pub fn test_command(&self, kind: CollectiveKind, ranks: usize, [least, most]: [u64; 2]) -> String {
        let test = match kind {
            CollectiveKind::AllGather => "all_gather",
            CollectiveKind::AllReduce => "all_reduce",
            CollectiveKind::ReduceScatter => "reduce_scatter",
            CollectiveKind::AllToAll if self.runtime != Runtime::Rccl => "msccl-tests-nccl/build/alltoall",
            _ => kind.name(),
        };
        let names: String = self.variables("").map(|(name, _)| format!(" -x {name}")).collect();
        format!(
            "mpirun -np {ranks}{names} -x NCCL_DEBUG=INFO {test}_perf -b {least} -e {most} -f 2 -g 1 -c 1"
        )
    }
}
