"""Turning mail, JSON and HTML into the text that their writers typed."""

import html
import json
import re
from contextlib import suppress
from html.parser import HTMLParser

from vint.files.mail import Attachment, decode_mail
from vint.files.text import in_place_of

_STRING = r'"(?:[^"\\\r\n]|\\.)*+"'
# A run of JSON's tokens, so that an export may be cut short, or stand among other text.
_JSON = re.compile(
    rf"""(?: (?:\{{\s*+ | ^[ \t]*+) (?={_STRING}\s*+:) | \[\s*+(?=") )
         (?: [\s{{}}[\],:]++ | {_STRING}? | [-+.\deE]++ | true | false | null )++""",
    re.VERBOSE | re.MULTILINE,
)
_JSON_TOKEN = re.compile(rf"{_STRING}?|[{{}}]")
_HOUSE_RULES = re.compile(r'^\[VintRules\d*+ ".*"\]$', re.MULTILINE)  # whose name may hold < or &
_BREAKS = {"br", "div", "li", "p", "pre", "tr"}
_WITHIN_WORDS = {"b", "code", "em", "font", "i", "mark", "span", "strong", "tt", "u", "wbr"}
# A link is in its tag, and angle brackets in a chat may be round anything.
_WORTH_KEEPING = re.compile(r"vint\w\d|handviewer|md(?:\||%7c)|\[deal|[nesw]: ?\w{0,13}\.", re.I)


def plain_text(text: str) -> tuple[str, list[Attachment]]:
    r"""Undo mail's quoting and encodings, then JSON's escapes, then HTML's tags and entities.

    Also give the attachments that could not be read. Lines keep their numbers.

    >>> text, _ = plain_text('> {"text": "<b>Anna<\\/b> &amp; Bo"}')
    >>> text.split()
    ['text', ':', 'Anna', '&', 'Bo']
    """
    text, unread = decode_mail(text)
    text = _JSON.sub(lambda run: _JSON_TOKEN.sub(_json_token, run[0]), text)
    text = _HOUSE_RULES.sub(lambda tag: html.escape(html.escape(tag[0])), text)
    return _Html().text_of(text), unread


def _json_token(token: re.Match[str]) -> str:
    """Give what a string holds. A brace goes, since PBN would take it for a comment's."""
    text = token[0].strip("{}")
    with suppress(ValueError):
        text = json.loads(text, strict=False)
        text = text.encode("latin-1").decode()  # some chats escape each byte of UTF-8 by itself
    return f" {in_place_of(token[0], text)} "


class _Html(HTMLParser):
    """Keeps all but the markup, so that a text which is not HTML comes through as it is."""

    def text_of(self, source: str) -> str:
        self._parts: list[str] = []
        self._line, self._in_link = 1, False
        self.feed(source.replace("<![", "<!"))  # an older parser raises at Outlook's <![if …]>
        self.handle_data(self.rawdata)  # what follows a "<" that never closes
        return "".join(self._parts)

    def handle_data(self, data: str) -> None:
        if self._in_link and "handviewer" in data:  # the address again, and often shortened
            return
        line, _ = self.getpos()
        text = "\n" * (line - self._line) + html.unescape(data)  # an export may escape twice
        self._parts.append(text)
        self._line += text.count("\n")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_comment(self.get_starttag_text() or "")
        self.handle_endtag(tag)
        self._in_link |= tag == "a" and "handviewer" in (dict(attrs).get("href") or "")

    def handle_endtag(self, tag: str) -> None:
        self._in_link &= tag in _WITHIN_WORDS
        self._parts.append("\r" if tag in _BREAKS else "" if tag in _WITHIN_WORDS else " ")

    def handle_comment(self, data: str) -> None:
        if _WORTH_KEEPING.search(data):
            self.handle_data(data)

    handle_pi = handle_comment
