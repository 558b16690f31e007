//! The runtime model against closed forms, for an allgather on two GPUs.

use serde_json::json;

use crate::networks::{both_ways, network};
use crate::support::{Folder, Run, number};

const LAUNCH: f64 = 20.0;
const STEP: f64 = 6.0;
const LATENCY: f64 = 2.0;
/// Bytes per microsecond that a thread block sends. It copies three times as fast.
const BLOCK: f64 = 20_000.0;

struct Call {
    protocol: &'static str,
    channels: usize,
    gb_per_s: f64,
    efficiency: f64,
    /// Of each GPU.
    share: u64,
}

const PLAIN: Call =
    Call { protocol: "Simple", channels: 1, gb_per_s: 10.0, efficiency: 1.0, share: 1_000_000 };

impl Call {
    /// `blocks` gives the thread blocks of a rank, whose share is `chunks`.
    fn verify(&self, chunks: usize, max_bytes: u64, blocks: impl Fn(usize) -> String) -> Run {
        let Self { protocol, channels, .. } = self;
        let all = 2 * chunks;
        let gpu = |id| {
            format!(
                r#"<gpu id="{id}" i_chunks="{chunks}" o_chunks="{all}" s_chunks="0">{}</gpu>"#,
                blocks(id)
            )
        };
        let head = format!(
            r#"<algo name="t" proto="{protocol}" nchannels="{channels}" nchunksperloop="{all}" ngpus="2" coll="allgather" inplace="1" minBytes="0" maxBytes="{max_bytes}">"#
        );
        let mut topology = network(2, &both_ways([(0, 1, self.gb_per_s, LATENCY)]));
        topology["block_bandwidth"] = json!("20 GB/s");
        topology["runtime"] =
            json!({"launch": "20 us", "step": "6 us", "efficiency": {"wire": self.efficiency}});
        let folder = Folder::new();
        folder.write("a.xml", format!("{head}{}{}</algo>", gpu(0), gpu(1)));
        folder.write("t.json", topology.to_string());
        folder.run(&format!("verify a.xml --topology t.json --size {}B --json", 2 * self.share))
    }

    /// Each channel has a block that sends one chunk and a block that receives one.
    #[track_caller]
    fn takes(&self, expected: f64) {
        let lane = |rank: usize, channel: usize| {
            let (peer, id) = (1 - rank, 2 * channel);
            let [send, receive] = [("s", rank), ("r", peer)]
                .map(|(kind, owner)| step(0, kind, owner * self.channels + channel, 1));
            format!(
                r#"<tb id="{id}" send="{peer}" recv="-1" chan="{channel}">{send}</tb><tb id="{}" send="-1" recv="{peer}" chan="{channel}">{receive}</tb>"#,
                id + 1
            )
        };
        let blocks = |rank| (0..self.channels).map(|channel| lane(rank, channel)).collect();
        let time = number(&self.verify(self.channels, 1 << 30, blocks).json()["prediction"]["runtime_us"]);
        assert!((time / expected - 1.0).abs() < 1e-9, "{time} against {expected}");
    }
}

fn step(position: usize, kind: &str, offset: usize, count: usize) -> String {
    format!(
        r#"<step s="{position}" type="{kind}" srcbuf="o" srcoff="{offset}" dstbuf="o" dstoff="{offset}" cnt="{count}" depid="-1" deps="-1" hasdep="0"/>"#
    )
}

/// A send's step, its time on the wire, the latency, and a receive's step and copy.
fn one_piece(step: f64, on_wire: f64, copied: f64) -> f64 {
    LAUNCH + step + on_wire + LATENCY + step + copied / (3.0 * BLOCK)
}

#[test]
fn a_piece_moves_at_the_slower_of_its_link_and_its_block() {
    PLAIN.takes(one_piece(STEP, 100.0, 1e6));
    Call { efficiency: 0.5, ..PLAIN }.takes(one_piece(STEP, 200.0, 1e6));
    Call { gb_per_s: 80.0, ..PLAIN }.takes(one_piece(STEP, 1e6 / BLOCK, 1e6));
}

#[test]
fn channels_share_a_link_and_add_up_their_blocks() {
    Call { channels: 2, ..PLAIN }.takes(one_piece(STEP, 100.0, 5e5));
    Call { channels: 2, gb_per_s: 80.0, ..PLAIN }.takes(one_piece(STEP, 5e5 / BLOCK, 5e5));
}

#[test]
fn the_low_latency_protocols_trade_bandwidth_for_cheaper_steps() {
    Call { protocol: "LL", share: 30_000, ..PLAIN }.takes(one_piece(0.18 * STEP, 6.0, 60_000.0));
    Call { protocol: "LL128", share: 120_000, ..PLAIN }.takes(one_piece(0.56 * STEP, 12.8, 128_000.0));
}

#[test]
fn each_further_pass_costs_the_sender_a_step_and_a_piece() {
    let piece = f64::from(2 << 20);
    // The first count is simulated whole, and the second mostly extrapolated.
    for passes in [5, 200] {
        let expected = one_piece(STEP, piece / 1e4, piece) + (passes - 1) as f64 * (STEP + piece / 1e4);
        Call { share: passes << 21, ..PLAIN }.takes(expected);
    }
}
