//! A network with parts that have failed or slowed down.

use super::{Link, Topology};
use crate::base::error::{Error, Result};
use crate::base::ids::{DeviceId, Rank, ranks};
use crate::base::names::quoted;
use crate::base::units::{Bandwidth, Fraction};

/// Some links, and the devices that go with them.
#[derive(Default)]
struct Target {
    devices: Vec<DeviceId>,
    links: Vec<usize>,
}

impl Topology {
    /// The same devices with what is left of the links, and the GPUs that still work.
    ///
    /// A failure names GPUs, switches, `node3`, the links `a:b`, or one direction `a->b`. After the
    /// colon may stand a class of links. A slowdown adds `=50%` or `=12.5GB/s`.
    pub(crate) fn with_faults(&self, failures: &[String], slowdowns: &[String]) -> Result<(Self, Vec<Rank>)> {
        let mut links: Vec<Option<Link>> = self.links().iter().cloned().map(Some).collect();
        let mut has_failed = vec![false; self.devices()];
        for failure in failures {
            let target = self.target(failure).map_err(|error| error.at("--fail"))?;
            target.devices.iter().for_each(|device| has_failed[device.index()] = true);
            target.links.iter().for_each(|&link| links[link] = None);
        }
        for slowdown in slowdowns {
            self.slow_down(slowdown, &mut links).map_err(|error| error.at("--slow"))?;
        }
        let survivors: Vec<Rank> = ranks(self.gpus()).filter(|gpu| !has_failed[gpu.index()]).collect();
        if survivors.is_empty() {
            return Err(Error::unmet("every GPU has failed"));
        }
        Ok((self.with_links(links.into_iter().flatten().collect()), survivors))
    }

    fn slow_down(&self, text: &str, links: &mut [Option<Link>]) -> Result<()> {
        let example = || {
            Error::input(format!(
                "{} lacks the speed that is left, as in gpu3:fabric=50% or node1=12.5GB/s",
                quoted(text)
            ))
        };
        let (name, speed) = text.rsplit_once('=').ok_or_else(example)?;
        let part = speed.parse::<Fraction>().ok().map(|fraction| fraction.0);
        if part.is_some_and(|part| part <= 0.0 || part > 1.0) {
            return Err(Error::input(format!(
                "{} is not above 0% and up to 100%; for a dead link use --fail",
                quoted(speed)
            )));
        }
        let most = if part.is_some() { f64::INFINITY } else { speed.parse::<Bandwidth>()?.0 };
        for index in self.target(name)?.links {
            if let Some(link) = &mut links[index] {
                link.bandwidth.0 = (link.bandwidth.0 * part.unwrap_or(1.0)).clamp(Bandwidth::MIN.0, most);
            }
        }
        Ok(())
    }

    fn target(&self, text: &str) -> Result<Target> {
        let (text, names) = (text.trim(), self.device_names());
        let links_where = |keeps: &dyn Fn(&Link) -> bool| {
            (0..self.links().len()).filter(|&link| keeps(&self.links()[link])).collect()
        };
        let ends = [("->", false), (":", true)]
            .into_iter()
            .find_map(|(mark, both)| Some((text.split_once(mark)?, both)));
        let Some(((first, second), is_both_ways)) = ends.filter(|_| names.get(text).is_none()) else {
            let devices = self.devices_called(text)?;
            let is_hit = self.marked(&devices);
            return Ok(Target {
                links: links_where(&|link| is_hit[link.from.index()] || is_hit[link.to.index()]),
                devices,
            });
        };
        let is_first = self.marked(&self.devices_called(first)?);
        let is_class = |link: &Link| link.class.as_deref() == Some(second.trim());
        let is_second = self.marked(&if self.links().iter().any(is_class) {
            Vec::new()
        } else {
            self.devices_called(second)?
        });
        let joins = |link: &Link, a: DeviceId, b: DeviceId| {
            is_first[a.index()] && (is_second[b.index()] || is_class(link))
        };
        let links: Vec<usize> = links_where(&|link| {
            joins(link, link.from, link.to) || (is_both_ways && joins(link, link.to, link.from))
        });
        if links.is_empty() {
            let neighbours = self.links().iter().filter(|link| is_first[link.from.index()]).take(8);
            let neighbours: Vec<String> = neighbours.map(|link| self.device_name(link.to)).collect();
            return Err(Error::input(format!(
                "there is no link {}; {} is linked to {}",
                quoted(text),
                quoted(first),
                neighbours.join(", ")
            )));
        }
        Ok(Target { links, ..Target::default() })
    }

    fn devices_called(&self, text: &str) -> Result<Vec<DeviceId>> {
        let (names, nodes) = (self.device_names(), &self.machines.ranks);
        match super::devices::numbered("node", text.trim()).filter(|_| names.get(text).is_none()) {
            None => names.select(text),
            Some(node) if node < nodes.len() => Ok(nodes[node].iter().map(|&gpu| gpu.into()).collect()),
            Some(_) if nodes.is_empty() => Err(Error::input("the topology has no nodes; name the GPUs")),
            Some(node) => Err(Error::input(format!(
                "there is no node{node}; the nodes are node0 to node{}",
                nodes.len() - 1
            ))),
        }
    }

    fn marked(&self, devices: &[DeviceId]) -> Vec<bool> {
        let mut marks = vec![false; self.devices()];
        devices.iter().for_each(|device| marks[device.index()] = true);
        marks
    }
}
