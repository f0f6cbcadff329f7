#!/bin/bash
# Runs the Spark example on a local cluster, and compares its counts with a single reader's.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

need default-jdk-headless
# It leaves the wheel and the linters in target/.
bash .ci/python.sh --release

step "Spark: tools"
venv=$PWD/target/spark
[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
export PATH=$venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
pip install --quiet --requirement bindings/python/examples/requirements.txt
pip install --quiet --force-reinstall target/python/wheels/*.whl

step "Spark: types"
target/venv/bin/mypy --strict --cache-dir "$venv/mypy" --python-executable "$venv/bin/python" \
    bindings/python/examples

step "Spark: a cluster of two workers against a single reader"
export SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost PYSPARK_PYTHON=$venv/bin/python
python bindings/python/tests/check_spark.py ../shared/games/*.pgn
