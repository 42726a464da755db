"""Learners' names, and the safe file names that stand for them."""

import re
import unicodedata
from functools import lru_cache

from vint.engine import NotationError
from vint.engine.formats import digest
from vint.engine.notation import quote

LONGEST_NAME = 60

TEACHER = " teacher"
"""The owner of the teacher's data. No learner can have this name, since `clean_name` trims it."""

# Control characters, lone surrogates, and unseen marks that a paste brings along or that would
# turn the text after a name around. The joiners stay: Persian and emoji need them.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def clean_name(name: object) -> str:
    """Give a name as it is shown: in any script, with single spaces and nothing unseen."""
    if not isinstance(name, str):
        raise NotationError(f"A learner's name is text, and {quote(name)} is not.")
    seen = _UNSEEN.sub("", " ".join(name.split()))
    cleaned = unicodedata.normalize("NFC", " ".join(seen.split()))
    if len(cleaned) > LONGEST_NAME:
        raise NotationError(f"That name is too long. Use {LONGEST_NAME} characters or fewer.")
    return cleaned


@lru_cache(maxsize=256)
def learner_key(name: str) -> str:
    """Give a learner's folder name. Letter case and Unicode form make no difference to it.

    >>> learner_key("ANNA") == learner_key("anna"), learner_key("../x")
    (True, 'x-d6b96a97d147daaa')
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return file_key(folded)


@lru_cache(maxsize=256)
def file_key(text: str) -> str:
    """Give a name that any file system takes: a few letters to know it by, and a hash."""
    words = "-".join(re.findall("[a-z0-9]+", text))[:24].rstrip("-")
    return f"{words}-{digest(text, 16)}" if words else digest(text, 16)
