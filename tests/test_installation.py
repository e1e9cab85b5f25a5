"""Installing mo breaks nothing in a user's project. Each test runs in such a project, on the installed package."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import onnx
import pytest

from tests.oracles import onnx_model

LEGACY_PASS = """
    import numpy as np
    from extensions.ops.elementwise import Mul
    from extensions.middle.pass_separator import MiddleFinish
    from mo.front.tf.graph_utils import create_op_node_with_second_input
    from mo.middle.replacement import MiddleReplacementPattern
    {factor}

    class Scale(MiddleReplacementPattern):
        def run_before(self):
            return [MiddleFinish]

        def find_and_replace_pattern(self, graph):
            (relu,) = graph.get_op_nodes(op="ReLU")
            scaled = create_op_node_with_second_input(graph, Mul, np.array(FACTOR))
            relu.out_port(0).get_connection().insert_node(scaled)
"""
SIBLING = {
    "extensions/ops/factor.py": "FACTOR = 3.0",
    "extensions/middle/scale.py": LEGACY_PASS.format(factor="from extensions.ops.factor import FACTOR"),
}
OWN_EXTENSIONS = {
    "folder": SIBLING,
    "package": SIBLING | {f"extensions/{part}__init__.py": "" for part in ("", "ops/", "middle/")},
    "module": {"extensions.py": LEGACY_PASS.format(factor="FACTOR = 3.0")},
}
USES_GOLDEN = """
    import mo

    def test_it(golden):
        golden(mo.convert_model("m.onnx"))
"""
OWN_OPTION = "def pytest_addoption(parser): parser.addoption('--update-golden', action='store_true')"


@pytest.fixture
def python(tmp_path):
    """`python(files, *arguments)` writes the files beside a model, runs Python there, and gives its output."""
    onnx.save(onnx_model("(float[2] x) => (y) { y = Relu(x) }"), tmp_path / "m.onnx")

    def run(files, *arguments):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(dedent(text))
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_every_documented_path_imports_beside_a_user_s_folders(python):
    table = (Path(__file__).parents[1] / "docs/api.md").read_text().partition("## Model Optimizer import paths")[2]
    rows = [re.findall(r"`(.*?)`", line) for line in table.splitlines() if line.startswith("| `")]
    lines = [f"from {path} import {', '.join(names)}" for path, *names in rows]
    own = {f"{folder}/mine.py": "" for folder in ("extensions", "extensions/ops", "unit_tests", "unit_tests/utils")}
    lines += [f"import {name.removesuffix('.py').replace('/', '.')}" for name in own]
    assert len(rows) > 30
    python(own, "-c", "\n".join(lines))


@pytest.mark.parametrize("kind", ["extensions/__init__.py", "extensions.py"])
def test_a_user_s_own_extensions_are_neither_needed_nor_imported(python, kind):
    code = "import mo; print(len(mo.convert_model('m.onnx', mean_values=[1]).graph.of_type('Relu')))"
    assert python({kind: "raise SystemExit(3)"}, "-c", code) == "1\n"


@pytest.mark.parametrize("kind", OWN_EXTENSIONS)
def test_a_user_s_own_extensions_load_by_path_and_import_ours(python, kind, tmp_path):
    path = "extensions.py" if kind == "module" else "extensions"
    python(OWN_EXTENSIONS[kind], "-m", "mo", "m.onnx", "--extensions", path)
    assert 'type="Multiply"' in (tmp_path / "m.xml").read_text()


def test_a_user_s_namespace_package_brings_only_their_passes(python):
    code = """
import extensions, mo
from extensions.middle.scale import Scale
for given in (extensions, Scale):
    print([run.name for run in mo.convert_model("m.onnx", extensions=[given]).runs])
"""
    by_package, by_class = python(SIBLING, "-c", code).splitlines()
    assert by_package == by_class
    assert "Scale" in by_class


@pytest.mark.parametrize("conftest", ["", OWN_OPTION], ids=["ours", "theirs"])
def test_golden_files_are_updated_whoever_owns_the_option(python, conftest, tmp_path):
    python({"conftest.py": conftest, "test_it.py": USES_GOLDEN}, "-m", "pytest", "--update-golden")
    assert (tmp_path / "golden/test_it/test_it.xml").exists()


def test_the_option_is_off_unless_it_is_given(python):
    files = {"test_it.py": "def test_it(request): assert request.config.getoption('update_golden') is False"}
    assert "1 passed" in python(files, "-m", "pytest")


def test_a_user_s_own_option_and_fixture_stay_theirs(python):
    files = {
        "deep/down/conftest.py": """
            import pytest

            def pytest_addoption(parser):
                parser.addoption("--update-golden", default="never")

            @pytest.fixture
            def golden(request):
                return request.config.getoption("--update-golden")
        """,
        "deep/down/test_it.py": "def test_it(golden): print('got', golden)",
    }
    assert "got never" in python(files, "-m", "pytest", "-s")
    assert "got all" in python({}, "-m", "pytest", "-s", "deep/down", "--update-golden", "all")


def test_another_plugin_s_golden_fixture_is_not_hidden(python):
    files = {
        "theirs.py": "import pytest\n\n@pytest.fixture\ndef golden(): return 'theirs'",
        "test_it.py": "def test_it(golden): assert golden == 'theirs'",
    }
    assert "1 passed" in python(files, "-m", "pytest", "-p", "theirs")
