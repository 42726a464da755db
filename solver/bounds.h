// Quick tricks: what can be seen at the start of a trick, without a search.
#pragma once

#include "position.h"

// Can the leader's side take `need` tricks, from 1 to all that are left? Often UNKNOWN.
Proof quick_answer(const Position *position, int need);
