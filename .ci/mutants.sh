#!/bin/bash
# Mutation testing. A test that is late counts as failed, so nothing should run beside it.
# usage: mutants.sh [PATTERN]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

need_reference_python
step "mutation testing"
$python tests/python/mutants.py "$@"
