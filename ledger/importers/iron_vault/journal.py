"""Reads the mechanics out of a journal, in blocks and inline, as one list of entries with the prose between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import kdl
from markdown_it import MarkdownIt

LONGEST_BLOCK = 100_000
FENCES = ("iron-vault-mechanics", "mechanics")
SPAN = re.compile(r"`iv-([a-z-]+):([^`]*)`")
WIKI_LINK = re.compile(r"!?\[\[([^\[\]|]{0,500})(?:\|([^\[\]]{0,500}))?\]\]")
MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]{0,500})\]\(((?:[^()\n]|\([^()\n]{0,200}\)){0,500})\)")

POSITIONAL = {
    "roll": "stat-name action stat adds vs1 vs2",
    "add": "amount from",
    "burn": "from to",
    "progress-roll": "name score vs1 vs2",
    "meter": "name from to",
    "clock": "name from to out-of",
    "impact": "name marked",
    "xp": "from to",
    "initiative": "from to",
    "position": "from to",
    "oracle": "name roll result",
}
"""What a block node's unnamed values are. Any other node's first value is its name."""

INLINE: dict[str, tuple[str, str, dict[str, str]]] = {
    "move": ("roll", "move stat-name action stat adds vs1 vs2", {}),
    "action-roll": ("roll", "stat-name action stat adds vs1 vs2", {}),
    "progress": ("progress-roll", "move name score vs1 vs2 path", {}),
    "track-advance": ("progress", "name path from to rank steps", {}),
    "track-create": ("track", "name path", {"status": "added"}),
    "track-complete": ("track", "name path", {"status": "completed"}),
    "track-reopen": ("track", "name path", {"status": "reopened"}),
    "clock-create": ("clock", "name path", {"status": "added"}),
    "clock-resolve": ("clock", "name path", {"status": "completed"}),
    "clock-advance": ("clock", "name path from to added out-of", {}),
    "meter": ("meter", "name from to", {}),
    "burn": ("burn", "from to", {}),
    "reroll": ("reroll", "die old new", {}),
}
"""Each inline type as the block node that it means, its fields in order, and what it implies."""

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(["code", "inline", "reference"])


@dataclass
class Entry:
    kind: str
    """A block node's name, `prose`, or `unreadable`."""
    file: str
    line: int
    values: dict[str, Any] = field(default_factory=dict)
    actor: str | None = None


def unlinked(text: str) -> str:
    text = WIKI_LINK.sub(
        lambda link: link[2] or link[1].rpartition("/")[2].removesuffix(".md"), text.replace("\\/", "/")
    )
    return MARKDOWN_LINK.sub(r"\1", text)


def link_target(text: str) -> str:
    found = WIKI_LINK.search(text)
    return found[1] if found else link[2] if (link := MARKDOWN_LINK.search(text)) else ""


def entries(text: str, file: str, first_line: int) -> Iterator[Entry]:
    for token in _MARKDOWN.parse(text):
        line = first_line + (token.map[0] if token.map else 0)
        if token.type == "inline":
            yield from _paragraph(token.content, file, line)
        elif token.type == "fence" and token.info.strip().lower() in FENCES:
            yield from _block(token.content, file, line + 1)
        elif token.type == "fence" and token.content.strip():
            yield Entry("prose", file, line, {"text": token.content})


def _paragraph(content: str, file: str, line: int) -> Iterator[Entry]:
    prose, start, at = "", 0, line
    for span in SPAN.finditer(content):
        prose, at, start = (
            prose + content[start : span.start()],
            at + content.count("\n", start, span.start()),
            span.end(),
        )
        fields = span[2].replace("\\|", "|").replace("\\/", "/").split("|")
        if span[1] in INLINE:
            yield from _prose(prose, file, line)
            yield from _inline(span[1], fields, file, at)
            prose, line = "", at
        else:
            prose += _narrative(span[1], fields)
    yield from _prose(prose + content[start:], file, line)


def _prose(text: str, file: str, line: int) -> Iterator[Entry]:
    if re.search(r"\w", text):
        yield Entry("prose", file, line, {"text": unlinked(text).strip()})


def _narrative(kind: str, fields: list[str]) -> str:
    told = [text for text in fields if text and not re.match(r"[\w.]+:[\w/.]+$|.*\.md$", text)]
    if kind == "oracle" and len(told) >= 3:
        return f"[{told[0]}: {told[2]}]"
    return f"[{': '.join(told)}]"


def _inline(kind: str, fields: list[str], file: str, line: int) -> Iterator[Entry]:
    node, order, implied = INLINE[kind]
    names = order.split()
    if (
        kind == "progress"
        and len(fields) > 1
        and fields[1].strip().isdigit()
        and not (fields[4:] and fields[4].isdigit())
    ):
        names = names[1:]
    values: dict[str, Any] = dict(zip(names, fields, strict=False)) | implied
    extras = dict(text.partition("=")[::2] for text in fields[len(names) :] if "=" in text)
    if node == "reroll":
        values = {values["die"].lower(): values.get("new")}
    yield Entry(node, file, line, values | ({"note": f"adds {extras['adds']}"} if "adds" in extras else {}))
    if "burn" in extras:
        yield Entry("burn", file, line, dict(zip(("from", "to"), extras["burn"].split(":"), strict=False)))


def _block(content: str, file: str, line: int) -> list[Entry]:
    try:
        if len(content) > LONGEST_BLOCK:
            raise ValueError(f"it is longer than {LONGEST_BLOCK:,} characters")
        return list(_Block(content, file, line).read(kdl.parse(content).nodes))
    except (kdl.ParseError, ValueError, ArithmeticError, RecursionError, LookupError, TypeError) as error:
        return [Entry("unreadable", file, line, {"text": f"a block that cannot be read: {str(error)[:200]}"})]


class _Block:
    def __init__(self, content: str, file: str, line: int) -> None:
        self.content, self.file, self.line, self.offset = content, file, line, 0

    def line_of(self, name: str) -> int:
        """The library gives positions only for errors, so each node is looked for after the one before."""
        start = re.compile(rf"(?:^|[{{;])[ \t]*{re.escape(name)}(?![\w-])", re.MULTILINE)
        if found := start.search(self.content, self.offset):
            self.line += self.content.count("\n", self.offset, found.end())
            self.offset = found.end()
        return self.line

    def read(self, nodes: list[Any], actor: str | None = None, move: str | None = None) -> Iterator[Entry]:
        adds = []
        for node in nodes:
            kind, line = node.name.lower(), self.line_of(node.name)
            names = POSITIONAL.get(kind, "name").split()
            names += [f"value {number}" for number in range(len(names), len(node.args))]
            values = dict(zip(names, node.args, strict=False)) | {
                key.lower(): value for key, value in node.props.items()
            }
            name = str(values.get("name", ""))
            if "name" in values:
                values |= {"name": unlinked(name), "path": link_target(name)}
            if kind == "actor":
                yield from self.read(node.nodes, values.get("name"), move)
            elif kind == "move":
                if not any(child.name.lower() in ("roll", "progress-roll") for child in node.nodes):
                    yield Entry("prose", self.file, line, {"text": f"[{values.get('name', 'A move')}]"})
                yield from self.read(node.nodes, actor, values.get("name"))
            elif kind == "add" and any(other.name.lower() == "roll" for other in nodes):
                adds.append(f"{shown(values.get('amount'))} {values.get('from', '')}".strip())
            else:
                if kind in ("roll", "progress-roll"):
                    values, adds = {"move": move, "note": f"adds {', '.join(adds)}" if adds else None} | values, []
                yield Entry(kind, self.file, line, values, actor)
                yield from self.read(node.nodes, actor, move)


def shown(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else unlinked(str(value))
