"""The pages around a study: its help, the deal that it came from, and its verdicts."""

from collections.abc import Iterable

from vint.engine import Bid, Deal, Trick
from vint.messages import nouns
from vint.studies import messages
from vint.studies.attempt import Attempt
from vint.studies.refutation import LosingLine
from vint.studies.study import Study
from vint.table.blocks import Block, bullets, grid, heading, paragraph
from vint.table.scene import Panel
from vint.table.scene_parts import hands_grid
from vint.viewer import LEARNER
from vint.words import number, spelled

_HELP: list[Block] = [
    heading(messages.TASK_HEADING),
    paragraph(messages.TASK_HELP),
    paragraph(messages.PLAYING_HELP),
    heading(messages.TRICK_HEADING),
    paragraph(messages.TRICK_HELP),
    heading(messages.STUCK_HEADING),
    bullets(
        [
            messages.HINT_HELP,
            messages.UNDO_HELP,
            messages.SOLUTION_HELP,
        ]
    ),
    heading(messages.STARS_HEADING),
    paragraph(messages.STARS_HELP),
    heading(messages.KEYS_HEADING),
    grid(
        [messages.KEY, messages.WHAT_IT_DOES],
        [
            ["← →", messages.KEY_MOVES],
            [messages.SELECTING_KEYS, messages.KEY_SELECTS],
            ["P", messages.KEY_PLAYS],
            ["H", messages.KEY_HINTS],
            [messages.UNDO_KEYS, messages.KEY_UNDOES],
            [messages.ESCAPE_KEY, messages.KEY_LEAVES],
        ],
    ),
]


def panels(study: Study) -> list[Panel]:
    """Give the help, and the story of the deal if the study has one."""
    pages: list[Panel] = [{"id": "help", "title": messages.HELP, "blocks": _HELP}]
    if study.source:
        pages.insert(
            0, {"id": "source", "title": messages.THE_DEAL, "blocks": _story(study.source)}
        )
    return pages


def the_idea(study: Study) -> list[Block]:
    """Name and explain what a solved study taught."""
    if study.theme is None:
        return [heading(messages.THE_IDEA), paragraph(study.explanation)]
    return [heading(study.theme.label), paragraph(study.explanation), paragraph(study.theme.idea)]


def the_mistake(refutation: LosingLine) -> list[Block]:
    """Name the card that lost the target, and show how the defence punishes it."""
    most = spelled(refutation.most, nouns.TRICK)
    return [
        heading(messages.LOST_A_TRICK.format(card=refutation.card.label)),
        paragraph(messages.BEST_AFTER.format(most=most)),
        _tricks(refutation.line),
    ]


def verdict(attempt: Attempt) -> str:
    """Say how a finished attempt went."""
    if not attempt.in_reach:
        taken, target = spelled(attempt.won, nouns.TRICK), number(attempt.study.target)
        return messages.FAILED.format(taken=taken, target=target)
    if attempt.watched:
        return messages.PLAYED_THROUGH
    return messages.SOLVED.format(
        stars=spelled(attempt.stars, nouns.STAR), signs="★" * attempt.stars
    )


def _story(deal: Deal) -> list[Block]:
    bids = [
        LEARNER.tell(seat, messages.YOU_BID, messages.THEY_BID, bid=call.label)
        for seat, call in deal.auction.history
        if isinstance(call, Bid)
    ]
    return [
        paragraph(messages.END_OF_A_DEAL),
        heading(messages.AS_DEALT),
        hands_grid(deal.dealt, corner=messages.PLAYER),
        heading(messages.THE_AUCTION),
        paragraph(" ".join([*bids, messages.ALL_PASS])),
        heading(messages.EARLIER_TRICKS),
        _tricks(deal.tricks),
    ]


def _tricks(tricks: Iterable[Trick]) -> Block:
    """List tricks, each with its cards in the order played."""
    return bullets(map(_trick, tricks))


def _trick(trick: Trick) -> str:
    cards = " ".join(card.label for card in trick.cards)
    led = LEARNER.tell(trick.leader, messages.YOU_LEAD, messages.THEY_LEAD, cards=cards)
    return f"{led} {LEARNER.tell(trick.winner, messages.YOU_WIN, messages.THEY_WIN)}"
