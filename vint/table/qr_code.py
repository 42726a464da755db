"""A QR code, as a block."""

from functools import lru_cache

import segno

from vint.table.blocks import QrCode


@lru_cache(maxsize=4)
def qr_code(address: str) -> QrCode:
    """Show an address so that a phone's camera can open it."""
    matrix = segno.make_qr(address, error="m").matrix
    return {"type": "qr", "text": address, "rows": ["".join(map(str, row)) for row in matrix]}
