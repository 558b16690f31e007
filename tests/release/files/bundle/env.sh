# Source this on every host to use the bundle with the azure runtime.
flowcoll_bundle=$(CDPATH= cd -- "$(dirname -- "${BASH_SOURCE:-$0}")" 2>/dev/null && pwd)
[ -d "$flowcoll_bundle/algorithms" ] || flowcoll_bundle=/opt/bundle
export MSCCL_ALGO_DIR="$flowcoll_bundle/algorithms"
unset flowcoll_bundle
