"""The decks, opened from disk at 1280 x 720, as a lecturer would use them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.fixtures import skip_unless_ci
from tools.chapters import CHAPTERS

INSPECT = Path(__file__).with_name("slides.js").read_text("utf-8")


@pytest.fixture
def open_deck(page, site):
    if not (site / "slides").exists():
        skip_unless_ci(
            "This site was built without its slides: install Node.js with npm, and run `make book`."
        )

    def open_deck(number, showing=None):
        page.set_viewport_size({"width": 1280, "height": 720})
        page.goto((site / "slides" / f"{CHAPTERS[number - 1].stem}.html").as_uri())
        expect(page.locator("body[data-ready]")).to_be_attached(timeout=30_000)
        page.evaluate(f"{INSPECT}; null")
        if showing:
            page.evaluate("selector => turnTo(document.querySelector(selector).closest('section'))", showing)
        return page.locator("section.present")

    return open_deck


def place(page):
    return page.evaluate("Reveal.getIndices().h")


@pytest.mark.parametrize("number", range(1, len(CHAPTERS) + 1))
def test_every_slide_fits_and_works_with_no_outside_request(page, site, open_deck, number):
    faults = []
    page.on(
        "request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url)
    )
    page.on("requestfailed", lambda request: faults.append(request.url))
    page.on("pageerror", lambda error: faults.append(str(error)))
    open_deck(number)
    assert page.evaluate("inspectDeck()") + faults == []
    assert page.locator(".sheet h2").last.text_content() == "Summary"
    expect(page.locator(".math:not(:has(mjx-container, math)), mjx-merror, merror")).to_have_count(0)
    expect(page.locator(".tl[data-json]:not(.tl-live)")).to_have_count(0)
    name = CHAPTERS[number - 1].stem
    chapter = (site / "book" / f"{name}.html").read_text("utf-8")
    assert f'href="../slides/{name}.html"' in chapter
    assert page.locator("[data-json]").count() == chapter.partition('id="exercises"')[0].count(" data-json=")


def test_the_inspection_finds_what_overflows_or_is_too_small(page, open_deck):
    present = open_deck(2, '[data-kind="words"] p')
    present.locator(".content").evaluate("content => content.append('word '.repeat(700))")
    assert "too small" in page.evaluate("inspectSlide(Reveal.getCurrentSlide())")[0]
    present.locator(".content").evaluate("content => content.append('word '.repeat(7000))")
    assert "overflows" in page.evaluate("inspectSlide(Reveal.getCurrentSlide())")[0]


def test_an_explorer_follows_the_mouse_at_any_scale_and_keeps_its_keys(page, open_deck):
    present = open_deck(1, '[data-explorer="path"]')
    start, handle = place(page), present.locator(".tl-handle")
    for width in 1280, 1920:
        page.set_viewport_size({"width": width, "height": width * 9 // 16})
        # reveal.js rounds its scale to two places.
        page.wait_for_function("scale => Math.abs(Reveal.getScale() - scale) < 0.01", arg=width / 1120)
        area = present.locator(".tl-area").bounding_box()
        x, y = area["x"] + 0.8 * area["width"], area["y"] + 0.8 * area["height"]
        page.mouse.click(x, y)
        grip = handle.bounding_box()
        assert (grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2) == pytest.approx((x, y), abs=5)
    page.keyboard.press("ArrowLeft")
    assert handle.bounding_box()["x"] < grip["x"]
    assert place(page) == start
    page.keyboard.press("PageDown")
    assert place(page) == start + 1
    page.keyboard.press("ArrowLeft")
    assert place(page) == start


def test_sliders_and_buttons_keep_their_keys_but_a_clicker_turns_the_slide(page, open_deck):
    present = open_deck(3, '[data-explorer="growth"]')
    start, slider = place(page), present.get_by_role("slider")
    present.get_by_role("button", name="Step").press("Space")
    expect(slider).to_have_value("1")
    slider.press("ArrowRight")
    expect(slider).to_have_value("2")
    assert place(page) == start
    slider.press("PageDown")
    assert place(page) == start + 1
    expect(page.locator('[data-explorer="growth"] input')).to_have_value("2")


def test_a_question_hides_its_answer_until_asked_but_the_speaker_sees_it(page, open_deck):
    present = open_deck(2, '[data-key="2.gini"]')
    start, solution = place(page), present.locator(".sheet .tl-q-solution > p").first
    expect(solution).to_be_hidden()
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    with opened.value as speaker:
        expect(speaker.locator(".speaker-controls-notes")).to_contain_text(
            solution.text_content(), timeout=30_000
        )
        page.evaluate("turnTo(document.querySelector('.notes math').closest('section'))")
        expect(speaker.locator(".speaker-controls-notes math").first).to_be_visible()
        page.evaluate("place => Reveal.slide(place)", start)
    present.get_by_role("textbox").press_sequentially("0.9 of\n")  # O and F are the deck's keys too
    expect(present.get_by_role("status")).not_to_be_empty()
    assert (place(page), page.evaluate("Reveal.isOverview()")) == (start, False)
    present.locator(".sheet").get_by_text("Worked solution", exact=True).click()
    expect(solution).to_be_visible()
