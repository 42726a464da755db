#include "rating.h"

// tools/fit.c has its own versions of these, to change the weights and to see which rows are used.
#ifndef FITTING
#define FITTED const
#define OBSERVE_MOVE(sum)

typedef Row Sum;

INLINE void add(Sum *sum, const Row *row) {
    sum->pros += row->pros;
    sum->cons += row->cons;
}
#endif

static FITTED union {
    int16_t weights[NETWORKS * sizeof(Network) / sizeof(int16_t)];
    Network networks[NETWORKS];
} fitted = {{
#include "weights.inc"
}};

// The four hands, or their lengths, as the player on turn sees them, with one suit moved to bit 0.
typedef struct {
    Cards own, left, partner, right;
} Around;

// What the cards of one choice have in common.
typedef struct {
    const Network *network;
    Sum sum;
    int ruffers;   // the other players who have a trump, as `others_holding` gives them
    Cards winning; // the cards that would take the trick as it stands
    Cards sure;    // those that the next player could not then beat
} Situation;

INLINE Around around(const Cards by_seat[SEATS], int seat, int start) {
    return (Around){by_seat[seat] >> start, by_seat[(seat + 1) & 3] >> start,
                    by_seat[(seat + 2) & 3] >> start, by_seat[(seat + 3) & 3] >> start};
}

// A length, counting no further than `limit`.
INLINE int length(Cards lengths, int limit) { return count(lengths & ((1 << limit) - 1)); }

INLINE int at_most(int limit, Cards cards) { return min(count(cards), limit); }

// Who holds so many cards, from rank `first` down: two bits for each.
INLINE int holders(Around hands, int first, int cards) {
    Cards these = (1 << cards) - 1;
    Cards opponents = ((hands.left | hands.right) >> first) & these;
    Cards later = ((hands.partner | hands.right) >> first) & these;
    return (int)((opponents << cards) | later);
}

// Which of the other three have a card of the suit: one bit for each.
INLINE int others_holding(Around lengths) {
    return (int)((lengths.left & 1) | ((lengths.partner & 1) << 1) | ((lengths.right & 1) << 2));
}

// The cards that would take the trick from this one.
INLINE Cards beating(Cards best, Cards trumps) {
    return (down_to(best) ^ best) | (best & trumps ? 0 : trumps);
}

INLINE const Network *network_for(const Trick *trick, int seat, Cards legal) {
    if (seat == LEADER) {
        return &fitted.networks[trick->position.trumps ? LEAD_WITH_TRUMPS : LEAD];
    }
    if (legal & trick->suit) {
        return &fitted.networks[seat == SECOND ? FOLLOW_SECOND : FOLLOW_LATER];
    }
    return &fitted.networks[trick->position.trumps ? RUFF_OR_DISCARD : DISCARD];
}

INLINE void weigh_trumps(Situation *now, const Position *position, int seat) {
    const Network *network = now->network;
    Around hands = around(position->hands, seat, index_of(position->trumps));
    Around lengths = around(position->lengths, seat, index_of(position->trumps));
    add(&now->sum, &network->our_trumps[length(lengths.own, 4)][length(lengths.partner, 4)]);
    add(&now->sum, &network->their_trumps[length(lengths.left, 4)][length(lengths.right, 4)]);
    add(&now->sum, &network->top_trumps[holders(hands, 0, 2)]);
    now->ruffers = others_holding(lengths);
}

// See who would win the trick if this player did not try to, and the rest played their highest.
INLINE void weigh_contest(Situation *now, const Trick *trick, int seat) {
    Cards trumps = trick->position.trumps;
    int winner = trick->winner[seat - 1];
    int last_winner = winner;
    Cards better = beating(trick->played[winner], trumps);
    now->sure = now->winning = better;
    for (int later = seat + 1; later < SEATS; later++) {
        Cards hand = trick->position.hands[later];
        Cards strongest = highest(hand & (hand & trick->suit ? trick->suit : trumps));
        if (strongest & better) {
            better = beating(strongest, trumps);
            last_winner = later;
            now->sure = later == seat + 1 ? better : now->sure;
        }
    }
    add(&now->sum, &now->network->contest[seat - 1][winner][last_winner]);
}

INLINE Situation size_up(const Trick *trick, int seat, Cards legal) {
    const Position *position = &trick->position;
    Situation now = {.network = network_for(trick, seat, legal)};
    int need = seat % 2 ? position->tricks - trick->need + 1 : trick->need;
    add(&now.sum, &now.network->goal[min(need - 1, 4)][min(position->tricks - need, 4)]);
    if (position->trumps) {
        weigh_trumps(&now, position, seat);
    }
    if (seat == LEADER) {
        int own = at_most(4, top_runs(position->hands[LEADER]));
        int partners = at_most(4, top_runs(position->hands[PARTNER]));
        add(&now.sum, &now.network->winners[own][partners]);
    } else {
        weigh_contest(&now, trick, seat);
    }
    return now;
}

INLINE Sum weigh_suit(const Situation *now, const Position *position, int seat, int start) {
    const Network *network = now->network;
    Around hands = around(position->hands, seat, start);
    Around lengths = around(position->lengths, seat, start);
    Sum sum = now->sum;
    add(&sum, &network->our_lengths[length(lengths.own, 6) - 1][length(lengths.partner, 5)]);
    add(&sum, &network->their_lengths[length(lengths.left, 5)][length(lengths.right, 5)]);
    add(&sum, &network->top_cards[holders(hands, 0, 3)]);
    add(&sum, &network->next_cards[holders(hands, 3, 2)]);
    if (seat == LEADER) {
        int left = at_most(3, sequence_tops(hands.left) & FIRST_SUIT);
        int right = at_most(3, sequence_tops(hands.right) & FIRST_SUIT);
        add(&sum, &network->choices[left][right]);
    }
    if (position->trumps) {
        bool is_trumps = (position->trumps >> start) & 1;
        add(&sum, &network->ruffs[is_trumps ? 8 : now->ruffers & ~others_holding(lengths)]);
    }
    return sum;
}

INLINE int rating(const Sum *sum) {
    Weights net = (sum->pros & (sum->pros > 0)) - (sum->cons & (sum->cons > 0));
    net += __builtin_shufflevector(net, net, 4, 5, 6, 7, 0, 1, 2, 3);
    net += __builtin_shufflevector(net, net, 2, 3, 0, 1, 6, 7, 4, 5);
    return net[0] + net[1];
}

void rate_moves(const Trick *trick, int seat, Cards legal, Moves *moves) {
    Situation now = size_up(trick, seat, legal);
    int size = 0;
    for (Cards rest = legal; rest; rest &= ~suit_of(rest)) {
        int start = suit_start(rest);
        Sum for_suit = weigh_suit(&now, &trick->position, seat, start);
        Around hands = around(trick->position.hands, seat, start);
        Cards held = (legal >> start) & FIRST_SUIT;
        for (Cards tops = sequence_tops(held); tops; tops &= tops - 1) {
            Cards card = highest(tops);
            Cards above = card - 1;
            int rank = index_of(card);
            int index = start + rank;
            int equals = at_most(3, sequence_from(card, held)) - 1;
            int strength = (int)(((now.winning >> index) & 1) + ((now.sure >> index) & 1));
            int left = at_most(2, hands.left & above);
            int partner = at_most(2, hands.partner & above);
            int right = at_most(2, hands.right & above);

            Sum sum = for_suit;
            add(&sum, &now.network->rank[min(rank, 6)][equals]);
            add(&sum, &now.network->place[!(held & above)][tops == card][strength]);
            add(&sum, &now.network->covered[left][partner][right]);
            OBSERVE_MOVE(sum);
            moves->rated[size++] = (rating(&sum) * 64) + index;
        }
    }
    moves->size = size;
}
