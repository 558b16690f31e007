//! The faults that slow a cluster: how a log shows each, and how to check for it.

use super::sweep::Sweep;
use crate::formats::logs::Tally;
use crate::targets::nccl::Library;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fault {
    Sockets,
    NoGpudirect,
    MissingNics,
    SlowNic,
    Acs,
    CongestedFabric,
    NoMultiNodeNvlink,
    NvlsOff,
    NoPeerAccess,
    SlowGpu,
    FewChannels,
    SlowHost,
}

pub(super) enum Clue {
    /// What in the log shows it.
    Shown(String),
    RuledOut,
    Silent,
}

impl Fault {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Sockets => "TCP sockets in place of RDMA",
            Self::NoGpudirect => "No GPUDirect RDMA, so the data goes through the hosts' memory",
            Self::MissingNics => "Only some of a node's NICs are in use",
            Self::SlowNic => "One slow NIC, cable or PCIe slot, which every channel waits for",
            Self::Acs => "ACS or an IOMMU sends PCIe traffic through the CPU",
            Self::CongestedFabric => "An oversubscribed or congested fabric",
            Self::NoMultiNodeNvlink => "NVLink between the nodes is off, so the NICs carry the traffic",
            Self::NvlsOff => "NVLS is off, or a ring was forced",
            Self::NoPeerAccess => "No peer access, so GPUs talk through the host's memory",
            Self::SlowGpu => "A GPU has lost links, is throttled, or is shared with another job",
            Self::FewChannels => "Too few channels, from a variable or from another machine's graph file",
            Self::SlowHost => "The hosts are slow to launch and to poll, as when ranks share a core",
        }
    }

    /// A command to run on each node, and what it shows if the fault is there.
    pub(super) fn check(self, library: Library) -> [&'static str; 2] {
        let is_amd = library == Library::Rccl;
        match self {
            Self::Sockets => [
                "ibv_devinfo | grep -E 'hca_id|state'",
                "no active port where the job runs; with NCCL_DEBUG=INFO, the log has `Using network Socket`",
            ],
            Self::NoGpudirect => [
                "lsmod | grep -E 'peer_?mem|peer_direct'",
                "no module, unless DMA-BUF is used; with NCCL_DEBUG=INFO, the `via NET` lines lack GDRDMA",
            ],
            Self::MissingNics => [
                "grep . /sys/class/infiniband/*/ports/*/state; printenv NCCL_IB_HCA",
                "ports that are down, missing from the container, or left out by the variable",
            ],
            Self::SlowNic => [
                "grep . /sys/class/infiniband/*/ports/*/rate /sys/class/infiniband/*/device/current_link_{speed,width}",
                "one that is below the others; testing the nodes in pairs finds its node",
            ],
            Self::Acs => [
                "sudo lspci -vvv | grep ACSCtl",
                "SrcValid+ on the PCIe switches; a virtual machine needs ATS instead",
            ],
            Self::CongestedFabric => [
                "grep . /sys/class/infiniband/*/ports/*/counters/port_xmit_wait",
                "counts that grow during the test, while two nodes under one leaf switch are normal",
            ],
            Self::NoMultiNodeNvlink => [
                "nvidia-imex-ctl -N; ls /dev/nvidia-caps-imex-channels",
                "a node that is not ready, or no channel where the job runs",
            ],
            Self::NvlsOff => [
                "printenv NCCL_NVLS_ENABLE NCCL_ALGO; systemctl is-active nvidia-fabricmanager",
                "0 or Ring; with NCCL_DEBUG=INFO, the log has `0 nvls channels`",
            ],
            Self::NoPeerAccess if is_amd => {
                ["rocm-smi --showtopoaccess; printenv NCCL_P2P_DISABLE", "a pair with False, or 1"]
            }
            Self::NoPeerAccess => {
                ["nvidia-smi topo -p2p r; printenv NCCL_P2P_DISABLE", "a pair that is not OK, or 1"]
            }
            Self::SlowGpu if is_amd => [
                "rocm-smi --showtopotype --showclocks --showpids",
                "a pair without XGMI, a low clock, or another process",
            ],
            Self::SlowGpu => [
                "nvidia-smi nvlink --status; nvidia-smi -q -d PERFORMANCE,PIDS",
                "an inactive link, an active slowdown, or another process",
            ],
            Self::FewChannels => [
                "env | cat - /etc/nccl.conf | grep -E 'NCHANNELS|_CTAS|NCCL_(GRAPH|TOPO)_FILE'",
                "a limit or a file; run again without it",
            ],
            Self::SlowHost => [
                "cat /sys/devices/system/cpu/cpu0/cpufreq/scaling_governor; grep Cpus_allowed_list /proc/self/status",
                "powersave, or under the job's launcher fewer than two cores for a rank",
            ],
        }
    }

    /// What in the log shows it, if the cluster can have it.
    pub(super) fn evidence(self, sweep: &Sweep) -> Option<String> {
        match self.clue(sweep) {
            Clue::Shown(text) if !self.degrees(sweep).is_empty() => Some(text),
            _ => None,
        }
    }

    pub(super) fn clue(self, sweep: &Sweep) -> Clue {
        let setup = &sweep.table.job.setup;
        let set = |settings: &[&str]| {
            let mut own = setup.variables.iter().map(|(name, value)| format!("{name}={value}"));
            own.find(|own| settings.iter().any(|setting| setting.eq_ignore_ascii_case(own)))
        };
        // The library's own messages come before a variable, which a plug-in may ignore.
        let by = |Tally { yes, no }: Tally, text: &str, settings: &[&str]| match (yes, no) {
            (0, 0) => set(settings).map_or(Clue::Silent, Clue::Shown),
            (_, 0) => Clue::RuledOut,
            (0, _) => Clue::Shown(text.to_owned()),
            _ => Clue::Shown(format!("{text}, in {no} of {} messages", yes + no)),
        };
        let has_sockets = setup.sockets.yes > 0;
        match self {
            Self::Sockets => {
                let rdma = Tally { yes: setup.sockets.no, no: setup.sockets.yes };
                by(rdma, "its network is Socket", &["NCCL_IB_DISABLE=1", "NCCL_NET=Socket"])
            }
            Self::NoGpudirect if has_sockets => Clue::RuledOut,
            Self::NoGpudirect => by(
                setup.gpudirect,
                "connections via NET lack GDRDMA",
                &["NCCL_NET_GDR_LEVEL=0", "NCCL_NET_GDR_LEVEL=LOC"],
            ),
            // It slows only the traffic that would have passed the CPU by.
            Self::Acs if setup.gpudirect.no > 0 && setup.gpudirect.yes == 0 => Clue::RuledOut,
            Self::MissingNics => match setup.rdma_ports {
                Some(ports) if (1..sweep.nics().len()).contains(&ports) => {
                    Clue::Shown(format!("`NET/IB : Using` lists only {ports}"))
                }
                _ => Clue::Silent,
            },
            Self::NoMultiNodeNvlink => by(setup.multi_node_nvlink, "MNNVL 0", &["NCCL_MNNVL_ENABLE=0"]),
            Self::NvlsOff => match set(&["NCCL_NVLS_ENABLE=0"]) {
                Some(setting) => Clue::Shown(setting),
                None => by(setup.nvls, "NVLS is not available", &[]),
            },
            Self::NoPeerAccess => {
                by(setup.peer_access, "connections go via SHM", &["NCCL_P2P_DISABLE=1", "NCCL_P2P_LEVEL=LOC"])
            }
            Self::FewChannels => {
                let file =
                    setup.variables.get("NCCL_GRAPH_FILE").map(|file| format!("NCCL_GRAPH_FILE={file}"));
                match channel_limit(sweep).map(|limit| limit.1).or(file) {
                    Some(text) => Clue::Shown(text),
                    None if setup.channels >= Some(sweep.forecast.cluster.blocks) => Clue::RuledOut,
                    None => Clue::Silent,
                }
            }
            Self::SlowNic | Self::Acs | Self::CongestedFabric | Self::SlowGpu | Self::SlowHost => {
                Clue::Silent
            }
        }
    }
}

/// A number of channels under the usual one, and the variable that sets it.
pub(super) fn channel_limit(sweep: &Sweep) -> Option<(usize, String)> {
    let limit = |name: &str| {
        let count: usize = sweep.table.job.setup.variables.get(name)?.parse().ok()?;
        (1..sweep.forecast.cluster.blocks).contains(&count).then(|| (count, format!("{name}={count}")))
    };
    ["NCCL_MAX_NCHANNELS", "NCCL_MAX_CTAS"].into_iter().filter_map(limit).min()
}
