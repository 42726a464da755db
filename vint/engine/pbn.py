"""The former home of `vint.engine.deal_files`."""

from vint.engine.deal_files import parse_deal_file, read_deals

__all__ = ["parse_deals", "read_deals"]


def parse_deals(text: str):  # type: ignore[no-untyped-def]
    return parse_deal_file(text).deals
