"""Prints pip constraints that pin each requirement of setup.cfg to its lower bound."""

import re
from pathlib import Path

text = (Path(__file__).parents[1] / "setup.cfg").read_text()
for name, version in sorted(set(re.findall(r"^ +([\w.-]+)>=([\d.]+)(?:,!=.*)?$", text, re.MULTILINE))):
    print(f"{name}=={version}")
