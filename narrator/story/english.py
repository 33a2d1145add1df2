"""Articles, numbers and lists, as they are said."""

import re
from collections.abc import Sequence

_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_UNITS = _SMALL.split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")

_INITIALS = re.compile(r"(?!NASA)[A-Z]{1,4}(?![A-Za-z'])|[A-Za-z](?=[-.])")
_VOWEL_SOUND = re.compile(
    r"hour|heir|honest|honou?r|8|1[18](?!\d)|un(?:in|im|id)|(?!e[uw]|onc?e\b|u[bfklrstv][aeiou]|uni|ukr)[aeiou]",
    re.IGNORECASE,
)


def article(noun: str) -> str:
    noun = noun.lstrip("\"'( ")
    # Four capitals or fewer are read out letter by letter: an FBI agent, a UX designer.
    if _INITIALS.match(noun) and not re.match(r"[A-Z][AEIOU][A-Z]{2}", noun):
        return "an" if noun[0].upper() in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(noun) else "a"


def number(count: int) -> str:
    if count < 20:
        return _UNITS[count]
    if count >= 100:
        return str(count)
    tens, units = divmod(count, 10)
    return _TENS[tens - 2] + (f"-{_UNITS[units]}" if units else "")


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or counted(count, "time")


def duration(seconds: int) -> str:
    if seconds < 100 and seconds != 60:
        return counted(seconds, "second")
    parts = zip(divmod(seconds, 60), ("minute", "second"), strict=True)
    return " and ".join(counted(count, unit) for count, unit in parts if count)


def listing(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
