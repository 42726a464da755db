#include "bounds.h"

// Tricks that can be cashed in the side suits. Like lengths, rounds are the top bits of a suit.
typedef struct {
    Cards rounds;
    Cards relevant; // the winners that have another card to beat
    Cards entry;    // the ace by which partner gets the lead, if it is needed
} Cashing;

// Look for `wanted` sure trump tricks in one hand of a side. Each of its trumps falls on a
// different trick, which is lost only if the other side spends a higher trump on it.
INLINE bool has_trump_tricks(const Position *position, int side, int wanted, Cards *relevant) {
    Cards theirs = (position->hands[side ^ 1] | position->hands[side ^ 3]) & position->trumps;
    for (int seat = side; seat < SEATS; seat += 2) {
        Cards ours = position->hands[seat] & position->trumps;
        int spare = count(ours) - wanted;
        if (spare >= count(theirs)) {
            return true;
        }
        for (int played = 1; ours && spare >= 0; played++) {
            Cards card = highest(ours);
            if (played - count(theirs & (card - 1)) >= wanted) {
                *relevant |= down_to(card);
                return true;
            }
            ours ^= card;
        }
    }
    return false;
}

// The rounds that a hand wins from the top, and by length once nobody else can follow.
INLINE Cashing cash(const Position *position, int seat, Cards safe) {
    const Cards *lengths = position->lengths;
    Cards others = lengths[SECOND] | lengths[FOURTH] | lengths[seat ^ 2];
    Cards tops = top_runs(position->hands[seat]);
    Cards rounds = (tops | (lengths[seat] & ~suits_in(others & ~tops))) & safe;
    return (Cashing){rounds, rounds & tops & others, 0};
}

// The rounds of the side suits that cannot be ruffed, once some rounds of trumps have been drawn.
INLINE Cards safe_rounds(const Position *position, Cards drawn) {
    Cards safe = ~position->trumps;
    for (int seat = SECOND; seat < SEATS; seat += 2) {
        Cards lengths = position->lengths[seat];
        safe &= lengths & position->trumps & ~drawn ? lengths : safe;
    }
    return safe;
}

// Give up `spare` rounds, so that the proof depends on fewer cards and fits more positions.
INLINE Cards fewest_relevant(Cashing cashing, int spare) {
    Cards rounds = cashing.rounds;
    Cards optional = suits_in(cashing.relevant) & ~cashing.entry;
    for (; spare > 0 && (rounds & optional); spare--) {
        Cards last_rounds = rounds & ~(rounds >> 1) & optional;
        Cards costly = last_rounds & cashing.relevant;
        rounds ^= lowest(costly ? costly : last_rounds);
    }
    return cashing.relevant & rounds;
}

// The leader draws trumps from the top, cashes the side suits, and crosses for partner to do so.
INLINE Proof leaders_tricks(const Position *position, int need) {
    const Cards *hands = position->hands;
    const Cards *lengths = position->lengths;
    Cards trumps = position->trumps;
    Cards their_trumps = (lengths[SECOND] | lengths[FOURTH]) & trumps;
    Cards entries = hands[PARTNER] & lengths[LEADER] & ACES;

    Cards drawn = top_runs(hands[LEADER]) & their_trumps;
    Cards safe = safe_rounds(position, drawn);
    Cashing cashing = cash(position, LEADER, safe);
    entries &= safe | trumps;
    if (entries & trumps) {
        drawn = top_runs(hands[PARTNER]) & their_trumps;
        safe = safe_rounds(position, drawn);
        entries &= trumps;
    }

    int longest = count((lengths[LEADER] | lengths[PARTNER]) & trumps);
    int undrawn =
        count(lengths[SECOND] & trumps & ~drawn) + count(lengths[FOURTH] & trumps & ~drawn);
    int trump_tricks = max(longest - undrawn, count(drawn));
    if (entries && count(cashing.rounds) + trump_tricks < need) {
        Cashing partners = cash(position, PARTNER, safe);
        cashing.entry = highest(entries);
        cashing.rounds |= partners.rounds;
        cashing.relevant |= partners.relevant;
    }
    // After this many rounds one of the two has only trumps left, and would have to ruff.
    int side_tricks = min(count(cashing.rounds), position->tricks - longest);
    Cards relevant = drawn | cashing.entry;
    if (side_tricks + trump_tricks >= need) {
        int spare = count(cashing.rounds) + trump_tricks - need;
        return (Proof){YES, relevant | fewest_relevant(cashing, spare)};
    }
    if (side_tricks + longest >= need &&
        has_trump_tricks(position, LEADER, need - side_tricks, &relevant)) {
        return (Proof){YES, relevant | cashing.relevant};
    }
    return NO_PROOF;
}

Proof quick_answer(const Position *position, int need) {
    Cards relevant = 0;
    int enough_to_defeat = position->tricks - need + 1;
    if (position->trumps && has_trump_tricks(position, SECOND, enough_to_defeat, &relevant)) {
        return (Proof){NO, relevant};
    }
    return leaders_tricks(position, need);
}
