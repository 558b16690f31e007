//! Fitting the graphs of a file to a machine.

use super::graph::{Channel, Graph, Pattern};
use super::machine::{Address, Machine};
use crate::base::{Error, Result, runs};

const REMEDY: &str =
    "give the dump of a job on these very GPUs and nodes, and best its NCCL_TOPO_DUMP_FILE as the topology";

/// The same graph by places in `machine`'s lists.
pub(super) fn fit(graph: &Graph<Address>, machine: &Machine) -> Result<Graph> {
    let misfit =
        |fault: String| Error::input(format!("the graph dump does not fit the topology: {fault}; {REMEDY}"));
    let nics: Vec<Address> = machine.nics.iter().map(|nic| nic.address).collect();
    let find = |what: &str, all: &[Address], one: Address| {
        all.iter().position(|&own| own == one).ok_or_else(|| {
            let own: Vec<usize> =
                all.iter().filter(|own| own.host == one.host).map(|own| own.number).collect();
            misfit(match own.is_empty() {
                true => format!("it names host {} of an NVLink domain, which the node lacks", one.host),
                false => format!("it names {what} {}, but the node has only {}", one.number, runs(&own)),
            })
        })
    };
    let channel = |listed: &Channel<Address>| {
        let gpus =
            listed.gpus.iter().map(|&gpu| find("GPU", &machine.gpus, gpu)).collect::<Result<Vec<_>>>()?;
        if graph.pattern != Pattern::Nvls && gpus.len() != machine.gpus.len() {
            return Err(misfit(format!(
                "its channels have {} GPUs, but the node has {}",
                gpus.len(),
                machine.gpus.len()
            )));
        }
        let nics = match (listed.nics, nics.is_empty()) {
            (None, true) => None,
            (Some([entry, exit]), false) => Some([find("NIC", &nics, entry)?, find("NIC", &nics, exit)?]),
            (None, false) => {
                return Err(misfit("it is of a job on one node, but the topology has several".into()));
            }
            (Some(_), true) => {
                return Err(misfit("it is of a job on several nodes, but the topology has one".into()));
            }
        };
        let last = if graph.pattern == Pattern::Ring { gpus[gpus.len() - 1] } else { gpus[0] };
        let paths = &machine.paths;
        let ends = match nics {
            Some([entry, exit]) => [&paths.from_nics[entry][gpus[0]], &paths.to_nics[last][exit]],
            None => [&paths.between_gpus[last][gpus[0]]; 2],
        };
        let mut hops = gpus.windows(2).map(|hop| &paths.between_gpus[hop[0]][hop[1]]).chain(ends);
        match hops.all(Option::is_some) {
            true => Ok(Channel { gpus, nics }),
            false => Err(misfit("a channel joins devices that have no path between them".into())),
        }
    };
    if graph.pattern == Pattern::Nvls && !machine.has_nvswitch() {
        return Err(misfit("it has NVLS channels, but the node has no NVSwitch".into()));
    }
    Ok(Graph {
        pattern: graph.pattern,
        cross_nic: graph.cross_nic,
        speed_intra: graph.speed_intra,
        speed_inter: graph.speed_inter,
        class_intra: graph.class_intra,
        class_inter: graph.class_inter,
        nic_latency: graph.nic_latency,
        same_channels: graph.same_channels,
        channels: graph.channels.iter().map(channel).collect::<Result<_>>()?,
    })
}
