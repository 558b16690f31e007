//! One attempt of NCCL's search: channels of one speed, packed depth-first until the steps run out.
//!
//! Which channels it finds depends on the order of its tries and on how steps are counted, so both follow NCCL.

use super::graph::{Channel, CrossNic, Graph, Pattern};
use super::machine::Class;
use super::options::{NicOrder, Options, Route, WHOLE};

const STEPS: i64 = 1 << 14;
const STEPS_FOR_SAME_CHANNELS: i64 = 1 << 8;
const STEPS_FOR_DEVICE_ORDER: i64 = 1 << 10;

/// The best graph so far, with the number of links on all its paths.
#[derive(Default)]
pub(super) struct Best {
    pub graph: Option<Graph>,
    pub hops: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    /// It found the most channels that were asked for.
    Full,
    Exhausted,
    GaveUp,
}

/// Packs `least` to `most` channels like those of `terms`, and keeps in `best` what beats it. Also returns
/// the steps taken.
pub(super) fn attempt(
    options: &Options,
    terms: &Graph,
    [least, most]: [usize; 2],
    best: &mut Best,
) -> (Outcome, i64) {
    let machine = options.machine;
    let allowed = if terms.same_channels { STEPS_FOR_SAME_CHANNELS } else { STEPS };
    let mut packing = Packing {
        options,
        terms,
        least,
        most,
        best,
        gpus: machine.gpus.len(),
        intra: terms.speed_intra.0 as i64,
        inter: terms.speed_inter.0 as i64,
        room: machine.links.iter().map(|link| link.rating.0 as i64).collect(),
        nic_room: machine.nics.iter().map(|nic| nic.rating.0 as i64).collect(),
        done: 0,
        orders: vec![vec![0; machine.gpus.len()]; most],
        nics: vec![[0; 2]; most],
        visited: vec![0; machine.gpus.len()],
        pending: Vec::new(),
        hops: 0,
        steps: allowed,
        is_full: false,
    };
    packing.open_channel();
    let outcome = match packing.steps {
        _ if packing.is_full => Outcome::Full,
        0 => Outcome::GaveUp,
        _ => Outcome::Exhausted,
    };
    (outcome, if terms.same_channels { allowed } else { allowed - packing.steps })
}

/// How the next GPU of a channel is picked.
#[derive(Clone, Copy)]
enum Order {
    ByDevice,
    AsLastChannel,
    Free,
}

/// Where a channel has got to.
#[derive(Clone, Copy)]
struct Walk {
    order: Order,
    /// The number of GPUs before this one.
    place: usize,
    /// The place at which it still has to reach a NIC.
    exit: Option<usize>,
}

struct Packing<'a> {
    options: &'a Options<'a>,
    terms: &'a Graph,
    least: usize,
    most: usize,
    best: &'a mut Best,
    gpus: usize,
    intra: i64,
    inter: i64,
    /// By link.
    room: Vec<i64>,
    nic_room: Vec<i64>,
    /// The number of whole channels, and so the index of the open one.
    done: usize,
    orders: Vec<Vec<usize>>,
    nics: Vec<[usize; 2]>,
    /// By GPU, a bit for each channel.
    visited: Vec<u64>,
    /// A stack of the GPUs that each level has yet to try.
    pending: Vec<usize>,
    hops: usize,
    steps: i64,
    is_full: bool,
}

impl<'a> Packing<'a> {
    fn is_over(&self) -> bool {
        self.is_full || self.steps == 0
    }

    fn step(&mut self) -> bool {
        let goes_on = !self.is_over();
        self.steps -= i64::from(goes_on);
        goes_on
    }

    /// Runs `rest` with the links loaded, if they have room.
    fn loaded(&mut self, loads: &[(usize, i64)], speed: i64, rest: impl FnOnce(&mut Self)) {
        if loads.iter().all(|&(link, load)| self.room[link] >= speed * load / WHOLE) {
            loads.iter().for_each(|&(link, load)| self.room[link] -= speed * load / WHOLE);
            rest(self);
            loads.iter().for_each(|&(link, load)| self.room[link] += speed * load / WHOLE);
        }
    }

    fn along(&mut self, route: &Option<Route>, worst: Class, speed: i64, rest: impl FnOnce(&mut Self)) {
        let Some(route) = route else { return };
        let is_chain = self.terms.pattern < Pattern::Ring;
        if (if is_chain { route.class_both_ways } else { route.class }) <= worst {
            self.hops += route.merit.1;
            self.loaded(&route.loads, speed, rest);
            self.hops -= route.merit.1;
        }
    }

    fn allowed(&self, nics: &'a NicOrder) -> &'a [(usize, Class)] {
        &nics[..nics.partition_point(|nic| nic.1 <= self.terms.class_inter)]
    }

    fn open_channel(&mut self) {
        if !self.nic_room.is_empty() {
            return self.open_at_nics();
        }
        let walk = |order| Walk { order, place: 0, exit: None };
        match self.done.checked_sub(1) {
            _ if self.terms.pattern == Pattern::Nvls => return self.visit(self.done, walk(Order::Free)),
            None => self.visit(0, walk(Order::ByDevice)),
            Some(last) => self.visit(self.orders[last][0], walk(Order::AsLastChannel)),
        }
        if self.done == 0 || !self.terms.same_channels {
            (0..self.gpus).for_each(|gpu| self.visit(gpu, walk(Order::Free)));
        }
    }

    /// The NICs that the open channel must have, as the second of a pair.
    fn swapped(&self) -> Option<[usize; 2]> {
        let is_paired = self.terms.pattern == Pattern::Ring && self.terms.cross_nic == CrossNic::InPairs;
        (is_paired && self.done % 2 == 1).then(|| [self.nics[self.done - 1][1], self.nics[self.done - 1][0]])
    }

    fn open_at_nics(&mut self) {
        let (options, done) = (self.options, self.done);
        let nics = self.allowed(&options.entries);
        let speed = self.inter / 1000 * 1000;
        for turn in 0..nics.len() {
            let nic = nics[(done + turn) % nics.len()].0;
            if self.is_over()
                || self.nic_room[nic] < speed
                || self.swapped().is_some_and(|ends| ends[0] != nic)
            {
                continue;
            }
            self.nics[done][0] = nic;
            self.nic_room[nic] -= speed;
            let is_settled = self.open_at(nic);
            self.nic_room[nic] += speed;
            if is_settled {
                return;
            }
        }
    }

    /// Whether the other NICs are to be left untried.
    fn open_at(&mut self, nic: usize) -> bool {
        let (options, done) = (self.options, self.done);
        if self.terms.pattern == Pattern::Nvls {
            let head = options.owners[nic].filter(|&gpu| self.orders[..done].iter().all(|own| own[0] != gpu));
            head.inspect(|&gpu| self.enter(nic, gpu, Order::Free));
            return head.is_some();
        }
        if done > 0 && self.terms.same_channels {
            self.enter(nic, self.orders[done - 1][0], Order::AsLastChannel);
            return false;
        }
        if done == 0 && !options.has_nvswitch {
            let steps = std::mem::replace(&mut self.steps, STEPS_FOR_DEVICE_ORDER);
            self.enter(nic, 0, Order::ByDevice);
            self.steps = steps;
        }
        options.first_gpus[nic].iter().for_each(|&gpu| self.enter(nic, gpu, Order::Free));
        false
    }

    fn enter(&mut self, nic: usize, gpu: usize, order: Order) {
        let exit = Some(if self.terms.pattern == Pattern::Ring { self.gpus - 1 } else { 0 });
        self.along(&self.options.from_nics[nic][gpu], self.terms.class_inter, self.inter, |this| {
            this.visit(gpu, Walk { order, place: 0, exit });
        });
    }

    fn visit(&mut self, gpu: usize, walk: Walk) {
        self.visited[gpu] ^= 1 << self.done;
        self.orders[self.done][walk.place] = gpu;
        self.go_on(gpu, walk);
        self.visited[gpu] ^= 1 << self.done;
    }

    fn go_on(&mut self, gpu: usize, walk: Walk) {
        if !self.step() {
            return;
        }
        let (routes, worst) = (&self.options.between_gpus[gpu], self.terms.class_intra);
        if walk.exit == Some(walk.place) {
            self.leave(gpu, walk);
        } else if self.terms.pattern == Pattern::Nvls {
            self.gather_at(gpu);
        } else if walk.place + 1 < self.gpus {
            let first = self.pending.len();
            self.list_next(gpu, walk);
            for turn in first..self.pending.len() {
                let (next, walk) = (self.pending[turn], Walk { place: walk.place + 1, ..walk });
                self.along(&routes[next], worst, self.intra, |this| this.visit(next, walk));
            }
            self.pending.truncate(first);
        } else if self.terms.pattern == Pattern::Ring && self.nic_room.is_empty() {
            self.along(&routes[self.orders[self.done][0]], worst, self.intra, Self::close_channel);
        } else {
            self.close_channel();
        }
    }

    fn leave(&mut self, gpu: usize, walk: Walk) {
        let (options, terms) = (self.options, self.terms);
        let is_balanced = terms.pattern == Pattern::BalancedTree;
        let only = match self.nics[self.done] {
            [_, first] if is_balanced && walk.place > 0 => Some(first),
            [entry, _] if terms.pattern == Pattern::Tree || terms.cross_nic == CrossNic::Never => Some(entry),
            _ => self.swapped().map(|ends| ends[1]),
        };
        let speed = if is_balanced { self.inter / 2 } else { self.inter };
        let walk = Walk { exit: (is_balanced && walk.place == 0).then_some(1), ..walk };
        for &(nic, _) in
            self.allowed(&options.exits[gpu]).iter().filter(|nic| only.is_none_or(|o| o == nic.0))
        {
            self.along(&options.to_nics[gpu][nic], terms.class_inter, speed, |this| {
                this.nics[this.done][1] = nic;
                this.go_on(gpu, walk);
            });
        }
    }

    /// An NVLS channel loads every GPU's links to the switch, and its head's twice.
    fn gather_at(&mut self, head: usize) {
        let load = |gpu: usize| if gpu == head { 2 * WHOLE } else { WHOLE };
        let own = |gpu: usize| Some(self.options.switch_links[gpu]?.map(|link| (link, load(gpu))));
        if let Some(loads) = (0..self.gpus).map(own).collect::<Option<Vec<_>>>() {
            self.loaded(loads.as_flattened(), self.intra, Self::close_channel);
        }
    }

    fn list_next(&mut self, gpu: usize, walk: Walk) {
        let (options, gpus, first) = (self.options, self.gpus, self.pending.len());
        let (after, before) = ((gpu + 1) % gpus, (gpu + gpus - 1) % gpus);
        let candidates: &[usize] = match (walk.order, self.terms.pattern) {
            (Order::ByDevice, _) => &[walk.place + 1],
            (Order::AsLastChannel, _) => &[self.orders[self.done - 1][walk.place + 1]],
            _ if !options.has_nvswitch => &options.peers[gpu],
            // Through a switch, a GPU talks only to its neighbours.
            (_, Pattern::Ring) if gpus > 2 => &[before, after],
            (_, Pattern::BalancedTree) if gpus > 2 => &[after, before],
            _ => &[after],
        };
        self.pending.extend(candidates.iter().filter(|&&next| self.visited[next] & (1 << self.done) == 0));
        let Some(exit) = walk.exit.filter(|_| !options.has_nvswitch) else { return };
        // The GPUs nearest the NIC come first or, where all are equally easy to reach, are kept for the exit.
        let (next, from_nic) = (&mut self.pending[first..], &options.from_nics[self.nics[self.done][0]]);
        next.sort_by_key(|&next| {
            let pcie =
                options.pcie_links[next].map_or(-1, |[up, down]| self.room[up].min(self.room[down]) / 1000);
            from_nic[next]
                .as_ref()
                .map_or((std::cmp::Reverse(0), -pcie, 0), |way| (way.merit.0, -pcie, way.merit.1))
        });
        let merit = |next: usize| options.between_gpus[gpu][next].as_ref().map(|route| route.merit);
        if exit != walk.place + 1 && next.iter().all(|&other| merit(other) == merit(next[0])) {
            next.reverse();
        }
    }

    fn close_channel(&mut self) {
        if !self.step() {
            return;
        }
        self.done += 1;
        if self.done >= self.least && self.best.graph.as_ref().is_none_or(|old| self.beats(old)) {
            let length = if self.terms.pattern == Pattern::Nvls { 1 } else { self.gpus };
            let channel = |index: usize| Channel {
                gpus: self.orders[index][..length].to_vec(),
                nics: (!self.nic_room.is_empty()).then_some(self.nics[index]),
            };
            let graph = Graph { channels: (0..self.done).map(channel).collect(), ..self.terms.clone() };
            *self.best = Best { graph: Some(graph), hops: self.hops };
            self.is_full = self.done == self.most;
        }
        if self.done < self.most {
            self.open_channel();
        }
        self.done -= 1;
    }

    fn beats(&self, old: &Graph) -> bool {
        let (count, old_count) = (self.done as i64, old.channels.len() as i64);
        if self.terms.pattern == Pattern::Nvls {
            return count > old_count || count * self.inter > old_count * old.speed_inter.0 as i64;
        }
        let is_alike = (self.terms.pattern, self.terms.cross_nic) == (old.pattern, old.cross_nic);
        let gain = count * self.intra - old_count * old.speed_intra.0 as i64;
        gain > 0 || (gain == 0 && is_alike && self.hops < self.best.hops)
    }
}
