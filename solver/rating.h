// Rating the cards that a player could try, where no simple rule picks one.
//
// A very small neural network does it. Every fact about the position, the suit and the card
// picks one row of weights. The rows are added up, and the rating is the positive part of the first
// eight columns less that of the other eight. tools/fit.c fits the weights, so that the best rating
// goes to the card that proves its side's case in the fewest nodes.
#pragma once

#include "position.h"

typedef int16_t Weights __attribute__((vector_size(16)));

typedef struct {
    Weights pros, cons;
} Row;

// Lengths and counts stop at the last index. "Our" and "their" are for the player on turn.
typedef struct {
    // The position.
    Row goal[5][5];         // tricks that the player's side still needs, and can afford to lose
    Row our_trumps[5][5];   // the lengths of the player's trumps and of partner's
    Row their_trumps[5][5]; // the same for the opponents on the left and on the right
    Row top_trumps[16];     // who holds the best two
    Row winners[5][5];      // on lead: top cards in the player's hand, and in partner's
    Row contest[3][4][4];   // otherwise: the seat, who is winning, and who would be in the end
    // The suit.
    Row our_lengths[6][6];
    Row their_lengths[6][6];
    Row top_cards[64];  // who holds the best three
    Row next_cards[16]; // and the next two
    Row choices[4][4];  // how many sequences each opponent holds
    Row ruffs[9];       // which of the other three could ruff it; or it is trumps
    // The card.
    Row rank[7][3];       // cards above it, and equals under it
    Row place[2][2][3];   // the player's highest? lowest? losing, winning for now, or for good
    Row covered[3][3][3]; // higher cards in each of the other hands
} Network;

// Each kind of play has a network of its own.
enum { LEAD, LEAD_WITH_TRUMPS, FOLLOW_SECOND, FOLLOW_LATER, RUFF_OR_DISCARD, DISCARD, NETWORKS };

// Each has a rating in its high bits, so that moves compare by it, and a card's index in the rest.
typedef struct {
    int32_t rated[RANKS];
    int size;
} Moves;

INLINE Cards card_of(int32_t move) { return (Cards)1 << (move & 63); }

// List the top card of each sequence among the legal cards, with its rating.
void rate_moves(const Trick *trick, int seat, Cards legal, Moves *moves);
