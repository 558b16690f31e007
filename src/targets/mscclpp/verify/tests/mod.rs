mod notation;
mod sweeps;

use crate::targets::msccl::FaultKind::{self, *};
use crate::targets::mscclpp::plan::{Channels, Plan, Protocol};
use crate::targets::mscclpp::{PlanText, plan};
use notation::plan;

const PUSH: &str = "signal; wait; nop; copy i0 > or; put i0 > Or; nop; signal; wait";
const BY_HOST: &str = "signal port; wait port; nop; copy i0 > or; pwsf port i0 > Or; wait port";
const PULL: &str = "signal; wait; nop; rres ir Ir > or Or; nop; signal; wait";
const BY_SWITCH: &str = "signal; wait; nop; glres xr > xr; nop; signal; wait";
const PACKETS: &str = "ppkt ip > S0; respkt ir s0 > or S1; upkt s1 > op";
const PIPED: &str = "[signal, wait, nop, put ip > S0, nop, signal, wait, nop, re ir s0 > o0, nop]";

fn in_place(plan: Plan) -> Plan {
    Plan { inplace: true, ..plan }
}

fn changed(mut plan: Plan, change: impl FnOnce(&mut Plan)) -> Plan {
    change(&mut plan);
    plan
}

/// The first fault is of `kind`, and its text has `part`.
#[track_caller]
fn fails(plan: Plan, kind: FaultKind, part: &str) {
    let verdict = plan.verify();
    let fault = verdict.faults.first().expect("the plan passes");
    assert!(fault.kind == kind && fault.to_string().contains(part), "{:?}: {fault}", fault.kind);
}

fn valid_plans() -> Vec<Plan> {
    let chained = "signal port; wait port; nop; put port i0 > Or; nop; sem_release \
                   | sem_acquire; nop; copy i0 > or; signal port; wait port; nop; signal port; wait port";
    let halves = "signal; wait; barrier; put 0/2 i0 > Or; barrier; signal; wait \
                  | copy i0 > or; barrier; put 1/2 i0 > Or; barrier";
    vec![
        plan("allgather", PUSH),
        plan("allgather", &PUSH.replacen("signal; wait", "rlxsignal; rlxwait", 1)),
        plan("allgather", BY_HOST),
        plan("allgather", chained),
        plan("allgather", halves),
        plan("allgather", "cpkt i0 > sr; rppkt sr > Sr; upkt sp > op; copy i0 > or"),
        in_place(plan("allgather", "signal; wait; nop; put or > Or; nop; signal; wait")),
        plan("allreduce", PULL),
        plan("allreduce", PACKETS),
        in_place(plan("allreduce", PACKETS)),
        plan("allreduce", "ppkt ip > S0; recspkt ir s0 > or s2 S1; upkt s1 > op"),
        plan("allreduce", "ppkt ip > S0; recpkt ir s0 > or s2; rppkt s2 > S1; upkt s1 > op"),
        in_place(plan("allreduce", BY_SWITCH)),
        plan("reducescatter", PIPED),
        plan("reducescatter", "signal; wait; nop; rre ir Ir > o0; nop; rlxsignal; rlxwait"),
        in_place(plan("reducescatter", "ppkt ip > S0; repkt ir s0 > o0")),
        plan("alltoall", "signal; wait; nop; copy ir > or; put ip > Or; nop; signal; wait"),
    ]
}

#[test]
fn whole_plans_pass_and_survive_being_written() {
    for (row, plan) in valid_plans().into_iter().enumerate() {
        let verdict = plan.verify();
        assert_eq!(
            (verdict.faults, verdict.warnings, verdict.same_bits),
            (vec![], vec![], true),
            "row {row}"
        );
        let mut bytes = Vec::new();
        plan.write(&mut bytes).unwrap();
        assert_eq!(PlanText::new(bytes).parse(), Ok(plan), "row {row}");
    }
}

#[test]
fn headers_and_limits_are_held() {
    let push = |change: fn(&mut Plan)| changed(plan("allgather", PUSH), change);
    fails(push(|plan| plan.gpus.clear()), Header, "`gpus` is empty");
    fails(push(|plan| plan.gpus[1].id = 0), Header, "gpu 1: its id is 0");
    fails(push(|plan| plan.gpus[0].input_chunks = usize::MAX), Header, "allgather on 2 ranks needs");
    fails(push(|plan| plan.min_message_size = 1 << 31), Header, "below 2^31");
    fails(push(|plan| plan.num_threads_per_block = 100), Header, "multiple of 32");
    fails(push(|plan| plan.gpus[0].threadblocks.clear()), Limit, "no thread block");
    fails(push(|plan| plan.gpus[0].scratch_chunks = usize::MAX), Limit, "4 GiB");
    fails(push(|plan| plan.gpus[1].threadblocks[0].ops[0].channel_ids = vec![0; 9]), Limit, "9 channel_ids");
    fails(
        push(|plan| plan.gpus[1].threadblocks[0].channels[0].channel_ids = vec![0; 17]),
        Limit,
        "17 memory channels",
    );
    fails(plan("allgather", &format!("re {}> o0", "i0 ".repeat(11))), Limit, "11 operands");
    assert!(plan("allgather", &format!("{}{PUSH}", "nop;".repeat(56))).verify().faults.is_empty());
    fails(plan("allgather", &format!("{}{PUSH}", "nop;".repeat(57))), Limit, "65 operations");
}

#[test]
fn ids_and_channels_must_lead_somewhere() {
    let push = |change: fn(&mut Plan)| changed(plan("allgather", PUSH), change);
    let unpaired = push(|plan| plan.gpus[0].channels.push(Channels::Port { connected_to: vec![1] }));
    fails(unpaired, Connection, "port channel 1 from gpu 0 to gpu 1 has no other end");
    fails(push(|plan| drop(plan.gpus[1].channels.pop())), Connection, "same switch groups");
    fails(push(|plan| plan.gpus[0].remote_buffers[0].rank = 2), Connection, "names rank 2");
    fails(
        push(|plan| plan.gpus[1].threadblocks[0].ops[1].channel_ids = vec![1]),
        Bounds,
        "gpu 1 tb 0 step 1: `wait`",
    );
    fails(
        push(|plan| plan.gpus[0].threadblocks[0].ops[3].dst_buff[0].index = usize::MAX),
        Bounds,
        "has 2 chunks",
    );
    fails(plan("allgather", "barrier"), Dependency, "is for 2 blocks, but 1 use");
}

#[test]
fn the_executors_traps_are_faults() {
    fails(plan("allgather", "get I0 > op"), Step, "swaps its two offsets");
    fails(plan("allgather", "flush port"), Step, "use `pwsf`");
    fails(plan("allgather", "pws i0 > Or"), Step, "only on a port channel");
    fails(plan("allgather", "ppkt port i0 > S0"), Step, "not safe on a port channel");
    fails(plan("allgather", "put i0 o0 > S0 S1"), Step, "the first one's buffer");
    fails(plan("allgather", "ppkt i0 > S0; copy i0 > s1"), Step, "mixes packets and plain data");
    fails(in_place(plan("allgather", BY_HOST)), Step, "name the larger buffer");
    fails(changed(plan("allgather", PUSH), |plan| plan.reuse_resources = true), Step, "reuse_resources");
    fails(changed(plan("allreduce", PACKETS), |plan| plan.protocol = Protocol::Simple), Step, "protocol LL");
    let doubled = changed(plan("reducescatter", PIPED), |plan| plan.use_double_scratch_buffer = true);
    fails(doubled, Step, "(operation 3 of the pipeline) in dst_buff[0] sends plain data");
}

#[test]
fn waits_must_end_and_counters_return_to_their_start() {
    fails(plan("allgather", &PUSH.replacen("signal; wait", "wait; signal", 1)), Deadlock, "waits for ever");
    fails(plan("allgather", "upkt s0 > op; ppkt i0 > S0"), Deadlock, "a packet in s[0] of gpu 0");
    fails(plan("allgather", "barrier; barrier | barrier"), Deadlock, "step 1: `barrier`");
    fails(plan("allgather", &format!("{PUSH}; signal")), Connection, "raises by 3 and lowers by 2");
    let spent = changed(plan("allgather", &format!("sem_acquire; {PUSH}")), |plan| {
        plan.gpus.iter_mut().for_each(|gpu| gpu.semaphores[0].init_value = 1)
    });
    fails(spent, Deadlock, "semaphore 0");
}

#[test]
fn races_within_a_call_are_found() {
    fails(
        plan("allgather", &format!("copy i0 > s0; copy s0 > s1; {PUSH}")),
        Race,
        "put a `nop` between them",
    );
    fails(plan("allgather", &format!("{PUSH} | copy i0 > or")), Race, "`sem_release`");
    fails(
        plan("allgather", &format!("{PUSH}; copy op > s0")),
        Race,
        "races on o[1] of gpu 0 with the write by `put` at gpu 1",
    );
    fails(plan("allgather", &format!("{BY_HOST} | signal port; wait port")), Race, "in no fixed order");
    fails(plan("allreduce", &PACKETS.replace("S1; upkt s1", "S0; upkt s0")), Race, "use a fresh slot");
    let early = "signal; wait; nop; copy i0 > s0; pwsf port s0 > Or; copy i0 > or; wait port";
    fails(plan("allgather", early), Race, "step 4: `pwsf` races on s[0]");
    let slot = "[put ip > S0, nop, signal, wait, nop, re ir s0 > o0, nop]";
    let piped = |ops: &str| plan("reducescatter", &format!("signal; wait; nop; {ops}"));
    assert!(piped(slot).verify().faults.is_empty(), "each turn has a window of its own");
    fails(piped(&format!("{slot}; {slot}")), Race, "(operation 5 of the pipeline) races on s[0]");
}

#[test]
fn races_with_the_calls_before_and_after_are_found() {
    fails(plan("allgather", &PUSH.replacen("nop;", "", 1)), Race, "may still be in its previous call");
    fails(plan("allgather", &PUSH.replace("Or; nop", "Or")), Race, "may still write");
    fails(plan("allgather", &PUSH.replace("nop; signal", "nop; rlxsignal")), Race, "only a relaxed signal");
    fails(plan("allgather", &BY_HOST.replace("pwsf", "pws")), Race, "wait for that with `pwsf`");
    fails(plan("reducescatter", "signal; wait; nop; rre ir Ir > o0"), Race, "may still read i[");
    let single = changed(plan("allreduce", PACKETS), |plan| plan.use_double_scratch_buffer = false);
    fails(single, Race, "may still be in its previous call");
}

#[test]
fn the_result_must_be_right_and_the_input_kept() {
    fails(plan("allgather", &PUSH.replace("copy i0 > or;", "")), WrongResult, "nothing writes o[0] of gpu 0");
    fails(plan("allgather", &PUSH.replace("copy i0", "copy s0")), Uninitialized, "step 3: `copy` reads");
    fails(plan("allreduce", &PULL.replace("ir Ir", "ir Ip")), WrongResult, "adds different chunks");
    fails(plan("allreduce", &PULL.replace("ir Ir", "ir Ir Ir")), WrongResult, "counts a rank twice");
    fails(plan("allreduce", &PULL.replace("ir Ir", "ir")), WrongResult, "leaves i[0] of gpu 0 in o[0]");
    fails(plan("allreduce", BY_SWITCH), InputOverwritten, "`glres` writes i[0] of gpu 0");
}

/// Every rank reads the others' inputs, and adds them to its own.
fn own_first_allreduce(ranks: usize) -> Plan {
    use plan::{Buffer, ChannelType::Memory, Operand, Place, RemoteBuffer};
    let mut whole = plan("allreduce", "signal; wait; nop; rre i0 > o0; nop; signal; wait");
    let ids = Vec::from_iter(0..ranks - 1);
    let gpus = (0..ranks).map(|id| {
        let peers = Vec::from_iter((0..ranks).filter(|&peer| peer != id));
        let remote = |&rank| RemoteBuffer { rank, buffer: Buffer::Input, access_channel_types: vec![Memory] };
        let mut gpu = plan::Gpu { id, input_chunks: 1, output_chunks: 1, ..whole.gpus[0].clone() };
        gpu.remote_buffers = peers.iter().map(remote).collect();
        gpu.channels = vec![Channels::Memory { connected_to: peers }];
        let block = &mut gpu.threadblocks[0];
        block.channels = vec![plan::BlockChannels { channel_type: Memory, channel_ids: ids.clone() }];
        block.remote_buffer_refs =
            vec![plan::BlockBuffers { access_channel_type: Memory, remote_buffer_ids: ids.clone() }];
        block.ops.iter_mut().for_each(|op| op.channel_ids = ids.clone());
        block.ops[3].src_buff.extend(ids.iter().map(|&id| Operand {
            place: Place::Remote(id),
            index: 0,
            size: 1,
        }));
        gpu
    });
    whole.gpus = gpus.collect();
    whole
}

#[test]
fn more_semaphores_than_the_executor_holds_are_a_warning() {
    let with = |count| {
        changed(plan("allgather", PUSH), |plan| plan.gpus[1].semaphores.resize_with(count, Default::default))
    };
    assert!(with(16).verify().warnings.is_empty());
    assert!(with(17).verify().warnings[0].contains("gpu 1 has 17 semaphores"));
}

#[test]
fn sums_in_different_orders_are_a_warning() {
    assert!(own_first_allreduce(2).verify().same_bits);
    let verdict = own_first_allreduce(3).verify();
    assert_eq!((verdict.faults, verdict.same_bits), (vec![], false));
    assert!(verdict.warnings[0].contains("gpu 0 and gpu 2 add o[0] in different orders"));
}

#[test]
fn plans_too_large_to_check_are_refused() {
    let sliced = changed(plan("allgather", &format!("copy 0/2 i0 > s0; {PUSH}")), |plan| {
        plan.gpus[0].threadblocks[0].ops[0].tbg_info = Some(plan::Slice { tb_id: 0, tbg_size: u32::MAX })
    });
    fails(sliced, Limit, "too large for flowcoll to check");
}
