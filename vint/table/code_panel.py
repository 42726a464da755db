"""The progress code, as any table can show it."""

from vint.storage import LearnerStore, Progress, messages
from vint.table.blocks import Block, Copy, copy_button, paragraph
from vint.table.scene import Panel


def code_panel(store: LearnerStore) -> Panel:
    """Give a panel from which the code can be copied even with no kernel."""
    code, later = code_block(store.full_progress()), paragraph(messages.WHERE_A_CODE_GOES)
    blocks: list[Block] = [paragraph(messages.WHY_A_CODE), code, later]
    return {"id": "code", "title": messages.CODE_TITLE, "blocks": blocks}


def code_block(progress: Progress) -> Copy:
    """Give the code, with a button that copies it."""
    return copy_button(messages.COPY_CODE, progress.code)
