"""How steady the judge's verdicts on cards are, and how long a review takes."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from benchmarks._release import released
from vint.engine import Card, Deal
from vint.judge.cards import appraise_by
from vint.judge.trials import Trials
from vint.players.matches import play_out, starting_deals
from vint.review.analysis import analyse


def club_deals(count: int) -> Iterator[Deal]:
    """Give deals that the club player has bid and played, on which nothing was tuned."""
    for start in islice(starting_deals("judging afresh", bid=True), count):
        yield play_out(start, "club", "club")


def steadiness(deals: int) -> None:
    """Judge every legal card of every choice twice, with other random draws."""
    counts: Counter[str] = Counter()
    for deal in club_deals(deals):
        for index in range(len(deal.auction.calls), len(deal.actions)):
            moment = deal.rewound(index)
            assert moment.turn
            view = moment.view(moment.turn)
            cards = [card for card in view.legal if isinstance(card, Card)]
            if len(cards) == 1:
                continue
            one, other = (appraise_by(Trials(view, draw=draw), cards) for draw in (0, 1))
            hints = {each.best if each.exception else each.book for each in (one, other)}
            counts.update(views=1, hints=len(hints) == 1, exceptions=one.exception)
            for a, b in ((one.costs[card], other.costs[card]) for card in cards):
                counts.update(cards=1, sound=a.sound == b.sound)
                counts.update(same=(a.sound, a.mistake, a.clear) == (b.sound, b.mistake, b.clear))
                counts.update(jumps=(a.sound and b.clear) or (a.clear and b.sound))
    tried, views = counts["cards"], counts["views"]
    print(f"Of {tried} cards, {counts['sound'] / tried:.1%} stay sound or unsound,")
    print(f"  {counts['same'] / tried:.1%} keep their very verdict,")
    print(f"  and {counts['jumps']} go between sound and a clear mistake.")
    print(f"Of {views} views, {counts['hints'] / views:.1%} keep their hint,")
    print(f"  and {counts['exceptions'] / views:.1%} are exceptions.")


def reviews(deals: int) -> None:
    """Time the analysis of South's calls and cards, and the release's of the same deals."""
    ours, theirs = [], []
    for deal in club_deals(deals):
        old, start = released("engine").Deal.from_data(deal.to_data()), time.process_time()
        analyse(deal)
        ours.append((middle := time.process_time()) - start)
        released("review.analysis").analyse(old)
        theirs.append(time.process_time() - middle)
    for name, times in (("A review", ours), ("1.1.0's", theirs)):
        print(f"{name}, over {deals} deals: mean {fmean(times):.2f} s, worst {max(times):.2f} s")


def main() -> None:
    """Take the two measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--reviews", type=int, default=30)
    options = parser.parse_args()
    if options.deals:
        steadiness(options.deals)
    if options.reviews:
        reviews(options.reviews)


if __name__ == "__main__":
    main()
