"""Numbers as text, rounded no further than leaves them meaning what they say."""

from collections.abc import Sequence

import numpy as np

SURE_DIGITS = 12  # two means that agree this far differ only by rounding error


def format_number(number: float) -> str:
    """The shortest text that reads back as exactly this number, so a printed rule routes as the tree does."""
    if number == 0 or 1e-6 <= abs(number) < 1e16:
        return np.format_float_positional(number + 0.0, trim="-")
    return repr(float(number))


def round_number(number: float, digits: int = 4) -> str:
    """A mean or a score to a few significant digits, but never rounded left of the point."""
    return format_number(
        round(number) if 10 ** (digits - 1) <= abs(number) < 1e16 else float(f"{number:.{digits}g}")
    )


def telling_apart(numbers: Sequence[float]) -> dict[float, str]:
    """Each number to four significant digits, or as many more as it takes to differ from the others."""
    sure = {number: float(round_number(number, SURE_DIGITS)) for number in numbers}
    standing_for = {rounded: number for number, rounded in sure.items()}
    rising = sorted(standing_for.values())
    text = {}
    for place, number in enumerate(rising):
        neighbours = [*rising[max(0, place - 1) : place], *rising[place + 1 : place + 2]]
        for digits in range(4, SURE_DIGITS + 1):
            text[number] = round_number(number, digits)
            if all(round_number(other, digits) != text[number] for other in neighbours):
                break
    return {number: text[standing_for[rounded]] for number, rounded in sure.items()}


def percentages(shares: Sequence[float]) -> list[str]:
    """With enough decimals that the largest share looks it, and that no share looks like none or all."""
    for places in range(10):
        texts = [f"{share:.{places}%}" for share in shares]
        top = texts[int(np.argmax(shares))]
        if all(
            (text != top or share == max(shares)) and (float(text[:-1]) % 100 or not 0 < share < 1)
            for share, text in zip(shares, texts, strict=True)
        ):
            break
    return texts
