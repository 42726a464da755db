// A position at the start of a trick, a trick in progress, and what a search finds out.
#pragma once

#include "cards.h"

// Seats are counted clockwise from whoever leads.
enum { LEADER, SECOND, PARTNER, FOURTH };

typedef struct {
    Cards hands[SEATS];
    // A holding of n cards is the top n bits of its suit. Then `a & b` is the shorter of two
    // holdings and `a | b` the longer, in all four suits at once.
    Cards lengths[SEATS];
    uint64_t shape; // the same sixteen lengths, in four bits each, seat by seat
    Cards trumps;   // the whole trump suit, or nothing if nobody has a trump
    int tricks;     // how many are left
} Position;

typedef struct {
    Position position;   // as it was before the lead
    int need;            // the question: can the leader's side take this many tricks?
    Cards allowed;       // only these may be played: every card, except in the first trick
    Cards hint;          // a lead to try first, if the leader holds it
    Cards suit;          // the suit led
    Cards played[SEATS]; // each seat's card
    int winner[SEATS];   // who is winning once each seat has played
} Trick;

typedef enum { NO, YES, UNKNOWN } Answer;

// An answer, with the top cards that it depends on. It holds for every position of the same shape
// in which those cards are in the same hands, however the smaller ones lie (partition search).
typedef struct {
    Answer answer;
    Cards relevant;
} Proof;

static const Proof NO_PROOF = {UNKNOWN, 0};

// One card of this suit in this seat, as `shape` counts it.
INLINE uint64_t shape_unit(int seat, Cards card) {
    return (uint64_t)1 << ((16 * seat) + (suit_start(card) / 4));
}

// Does a card take the trick from the best one so far?
INLINE bool beats(Cards card, Cards best, Cards trumps) {
    return card & suit_of(best) ? card < best : (card & trumps) != 0;
}

INLINE Cards legal_cards(const Trick *trick, int seat) {
    Cards hand = trick->position.hands[seat] & trick->allowed;
    return seat != LEADER && (hand & trick->suit) ? hand & trick->suit : hand;
}

// Set up the position after a trick, given as four cards, with its winner on lead.
INLINE void gather(const Trick *trick, Cards cards, Position *next) {
    const Position *last = &trick->position;
    int winner = trick->winner[FOURTH];
    Cards hands[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        hands[seat] = last->hands[seat];
    }
    for (int gaps = 0; gaps < SEATS; gaps++) {
        Cards card = lowest(cards);
        cards ^= card;
        for (int seat = 0; seat < SEATS; seat++) {
            hands[seat] = close_gap(hands[seat], card);
        }
    }
    uint64_t shape = last->shape;
    Cards held = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        Cards suit = suit_of(trick->played[seat]);
        Cards lengths = last->lengths[seat];
        int place = (seat - winner) & 3;
        next->hands[place] = hands[seat];
        next->lengths[place] = lengths & (~suit | (lengths >> 1));
        shape -= shape_unit(seat, trick->played[seat]);
        held |= hands[seat];
    }
    next->shape = (shape >> (16 * winner)) | (shape << ((-16 * winner) & 63));
    next->trumps = held & last->trumps ? last->trumps : 0;
    next->tricks = last->tricks - 1;
}
