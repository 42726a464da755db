// Positions are hashed by shape. Each shape has a list of patterns, which say who holds the
// relevant cards, so that one entry answers for very many positions. Lists are cut from one pool,
// and double in size as they fill. When the pool runs out, the table starts again.
#include "table.h"

#include <stddef.h>

enum {
    SHAPE_BITS = 17,
    SHAPES = 1 << SHAPE_BITS,
    POOL = 640 * 1024,
    SHORTEST_LIST = 2,
    LONGEST_LIST = 512, // scanning more than this costs more than it saves
};

// Two bits say who holds a card: is it an opponent of the leader, and is it one of the last two?
// The thirteenth card of a suit follows from the shape, which leaves room for the bounds.
typedef struct {
    Cards relevant;
    Cards opponents : 60, least : 4;
    Cards later : 60, most : 4;
} Pattern;

static const Cards TOP_TWELVE = 0x0FFF0FFF0FFF0FFF;

typedef struct {
    uint64_t shape;
    uint32_t start; // in the pool; the end of the list is scanned first
    uint16_t size;
    uint8_t hint; // a card's index
    uint8_t era;  // the list is empty unless this is the present era, so clearing is instant
} List;

static List lists[SHAPES];
static Pattern pool[POOL];
static uint32_t lists_used, pool_used;
static uint8_t era;

void table_clear(void) {
    lists_used = pool_used = 0;
    if (++era == 0) {
        for (size_t at = 0; at < SHAPES; at++) {
            lists[at].era = 0;
        }
        era = 1;
    }
}

// The list of a shape, or else the empty place where it belongs.
INLINE List *list_for(uint64_t shape) {
    size_t at = (size_t)((shape * 0x9E3779B97F4A7C15) >> (64 - SHAPE_BITS));
    while (lists[at].era == era && lists[at].shape != shape) {
        at = (at + 1) % SHAPES;
    }
    return &lists[at];
}

INLINE Cards opponents(const Position *position) {
    return position->hands[SECOND] | position->hands[FOURTH];
}

INLINE Cards later(const Position *position) {
    return position->hands[PARTNER] | position->hands[FOURTH];
}

Proof table_find(const Position *position, int need, Cards *hint) {
    const List *list = list_for(position->shape);
    if (list->era != era) {
        return NO_PROOF;
    }
    Pattern *patterns = &pool[list->start];
    for (int at = list->size - 1; at >= 0; at--) {
        Pattern *pattern = &patterns[at];
        Cards differing = ((Cards)pattern->opponents ^ opponents(position)) |
                          ((Cards)pattern->later ^ later(position));
        if (!(differing & pattern->relevant) && (need <= pattern->least || need > pattern->most)) {
            // A pattern that has been useful moves halfway to the front.
            Pattern found = *pattern;
            Pattern *ahead = &patterns[(at + list->size) / 2];
            *pattern = *ahead;
            *ahead = found;
            return (Proof){need <= found.least ? YES : NO, found.relevant};
        }
    }
    *hint = (Cards)1 << list->hint;
    return NO_PROOF;
}

// See that a list has room for one more, by moving it or by dropping its less useful half.
INLINE void make_room(List *list) {
    const Pattern *kept = &pool[list->start];
    if (list->size == LONGEST_LIST) {
        list->size /= 2;
        kept += list->size;
    } else if (list->size >= SHORTEST_LIST && count(list->size) == 1) {
        list->start = pool_used;
        pool_used += 2 * list->size;
    } else {
        return;
    }
    for (int at = 0; at < list->size; at++) {
        pool[list->start + at] = kept[at];
    }
}

void table_store(const Position *position, int need, Proof proof, Cards lead) {
    if (lists_used > SHAPES * 3 / 4 || pool_used > POOL - LONGEST_LIST) {
        table_clear();
    }
    List *list = list_for(position->shape);
    if (list->era != era) {
        *list = (List){position->shape, pool_used, 0, SUIT_BITS - 1, era}; // the hint is no card
        pool_used += SHORTEST_LIST;
        lists_used++;
    }
    make_room(list);
    pool[list->start + list->size++] = (Pattern){
        .relevant = proof.relevant & TOP_TWELVE,
        .opponents = opponents(position) & TOP_TWELVE,
        .later = later(position) & TOP_TWELVE,
        .least = proof.answer == YES ? need : 0,
        .most = proof.answer == YES ? RANKS : need - 1,
    };
    if (proof.answer == YES) {
        list->hint = (uint8_t)index_of(lead);
    }
}
