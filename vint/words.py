"""English grammar for the features' messages: numbers in words, plurals and lists."""

from collections.abc import Iterable

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


def number(count: int) -> str:
    """Spell out a small number: "no", "one", "thirteen"."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def plural(count: int, noun: str) -> str:
    """Give the noun alone, in the form that suits the count."""
    if count == 1:
        return noun
    return noun + ("es" if noun.endswith("s") else "s")


def counted(count: int, noun: str) -> str:
    """Count in figures: "1 trick", "10 tricks"."""
    return f"{count:,} {plural(count, noun)}"


def spelled(count: int, noun: str) -> str:
    """Count in words: "no tricks", "one trick", "ten tricks"."""
    return f"{number(count)} {plural(count, noun)}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join as in a sentence: "a, b and c"."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def either(items: Iterable[str]) -> str:
    """Join alternatives: "a, b or c"."""
    return listed(items, "or")


def capital(text: str) -> str:
    """Raise the first letter, and leave the rest alone."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """End with a full stop, unless there is already a mark that ends a sentence."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def joined(*sentences: str) -> str:
    """Join whole sentences with spaces, leaving out the empty ones."""
    return " ".join(filter(None, sentences))


def signed(points: int) -> str:
    """Write a balance of points with its sign: "+1,200", "−40", "0"."""
    return f"{points:+,}".replace("-", "−") if points else "0"
