"""Caffe2's answers: recorded, or from the Python that CAFFE2_PYTHON names.

After a change to the cases, `python -m tests.front.caffe2.oracle` records them again.
"""

import os
import subprocess
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from tests.front.caffe2.cases import CASES

_RECORD = Path(__file__).with_name("answers.npz")


def ask(cases):
    """By `CASE|FEED|BLOB`."""
    questions = {}
    for name, case in cases.items():
        for role in ("predict", "init"):
            questions[f"{name}|{role}"] = np.frombuffer(getattr(case, role).SerializeToString(), np.uint8)
        questions |= {f"{name}|{at}|{blob}": x for at, feed in enumerate(case.feeds) for blob, x in feed.items()}
    with tempfile.TemporaryDirectory() as folder:
        asked, answered = Path(folder, "questions.npz"), Path(folder, "answers.npz")
        np.savez(asked, **questions)
        subprocess.run(
            [os.environ["CAFFE2_PYTHON"], Path(__file__).with_name("in_caffe2.py"), asked, answered], check=True
        )
        with np.load(answered) as answers:
            return dict(answers)


def by_case(answers):
    """For each case, the outputs on each of its two feeds."""
    found = defaultdict(lambda: [{}, {}])
    for key, value in answers.items():
        name, feed, blob = key.split("|")
        found[name][int(feed)][blob] = value
    return dict(found)


@cache
def recorded():
    with np.load(_RECORD) as answers:
        return by_case(answers)


if __name__ == "__main__":
    np.savez_compressed(_RECORD, **ask(CASES))
