#pragma once

#include <deque>

#include "lexicon/learned/profile.h"

namespace ramka {

// Gives the scalar product of two verbs' shapes.
float likeness(const Profile& a, const Profile& b);

// Finds each verb's kinship and, if the corpus has it, its relatives. Shapes and twins must be known already.
// Neither a verb nor its twin is among its relatives.
void relate(std::deque<Profile>& profiles, Entries entries);

}  // namespace ramka
