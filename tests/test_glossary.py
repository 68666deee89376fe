"""The glossary leads to the place where each term is explained."""

import re

import nbformat
import pytest
from myst_parser.mdit_to_docutils.base import default_slugify

from tools.chapters import BOOK

ENTRIES = re.findall(
    r"^\[(.+)\]\(([^#]+)#?(.*)\)\n: ", (BOOK / "glossary.md").read_text("utf-8"), re.MULTILINE
)


def test_the_terms_are_in_order_and_each_stands_once():
    terms = [term.lower().replace("-", " ").replace(",", "") for term, _, _ in ENTRIES]
    assert len(terms) > 100 and terms == sorted(set(terms))


@pytest.mark.parametrize("chapter", sorted({chapter for _, chapter, _ in ENTRIES}))
def test_a_term_links_to_a_section_that_uses_it(chapter):
    cells = nbformat.read(BOOK / chapter, 4).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    parts = re.split(r"^#{1,3} (.*)$", prose, flags=re.MULTILINE)[1:]
    sections = {
        default_slugify(title): title + text for title, text in zip(parts[::2], parts[1::2], strict=True)
    }
    for term, _, anchor in (entry for entry in ENTRIES if entry[1] == chapter):
        assert anchor in sections, f"Link {term!r} to one of {list(sections)}"
        stems = [word[:4] for word in re.findall(r"[\w.]+", term.lower())]
        assert any(stem in sections[anchor].lower() for stem in stems), f"#{anchor} does not mention {term!r}"
