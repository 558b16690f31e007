//! Plans for two ranks, in a line of text.
//!
//! `|` parts blocks and `;` operations. An operation is its name, `port` if it uses that channel, and
//! `sources > destinations`. `i0` is a local chunk, `I0` the peer's, and `x0` the switch's view of the input.
//! As an index, `r` is the own rank and `p` the peer's. `[a, b]` is a pipeline over one chunk, and `1/2` the
//! second half of the operands.

use serde_json::{Value, json};

use crate::targets::mscclpp::Plan;

/// Each buffer has two chunks, or one where the collective needs a smaller one, and scratch has eight.
pub(super) fn plan(collective: &str, blocks: &str) -> Plan {
    let gpus = [0, 1].map(|rank| {
        let peer = 1 - rank;
        let remote = |buffer| json!({"rank": peer, "type": buffer, "access_channel_types": ["memory", "port"]});
        json!({
            "id": rank,
            "input_chunks": if collective == "allgather" { 1 } else { 2 },
            "output_chunks": if collective == "reducescatter" { 1 } else { 2 },
            "scratch_chunks": 8,
            "channels": [
                {"channel_type": "memory", "connected_to": [peer]},
                {"channel_type": "port", "connected_to": [peer]},
                {"channel_type": "switch", "buffer_type": "i", "rank_groups": [{"size": 2, "ranks": [0, 1]}]},
            ],
            "remote_buffers": (["i", "o", "s"].map(remote)),
            "semaphores": [{"init_value": 0}],
            "threadblocks": Vec::from_iter(blocks.split('|').enumerate().map(|(id, ops)| block(rank, id, ops))),
        })
    });
    let has_packets = blocks.contains("pkt");
    let plan = json!({
        "name": "test",
        "collective": collective,
        "protocol": if has_packets { "LL" } else { "Simple" },
        "use_double_scratch_buffer": has_packets,
        "inplace": false,
        "max_message_size": 1 << 20,
        "gpus": gpus,
    });
    serde_json::from_value(plan).unwrap()
}

fn block(rank: usize, id: usize, ops: &str) -> Value {
    let channels = ["memory", "port", "switch"].map(|kind| json!({"channel_type": kind, "channel_ids": [0]}));
    let buffers =
        ["memory", "port"].map(|kind| json!({"access_channel_type": kind, "remote_buffer_ids": [0, 1, 2]}));
    let ops = Vec::from_iter(ops.split(';').map(|text| op(rank, text.trim())));
    json!({"id": id, "channels": channels, "remote_buffer_refs": buffers, "ops": ops})
}

fn op(rank: usize, text: &str) -> Value {
    if let Some(body) = text.strip_prefix('[') {
        let ops = Vec::from_iter(body.trim_end_matches(']').split(',').map(|text| op(rank, text.trim())));
        return json!({"name": "pipeline", "iter_context": {"unit_size": 64, "num_chunks": 1}, "ops": ops});
    }
    let mut words = text.split(' ');
    let name = words.next().unwrap();
    let mut op =
        json!({"name": name, "channel_type": "memory", "channel_ids": [0], "src_buff": [], "dst_buff": []});
    match name {
        "sem_release" | "sem_acquire" => op["semaphore_ids"] = json!([0]),
        "barrier" => (op["barrier_id"], op["num_threadblocks"]) = (json!(0), json!(2)),
        _ => {}
    }
    let mut side = "src_buff";
    for word in words {
        match *word.as_bytes() {
            [b'>'] => side = "dst_buff",
            [part, b'/', parts] => op["tbg_info"] = json!({"tb_id": part - b'0', "tbg_size": parts - b'0'}),
            [buffer, index] => op[side].as_array_mut().unwrap().push(operand(rank, buffer, index)),
            _ => op["channel_type"] = json!(word),
        }
    }
    op
}

fn operand(rank: usize, buffer: u8, index: u8) -> Value {
    let index = match index {
        b'r' => rank,
        b'p' => 1 - rank,
        digit => usize::from(digit - b'0'),
    };
    match (buffer, b"IOS".iter().position(|&remote| remote == buffer)) {
        (b'x', _) => json!({"switch_channel_id": 0, "index": index, "size": 1}),
        (_, Some(id)) => json!({"buffer_id": id, "index": index, "size": 1}),
        _ => json!({"type": char::from(buffer), "index": index, "size": 1}),
    }
}
