// Cards change hands at random, and a change is kept as often as it is likely (the Metropolis
// rule). A promise is a pull and never a demand, so wild calls get the hands that come nearest.
#include "sampler.h"

// Changes tried for each unseen card: to get round the voids, to settle, and between layouts.
enum { DEALING = 10000, SETTLING = 30, BETWEEN = 5 };

typedef struct {
    uint8_t cards[RANKS];
    uint64_t hand;
    double odds;
} Hand;

static Evidence evidence;
static Hand hands[HIDDEN];
static uint64_t state;

// Steele, Lea and Flood's SplitMix.
static uint32_t draw(void) {
    uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    return (uint32_t)(((bits ^ (bits >> 27)) * 0x94D049BB133111EB) >> 32);
}

static uint32_t below(uint32_t limit) { return (uint32_t)(((uint64_t)draw() * limit) >> 32); }

static double odds_of_promises(const Player *player, uint64_t hand) {
    uint64_t dealt = hand | player->played;
    int lengths[SUITS];
    for (int suit = 0; suit < SUITS; suit++) {
        lengths[suit] = count((dealt >> (SUIT_BITS * suit)) & FIRST_SUIT);
    }
    double odds = 1;
    int miss = INT16_MAX;
    for (uint32_t at = 0; at < player->bound_count; at++) {
        const Bound *bound = &player->bounds[at];
        int sum = count(dealt & bound->values[0]) + (2 * count(dealt & bound->values[1])) +
                  (4 * count(dealt & bound->values[2])) - (8 * count(dealt & bound->values[3]));
        for (int suit = 0; suit < SUITS; suit++) {
            sum += bound->by_length[suit][lengths[suit]];
        }
        miss = min(miss, max(bound->least - sum, sum - bound->most));
        if (bound->odds > 0) {
            for (; miss > 0; miss--) {
                odds *= bound->odds;
            }
            miss = INT16_MAX;
        }
    }
    return odds;
}

// While cards lie where they cannot, only that counts, and any change that is no worse is kept.
static double odds_of(int seat, uint64_t hand, bool dealing) {
    const Player *player = &evidence.players[seat];
    if (dealing) {
        return 1.0 / (double)((uint64_t)1 << count(hand & player->barred));
    }
    return odds_of_promises(player, hand);
}

// Have two or three players each hand a card to the next. Voids can rule out every change between
// two hands, and still allow one round all three.
static void try_change(bool dealing) {
    int size = below(8) ? 2 : HIDDEN;
    int first = (int)below(HIDDEN);
    int step = 1 + (int)below(2);
    struct {
        int seat;
        uint8_t *card, taken;
        uint64_t hand;
        double odds;
    } ring[HIDDEN];
    for (int at = 0; at < size; at++) {
        int seat = ring[at].seat = (first + (at * step)) % HIDDEN;
        if (!evidence.players[seat].held) {
            return;
        }
        ring[at].card = &hands[seat].cards[below(evidence.players[seat].held)];
    }
    for (int at = 0; at < size; at++) {
        ring[at].taken = *ring[at + 1 < size ? at + 1 : 0].card;
        uint64_t taken = (uint64_t)1 << ring[at].taken;
        if (!dealing && (taken & evidence.players[ring[at].seat].barred)) {
            return;
        }
        ring[at].hand = hands[ring[at].seat].hand ^ ((uint64_t)1 << *ring[at].card) ^ taken;
    }
    double ratio = 1;
    for (int at = 0; at < size; at++) {
        ring[at].odds = odds_of(ring[at].seat, ring[at].hand, dealing);
        ratio *= ring[at].odds / hands[ring[at].seat].odds;
    }
    if (ratio < (dealing ? 1 : draw() / 4294967296.0)) {
        return;
    }
    for (int at = 0; at < size; at++) {
        *ring[at].card = ring[at].taken;
        hands[ring[at].seat].hand = ring[at].hand;
        hands[ring[at].seat].odds = ring[at].odds;
    }
}

static void deal_at_random(void) {
    uint64_t left = evidence.unseen;
    for (int seat = 0; seat < HIDDEN; seat++) {
        hands[seat].hand = 0;
        for (uint32_t at = 0; at < evidence.players[seat].held; at++) {
            uint64_t rest = left;
            for (uint32_t skipped = below((uint32_t)count(left)); skipped; skipped--) {
                rest &= rest - 1;
            }
            hands[seat].cards[at] = (uint8_t)index_of(rest);
            hands[seat].hand |= rest & -rest;
            left ^= rest & -rest;
        }
    }
}

static void weigh_hands(bool dealing) {
    for (int seat = 0; seat < HIDDEN; seat++) {
        hands[seat].odds = odds_of(seat, hands[seat].hand, dealing);
    }
}

Evidence *evidence_address(void) { return &evidence; }

bool sample(uint32_t seed) {
    int unseen = count(evidence.unseen);
    state = seed;
    deal_at_random();
    weigh_hands(true);
    for (int tries = 0; hands[0].odds * hands[1].odds * hands[2].odds < 1; tries++) {
        if (tries == DEALING * unseen) {
            return false;
        }
        try_change(true);
    }
    weigh_hands(false);
    for (int layout = 0; layout < MAX_LAYOUTS; layout++) {
        for (int tries = (layout ? BETWEEN : SETTLING) * unseen; tries; tries--) {
            try_change(false);
        }
        for (int seat = 0; seat < HIDDEN; seat++) {
            evidence.layouts[layout][seat] = hands[seat].hand;
        }
    }
    return true;
}
