"""A page's markup as a tree of elements, mended as a browser would mend it as far as tables and text are concerned.

The compiled parsers do not run in a browser's Python. The standard library's builds no tree, and in Python 3.11 it
can take quadratic time over unfinished tags. Here a tag matches however it ends, so the text is read once.
"""

import re
from collections import defaultdict
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element, SubElement

from tiebreak.messages import limits
from tiebreak.reading.text import with_line_feeds

CELLS = ("td", "th")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
LOOSE = "#text"  # an element that the page did not write, and that only holds text or parts it

_VALUE = r"""=\s*(?:"[^"]*"?|'[^']*'?|[^\s>]*)"""
_ATTRIBUTES = rf"(?:[^>=]+|{_VALUE})*+"
_MARKUP = re.compile(
    rf"""<(?: (?P<raw>script|style|title|textarea|iframe|noembed|noframes|template) (?=[\s/>]) {_ATTRIBUTES} >?
              (?P<content>.*?) (?: </(?P=raw) (?=[\s/>]) [^>]* >? | \Z )
            | (?P<closing>/?) (?P<tag>[a-z][^\s/>]*) (?P<attributes>{_ATTRIBUTES}) >?
            | !-- (?: -?> | .*? (?: --!?> | \Z ) )
            | [!?/] [^>]* >? )""",
    re.ASCII | re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTE = re.compile(rf"([^\s/=]+)\s*({_VALUE})?", re.ASCII)
_ENDLESS_CHARACTER_NUMBER = re.compile(r"&#[0-9]{20,};?")  # `unescape` raises an error at thousands of digits

_IMPLIED = {"html", "head", "body"}
_EMPTY = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
_ROW_GROUPS = ("tbody", "thead", "tfoot")
_BETWEEN_CELLS = {"table", "tr", *_ROW_GROUPS}
_TABLE_PARTS = {"caption", "tr", *_ROW_GROUPS, *CELLS}
_BLOCKS = {"blockquote", "center", "div", "dl", "form", "hr", "ol", "p", "pre", "section", "table", "ul", *HEADINGS}
# By opening tag, the elements that it ends if they were left open.
_ENDS = {
    **dict.fromkeys(_BLOCKS, ("p",)),
    **dict.fromkeys(HEADINGS, ("p", *HEADINGS)),
    **dict.fromkeys(("dd", "dt"), ("p", "dd", "dt")),
    "a": ("a",),
    "option": ("option",),
}


def html_tree(text: str) -> Element:
    """Scripts, styles and comments are left out."""
    limits.at_most(text.count("<"), limits.HTML_TAGS, "HTML tags")
    text = with_line_feeds(text).replace("\0", "")
    tree, read = _Tree(), 0
    for markup in _MARKUP.finditer(text):
        if markup.start() > read:
            tree.write(_unescaped(text[read : markup.start()]))
        read = markup.end()
        raw, content, closing, tag, attributes = markup.groups()
        if closing:
            tree.close(tag.lower())
        elif tag:
            tree.open(tag.lower(), attributes)
        elif raw and raw.lower() in ("title", "textarea"):
            tree.add(raw.lower()).text = _unescaped(content)
        else:
            tree.add(LOOSE)
    tree.write(_unescaped(text[read:]))
    return tree.root


def _unescaped(text: str) -> str:
    return unescape(_ENDLESS_CHARACTER_NUMBER.sub("\ufffd", text)) if "&" in text else text


@lru_cache(maxsize=256)  # the cells of a table repeat a few
def _attributes(written: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, value in _ATTRIBUTE.findall(written[: limits.CELL_LENGTH]):
        found.setdefault(name.lower(), value[1:].strip().strip("\"'"))
    return found


class _Tree:
    """A tree being built. Open elements are found by tag, so that no step takes longer for being deep in the page."""

    def __init__(self) -> None:
        self.root = Element("body")
        self._open = [self.root]
        self._depths: defaultdict[str, list[int]] = defaultdict(list)

    def write(self, text: str) -> None:
        parent = self._open[-1]
        if parent.tag in _BETWEEN_CELLS:
            if not text.isspace():
                self.add(LOOSE).text = text
        elif not len(parent) and parent.text is None:
            parent.text = text
        elif len(parent) and parent[-1].tail is None:
            parent[-1].tail = text
        else:
            self.add(LOOSE).text = text

    def add(self, tag: str) -> Element:
        """What stands in a table but in none of its cells is shown above it."""
        if self._open[-1].tag not in _BETWEEN_CELLS or tag in _TABLE_PARTS:
            return SubElement(self._open[-1], tag)
        element = Element(tag)
        self._open[self._depth("table") - 1].insert(-1, element)
        return element

    def open(self, tag: str, attributes: str = "") -> None:
        if tag in _IMPLIED or (tag in _TABLE_PARTS and not self._depth("table")):
            return
        self._make_way_for(tag)
        element = self.add(tag)
        if attributes:
            element.attrib.update(_attributes(attributes))
        if tag not in _EMPTY and not (attributes.endswith("/") and (tag == "svg" or self._depth("svg"))):
            limits.at_most(len(self._open), limits.HTML_DEPTH, "levels of nested HTML")
            self._depths[tag].append(len(self._open))
            self._open.append(element)

    def close(self, tag: str) -> None:
        """A closing tag reaches nothing outside its table, and that of bold and the like ends no block of text."""
        if tag == self._open[-1].tag and tag not in _IMPLIED:
            self._depths[self._open.pop().tag].pop()
            return
        depth = self._innermost(HEADINGS) if tag in HEADINGS else self._depth(tag)
        if not depth or depth < self._depth("table"):
            if tag in ("br", "p"):
                self.add(tag)
        elif tag in _BLOCKS or tag in _TABLE_PARTS or depth > self._innermost(("pre", *HEADINGS)):
            self._keep(depth - 1)

    def _make_way_for(self, tag: str) -> None:
        """Close what the page left open, and open the row or group of rows that it left out."""
        table = self._depth("table")
        if tag in CELLS:
            if self._depth("tr") < table:
                self.open("tr")
            self._keep(self._depth("tr"))
        elif tag == "tr":
            if self._innermost(_ROW_GROUPS) < table:
                self.open("tbody")
            self._keep(table + 1)
        elif tag in _TABLE_PARTS:
            self._keep(table)
        elif tag == "table" and self._innermost(("caption", *CELLS)) < table:
            self._keep(table - 1)
        elif tag == "li" and self._depth("li") > self._innermost(("table", "ol", "ul")):
            self._keep(self._depth("li") - 1)
        elif tag in _ENDS and (left_open := self._innermost(_ENDS[tag])) > table:
            self._keep(left_open - 1)

    def _depth(self, tag: str) -> int:
        """Of the innermost open element with this tag, or 0 if there is none."""
        depths = self._depths.get(tag)
        return depths[-1] if depths else 0

    def _innermost(self, tags: tuple[str, ...]) -> int:
        return max(map(self._depth, tags))

    def _keep(self, depth: int) -> None:
        """Close every element that is deeper."""
        while len(self._open) > depth + 1:
            self._depths[self._open.pop().tag].pop()
