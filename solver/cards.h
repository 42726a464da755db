// Sets of cards as bits, with the few operations that work on all four suits at once.
//
// Each suit has sixteen bits, and its best card is the lowest of them. Ranks are relative: when a
// card has been played, those under it move up. So "ace" means the best card left in a suit.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))

typedef uint64_t Cards;

enum { SEATS = 4, SUITS = 4, RANKS = 13, SUIT_BITS = 16 };

static const Cards ACES = 0x0001000100010001;
static const Cards FIRST_SUIT = 0xFFFF;

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }

INLINE int count(Cards cards) { return __builtin_popcountll(cards); }

// The bit number of the first card. There must be one.
INLINE int index_of(Cards cards) { return __builtin_ctzll(cards); }

// The bit number at which the suit of the first card starts.
INLINE int suit_start(Cards cards) { return index_of(cards) & -SUIT_BITS; }

// The whole suit of the first card.
INLINE Cards suit_of(Cards cards) { return FIRST_SUIT << suit_start(cards); }

// The best of some cards of one suit, or none.
INLINE Cards highest(Cards cards) { return cards & -cards; }

// The worst of some cards of one suit. There must be one.
INLINE Cards lowest(Cards cards) { return (Cards)1 << (63 - __builtin_clzll(cards)); }

// A card, and all that beat it in its suit.
INLINE Cards down_to(Cards card) { return (2 * card) - ((Cards)1 << suit_start(card)); }

// In every suit, the cards that run down from the ace without a gap.
INLINE Cards top_runs(Cards hand) { return hand & ~(hand + ACES); }

// The whole of every suit in which there is one of these cards.
INLINE Cards suits_in(Cards cards) {
    Cards carries = (cards + (ACES * 0x7FFF)) & (ACES * 0x8000);
    return carries - (carries >> 15);
}

// The top card of each sequence. The cards of a sequence are equals, so only one need be tried.
INLINE Cards sequence_tops(Cards hand) { return hand & ~(hand << 1); }

// The cards of a hand that run down from this one without a gap.
INLINE Cards sequence_from(Cards top, Cards hand) { return hand & ~(hand + top); }

// Take a card out of the ranking, so that the cards under it move up.
INLINE Cards close_gap(Cards cards, Cards gone) {
    Cards moving = suit_of(gone) & -gone;
    return (cards & ~moving) | ((cards & (moving ^ gone)) >> 1);
}

// The reverse, for top cards: if they reach as far as the gap, they now reach one card further.
INLINE Cards reopen_gap(Cards tops, Cards gone) {
    return tops | ((tops & suit_of(gone) & -gone) << 1);
}
