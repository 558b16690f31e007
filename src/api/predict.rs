//! `predict`: what nccl-tests should show on a healthy machine.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Context;
use super::problem::NetworkArgs;
use super::report::BASIS;
use crate::base::{Bandwidth, Bytes, Error, Result, Stop};
use crate::formats::input::read_text;
use crate::model::{Collective, CollectiveKind, Topology, bus_factor};
use crate::targets::nccl::{Algorithm, Call, Forecast, GraphFile};

const MAX_DUMP: Bytes = Bytes(16 << 20);
const MAX_SIZES: usize = 4096;

#[derive(Args)]
pub(crate) struct Request {
    /// allreduce, allgather, reducescatter, alltoall, broadcast, reduce, gather or scatter.
    #[arg(long, value_name = "NAME")]
    collective: CollectiveKind,
    /// A list as in 1MiB,1GiB, or a range whose sizes double.
    #[arg(long, value_name = "A,B|FROM..TO", default_value = "1KiB..8GiB", allow_hyphen_values = true)]
    size: String,
    /// As NCCL_ALGO would force it: ring, tree, nvls, nvlstree or pat.
    #[arg(long, value_name = "NAME")]
    pub(super) algorithm: Option<Algorithm>,
    #[command(flatten)]
    dump: DumpArgs,
    /// Draw the curve and its range in this file.
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkArgs,
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct DumpArgs {
    /// What NCCL_GRAPH_DUMP_FILE wrote on the weakest node, in place of our model of NCCL's search.
    #[arg(long, value_name = "FILE")]
    graph_dump: Option<PathBuf>,
}

impl DumpArgs {
    pub fn input(&self) -> Option<&Path> {
        self.graph_dump.as_deref()
    }

    pub(super) fn forecast(&self, topology: &Topology, stop: &Stop) -> Result<Forecast> {
        self.with(|dump| Forecast::new(topology, dump, stop))
    }

    /// Hands `model` the dump, if there is one. Its errors then name the file.
    pub(super) fn with<T>(&self, model: impl FnOnce(Option<&GraphFile>) -> Result<T>) -> Result<T> {
        let Some(path) = self.input() else { return model(None) };
        let outcome = GraphFile::parse(&read_text(path, MAX_DUMP)?).and_then(|dump| model(Some(&dump)));
        outcome.map_err(|error| error.at(path.display()))
    }
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub basis: &'static str,
    pub library: String,
    pub collective: &'static str,
    pub topology: String,
    pub gpus: usize,
    pub rows: Vec<Row>,
    pub notes: Vec<String>,
    /// At the last size.
    #[serde(skip)]
    pub example: Collective,
}

#[derive(Serialize)]
pub(crate) struct Row {
    pub size_bytes: u64,
    pub time_us: f64,
    pub low_us: f64,
    pub high_us: f64,
    pub algbw_gb_per_s: f64,
    pub busbw_gb_per_s: f64,
    /// NCCL's own choice and its own model's time, where it has such a model.
    pub algorithm: Option<Algorithm>,
    pub protocol: Option<String>,
    pub channels: Option<usize>,
    pub nccl_model_us: Option<f64>,
    /// What the time is of.
    pub method: &'static str,
    pub thread_blocks: usize,
}

impl Row {
    fn new(collective: &Collective, Call { time, choice, method, blocks, .. }: Call) -> Self {
        let algbw = Bandwidth(collective.size.0 as f64 / time.time.0).gb_per_s();
        Self {
            size_bytes: collective.size.0,
            time_us: time.time.0,
            low_us: time.low().0,
            high_us: time.high().0,
            algbw_gb_per_s: algbw,
            busbw_gb_per_s: algbw * bus_factor(collective),
            algorithm: choice.map(|choice| choice.algorithm),
            protocol: choice.map(|choice| choice.protocol.to_string()),
            channels: choice.map(|choice| choice.channels),
            nccl_model_us: choice.map(|choice| choice.time.0),
            method,
            thread_blocks: blocks,
        }
    }
}

impl Request {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.network.input().chain(self.dump.input())
    }

    /// The ranks' own network, the library on it, and at least one call.
    pub(super) fn load(&self, context: &Context) -> Result<(Topology, Forecast, Vec<Collective>)> {
        if self.collective == CollectiveKind::AllToAllV {
            return Err(Error::input(
                "nccl-tests has no alltoallv; `synth --demand FILE --xml FILE` gives NCCL's time for one",
            ));
        }
        let (sizes, stop) =
            (sizes(&self.size).map_err(|error| error.at("--size"))?, context.options(None).stop);
        let topology = self.network.narrow(self.network.load(context)?, &stop)?.topology;
        let calls = sizes.into_iter().map(|size| Collective::new(self.collective, topology.gpus(), size));
        let calls = calls.collect::<Result<_>>().map_err(|error| error.at("--size"))?;
        let forecast = self.dump.forecast(&topology, &stop)?;
        Ok((topology, forecast, calls))
    }
}

pub(crate) fn predict(request: &Request, context: &Context) -> Result<Report> {
    let (topology, forecast, mut calls) = request.load(context)?;
    let row = |call: &Collective| Ok(Row::new(call, forecast.call(call, request.algorithm)?));
    Ok(Report {
        basis: BASIS,
        library: forecast.library.to_string(),
        collective: request.collective.name(),
        gpus: topology.gpus(),
        topology: topology.name,
        rows: calls.iter().map(row).collect::<Result<_>>()?,
        notes: forecast.notes,
        example: calls.pop().ok_or_else(|| Error::bug("there is no size"))?,
    })
}

/// Both ends of `FROM..TO`, or a single size twice.
pub(super) fn size_range(text: &str) -> Result<[Bytes; 2]> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let sizes: [Bytes; 2] = [least.parse()?, most.trim_start_matches(['=', '.']).parse()?];
    if sizes[0] > sizes[1] {
        return Err(Error::input("give the smaller size first, as in 1KiB..1GiB"));
    }
    Ok(sizes)
}

pub(super) fn sizes(text: &str) -> Result<Vec<Bytes>> {
    let mut sizes = Vec::new();
    for part in text.split(',') {
        // A bare 000 is more likely the end of 1,000 than a size of its own.
        if part.starts_with('0') && part[1..].starts_with(|next: char| next.is_ascii_digit()) {
            return Err(Error::input("commas part the sizes, so write 1000 without one"));
        }
        let [least, most] = size_range(part)?;
        sizes.extend(
            std::iter::successors(Some(least), |size| Some(Bytes(2 * size.0)))
                .take_while(|size| *size < most),
        );
        sizes.push(most);
        if sizes.len() > MAX_SIZES {
            return Err(Error::input(format!("it has over {MAX_SIZES} sizes; give fewer")));
        }
    }
    Ok(sizes)
}
