"""Writing to a terminal or a pipe: users' text stays text, lines fit, and nothing depends on colour or on UTF-8."""

import codecs
import errno
import io
import json
import os
import re
import shutil
import sys
import textwrap
import time
import unicodedata
from pathlib import Path
from typing import Any, TextIO

import typer

CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
PLAIN_GLYPHS = dict(zip("■□◔◑◕▲×│…’–\u200b", "#.123!x|~'- ", strict=True)) | {
    "→": "->",
    "¼": ".25",
    "½": ".5",
    "¾": ".75",
}

STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True},
    "quiet": {"dim": True},
    "notice": {"fg": "yellow", "bold": True},
    "alarm": {"fg": "red", "bold": True},
}


class OutputLost(OSError):
    pass


def set_up() -> None:
    if sys.stdout is None:  # It was closed before we started.
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    codecs.register_error("plainer", _plainer)
    for stream, errors in ((sys.stdin, "surrogateescape"), (sys.stdout, "plainer"), (sys.stderr, "plainer")):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        # Windows would give a pipe its old code page. One that is set to ASCII is meant to be plain.
        keeps_its_own = stream.isatty() or (stream is not sys.stdin and codecs.lookup(stream.encoding).name == "ascii")
        stream.reconfigure(encoding=stream.encoding if keeps_its_own else "utf-8", errors=errors)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    bare = (PLAIN_GLYPHS.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() for c in lacking)
    return "".join(text or "?" for text in bare), error.end


def write(text: str, stream: TextIO) -> None:
    """A reader that has gone, as `head` does, is no failure: the command's work is done and saved."""
    try:
        typer.echo(text, file=stream)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL) and stream is sys.stdout:  # Windows gives the second.
            raise OutputLost(error.errno, error.strerror) from error


def width() -> int:
    return max(min(shutil.get_terminal_size().columns, 120), 24)


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def harmless(text: str) -> str:
    return CONTROLS.sub(lambda found: " " if found[0] == "\t" else found[0].encode("unicode_escape").decode(), text)


def cells(text: str) -> int:
    """The columns that text takes."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in text if not unicodedata.combining(c))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - cells(text))


def say(text: str = "", style: str | None = None, lead: str = "", err: bool = False, wrap: bool = True) -> None:
    """Prints text after `lead`, wrapped under itself if there is room."""
    PROGRESS.clear()
    lead, text, columns = harmless(lead), harmless(text), width()
    depth = cells(lead)
    if depth > columns * 0.55:
        depth = min(len(lead) - len(lead.lstrip()) + 2, columns // 2)
    indent = " " * depth
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first = indent if lines else lead
        if not wrap or cells(first + paragraph) <= columns:
            lines.append(first + paragraph)
        else:
            hanging = indent + " " * (len(paragraph) - len(paragraph.lstrip()))
            room = columns * len(first + paragraph) // cells(first + paragraph)
            lines += textwrap.wrap(first + paragraph, room, subsequent_indent=hanging, break_on_hyphens=False)
    stream = sys.stderr if err else sys.stdout
    shown = "\n".join(line.replace("\xa0", " ").rstrip() for line in lines)
    coloured = style and stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    write(typer.style(shown, **STYLES[style]) if style and coloured else shown, stream)


def complain(message: str) -> None:
    say(message, err=True, wrap=sys.stderr.isatty())


def say_json(data: Any) -> None:
    PROGRESS.clear()
    write(json.dumps(data), sys.stdout)


class ProgressBar:
    """Appears on a terminal once work has taken a second."""

    def __init__(self) -> None:
        self.started = time.monotonic()
        self.shown: Any = None

    def restart(self) -> None:
        self.clear()
        self.started = time.monotonic()

    def __call__(self, doing: str, done: int, total: int) -> None:
        if self.shown is None:
            if time.monotonic() - self.started < 1 or not sys.stderr.isatty():
                return
            from rich.console import Console
            from rich.progress import Progress

            self.shown = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            self.task = self.shown.add_task(doing, total=None)
            self.shown.start()
        self.shown.update(self.task, description=doing, completed=done, total=total or None)

    def clear(self) -> None:
        if self.shown is not None:
            self.shown.stop()
            self.shown = None


PROGRESS = ProgressBar()
