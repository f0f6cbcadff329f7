#!/bin/bash
# The slow checks of the tables: against python-chess, on a dump of a gigabyte, and on Spark.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

need default-jdk-headless zstd
# It leaves the wheel and the linters in target/.
bash .ci/python.sh --release
tests=bindings/python/tests
games=(../shared/games/*.pgn)

if [ ${#games[@]} -gt 0 ]; then
    step "every column of real games, against python-chess"
    target/venv/bin/python -B $tests/check_tables.py "${games[@]}"
fi

step "Spark: tools"
venv=$PWD/target/spark
[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
export PATH=$venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
wheel=$(echo target/python/wheels/*.whl)
pip install --quiet --force-reinstall --no-deps "$wheel"
pip install --quiet "${wheel}[spark]" pyspark==4.3.0

step "Spark: types"
target/venv/bin/mypy --strict --config-file bindings/python/pyproject.toml --cache-dir "$venv/mypy" \
    --python-executable "$venv/bin/python" bindings/python/src/libchess/spark.py

step "Spark: a cluster of two workers against a single reader"
export SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost PYSPARK_PYTHON=$venv/bin/python
python -B $tests/check_spark.py "${games[@]}"

step "pandas and Polars"
pip install --quiet pandas polars
python -B $tests/check_frames.py

step "a compressed dump of a gigabyte goes to Parquet in under 500 MB"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python -B $tests/check_parquet.py "$scratch"
