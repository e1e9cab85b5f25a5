"""Finding one's way, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.tools.report.models import branches, deep, long_formulas, loop

pytestmark = pytest.mark.browser

LAYER = "/net/stage.0/block.3/Sin_17"


def is_inside(inner, outer):
    a, b = inner.bounding_box(), outer.bounding_box()
    axes = (("x", "width"), ("y", "height"))
    return all(b[start] <= a[start] and a[start] + a[size] <= b[start] + b[size] + 1 for start, size in axes)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_selected(page, name):
    expect(page.locator("#details > p.mono")).to_have_text(name)
    assert is_inside(page.locator(".box.selected"), page.locator("#canvas"))


def expect_scope(page, name):
    expect(page.locator("#crumbs a").last).to_have_text(name)


def matches(page, query):
    page.fill("#search", query)
    return page.locator("#matches a .mono").all_text_contents()


def test_back_forward_and_reload_keep_the_place(page, show):
    show(deep(8))
    page.click(".box.scope:has-text('net')")
    page.click(".box.scope:has-text('block.3')")
    page.click(".box:has-text('Sin_17')")
    expect_selected(page, LAYER)
    page.click("#zoom-in")
    page.fill("#search", "block.5 sin_2")
    left_at = centre(page.locator(".box.selected"))
    page.press("#search", "Enter")
    expect_scope(page, "block.5")
    page.go_back()
    for _ in range(2):
        expect_selected(page, LAYER)
        assert centre(page.locator(".box.selected")) == pytest.approx(left_at, abs=2)
        expect(page.locator("#search")).to_have_value("block.5 sin_2")
        page.reload()
    page.go_back()
    expect(page.locator(".box.selected")).to_have_count(0)
    page.go_back()
    expect_scope(page, "net/stage.0")
    for _ in range(3):
        page.go_forward()
    expect_selected(page, "/net/stage.0/block.5/Sin_2")


@pytest.mark.parametrize("name", [LAYER, "t78"])
def test_a_layer_is_linked_to_by_its_name_or_its_tensor(name, page, show):
    show(deep(8), f"#layer={name}")
    expect_selected(page, LAYER)


def test_layers_of_one_name_have_addresses_of_their_own(page, show):
    model = deep(1, steps=4)
    for node, name in zip(model.graph.node[2:], ["a", "a", "a~2", "a"], strict=True):
        node.name = name
    show(model)
    addresses = [link.get_attribute("href") for link in page.locator(".box.layer a").all()]
    assert len(set(addresses)) == len(addresses) >= 4


def test_an_address_that_names_nothing_says_so(page, show):
    show(deep(8), "#layer=100%")
    expect(page.locator("#details")).to_contain_text("names nothing")


def test_a_chip_and_the_breadcrumb_land_where_one_came_from(page, show):
    show(deep(10), "#scope=net/stage.0/block.9")
    page.click(".box.outside:has-text('from block.8')")
    expect_selected(page, "/net/stage.0/block.8/Sin_19")
    page.click("#crumbs a:has-text('stage.0')")
    expect(page.locator(".box.left")).to_contain_text("block.8")
    assert is_inside(page.locator(".box.left"), page.locator("#canvas"))


def test_dragging_pans_and_escape_deselects(page, show):
    show(deep(8), f"#layer={LAYER}")
    x, y = centre(box := page.locator(".box:has-text('Sin_15')"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y - 40, steps=4)
    page.mouse.up()
    assert centre(box) == pytest.approx((x + 60, y - 40), abs=2)
    assert page.url.endswith(LAYER)
    page.keyboard.press("Escape")
    expect(page.locator(".box.selected")).to_have_count(0)
    assert centre(box) == pytest.approx((x + 60, y - 40), abs=2)


@pytest.mark.parametrize("turn", [-200, 200])
def test_the_wheel_zooms_about_the_pointer(turn, page, show):
    show(branches())
    pointer, size = centre(box := page.locator(".box:has-text('other')")), page.get_attribute("#picture", "width")
    page.mouse.move(*pointer)
    page.keyboard.down("Control")
    page.mouse.wheel(0, turn)
    expect(page.locator("#picture")).not_to_have_attribute("width", size)
    assert centre(box) == pytest.approx(pointer, abs=2)


def test_the_best_match_comes_first(page, show):
    show(deep(40))
    assert matches(page, "net block 3")[0] == "net/stage.0/block.3"
    assert matches(page, "block 13 SIN 1")[0] == "/net/stage.1/block.13/Sin_1"
    assert matches(page, "stage.2*k.25*_19") == ["/net/stage.2/block.25/Sin_19"]
    assert matches(page, "block_7/sin_4") == ["/net/stage.0/block.7/Sin_4"]
    assert matches(page, "/net/stage.0/block.7/Softmax")[0] == "net/stage.0/block.7"
    expect(page.locator("#matches p")).to_contain_text("Not in the IR")


def test_every_match_can_be_listed(page, show):
    show(deep(8))
    page.click("#layers button:has-text('Sin')")
    page.click("#matches .more")
    expect(page.locator("#matches a")).to_have_count(160)


def test_shape_layers_are_listed_and_can_be_hidden(page, show):
    show(deep(8))
    page.click("#figures button:has-text('on shapes')")
    expect(page.locator("#matches b")).to_have_text(["ShapeOf"])
    assert matches(page, "on shapes") == matches(page, "is:shape")
    page.uncheck("#shapes")
    expect(page.locator(".box.shape")).to_have_count(0)
    page.click("#matches a")
    expect(page.locator(".box.shape.selected")).to_have_count(1)


def test_a_branch_shows_its_own_inputs_and_leads_out(page, show):
    show(branches())
    expect(page.locator(".box .body")).to_contain_text(["then: 1 layer", "else: 2 layers"])
    page.click(".body:has-text('else')")
    expect_scope(page, "y: else")
    expect(page.locator("#details")).to_contain_text("← wave")
    expect(page.locator("#details")).not_to_contain_text("other")
    page.click(".box.outside:has-text('from wave')")
    expect_selected(page, "wave")


def test_a_loop_shows_what_it_carries(page, show):
    show(loop())
    page.click(".box:has-text('Loop') .body")
    expect(page.locator(".wire.carried.upward > text")).to_have_text("next iteration")
    page.click(".box.outside:has-text('to z')")
    expect(page.locator("#details h2")).to_have_text("Relu")
    page.go_back()
    page.locator("#crumbs a").first.click()
    expect(page.locator(".box.left")).to_contain_text("Loop")


def test_a_short_form_on_a_wire_is_spelled_out_whatever_is_selected(page, show):
    show(long_formulas(), "#layer=wave")
    assert "[#1,2]" in page.locator(".wire > text").all_text_contents()
    expect(page.locator("#sizes .entry")).to_have_text("#1 = rows_of_the_first+rows_of_the_second")
    expect(page.locator("#sizes .entry")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("width", [380, 700, 980])
def test_a_narrow_window_has_everything_on_screen(width, page, show):
    page.set_viewport_size({"width": width, "height": 760})
    show(deep(20))
    page.click("#search")
    page.click("#tree a:has-text('stage.1')")
    expect_scope(page, "stage.1")
    page.fill("#search", "block.3 sin_17")
    page.click("#matches a")
    expect_selected(page, LAYER)
    expect(page.locator("#matches")).to_be_hidden()
    for part in ("#canvas", "#details h2", "#crumbs"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert all(crumb.bounding_box()["height"] < 25 for crumb in page.locator("#crumbs a").all())
    assert page.evaluate("document.documentElement.scrollWidth") <= width
