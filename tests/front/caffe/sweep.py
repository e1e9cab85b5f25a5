"""Checks a larger recording than the tests' own: python -m tests.front.caffe.sweep FILE.json.xz"""

import sys
import tempfile
from pathlib import Path

from tests.front.caffe.recorded import check_fixed, check_open, load


def main(path):
    nets, failures = load(path), 0
    with tempfile.TemporaryDirectory() as folder:
        for name, net in nets.items():
            for check in (check_fixed, check_open):
                try:
                    check(net, Path(folder))
                except Exception as error:
                    failures += 1
                    print(f"{name} {check.__name__}: {' '.join(str(error).split())[:300]}\n{net.prototxt}", flush=True)
    print(f"{len(nets)} nets, {failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
