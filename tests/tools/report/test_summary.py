"""The header and the tables, in Chromium."""

import pytest
from playwright.sync_api import expect

import mo
from tests.tools.models import perceptron, wrong_tanh
from tests.tools.report.models import MARKUP, branches, deep, with_faint_weight, with_markup

pytestmark = pytest.mark.browser


def test_a_failure_leads_to_its_layer(page, tmp_path):
    converted = mo.convert_model(perceptron(), extensions=[wrong_tanh(2)])
    mo.report(converted, path := tmp_path / "r.html", mo.verify(perceptron(), converted))
    page.goto(path.as_uri())
    expect(page.locator("#passes")).to_contain_text("tanh_by_sigmoid")
    page.click("#figures button:has-text('Differs')")
    expect(page.locator("#verification tr.bad").first).to_be_in_viewport()
    page.click("text=Show where it diverges")
    expect(page.locator(".box.selected")).to_contain_text("squashed")
    expect(page.locator(".box.selected")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#verification")).to_be_in_viewport()


def test_a_kept_weight_is_explained_and_leads_to_its_layer(page, show):
    show(with_faint_weight(), compress_to_fp16=True)
    expect(page.locator("#weights summary")).to_contain_text("rows, columns or channels")
    page.click("#weights a:text-is('w')")
    expect(page.locator("#details")).to_contain_text("kept in f32: too small for f16")
    page.fill("#search", "matmul v")
    page.press("#search", "Enter")
    expect(page.locator("#details")).to_contain_text("f16[64,32]")


@pytest.mark.parametrize("model", [branches(), deep(8)])
def test_the_counts_agree(model, page, show):
    show(model)
    before, after = map(int, page.locator("#figures b").first.inner_text().split("→"))
    changes, left = (page.locator(f"#passes td:nth-child({column})").all_text_contents() for column in (3, 4))
    assert (int(left[0]), int(left[-1])) == (before, after)
    assert before + sum(int(change or 0) for change in changes) == after
    assert int(page.locator("#tree small").first.inner_text()) == after


def test_names_are_text(page, tmp_path):
    converted = mo.convert_model(with_markup())
    mo.report(converted, path := tmp_path / "r.html", mo.verify(with_markup(), converted))
    page.goto(path.as_uri())
    page.fill("#search", "img type:tanh")
    page.click("#matches a")
    expect(page.locator("#details h2")).to_have_text("Tanh")
    assert MARKUP in page.text_content("#details")
    assert page.text_content("h1") == MARKUP
    assert page.locator("img").count() == 0
