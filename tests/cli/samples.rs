//! A small valid input of each kind that other programs write.

pub const ROCM_SMI: &str = "=== Weight between two GPUs ===
      GPU0 GPU1 GPU2
GPU0  0    15   30
GPU1  15   0    15
GPU2  30   15   0
GPU[0] : (Topology) Numa Node: 0
GPU[2] : (Topology) Numa Node: 1
";

pub const NCCL_XML: &str = r#"<system version="1">
<cpu numaid="0" vendor="GenuineIntel" modelid="85">
<pci busid="0:0" class="0x060400" link_speed="16.0 GT/s PCIe" link_width="16">
<pci busid="0:1" class="0x030200" link_speed="16.0 GT/s PCIe" link_width="16"><gpu dev="0" sm="80">
<nvlink target="0:2" count="4" tclass="0x030200"/>
<nvlink target="0:9" count="6" tclass="0x068000"/>
</gpu></pci>
<pci busid="0:3" class="0x020700"><nic><net name="mlx5_0" speed="200000" gdr="1"/></nic></pci>
</pci>
<pci busid="0:2" class="0x030200"><gpu dev="1" sm="80">
<nvlink target="0:1" count="4" tclass="0x030200"/>
<nvlink target="0:9" count="6" tclass="0x068000"/>
</gpu></pci>
</cpu>
</system>
"#;

pub const OSU_BW: &str = "# OSU MPI Bandwidth Test v7.2
# Size      Bandwidth (MB/s)
4096        6800.5
65536       21000.25
1048576     23500.0
4194304     23800.0
";

pub const OSU_LATENCY: &str = "# OSU MPI Latency Test v7.2
# Size      Latency (us)
1           4.1
8           4.1
1024        4.2
65536       6.9
4194304     180.4
";

pub const NCCL_TESTS: &str = "# Collective test starting: all_reduce_perf
# Using devices
#  Rank  0 Group  0 Pid 11 on a device 0
#  Rank  1 Group  0 Pid 12 on a device 1
#  Rank  2 Group  0 Pid 13 on b device 0
#  Rank  3 Group  0 Pid 14 on b device 1
#     size     count  type redop root    time algbw busbw #wrong    time algbw busbw #wrong
      1024       256 float   sum   -1    30.0  0.03  0.05      0    30.5  0.03  0.05      0
   1048576    262144 float   sum   -1   100.0 10.49 15.73      0   101.0 10.38 15.57      0
 134217728  33554432 float   sum   -1  8700.0 15.43 23.14      0  8710.0 15.41 23.11      0
1073741824 268435456 float   sum   -1 69000.0 15.56 23.34      0 69100.0 15.54 23.31      0
";

/// Two processes of two GPUs each, at 30 GB/s of bus bandwidth, like the next two.
pub const NCCL_JSON: &str = r#"{"version": 3, "args": ["./build/all_reduce_perf"], "env": ["NCCL_ALGO=Ring"],
"nccl_version": 22807, "config": {"nthreads": 1, "ngpus": 2, "devices": [
{"rank": 0, "group": 0, "pid": 7, "hostname": "a", "device": 0},
{"rank": 2, "group": 0, "pid": 8, "hostname": "b", "device": 0}]},
"results": [{"size": 1000000000, "count": 250000000, "type": "float", "redop": "sum", "root": "    -1",
"out_of_place": {"time": 50000.0, "alg_bw": 20.0, "bus_bw": 30.0, "nwrong": 0.0}, "in_place": null}]}"#;

pub const RCCL_JSON: &str = r#"{"name": "AllReduce", "nodes": 2, "ranks": 2, "ranksPerNode": 1, "gpusPerRank": 2, "size": 1000000000, "type": "float", "redop": "sum", "inPlace": 0, "time": 50000.0, "algBw": 20.0, "busBw": 30.0, "wrong": "0"}
{"name": "AllReduce", "nodes": 2, "ranks": 2, "ranksPerNode": 1, "gpusPerRank": 2, "size": 1000000000, "type": "float", "redop": "sum", "inPlace": 1, "time": 50000.0, "algBw": 20.0, "busBw": 30.0, "wrong": "0"}
"#;

/// Its header lacks the column of nodes, as that of some versions does.
pub const RCCL_CSV: &str = r#"numCycle, collective, ranks, rankspernode, gpusperrank, size, type, redop, inplace, time, algbw, busbw, #wrong
0, "AllReduce", 2, 4, 2, 1, 1000000000, "float", "sum", 0, 50000.0, 20.0, 30.0, "0"
0, "AllReduce", 2, 4, 2, 1, 1000000000, "float", "sum", 1, 50000.0, 20.0, 30.0, "N/A"
"#;

pub const TECCL_INPUT: &str = r#"{
"TopologyParams": {"name": "Mesh", "side_length": 2, "chunk_size": 0.5, "alpha": [2e-6, 0]},
"GurobiParams": {"mip_gap": 0.5, "time_limit": 1},
"InstanceParams": {"collective": 1, "num_chunks": 1, "epoch_type": 1, "num_epochs": -1}
}"#;

/// TE-CCL's allgather among the GPUs `1..=gpus`, straight through its switch 0.
pub fn teccl_schedule(gpus: usize) -> String {
    let pairs =
        (1..=gpus).flat_map(|from| (1..=gpus).filter(move |&to| to != from).map(move |to| (from, to)));
    let flow = |(a, b)| format!("Chunk 0 from {a} traveled over {a}->{b} in epoch {a} via switches 0");
    let flows: Vec<String> = pairs.map(flow).collect();
    let file =
        serde_json::json!({"4-Collective_Finish_Time": 0.5, "5-Algo_Bandwidth": 2.0, "7-Flows": flows});
    format!("{file:#}")
}
