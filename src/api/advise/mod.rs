//! `flowcoll advise`: what to change about stock NCCL or RCCL, or that nothing is worth changing.

mod environment;
mod gain;
mod graph;
mod guesses;
mod job;
mod placement;
mod report;
mod variables;

use std::path::PathBuf;

use clap::Args;
use clap::builder::Resettable;

use self::gain::{Setup, WORTH_IN_TIME};
use self::job::Job;
pub(crate) use self::report::{Advice, Drain, Gain, MANIFEST, Report, Ring, Verdict, contents};
use self::report::{GENERATOR, Kind, Present};
use super::Context;
use super::predict::DumpArgs;
use super::problem::NetworkArgs;
use super::report::{BASIS, FORMAT, Omitted};
use crate::base::{Error, Result};
use crate::formats::folder::resolve;
use crate::model::{CollectiveKind, Guess, Pattern};
use crate::synth::Options;
use crate::targets::nccl::Settings;

/// A gain under this shows as 1.00.
const LEAST_GAIN: f64 = 1.005;
const WHOLE_RISK: &str = "the gain is that of a call over all GPUs; --group NAME weighs a group's own";

#[derive(Args)]
#[command(mut_arg("parallel", |flag| flag.requires(Resettable::Reset)))]
pub(crate) struct Request {
    /// The job's collectives, as in allreduce,allgather.
    #[arg(long, value_name = "NAMES", value_delimiter = ',', required_unless_present = "profile")]
    collective: Vec<CollectiveKind>,
    /// A list as in 1MiB,1GiB, or a range whose sizes double [default: 1GiB].
    #[arg(long, value_name = "A,B|FROM..TO", allow_hyphen_values = true)]
    size: Option<String>,
    /// Weigh the calls of this saved profile, trace or log, and heed its groups. --collective and --size narrow it.
    #[arg(long, value_name = "FILE")]
    profile: Vec<PathBuf>,
    #[command(flatten)]
    dump: DumpArgs,
    /// The folder for env.sh, the files and report.html. Earlier advice there is replaced.
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    network: NetworkArgs,
}

/// What every kind of advice starts from, and what it adds to.
struct Advisor<'a> {
    job: &'a Job,
    /// One communicator of all the job's GPUs, as it runs today.
    stock: &'a Setup<'a>,
    /// The communicator that the calls are weighed in: the slowest group of `--group`, or else `stock`.
    weighed: &'a Setup<'a>,
    options: &'a Options,
    /// Absolute.
    folder: PathBuf,
    advice: Vec<Advice>,
    withheld: Vec<Omitted>,
    notes: Vec<String>,
}

pub(crate) fn advise(request: &Request, context: &Context) -> Result<Report> {
    let options = context.options(None);
    let job = Job::load(request, context, &options.stop)?;
    let stock =
        request.dump.with(|dump| Setup::new(&job.topology, Settings { dump, ..Settings::default() }))?;
    let group = job.group.as_ref().map(|group| Setup::new(group, Settings::default())).transpose()?;
    let weighed = group.as_ref().unwrap_or(&stock);
    let folder = resolve(&request.out)?;
    if folder.to_str().is_none_or(|text| text.contains(char::is_control)) {
        return Err(
            Error::input("the path must be UTF-8 without control characters, to go into env.sh").at("--out")
        );
    }
    let scope = job.is_whole_unstated.then(|| {
        format!(
            "The figures are for a call over all {} GPUs, which is none of the groups of --parallel. \
             --group NAME weighs a group's own calls, which may gain nothing.",
            job.topology.gpus()
        )
    });
    let unused = (group.is_some() && request.dump.input().is_some()).then(|| {
        "--graph-dump shows the rings of all GPUs, so those of --group are still modelled.".to_owned()
    });
    let notes = [scope.as_slice(), unused.as_slice(), &job.notes, &weighed.forecast.notes].concat();
    let mut advisor = Advisor {
        job: &job,
        stock: &stock,
        weighed,
        options: &options,
        folder,
        advice: vec![],
        withheld: vec![],
        notes,
    };
    advisor.add_variables()?;
    let ring_bound = advisor.add_graph_files()?;
    advisor.add_other_gpus()?;
    advisor.add_host_order()?;
    advisor
        .advice
        .sort_by(|a, b| a.experiment.cmp(&b.experiment).then(b.total.gain.total_cmp(&a.total.gain)));
    let drain = advisor.drain()?;
    let Advisor { advice, withheld, notes, folder, .. } = advisor;
    let present = |kind: CollectiveKind| Present {
        collective: kind.name(),
        algorithm: weighed.algorithm(kind),
        busbw_gb_per_s: weighed.busbw(kind),
    };
    Ok(Report {
        format: FORMAT,
        generator: GENERATOR,
        basis: BASIS,
        topology: job.topology.name.clone(),
        gpus: job.topology.gpus(),
        group: request.network.group.clone().filter(|_| group.is_some()),
        library: stock.stock.library,
        verdict: if advice.is_empty() { Verdict::Keep } else { Verdict::Change },
        stock: job.kinds().filter(|kind| kind.pattern() != Pattern::Unicast).map(present).collect(),
        ring_bound_gb_per_s: ring_bound.filter(|_| group.is_none()),
        files: advice.iter().flat_map(|one| &one.files).map(|file| file.0.to_owned()).collect(),
        environment: environment::script(&advice, &folder),
        rings: weighed.rings(),
        folder: request.out.clone(),
        advice,
        withheld,
        drain,
        notes,
        warnings: job.warnings.clone(),
    })
}

impl Advisor<'_> {
    /// Keeps `advice` if the job's own calls would gain by it.
    fn offer(&mut self, mut advice: Advice) {
        let Gain { gain, gain_high, .. } = advice.total;
        if let Some(guess) = self.guess_under(&advice) {
            if guess == Guess::Wiring || advice.kind == Kind::GraphFile {
                return self.withhold(&advice, &guesses::doubt(guess));
            }
            advice.experiment = true;
            advice.risks.insert(0, guesses::doubt(guess));
        }
        if gain < 1.0 / LEAST_GAIN {
            let loss = 100.0 * (1.0 / gain - 1.0);
            return self
                .withhold(&advice, &format!("the job's calls are predicted to take {loss:.0}% longer"));
        }
        if gain < LEAST_GAIN || gain_high < WORTH_IN_TIME {
            return self.withhold(
                &advice,
                "the job's own calls, at their sizes, are predicted to gain next to nothing",
            );
        }
        // An order of hosts is weighed in the groups that span hosts, and has its own doubts.
        if self.job.is_whole_unstated && advice.kind != Kind::HostOrder {
            advice.experiment = true;
            advice.risks.insert(0, WHOLE_RISK.to_owned());
        }
        self.advice.push(advice);
    }

    fn withhold(&mut self, advice: &Advice, reason: &str) {
        let Advice { summary, collective, stock_busbw_gb_per_s: before, busbw_gb_per_s: after, .. } = advice;
        let name = format!("{summary} ({collective} from {before:.0} to {after:.0} GB/s)");
        self.withheld.push(Omitted { name, reason: reason.to_owned() });
    }

    /// The highest bus bandwidth that the variables offered so far, or none, give `kind`.
    fn best_by_variables(&self, kind: CollectiveKind) -> f64 {
        let gains =
            self.advice.iter().filter(|one| one.kind == Kind::Variables).flat_map(|one| &one.collectives);
        let own = gains.filter(|gain| gain.collective == kind.name());
        own.map(|gain| gain.busbw_gb_per_s).fold(self.stock.busbw(kind), f64::max)
    }
}
