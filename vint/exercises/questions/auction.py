"""Questions on the rules of the auction: what bids promise, how they rank, and who declares."""

from dataclasses import replace

from vint.engine import (
    BIDS,
    PASS,
    RULE_SETS,
    SEATS,
    STRAINS,
    Auction,
    Bid,
    Chance,
    Phase,
    Rules,
    Seat,
    Strain,
    parse_call,
)
from vint.engine.calls import BOOK
from vint.engine.rules import MOSCOW
from vint.exercises.messages import STRAIN_ORDER, faults, rules_fact, rules_name
from vint.exercises.messages import auction as messages
from vint.exercises.problem import Diagram, Problem
from vint.exercises.specs import Spec, one_of
from vint.exercises.tasks import Blank, Fill, Ordering, Pick, Task, UnsoundError, figures, options
from vint.messages import nouns
from vint.viewer import LEARNER
from vint.words import capital, either, joined, number, spelled


def promise(*, bid: str) -> Problem:
    """Ask what a bid promises."""
    made = Bid.parse(bid)
    add = messages.SIX_PLUS_LEVEL.format(level=made.level)
    slips = [
        (made.level, messages.LEVEL_FOR_TRICKS.format(level=made.level)),
        (made.tricks - 1, messages.ONE_TOO_FEW.format(rule=add)),
        (made.tricks + 1, messages.ONE_TOO_MANY.format(rule=add)),
    ]
    if made.tricks == 13:
        slips.pop()
    strain = messages.SIGN_STANDS_FOR.format(
        bid=made.label, sign=made.strain.sign, strain=made.strain.label
    )
    trumps = {
        each: (
            None
            if each is made.strain
            else messages.OTHER_STRAIN.format(bid=Bid(made.level, each).label, rule=strain)
        )
        for each in Strain
    }
    return Problem(
        diagram=Diagram(),
        prompt=messages.ASK_PROMISE.format(bid=made.label),
        task=Fill(
            {
                "tricks": Blank(messages.TRICKS_BLANK, figures(made.tricks, slips)),
                "trumps": Blank(
                    messages.TRUMPS_BLANK, options(trumps, lambda each: capital(each.label))
                ),
            }
        ),
        hint=messages.PROMISE_HINT.format(bid=made.label, level=made.level, sign=made.strain.sign),
        answer=messages.PROMISE_ANSWER.format(
            bid=made.label,
            promised=_promised(made),
            book=BOOK,
            level=made.level,
            tricks=made.tricks,
        ),
    )


def bid_for(*, bid: str) -> Problem:
    """Ask for the bid that makes a given promise."""
    wanted = Bid.parse(bid)

    def reply(made: Bid) -> str:
        if made.strain is not wanted.strain:
            mend = messages.WANTED_STRAIN.format(sign=wanted.strain.sign)
        else:
            mend = messages.WANTED_LEVEL.format(tricks=number(wanted.tricks))
        return messages.OTHER_PROMISE.format(bid=made.label, promised=_promised(made), advice=mend)

    replies = {str(each): None if each == wanted else reply(each) for each in BIDS}
    return Problem(
        diagram=Diagram(),
        prompt=messages.ASK_BID_FOR.format(promised=_promised(wanted)),
        task=Pick("call", {**replies, str(PASS): messages.PASS_PROMISES_NOTHING}),
        hint=messages.BID_FOR_HINT,
        answer=messages.BID_FOR_ANSWER.format(bid=wanted.label, promised=_promised(wanted)),
    )


def tricks_to_defeat(*, bid: str) -> Problem:
    """Ask how many tricks break the other side's promise."""
    made = Bid.parse(bid)
    needed = 14 - made.tricks
    promised = number(made.tricks)

    def leaves(taken: int) -> str:
        left = messages.LEAVES_THEM.format(
            tricks=spelled(13 - taken, nouns.TRICK), bid=made.label, promised=promised
        )
        verdict = messages.PROMISE_KEPT if taken < needed else messages.FEWER_WOULD_DO
        return f"{left} {verdict}"

    guesses = (needed - 1, needed + 1, 7, made.tricks)
    return Problem(
        diagram=Diagram(story=messages.THIRTEEN_TRICKS),
        prompt=messages.ASK_TO_DEFEAT.format(bid=made.label),
        task=figures(needed, ((taken, leaves(taken)) for taken in guesses)),
        hint=messages.DEFEAT_HINT,
        answer=messages.DEFEAT_ANSWER.format(
            bid=made.label, promised=promised, needed=number(needed), left=number(13 - needed)
        ),
    )


def order_bids(*, bids: str) -> Problem:
    """Ask for some bids in the order of the ladder."""
    shown = [Bid.parse(bid) for bid in bids.split()]
    ranked = [bid.label for bid in sorted(shown)]
    return Problem(
        diagram=Diagram(),
        prompt=messages.ASK_ORDER,
        task=Ordering(
            {str(bid): bid.label for bid in shown},
            [*map(str, sorted(shown))],
            lambda first, second: why_higher(Bid.parse(first), Bid.parse(second)),
        ),
        hint=messages.ORDER_HINT.format(level=min(shown).level),
        answer=messages.ORDER_ANSWER.format(ranked=", ".join(ranked)),
    )


def outranking(*, bid: str, among: str) -> Problem:
    """Ask which of some bids may follow another."""
    last, offered = Bid.parse(bid), [Bid.parse(each) for each in among.split()]

    def reply(made: Bid) -> str:
        if made == last:
            return messages.BID_ALREADY.format(bid=made.label)
        return messages.TOO_LOW.format(bid=made.label, reason=why_higher(last, made))

    task = options(
        {bid: None if bid > last else reply(bid) for bid in offered}, lambda bid: bid.label
    )
    right = [each for each in offered if each > last]
    return Problem(
        diagram=Diagram(),
        prompt=messages.ASK_OUTRANKING.format(last=last.label),
        task=task,
        hint=messages.OUTRANKING_HINT.format(strain_order=STRAIN_ORDER),
        answer=f"{either(bid.label for bid in right)}. {why_higher(min(right), last)}",
        praise=why_higher(right[0], last)
        if len(right) == 1
        else messages.OUTRANKS.format(last=last.label),
    )


def why_higher(higher: Bid, lower: Bid) -> str:
    """Say why one bid outranks another."""

    if higher.level > lower.level:
        return messages.HIGHER_LEVEL.format(higher=higher.label, lower=lower.label)
    return messages.HIGHER_STRAIN.format(
        higher=higher.label, lower=lower.label, strain_order=STRAIN_ORDER
    )


def _promised(bid: Bid) -> str:
    tricks = spelled(bid.tricks, nouns.TRICK)
    if bid.strain.suit:
        return messages.PROMISE_WITH_TRUMPS.format(tricks=tricks, strain=bid.strain.label)
    return messages.PROMISE_AT_NO_TRUMPS.format(tricks=tricks)


_NEXT = {
    Phase.AUCTION: messages.GOES_ON,
    Phase.PLAY: messages.PLAY_BEGINS,
    Phase.THROWN_IN: messages.THROWN_IN,
}


def read_auction(dealer: str, calls: str, passes: int = 0, rules: str = "1886") -> Auction:
    """Read some calls, and so many passes after them."""
    return Auction(Seat.parse(dealer), Rules.parse(rules)).after(*calls.split(), *[PASS] * passes)


def auction_diagram(auction: Auction) -> Diagram:
    """Lay out the calls so far."""
    return Diagram(
        auction=auction, tags={auction.dealer: messages.DEALER}, facts=rules_fact(auction.rules)
    )


def lowest_bid(
    *, dealer: str, calls: str, strain: str, passes: int = 0, rules: str = "1886"
) -> Problem:
    """Ask for the lowest bid in a strain that the learner may make."""
    auction, wanted = read_auction(dealer, calls, passes, rules), Strain.parse(strain)
    last = auction.bid
    if auction.turn is not Seat.SOUTH or last is None:
        raise UnsoundError(faults.NO_BID_TO_BEAT)
    allowed = [bid for bid in BIDS if bid.strain is wanted and not auction.why_not(bid)]
    refusal = auction.why_not(Bid(7, wanted))

    def reply(bid: Bid) -> str | None:
        if bid.strain is not wanted:
            return messages.WRONG_STRAIN.format(
                bid=bid.label, strain=bid.strain.label, sign=wanted.sign
            )
        if bid == last:
            return messages.BID_ALREADY.format(bid=bid.label)
        if bid < last:
            return messages.TOO_LOW.format(bid=bid.label, reason=why_higher(last, bid))
        if not allowed or bid == allowed[0]:
            return auction.why_not(bid)
        return messages.NOT_THE_LOWEST.format(bid=bid.label, wanted=wanted.label, last=last.label)

    replies = {str(bid): reply(bid) for bid in BIDS}
    replies[PASS] = (
        messages.NEED_NOT_PASS.format(reason=_right_to_bid(auction)) if allowed else None
    )
    return Problem(
        diagram=auction_diagram(auction),
        prompt=messages.ASK_LOWEST.format(wanted=wanted.label),
        task=Pick("call", replies),
        hint=messages.LOWEST_HINT.format(last=last.label),
        answer=why_higher(allowed[0], last) if allowed else f"{refusal}",
    )


def passes_left(*, dealer: str, calls: str = "", passes: int = 0, rules: str = "1886") -> Problem:
    """Ask how many more passes end the auction."""
    auction = read_auction(dealer, calls, passes, rules)
    if auction.closed:
        raise UnsoundError(faults.AUCTION_OVER)
    needed, so_far = auction.passes_needed, auction.passes
    left, rule, every = needed - so_far, _rule(auction), auction.calls.count(PASS)
    slips = [(needed - every, messages.COUNTED_EVERY_PASS.format(rule=rule))]
    if auction.bid and so_far >= 4:
        slips.append((left + so_far // 4, messages.OWN_PASSES_COUNT.format(rule=rule)))
    slips.append((needed, messages.SOME_PASSES_MADE.format(rule=rule)))
    slips += [
        (count - so_far, messages.WRONG_RUN_OF_PASSES.format(count=number(count), rule=rule))
        for count in (*(each.closing_passes for each in RULE_SETS.values()), 4)
    ]
    return Problem(
        diagram=auction_diagram(auction),
        prompt=messages.ASK_PASSES_LEFT,
        task=figures(left, (slip for slip in slips if slip[0] > 0)),
        hint=messages.PASSES_LEFT_HINT,
        answer=messages.PASSES_LEFT_ANSWER.format(
            rule=rule, so_far=_so_far(auction), left=number(left)
        ),
    )


def what_next(*, dealer: str, calls: str = "", passes: int = 0, rules: str = "1886") -> Problem:
    """Ask whether the auction has ended, and how."""
    auction = read_auction(dealer, calls, passes, rules)
    state = f"{_rule(auction)} {_so_far(auction)}"
    right = Phase.AUCTION if not auction.closed else Phase.PLAY if auction.bid else Phase.THROWN_IN
    replies = {Phase.AUCTION: messages.CANNOT_GO_ON.format(state=state)}
    if auction.bid:
        replies[Phase.PLAY] = messages.NOT_YET.format(state=state)
        replies[Phase.THROWN_IN] = messages.NOT_THROWN_IN.format(bid=auction.bid.label)
    else:
        replies[Phase.PLAY] = messages.NO_CONTRACT
        replies[Phase.THROWN_IN] = messages.NOT_YET.format(state=state)
    return Problem(
        diagram=auction_diagram(auction),
        prompt=messages.ASK_WHAT_NEXT,
        task=options({**replies, right: None}, _NEXT.__getitem__),
        hint=messages.WHAT_NEXT_HINT,
        answer=f"{_NEXT[right]}. {state}",
    )


def _rule(auction: Auction) -> str:
    passes, rules = spelled(auction.passes_needed, nouns.PASS), rules_name(auction.rules)
    if rules_fact(auction.rules):
        if auction.bid:
            return messages.CLOSING_PASSES_UNDER.format(rules=rules, passes=passes)
        return messages.OPENING_PASSES_UNDER.format(rules=rules, passes=passes)
    if auction.bid:
        return messages.CLOSING_PASSES.format(passes=passes)
    return messages.OPENING_PASSES.format(passes=passes)


def _so_far(auction: Auction) -> str:
    passes, one = spelled(auction.passes, nouns.PASS), auction.passes == 1
    if bid := auction.bid:
        if one:
            return messages.ONE_PASS_SINCE.format(bid=bid.label)
        return messages.PASSES_SINCE.format(passes=passes, bid=bid.label)
    return messages.ONE_PASS_SO_FAR if one else messages.PASSES_SO_FAR.format(passes=passes)


def _right_to_bid(auction: Auction) -> str:
    if auction.bidder is Seat.SOUTH:
        return messages.MAY_RAISE_OWN
    if (Seat.SOUTH, PASS) in auction.history:
        return messages.MAY_BID_AFTER_PASSING
    return messages.MAY_BID_HIGHER


_PROMPTS = {
    "declarer": messages.ASK_DECLARER,
    "leader": messages.ASK_LEADER,
    "both": messages.ASK_DECLARER_AND_LEADER,
}


def declarer_and_leader(*, dealer: str, calls: str, find: str = "both") -> Problem:
    """Ask who declares, who leads, or both, once the closing passes have followed these calls."""
    prompt, auction = one_of(find, _PROMPTS, what="find"), read_auction(dealer, calls)
    contract, declarer = auction.bid, auction.bidder
    if contract is None or declarer is None:
        raise UnsoundError(faults.NO_DECLARER)
    declares = {seat: _not_declarer(seat, auction, contract) for seat in SEATS}
    leads = {seat: _not_leader(seat, declarer, auction.dealer) for seat in SEATS}
    task: Task = Pick("seat", dict((leads if find == "leader" else declares).items()))
    if find == "both":
        task = Fill(
            {
                "declarer": Blank(messages.DECLARER, _by_name(declares)),
                "leader": Blank(messages.LEADER_BLANK, _by_name(leads)),
            }
        )
    story = messages.THEN_ALL_PASS
    diagram = replace(auction_diagram(auction), story=story)
    return Problem(
        diagram=diagram,
        prompt=prompt,
        task=task,
        hint=messages.DECLARER_HINT,
        answer=(
            messages.DECLARER_ANSWER.format(
                declarer=LEARNER.name(declarer),
                contract=contract.label,
                leader=capital(LEARNER.who(declarer.left)),
                whose=LEARNER.whose(declarer),
            )
        ),
        solved=replace(diagram, tags={declarer: messages.DECLARER, declarer.left: messages.LEADS}),
    )


def _by_name(replies: dict[Seat, str | None]) -> Pick:
    return options(replies, lambda seat: LEARNER.name(seat))


def _not_declarer(seat: Seat, auction: Auction, contract: Bid) -> str | None:
    if seat is auction.bidder:
        return None
    rule = messages.DECLARER_RULE
    bids = [(caller, call) for caller, call in auction.history if isinstance(call, Bid)]
    own = [bid for caller, bid in bids if caller is seat]
    name = LEARNER.name(seat)
    if seat is next(caller for caller, bid in bids if bid.strain is contract.strain):
        return messages.NAMED_IT_FIRST.format(name=name, strain=contract.strain.label, rule=rule)
    if own:
        return messages.WAS_OUTBID.format(name=name, bid=own[-1].label, rule=rule)
    if seat is auction.dealer:
        return messages.DEALT_AND_PASSED.format(name=name, rule=rule)
    return messages.ONLY_PASSED.format(name=name, rule=rule)


def _not_leader(seat: Seat, declarer: Seat, dealer: Seat) -> str | None:
    if seat is declarer.left:
        return None
    rule = messages.LEADER_RULE
    if seat is declarer:
        return messages.DECLARER_DOES_NOT_LEAD.format(player=LEARNER.name(seat), rule=rule)
    whose = capital(LEARNER.whose(seat))
    if seat is declarer.partner:
        place = messages.SITS_OPPOSITE.format(whose=whose)
    else:
        place = messages.SITS_ON_THE_RIGHT.format(whose=whose)
    return joined(place, rule, messages.DEALER_IRRELEVANT * (dealer in (seat, seat.right)))


_SPAN = 9  # rungs of the ladder, among which bids are close enough to confuse


def new_bid(chance: Chance, spec: Spec) -> Spec:
    """Draw another bid or contract, at most two levels higher."""
    key = "bid" if "bid" in spec else "contract"
    level = 1 + chance.below(min(Bid.parse(str(spec[key])).level + 2, 7))
    return {**spec, key: str(Bid(level, chance.pick(STRAINS)))}


def neighbouring_bids(chance: Chance, spec: Spec) -> Spec:
    """Draw some bids that lie near each other on the ladder."""
    key = "bids" if "bids" in spec else "among"
    first = chance.below(len(BIDS) - _SPAN)
    last, *bids = chance.shuffled(BIDS[first : first + _SPAN])[: len(str(spec[key]).split()) + 1]
    new: dict[str, str | int] = {key: " ".join(map(str, bids))}
    if "bid" in spec:
        new["bid"] = str(last)
    if "value" in spec:
        new["value"] = MOSCOW.trick_value(chance.pick(bids))
    return {**spec, **new}


def new_auction(chance: Chance, spec: Spec) -> Spec:
    """Keep the pattern of bids and passes, and change the bids, the dealer and the last passes."""
    calls, rung = [], -1
    for call in map(parse_call, str(spec.get("calls", "")).split()):
        if call is not PASS:
            rung += chance.pick((1, 2, 3, 5, 5))  # five rungs up is a raise in the same strain
        calls.append(str(PASS if call is PASS else BIDS[min(rung, len(BIDS) - 1)]))
    new = {**spec, "calls": " ".join(calls)}
    if "strain" in spec:  # the learner is to call, so the seats stay as they are
        return {**new, "strain": str(chance.pick(STRAINS))}
    new["dealer"] = dealer = chance.pick(SEATS)
    if "passes" in spec:
        auction = read_auction(dealer, " ".join(calls), rules=str(spec.get("rules", "1886")))
        new["passes"] = max(
            auction.passes_needed - auction.passes - chance.pick((0, 0, 1, 2, 4, 7)), 1
        )
    return new
