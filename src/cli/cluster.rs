//! `flowcoll cluster`.

use super::{output, watch};
use crate::api::cluster::{ClusterRequest, cluster};
use crate::base::error::Result;

pub(super) fn run(request: &ClusterRequest, json: bool) -> Result<()> {
    output::report(&cluster(request, &watch::context())?, json, false)
}
