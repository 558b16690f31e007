//! `flowcoll verify`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{ArgGroup, Args};
use serde::Serialize;

use super::Context;
use super::files::{self, AlgorithmFile, AnyFile, ScheduleReport};
use super::plan::verify::PlanTime;
use super::problem::NetworkArgs;
use super::report::FORMAT;
use crate::base::{Bytes, Error, ErrorKind, Rank, Result};
use crate::model::Topology;
use crate::synth::retime;
use crate::targets::Loader;
use crate::targets::msccl::deployment::Conditions;
use crate::targets::msccl::{Fault, FaultKind, Program, Runtime};
use crate::targets::nccl::Stock;
pub(crate) use crate::targets::nccl::verify::Soundness;
use crate::targets::nccl::verify::{is_graph_file, verify as verify_graph};

/// The size to predict at for a file without a useful upper limit.
pub(super) const LARGE_CALL: Bytes = Bytes(1 << 30);

#[derive(Args)]
#[command(mut_arg("topology", |flag| flag.help("Also check the file against this network, and predict its time there")))]
#[command(group = ArgGroup::new("part").multiple(true).requires("topology").args(["nodes", "ranks", "parallel", "fail", "slow"]))]
pub(crate) struct Request {
    /// An MSCCL XML, a file for NCCL_GRAPH_FILE, a plan for MSCCL++ or PyTorch, or a schedule in JSON.
    file: PathBuf,
    /// The runtime whose rules apply to XML: msccl, azure or rccl. A plan tells its own.
    #[arg(long, value_name = "NAME", default_value_t)]
    runtime: Loader,
    /// The root that a rooted XML was made for [default: as its comment says, or 0].
    #[arg(long, value_name = "RANK")]
    root: Option<u32>,
    /// The size to predict at [default: the largest that selects the file, up to 1GiB; a schedule's own].
    #[arg(long, value_name = "SIZE")]
    size: Option<Bytes>,
    #[command(flatten)]
    network: NetworkArgs,
}

#[derive(Serialize)]
pub(crate) struct Outline {
    pub collective: &'static str,
    pub ranks: usize,
    pub protocol: String,
    pub placement: String,
    pub nchunksperloop: usize,
    pub thread_blocks: usize,
    pub steps: usize,
    /// For XML.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub connection_bytes: Option<u64>,
    pub same_bits: bool,
}

#[derive(Default, Serialize)]
pub(crate) struct Report {
    pub format: u32,
    pub file: String,
    pub valid: bool,
    /// For XML and plans.
    pub runtime: Option<String>,
    pub program: Option<Outline>,
    /// For a sound graph file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graph: Option<Soundness>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prediction: Option<Prediction>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Prediction {
    Schedule(Box<ScheduleReport>),
    Plan(PlanTime),
}

/// A file that fails its check is a report with faults, and no error.
pub(crate) fn verify(request: &Request, context: &Context) -> Result<Report> {
    let (path, options) = (&request.file, context.options(None));
    let network = &request.network;
    let own = network.topology.is_some().then(|| network.narrow(network.load(context)?, &options.stop));
    let topology = own.transpose()?.map(|own| Arc::new(own.topology));
    let mut report = Report { format: FORMAT, file: path.display().to_string(), ..Report::default() };
    let file = match files::read_any(path)? {
        AnyFile::Algorithm(file) => file,
        AnyFile::Torch(_) if request.root.is_some() || request.size.is_some() => {
            let fault = "a plan for PyTorch states its root, and holds no routes to time; leave out --root and --size";
            return Err(Error::input(fault).at(path.display()));
        }
        AnyFile::Torch(text) => {
            let checked = report.check_torch(&text, topology.as_deref());
            return checked.map(|()| report.concluded(context)).map_err(|error| error.at(path.display()));
        }
        AnyFile::Plan(_) if request.root.is_some() => {
            return Err(Error::input("--root is for XML; no plan has a root").at(path.display()));
        }
        AnyFile::Plan(text) => {
            let checked = report.check_plan(text, topology.as_deref(), request.size, &options.stop);
            return checked.map(|()| report.concluded(context)).map_err(|error| error.at(path.display()));
        }
    };
    match file {
        AlgorithmFile::Json(text) => {
            match files::schedule(&text, path, topology.as_ref(), request.size, &options) {
                Ok(schedule) => {
                    let own = &schedule.collective;
                    if request.root.is_some_and(|root| !own.kind.is_rooted() || Rank(root) != own.root) {
                        return Err(
                            Error::input("--root is for XML; a schedule states its own").at(path.display())
                        );
                    }
                    let size = request.size.unwrap_or(own.size);
                    let resized =
                        retime::resized(schedule, size, &options).map_err(|error| error.at("--size"))?;
                    report.prediction =
                        Some(Prediction::Schedule(ScheduleReport::new(&resized, None)?.into()));
                }
                Err(error) if error.kind() == ErrorKind::Check => {
                    report.faults.push(Fault::new(FaultKind::Schedule, error))
                }
                Err(error) => return Err(error),
            }
        }
        AlgorithmFile::Xml(bytes) if is_graph_file(&bytes) => {
            let stock = topology.map(|topology| Stock::of(&topology, None)).transpose()?;
            report.check_graph(&bytes, stock.as_ref());
        }
        AlgorithmFile::Xml(_) if request.size.is_some() && topology.is_none() => {
            return Err(Error::input("XML holds no network to predict on; give --topology with --size"));
        }
        AlgorithmFile::Xml(bytes) => {
            let runtime = request.runtime.xml().ok_or_else(|| {
                Error::input(format!(
                    "it is XML, and --runtime {} is for plans; name msccl, azure or rccl",
                    request.runtime
                ))
                .at(path.display())
            })?;
            let program = report.check_xml(&bytes, runtime, request.root, topology.as_deref());
            if let Some((program, topology)) = program.zip(topology) {
                let [least, most] = program.size_range();
                let size = request.size.unwrap_or(most.min(LARGE_CALL).max(least).max(Bytes(1)));
                let timed = files::timed(&program, &topology, size, &options)
                    .map_err(|error| error.at(path.display()))?;
                report.prediction =
                    Some(Prediction::Schedule(ScheduleReport::new(&timed, Some(&program))?.into()));
            }
        }
    }
    Ok(report.concluded(context))
}

impl Report {
    fn concluded(self, context: &Context) -> Self {
        self.warnings.iter().for_each(|warning| context.progress.warn(warning));
        Self { valid: self.faults.is_empty(), ..self }
    }

    fn check_graph(&mut self, bytes: &[u8], stock: Option<&Stock>) {
        let machines = Vec::from_iter(stock.iter().flat_map(|stock| &stock.kinds).map(|kind| &kind.machine));
        self.runtime =
            Some(stock.map_or("nccl".to_owned(), |stock| stock.library.to_string().to_lowercase()));
        match verify_graph(bytes, &machines) {
            Ok(graph) => (self.warnings, self.graph) = (graph.warnings.clone(), Some(graph)),
            Err(fault) => self.faults.push(fault),
        }
    }

    /// The program, if it has no faults.
    fn check_xml(
        &mut self,
        bytes: &[u8],
        runtime: Runtime,
        root: Option<u32>,
        topology: Option<&Topology>,
    ) -> Option<Program> {
        self.runtime = Some(runtime.to_string());
        let mut program = Program::parse(bytes, runtime).map_err(|fault| self.faults.push(fault)).ok()?;
        program.root = root.map_or(program.root, Rank);
        // A network of another size is refused when the file is timed.
        let topology = topology.filter(|topology| topology.gpus() == program.gpus.len());
        let verdict = program.verify_on(runtime, topology);
        (self.faults, self.warnings) = (verdict.faults().to_vec(), verdict.warnings().to_vec());
        self.program = Some(Outline {
            collective: program.collective.name(),
            ranks: program.gpus.len(),
            protocol: program.protocol.to_string(),
            placement: program.placement.to_string(),
            nchunksperloop: program.chunks,
            thread_blocks: program.thread_blocks(),
            steps: program.step_count(),
            connection_bytes: Some(Conditions::of(runtime, &[&program]).connection_bytes),
            same_bits: verdict.same_bits(),
        });
        self.faults.is_empty().then_some(program)
    }
}
