//! `flowcoll explain`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Context;
use super::plan::explain::{are_plans, is_for_torch};
use super::problem::load_topology;
use crate::base::{Bytes, Error, Result};
use crate::formats::bundle::{ALGORITHMS, Manifest, PLANS};
use crate::model::{CollectiveKind, Operator, Topology, element_bytes};
use crate::targets::Loader;
use crate::targets::msccl::selection::Call;
use crate::targets::msccl::{Program, Runtime};

#[derive(Args)]
pub(crate) struct Request {
    /// A bundle, a folder of XML files or of MSCCL++ plans, or one file.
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
    /// The size of its communicator [default: that of the topology, or of the first file].
    #[arg(long, value_name = "N")]
    ranks: Option<usize>,
    /// msccl, azure, rccl, mscclpp or torch [default: the bundle's; that of a plan; or msccl].
    #[arg(long, value_name = "NAME")]
    runtime: Option<Loader>,
    /// The network of its communicator, which decides whether a file of LL128 is used, and whether it is safe.
    #[arg(long, value_name = "NAME|FILE")]
    topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N", requires = "topology")]
    nodes: Option<usize>,
}

impl Request {
    fn call(&self, ranks: usize) -> Call {
        let Self { collective, size, dtype: element_bytes, op: operator, in_place: is_in_place, .. } = *self;
        Call { collective, ranks, size, element_bytes, operator, is_in_place }
    }
}

#[derive(serde::Serialize)]
pub(crate) struct PassedOver {
    pub file: String,
    pub reason: String,
}

#[derive(Default, serde::Serialize)]
pub(crate) struct Report {
    pub runtime: String,
    pub selected: Option<String>,
    pub passed_over: Vec<PassedOver>,
    /// Why the bundle has no file for it.
    pub left_out_because: Option<String>,
    /// What can still keep the selected file from running, or from running rightly.
    pub warnings: Vec<String>,
}

pub(crate) fn explain(request: &Request, context: &Context) -> Result<Report> {
    let manifest = Manifest::of(&request.folder).or_else(|| {
        request
            .folder
            .parent()
            .filter(|_| request.folder.ends_with(ALGORITHMS) || request.folder.ends_with(PLANS))
            .and_then(Manifest::of)
    });
    let loader = match (request.runtime, &manifest) {
        (Some(loader), _) => loader,
        (None, Some(manifest)) => manifest.runtime.parse()?,
        (None, None) if is_for_torch(&request.folder) => Loader::Torch,
        (None, None)
            if !request.folder.join(ALGORITHMS).is_dir()
                && are_plans(&files(&request.folder, Loader::Mscclpp)?) =>
        {
            Loader::Mscclpp
        }
        (None, None) => Loader::default(),
    };
    let mut report = Report { runtime: loader.to_string(), ..Report::default() };
    let topology =
        request.topology.as_deref().map(|name| load_topology(name, request.nodes, context)).transpose()?;
    let ranks = request.ranks.or(topology.as_ref().map(Topology::gpus));
    if let Some((topology, ranks)) = topology.as_ref().zip(ranks).filter(|(own, ranks)| own.gpus() != *ranks)
    {
        let (name, gpus) = (&topology.name, topology.gpus());
        return Err(Error::input(format!("--ranks is {ranks}, but {name} has {gpus} GPUs; check --nodes")));
    }
    let (files, topology) = (files(&request.folder, loader)?, topology.as_ref());
    let call = |ranks| request.call(ranks);
    match loader {
        Loader::Xml(runtime) => report.choose_xml(&files, runtime, ranks, call, topology, context)?,
        Loader::Mscclpp => report.choose_plan(&files, ranks, call, topology, context)?,
        Loader::Torch => report.choose_torch(&files, ranks, call)?,
    }
    let gap = manifest.iter().flat_map(|manifest| &manifest.falls_back).find(|gap| {
        let is_served = gap.placement == "both" || (gap.placement == "in") == request.in_place;
        gap.collective == request.collective.name()
            && is_served
            && (gap.min_size_bytes..=gap.max_size_bytes).contains(&request.size.0)
    });
    report.left_out_because = gap.filter(|_| report.selected.is_none()).map(|gap| gap.reason.clone());
    Ok(report)
}

impl Report {
    fn choose_xml(
        &mut self,
        files: &[PathBuf],
        runtime: Runtime,
        mut ranks: Option<usize>,
        call: impl Fn(usize) -> Call,
        topology: Option<&Topology>,
        context: &Context,
    ) -> Result<()> {
        let mut loaded = 0;
        for path in files {
            let reason = match Program::read(path, runtime) {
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
                    let call = call(*ranks.get_or_insert(program.gpus.len()));
                    match program.passed_over_by(&call) {
                        Some(reason) => Some(reason),
                        None => {
                            let (skipped, warnings) = at_launch(&program, &call, topology);
                            if skipped.is_none() && self.selected.is_none() {
                                self.warnings = warnings;
                            }
                            skipped
                        }
                    }
                }
            };
            let file = path.display().to_string();
            match (reason, &self.selected) {
                (Some(reason), _) => self.passed_over.push(PassedOver { file, reason }),
                (None, Some(first)) => context.progress.warn(format_args!(
                    "{file} matches too, and whichever of it and {first} is loaded first is used"
                )),
                (None, None) => self.selected = Some(file),
            }
        }
        Ok(())
    }
}

/// For a call that matches the file's header: why it is skipped all the same, and the warnings if it is not.
fn at_launch(program: &Program, call: &Call, topology: Option<&Topology>) -> (Option<String>, Vec<String>) {
    let hazards = program.hazards(program.runtime, topology);
    let of_call = [program.skipped_by_older(call), program.call_overflows(call), program.unreached()];
    let of_file = hazards.faults.iter().map(ToString::to_string).chain(hazards.warnings);
    (hazards.skipped, of_file.chain(of_call.into_iter().flatten()).collect())
}

/// By name. msccl is given a list of files, where the others read the whole folder.
fn files(path: &Path, loader: Loader) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let inner = if loader.xml().is_some() { ALGORITHMS } else { PLANS };
    let folder = Some(path.join(inner)).filter(|inner| inner.is_dir()).unwrap_or_else(|| path.to_owned());
    let entries = std::fs::read_dir(&folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>());
    let mut files =
        entries.map_err(|error| Error::input(format!("can't read it: {error}")).at(folder.display()))?;
    files.retain(|file| {
        file.is_file()
            && (loader != Loader::Xml(Runtime::Msccl)
                || file.extension().is_some_and(|extension| extension == "xml"))
    });
    files.sort();
    Ok(files)
}
