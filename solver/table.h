// The transposition table: proofs already found, kept in a fixed amount of memory.
#pragma once

#include "position.h"

// Forget everything. This must be done before the first use, and when the trump suit changes.
void table_clear(void);

// Can the leader's side take `need` tricks? UNKNOWN unless a stored proof fits the position.
Proof table_find(const Position *position, int need);

void table_store(const Position *position, int need, Proof proof);
