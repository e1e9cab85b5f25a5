"""The `mo` process: a lean start and a quick end around the command."""

from __future__ import annotations

import atexit
import os
import sys

from mo.startup import prepare_process


def main() -> int:
    """Run the command line. Only a process that `mo` has to itself is tuned: one where numpy is not yet loaded."""
    if "numpy" in sys.modules:
        from mo.cli.main import run

        return run(sys.argv[1:])
    if sys.argv[1:] not in ([], ["-h"], ["--help"], ["--version"]):  # these need no library
        prepare_process()
    from mo.cli.main import run

    status = run(sys.argv[1:])
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)  # tearing the modules and the graph down would take a tenth of the whole run


if __name__ == "__main__":
    sys.exit(main())
