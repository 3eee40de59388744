"""A word that looks like an option is an option or a refusal, and never text: `—Secret` must not publish a note."""

import re
from itertools import pairwise

DASHES = "\\-\u2010-\u2015\u2212\ufe58\ufe63\uff0d"
OPTION = re.compile(rf"(?![{DASHES}][0-9]*[dD][0-9%])([{DASHES}]+)([^\W\d_][\w{DASHES}]*)(=.*|[^\w\s]*)", re.DOTALL)
"""Dashes and a letter, but for dice that are taken away, such as -d4."""
SPLIT_OR_STUCK = re.compile(rf"(?:[{DASHES}]{{2}}|[\u2013\u2014]) ?(secret|dry[{DASHES}]run)\W*", re.IGNORECASE)

QUOTED = re.compile(r"""([\w.-]+=)?(["']).*\2""", re.DOTALL)


class Slip(ValueError):
    pass


def looks_like_an_option(word: str) -> bool:
    return OPTION.fullmatch(word) is not None


def as_option(word: str) -> str:
    """With plain dashes, and in lower case. Phones and word processors make one long dash of two."""
    found = OPTION.fullmatch(word)
    assert found
    if word == "-h":
        return word
    name = re.sub(f"[{DASHES}]", "-", found[2].lower())
    return f"--{name}{found[3]}"


def options_among(words: list[str]) -> set[str]:
    """Their names, without any value that follows an equals sign."""
    return {as_option(word).partition("=")[0] for word in words if looks_like_an_option(word)}


def check_for_a_broken_option(words: list[str]) -> None:
    """`-- secret`, or `did it--secret`. Within quotation marks, and set off by a space, it is text."""
    for word, following in pairwise([*words, ""]):
        if looks_like_an_option(word) or QUOTED.fullmatch(word):
            continue
        is_one_word = " " not in word
        found = _option_at_the_end(word)
        if found and (is_one_word or _is_stuck_on(found)):
            raise _broken(found)
        found = _option_at_the_end(f"{word} {following}")
        if found and is_one_word and found.start() < len(word):
            raise _broken(found)


def _option_at_the_end(typed: str) -> re.Match[str] | None:
    found = SPLIT_OR_STUCK.search(typed)
    return found if found and found.end() == len(typed) else None


def _is_stuck_on(found: re.Match[str]) -> bool:
    return found.start() > 0 and found.string[found.start() - 1] != " "


def _broken(found: re.Match[str]) -> Slip:
    return Slip(f'"{found.string}" looks like --{found[1].lower()}. Type that as a word of its own, or quote the text.')


def check_for_a_field_in_place_of_an_option(words: list[str]) -> None:
    for word in words:
        if re.fullmatch(r"secret[=:](true|yes|y|1|on)\W*", word, re.IGNORECASE):
            raise Slip(f'"{word}" looks like --secret. Type that instead, or quote the whole text.')
