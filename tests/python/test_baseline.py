"""What has been released stays: each signature, type, constant and sample save.

`make bindings` adds what is new to the baseline. Until it is released, that may still be deleted.
"""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "bindings"))

import header  # noqa: E402

BASELINE = ROOT / "tests/data/baseline.txt"


def present():
    lines = [f"typedef {base} {name};" for name, base in header.typedefs().items()]
    lines += [f"#define {constant.name} {constant.value}" for constant in header.constants()]
    for function in header.functions():
        types = ", ".join(parameter.type for parameter in function.parameters)
        lines.append(f"{function.result} {function.name}({types});")
    for path in sorted(ROOT.glob("tests/data/saves/*")):
        lines.append(f"saves/{path.name} {hashlib.sha256(path.read_bytes()).hexdigest()[:16]}")
    return lines


def recorded():
    return BASELINE.read_text(encoding="utf-8").splitlines()


def test_nothing_in_the_baseline_has_changed_or_gone():
    assert set(recorded()) - set(present()) == set()


def test_everything_is_in_the_baseline():
    assert set(present()) - set(recorded()) == set(), __doc__


def test_no_released_line_has_left_the_baseline():
    (release,) = re.findall(r"(?m)^RELEASE=(\w+)", (ROOT / ".ci/interface.sh").read_text())
    show = ["git", "-C", ROOT, "show", f"{release}:tests/data/baseline.txt"]
    released = subprocess.check_output(show, text=True).splitlines()
    assert released
    assert set(released) - set(recorded()) == set()


if __name__ == "__main__":
    with BASELINE.open("a", encoding="utf-8") as file:
        known = recorded()
        file.writelines(f"{line}\n" for line in present() if line not in known)
