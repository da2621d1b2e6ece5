import functools
import http.server
import os
import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright

from caddie_tools.web import site
from support.browser import RUNTIME

QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def contents():
    if not RUNTIME.exists():
        pytest.skip("needs Node, and `npm install` for MicroPython's WebAssembly build")
    return site.contents(RUNTIME)


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CADDIE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("needs Chromium on the PATH, or named by CADDIE_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture
def url(contents, tmp_path):
    """The built site, under a path of its own as on GitHub Pages."""
    site.write(contents, tmp_path / "some" / "where")
    handler = functools.partial(Handler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/some/where/"
        server.shutdown()


@pytest.fixture
def context(browser, url):
    """Whatever a test does, the page must raise nothing and ask no other site for anything."""
    context, troubles = browser.new_context(has_touch=True), []
    context.set_default_timeout(20_000)
    context.on("weberror", lambda error: troubles.append(error.error))
    context.on("request", lambda each: each.url.startswith(url) or troubles.append(each.url))
    yield context
    context.close()
    assert troubles == []
