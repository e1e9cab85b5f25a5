"""Run ONNX's node tests, and print those that do not pass."""

import argparse
import re
from collections import Counter

from tests.conformance import expectations
from tests.conformance.cases import FORMS, node_tests, trial
from tests.conformance.judge import judge_all

parser = argparse.ArgumentParser("python -m tests.conformance", description=__doc__)
parser.add_argument("--match", default="", help="a regular expression over the tests' names")
parser.add_argument("--update", action="store_true", help="record the verdicts in expected.txt")
options = parser.parse_args()

cases = [case for case in node_tests() if re.search(options.match, case.name)]
found = judge_all([trial(case, form) for case in cases for form in FORMS])
for (name, form), (verdict, reason) in sorted(found.items()):
    if verdict != "pass":
        print(f"{name}, {form}: {verdict}: {reason[-200:]}")
for form in FORMS:
    counts = Counter(verdict for (_, other), (verdict, _) in found.items() if other == form)
    print(f"{form}:", ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common()))
if options.update:
    kept = expectations.read() if options.match else {}
    expectations.write(kept | {key: verdict for key, (verdict, _) in found.items()})
