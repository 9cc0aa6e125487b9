"""The page in a real browser, served by the installed command."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect, sync_playwright

from command_line import COMMAND, invoke
from spades_ref import load_ruleset
from spades_ref.rulebook.html import book_html

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")
WHIST_CLUB = Path(__file__).parents[3] / "examples" / "rulesets" / "whist-club.yaml"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    command = [*COMMAND, "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=tmp_path_factory.mktemp("web")
    ) as server:
        yield server.stdout.readline().split()[-1]
        server.terminate()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, address):
    context, errors = browser.new_context(locale="en-GB"), []
    page = context.new_page()
    page.on("pageerror", errors.append)
    page.goto(address)
    yield idle(page)
    context.close()
    assert errors == []


def idle(page):
    page.wait_for_selector("html[aria-busy=false]")
    return page


def type_in(page, question, answer):
    page.get_by_label(question).fill(answer)
    page.keyboard.press("Tab")
    idle(page)


def choose(page, question, answer):
    page.get_by_role("group", name=question).get_by_label(answer, exact=True).check()
    idle(page)


def save(page, panel, button, folder):
    with page.expect_download() as download:
        page.get_by_role("group", name=panel).get_by_role("button", name=button, exact=True).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_the_whist_club_goes_from_questions_to_a_checked_sheet(page, tmp_path):
    type_in(page, "Name of your table", "Whist club")
    type_in(page, "After how many hands", "4")
    type_in(page, "What score wins", "")
    type_in(page, "so low that it loses", "")
    choose(page, "How do partners bid", "The second partner gives the side's bid")
    choose(page, "Do you play nil", "No, 0 is an ordinary bid")
    type_in(page, "least that a side may bid", "4")
    type_in(page, "each trick over the bid", "0")
    type_in(page, "How many bags bring", "")
    type_in(page, "counts as a big bid", "10")
    type_in(page, "does a big bid lose", "100")
    choose(page, "taking every trick", "Yes")
    type_in(page, "for a Boston to count", "1")
    choose(page, "When may a spade be led", "At any time")
    for offence in ("Renege", "Out of turn"):
        choose(page, f"{offence}: does it settle", "It is set, and the others make their bid")
    type_in(page, "Table talk: how many tricks", "3")
    choose(page, "Which words", "Books, for tricks")
    idle(page.reload() and page)
    expect(page.frame_locator("#book").locator("#hand-limit")).to_contain_text("ends after 4 hands")

    page.get_by_role("link", name="Take away").click()
    rules = save(page, "Rules file", "Save the rules file", tmp_path)
    assert (rules.name, load_ruleset(rules).differences(load_ruleset(WHIST_CLUB))) == ("whist-club.yaml", {})
    assert len(rules.read_text("utf-8").splitlines()) < 32
    assert invoke("check", "--ruleset", str(rules)).exit_code == 0
    with page.expect_popup() as card:
        page.get_by_role("group", name="Rule card").get_by_role("button", name="Open to print").click()
    expect(card.value.locator("h1")).to_contain_text("Whist club")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", card.value.pdf(format=paper))) == 1

    sheet = save(page, "Score sheet", "Save as a workbook", tmp_path)
    book = load_workbook(sheet)
    # Ten wins 200 and not 100, which gives the first side the game.
    hands = [
        "5,6,,50,50,6,7,,60,60",
        "10,10,,100,150,4,3,,-40,20",
        "4,4,renege,-40,110,7,9,,70,90",
        "4,4,,40,150,9,9,,90,180",
    ]
    for line, hand in enumerate(hands, 4):
        for column, cell in enumerate(hand.split(","), 2):
            book.active.cell(line, column, cell or None)
    book.save(sheet)
    page.get_by_role("link", name="Check a sheet").click()
    page.get_by_label("Drop a score sheet").set_input_files(sheet)
    marked = idle(page).locator("#marked")
    expect(marked).to_contain_text("There is one slip.")
    expect(marked.locator(".slips")).to_contain_text("is a big bid")
    assert marked.locator(".slip del").all_inner_texts() == ["100", "150"]
    assert marked.locator(".slip ins").all_inner_texts() == ["200", "250"]
    expect(marked.locator(".winner")).to_have_text("The game goes to Side 1 after hand 4.")
    expect(marked).to_contain_text("By the totals as written: The game goes to Side 2")


def test_questions_fold_hide_are_found_and_explain_a_clash(page):
    rare, nil = page.get_by_label("does a failed nil lose"), page.get_by_label("is a nil worth")
    expect(rare).to_be_hidden()
    page.get_by_label("Find a question").fill("failed nil")
    expect(rare).to_be_visible()
    page.get_by_label("Find a question").fill("sandbags")
    expect(page.get_by_label("How many bags bring")).to_be_visible()
    expect(nil).to_be_hidden()
    page.get_by_label("Find a question").fill("")
    choose(page, "How do partners bid", "They confer, and give one bid")
    expect(page.get_by_role("group", name="Do you play nil")).to_have_accessible_description(
        re.compile("no seat can bid nil")
    )
    choose(page, "Do you play nil", "No, nobody may bid 0")
    expect(page.locator(".complaints p")).to_have_count(0)
    expect(nil).to_be_hidden()
    type_in(page, "What score wins", "lots")
    expect(page.get_by_label("What score wins")).to_have_accessible_description(re.compile("whole number"))


def test_typing_on_is_not_lost_while_an_answer_is_under_way(page):
    page.get_by_label("What score wins").fill("300")
    page.keyboard.press("Tab")
    page.keyboard.type("-150", delay=40)
    page.keyboard.press("Tab")
    expect(idle(page).frame_locator("#book").locator("#floor")).to_contain_text("−150")
    expect(page.get_by_label("After how many hands")).to_be_focused()


def test_an_opened_file_keeps_its_comments_and_its_text_stays_text(page, tmp_path):
    text = "# Agreed in May\nname: <img src=x onerror=boom()>\n"
    text += "nil: {points: 50}  # half\nnotes: [<b>No phones</b>]\n"
    (tmp_path / "in.yaml").write_text(text)
    page.get_by_label("Open a rules file").set_input_files(tmp_path / "in.yaml")
    type_in(idle(page), "What score wins", "300")
    expect(page.frame_locator("#book").locator("body")).to_contain_text("<b>No phones</b>")
    page.get_by_role("link", name="Take away").click()
    page.locator("#inherited-floor").get_by_role("button", name="Keep").click()
    expect(idle(page).locator("#inherited-floor")).to_have_count(0)
    saved = save(page, "Rules file", "Save the rules file", tmp_path).read_text()
    assert all(part in saved for part in ("# Agreed in May", "# half", "<b>No phones</b>", "floor: -200"))


def test_an_argument_is_settled_line_by_line(page):
    page.get_by_role("link", name="Settle an argument").click()
    for side, answers in (("Side 1", ("Nil", "1", "4", "3")), ("Side 2", ("7", "9"))):
        fields = page.get_by_role("group", name=side).get_by_role("combobox")
        for place, answer in enumerate(answers):
            fields.nth(place).select_option(label=answer)
    first, second = idle(page).locator(".lines").all()
    assert first.locator("td").all_inner_texts() == ["−40", "−100", "+1", "−139", "1"]
    expect(first).to_contain_text(re.compile(r"Nil failed\s*Rule \d+\. A nil bidder"))
    expect(second.locator(".total td")).to_have_text("+72")


@pytest.mark.parametrize("code", ["en", "ar"])
def test_every_screen_fits_a_phone_and_labels_its_fields(page, address, code):
    page.set_viewport_size({"width": 340, "height": 700})
    if code == "ar":
        page.get_by_role("button", name="العربية").click()
    expect(idle(page).locator("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")
    for screen in ("rules", "take", "settle", "check"):
        page.locator(f"nav a[href='#{screen}']").press("Enter")
        expect(page.locator(f"#{screen}")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
    unlabelled = "fields => fields.filter((each) => !each.labels.length).length"
    assert page.locator("input:not([type=hidden]), select").evaluate_all(unlabelled) == 0


@pytest.mark.parametrize("code", ["en", "ar"])
def test_each_example_tables_card_and_sheet_print_on_one_page(browser, code):
    page = browser.new_page()
    for path in WHIST_CLUB.parent.glob("*.yaml"):
        for form in ("summary", "sheet"):
            page.set_content(book_html(load_ruleset(path), code, form))
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1, (path.name, form)
