//! A model as a file for another solver.

use std::io::{self, Write};
use std::path::Path;

use super::{Domain, Model, Sense};
use crate::base::{Error, Result};

/// Some readers of the LP format limit the length of a line.
const TERMS_PER_LINE: usize = 4;

/// The file formats that every MILP solver reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModelFormat {
    /// Free-format MPS.
    Mps,
    /// CPLEX's LP format.
    Lp,
}

impl ModelFormat {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "mps" => Ok(Self::Mps),
            Some(ending) if ending == "lp" => Ok(Self::Lp),
            _ => Err(Error::input("a model file's name must end in .mps or .lp").at(path.display())),
        }
    }
}

impl Model {
    pub fn write(&self, format: ModelFormat, out: &mut dyn Write) -> io::Result<()> {
        match format {
            ModelFormat::Mps => self.write_mps(out),
            ModelFormat::Lp => self.write_lp(out),
        }
    }

    fn write_mps(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "NAME flowcoll FREE\nROWS\n N cost")?;
        let mut columns = vec![Vec::new(); self.variables.len()];
        for row in &self.rows {
            writeln!(out, " {} {}", if row.sense == Sense::Equal { 'E' } else { 'L' }, row.label)?;
            row.terms.iter().for_each(|&(var, weight)| columns[var.index()].push((&row.label, weight)));
        }
        writeln!(out, "COLUMNS")?;
        for (variable, entries) in self.variables.iter().zip(columns) {
            writeln!(out, " {} cost {:?}", variable.label, variable.cost)?;
            for (row, weight) in entries {
                writeln!(out, " {} {row} {weight:?}", variable.label)?;
            }
        }
        writeln!(out, "RHS")?;
        for row in self.rows.iter().filter(|row| row.constant != 0.0) {
            writeln!(out, " rhs {} {:?}", row.label, row.constant)?;
        }
        writeln!(out, "BOUNDS")?;
        for variable in &self.variables {
            match variable.domain {
                Domain::Binary => writeln!(out, " BV bound {}", variable.label)?,
                Domain::Fraction => writeln!(out, " UP bound {} 1", variable.label)?,
                Domain::Whole => writeln!(out, " LI bound {} 0", variable.label)?,
                Domain::NonNegative => {}
            }
        }
        writeln!(out, "ENDATA")
    }

    fn write_lp(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "Minimize\n cost:")?;
        self.write_sum(self.variables.iter().map(|variable| variable.cost).enumerate(), out)?;
        writeln!(out, "\nSubject To")?;
        for row in &self.rows {
            write!(out, " {}:", row.label)?;
            // The format has no empty sum.
            let nothing = (row.terms.is_empty() && !self.variables.is_empty()).then_some((0, 0.0));
            self.write_sum(row.terms.iter().map(|&(var, weight)| (var.index(), weight)).chain(nothing), out)?;
            writeln!(out, " {} {:?}", if row.sense == Sense::Equal { "=" } else { "<=" }, row.constant)?;
        }
        let within = |domain| self.variables.iter().filter(move |variable| variable.domain == domain);
        writeln!(out, "Bounds")?;
        within(Domain::Fraction).try_for_each(|variable| writeln!(out, " {} <= 1", variable.label))?;
        writeln!(out, "Binaries")?;
        within(Domain::Binary).try_for_each(|variable| writeln!(out, " {}", variable.label))?;
        within(Domain::Whole).take(1).try_for_each(|_| writeln!(out, "Generals"))?;
        within(Domain::Whole).try_for_each(|variable| writeln!(out, " {}", variable.label))?;
        writeln!(out, "End")
    }

    fn write_sum(&self, terms: impl Iterator<Item = (usize, f64)>, out: &mut dyn Write) -> io::Result<()> {
        for (place, (index, weight)) in terms.enumerate() {
            let gap = if place > 0 && place % TERMS_PER_LINE == 0 { "\n  " } else { " " };
            let sign = if weight < 0.0 { '-' } else { '+' };
            write!(out, "{gap}{sign} {:?} {}", weight.abs(), self.variables[index].label)?;
        }
        Ok(())
    }
}
