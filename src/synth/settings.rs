//! Every number that trades the search's time for its quality, each with its reason.
//!
//! Limits on input sizes and numerical tolerances stay beside the code that they guard.

use super::routing::CongestionParams;

/// Declares structs with each field's default beside it.
macro_rules! with_defaults {
    ($($(#[$about:meta])* $name:ident { $($(#[$why:meta])* $field:ident: $type:ty = $value:expr,)* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name { $($(#[$why])* pub $field: $type,)* }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $value,)* }
            }
        }
    )*};
}

with_defaults! {
    /// Work is counted in steps of about a microsecond, never timed, so that results repeat.
    Settings {
        /// The gap at which the search stops. Real links vary by more.
        gap: f64 = 0.004,
        /// Under this gap, little more is spent and no solver is started.
        fair_gap: f64 = 0.018,
        /// The same for a pipeline or a large network, where listing each transfer seldom catches up.
        wide_gap: f64 = 0.05,
        /// Past this part of the bound, latency across the network decides which routers are tried.
        latency_share: f64 = 0.03,
        /// Whether local search and the solvers follow the chunk sweep.
        refines: bool = true,
        budget: Budgets = Budgets::default(),
        ranking: Ranking = Ranking::default(),
        chunks: Chunks = Chunks::default(),
        peers: Peers = Peers::default(),
        router: Routers = Routers::default(),
        variation: Variations = Variations::default(),
        classic: Classics = Classics::default(),
        packing: Packings = Packings::default(),
        composing: Composing = Composing::default(),
        models: Models = Models::default(),
        tuning: Tuning = Tuning::default(),
        workload: Workloads = Workloads::default(),
        paths: Paths = Paths::default(),
    }

    Budgets {
        /// For all routing once the gap is fair, which keeps easy problems near a tenth of a second.
        fair: usize = 250_000,
        /// For all routing while it is not: about three seconds.
        routing: usize = 2_600_000,
        /// The part of that which the chunk sweep gets before trees are packed. It settles most healthy networks.
        first_sweep: usize = 150_000,
        /// It gets all of it where a symmetry of this order makes its routing that much cheaper than packing.
        high_symmetry: usize = 256,
        /// The part of that which local search may take.
        local_search: usize = 1_500_000,
        /// Past this many transfers a routing is large: it gets fewer passes, and no rival beside it.
        large: usize = 150_000,
        /// Without switches, shared trees are slow to feed, so an allgather is listed up to this many.
        large_mesh: usize = 1_200_000,
        /// Workloads with more transfers are routed together once, not four times.
        joint: u64 = 200_000,
    }

    /// What makes one schedule better than another.
    Ranking {
        /// What each doubling of the chunks has to gain, since a runtime pays for every step.
        doubling_cost: f64 = 0.001,
        /// What a chunk count has to gain if the target would skip the file at this very size.
        indivisible_cost: f64 = 0.01,
        /// The power by which the target's slowdown counts. Under 1, so that where its blocks hold several
        /// schedules to one time, the one that finishes first wins.
        slowdown_weight: f64 = 0.95,
        /// Runners-up that are kept, in case the best can't be lowered.
        shortlist: usize = 4,
    }

    Chunks {
        /// Finer pipelines gained less than the doubling cost.
        max_per_rank: usize = 256,
        /// No chunk is smaller than one element.
        min_bytes: u64 = 4,
        /// Up to this many GPUs, an allreduce gives up its symmetry for a power of two of chunks.
        max_gpus_for_uneven_shares: usize = 64,
        /// The gap about halves with each doubling, so one past this can skip a step.
        skip_gap: f64 = 0.1,
        /// Doublings in a row that may gain nothing; one fewer where latency matters.
        patience: usize = 2,
        /// How often the chunks are doubled to round an LP's flows.
        lp_doublings: u32 = 6,
        /// A workload's collective with fewer transfers is cut finer, to share links evenly.
        max_transfers_to_split: u64 = 5000,
    }

    /// Each peer costs thread blocks, and each edge search time.
    Peers {
        /// Far peers of a GPU. More seldom balance the links better.
        far: usize = 6,
        /// A GPU with no more peers than this on its widest routes sends to all of them.
        near: usize = 16,
        /// Peers that each other kind of route gets, before the rest go to whoever is farthest.
        per_kind: usize = 2,
        /// Routes kept between two GPUs, where the fabric has a choice.
        alternatives: usize = 8,
        /// Up to this many GPUs, the widest choice is every pair.
        max_gpus_for_all: usize = 128,
        /// The widest choice past that, and past `max_pairs`.
        wide: [usize; 2] = [64, 16],
        /// Peers for the paths of a workload, which every runtime has the thread blocks for.
        joint: usize = 31,
        /// Pairs of GPUs whose routes fit in memory.
        max_pairs: usize = 1 << 22,
        /// Past this many pairs, few edges relay and the rest are only used directly.
        max_relay_pairs: usize = 20_000,
        /// For tree packing without symmetry, each GPU looks at its nearest so many: its node and its leaf.
        neighbourhood: usize = 24,
        /// It draws this many peers of each kind among them, over the count of GPUs. More give shallower trees.
        offsets: usize = 1536,
        /// Only this many GPUs look at the whole fabric, which takes a second at 16,384 GPUs.
        gateways: usize = 2048,
        /// Without symmetry, each GPU chooses from a sample, of this many in all.
        candidates: usize = 1_000_000,
        /// Arcs visited by one round of searches for the farthest peer. Past it, peers are drawn at random.
        search_budget: usize = 3_000_000,
    }

    Routers {
        /// The first try at each chunk count: shallow trees, at nearly any load.
        usual: CongestionParams = CongestionParams {
            passes: 5,
            inverse_temperature: 300.0,
            first_pass: [0.1, 0.01],
            depth_price: 0.01,
            fixed_charge: 0.3,
            idle_hops: 0.0,
            allowance: None,
        },
        /// The depth price and fixed charge of the second, which fills its pipeline sooner.
        shallow: [f64; 2] = [0.1, 1.0],
        /// Paths are cheap to find and slow to settle.
        path_passes: usize = 12,
        large_passes: usize = 2,
        /// Jobs that share links need longer to make room for each other.
        joint_passes: usize = 8,
        /// For earliest-arrival trees, when they run beside another router and alone.
        occupancy_weights: [f64; 2] = [1.0, 2.0],
        /// List-scheduling passes after the first, usually and for a large routing.
        timing_passes: [usize; 2] = [3, 1],
        /// The same for routes that are timed only once: an LP's, a classic algorithm's or a file's.
        final_passes: usize = 4,
        /// Such routes get a single pass past this many transfers.
        max_transfers_to_refine: usize = 50_000,
        /// The parts of `--slack` that loads may use. The rest is left for filling the pipeline.
        slack_parts: [f64; 6] = [0.0, 0.25, 0.5, 0.75, 0.9, 1.0],
        /// `--slack` also tries finer chunks, up to this many transfers.
        max_slack_transfers: usize = 20_000,
    }

    /// What local search draws from. A value that is listed twice is the one that won most.
    Variations {
        /// Batches of four. On small problems this ends the search before the budget does.
        batches: usize = 100,
        /// Where bandwidth rules, and where latency does.
        depth_prices: [[f64; 5]; 2] = [[0.002, 0.01, 0.03, 0.1, 0.3], [0.01, 0.1, 0.3, 1.0, 3.0]],
        fixed_charges: [f64; 4] = [0.1, 0.3, 0.3, 1.0],
        idle_hops: [f64; 4] = [0.0, 0.0, 1.0, 2.0],
        /// Factors on the inverse temperature.
        cooling: [f64; 4] = [0.1, 0.3, 1.0, 1.0],
        occupancy_weights: [f64; 7] = [0.0, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0],
    }

    /// The classic algorithms list every transfer, whatever the symmetry.
    Classics {
        /// As candidates, they are built up to this many transfers.
        max_transfers: usize = 600_000,
        /// Once the gap is fair, they get one transfer for this much routing work, which adds about a tenth.
        work_per_transfer: usize = 300,
        /// But this many on a network of up to `few_gpus`, which takes milliseconds.
        few_transfers: usize = 1000,
        few_gpus: usize = 8,
        /// Their chunks are doubled up to this many transfers, while that gains `min_gain`.
        max_doubled_transfers: usize = 150_000,
        min_gain: f64 = 0.005,
        /// The slowest link rates, and their halves, that are tried as the speed of a ring.
        ring_speeds: usize = 6,
        /// Edges looked at for each speed, over at most `ring_restarts` packings.
        ring_budget: usize = 1_500_000,
        ring_restarts: usize = 200,
        /// The budget where rings can hardly win. It still packs those of a switched node.
        quick_ring_budget: usize = 20_000,
        /// Groups that merge at a level of a small allreduce: from recursive doubling to one shot.
        radices: [usize; 6] = [2, 4, 8, 16, 32, 256],
        /// Small allreduces look at every pair of GPUs, so they are tried up to this many.
        max_gpus_for_exchange: usize = 1024,
        /// Hubs are chosen by trying every GPU in each place, and every hub sends to all the others.
        max_gpus_for_hubs: usize = 64,
        max_hubs: usize = 8,
        /// Their chunks are doubled until chunks times hubs times edges reach this: about a tenth of a second.
        hub_budget: usize = 600_000,
    }

    /// Pairs are for `auto` and for the solver `lp`, unless they say otherwise.
    Packings {
        /// For fitting trees: this much for each GPU, from the first of `budget` to the second.
        budget_per_gpu: usize = 2500,
        budget: [usize; 2] = [700_000, 16_000_000],
        /// The LP's work, and its rows, which are dense.
        lp_budget: [usize; 2] = [250_000, 3_000_000],
        max_rows: [usize; 2] = [300, 2500],
        /// `auto` goes without it past this many arcs, where one round of pricing takes its whole budget.
        max_arcs: usize = 20_000,
        /// The roots that a round looks at, where a tree may start anywhere and its cost depends on that.
        priced_roots: usize = 32,
        /// The LP ends this close to its own floor.
        precision: f64 = 1e-3,
        /// The weight of the best prices so far in those that new columns are found at.
        dual_smoothing: [f64; 2] = [0.8, 0.0],
        /// Past this many GPUs, a gap that is already fair is left as it is.
        max_gpus_to_refine: usize = 256,
        /// Once the gap is fair, no new count of trees is tried past one in so many parts of that budget.
        fair_part: usize = 8,
        /// The columns that the MILP decides. With hundreds, CBC takes twenty seconds and gains nothing.
        rounded_columns: usize = 20,
        /// Branch-and-bound nodes for rounding. Moving branches finishes the job faster than more would.
        rounding_nodes: u32 = 10,
        /// Up to this many pairs of GPUs, trees may take every route, and the LP then proves a bound.
        max_pairs: usize = 4096,
        /// In all, and for each GPU where all are roots. More round the links' rates better, but fill later.
        max_trees: [usize; 2] = [192, 32],
        /// Counts of trees that are tried, while their estimate is within this factor of the best finish.
        aims: usize = 5,
        estimate_error: f64 = 1.003,
        /// Trees that are grown to see how deep they come out.
        probe_trees: usize = 8,
        /// A full port costs e to this power times an idle one.
        inverse_temperature: f32 = 6.0,
        /// A hop of depth, against the price of a port.
        depth_price: f32 = 0.2,
        /// Links may be busy for this part of the latency, at the least.
        latency_part: f64 = 0.3,
        /// Arcs looked at with no gain before a fit is given up: this many, and so many for each arc.
        patience: [usize; 2] = [400_000, 200],
        /// Each round of lifting aims at this part of the depth, until the fill is that part of the time.
        lift: f32 = 0.88,
        least_fill: f64 = 0.001,
        /// Runtimes move smaller slices at a fraction of the links' rate.
        min_slice_bytes: f64 = 32768.0,
        /// More passes gain under a thousandth, even on the deepest trees.
        max_passes: usize = 1 << 16,
        /// Chunks on shared trees. Each has transfers of its own, and more gain under 0.5%.
        max_riders: usize = 1 << 17,
        /// The passes that one of those transfers may last for, and what the packing leaves room for.
        feed_windows: [usize; 8] = [1, 2, 4, 8, 12, 16, 24, 48],
        usual_feed_window: usize = 24,
        /// Transfers that are list-scheduled, and by how many times fewer the first try has.
        max_listed: usize = 140_000,
        copy_range: usize = 4,
        /// List scheduling fills a pipeline about as soon as this many times the passes would.
        listing_lead: usize = 3,
    }

    /// The alltoall that is kept as tables.
    Composing {
        /// Under this many transfers, routing each of them is quick and also minds latency.
        min_transfers: usize = 4000,
        /// Past this many, that takes seconds.
        first_transfers: usize = 40_000,
        /// Unless the GPUs are in no more orbits than this.
        few_orbits: usize = 2,
        /// Pairs of teams, or of the switches next to nodes. Each takes a few hundred bytes.
        max_pairs: usize = 1 << 22,
        /// Each GPU has a way through each of its siblings.
        max_node_gpus: usize = 128,
        /// Tied routes that are kept: through the fabric in all, between two switches, and inside a node.
        middles: usize = 1 << 22,
        max_ties: usize = 64,
        max_door_ties: usize = 4,
        /// The zones that may pass on a neighbour's data.
        helpers: usize = 2,
        /// A load that is under the peak by one part in this many costs 1/e, level after level.
        sharpness: [f64; 5] = [8.0, 24.0, 72.0, 216.0, 648.0],
        /// Links are relieved while their price is over e to minus this power.
        heat: f64 = 3.0,
        /// A level ends after this many passes, or one that lowers the sum of the prices by less than that part.
        passes: usize = 12,
        least_progress: f64 = 0.002,
        /// Ways priced by all levels, at about 20 ns each.
        budget: usize = 400_000_000,
        /// What a relay has to save, as a part of the journey's price.
        relay_toll: f64 = 0.01,
        /// The chunks of a pair at which relays are weighed, if the size allows so many.
        planned_chunks: usize = 32,
        /// About a packet. Only relays gain from finer chunks.
        min_chunk_bytes: f64 = 1024.0,
        /// What each doubling of the chunks has to gain.
        doubling_cost: f64 = 0.002,
        /// Where the transfers must be listed, chunks are doubled up to this many, before relays.
        max_listed: usize = 300_000,
        /// Under this gap, routing each transfer of a large network gains nothing unless latency matters.
        good_gap: f64 = 0.25,
    }

    /// The sizes at which a free solver still answers.
    Models {
        /// Up to this many GPUs, a model has an edge for every pair that the fabric joins.
        max_gpus_for_all_pairs: usize = 16,
        /// An automatic epoch keeps a MILP's horizon under this.
        epochs: usize = 64,
        /// Branch-and-bound nodes for one horizon.
        nodes: u32 = 20_000,
        /// List-scheduling passes that take the rounding to epochs out of a solution.
        timing_passes: usize = 6,
        /// A round is up to this many epochs long, while it has no more binaries than `quick_binaries`.
        round_epochs: usize = 3,
        /// CBC answers a model of this size in a fraction of a second.
        quick_binaries: usize = 1200,
        /// `auto` plays rounds up to this many transfers, which takes a tenth of a second.
        max_rounds_transfers: usize = 32,
        /// Nodes for one round, and its gap. Later rounds make up for an early one.
        round_nodes: u32 = 50,
        round_gap: f64 = 0.02,
        /// Keeps useless sends out of a round, without outweighing an epoch of progress.
        send_cost: f64 = 0.05,
        /// An automatic epoch gives the flow LP this many, or fewer to stay under `lp_variables`.
        lp_epochs: usize = 24,
        lp_variables: usize = 40_000,
        /// Keeps the flow LP's data off needless detours.
        hop_cost: f64 = 0.2,
        /// The LP of an allreduce's gossip bound has every route, and adds one column in each round.
        max_gpus_for_gossip: usize = 48,
        gossip_rounds: usize = 200,
        /// The MILP on the last epochs takes schedules of up to this many transfers, on a grid of
        /// `window_grid` epochs, and frees at most `window_epochs` of them.
        max_window_transfers: u64 = 4000,
        window_grid: usize = 256,
        window_epochs: usize = 32,
        /// Its nodes, and how often it is asked for another epoch.
        window_nodes: u32 = 30,
        window_gains: usize = 3,
    }

    /// The LP that packs paths.
    Paths {
        /// It has an edge for every route, and a row for each port and each pair of GPUs.
        max_gpus: usize = 128,
        max_rows: usize = 3000,
        /// Past this much work it adds no more paths: about half a second.
        budget: usize = 500_000,
        /// New paths are sought without regard to latency, and with it at these parts of its worth.
        latency_prices: [f64; 2] = [0.0, 1.0],
        /// The part of the finish that one more hop on every path has to gain.
        hop_cost: f64 = 1e-4,
        /// Its weights are rounded to at most this many pieces.
        max_pieces: usize = 20_000,
    }

    /// Several collectives at once.
    Workloads {
        /// Past this many different jobs, those of a similar size take the first one's chunk count.
        full_searches: usize = 8,
        /// Jobs that come this close in turn to the bound of all their bytes are not routed together.
        full_gap: f64 = 0.01,
        /// What cutting the jobs finer may add, which takes about a second.
        added_transfers: u64 = 60_000,
        /// Transfers times jobs, up to which they are also booked one by one into the gaps.
        serial_budget: usize = 4_000_000,
    }

    /// A target's choice among the shortlist, by its own predicted time.
    Tuning {
        /// Transfers of the runners-up that are lowered and replayed.
        budget: u64 = 100_000,
        /// A classic algorithm is timed up to this many transfers, which takes a second or two.
        max_classic_transfers: usize = 150_000,
        /// Only up to this many once a file runs within this factor of the bound, since larger ones seldom win then.
        near_classic_transfers: usize = 1 << 16,
        near_bound: f64 = 2.0,
        /// Whether the ring and an allreduce's tree are timed on a symmetric network, where a file of either seldom
        /// beats NCCL's own kernels.
        times_stock_algorithms: bool = true,
        /// What finer chunks of a classic algorithm have to gain for yet finer ones to be tried.
        min_gain: f64 = 0.03,
        /// What another setting of the same schedule has to gain.
        min_step: f64 = 0.005,
        /// A first guess that takes over this many times the best is not refined.
        lag: f64 = 1.35,
        /// How many of the search's own schedules are refined.
        refined: usize = 2,
        /// The steps that one refinement may replay: about a second.
        refining_work: usize = 400_000,
        /// The time that fewer thread blocks may cost, where the user has set no budget.
        block_saving: f64 = 0.02,
        /// The fewest blocks are found to within one part in this many.
        block_resolution: usize = 16,
        /// Where rates don't ask for more, chains get at most this many blocks at first. NCCL takes no more.
        first_blocks: usize = 32,
        /// A longer schedule is not fused, which would take seconds.
        max_chained_transfers: u64 = 600_000,
        /// The part of a time limit that the search gets. The rest is for this choice.
        search_part: f64 = 0.7,
        /// The most times the thread blocks that a connection's average rate needs.
        max_spread: f64 = 8.0,
    }
}

impl Settings {
    /// For one search among many: a quarter of the budgets, and no refinement.
    pub fn brief() -> Self {
        let mut brief = Self { refines: false, ..Self::default() };
        brief.budget.fair /= 4;
        brief.budget.routing /= 4;
        brief.classic.max_transfers /= 4;
        brief.tuning.budget /= 4;
        brief.tuning.refining_work /= 4;
        brief.tuning.refined = 1;
        brief.tuning.max_classic_transfers /= 4;
        brief
    }

    /// Briefer still, for files that have to beat NCCL as run. A runtime keeps the order of the transfers and
    /// not their times, gains nothing from the finest chunks, and is offered the classic algorithms anyway.
    pub fn as_run_only() -> Self {
        let mut brief = Self::brief();
        brief.budget.routing /= 2;
        brief.classic.max_transfers = 0;
        brief.classic.max_doubled_transfers /= 4;
        brief.classic.ring_budget = brief.classic.quick_ring_budget;
        brief.chunks.min_bytes = 1024;
        brief.router.final_passes = 1;
        brief.tuning.times_stock_algorithms = false;
        brief
    }
}
