//! `flowcoll topology import`.

use std::path::PathBuf;

use clap::Args;

use crate::base::error::Result;
use crate::base::units::{Bandwidth, Bytes};
use crate::cli::output;
use crate::formats::import::{Hints, Model, Wiring, import};
use crate::formats::output::{Claims, Outputs};

const MAX_FILE: Bytes = Bytes(16 << 20);

#[derive(Args)]
pub(in crate::cli) struct ImportArgs {
    /// The output of `nvidia-smi topo -m` or `rocm-smi --showtopo`, or NCCL's topology XML. `-` is standard input.
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Write the topology here, as TOML.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The GPU model, as in A100 or MI300X.
    #[arg(long, value_name = "MODEL")]
    gpu: Option<String>,
    /// The number of such machines.
    #[arg(long, value_name = "N", default_value_t = 1)]
    nodes: usize,
    /// The rate of one NIC, as in 400Gb/s.
    #[arg(long, value_name = "RATE")]
    nic: Option<Bandwidth>,
    /// The NICs of one machine that are on the training fabric.
    #[arg(long, value_name = "N")]
    nics: Option<usize>,
    /// How NVLinks are wired, where the file can't tell: switch, direct, pairs or none.
    #[arg(long, value_name = "WIRING")]
    nvlink: Option<Wiring>,
}

pub(super) fn run(args: &ImportArgs, json: bool) -> Result<()> {
    let mut claims = Claims::new([&*args.file], json);
    let out = claims.claim("--out", Some(&args.out))?;
    let name = args.out.file_stem().map(|stem| stem.to_string_lossy().chars().take(64).collect::<String>());
    let hints = Hints {
        name: name
            .filter(|name| name.contains(char::is_alphanumeric))
            .unwrap_or_else(|| "imported".to_owned()),
        nodes: args.nodes,
        model: args.gpu.as_deref().map(Model::find).transpose().map_err(|error| error.at("--gpu"))?,
        nic_speed: args.nic,
        nics: args.nics,
        wiring: args.nvlink,
    };
    let imported = import(&crate::formats::input::read_text(&args.file, MAX_FILE)?, &hints)
        .map_err(|error| error.at(args.file.display()))?;
    Outputs::default().add(out.as_ref(), |out| out.write_all(imported.toml.as_bytes())).write()?;
    imported.warnings.iter().for_each(output::warn);
    output::report(&imported, json, claims.takes_stdout())
}
