"""Fuzzes one parser with atheris: python -m tests.robustness.fuzz TARGET [libFuzzer's flags]"""

import resource
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

_MEMORY = 3 << 30


def main(name, *flags):
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    with atheris.instrument_imports(include=["mo"]), tempfile.TemporaryDirectory() as folder:
        from tests.robustness.targets import TARGETS, damaged, only_refusals

        read, samples = TARGETS[name]
        (corpus := Path(folder, "corpus")).mkdir()
        for number, sample in enumerate(samples()):
            (corpus / str(number)).write_bytes(sample)
            read(sample, Path(folder))  # instrumenting what it imports must not count as a slow input

        def run(data):
            with only_refusals():
                read(data, Path(folder))

        def mutate(data, size, seed):
            return atheris.Mutate(data, size) if seed % 2 else damaged(data, Random(seed))[:size]

        atheris.Setup([name, "-timeout=20", *flags, str(corpus)], run, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
