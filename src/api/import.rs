//! `topology import`: machines, a fabric and a job's hosts, as one topology file.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Context;
use super::machine_flags::MachineFlags;
use crate::base::{Bytes, Error, Result, quoted};
pub(crate) use crate::formats::fabric::Summary;
use crate::formats::fabric::{self, Allocation, Cluster, Fabric, Machine, Notes};
use crate::formats::import;
pub(crate) use crate::formats::import::Imported;
use crate::formats::input::read_text;
use crate::formats::topology::{self, built_in};

const MAX_FILE: Bytes = Bytes(16 << 20);
const STDIN: &str = "-";

#[derive(Args)]
pub(crate) struct ImportRequest {
    /// The output of `nvidia-smi topo -m` or `rocm-smi --showtopo`, or NCCL's topology XML. By default, standard input.
    file: Option<PathBuf>,
    /// Write the topology here, as TOML.
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Take the machine from this built-in, in place of FILE.
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    machine: Option<String>,
    /// The number of such machines. By default one, or as many as --hosts or --fabric has.
    #[arg(long, value_name = "N")]
    nodes: Option<usize>,
    /// Give a node, a range of them or a host another machine's file or built-in, as in 3=sick.txt.
    #[arg(long = "node", value_name = "INDEX=FILE", value_parser = replacement)]
    replaced: Vec<(String, String)>,
    /// Slurm's topology.conf, or the output of `scontrol show topology` or `ibnetdiscover`.
    #[arg(long, value_name = "FILE")]
    fabric: Option<PathBuf>,
    /// The job's hosts in rank order, as $SLURM_JOB_NODELIST has them, or @FILE for a host file.
    #[arg(long, value_name = "LIST")]
    hosts: Option<String>,
    /// A switch's downlink over its uplink bandwidth, where the fabric's file has no rates, as in 2 or 2:1.
    #[arg(long, value_name = "RATIO", requires = "fabric", value_parser = ratio)]
    oversubscription: Option<f64>,
    #[command(flatten)]
    figures: MachineFlags,
}

fn replacement(text: &str) -> Result<(String, String)> {
    match text.split_once('=').map(|(nodes, machine)| (nodes.trim(), machine)) {
        Some((nodes, machine)) if !nodes.is_empty() && !machine.is_empty() => {
            Ok((nodes.into(), machine.into()))
        }
        _ => Err(Error::input("write it as in 3=sick.txt, 2-3=dgx-a100 or gpu-17=topo.xml")),
    }
}

fn ratio(text: &str) -> Result<f64> {
    let (down, up) = text.split_once(':').unwrap_or((text, "1"));
    let ratio = down.trim().parse::<f64>().and_then(|down| Ok(down / up.trim().parse::<f64>()?));
    let ratio = ratio.ok().filter(|ratio| (1.0..=1000.0).contains(ratio));
    ratio.ok_or_else(|| Error::input("give a ratio from 1 to 1000, as in 2 or 3:2"))
}

#[derive(Serialize)]
pub(crate) struct Report {
    #[serde(flatten)]
    pub imported: Imported,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fabric: Option<Summary>,
}

impl ImportRequest {
    /// Every file that it reads.
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let others =
            self.replaced.iter().map(|(_, source)| source).filter(|name| built_in::named(name).is_none());
        let files = [self.machine_file(), self.fabric.as_deref(), self.host_file()];
        files.into_iter().flatten().chain(others.map(Path::new))
    }

    fn machine_file(&self) -> Option<&Path> {
        self.file.as_deref().or(self.machine.is_none().then_some(Path::new(STDIN)))
    }

    fn host_file(&self) -> Option<&Path> {
        let hosts = self.hosts.as_deref()?;
        let is_file = hosts == STDIN || hosts.contains('/') || Path::new(hosts).is_file();
        hosts.strip_prefix('@').or(is_file.then_some(hosts)).map(Path::new)
    }

    fn hosts(&self) -> Result<Option<Vec<String>>> {
        match self.host_file() {
            Some(path) => {
                fabric::host_file(&read_text(path, MAX_FILE)?).map(Some).map_err(|e| e.at(path.display()))
            }
            None => self.hosts.as_deref().map(fabric::host_list).transpose(),
        }
    }

    fn source(&self) -> Result<Source<'_>> {
        const NOTHING: &str = "no machine was given; name a FILE with the output of `nvidia-smi topo -m`, \
            pipe that in, or choose a built-in with --machine NAME";
        let Some(path) = self.machine_file() else {
            return Ok(Source::BuiltIn(self.machine.as_deref().unwrap_or_default()));
        };
        if self.file.is_none() && std::io::stdin().is_terminal() {
            return Err(Error::input(NOTHING));
        }
        match read_text(path, MAX_FILE)? {
            text if self.file.is_none() && text.trim().is_empty() => Err(Error::input(NOTHING)),
            text => Ok(Source::File(path, text)),
        }
    }
}

/// Where a machine is described.
enum Source<'a> {
    BuiltIn(&'a str),
    File(&'a Path, String),
}

impl<'a> Source<'a> {
    fn of_node(name: &'a str) -> Result<Self> {
        let path = Path::new(name);
        let is_file = name == STDIN || name.contains(['/', '\\', '.']) || path.exists();
        match built_in::named(name).is_some() || !is_file {
            true => Ok(Self::BuiltIn(name)),
            false => Ok(Self::File(path, read_text(path, MAX_FILE)?)),
        }
    }

    /// The machine as a node of `job`, or alone.
    fn read(&self, figures: &MachineFlags, job: Option<&Allocation>) -> Result<(Machine, Imported)> {
        let (nodes, has_fabric) = job.map_or((1, false), |job| (job.nodes, job.fabric.is_some()));
        match self {
            Self::BuiltIn(name) => {
                let mut machine = Machine::built_in(name)?;
                figures.nic.into_iter().for_each(|rate| machine.set_nic_rate(rate));
                let read = Vec::from_iter(machine.description().map(str::to_owned));
                let assumed = vec![format!(
                    "the built-in's figures; `topology show {name} --source` says which are published"
                )];
                let (warnings, is_damaged, toml) = Default::default();
                Ok((
                    machine,
                    Imported {
                        source: "a built-in",
                        gpus: 0,
                        nodes,
                        read,
                        assumed,
                        warnings,
                        is_damaged,
                        toml,
                    },
                ))
            }
            Self::File(path, text) => {
                let import = |nodes| {
                    let hints = import::Hints { has_fabric, ..figures.hints("node".into(), nodes)? };
                    import::import(text, &hints).map_err(|e| e.at(path.display()))
                };
                let alone = import(1)?;
                if alone.nodes > 1 {
                    let fault =
                        "it covers several hosts; with --hosts, --fabric or --node, give one machine's file";
                    return Err(Error::input(fault).at(path.display()));
                }
                // Two nodes are enough to give it a fabric.
                let imported = if nodes > 1 { import(2)? } else { alone };
                Ok((Machine::parse(&imported.toml)?, imported))
            }
        }
    }

    /// Whether both are files that, without any flag, seem to be of different GPUs.
    fn differs_from(&self, other: &Self) -> bool {
        let unaided = |source: &Self| match source {
            Self::File(..) => source.read(&MachineFlags::default(), None).ok().map(|(machine, _)| machine),
            Self::BuiltIn(_) => None,
        };
        unaided(self).zip(unaided(other)).is_some_and(|(own, other)| !own.has_gpu_of(&other))
    }
}

pub(crate) fn import(request: &ImportRequest, context: &Context) -> Result<Report> {
    if request.inputs().filter(|&path| path == Path::new(STDIN)).count() > 1 {
        return Err(Error::input(
            "only one input can be standard input; give the machine as FILE or with --machine",
        ));
    }
    let is_cluster = request.fabric.is_some() || request.hosts.is_some() || !request.replaced.is_empty();
    let report = match request.source()? {
        Source::File(path, text) if !is_cluster => {
            let hints = request.figures.hints(topology::name_of(&request.out), request.nodes.unwrap_or(1))?;
            let imported = import::import(&text, &hints).map_err(|error| error.at(path.display()))?;
            Report { imported, fabric: None }
        }
        source => import_cluster(request, &source)?,
    };
    report.imported.warnings.iter().for_each(|warning| context.progress.warn(warning));
    Ok(report)
}

fn import_cluster(request: &ImportRequest, source: &Source) -> Result<Report> {
    let read =
        |path: &Path| Fabric::read(&read_text(path, fabric::MAX_FILE)?).map_err(|e| e.at(path.display()));
    let fabric = request.fabric.as_deref().map(read).transpose()?;
    let hosts = request.hosts().map_err(|error| error.at("--hosts"))?;
    let allocation = Allocation::new(request.nodes, hosts, fabric.as_ref())?;
    let (nodes, cable_rate) = (allocation.nodes, fabric.as_ref().and_then(Fabric::nic_rate));
    let mut figures = request.figures.clone();
    figures.nic = cable_rate.or(figures.nic);
    let (machine, mut imported) = source.read(&figures, Some(&allocation)).map_err(|error| match source {
        Source::BuiltIn(_) => error.at("--machine"),
        Source::File(..) => error,
    })?;
    if nodes > 1 && !imported.warnings.is_empty() {
        let line = "what the warnings say of the machine holds for every node that --node doesn't replace";
        imported.assumed.push(line.to_owned());
    }
    let (name, oversubscription) = (topology::name_of(&request.out), request.oversubscription);
    let mut cluster =
        Cluster { name, allocation, machines: vec![machine], machine_of: vec![0; nodes], oversubscription };
    let mut has_files = matches!(source, Source::File(..));
    for (list, name) in &request.replaced {
        let at_flag = |error: Error| error.at(format_args!("--node {list}"));
        let other = Source::of_node(name).map_err(at_flag)?;
        has_files |= matches!(other, Source::File(..));
        replace(&mut cluster, list, (&other, source), &figures, &mut imported).map_err(at_flag)?;
    }
    if !has_files && figures != figures.only_nic() {
        return Err(Error::input(
            "a built-in has its own figures, and only --nic changes them; drop the other flags, or import a FILE",
        ));
    }
    if cable_rate.is_some() && request.figures.nic.is_some() {
        imported.warnings.push("--nic is not used, as the fabric's file has each adapter's rate".into());
    }
    imported.warnings.extend(fabric.iter().flat_map(|fabric| fabric.warnings.clone()));
    let (toml, notes) = cluster.toml()?;
    add(&mut imported, "", notes);
    let gpus = topology::parse(&toml, None)?.gpus();
    Ok(Report {
        imported: Imported { gpus, nodes, toml, ..imported },
        fabric: fabric.as_ref().map(Fabric::summary),
    })
}

/// Makes the nodes of `list` the `other` machine, in place of the `usual` one.
fn replace(
    cluster: &mut Cluster,
    list: &str,
    (other, usual): (&Source, &Source),
    figures: &MachineFlags,
    report: &mut Imported,
) -> Result<()> {
    let is_other_gpu = *figures != figures.only_nic() && other.differs_from(usual);
    let figures = match other {
        Source::BuiltIn(_) => &MachineFlags::default(),
        Source::File(..) if is_other_gpu => &figures.only_nic(),
        Source::File(..) => figures,
    };
    let (machine, Imported { read, mut assumed, warnings, .. }) =
        other.read(figures, Some(&cluster.allocation))?;
    assumed.retain(|line| !report.assumed.contains(line));
    assumed.extend(
        is_other_gpu.then(|| "it has another GPU, so of the machine's flags only --nic applies".into()),
    );
    for node in cluster.allocation.select(list)? {
        if std::mem::replace(&mut cluster.machine_of[node], cluster.machines.len()) != 0 {
            return Err(Error::input(format!("node {node} is given twice; name it once")));
        }
    }
    cluster.machines.push(machine);
    add(report, &format!("node {}: ", quoted(list)), Notes { read, assumed, warnings });
    Ok(())
}

fn add(report: &mut Imported, label: &str, notes: Notes) {
    let labelled = |lines: Vec<String>| lines.into_iter().map(|line| format!("{label}{line}"));
    report.read.extend(labelled(notes.read));
    report.assumed.extend(labelled(notes.assumed));
    report.warnings.extend(labelled(notes.warnings));
}
