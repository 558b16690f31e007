//! Predicted times beside the measured ones of an nccl-tests log.

use rayon::prelude::*;
use serde::Serialize;

use crate::base::units::{Bytes, Micros};
use crate::formats::logs::Table;
use crate::render::table::table;

/// Below this size a call is mostly launch, which varies with the host.
const LARGE: u64 = 16 << 20;

#[derive(Clone, Debug, Serialize)]
struct Row {
    size_bytes: u64,
    measured_us: f64,
    predicted_us: f64,
    /// Predicted over measured, less one.
    error: f64,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Validation {
    test: String,
    algorithm: String,
    rows: Vec<Row>,
    /// The errors of the greatest magnitude, from 16 MiB up and below.
    worst_large: Option<f64>,
    worst_small: Option<f64>,
}

impl Validation {
    pub fn new(
        table: &Table,
        in_place: bool,
        algorithm: &str,
        predict: impl Fn(Bytes) -> Option<Micros> + Sync,
    ) -> Self {
        let rows = table.rows.par_iter().filter_map(|row| {
            let (measured_us, predicted_us) =
                (row.times[usize::from(in_place)]?, predict(Bytes(row.bytes))?.0);
            Some(Row {
                size_bytes: row.bytes,
                measured_us,
                predicted_us,
                error: predicted_us / measured_us - 1.0,
            })
        });
        let rows: Vec<Row> = rows.collect();
        let worst = |is_large: bool| {
            let errors = rows.iter().filter(|row| (row.size_bytes >= LARGE) == is_large).map(|row| row.error);
            errors.max_by(|a, b| a.abs().total_cmp(&b.abs()))
        };
        Self {
            test: table.name.clone(),
            algorithm: algorithm.to_owned(),
            worst_large: worst(true),
            worst_small: worst(false),
            rows,
        }
    }
}

impl std::fmt::Display for Validation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let percent = |error: f64| format!("{:+.1}%", 100.0 * error);
        let cells = |row: &Row| {
            vec![
                Bytes(row.size_bytes).to_string(),
                Micros(row.measured_us).to_string(),
                Micros(row.predicted_us).to_string(),
                percent(row.error),
            ]
        };
        write!(
            f,
            "{} against {}\n{}",
            self.test,
            self.algorithm,
            table(&["size", "measured", "predicted", "error"], self.rows.iter().map(cells), 0)
        )?;
        self.worst_large
            .iter()
            .try_for_each(|&error| write!(f, "\nThe worst error from 16 MiB up is {}.", percent(error)))
    }
}
