use super::{Bandwidth, Bytes, Micros};
use crate::base::error::Error;

fn assert_refused<T: std::str::FromStr<Err = Error> + std::fmt::Debug>(cases: &[(&str, &str)]) {
    for (text, fault) in cases {
        let message = text.parse::<T>().unwrap_err().to_string();
        assert!(message.contains(fault), "{text}: {message}");
    }
}

#[test]
fn sizes_are_decimal_only_with_a_plain_prefix_and_a_b() {
    let gib = 1 << 30;
    let cases = [("1GB", 1_000_000_000), ("1GiB", gib), ("1G", gib), ("1g", gib), (" 1.5 GiB ", gib * 3 / 2)];
    for (text, bytes) in cases.into_iter().chain([("1000B", 1000), ("1e9 B", 1_000_000_000), ("4 kb", 4000)])
    {
        assert_eq!(text.parse::<Bytes>().unwrap(), Bytes(bytes), "{text}");
    }
}

#[test]
fn bad_sizes_are_explained() {
    assert_refused::<Bytes>(&[
        ("1.5", "no unit"),
        ("0 B", "too small"),
        ("-1 GB", "negative"),
        ("NaN B", "not a number"),
        ("", "not a number"),
        ("1e400 GB", "over the limit"),
        ("1,5 GB", "comma"),
        ("1 Gb", "bits"),
        ("1 Gé", "unknown unit"),
    ]);
}

#[test]
fn times_read_in_every_spelling() {
    for text in ["350 us", "350µs", "350 μs", "0.35 ms", "3.5e5 ns", "0.00035 s"] {
        assert_eq!(text.parse::<Micros>().unwrap(), Micros(350.0), "{text}");
    }
    assert_eq!("1.5h".parse::<Micros>().unwrap(), "90 min".parse().unwrap());
    assert_eq!("2s".parse::<Micros>().unwrap().duration().as_secs(), 2);
    assert_refused::<Micros>(&[
        ("5", "no unit"),
        ("-1 us", "negative"),
        ("1e99 s", "limit"),
        ("inf s", "number"),
    ]);
}

#[test]
fn bandwidths_tell_bits_from_bytes() {
    for text in
        ["25 GB/s", "25GBps", "200 Gb/s", "200Gbps", "200 gbps", "200 Gbit/s", "0.025 TB/s", "25 GB / s"]
    {
        assert_eq!(text.parse::<Bandwidth>().unwrap(), Bandwidth(25_000.0), "{text}");
    }
    assert_eq!("1 GiB/s".parse::<Bandwidth>().unwrap(), Bandwidth(1073.741824));
    assert_refused::<Bandwidth>(&[
        ("25 gb/s", "`GB/s` for bytes or `Gb/s` for bits"),
        ("25 GBPS", "ambiguous"),
        ("25 GB", "unknown unit"),
        ("0 GB/s", "zero"),
        ("1e30 GB/s", "range"),
        ("1 B/s", "range"),
    ]);
}

#[test]
fn display_is_short() {
    let sizes = [0, 1000, 1 << 30, 1_000_000_000, 3 << 29, 123_456_789].map(|bytes| Bytes(bytes).to_string());
    assert_eq!(sizes, ["0 B", "1 kB", "1 GiB", "1 GB", "1.5 GiB", "117.7 MiB"]);
    assert_eq!([0.0, 0.35, 6264.19].map(|us| Micros(us).to_string()), ["0 us", "0.35 us", "6.264 ms"]);
    assert_eq!(format!("{:>10}", Bandwidth(12_500.0)), " 12.5 GB/s");
}

#[test]
fn exact_text_reads_back_to_the_same_value() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let value = 10f64.powf(rng.f64() * 12.0 - 3.0);
        assert_eq!(Bandwidth(value).exact().parse::<Bandwidth>().unwrap(), Bandwidth(value));
        assert_eq!(Micros(value).exact().parse::<Micros>().unwrap(), Micros(value));
        let size = Bytes(rng.u64(1..1000) << rng.u32(0..40));
        assert_eq!(size.exact().parse::<Bytes>().unwrap(), size);
    }
}
