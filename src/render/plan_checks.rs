//! What `verify` and `explain` say of an MSCCL++ plan and not of XML.

use std::fmt;

use super::table::fields;
use super::verdict;
use crate::api::plan::verify::PlanTime;

pub(super) const NO_PLAN: &str = "On mscclpp, no plan takes the call, and there is no fallback: \
     the executor throws on a wrong size and checks nothing else, so give this call to NCCL.";

impl fmt::Display for PlanTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let note = "experimental: the model has been checked against no run of this plan".to_owned();
        let lines = fields([("as run", verdict::timing(&self.as_run, false)), ("note", note)]);
        write!(f, "{}\n\n{lines}", self.subject)
    }
}
