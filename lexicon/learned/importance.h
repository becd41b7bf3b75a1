#pragma once

#include <string>
#include <vector>

#include "proto/model.pb.h"

namespace ramka {

struct Importance {
  std::string_view trees;  // "slot" or "frame"
  std::string feature;
  double gain;  // in per cent of all that those trees gained in training
};

// Gives every feature of the slot trees and then of the frame trees, the most important first.
std::vector<Importance> importances_of(const proto::Model& model);

}  // namespace ramka
