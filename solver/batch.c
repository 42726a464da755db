#include "batch.h"

#include "search.h"

static const uint64_t PACK = 0x7FFC7FFC7FFC7FFC;

static Batch batch;

// The figure being worked out, which is kept from one slice of work to the next.
static struct {
    int card;        // an index into `batch.cards`
    int least, most; // bounds on the tricks of the leader's side
    int guess;       // the last figure found, since the next is usually the same or close
} progress;

// The layout being solved, with the cards on the table back in their hands.
static uint64_t dealt[SEATS];
static Position position;

static uint64_t bit(uint8_t card) { return card < 64 ? (uint64_t)1 << card : 0; }

// Turn one card from the batch's form into the search's, where ranks are relative.
static Cards relative(uint64_t card) {
    uint64_t all = dealt[LEADER] | dealt[SECOND] | dealt[PARTNER] | dealt[FOURTH];
    return (Cards)1 << (suit_start(card) + count(all & suit_of(card) & -card) - 1);
}

// Read the next layout into `dealt`. Says whether play could reach it, with the cards asked about.
static bool read_layout(void) {
    uint64_t all = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        uint64_t hand = batch.layouts[batch.solved][(batch.leader + seat) % SEATS];
        uint64_t played = seat < batch.table_count ? bit(batch.table[seat]) : 0;
        dealt[seat] = hand | played;
        bool lost = seat < batch.table_count && !(played & ~hand);
        if (lost || (dealt[seat] & (all | ~PACK)) || count(dealt[seat]) != count(dealt[LEADER])) {
            return false;
        }
        all |= dealt[seat];
    }
    uint64_t legal = dealt[batch.table_count];
    if (batch.table_count && (legal & suit_of(bit(batch.table[0])))) {
        legal &= suit_of(bit(batch.table[0]));
    }
    for (int at = 0; at < batch.card_count; at++) {
        if (!(legal & bit(batch.cards[at]))) {
            return false;
        }
    }
    return legal != 0;
}

static void set_up_position(void) {
    position = (Position){.tricks = count(dealt[LEADER])};
    for (int seat = 0; seat < SEATS; seat++) {
        for (uint64_t rest = dealt[seat]; rest; rest &= rest - 1) {
            Cards card = relative(rest & -rest);
            Cards suit = suit_of(card);
            position.hands[seat] |= card;
            position.lengths[seat] |= highest(suit & ~position.lengths[seat]);
            position.shape += shape_unit(seat, card);
            position.trumps |= suit_start(card) == SUIT_BITS * batch.trump ? suit : 0;
        }
    }
}

// The cards that may be played to the first trick: those on the table, then the one asked about.
static Cards allowed_cards(void) {
    Cards allowed = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat < batch.table_count) {
            allowed |= relative(bit(batch.table[seat]));
        } else if (seat == batch.table_count && batch.card_count) {
            allowed |= relative(bit(batch.cards[progress.card]));
        } else {
            allowed |= position.hands[seat];
        }
    }
    return allowed;
}

// Find an earlier card of the batch that equals the present one. Returns its index, or -1.
static int earlier_equal(void) {
    for (int at = 0; at < progress.card; at++) {
        Cards one = relative(bit(batch.cards[at]));
        Cards other = relative(bit(batch.cards[progress.card]));
        Cards between = one < other ? other - one : one - other;
        if (!(between & ~position.hands[batch.table_count])) {
            return at;
        }
    }
    return -1;
}

// Close in on one figure, a trick at a time from the guess. Says whether the nodes were enough.
static bool find_figure(uint8_t figures[RANKS], int32_t *nodes) {
    int equal = earlier_equal();
    if (equal >= 0) {
        figures[progress.card] = figures[equal];
        return true;
    }
    Cards allowed = allowed_cards();
    progress.most = min(progress.most, position.tricks);
    while (progress.least < progress.most) {
        int need = max(progress.least + 1, min(progress.guess, progress.most));
        Answer answer = search(&position, allowed, need, nodes);
        if (answer == UNKNOWN) {
            return false;
        }
        if (answer == YES) {
            progress.least = need;
        } else {
            progress.most = need - 1;
        }
    }
    progress.guess = progress.least;
    bool leaders_turn = batch.table_count % 2 == 0;
    figures[progress.card] =
        (uint8_t)(leaders_turn ? progress.least : position.tricks - progress.least);
    return true;
}

static void start_figure(int card) {
    progress.card = card;
    progress.least = 0;
    progress.most = RANKS;
}

static Status solve_layouts(int32_t *nodes) {
    if (batch.layout_count > MAX_LAYOUTS || batch.table_count >= SEATS ||
        batch.card_count > RANKS) {
        return MALFORMED;
    }
    for (; batch.solved < batch.layout_count; batch.solved++) {
        if (!read_layout()) {
            return MALFORMED;
        }
        set_up_position();
        if (progress.guess < 0) {
            progress.guess = position.tricks / 2;
        }
        for (; progress.card < max(batch.card_count, 1); start_figure(progress.card + 1)) {
            if (!find_figure(batch.tricks[batch.solved], nodes)) {
                return WORKING;
            }
        }
        start_figure(0);
    }
    return DONE;
}

Batch *batch_address(void) { return &batch; }

int32_t work(int32_t nodes) {
    if (batch.status == NEW) {
        // Every batch starts afresh, so that its nodes do not depend on what was solved before.
        search_reset();
        start_figure(0);
        progress.guess = -1;
        batch.solved = 0;
    }
    int32_t left = nodes;
    batch.status = (uint8_t)solve_layouts(&left);
    return nodes - left;
}
