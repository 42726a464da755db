#include "table.h"

enum { SLOT_BITS = 16, SLOTS = 1 << SLOT_BITS, PATTERNS = 1 << 19 };

typedef struct {
    Cards relevant;
    Cards opponents;
    Cards later;
    int8_t least, most;
} Pattern;

typedef struct {
    uint64_t shape;
    uint32_t first;
    uint16_t size;
    uint16_t era;
} Slot;

static Slot slots[SLOTS];
static Pattern patterns[PATTERNS];
static uint32_t slots_used, patterns_used;
static uint16_t era;
#ifdef STATS
long st_find, st_scan, st_hit, st_store, st_full;
#define ST(x) x++
#else
#define ST(x)
#endif

void table_clear(void) {
    slots_used = patterns_used = 0;
    if (++era == 0) {
        for (int i = 0; i < SLOTS; i++) slots[i].era = 0;
        era = 1;
    }
}

INLINE Slot *slot_for(uint64_t shape) {
    uint32_t at = (uint32_t)((shape * 0x9E3779B97F4A7C15) >> (64 - SLOT_BITS));
    while (slots[at].era == era && slots[at].shape != shape) at = (at + 1) % SLOTS;
    return &slots[at];
}

Proof table_find(const Position *position, int need) {
    const Slot *slot = slot_for(position->shape);
    ST(st_find);
    if (slot->era != era) return (Proof){UNKNOWN, 0};
    Cards opponents = position->hands[SECOND] | position->hands[FOURTH];
    Cards later = position->hands[PARTNER] | position->hands[FOURTH];
    Pattern *first = &patterns[slot->first], *end = first + slot->size;
    for (Pattern *p = end; p-- != first;) {
        ST(st_scan);
        if (((p->opponents ^ opponents) | (p->later ^ later)) & p->relevant) continue;
        if (need <= p->least || need > p->most) {
            ST(st_hit);
            Pattern found = *p;
            Pattern *to = p + (end - p) / 2;
            *p = *to; *to = found;
            return (Proof){need <= found.least ? YES : NO, found.relevant};
        }
    }
    return (Proof){UNKNOWN, 0};
}

void table_store(const Position *position, int need, Proof proof) {
    ST(st_store);
    if (slots_used > SLOTS * 3 / 4 || patterns_used > PATTERNS - 4096) { ST(st_full); table_clear(); }
    Slot *slot = slot_for(position->shape);
    if (slot->era != era) {
        *slot = (Slot){position->shape, patterns_used, 0, era};
        patterns_used += 2;
        slots_used++;
    } else if (slot->size >= 2 && !(slot->size & (slot->size - 1))) {
        if (slot->size == 2048) slot->size = 0;
        for (int i = 0; i < slot->size; i++) patterns[patterns_used + i] = patterns[slot->first + i];
        slot->first = patterns_used;
        patterns_used += max(2, 2 * slot->size);
    }
    patterns[slot->first + slot->size++] = (Pattern){proof.relevant,
        position->hands[SECOND] | position->hands[FOURTH], position->hands[PARTNER] | position->hands[FOURTH],
        (int8_t)(proof.answer == YES ? need : 0), (int8_t)(proof.answer == YES ? RANKS : need - 1)};
}
