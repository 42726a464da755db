#include "ordering.h"

// tools/fit.c defines these, to change the weights and to see which rows are used.
#ifndef FITTING
#define FITTED const
#define OBSERVE_ROW(row)
#define OBSERVE_MOVE(sum)
#endif

static FITTED union {
    int16_t weights[NETWORKS * sizeof(Network) / sizeof(int16_t)];
    Network networks[NETWORKS];
} fitted = {{
#include "weights.inc"
}};

#ifndef FITTING
typedef Row Sum;

INLINE void add(Sum *sum, const Row *row) {
    sum->pros += row->pros;
    sum->cons += row->cons;
}
#endif

INLINE int rating(const Sum *sum) {
    Weights net = (sum->pros & (sum->pros > 0)) - (sum->cons & (sum->cons > 0));
    net += __builtin_shufflevector(net, net, 4, 5, 6, 7, 0, 1, 2, 3);
    net += __builtin_shufflevector(net, net, 2, 3, 0, 1, 6, 7, 4, 5);
    return net[0] + net[1];
}

// The four hands as the player on turn sees them.
typedef struct {
    Cards own, left, partner, right;
} Around;

INLINE Around around(const Cards by_seat[SEATS], int seat, int start) {
    return (Around){by_seat[seat] >> start, by_seat[(seat + 1) & 3] >> start,
                    by_seat[(seat + 2) & 3] >> start, by_seat[(seat + 3) & 3] >> start};
}

// A length in the first suit, counting no further than `limit`.
INLINE int length(Cards lengths, int limit) { return count(lengths & ((1 << limit) - 1)); }

// Who holds `cards` cards of the first suit, from rank `first` down: two bits for each.
INLINE int holders(Around hands, int first, int cards) {
    Cards these = (1 << cards) - 1;
    Cards opponents = ((hands.left | hands.right) >> first) & these;
    Cards later = ((hands.partner | hands.right) >> first) & these;
    return (int)((opponents << cards) | later);
}

// The best card that a seat could play to the trick, or nothing if it can only discard.
INLINE Cards strongest(const Trick *trick, int seat) {
    Cards hand = trick->position.hands[seat];
    return highest(hand & (hand & trick->suit ? trick->suit : trick->position.trumps));
}

// The cards that would take the trick from this one.
INLINE Cards beating(Cards best, Cards trumps) {
    return (down_to(best) ^ best) | (best & trumps ? 0 : trumps);
}

INLINE int rate(const Trick *trick, int seat, Cards legal, Move moves[RANKS]) {
    const Position *position = &trick->position;
    Cards trumps = position->trumps;
    int kind = trumps ? LEAD_WITH_TRUMPS : LEAD;
    if (seat != LEADER) {
        kind = !(legal & trick->suit) ? VOID : seat == SECOND ? FOLLOW_SECOND : FOLLOW_LATER;
    }
    const Network *network = &fitted.networks[kind];

    Sum base = {0};
    int to_defeat = position->tricks - trick->need + 1;
    int need = seat % 2 ? to_defeat : trick->need;
    add(&base, &network->goal[min(need - 1, 4)][min(position->tricks - need, 4)]);
    int ruffers = 0;
    if (trumps) {
        Around lengths = around(position->lengths, seat, index_of(trumps));
        add(&base, &network->our_trumps[length(lengths.own, 4)][length(lengths.partner, 4)]);
        add(&base, &network->their_trumps[length(lengths.left, 4)][length(lengths.right, 4)]);
        add(&base, &network->top_trumps[holders(around(position->hands, seat, index_of(trumps)), 0, 2)]);
        ruffers = (int)((lengths.left & 1) | (lengths.partner & 1) << 1 | (lengths.right & 1) << 2);
    }
    Cards winning = 0;
    Cards sure = 0;
    if (seat == LEADER) {
        int own = min(count(top_runs(position->hands[LEADER])), 4);
        add(&base, &network->winners[own][min(count(top_runs(position->hands[PARTNER])), 4)]);
    } else {
        int winner = trick->winner[seat - 1];
        int last_winner = winner;
        sure = winning = beating(trick->played[winner], trumps);
        Cards better = winning;
        for (int later = seat + 1; later < SEATS; later++) {
            Cards card = strongest(trick, later);
            if (card & better) {
                better = beating(card, trumps);
                last_winner = later;
                sure = later == seat + 1 ? better : sure;
            }
        }
        add(&base, &network->contest[seat - 1][winner][last_winner]);
    }

    int size = 0;
    for (Cards rest = legal; rest;) {
        int start = suit_start(rest);
        Cards suit = FIRST_SUIT << start;
        Cards held = (rest & suit) >> start;
        rest &= ~suit;
        Around hands = around(position->hands, seat, start);
        Around lengths = around(position->lengths, seat, start);
        Sum for_suit = base;
        add(&for_suit, &network->our_lengths[length(lengths.own >> 1, 5)][length(lengths.partner, 5)]);
        add(&for_suit, &network->their_lengths[length(lengths.left, 5)][length(lengths.right, 5)]);
        add(&for_suit, &network->top_cards[holders(hands, 0, 3)]);
        add(&for_suit, &network->next_cards[holders(hands, 3, 2)]);
        if (seat == LEADER) {
            add(&for_suit, &network->choices[min(count(sequence_tops(hands.left) & FIRST_SUIT), 3)]
                                        [min(count(sequence_tops(hands.right) & FIRST_SUIT), 3)]);
        }
        if (trumps) {
            int present = (int)((lengths.left & 1) | (lengths.partner & 1) << 1 | (lengths.right & 1) << 2);
            add(&for_suit, &network->ruffs[suit == trumps ? 8 : ruffers & ~present]);
        }
        for (Cards tops = sequence_tops(held); tops; tops &= tops - 1) {
            Cards card = highest(tops);
            Cards above = card - 1;
            int rank = index_of(card);
            int equals = count(sequence_from(card, held)) - 1;
            int strength = (int)(((winning >> (start + rank)) & 1) + ((sure >> (start + rank)) & 1));
            Sum sum = for_suit;
            add(&sum, &network->rank[min(rank, 6)][min(equals, 2)]);
            add(&sum, &network->place[!(held & above)][tops == card][strength]);
            add(&sum, &network->covered[min(count(hands.left & above), 2)]
                                       [min(count(hands.partner & above), 2)]
                                       [min(count(hands.right & above), 2)]);
            OBSERVE_MOVE(sum);
            moves[size++] = (rating(&sum) * 64) + start + rank;
        }
    }
    return size;
}

int rate_moves(const Trick *trick, int seat, Cards legal, Move moves[RANKS]) {
    return rate(trick, seat, legal, moves);
}
