"""Questions on bids alone: what they promise, and how they rank."""

from vint.engine import BIDS, PASS, Bid, Strain
from vint.engine.calls import BOOK
from vint.engine.words import capital, listed, number, spelled
from vint.exercises.layout import Layout
from vint.exercises.messages import STRAIN_ORDER
from vint.exercises.problem import Problem
from vint.exercises.tasks import Fill, Ordering, Pick, figures, options

_LADDER = f"Compare the levels first. At one level, the strains rise in the order {STRAIN_ORDER}."


def promise(*, bid: str) -> Problem:
    """Ask what a bid promises."""
    made = Bid.parse(bid)
    add = f"A bid promises six tricks plus its level, and this level is {made.level}."
    slips = [
        (made.level, f"{made.level} is the level, not the number of tricks. Add six to it."),
        (made.tricks - 1, f"That is one too few. {add}"),
        (made.tricks + 1, f"That is one too many. {add}"),
    ]
    if made.tricks == 13:
        slips.pop()
    strain = f"In {made.label}, {made.strain.sign} stands for {made.strain.label}."
    trumps = {
        capital(each.label): (
            None
            if each is made.strain
            else f"That would be {Bid(made.level, each).label}. {strain}"
        )
        for each in Strain
    }
    return Problem(
        layout=Layout(),
        prompt=f"Partner bids {made.label}. What does that promise for your side?",
        task=Fill({"Tricks, at least": figures(made.tricks, slips), "Trumps": options(trumps)}),
        hint=f"In {made.label}, the level is {made.level} and the strain is {made.strain.sign}.",
        answer=f"{made.label} promises {_promised(made)}: {BOOK} + {made.level} = {made.tricks}.",
    )


def bid_for(*, bid: str) -> Problem:
    """Ask for the bid that makes a given promise."""
    wanted = Bid.parse(bid)

    def reply(made: Bid) -> str:
        if made.strain is not wanted.strain:
            mend = f"The strain that you want is {wanted.strain.sign}."
        else:
            mend = f"The level that you want is {number(wanted.tricks)} less six."
        return f"{made.label} promises {_promised(made)}. {mend}"

    replies = {str(each): None if each == wanted else reply(each) for each in BIDS}
    return Problem(
        layout=Layout(),
        prompt=f"Make the bid that promises {_promised(wanted)}.",
        task=Pick("call", {**replies, str(PASS): "A pass promises nothing. Choose a bid."}),
        hint="The level is the tricks less six. Press Higher bid until you reach it.",
        answer=f"{wanted.label} promises {_promised(wanted)}.",
    )


def tricks_to_defeat(*, bid: str) -> Problem:
    """Ask how many tricks break the other side's promise."""
    made = Bid.parse(bid)
    needed = 14 - made.tricks
    promised = f"{made.label} promises {number(made.tricks)}"

    def leaves(taken: int) -> str:
        left = f"That leaves them {spelled(13 - taken, 'trick')}, and {promised}."
        return f"{left} {'They keep their promise.' if taken < needed else 'Fewer would do.'}"

    guesses = (needed - 1, needed + 1, 7, made.tricks)
    return Problem(
        layout=Layout(story="There are thirteen tricks to be won."),
        prompt=f"West bids {made.label}. How many tricks are just enough to break that promise?",
        task=figures(needed, ((taken, leaves(taken)) for taken in guesses)),
        hint="Work out how many they need, and leave them one fewer.",
        answer=f"{promised}. If you take {number(needed)}, only {number(13 - needed)} are left.",
    )


def order_bids(*, bids: str) -> Problem:
    """Ask for some bids in the order of the ladder."""
    shown = [Bid.parse(bid) for bid in bids.split()]
    ranked = [bid.label for bid in sorted(shown)]
    return Problem(
        layout=Layout(),
        prompt="Put these bids in order, from the lowest to the highest.",
        task=Ordering(
            [bid.label for bid in shown],
            ranked,
            lambda first, second: why_higher(Bid.parse(first), Bid.parse(second)),
        ),
        hint=f"Start with the bids of level {min(shown).level}, lowest strain first.",
        answer=f"From the lowest: {', '.join(ranked)}.",
    )


def outranking(*, bid: str, among: str) -> Problem:
    """Ask which of some bids may follow another."""
    last, offered = Bid.parse(bid), [Bid.parse(each) for each in among.split()]

    def reply(made: Bid) -> str:
        if made == last:
            return f"{made.label} has been bid already. A new bid must be higher, not equal."
        return f"{made.label} is too low. {why_higher(last, made)}"

    task = options({each.label: None if each > last else reply(each) for each in offered})
    right = [each for each in offered if each > last]
    return Problem(
        layout=Layout(),
        prompt=f"East has bid {last.label}. Choose a bid that outranks it.",
        task=task,
        hint=_LADDER,
        answer=f"{listed((bid.label for bid in right), 'or')}. {why_higher(min(right), last)}",
        praise=why_higher(right[0], last) if len(right) == 1 else f"That outranks {last.label}.",
    )


def why_higher(higher: Bid, lower: Bid) -> str:
    """Say why one bid outranks another."""
    outranks = f"{higher.label} outranks {lower.label}"
    if higher.level > lower.level:
        return f"{outranks}: the higher level comes first, whatever the strains."
    return f"{outranks}: at one level, the strains rise in the order {STRAIN_ORDER}."


def _promised(bid: Bid) -> str:
    trumps = f"{bid.strain.label} as trumps" if bid.strain.suit else "no trumps"
    return f"{spelled(bid.tricks, 'trick')} with {trumps}"
