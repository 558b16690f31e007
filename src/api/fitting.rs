//! Predictions under trial figures, so that `scripts/fit_figures.py` fits the very model that users get.

use std::io::{BufRead, Write};
use std::path::PathBuf;

use clap::Parser;
use serde::Deserialize;

use super::{Context, predict};
use crate::base::{Bytes, Error, Result, Stop};
use crate::formats::input::read_bytes;
use crate::model::{Collective, Topology};
use crate::predict::{Figures, Platform};
use crate::targets::msccl::{Program, Runtime};
use crate::targets::nccl::{Algorithm, Forecast};

/// The flags of `predict`, and a file to time in place of the library.
#[derive(Parser)]
#[command(no_binary_name = true)]
struct Flags {
    #[command(flatten)]
    request: predict::Request,
    #[arg(long)]
    xml: Option<PathBuf>,
    /// As NCCL_MAX_NCHANNELS would set it.
    #[arg(long)]
    blocks: Option<std::num::NonZeroUsize>,
}

struct Case {
    topology: Topology,
    forecast: Forecast,
    calls: Vec<Collective>,
    only: Option<Algorithm>,
    file: Option<Program>,
}

#[derive(Deserialize)]
struct Trial {
    figures: Figures,
    cases: Vec<usize>,
}

/// Reads a line with each case's flags, then answers each line of a trial with one of its predictions.
pub(crate) fn serve(input: impl BufRead, mut out: impl Write) -> Result<()> {
    let mut lines = input.lines().map_while(Result::ok);
    let flags: Vec<Vec<String>> =
        serde_json::from_str(&lines.next().unwrap_or_default()).map_err(Error::input)?;
    let cases = flags.iter().map(|flags| Case::new(flags)).collect::<Result<Vec<_>>>()?;
    for line in lines {
        let Trial { figures, cases: wanted } = serde_json::from_str(&line).map_err(Error::input)?;
        let answers = wanted.iter().filter_map(|&case| cases.get(case)).map(|case| case.predict(&figures));
        let answer = serde_json::json!(answers.collect::<Result<Vec<_>>>()?.concat());
        writeln!(out, "{answer}").and_then(|()| out.flush()).map_err(Error::input)?;
    }
    Ok(())
}

impl Case {
    fn new(flags: &[String]) -> Result<Self> {
        let Flags { request, xml, blocks } = Flags::try_parse_from(flags).map_err(Error::input)?;
        let (topology, mut forecast, calls) = request.load(&Context::default())?;
        forecast.cluster.blocks = blocks.map_or(forecast.cluster.blocks, usize::from);
        // Unchecked, since some of the measured files run only at small sizes.
        let read = |path: PathBuf| {
            Program::parse(&read_bytes(&path, Bytes(1 << 26))?, Runtime::Rccl).map_err(Error::input)
        };
        let file = xml.map(read).transpose()?;
        Ok(Self { topology, forecast, calls, only: request.algorithm, file })
    }

    /// For each size, the time and its spread.
    fn predict(&self, figures: &Figures) -> Result<Vec<[f64; 2]>> {
        let platform = Platform::of(&self.topology);
        let costs = platform.costs(figures);
        let one = |call: &Collective| match &self.file {
            Some(file) => {
                Ok([file.replay(file.protocol, &costs, &self.topology, call.size, &Stop::default())?.0, 0.0])
            }
            None => {
                let time = self.forecast.call_on(&self.forecast.cluster, figures, call, self.only)?.time;
                Ok([time.time.0, time.spread])
            }
        };
        self.calls.iter().map(one).collect()
    }
}
