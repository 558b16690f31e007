//! The replay against closed forms, for an allgather on two GPUs, under round figures.

use super::figures::{GpuFigures, InterpreterFigures, NetworkFigures};
use super::*;
use crate::base::Rank;

const LAUNCH: f64 = 20.0;
const STEP: f64 = 6.0;
const LATENCY: f64 = 2.0;
/// Bytes per microsecond that a thread block sends. It copies three times as fast.
const BLOCK: f64 = 20_000.0;
const PIECE: f64 = 2e6;

struct Call {
    protocol: Protocol,
    channels: usize,
    gb_per_s: f64,
    class: &'static str,
    /// Of each GPU.
    share: f64,
}

const PLAIN: Call =
    Call { protocol: Protocol::Simple, channels: 1, gb_per_s: 10.0, class: "wire", share: 1e6 };

fn figures() -> Figures {
    let gpu = GpuFigures {
        launch: LAUNCH,
        ll_step: 1.0,
        simple_step: STEP,
        ll_block: 0.25,
        simple_block: 1.0,
        efficiency: 0.5,
        ..GpuFigures::default()
    };
    let network = NetworkFigures { delay: 10.0, gap: 2.0, efficiency: 0.8, ..NetworkFigures::default() };
    let mut figures = Figures {
        gpu: [("other".to_owned(), gpu)].into(),
        network: [("other".to_owned(), network)].into(),
        interpreter: InterpreterFigures { local_speed: 3.0, ..InterpreterFigures::default() },
        ..Figures::default()
    };
    (figures.kernels.simple_delay, figures.kernels.simple_gap) = (1.5, 4.0);
    figures
}

impl Call {
    /// Each channel has a block that sends one chunk and a block that receives one.
    #[track_caller]
    fn takes(&self, expected: f64) {
        let Self { protocol, channels, gb_per_s, class, share } = *self;
        let link = format!(
            "from = 'gpu0', to = 'gpu1', bandwidth = '{gb_per_s} GB/s', latency = '2 us', class = '{class}'"
        );
        let topology =
            crate::formats::topology::parse(&format!("gpus = 2\nlinks = [{{ {link} }}]"), None).unwrap();
        let at = Location { buffer: Buffer::Output, offset: 0 };
        let lane = |peer, channel| {
            let block = |kind| Block { channel, steps: vec![Step::new(kind, at, at)], ..Block::default() };
            [
                Block { send: Some(peer), ..block(StepKind::Send) },
                Block { receive: Some(peer), ..block(StepKind::Receive) },
            ]
        };
        let gpu = |peer| Gpu {
            blocks: (0..channels).flat_map(|channel| lane(peer, channel)).collect(),
            ..Gpu::default()
        };
        let (fifo, platform) =
            (Fifo { protocol, piece_bytes: PIECE, pieces_in_flight: 2 }, Platform::of(&topology));
        let (gpus, chunk) = ([gpu(Rank(1)), gpu(Rank(0))], share / channels as f64);
        let time =
            time(&gpus, chunk, fifo, &platform.costs(&figures()), &topology, &Stop::default()).unwrap().0;
        assert!((time / expected - 1.0).abs() < 1e-9, "{time} against {expected}");
    }
}

/// Half a step at each end, the time on the wire, the latency, and the receiver's copy.
fn one_piece(on_wire: f64, copied: f64) -> f64 {
    LAUNCH + STEP + on_wire + LATENCY + copied / (3.0 * BLOCK)
}

#[test]
fn a_piece_moves_at_the_slower_of_its_link_and_its_block() {
    PLAIN.takes(one_piece(100.0, 1e6));
    Call { class: "nvlink", ..PLAIN }.takes(one_piece(200.0, 1e6));
    Call { gb_per_s: 80.0, ..PLAIN }.takes(one_piece(1e6 / BLOCK, 1e6));
}

#[test]
fn channels_share_a_link_and_add_up_their_blocks() {
    Call { channels: 2, ..PLAIN }.takes(one_piece(100.0, 5e5));
    Call { channels: 2, gb_per_s: 80.0, ..PLAIN }.takes(one_piece(5e5 / BLOCK, 5e5));
}

#[test]
fn a_network_adds_its_delay_and_holds_a_sender_for_its_gap() {
    Call { class: "infiniband", ..PLAIN }.takes(one_piece(125.0, 1e6) + 15.0 + (8.0 - STEP / 2.0));
}

#[test]
fn ll_overlaps_a_step_with_its_bytes_and_the_receiver_with_the_sender() {
    let sent = 3000.0 / (0.25 * BLOCK);
    let call = Call { protocol: Protocol::LL, gb_per_s: 80.0, share: 3000.0, ..PLAIN };
    call.takes(LAUNCH + sent.hypot(0.5) + LATENCY + 0.5);
}

#[test]
fn each_further_pass_costs_the_sender_half_a_step_and_a_piece() {
    // The first count is simulated whole, and the second mostly extrapolated.
    for passes in [5.0, 200.0] {
        let expected = one_piece(PIECE / 1e4, PIECE) + (passes - 1.0) * (STEP / 2.0 + PIECE / 1e4);
        Call { share: passes * PIECE, ..PLAIN }.takes(expected);
    }
}
