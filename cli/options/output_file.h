#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ramka {

// Throws unless `path`, the value of `option`, can be written at no loss: it is no part of a store and none
// of the command's `inputs`, and if it exists, `is_earlier_output` says so of how it begins.
void check_output(const std::string& option, const std::string& path, const std::vector<std::string>& inputs,
                  const std::function<bool(std::string_view head)>& is_earlier_output);

}  // namespace ramka
