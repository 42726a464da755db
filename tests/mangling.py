"""Damaging good input, for the property tests of whatever reads it."""

import json

from hypothesis import strategies as st

from vint import NotationError

_SCRAPS = st.text(max_size=4) | st.sampled_from([*'"[]{}#-?:.;|,&=<>%\\ \n', "\n\n", "\ud800"])
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def unless_refused(read, damaged):
    """Give what a reader makes of some input, or None if it refuses.

    Check the result outside this call: a check that itself raised `NotationError` inside
    ``suppress`` would pass.
    """
    try:
        return read(damaged)
    except NotationError:
        return None


@st.composite
def mangled(draw, good):
    """Text or bytes with a few stretches cut out, replaced or doubled."""
    scraps = _SCRAPS if isinstance(good, str) else st.binary(max_size=4)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(good)))
        end = start + draw(st.sampled_from([0, 1, 1, 2, 20, len(good)]))
        good = good[:start] + draw(scraps | st.just(good[start:end] * 2)) + good[end:]
    return good


@st.composite
def mangled_json(draw, good):
    """JSON that still parses, but has one value missing or replaced by any other."""
    data = json.loads(good)
    holder, key = draw(st.sampled_from(list(_places(data))))
    if draw(st.booleans()):
        holder[key] = draw(_VALUES)
    else:
        del holder[key]
    return json.dumps(data)


def _places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])
