"""The progress code, as any table can show it."""

from vint.storage import Progress
from vint.table.blocks import Block, Copy, copy_button, paragraph
from vint.table.scene import Panel

WHY_A_CODE = (
    "Your progress is saved as you go, but an online or borrowed computer may forget it. "
    "Copy this code and keep it somewhere safe, such as in a message to yourself."
)


def code_panel(progress: Progress) -> Panel:
    """Give a panel from which the code can be copied even with no kernel."""
    later = paragraph("To carry on another day, paste it under Your progress on the start page.")
    blocks: list[Block] = [paragraph(WHY_A_CODE), code_block(progress), later]
    return {"id": "code", "title": "Progress code", "blocks": blocks}


def code_block(progress: Progress) -> Copy:
    """Give the code, with a button that copies it."""
    return copy_button("Copy my code", progress.code)
