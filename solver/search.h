// The search: null-window alpha-beta, which only ever asks "can this side take so many tricks?".
#pragma once

#include "position.h"

// Forget all earlier searches, finished or not.
void search_reset(void);

// Can the leader's side take `need` tricks, if only the `allowed` cards are played to the first?
//
// Each trick played out is a node, and is taken from `*nodes`. When none are left the answer is
// UNKNOWN, and asking the same question again goes on from where the search stopped.
Answer search(const Position *position, Cards allowed, int need, int32_t *nodes);
