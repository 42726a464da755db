// Move ordering: which card to try next. It decides how long a search takes, never its answer.
#pragma once

#include "rating.h"

// The move that a simple rule picks from the top cards of the untried sequences, or none.
INLINE Cards obvious_move(const Trick *trick, int seat, Cards legal, Cards tops) {
    if (count(tops) == 1) {
        return tops;
    }
    if (seat == LEADER) {
        Cards hint = trick->hint & legal;
        return hint ? lowest(sequence_tops(legal) & down_to(hint)) & tops : 0;
    }
    Cards best = trick->played[trick->winner[seat - 1]];
    bool cannot_win = (legal & trick->suit) && !beats(highest(tops), best, trick->position.trumps);
    return cannot_win ? lowest(tops) : 0;
}

// Take the best-rated move off the list.
INLINE Cards take_best(Moves *moves) {
    int32_t best = moves->rated[--moves->size];
    for (int at = 0; at < moves->size; at++) {
        int32_t other = moves->rated[at];
        moves->rated[at] = min(best, other);
        best = max(best, other);
    }
    return card_of(best);
}

// The top card of the sequence to try next. `moves` starts empty, and is filled only if need be.
INLINE Cards next_move(const Trick *trick, int seat, Cards legal, Cards untried, Moves *moves) {
    Cards tops = sequence_tops(legal) & untried;
    Cards top = obvious_move(trick, seat, legal, tops);
    if (!top && !moves->size) {
        rate_moves(trick, seat, legal, moves);
    }
    while (!(top & tops)) {
        top = take_best(moves);
    }
    return top;
}
