import shutil

import pytest

import mo

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync"]  # fmt: skip


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def page(browser):
    """An offline page, which must raise no error and ask for nothing but the report."""
    page, events = browser.new_page(offline=True, viewport={"width": 1400, "height": 900}), []
    page.on("pageerror", events.append)
    page.on("console", events.append)
    page.on("request", lambda request: request.is_navigation_request() or events.append(request))
    yield page
    page.close()
    assert not events


@pytest.fixture
def show(page, tmp_path):
    def open_report(model, address="", **options):
        mo.report(mo.convert_model(model, **options), path := tmp_path / "r.html")
        page.goto(path.as_uri() + address)

    return open_report
