//! From what the tests measured to new figures for one class of links.

use serde::Serialize;

use super::Fit;
use super::class::Class;
use super::traffic::{NEAR_LIMIT, Traffic};
use crate::api::placement::{Groups, RunArgs, doubt, open_readings};
use crate::base::{Bandwidth, Error, Result, Stop};
use crate::formats::logs::{Job, Operation, Table, Test};
use crate::model::{CollectiveKind, Pattern, Topology};

/// A link below this part of its nominal rate is likely misconfigured.
pub(super) const FAR_BELOW: f64 = 0.65;
/// Up to this much of the wire rate is an error of measurement, and counts as the wire rate.
pub(super) const NOISE: f64 = 1.02;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Adjustment {
    pub class: String,
    /// The pair of GPUs that a point-to-point test is taken to have run between.
    pub between: [u32; 2],
    /// What the test would have measured if the topology were right.
    pub nominal_gb_per_s: f64,
    pub nominal_latency_us: f64,
    /// What every bandwidth of the class is multiplied by.
    pub scale: f64,
    pub link_latency_us: Option<f64>,
    /// The place in `fits` of the test that gave the scale, if any did.
    pub fit: Option<usize>,
    /// The new rate of the link between that pair, and the rate of its wire.
    pub link_gb_per_s: f64,
    pub wire_gb_per_s: f64,
}

/// What one table says of the class.
struct Measurement {
    /// Of the wire rate.
    part: f64,
    /// What the table's bandwidth would be at the stated rates, and at the wire's.
    nominal: [Bandwidth; 2],
    /// Why the part may be too high.
    caveat: Option<&'static str>,
}

pub(super) struct Adjuster<'a> {
    pub topology: &'a Topology,
    pub class: &'a Class,
    pub run: &'a RunArgs,
    /// Whether `--between` gave the class's route.
    pub has_pair: bool,
    pub stop: &'a Stop,
}

pub(super) fn far_below(part: f64, nominal: Bandwidth) -> String {
    format!(
        "it measures {:.0}% of the nominal {nominal}, which is far below; check the link's width and speed, GPUDirect, and that the test used this link",
        100.0 * part
    )
}

impl Adjuster<'_> {
    /// `fits` are those of `tables`. A table that can't be used is an error only if none can.
    pub fn adjust(&self, tables: &[Table], fits: &[Fit], warnings: &mut Vec<String>) -> Result<Adjustment> {
        let (class, wires) = (self.class, self.class.at_wire_rates(self.topology));
        let (mut usable, mut refusals, mut nominal) = (Vec::new(), Vec::new(), None);
        for (index, (table, fit)) in tables.iter().zip(fits).enumerate() {
            let Some(rate) = fit.bandwidth_gb_per_s.map(Bandwidth::from_gb_per_s) else { continue };
            let measured = match &table.test {
                Test::Nccl(job) => self.collective(job, fit, &wires, warnings),
                test => self.point_to_point(test, rate),
            };
            match measured {
                Ok(measured) if measured.part > NOISE => {
                    nominal = nominal.or(Some(measured.nominal[0]));
                    warnings.push(self.above_wire(table, rate, measured.nominal[1]));
                }
                Ok(measured) => usable.push((index, measured)),
                Err(error) if error.is_stop() => return Err(error),
                Err(error) => refusals.push(error.at(&table.name)),
            }
        }
        let latency = fits.iter().filter_map(|fit| fit.latency_us).reduce(f64::min);
        if usable.is_empty() && latency.is_none() && nominal.is_none() && !refusals.is_empty() {
            return Err(refusals.swap_remove(0));
        }
        warnings.extend(refusals.iter().map(|error| format!("left out {error}")));
        // A stream of messages shows a link's rate better than single ones do. Among equals, the link
        // can do at least the best.
        let rank = |(index, own): &(usize, Measurement)| {
            (fits[*index].is_collective, fits[*index].latency_us.is_some(), own.caveat.is_some())
        };
        let best =
            usable.into_iter().min_by(|a, b| rank(a).cmp(&rank(b)).then(b.1.part.total_cmp(&a.1.part)));
        let mut part = class.stated_part;
        if let Some((_, best)) = &best {
            // Four digits of the link's rate are more than a test settles.
            let wire = class.wire_rate().0;
            part = format!("{:.3e}", best.part * wire)
                .parse()
                .map_or(best.part, |rate: f64| rate / wire)
                .min(1.0);
            warnings.extend(best.caveat.map(str::to_owned));
            warnings.extend((part < FAR_BELOW).then(|| far_below(part, best.nominal[1])));
        }
        let nominal = best.as_ref().map(|best| best.1.nominal[0]).or(nominal);
        let (own, others): (Vec<_>, Vec<_>) =
            class.route.links.iter().map(|&id| self.topology.link(id)).partition(|link| class.has(link));
        let others: f64 = others.iter().map(|link| link.latency.0).sum();
        Ok(Adjustment {
            class: class.name.clone(),
            between: [class.route.from.0, class.route.to.0],
            nominal_gb_per_s: nominal.unwrap_or(class.example.bandwidth).gb_per_s(),
            nominal_latency_us: class.route.latency(self.topology).0,
            scale: part / class.stated_part,
            link_latency_us: latency.map(|latency| (latency - others).max(0.0) / own.len() as f64),
            fit: best.map(|best| best.0),
            link_gb_per_s: class.wire_rate().gb_per_s() * part,
            wire_gb_per_s: class.wire_rate().gb_per_s(),
        })
    }

    fn point_to_point(&self, test: &Test, rate: Bandwidth) -> Result<Measurement> {
        if let Test::OsuBandwidth { pairs: pairs @ 2.. } = test {
            return Err(Error::input(format!(
                "its {pairs} pairs ran at once, and it doesn't say how many of them shared a link; use osu_bw, or one pair"
            )));
        }
        let (class, wire) = (self.class, self.class.wire_rate());
        let mut others =
            class.route.links.iter().map(|&id| self.topology.link(id)).filter(|link| !class.has(link));
        let is_full = |limit: Bandwidth| {
            limit.0 < NEAR_LIMIT * wire.0 && (FAR_BELOW..=NOISE).contains(&(rate.0 / limit.0))
        };
        if let Some(limit) = others.find(|link| is_full(link.bandwidth)) {
            let (other, name) = (limit.class.as_deref().unwrap_or("other"), &class.name);
            return Err(Error::input(format!(
                "the {other} link on its way, of {}, limits this test, so it doesn't measure the {name} links; calibrate that class with it",
                limit.bandwidth
            )));
        }
        Ok(Measurement { part: rate.0 / wire.0, nominal: [class.example.bandwidth, wire], caveat: None })
    }

    fn collective(
        &self,
        job: &Job,
        fit: &Fit,
        wires: &Topology,
        warnings: &mut Vec<String>,
    ) -> Result<Measurement> {
        let pair = [self.class.route.from, self.class.route.to];
        let groups = match self.has_pair && job.ranks == Some(2) && !job.is_split {
            true => vec![pair.to_vec()],
            false => self.run.groups(job, self.topology, Some(pair), warnings)?,
        };
        let traffic = Traffic {
            topology: wires,
            class: &self.class.name,
            groups: &groups,
            root: job.root,
            stop: self.stop,
        };
        let mut costs: Vec<_> = open_readings(job).map(|reading| traffic.cost(reading.operation)).collect();
        // Tests that can't be told apart may yet load the links alike, as gather and scatter do.
        let are_alike = costs.windows(2).all(|pair| match pair {
            [Ok(a), Ok(b)] => (a.class / b.class - 1.0).abs() < 0.01,
            pair => pair.iter().all(Result::is_err),
        });
        let Some(cost) = costs.pop().filter(|_| are_alike).transpose()? else {
            return Err(Error::input(doubt(job).unwrap_or_default()));
        };
        warnings.extend(job.operation.and(doubt(job)));
        let rate = |part: f64| Bandwidth(fit.bus_factor / (cost.class / part + cost.rest));
        Ok(Measurement {
            part: cost.class / (fit.micros_per_byte - cost.rest).max(0.0),
            nominal: [rate(self.class.stated_part), rate(1.0)],
            caveat: self.caveat(job, &groups),
        })
    }

    /// Where an allreduce may have moved fewer bytes than the ring that is assumed.
    fn caveat(&self, job: &Job, groups: &Groups) -> Option<&'static str> {
        let group = groups.first().filter(|group| group.len() > 2)?;
        let all = self.topology.node_of_each_gpu();
        let nodes = group.iter().map(|gpu| all[gpu.index()]).collect::<std::collections::BTreeSet<_>>().len();
        let may_differ = match job.algorithms(CollectiveKind::AllReduce) {
            Some(algorithm) => !algorithm.eq_ignore_ascii_case("ring"),
            None => nodes == 2 || nodes == 1 && !self.topology.inventory.reducing_switches.is_empty(),
        };
        (may_differ && job.operation == Some(Operation::Collective(CollectiveKind::AllReduce))).then_some(
            "the allreduce is taken for a ring; if it ran as a tree or with NVLS or SHARP, the links are slower than this. all_gather_perf, or NCCL_ALGO=Ring, settles it",
        )
    }

    fn above_wire(&self, table: &Table, rate: Bandwidth, most: Bandwidth) -> String {
        let pattern = match table.job().and_then(|job| job.operation) {
            Some(Operation::Collective(kind)) => kind.pattern(),
            _ => Pattern::Unicast,
        };
        let cause = match pattern {
            Pattern::AllReduce => {
                "A tree, or reduction in a switch (NVLS, SHARP), moves fewer bytes than the ring that busbw assumes; use all_gather_perf, or NCCL_ALGO=Ring"
            }
            Pattern::Unicast => "The test may have used other links too, such as a second NIC",
            _ => {
                "A switch may have copied or added the data (NVLS, SHARP), or more links were in use; try NCCL_ALGO=Ring"
            }
        };
        format!(
            "{} measures {rate}, which exceeds the {most} that the {} links allow at their wire rate, so it is not used for their bandwidth. {cause}. If the topology's rate is too low, correct it there",
            table.name, self.class.name
        )
    }
}
