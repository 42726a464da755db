// The transposition table: proofs already found, kept in a fixed amount of memory.
#pragma once

#include "position.h"

// Forget everything. This must be done before the first use, and when the trump suit changes.
void table_clear(void);

// Can the leader's side take `need` tricks? UNKNOWN unless a stored proof fits the position.
// Then `*hint` is the lead that last worked in a position of this shape, if there was one.
Proof table_find(const Position *position, int need, Cards *hint);

// Keep a proof. If its answer is YES, `lead` is the card that does it.
void table_store(const Position *position, int need, Proof proof, Cards lead);
