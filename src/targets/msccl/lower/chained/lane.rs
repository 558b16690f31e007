//! The rounds in which a lane's connections are taken.

use super::chains::Chain;

/// Rounds only order the steps of a block. Nothing waits for a round to end.
pub(super) struct Lane {
    pub channel: usize,
    /// By stop of its track: its block there, once it has one, and a bit for each round in which that sends.
    pub blocks: Vec<Option<u16>>,
    rounds: Vec<Vec<u64>>,
    /// The messages that it carries.
    pub load: usize,
}

impl Lane {
    pub fn new(channel: usize, stops: usize) -> Self {
        Self { channel, blocks: vec![None; stops], rounds: vec![Vec::new(); stops], load: 0 }
    }

    /// The first round from `ready` in which a chain over `stops` can begin and then never has to wait.
    pub fn first_free(&self, stops: &[usize], ready: usize) -> usize {
        let free_from = |start: usize| {
            let add = |taken: u64, (hop, &stop): (usize, &usize)| {
                Some(taken | window(&self.rounds[stop], start + hop)).filter(|&taken| taken != u64::MAX)
            };
            stops.iter().enumerate().try_fold(0, add).map(|taken| start + taken.trailing_ones() as usize)
        };
        (ready..).step_by(64).find_map(free_from).unwrap_or(ready)
    }

    pub fn book(&mut self, chain: &Chain, stops: &[usize], start: usize) {
        for (round, &stop) in (start..).zip(stops) {
            let words = &mut self.rounds[stop];
            words.resize(words.len().max(round / 64 + 1), 0);
            words[round / 64] |= 1 << (round % 64);
        }
        self.load += chain.hops.len();
    }
}

/// The 64 bits from `first` on.
fn window(words: &[u64], first: usize) -> u64 {
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    ((word(first / 64) | word(first / 64 + 1) << 64) >> (first % 64)) as u64
}
