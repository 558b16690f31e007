//! One way to run the job, and what another would gain over it.

use super::job::{Calls, Job};
use super::report::{Advice, CollectiveGain, Gain, Ring};
use crate::base::{Bandwidth, Bytes, Result, grouped, ranks};
use crate::model::{Collective, CollectiveKind, Pattern, Topology};
use crate::targets::nccl::host_order::Fabric;
use crate::targets::nccl::{Algorithm, Call, Class, Forecast, Settings, Stock};

/// The least that advice must multiply the bandwidth of large calls by, and the speed of the job's own.
pub(super) const WORTH_AT_RATINGS: f64 = 1.05;
pub(super) const WORTH_IN_TIME: f64 = 1.03;
/// The same where the ratings are least sure: for chains, and for rings through a CPU.
pub(super) const WORTH_A_TRY: f64 = 1.2;
/// Assumed: how many times as fast as our estimate of them the library's own rings may be.
const SEARCH_DOUBT: f64 = 1.3;

pub(super) struct Setup<'a> {
    pub topology: &'a Topology,
    pub stock: Stock,
    pub forecast: Forecast,
    /// As `NCCL_ALGO` forces it for allreduce.
    forced: Option<Algorithm>,
    /// What the links above the leaves let a node send.
    limit: Option<Bandwidth>,
}

impl<'a> Setup<'a> {
    pub fn new(topology: &'a Topology, settings: Settings) -> Result<Self> {
        Ok(Self::of(topology, Stock::under(topology, settings)?))
    }

    fn of(topology: &'a Topology, stock: Stock) -> Self {
        let fabric = Fabric::new(topology, &stock);
        let limit = fabric.strain(&fabric.order, &[ranks(topology.gpus()).collect()]).limit;
        Self { topology, forecast: Forecast::of(topology, stock.clone()), stock, forced: None, limit }
    }

    pub fn forcing(&self, algorithm: Algorithm) -> Self {
        Self { forced: Some(algorithm), ..Self::of(self.topology, self.stock.clone()) }
    }

    /// With the hosts in an order under which the fabric has this limit.
    pub fn limited_to(&self, limit: Option<Bandwidth>) -> Self {
        let mut setup = Self { limit, ..Self::of(self.topology, self.stock.clone()) };
        let cluster = &mut setup.forecast.cluster;
        let rates = [(&mut cluster.ring, Algorithm::Ring), (&mut cluster.tree, Algorithm::Tree)];
        for (rates, algorithm) in
            rates.into_iter().chain(cluster.nvls.as_mut().map(|own| (own, Algorithm::Nvls)))
        {
            let own = self.stock.sustained(algorithm).network;
            rates.network = own.map(|own| limit.filter(|limit| limit.0 < own.0).unwrap_or(own));
        }
        setup
    }

    fn forced(&self, kind: CollectiveKind) -> Option<Algorithm> {
        self.forced.filter(|_| kind == CollectiveKind::AllReduce)
    }

    /// Of large calls.
    pub fn algorithm(&self, kind: CollectiveKind) -> Algorithm {
        self.forced(kind).unwrap_or_else(|| self.stock.large_choice(kind))
    }

    /// Of large calls at NCCL's ratings, in GB/s to two decimals.
    pub fn busbw(&self, kind: CollectiveKind) -> f64 {
        let own = self.stock.busbw(kind, self.algorithm(kind)).gb_per_s();
        (100.0 * self.limit.map_or(own, |limit| limit.gb_per_s().min(own))).round() / 100.0
    }

    /// The most that it multiplies the bandwidth of one of the job's collectives by.
    pub fn best_ratio(&self, before: &Self, job: &Job) -> f64 {
        job.kinds().map(|kind| self.ratio(before, kind)).fold(0.0, f64::max)
    }

    fn ratio(&self, before: &Self, kind: CollectiveKind) -> f64 {
        let is_known = kind.pattern() != Pattern::Unicast && before.busbw(kind) > 0.0;
        if is_known { self.busbw(kind) / before.busbw(kind) } else { 1.0 }
    }

    fn call(&self, calls: &Calls) -> Result<Call> {
        self.forecast
            .call(&Collective::new(calls.kind, self.stock.ranks, calls.size)?, self.forced(calls.kind))
    }

    /// Of all the job's calls, in microseconds.
    pub fn time(&self, job: &Job) -> Result<f64> {
        job.calls.iter().map(|calls| Ok(calls.count * self.call(calls)?.time.time.0)).sum()
    }

    /// Advice to go from `before` to this, with its figures and the risks that they show.
    pub fn against(&self, before: &Self, job: &Job) -> Result<Advice> {
        let (mut all, mut collectives, mut worst) = (Times::default(), Vec::new(), (1.0, job.calls[0]));
        let mut is_sure = false;
        for (kind, calls) in grouped(job.calls.iter().map(|calls| (calls.kind, calls))) {
            let (mut own, ratio) = (Times::default(), self.ratio(before, kind));
            let least = Calls { kind, size: Bytes(self.stock.ranks as u64), count: 1.0 };
            let latencies = [before.call(&least)?, self.call(&least)?].map(|call| call.time.time.0);
            for calls in calls {
                let one = Times::new(
                    before.call(calls)?,
                    self.call(calls)?,
                    ratio,
                    latencies,
                    before.stock.estimate.is_some(),
                );
                [&mut own, &mut all].into_iter().for_each(|sum| sum.add(&one, calls.count));
                worst =
                    if one.after / one.before > worst.0 { (one.after / one.before, *calls) } else { worst };
            }
            is_sure |= own.slow < own.before && own.gain().gain >= WORTH_IN_TIME;
            let [stock_busbw_gb_per_s, busbw_gb_per_s] = [before, self].map(|setup| setup.busbw(kind));
            let gain = CollectiveGain {
                collective: kind.name(),
                stock_busbw_gb_per_s,
                busbw_gb_per_s,
                times: own.gain(),
            };
            collectives.extend((kind.pattern() != Pattern::Unicast).then_some((ratio, gain)));
        }
        collectives.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut advice = Advice {
            total: all.gain(),
            experiment: job.are_calls_borrowed || !is_sure || all.gain().gain < WORTH_IN_TIME,
            collectives: collectives.into_iter().map(|own| own.1).collect(),
            rings: self.rings(),
            worst_path: before.worst_path().max(self.worst_path()),
            ..Advice::default()
        };
        advice.lead_with(advice.collectives.first().map_or("", |best| best.collective));
        if worst.0 > WORTH_IN_TIME {
            let (loss, Calls { kind, size, .. }) = (100.0 * (worst.0 - 1.0), worst.1);
            advice.risks.push(format!("{kind} of {size} is predicted to take {loss:.0}% longer"));
        }
        if before.stock.estimate.is_some() {
            advice.risks.push(
                "today's figure is an estimate, and your version may find better rings itself".to_owned(),
            );
        }
        Ok(advice)
    }

    /// A path to a NIC is never better than PCIe.
    fn worst_path(&self) -> Option<Class> {
        let graphs = [&self.stock.ring, &self.stock.tree];
        let to_nics =
            graphs.iter().filter(|_| self.stock.nodes > 1).map(|own| own.class_inter.max(Class::Pix));
        graphs.iter().map(|own| own.class_intra).chain(to_nics).max()
    }

    pub fn rings(&self) -> Vec<Ring> {
        self.channels(Algorithm::Ring)
    }

    /// Those of the weakest node.
    pub fn channels(&self, algorithm: Algorithm) -> Vec<Ring> {
        let (machine, mut rings) = (&self.stock.kinds[0].machine, Vec::<Ring>::new());
        for (channel, fullness) in self.stock.fullness(algorithm) {
            let gpu = |&gpu: &usize| (machine.gpus[gpu].number.to_string(), false);
            let mut stops: Vec<(String, bool)> = channel.gpus.iter().map(gpu).collect();
            match channel.nics.map(|ends| ends.map(|nic| (machine.nics[nic].label(), true))) {
                Some([entry, exit]) => stops = [vec![entry], stops, vec![exit]].concat(),
                None => stops.extend((algorithm == Algorithm::Ring).then(|| gpu(&channel.gpus[0]))),
            }
            match rings.iter_mut().find(|ring| ring.stops == stops) {
                Some(ring) => ring.copies += 1,
                None => rings.push(Ring { stops, fullness, copies: 1 }),
            }
        }
        rings
    }

    /// An nccl-tests command for the job's sizes of `collective`.
    pub fn test(&self, job: &Job, collective: &str, flags: &str) -> String {
        let sizes = job.calls.iter().filter(|calls| calls.kind.name() == collective).map(|calls| calls.size);
        let [Bytes(least), Bytes(most)] =
            [sizes.clone().min(), sizes.max()].map(|size| size.unwrap_or(Bytes(1 << 30)));
        let program = collective.replace("all", "all_").replace("reducescatter", "reduce_scatter");
        format!("mpirun -np {}{flags} {program}_perf -b {least} -e {most} -f 2 -g 1", self.stock.ranks)
    }
}

impl Advice {
    /// Makes its headline figures those of one of its collectives.
    pub(super) fn lead_with(&mut self, collective: &'static str) {
        let Some(own) = self.collectives.iter().find(|own| own.collective == collective) else { return };
        (self.collective, self.stock_busbw_gb_per_s, self.busbw_gb_per_s) =
            (collective, own.stock_busbw_gb_per_s, own.busbw_gb_per_s);
    }
}

/// In microseconds. `slow` and `fast` are the ends of the range of `after`, with `before` held fixed.
#[derive(Default)]
struct Times {
    before: f64,
    after: f64,
    slow: f64,
    fast: f64,
    /// `slow`, or more where the library's own search may do better than our model of it.
    doubted: f64,
}

impl Times {
    /// `ratio` is that of the bandwidths at NCCL's ratings. At best, all of the time but latency shrinks by it.
    fn new(
        old: Call,
        new: Call,
        ratio: f64,
        [old_latency, new_latency]: [f64; 2],
        is_estimate: bool,
    ) -> Self {
        let (before, after, spread) =
            (old.time.time.0, new.time.time.0, old.time.spread.max(new.time.spread));
        // Two runs of one algorithm share their errors, so only the difference between them is in doubt.
        let slow = match old.method == new.method {
            true => before - (before - after) * spread.copysign(after - before).exp(),
            false => after * spread.exp(),
        };
        let fast = after.min(new_latency + (before - old_latency).max(0.0) / ratio);
        let doubted = if is_estimate { slow.max(before.min(after * SEARCH_DOUBT)) } else { slow };
        Self { before, after, slow, fast, doubted }
    }

    fn add(&mut self, one: &Self, count: f64) {
        self.before += count * one.before;
        self.after += count * one.after;
        self.slow += count * one.slow;
        self.fast += count * one.fast;
        self.doubted += count * one.doubted;
    }

    fn gain(&self) -> Gain {
        let [gain, gain_low, gain_high] =
            [self.after, self.doubted, self.fast].map(|time| self.before / time);
        Gain { stock_time_us: self.before, time_us: self.after, gain, gain_low, gain_high }
    }
}
