//! What a log shows of how the test was set up.

use std::collections::BTreeMap;

/// The longest text that is kept of a name or a value, and of a warning.
const MAX_TEXT: usize = 64;
pub(super) const MAX_WARNING: usize = 160;
const MAX_VARIABLES: usize = 128;

/// Most of it is known only from the library's messages, which `NCCL_DEBUG=INFO` turns on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    /// Of the first rank that names it, as in `NVIDIA H100 80GB HBM3`.
    pub gpu_model: Option<String>,
    /// The test's `-g`, `-w` and `-n`.
    pub gpus_per_thread: Option<usize>,
    pub warm_ups: Option<usize>,
    pub iterations: Option<usize>,
    /// The library's variables, from its messages or from a command line.
    pub variables: BTreeMap<String, String>,
    /// Whether the library or the test itself listed them.
    pub(super) lists_variables: bool,
    /// Whether the network is TCP sockets, by process and by connection.
    pub sockets: Tally,
    /// Whether each connection across the network has GPUDirect RDMA.
    pub gpudirect: Tally,
    /// Whether each connection within a node has peer access, and so avoids the host's memory.
    pub peer_access: Tally,
    pub nvls: Tally,
    /// Whether NVLink joins the hosts.
    pub multi_node_nvlink: Tally,
    /// The fewest that any process reports.
    pub rdma_ports: Option<usize>,
    pub channels: Option<usize>,
    /// The library's first.
    pub warning: Option<String>,
}

/// How many messages say each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub yes: usize,
    pub no: usize,
}

impl Tally {
    fn add(&mut self, is_so: bool) {
        *(if is_so { &mut self.yes } else { &mut self.no }) += 1;
    }
}

impl Setup {
    /// Whether `NCCL_ALGO` would be in the log if it had been set. The library names it before it counts its
    /// channels, unless `NCCL_DEBUG_SUBSYS` leaves out `ENV`.
    pub fn would_show_algorithm(&self) -> bool {
        let has_env = |list: &String| {
            list.starts_with('^') != ["ENV", "ALL"].iter().any(|name| list.to_uppercase().contains(name))
        };
        self.variables.get("NCCL_DEBUG_SUBSYS").is_none_or(has_env) && self.channels.is_some()
            || self.lists_variables
    }

    pub(super) fn name_gpu(&mut self, name: &str) {
        let name = Some(printable(name, MAX_TEXT)).filter(|name| !name.is_empty());
        self.gpu_model = self.gpu_model.take().or(name);
    }

    /// Takes what any line of a log shows. `words` are its own.
    pub(super) fn read(&mut self, line: &str, words: &[&str]) {
        if let Some((_, message)) = line.split_once("NCCL INFO ") {
            self.message(message);
        } else if let Some((_, warning)) = line.split_once("NCCL WARN ") {
            self.warning.get_or_insert_with(|| printable(warning, MAX_WARNING));
        } else if line.contains("nThread ") {
            let after = |key: &str| words.windows(2).find(|pair| pair[0] == key)?[1].parse().ok();
            // As in `warmup iters: 5 iters: 20 agg iters: 1`.
            let mut counts =
                words.windows(2).filter(|pair| pair[0] == "iters:").map(|pair| pair[1].parse().ok());
            self.gpus_per_thread = after("nGpus");
            (self.warm_ups, self.iterations) = (counts.next().flatten(), counts.next().flatten());
        } else if !line.trim_start().starts_with('#') {
            words.iter().for_each(|word| self.assign(word));
        }
    }

    /// As in `NCCL_ALGO=Ring`.
    pub(super) fn assign(&mut self, word: &str) {
        if let Some((name, value)) = word.split_once('=') {
            self.set(name, value.trim_matches(['"', '\'', ';', '\\']));
        }
    }

    fn set(&mut self, name: &str, value: &str) {
        let is_own = name.starts_with("NCCL_") || name.starts_with("RCCL_");
        if is_own && !value.is_empty() && self.variables.len() < MAX_VARIABLES {
            self.variables.insert(printable(name, MAX_TEXT), printable(value, MAX_TEXT));
        }
    }

    fn message(&mut self, message: &str) {
        let least = |known: Option<usize>, count: usize| Some(known.map_or(count, |known| known.min(count)));
        let count_before = |key: &str| message.split_once(key)?.0.rsplit(' ').next()?.parse::<usize>().ok();
        let variable = message.split_once(" set by environment to ");
        self.lists_variables |= variable.is_some();
        if let Some((name, value)) = variable.or_else(|| message.split_once(" set to ")) {
            self.set(name.rsplit(' ').next().unwrap_or(name), value.trim().trim_end_matches('.'));
        } else if let Some(network) = message.strip_prefix("Using network ") {
            self.sockets.add(network.starts_with("Socket"));
        } else if let Some((_, transport)) = message.split_once(" via ") {
            match transport.split('/').next() {
                Some("NET") => {
                    self.sockets.add(transport.starts_with("NET/Socket"));
                    self.gpudirect.add(transport.contains("/GDRDMA"));
                }
                Some("P2P") => self.peer_access.add(true),
                Some(other) if other == "SHM" || other.contains("shared memory") => {
                    self.peer_access.add(false)
                }
                _ => {}
            }
        } else if let Some(ports) = message.strip_prefix("NET/IB : Using ") {
            // As in `[0]mlx5_0:1/IB [1]mlx5_1+mlx5_2:1/RoCE [RO]`.
            let ports = ports.split(' ').filter(|port| port.starts_with('[') && port.contains('/'));
            self.rdma_ports = least(self.rdma_ports, ports.map(|port| port.split('+').count()).sum());
        } else if let Some(rest) = message.strip_prefix("NVLS multicast support is ") {
            self.nvls.add(rest.starts_with("available"));
        } else if let Some(channels) = count_before(" coll channels") {
            self.channels = least(self.channels, channels);
            count_before(" nvls channels").into_iter().for_each(|count| self.nvls.add(count > 0));
        } else if let Some((_, state)) = message.split_once(" MNNVL ").filter(|_| message.contains("nNodes"))
        {
            self.multi_node_nvlink.add(state.starts_with('1'));
        }
    }
}

pub(super) fn printable(text: &str, most: usize) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(most).collect()
}
