"""Untidy markup gives the cells that the HTML standard's rules of parsing give."""

import pytest

from tiebreak.messages import limits
from tiebreak.messages.errors import LimitError
from tiebreak.reading.containers import html_tree
from tiebreak.reading.containers.html import html_content


def cells(markup):
    return [[row.cells for row in grid.rows] for grid in html_content(markup)[0]]


@pytest.mark.parametrize(
    "markup",
    [
        "<table><tr><td>a<td>b<tr><td>c<td>d",
        "<TABLE><TD>a<TH>b</TR><TD>c</TD><TD>d</TABLE>",
        "<table><thead><td>a<td>b<tbody><td>c<td>d</table><td>e",
        "<div><table><tr><td><font><b>a</div><td><p>b<tr><td></span>c</b><td>d</table>",
        "<table><form><tr><td>a<td>b</tr></form>stray<b>text</b><tr><td>c<td>d</table>",
        "<table><tr><td>a<!-- <td>x --><td>b<!--><tr><td>c<![endif]><td>d<?x?><!-- <td>never closed",
        "<table><tr><td>a<script>'<td>x</scripts>'</SCRIPT ><td>b<style>td{}</style><tr><td>c<td>d<script><td>e",
        "<table><tr><td title='>'>a<td title = \"<td>\" x=it's>b<tr><td>&#99;<td>&#x64<td title='never closed",
        "<table><col><tr> <!-- --><input type=hidden><td>a<td>b</td><script></script><tr><td>c<td>d",
        "<table><tr><td title='>'>a</td><td title='>'>b</td><tr><td class=\"x\">c</td>\n<td class=\"x\">&#100</td>",
        "<noscript><table><tr><td>a\uffff</td><td>b\0</td><tr><th>c</th><th>d</th></table></noscript>",
        "<table><tr><td>a<svg>" + "<path/>" * 600 + "</svg><td>b<tr><td>c<td>d",
        "<p><font>text" * 600 + "<ul>" + "<li>item" * 600 + "</ul><table><tr><td>a<td>b<tr><td>c<td>d",
    ],
    ids=lambda markup: markup[:50],
)
def test_untidy_markup(markup):
    assert cells(markup) == [[["a", "b"], ["c", "d"]]]


def test_spans_leave_empty_cells():
    markup = "<table><tr><td ROWSPAN='2'>a<td colspan=2 colspan=9>b<td>c<tr><td>d"
    assert cells(markup) == [[["a", "b", "", "c"], ["", "d"]]]


def test_like_cells_each_keep_their_span_and_their_place():
    markup = '<table><tr><td colspan="2">a</td><td colspan="2">b</td><td></td><td></td><td>1 > 0</td>'
    assert cells(markup) == [[["a", "", "b", "", "", "", "1 > 0"]]]


def test_a_table_that_is_left_open_ends_at_the_next():
    assert cells("<table><tr><td>a</td></tr><table><tr><td>b") == [[["a"]], [["b"]]]


def test_signs_that_begin_no_tag_are_text():
    assert cells("<table><td>U <1800 & 1 < 2<td>&#" + "9" * 5000 + ";") == [[["U <1800 & 1 < 2", "\ufffd"]]]


def test_a_preformatted_block_outlasts_the_font_around_it():
    assert html_content("<font><pre>\r\n1  a</font>\r\n2  b</pre>")[1] == "1  a\n2  b"


def test_nested_tables_count_towards_the_limit():
    with pytest.raises(LimitError, match="nested"):
        cells("<table><td>" * 200)


def test_the_limit_on_nesting_is_exact():
    assert cells("<div>" * limits.HTML_DEPTH) == []
    with pytest.raises(LimitError, match="nested"):
        cells("<div>" * (limits.HTML_DEPTH + 1))


def test_tags_that_each_paragraph_opens_again_are_limited(monkeypatch):
    monkeypatch.setattr(html_tree, "_MOST_ADDED_TAGS", 1000)
    with pytest.raises(LimitError, match="left open"):
        cells("<p>" + "".join(f"<font size={size}>" for size in range(100)) + "<p>text" * 100)


def test_a_raised_footnote_stands_apart_but_a_raised_ending_does_not():
    assert cells("<table><td><p>Ada<sup>a</sup><td><p>2<sup>nd</sup>") == [[["Ada a", "2nd"]]]
