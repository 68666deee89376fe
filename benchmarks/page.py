"""Time Python on the built site's pages, by running every published solution: python -m benchmarks.page"""

import statistics
import sys
import time

from playwright.sync_api import sync_playwright

from tests.browser.served import open_chapter, run, serving
from tools.browser import find_chromium
from tools.chapters import SITE
from treelib.course import solution_source
from treelib.course._engine.registry import chapters, exercise_keys


def measure() -> None:
    size = sum(file.stat().st_size for file in (SITE / "_static/python").iterdir())
    first: dict[str, float] = {}
    later: dict[str, float] = {}
    with serving(SITE) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for chapter in chapters():
            with browser.new_context() as empty_cache:
                page = open_chapter(empty_cache.new_page(), address, chapter)
                for place, key in enumerate(exercise_keys(chapter)):
                    began = time.perf_counter()
                    root = run(page, key, solution_source(key))
                    (later if place else first)[key] = time.perf_counter() - began
                    if root.locator("[data-check]").first.get_attribute("data-check") != "right":
                        sys.exit(f"The solution of {key} did not pass:\n{root.inner_text()}")
    print(f"Files: {size / 1e6:.1f} MB")
    for name, times in ("A page's first verdict", first), ("Later verdicts", later):
        slowest = max(times, key=times.__getitem__)
        median = statistics.median(times.values())
        print(f"{name}: median {median:.1f} s of {len(times)}, slowest {times[slowest]:.1f} s ({slowest})")


if __name__ == "__main__":
    measure()
