#!/bin/bash
# Installs the last commit's Python package on the oldest Python, from a git URL and from its source
# archive, and tests each outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

root=$PWD
oldest=$root/target/tools/python3.9
[ -x "$oldest/bin/python" ] || micromamba create -qy -p "$oldest" -c conda-forge python=3.9
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
"$oldest/bin/python" -m venv "$outside/venv"
export PATH=$outside/venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
pip install --quiet --requirement bindings/python/requirements-dev.txt \
    --requirement benches/requirements.txt
maturin sdist --manifest-path bindings/python/Cargo.toml --out "$outside"

cd "$outside"
for source in "git+file://$root#subdirectory=bindings/python" libchess-*.tar.gz; do
    step "Python 3.9: $source"
    pip install --quiet --no-cache-dir --force-reinstall "$source"
    pytest --quiet -p no:cacheprovider "$root/bindings/python/tests"
done
