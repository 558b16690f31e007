//! `flowcoll explain`.

use std::fmt;
use std::path::{Path, PathBuf};

use clap::Args;

use super::output;
use crate::base::error::{Error, Result};
use crate::base::units::Bytes;
use crate::formats::bundle::{ALGORITHMS, Manifest};
use crate::model::collective::CollectiveKind;
use crate::model::collective::element_bytes;
use crate::targets::msccl::selection::{Call, Operator};
use crate::targets::msccl::{Program, Runtime};

#[derive(Args)]
pub(super) struct ExplainArgs {
    /// A bundle, a folder of XML files, or one file.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The collective that is called.
    #[arg(long, value_name = "NAME")]
    collective: CollectiveKind,
    /// Its size, as nccl-tests has it.
    #[arg(long, value_name = "SIZE")]
    size: Bytes,
    /// The type of its elements.
    #[arg(long, value_name = "TYPE", default_value = "float32", value_parser = element_bytes)]
    dtype: u64,
    /// sum, prod, min, max, avg or premulsum.
    #[arg(long, value_name = "NAME", default_value_t)]
    op: Operator,
    /// Its input and output are the same memory, as in PyTorch's all_reduce.
    #[arg(long)]
    in_place: bool,
    /// The size of its communicator [default: that of the first file].
    #[arg(long, value_name = "N")]
    ranks: Option<usize>,
    /// msccl, azure or rccl [default: the bundle's, or msccl].
    #[arg(long, value_name = "NAME")]
    runtime: Option<Runtime>,
}

#[derive(serde::Serialize)]
struct PassedOver {
    file: String,
    reason: String,
}

#[derive(serde::Serialize)]
struct Explanation {
    runtime: String,
    selected: Option<String>,
    passed_over: Vec<PassedOver>,
    /// Why the bundle has no file for it.
    left_out_because: Option<String>,
}

pub(super) fn run(args: &ExplainArgs, json: bool) -> Result<()> {
    let manifest = Manifest::of(&args.folder).or_else(|| {
        args.folder.parent().filter(|_| args.folder.ends_with(ALGORITHMS)).and_then(Manifest::of)
    });
    let runtime = args
        .runtime
        .map_or_else(|| manifest.as_ref().map_or(Ok(Runtime::default()), Manifest::runtime), Ok)?;
    let mut explanation = Explanation {
        runtime: runtime.to_string(),
        selected: None,
        passed_over: Vec::new(),
        left_out_because: None,
    };
    let (mut ranks, mut loaded) = (args.ranks, 0);
    for path in files(&args.folder, runtime)? {
        let reason = match Program::read(&path, runtime) {
            Err(error) if runtime == Runtime::Msccl => Some(format!("it doesn't load: {error}")),
            Err(error) => {
                return Err(Error::check(format!(
                    "{runtime} parses every file in the folder, and fails to start on this one: {error}"
                )));
            }
            Ok(_) if runtime == Runtime::Msccl && loaded == 4 => {
                Some("msccl loads only the first four files".to_owned())
            }
            Ok(program) => {
                loaded += 1;
                let ranks = *ranks.get_or_insert(program.gpus.len());
                let (collective, size, element_bytes) = (args.collective, args.size, args.dtype);
                program.passed_over_by(&Call {
                    collective,
                    ranks,
                    size,
                    element_bytes,
                    operator: args.op,
                    is_in_place: args.in_place,
                })
            }
        };
        let file = path.display().to_string();
        match (reason, &explanation.selected) {
            (Some(reason), _) => explanation.passed_over.push(PassedOver { file, reason }),
            (None, Some(first)) => output::warn(format_args!(
                "{file} matches too, and whichever of it and {first} is loaded first is used"
            )),
            (None, None) => explanation.selected = Some(file),
        }
    }
    let gap = manifest.iter().flat_map(|manifest| &manifest.falls_back).find(|gap| {
        let is_served = gap.placement == "both" || (gap.placement == "in") == args.in_place;
        gap.collective == args.collective.name()
            && is_served
            && (gap.min_size_bytes..=gap.max_size_bytes).contains(&args.size.0)
    });
    explanation.left_out_because =
        gap.filter(|_| explanation.selected.is_none()).map(|gap| gap.reason.clone());
    output::report(&explanation, json, false)
}

/// By name. msccl is given a list of files, where the others read the whole folder.
fn files(path: &Path, runtime: Runtime) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let folder =
        Some(path.join(ALGORITHMS)).filter(|inner| inner.is_dir()).unwrap_or_else(|| path.to_owned());
    let entries = std::fs::read_dir(&folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>());
    let mut files =
        entries.map_err(|error| Error::input(format!("can't read it: {error}")).at(folder.display()))?;
    files.retain(|file| {
        file.is_file()
            && (runtime != Runtime::Msccl || file.extension().is_some_and(|extension| extension == "xml"))
    });
    files.sort();
    Ok(files)
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.selected {
            return write!(f, "On {}, the call selects {file}.", self.runtime);
        }
        write!(f, "On {}, the call selects no file and falls back to NCCL's own algorithm.", self.runtime)?;
        self.left_out_because
            .iter()
            .try_for_each(|reason| write!(f, "\nThe bundle leaves it out: {reason}."))?;
        self.passed_over.iter().try_for_each(|PassedOver { file, reason }| write!(f, "\n  {file}: {reason}"))
    }
}
