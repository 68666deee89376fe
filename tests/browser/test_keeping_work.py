"""The editors, and what the browser keeps of a reader's work. Nothing here starts Python."""

import json

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.served import exercise, open_chapter, press
from tests.browser.test_questions import enter
from tests.browser.test_site import audit
from tools.chapters import CHAPTERS, ROOT

FORMAT_1 = json.loads((ROOT / "tests/promises/stored/browser-format-1.json").read_text("utf-8"))
CODE = 'def entropy(counts):\n    return "</script> é"'
BLOCK = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
)
FILL = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 }
    }
}"""


def question(page, key):
    return page.locator(f'[data-key="{key}"]')


def editor(page, key="5.entropy"):
    return exercise(page, key).get_by_role("textbox")


def code_in(page, key="5.entropy"):
    return "\n".join(editor(page, key).locator(".cm-line").all_text_contents())


def downloaded_cells(page):
    with page.expect_download() as download:
        press(page, "Download as a notebook")
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells]


def test_the_editor_indents_and_is_no_keyboard_trap(private_page, served):
    page = open_chapter(private_page, served, 5)
    stub, root = code_in(page), exercise(page, "5.entropy")
    root.get_by_role("button", name="Run").focus()
    for key in ("Shift+Tab", "Tab"):  # passing through changes nothing
        page.keyboard.press(key)
    expect(root.get_by_role("button", name="Run")).to_be_focused()
    assert code_in(page) == stub

    editor(page).fill("")
    page.keyboard.type("def f(x):\nif x:\nreturn 1\n")
    page.keyboard.press("Tab")
    press(root, "Indent less")
    page.keyboard.press("Backspace")
    page.keyboard.type("return 2")
    assert code_in(page) == "def f(x):\n    if x:\n        return 1\n    return 2"
    expect(root.locator(".cm-line .k").first).to_have_text("def")
    for key in ("ArrowLeft", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(root.get_by_role("button", name="Run")).to_be_focused()

    press(root, "Reset")
    assert code_in(page) == stub
    press(root, "Undo reset")
    assert code_in(page).endswith("return 2")


def test_work_survives_a_reload_reaches_other_tabs_and_can_be_taken_away_or_erased(private_page, served):
    page = open_chapter(private_page, served, 5)
    other_tab, stub = open_chapter(page.context.new_page(), served, 5), code_in(page)
    editor(page).fill(CODE)
    expect(editor(other_tab)).to_contain_text("</script>")
    enter(question(page, "5.parent_gini"), "12/25")
    press(question(page, "5.practice"), "Another one")
    enter(question(page, "5.practice"), "7")

    open_chapter(page, served, 5)
    assert code_in(page) == CODE
    expect(question(page, "5.parent_gini").get_by_role("status")).to_contain_text("Right.")
    expect(question(page, "5.practice")).to_contain_text("Problem 2 of")
    expect(question(page, "5.practice").get_by_role("textbox")).to_have_value("7")
    cells = downloaded_cells(page)
    assert f'{CODE}\n\n\ncheck("5.entropy", entropy)' in cells
    assert len(cells) == len(nbformat.read(CHAPTERS[4], as_version=4).cells)

    press(page, "Erase my work on this chapter")
    press(page, "Yes, erase")
    expect(question(page, "5.practice")).to_contain_text("Problem 1 of")
    expect(editor(page)).to_be_visible()
    assert code_in(page) == stub


def test_work_stored_in_format_1_still_opens_and_is_counted(private_page, served):
    page = private_page
    page.goto(f"{served}/book/welcome.html")
    newer = {"treelib-course:99:exercise:1.predict": "from a later edition"}
    records = {key: json.dumps(record) for key, record in FORMAT_1.items()} | newer
    records |= {"treelib-course:1:question:1.depth": "{damaged", "treelib-course:1:exercise:1.predict": "7"}
    page.evaluate("records => Object.assign(localStorage, records)", records | {"someone else's": "kept"})

    open_chapter(page, served, 1)
    assert code_in(page, "1.majority") == FORMAT_1["treelib-course:1:exercise:1.majority"]["code"]
    expect(exercise(page, "1.majority")).to_contain_text("This code passed when you last ran it")
    expect(question(page, "1.probability").get_by_role("status")).to_contain_text("Right.")
    expect(question(page, "1.route").get_by_role("button", pressed=True)).to_contain_text("Leaf 4")
    editor(page, "1.predict").fill("# new")
    assert page.evaluate("key => localStorage[key]", *newer) == "from a later edition"

    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(f"{served}/book/welcome.html")
    counts = page.locator("[data-progress] tbody tr").first.get_by_role("cell")
    expect(counts).to_contain_text(["2 of", "1 of"])
    assert audit(page) == []
    press(page, "Erase all my work")
    press(page, "Yes, erase")
    expect(counts).to_contain_text(["0 of", "0 of"])
    left = page.evaluate("Object.keys(localStorage)")
    assert "someone else's" in left and not any(key.startswith("treelib") for key in left)


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_storage_that_fails_loses_nothing_on_the_screen(private_page, served, trouble):
    if trouble == "blocked":
        private_page.add_init_script(BLOCK)
    page = open_chapter(private_page, served, 5)
    if trouble == "full":
        page.evaluate(FILL)
    editor(page).fill(CODE)
    expect(exercise(page, "5.entropy")).to_contain_text("This browser is not saving your code")
    expect(enter(question(page, "5.parent_gini"), "0.48")).to_contain_text("Right.")
    page.context.set_offline(True)
    assert any(cell.startswith(CODE) for cell in downloaded_cells(page))


def test_from_disk_an_exercise_stays_a_cell_and_says_how_to_do_it(page, site, served):
    page.goto((site / "book" / f"{CHAPTERS[4].stem}.html").as_uri())
    expect(page.locator(".cell", has_text='check("5.entropy"')).to_contain_text("opened from disk")
    expect(page.locator("[data-exercise], .tl-work")).to_have_count(0)
