//! A linear program that grows by columns, keeps its basis between solves, and has duals.
//!
//! `good_lp` offers none of that, so this calls the Clp inside CBC. It runs in this process: a solve is
//! capped in iterations, and Clp's primal method leaves signals alone.
#![expect(unsafe_code, reason = "no safe crate binds the bundled Clp")]

use std::ffi::{c_double, c_int, c_void};
use std::ptr::{NonNull, null};
use std::sync::{Mutex, PoisonError};

use super::Sense;
use super::model::LARGEST_NUMBER;
use crate::base::{Error, Result};

#[cfg_attr(not(feature = "bundled-cbc"), link(name = "Clp"))]
unsafe extern "C" {
    fn Clp_newModel() -> *mut c_void;
    fn Clp_deleteModel(model: *mut c_void);
    fn Clp_setLogLevel(model: *mut c_void, level: c_int);
    fn Clp_scaling(model: *mut c_void, mode: c_int);
    fn Clp_setMaximumIterations(model: *mut c_void, iterations: c_int);
    fn Clp_loadProblem(
        model: *mut c_void,
        columns: c_int,
        rows: c_int,
        starts: *const c_int,
        indices: *const c_int,
        values: *const c_double,
        column_lower: *const c_double,
        column_upper: *const c_double,
        costs: *const c_double,
        row_lower: *const c_double,
        row_upper: *const c_double,
    );
    fn Clp_addColumns(
        model: *mut c_void,
        columns: c_int,
        lower: *const c_double,
        upper: *const c_double,
        costs: *const c_double,
        starts: *const c_int,
        rows: *const c_int,
        values: *const c_double,
    );
    fn Clp_primal(model: *mut c_void, values_pass: c_int) -> c_int;
    fn Clp_status(model: *mut c_void) -> c_int;
    fn Clp_numberIterations(model: *mut c_void) -> c_int;
    fn Clp_getColSolution(model: *mut c_void) -> *const c_double;
    fn Clp_getRowPrice(model: *mut c_void) -> *const c_double;
}

/// Clp has a few static variables.
static CLP: Mutex<()> = Mutex::new(());
/// A warm solve takes far fewer than this for each row. It ends a solve that cycles.
const ITERATIONS_PER_ROW: usize = 200;

/// Minimises a cost over columns that are at least zero. Its numbers should be near 1: they are not scaled.
pub(crate) struct Lp {
    model: NonNull<c_void>,
    rows: usize,
    columns: usize,
    pending: Pending,
}

/// The columns that Clp has not seen yet, in its own layout.
#[derive(Default)]
struct Pending {
    costs: Vec<f64>,
    ends: Vec<c_int>,
    rows: Vec<c_int>,
    values: Vec<f64>,
}

pub(crate) struct LpOptimum {
    /// By column, in the order in which they were added.
    pub values: Vec<f64>,
    /// By row, what the cost grows by with its constant. A row that is `AtMost` has none above zero.
    pub duals: Vec<f64>,
    /// Of this solve alone.
    pub iterations: usize,
}

impl Lp {
    /// Rows without terms, each with its constant.
    pub fn new(rows: &[(Sense, f64)]) -> Result<Self> {
        rows.iter().try_for_each(|row| check_number(row.1))?;
        let floor =
            |&(sense, constant): &(Sense, f64)| if sense == Sense::Equal { constant } else { f64::MIN };
        let (lower, upper): (Vec<f64>, Vec<f64>) = rows.iter().map(|row| (floor(row), row.1)).unzip();
        let (count, iterations) = (index(rows.len())?, index(ITERATIONS_PER_ROW * (rows.len() + 10))?);
        let _alone = CLP.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the model is checked before use, both bounds have an entry for each row, and with no
        // columns Clp reads only the first start.
        let model = unsafe {
            let model = NonNull::new(Clp_newModel()).ok_or_else(|| failed("could not be started"))?;
            let (clp, none) = (model.as_ptr(), null());
            Clp_setLogLevel(clp, 0);
            Clp_scaling(clp, 0);
            Clp_loadProblem(
                clp,
                0,
                count,
                &0,
                null(),
                none,
                none,
                none,
                none,
                lower.as_ptr(),
                upper.as_ptr(),
            );
            Clp_setMaximumIterations(clp, iterations);
            model
        };
        Ok(Self { model, rows: rows.len(), columns: 0, pending: Pending::default() })
    }

    /// `terms` names each row at most once.
    pub fn add_column(&mut self, cost: f64, terms: &[(usize, f64)]) -> Result<()> {
        terms.iter().map(|term| term.1).chain([cost]).try_for_each(check_number)?;
        if terms.iter().any(|term| term.0 >= self.rows) {
            return Err(Error::bug("a column names a row that its LP lacks"));
        }
        let pending = &mut self.pending;
        pending.ends.push(index(pending.rows.len() + terms.len())?);
        pending.costs.push(cost);
        pending.rows.extend(terms.iter().map(|term| term.0 as c_int));
        pending.values.extend(terms.iter().map(|term| term.1));
        Ok(())
    }

    /// Goes on from the last basis. Anything but an optimum is an error.
    pub fn solve(&mut self) -> Result<LpOptimum> {
        let Pending { costs, ends, rows, values } = std::mem::take(&mut self.pending);
        let (added, starts) = (index(costs.len())?, [vec![0], ends].concat());
        let (lower, upper) = (vec![0.0; costs.len()], vec![f64::MAX; costs.len()]);
        self.columns += costs.len();
        if self.columns == 0 || self.rows == 0 {
            return Err(failed("was given nothing to solve"));
        }
        let (clp, _alone) = (self.model.as_ptr(), CLP.lock().unwrap_or_else(PoisonError::into_inner));
        // SAFETY: `add_column` keeps the arrays in step and their rows in range. After an optimal solve Clp
        // holds a value for each column and a price for each row, which are copied at once.
        unsafe {
            let (lower, upper, costs) = (lower.as_ptr(), upper.as_ptr(), costs.as_ptr());
            Clp_addColumns(clp, added, lower, upper, costs, starts.as_ptr(), rows.as_ptr(), values.as_ptr());
            Clp_primal(clp, 0);
            if Clp_status(clp) != 0 {
                return Err(failed("found no optimum"));
            }
            Ok(LpOptimum {
                values: std::slice::from_raw_parts(Clp_getColSolution(clp), self.columns).to_vec(),
                duals: std::slice::from_raw_parts(Clp_getRowPrice(clp), self.rows).to_vec(),
                iterations: Clp_numberIterations(clp).max(0) as usize,
            })
        }
    }
}

impl Drop for Lp {
    fn drop(&mut self) {
        // SAFETY: the model came from `Clp_newModel`, and nothing else points to it.
        unsafe { Clp_deleteModel(self.model.as_ptr()) }
    }
}

fn failed(how: &str) -> Error {
    Error::unmet(format!("the LP solver {how}"))
}

fn index(count: usize) -> Result<c_int> {
    c_int::try_from(count).map_err(|_| failed("can't take so large a model"))
}

fn check_number(number: f64) -> Result<()> {
    let far_apart = || failed(&format!("can't take {number:e}; the sizes and bandwidths are too far apart"));
    (number.abs() <= LARGEST_NUMBER).then_some(()).ok_or_else(far_apart)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_column_lowers_the_cost_and_moves_the_duals() {
        // One unit crosses two links, of which the second is three times as fast. The cost is the time.
        let mut lp = Lp::new(&[(Sense::AtMost, 0.0), (Sense::AtMost, 0.0), (Sense::Equal, 1.0)]).unwrap();
        lp.add_column(1.0, &[(0, -1.0), (1, -1.0)]).unwrap();
        lp.add_column(0.0, &[(0, 3.0), (2, 1.0)]).unwrap();
        let rounded = |numbers: Vec<f64>| Vec::from_iter(numbers.iter().map(|n| (n * 1e6).round() / 1e6));
        assert_eq!(rounded(lp.solve().unwrap().duals), [-1.0, 0.0, 3.0]);
        lp.add_column(0.0, &[(1, 1.0), (2, 1.0)]).unwrap();
        let optimum = lp.solve().unwrap();
        assert_eq!(rounded(optimum.values), [0.75, 0.25, 0.75]);
        assert_eq!(rounded(optimum.duals), [-0.25, -0.75, 0.75]);
    }

    #[test]
    fn what_clp_would_abort_on_is_an_error() {
        let mut lp = Lp::new(&[(Sense::Equal, 1.0)]).unwrap();
        assert!(lp.solve().is_err());
        assert!(lp.add_column(f64::NAN, &[]).is_err() && lp.add_column(1.0, &[(1, 1.0)]).is_err());
        lp.add_column(1.0, &[(0, -1.0)]).unwrap();
        assert_eq!(lp.solve().err().unwrap().to_string(), "the LP solver found no optimum");
    }
}
