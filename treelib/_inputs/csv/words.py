"""Columns of words: which spellings are slips for one word, and which are different categories."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from treelib._inputs.categories import match_levels
from treelib._inputs.cells import cased_spelling, plain_spelling
from treelib._inputs.checks import listed
from treelib._inputs.csv.texts import Texts

STRAY_SHARE = 0.1  # a spelling this much rarer than another is a slip


def merged_spellings(column: Texts, notes: list[str]) -> dict[str, str]:
    """Each slip, with the commonest spelling of its word."""
    counts = column.counts()
    groups = _groups(counts, plain_spelling)
    if example := _case_that_matters(groups, counts):
        notes.append(
            f"{column.name}: kept {listed(example)} apart, as letter case may matter. "
            "If it does not, spell them alike in the file."
        )
        groups = _groups(counts, cased_spelling)
    return _reported(column, {slip: usual for usual, *slips in groups for slip in slips}, notes)


def known_spellings(column: Texts, levels: Sequence[Any], notes: list[str]) -> dict[str, str]:
    """Each text that is another spelling of one of a model's categories, with the model's spelling."""
    matches = match_levels(column.present, levels)
    known = {text: levels[found[0]] for text, found in matches.items() if len(found) == 1}
    respelled = {
        text: str(level) for text, level in known.items() if isinstance(level, str) and level != text
    }
    return _reported(column, respelled, notes)


def _groups(counts: Counter[str], key: Callable[[str], str]) -> list[list[str]]:
    """The spellings of each word that has several, commonest first."""
    groups: dict[str, list[str]] = {}
    for word, _ in counts.most_common():
        groups.setdefault(key(word), []).append(word)
    return [group for group in groups.values() if len(group) > 1]


def _case_that_matters(groups: list[list[str]], counts: Counter[str]) -> list[str]:
    """Spellings which show that this column uses letter case on purpose, if there are any.

    Careless typing makes a rare spelling, or puts a whole word in lower case, capitals or title case.
    It does not explain AaBb beside AABb. Nor is a symbol such as Aa or mW a word, whose case is free.
    """
    cased = [group for group in groups if len(set(map(cased_spelling, group))) > 1]
    is_careless = any(_is_word(group[0]) for group in cased)
    for group in cased:
        usual, *others = (counts[word] for word in group)
        is_stray = (
            sum(others) < usual and max(others) <= max(1, STRAY_SHARE * usual) and len(group) < len(counts)
        )
        mixed = {word for word in map(cased_spelling, group) if word not in _plain_cases(word)}
        if not is_stray and (len(mixed) > 1 or not is_careless):
            return group
    return []


def _plain_cases(word: str) -> tuple[str, ...]:
    return word.lower(), word.upper(), word.title(), word.capitalize()


def _is_word(text: str) -> bool:
    letters = [letter for letter in text.casefold() if letter.isalpha()]
    return (len(letters) > 2 and len(set(letters)) > 1) or plain_spelling(text) in ("no", "ok")


def _reported(column: Texts, merged: dict[str, str], notes: list[str]) -> dict[str, str]:
    if merged:
        examples = ", ".join(f"{odd!r} into {word!r}" for odd, word in list(merged.items())[:3])
        more = f" and {len(merged) - 3} more" if len(merged) > 3 else ""
        notes.append(f"{column.name}: merged {examples}{more}.")
    return merged
