//! The channels that one file may give every node, and the links that they load. Rates are GB/s.

use std::collections::BTreeMap;

use ordered_float::OrderedFloat;

use crate::targets::nccl::stock::{Channel, Class, Machine, Path};

/// Links, each with the bytes that it carries for one of a channel's.
pub(super) type Loads = Vec<(usize, f64)>;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rules {
    /// A chain has no way back to its start, and loads each hop in both directions. It is for one node.
    pub is_chain: bool,
    /// The worst paths between GPUs, and between a GPU and a NIC.
    pub intra: Class,
    pub inter: Class,
    /// Whether a ring may leave by another NIC than it came in by.
    pub changes_nic: bool,
    /// The number of channels in the file's other graph. Both are repeated until they have equally many.
    pub partners: usize,
}

/// A stop is a GPU's place in the machine, or after those a NIC's.
pub(super) struct Space {
    pub rules: Rules,
    pub gpus: usize,
    pub nics: usize,
    pub has_nvswitch: bool,
    /// By link. Links that every hop loads alike are one, with the lowest rating among them.
    pub capacities: Vec<f64>,
    /// By link, whether all its loads are whole numbers.
    pub is_whole: Vec<bool>,
    /// By stop and next stop. `None` where some node has no path that the rules allow.
    pub hops: Vec<Vec<Option<Loads>>>,
}

impl Space {
    /// All `machines` have the same GPUs and NICs.
    pub fn new(machines: &[&Machine], rules: Rules) -> Self {
        let (gpus, nics) = (machines[0].gpus.len(), machines[0].nics.len());
        let mut hops = vec![vec![None; gpus + nics]; gpus + nics];
        let mut users = BTreeMap::<(usize, usize), Vec<(usize, usize, OrderedFloat<f64>)>>::new();
        for (from, to) in (0..gpus + nics).flat_map(|from| (0..gpus + nics).map(move |to| (from, to))) {
            let ways = [[from, to], [to, from]].into_iter().take(1 + usize::from(rules.is_chain));
            let paths = ways.flat_map(|way| (0..machines.len()).map(move |kind| (kind, way)));
            let paths = paths.map(|(kind, way)| Some((kind, path(machines[kind], way, rules)?)));
            let Some(paths) = paths.collect::<Option<Vec<_>>>() else { continue };
            hops[from][to] = Some(Loads::new());
            for (kind, path) in paths {
                for (link, load) in machines[kind].charges(path) {
                    users.entry((kind, link)).or_default().push((from, to, load.into()));
                }
            }
        }
        let mut distinct = BTreeMap::new();
        for ((kind, link), users) in users {
            let least = distinct.entry(users).or_insert(f64::INFINITY);
            *least = machines[kind].links[link].rating.gb_per_s().min(*least);
        }
        for (link, users) in distinct.keys().enumerate() {
            users
                .iter()
                .for_each(|&(from, to, load)| hops[from][to].get_or_insert_default().push((link, load.0)));
        }
        let is_whole = distinct.keys().map(|users| users.iter().all(|user| user.2.fract() == 0.0)).collect();
        Self {
            rules,
            gpus,
            nics,
            has_nvswitch: machines[0].has_nvswitch(),
            capacities: distinct.into_values().collect(),
            is_whole,
            hops,
        }
    }

    /// Each link once.
    pub fn loads(&self, Channel { gpus, nics }: &Channel) -> Loads {
        let mut stops = gpus.clone();
        match nics {
            Some([entry, exit]) => stops = [&[self.gpus + entry], &gpus[..], &[self.gpus + exit]].concat(),
            None if self.rules.is_chain => {}
            None => stops.push(gpus[0]),
        }
        let mut sums = BTreeMap::new();
        for &(link, load) in stops.windows(2).flat_map(|hop| self.hops[hop[0]][hop[1]].iter().flatten()) {
            *sums.entry(link).or_insert(0.0) += load;
        }
        sums.into_iter().collect()
    }

    /// By link.
    pub fn total_loads(&self, channels: &[Channel]) -> Vec<f64> {
        let mut totals = vec![0.0; self.capacities.len()];
        channels.iter().flat_map(|channel| self.loads(channel)).for_each(|(link, load)| totals[link] += load);
        totals
    }

    /// Of all channels together, when each has the same share.
    pub fn rate(&self, channels: &[Channel]) -> f64 {
        let loads = self.total_loads(channels).into_iter().zip(&self.capacities);
        let fullest = loads.map(|(load, capacity)| load / capacity).fold(0.0, f64::max);
        if fullest > 0.0 { channels.len() as f64 / fullest } else { 0.0 }
    }

    /// By link, the load that it takes when each channel runs at `share`.
    pub fn room(&self, share: f64) -> Vec<f64> {
        let room = |(capacity, &is_whole): (&f64, &bool)| {
            let room = capacity / share + 1e-6;
            if is_whole { room.floor() } else { room }
        };
        self.capacities.iter().zip(&self.is_whole).map(room).collect()
    }
}

fn path(machine: &Machine, [from, to]: [usize; 2], rules: Rules) -> Option<&Path> {
    let (paths, gpus) = (&machine.paths, machine.gpus.len());
    let (path, worst) = match [from, to].map(|stop| stop.checked_sub(gpus)) {
        [None, None] if from != to => (&paths.between_gpus[from][to], rules.intra),
        [None, Some(nic)] => (&paths.to_nics[from][nic], rules.inter),
        [Some(nic), None] => (&paths.from_nics[nic][to], rules.inter),
        _ => return None,
    };
    path.as_ref().filter(|path| path.class <= worst)
}
