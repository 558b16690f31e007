//! `flowcoll topology calibrate` and `flowcoll topology validate`.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use crate::api::calibrate::{Adjustment, Fit, Validation};
use crate::base::error::{Error, Result};
use crate::base::units::{Bandwidth, Bytes, Micros};
use crate::cli::output;
use crate::formats::logs::{Log, Table, Test};
use crate::formats::output::{Claims, Outputs};
use crate::formats::topology::built_in;
use crate::model::collective::{Collective, CollectiveKind};
use crate::model::topology::Topology;
use crate::synth::Baselines;
use crate::targets::msccl::{Program, Runtime};

const MAX_FILE: Bytes = Bytes(256 << 20);
/// A link below this part of its nominal rate, or this many times its latency, is likely misconfigured.
const FAR_BELOW: f64 = 0.65;
const FAR_ABOVE: f64 = 10.0;

#[derive(Args)]
pub(in crate::cli) struct CalibrateArgs {
    /// The output of osu_bw, osu_latency or nccl-tests, for one class of links. `-` is standard input.
    #[arg(value_name = "LOG", required = true)]
    logs: Vec<PathBuf>,
    /// The topology whose links were measured.
    #[arg(long, value_name = "NAME|FILE")]
    topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N", requires = "topology")]
    nodes: Option<usize>,
    /// The class of those links, as `topology show` lists it.
    #[arg(long, value_name = "NAME", requires = "topology")]
    class: Option<String>,
    /// The two GPUs that the test ran between, as in 0,8.
    #[arg(long, value_name = "A,B", requires = "topology")]
    between: Option<String>,
    /// Without a topology, the rate that the link should have.
    #[arg(long, value_name = "RATE", conflicts_with = "topology")]
    nominal: Option<Bandwidth>,
    /// Write the topology with the fitted figures here.
    #[arg(long, value_name = "FILE", requires = "topology")]
    out: Option<PathBuf>,
}

#[derive(serde::Serialize)]
struct Calibration {
    fits: Vec<Fit>,
    skipped: Vec<String>,
    adjustment: Option<Adjustment>,
    warnings: Vec<String>,
}

fn read_log(path: &Path, skipped: &mut Vec<String>) -> Result<Vec<Table>> {
    let log = Log::read(&crate::formats::input::read_text(path, MAX_FILE)?)
        .map_err(|error| error.at(path.display()))?;
    for reason in log.skipped {
        skipped.push(format!("{}: {reason}", path.display()));
        output::note(format_args!("skipped {}: {reason}", path.display()));
    }
    Ok(log.tables)
}

pub(super) fn calibrate(args: &CalibrateArgs, json: bool) -> Result<()> {
    let mut claims = Claims::new(args.logs.iter().map(PathBuf::as_path), json);
    let out = claims.claim("--out", args.out.as_deref())?;
    let mut report =
        Calibration { fits: Vec::new(), skipped: Vec::new(), adjustment: None, warnings: Vec::new() };
    for path in &args.logs {
        report.fits.extend(read_log(path, &mut report.skipped)?.iter().map(Fit::new));
    }
    if let Some(name) = &args.topology {
        let topology = super::load(name, args.nodes)?;
        let pair = |text: &String| {
            let ranks = crate::base::ids::parse_ranks(text, topology.gpus())?;
            ranks.try_into().map_err(|_| Error::input("give two GPUs, as in 0,8"))
        };
        let between = args.between.as_ref().map(pair).transpose().map_err(|error| error.at("--between"))?;
        let adjustment = Adjustment::new(&topology, args.class.as_deref(), between, &report.fits)?;
        if out.is_some() {
            let own = || crate::formats::input::read_text(Path::new(name), MAX_FILE);
            let text =
                built_in::find(name).map_or_else(own, |(text, _)| Ok(built_in::resized(text, &topology)))?;
            let edited = adjustment.apply(&text)?;
            Outputs::default().add(out.as_ref(), |out| out.write_all(edited.as_bytes())).write()?;
        }
        report.adjustment = Some(adjustment);
    }
    report.warn(args.nominal);
    report.warnings.iter().for_each(output::warn);
    output::report(&report, json, claims.takes_stdout())
}

impl Calibration {
    fn warn(&mut self, nominal: Option<Bandwidth>) {
        let best = self.fits.iter().filter_map(|fit| fit.bandwidth_gb_per_s).reduce(f64::max);
        let stated =
            nominal.map(Bandwidth::gb_per_s).zip(best).map(|(nominal, best)| (nominal, best / nominal));
        match self.adjustment.as_ref().map(|adjustment| (adjustment.nominal_gb_per_s, adjustment.scale)).or(stated) {
            Some((nominal, part)) if part < FAR_BELOW => self.warnings.push(format!(
                "it measures {:.0}% of the nominal {}, which is far below; check the link's width and speed, GPUDirect, and that the test used this link",
                100.0 * part,
                Bandwidth::from_gb_per_s(nominal)
            )),
            Some((_, part)) if part > 1.02 => self.warnings.push("it measures more than the nominal rate; the test may have used other links, or in-switch reduction".to_owned()),
            _ => {}
        }
        let latency = self.fits.iter().filter_map(|fit| fit.latency_us).reduce(f64::min);
        if let Some((measured, nominal)) =
            latency.zip(self.adjustment.as_ref().map(|adjustment| adjustment.nominal_latency_us))
            && measured > FAR_ABOVE * nominal.max(1.0)
        {
            self.warnings.push(format!(
                "the latency is {}, far above the nominal {}; the test may have run over TCP",
                Micros(measured),
                Micros(nominal)
            ));
        }
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.fits.iter().map(Fit::to_string).collect::<Vec<_>>().join("\n"))?;
        let Some(Adjustment { class, between: [a, b], scale, link_latency_us, .. }) = &self.adjustment else {
            return Ok(());
        };
        write!(
            f,
            "\n\nThe {class} links, as between gpu{a} and gpu{b}, have {:.1}% of their stated bandwidth",
            100.0 * scale
        )?;
        link_latency_us
            .iter()
            .try_for_each(|&latency| write!(f, " and {} of latency each", Micros(latency)))?;
        write!(f, ".")
    }
}

#[derive(Args)]
pub(in crate::cli) struct ValidateArgs {
    /// The output of nccl-tests.
    log: PathBuf,
    /// The topology that it ran on.
    #[arg(long, value_name = "NAME|FILE")]
    topology: String,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N")]
    nodes: Option<usize>,
    /// The collective, where the log doesn't tell or holds several.
    #[arg(long, value_name = "NAME")]
    collective: Option<CollectiveKind>,
    /// Predict this file, in place of NCCL's ring.
    #[arg(long, value_name = "FILE")]
    xml: Option<PathBuf>,
    /// The NCCL_MAX_NCHANNELS that the run had.
    #[arg(long, value_name = "N", conflicts_with = "xml", value_parser = clap::value_parser!(u8).range(1..))]
    channels: Option<u8>,
    /// Take the in-place times, not the out-of-place ones.
    #[arg(long)]
    in_place: bool,
}

pub(super) fn validate(args: &ValidateArgs, json: bool) -> Result<()> {
    let topology: Arc<Topology> = super::load(&args.topology, args.nodes)?.into();
    let file = args
        .xml
        .as_deref()
        .map(|path| crate::cli::files::valid_program(path, Runtime::default()))
        .transpose()?;
    let baselines = Baselines::new(&topology, &Default::default())?;
    let wanted = args.collective.or(file.as_ref().map(|program| program.collective));
    let mut validations = Vec::new();
    for table in read_log(&args.log, &mut Vec::new())? {
        let Test::Nccl { collective, .. } = table.test else { continue };
        let kind = collective.or(wanted.filter(|_| table.name == "nccl-tests"));
        let Some(kind) = kind.filter(|&kind| wanted.is_none_or(|wanted| wanted == kind)) else { continue };
        if let Some(ranks) = table.ranks.filter(|&ranks| ranks != topology.gpus()) {
            return Err(Error::input(format!(
                "the log is of {ranks} ranks, but {} has {} GPUs; check --nodes",
                topology.name,
                topology.gpus()
            )));
        }
        let collective = Collective::new(kind, topology.gpus(), Bytes(1 << 30))?;
        let nccl = || -> Option<(String, Program)> {
            let ring = crate::targets::nccl::ring(&baselines, &collective, args.channels.map(usize::from))
                .map(|ring| ("NCCL's ring".to_owned(), ring));
            ring.or_else(|| {
                crate::targets::nccl::programs(&baselines, &collective, &Default::default())
                    .pop()
                    .and_then(|(_, direct)| Some(("direct sends".to_owned(), direct.ok()?)))
            })
        };
        validations.extend(match file.as_ref().zip(args.xml.as_ref()) {
            Some((program, path)) => {
                Some(Validation::new(&table, args.in_place, &path.display().to_string(), |size| {
                    program.predict(&topology, size).ok()
                }))
            }
            None => nccl().map(|(name, program)| {
                Validation::new(&table, args.in_place, &name, |size| {
                    crate::targets::nccl::predict(&program, &topology, size).ok()
                })
            }),
        });
    }
    if validations.is_empty() {
        return Err(Error::input(
            "it has no nccl-tests table whose collective can be told; name it with --collective",
        )
        .at(args.log.display()));
    }
    if json {
        output::print_json(&validations)
    } else {
        output::print(validations.iter().map(Validation::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}
