#pragma once

#include "proto/query.pb.h"
#include "proto/texts.pb.h"

namespace ramka {

// Raised with every change to what a store holds, together with a step in migrations.cpp.
inline constexpr int store_format = 2;

// The records of one type. A key is the shelf's letter, then a name.
template <typename Record>
struct Shelf {
  char letter;
};

// The letters `c` and `v` are the database's own.
namespace shelves {
inline constexpr Shelf<proto::Status> status{'s'};       // one record, with no name
inline constexpr Shelf<proto::Table> verb_totals{'n'};   // likewise
inline constexpr Shelf<proto::Table> frame_totals{'f'};  // likewise
inline constexpr Shelf<proto::Paths> passed_over{'o'};   // likewise
inline constexpr Shelf<proto::File> files{'p'};          // by path
inline constexpr Shelf<proto::Content> contents{'h'};    // by hash
inline constexpr Shelf<proto::Prints> prints{'t'};       // by hash and position
inline constexpr Shelf<proto::VerbCounts> counts{'k'};   // by verb
inline constexpr Shelf<proto::Evidence> evidence{'e'};   // by verb
inline constexpr Shelf<proto::Entry> entries{'l'};       // by verb
}  // namespace shelves

// A number as a part of a name, such that names sort as their numbers do.
inline std::string sortable(uint64_t number) {
  std::string name(sizeof number, '\0');
  for (auto byte = name.rbegin(); byte != name.rend(); ++byte, number >>= 8U)
    *byte = static_cast<char>(number);
  return name;
}

}  // namespace ramka
