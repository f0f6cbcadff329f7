#!/bin/bash
# Lints the repository's Python, and runs the tests of the ABI that are written in it, which need
# `make library` first. Then it builds the wheel, and tests that as it is installed.
# usage: python.sh [--release]    (without it the wheel has debug assertions, and builds far sooner)
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

root=$PWD
out=$root/target/python
export PATH=$root/target/venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1

step "Python: tools"
need_python_tools
hash -r

step "Python: lint"
export RUFF_CACHE_DIR=$out/ruff MYPY_CACHE_DIR=$out/mypy
mapfile -d '' sources < <(git ls-files -z --cached --others --exclude-standard '*.py' '*.pyi')
ruff check --config ruff.toml "${sources[@]}"
ruff format --config ruff.toml --force-exclude --check "${sources[@]}"
# .ci/tables.sh checks the one module that needs Spark.
mypy --strict --python-version 3.9 --config-file bindings/python/pyproject.toml --exclude spark.py \
    bindings/python/src/libchess
MYPYPATH=bindings mypy --strict --python-version 3.9 bindings/generate.py
MYPYPATH=bindings/python/src mypy --strict --config-file benches/mypy.ini benches/*.py
mypy --strict tests/interface/*.py

step "hostile arguments to every function, and the ABI's baseline"
pytest --quiet -p no:cacheprovider tests/python

step "Python: wheel"
wheels=$out/wheels
rm -rf "$wheels"
# Naming the target keeps the extension apart from the library's own files, and still shares
# the build script's dependencies with it.
host=$(rustc --print host-tuple)
export CARGO_TARGET_DIR=$root/target PYO3_PYTHON=$root/target/venv/bin/python
(cd bindings/python && maturin build "$@" --locked --target "$host" --out "$wheels")
pip install --quiet --force-reinstall --no-deps "$wheels"/*.whl

step "Python: test"
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
cd "$outside"
pytest --quiet -p no:cacheprovider "$root/bindings/python/tests"

step "Python: the extension's stub is true of it"
python -m mypy.stubtest --allowlist "$root/bindings/python/tests/stubtest-allowlist.txt" libchess._native
