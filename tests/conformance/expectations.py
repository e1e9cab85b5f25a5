"""The committed list of the trials that do not pass."""

from collections import defaultdict
from pathlib import Path

_FILE = Path(__file__).with_name("expected.txt")
_HEADER = """\
# The node tests that do not pass: name, verdict, forms. Rewrite with `python -m tests.conformance --update`.
# "beyond" is a wrong answer on values that the runtime's 32 bits cannot hold: see docs/runtime-limits.md.
"""


def read():
    """Verdicts by name and form."""
    rows = (line.split() for line in _FILE.read_text().splitlines() if not line.startswith("#"))
    return {(name, form): verdict for name, verdict, *forms in rows for form in forms}


def write(verdicts):
    rows = defaultdict(list)
    for (name, form), verdict in sorted(verdicts.items()):
        if verdict != "pass":
            rows[name, verdict].append(form)
    _FILE.write_text(_HEADER + "".join(f"{' '.join((*key, *forms))}\n" for key, forms in rows.items()))
