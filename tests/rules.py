"""The house rules are written once, in docs/writing.md. A test that enforces one quotes it when it fails."""

import re

from tools.chapters import ROOT

_TABLE = (ROOT / "docs" / "writing.md").read_text("utf-8").partition("## House rules")[2]
RULES = {
    name: (what, how)
    for name, what, how in re.findall(r"^\| \*\*(.+?)\*\* \| (.+) \| (.+) \|$", _TABLE, re.M)
}


def rule(name):
    what, how = RULES[name]
    return f'House rule "{name}" (docs/writing.md): {what} To meet it: {how}'
