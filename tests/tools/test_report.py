import json
import re
import shutil

import pytest

import mo
from tests.oracles import noise, onnx_model
from tests.tools.models import command, perceptron, saved, wrong_tanh

MARKUP = '</script><img src="x" onerror="document.title=1"><!-- $data &amp; \u2028'
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync"]  # fmt: skip


def deep(blocks, steps=20, scoped=True):
    """A chain of Sin layers, in name scopes, after a Reshape with a computed target."""
    chain = " ".join(f"t{index + 1} = Sin(t{index})" for index in range(blocks * steps))
    text = f"(float[N,L] x, float[1] c) => (t{blocks * steps}) {{ n = Shape(x) t0 = Expand(c, n) {chain} }}"
    model = onnx_model(text)
    for index, node in enumerate(model.graph.node[2:] if scoped else ()):
        node.name = f"/net/stage{index // steps // 10}/block{index // steps}/step{index}"
    return model


def with_markup():
    model = perceptron()
    for node in model.graph.node:
        node.name = MARKUP
    model.graph.name = model.graph.input[0].type.tensor_type.shape.dim[0].dim_param = MARKUP
    model.graph.output[0].name = model.graph.node[-1].output[0] = MARKUP
    return model


def content(path):
    return json.loads(re.search('type="application/json">(.*?)</script>', path.read_text("utf-8"))[1])


def test_the_command_reports_layers_passes_weights_and_verification(tmp_path, capsys):
    weights = noise(64, 64)
    weights[0, 0] = 1e6
    model = saved(perceptron(weights), tmp_path / "m.onnx")
    page = tmp_path / "new/r.html"
    assert command(capsys, model, "-o", tmp_path, "--compress_to_fp16", "--verify", "--report", page)[0] == 0
    found = content(page)
    assert dict(found["before"]) == dict(found["after"]) == {"MatMul": 2, "Elu": 1, "Tanh": 1}
    assert found["passes"][-1]["layers"] == 4
    (kept,) = found["weights"]["kept"]
    assert ("overflow" in kept["reason"], kept["tensors"][0][0], found["weights"]["halved"]["count"]) == (True, "w", 1)
    assert found["verification"]["passed"]


def test_the_report_never_overwrites_a_model(tmp_path, capsys):
    model = saved(perceptron(), tmp_path / "m.onnx")
    assert command(capsys, model, "-o", tmp_path, "--report", model)[0] == 1
    assert model.read_bytes() == perceptron().SerializeToString()


@pytest.mark.parametrize("scoped", [True, False])
def test_each_layer_is_drawn_once_and_no_view_is_crowded(scoped, tmp_path):
    mo.report(mo.convert_model(deep(15, scoped=scoped)), page := tmp_path / "r.html")
    found = content(page)
    views = [[box for box in view["boxes"] if box["kind"] != "outside"] for view in found["views"]]
    assert sorted(box["layer"] for view in views for box in view if "layer" in box) == list(range(len(found["layers"])))
    assert max(map(len, views)) <= 80


def test_bodies_get_views(tmp_path):
    text = """(float[2] x, bool c) => (y) {
        y = If<then_branch = a () => (float[2] p) { p = Sin(x) },
               else_branch = b () => (float[2] q) { q = Cos(x) }>(c) }"""
    mo.report(mo.convert_model(onnx_model(text)), page := tmp_path / "r.html")
    assert [layer["bodies"] for layer in content(page)["layers"] if layer["type"] == "If"] == [[1, 2]]


def test_names_survive_as_data(tmp_path):
    mo.report(mo.convert_model(with_markup()), page := tmp_path / "r.html")
    assert content(page)["outputs"][0][0] == MARKUP
    assert "<img" not in page.read_text("utf-8")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report offline, and requires that it raises no error and asks for nothing else."""
    page, events = browser.new_page(offline=True, viewport={"width": 1400, "height": 900}), []
    page.on("pageerror", events.append)
    page.on("console", events.append)
    page.on("request", lambda request: request.is_navigation_request() or events.append(request))

    def open_report(model, verifies=False, **options):
        converted = mo.convert_model(model, **options)
        mo.report(converted, path := tmp_path / "r.html", mo.verify(model, converted) if verifies else None)
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    assert not events


@pytest.mark.browser
def test_a_failure_leads_to_its_layer(show):
    page = show(perceptron(), verifies=True, extensions=[wrong_tanh(2)])
    assert "Differs" in page.inner_text("#figures")
    assert "tanh_by_sigmoid" in page.inner_text("#passes")
    assert "[N,64]" in page.locator(".arrow text").all_text_contents()
    page.click("text=Show it in the graph")
    assert "squashed" in page.text_content(".box.selected")


@pytest.mark.browser
def test_a_large_model_is_browsed_by_scope_and_searched(show):
    page = show(deep(100))
    assert page.locator(".box").count() < 30
    assert page.locator(".box.shape").count() >= 1
    page.click(".box.scope:has-text('net')")
    page.click(".box.scope:has-text('stage3')")
    page.click(".box.scope:has-text('block35')")
    assert page.locator(".box.layer").count() == 20
    page.fill("#search", "SIN step1999")
    page.press("#search", "Enter")
    assert page.locator("#crumbs button").all_inner_texts()[-2:] == ["stage9", "block99"]
    assert "f32[N,L]" in page.inner_text("#details")
    box, canvas = (page.locator(selector).bounding_box() for selector in (".box.selected", "#canvas"))
    assert canvas["y"] <= box["y"] <= canvas["y"] + canvas["height"]


@pytest.mark.browser
def test_names_are_text(show):
    page = show(with_markup(), verifies=True)
    page.fill("#search", "img")
    page.click("#matches button")
    assert page.locator("img").count() == 0
    assert page.text_content("h1") == MARKUP
    assert MARKUP in page.text_content("#details")
