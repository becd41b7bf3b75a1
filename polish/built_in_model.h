#pragma once

#include <string_view>

#include "proto/model.pb.h"

namespace ramka {

// The built-in model was trained on the counts of this grammar, and serves no other.
inline constexpr std::string_view built_in_model_grammar = "polish";

// As it is built in; another model has other bytes.
std::string_view packed_built_in_model();
// Unpacks the built-in model. Throws an Error if it is damaged.
proto::Model built_in_model();

}  // namespace ramka
