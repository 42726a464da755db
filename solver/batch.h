// What the solver offers: fill in the batch, then call `work` until it is done.
// vint/solver/batch.py reads and writes this structure, and must be kept in step with it.
#pragma once

#include "cards.h"

enum { MAX_LAYOUTS = 64, NO_TRUMPS = 4 };

typedef enum { NEW, WORKING, DONE, MALFORMED } Status;

// Here a card is the number 16 × suit + rank, with ranks from 2 to 14, and a hand has those bits.
typedef struct {
    uint8_t status; // set to NEW with each batch
    uint8_t solved; // how many layouts have their figures; if MALFORMED, the next is at fault
    uint8_t layout_count;
    uint8_t trump;  // a suit, or NO_TRUMPS
    uint8_t leader; // as an index into a layout
    uint8_t table_count;
    uint8_t table[3];                     // the cards already played to the trick
    uint8_t card_count;                   // with none, the one figure is that of the best card
    uint8_t cards[14];                    // the cards to give figures for
    uint64_t layouts[MAX_LAYOUTS][SEATS]; // hands in clockwise order, less the cards on the table
    uint8_t tricks[MAX_LAYOUTS][RANKS];   // the figures: tricks for the side on turn
} Batch;

Batch *batch_address(void);

// Work on the batch for about so many nodes. Returns the number used.
int32_t work(int32_t nodes);
