"""The demo page in Chromium, used as a person would. `SCREENSHOT=docs/demo.png` keeps a picture."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import needs_chromium, new_page
from tests.mazes import DOT, ROOT
from tests.replies import block


@pytest.fixture
def demo_url():
    command = [sys.executable, "-m", "bot", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT) as demo:
        try:
            yield next(line for line in demo.stdout if line.startswith("http://127.0.0.1")).strip()
        finally:
            demo.terminate()
    assert demo.returncode == 0


@needs_chromium
def test_post_a_maze_solve_a_file_and_press_a_button(demo_url):
    with new_page(viewport={"width": 860, "height": 620}) as page:
        page.goto(demo_url)
        composer, send = (
            page.get_by_role("textbox", name="Message"),
            page.get_by_role("button", name="Send"),
        )

        def shown(headline):
            return page.locator("strong").filter(has_text=headline).last

        page.get_by_role("button", name="Messages", exact=True).click()  # Hide the side panel.
        composer.fill(block(DOT))
        send.click()
        expect(shown("12×12 cells · recursive · 26 moves")).to_be_visible()

        composer.fill("/solve")
        page.get_by_role("option", name="/solve").click()
        page.get_by_role("option", name="file").click()
        page.locator("input[type=file]").last.set_input_files(ROOT / "examples/corridor.txt")
        send.click()
        expect(shown("4×5 corridors · recursive · 24 moves")).to_be_visible()
        if path := os.environ.get("SCREENSHOT"):
            page.mouse.move(700, 300)
            page.mouse.wheel(0, 5000)
            page.mouse.move(0, 0)
            page.wait_for_timeout(1500)
            page.screenshot(path=path)

        page.get_by_role("button", name="Shortest", exact=True).last.click()
        expect(shown("4×5 corridors · shortest · 12 moves")).to_be_visible()

        composer.fill("/help")
        page.get_by_role("option", name="/help").click()
        send.click()
        expect(page.get_by_text("120 requests a minute").last).to_be_visible()
