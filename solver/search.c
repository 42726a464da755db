#include "search.h"

#include "bounds.h"
#include "ordering.h"
#include "table.h"

// tools/fit.c defines this, to collect the choices that it learns from.
#ifndef FITTING
#define OBSERVE_CUTOFF(trick, seat)
#endif

// How far one player's choice has got.
typedef struct {
    Cards sequence; // the one being tried
    Cards untried;
    Cards relevant; // what the failures so far depend on
} Progress;

static int32_t nodes_left;

// A search that runs out of nodes saves each choice on its path as it unwinds. To go on, it follows
// that path down again, so that it loses no work and counts the same nodes however it is sliced.
static Progress saved[RANKS + 1][SEATS]; // by tricks left
static int paused_at;                    // tricks left at the end of the path, or 0

static Proof play_trick(Trick *trick);

INLINE Answer opposite(Answer answer) { return answer == YES ? NO : YES; }

// Can the side on lead take what it needs? The cheap ways to find out come first.
INLINE Proof start_trick(Trick *trick) {
    const Position *position = &trick->position;
    if (!paused_at || paused_at == position->tricks) {
        paused_at = 0;
        Proof proof = quick_answer(position, trick->need);
        if (proof.answer == UNKNOWN) {
            proof = table_find(position, trick->need, &trick->hint);
        }
        if (proof.answer != UNKNOWN) {
            return proof;
        }
        if (nodes_left <= 0) {
            paused_at = position->tricks;
            return proof;
        }
    }
    Proof proof = play_trick(trick);
    if (proof.answer != UNKNOWN) {
        table_store(position, trick->need, proof, trick->played[LEADER]);
    }
    return proof;
}

// All four have played. Can the side that led take what it needs?
INLINE Proof finish_trick(Trick *trick) {
    nodes_left -= !paused_at;
    int winner = trick->winner[FOURTH];
    bool lead_lost = winner % 2;
    Cards cards = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        cards |= trick->played[seat];
    }

    Trick next;
    next.need = lead_lost ? trick->position.tricks - trick->need : trick->need - 1;
    next.allowed = ~(Cards)0;
    next.hint = 0;
    Proof proof = {YES, 0};
    if (next.need > 0) {
        gather(trick, cards, &next.position);
        proof = start_trick(&next);
        if (proof.answer == UNKNOWN) {
            return proof;
        }
        for (Cards gaps = cards; gaps; gaps &= gaps - 1) {
            proof.relevant = reopen_gap(proof.relevant, highest(gaps));
        }
    }

    // A card's rank matters only if it beat another of its suit.
    Cards best = trick->played[winner];
    proof.relevant |= count(cards & suit_of(best)) > 1 ? down_to(best) : 0;
    if (lead_lost) {
        proof.answer = opposite(proof.answer);
    }
    return proof;
}

// Play one card of a sequence: the top if it is winning, and else the bottom. Either would do,
// but these leave the fewest cards relevant.
INLINE void play(Trick *trick, int seat, Cards sequence) {
    if (seat == LEADER) {
        trick->suit = suit_of(sequence);
    }
    int winner = seat == LEADER ? LEADER : trick->winner[seat - 1];
    bool wins = seat == LEADER || beats(sequence, trick->played[winner], trick->position.trumps);
    trick->winner[seat] = wins ? seat : winner;
    trick->played[seat] = wins ? highest(sequence) : lowest(sequence);
}

// Note that a sequence has failed, and rule out the other cards that the same proof covers.
INLINE void rule_out(Progress *progress, Cards relevant) {
    Cards sequence = progress->sequence;
    if (sequence & relevant) {
        // One card stood for them all, which holds only where they are still equals.
        progress->relevant |= relevant | down_to(lowest(sequence));
        progress->untried &= ~sequence;
    } else {
        // Its rank made no difference, so the other small cards of the suit would fail too.
        progress->relevant |= relevant;
        progress->untried &= relevant | ~suit_of(sequence);
    }
}

// Try one seat's cards until one gets its side the answer that it wants.
INLINE Proof choose(Trick *trick, int seat, Proof (*then)(Trick *)) {
    Answer wanted = seat % 2 ? NO : YES;
    Cards legal = legal_cards(trick, seat);
    Moves moves;
    moves.size = 0;
    Progress progress = {.untried = legal};
    if (paused_at) {
        progress = saved[trick->position.tricks][seat];
    }
    while (progress.untried) {
        if (!paused_at) {
            Cards top = next_move(trick, seat, legal, progress.untried, &moves);
            progress.sequence = sequence_from(top, legal);
        }
        play(trick, seat, progress.sequence);
        Proof proof = then(trick);
        if (proof.answer == wanted) {
            OBSERVE_CUTOFF(trick, seat);
            return proof;
        }
        if (proof.answer == UNKNOWN) {
            saved[trick->position.tricks][seat] = progress;
            return proof;
        }
        rule_out(&progress, proof.relevant);
    }
    return (Proof){opposite(wanted), progress.relevant};
}

// The compiler makes these into four nested loops, each fitted to its seat.
INLINE Proof play_fourth(Trick *trick) { return choose(trick, FOURTH, finish_trick); }
INLINE Proof play_third(Trick *trick) { return choose(trick, PARTNER, play_fourth); }
INLINE Proof play_second(Trick *trick) { return choose(trick, SECOND, play_third); }
static Proof play_trick(Trick *trick) { return choose(trick, LEADER, play_second); }

void search_reset(void) {
    table_clear();
    paused_at = 0;
}

Answer search(const Position *position, Cards allowed, int need, int32_t *nodes) {
    Trick trick = {.position = *position, .need = need, .allowed = allowed};
    nodes_left = *nodes;
    Answer answer = play_trick(&trick).answer;
    *nodes = nodes_left;
    return answer;
}
