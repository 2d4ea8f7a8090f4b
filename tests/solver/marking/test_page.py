"""`marks.html` in Chromium, used as a marker would."""

import pytest
from playwright.sync_api import expect

from tests.browser import needs_chromium, new_page
from tests.downloads import download, mark, write_files
from tests.java_programs import program
from tests.mazes import CORRIDOR
from tests.replies import zipped

pytestmark = needs_chromium

MARKUP = "<img src=x onerror=alert(1)>"
ARROW = {'out.print("> ")': 'out.print("< ")'}
TEAMS = {
    "ada": {},
    "bo": ARROW,
    MARKUP: ARROW | {"package maze;": f"\n\n/* </ol>\f{MARKUP}\n*/ package maze;"},
    "cy": {"out.close();": f"out.close() // {MARKUP}", "package maze;": "\n/* \f\u2028\n*/"},
    "di": {"out.close();": "", '"Enter maze file name: "': f'"{MARKUP}"'},
}


@pytest.fixture(scope="module")
def opened(tmp_path_factory, safely):
    teams = download("Canvas", {name: program("corridor", edits) for name, edits in TEAMS.items()})
    files = {"class.zip": zipped(teams), "mazes/m.txt": CORRIDOR}
    folder = write_files(tmp_path_factory.mktemp("page"), files)
    mark(folder / "class.zip", "--mazes", folder / "mazes", *safely)
    with new_page(offline=True) as page:
        yield page, (folder / "marks.html").as_uri()


@pytest.fixture
def page(opened):
    page, address = opened
    page.goto(address)
    return page


def team(page, name):
    return page.locator(".team").filter(has=page.get_by_text(name, exact=True))


def test_the_class_is_at_the_top_and_then_whoever_needs_a_person(page):
    expect(page.locator("#glance")).to_contain_text("5 teams. 1 for a person to look at, 4 settled")
    printing = page.locator("#categories tr", has_text="Printing").locator("td")
    expect(printing).to_have_text(["Printing the solution", "25", "1", "3", "1", ""])
    expect(page.locator(".team > summary b")).to_have_text(["cy", MARKUP, "ada", "bo", "di"])
    expect(page.locator("#needy")).to_contain_text("The handout gives 0 points for that.")


def test_a_shared_fault_leads_to_a_teams_points_and_its_failure(page):
    commonest, bo = page.locator(".fault").first, team(page, "bo")
    expect(commonest.locator("a")).to_have_text([MARKUP, "bo"])
    expect(bo.locator(".points")).to_be_hidden()
    commonest.get_by_role("link", name="bo", exact=True).click()
    expect(bo.locator("tr.lost")).to_be_in_viewport()
    expect(bo.locator("tr.lost")).to_contain_text("It was right in 0 of 1 test.")
    expect(bo.locator(".failure pre")).to_contain_text("Expected Yours")


def test_the_source_is_coloured_and_its_faulty_line_is_marked(page):
    cy = team(page, "cy")
    cy.locator("summary").click()
    cy.get_by_role("link", name="line 66").click()
    expect(cy.locator(".faulty")).to_have_text(f"out.close() // {MARKUP}")
    expect(cy.locator(".faulty")).to_be_in_viewport()
    expect(cy.locator(".source").get_by_text("public").first).to_have_css("color", "rgb(0, 128, 0)")


def test_students_text_stays_text_and_nothing_is_fetched(page):
    expect(team(page, "di").locator("figure").last).to_contain_text(MARKUP)
    expect(team(page, "cy").locator("pre")).to_contain_text(MARKUP)
    expect(page.locator("img, script, link, [src], [href]:not([href^='#'])")).to_have_count(0)
