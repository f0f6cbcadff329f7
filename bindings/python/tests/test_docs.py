import re
import subprocess
import sys

import pytest


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/from-python-chess.md"])
def test_every_example_in_the_manual_runs(repository, tmp_path, page):
    manual = (repository / page).read_text(encoding="utf-8")
    examples = re.findall(r"(?ms)^```python\n(.*?)^```", manual)
    assert examples
    for example in examples:
        result = subprocess.run(
            [sys.executable], input=example.encode(), capture_output=True, cwd=tmp_path
        )
        assert (result.returncode, result.stderr) == (0, b""), example
