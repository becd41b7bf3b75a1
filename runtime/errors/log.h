#pragma once

#include <functional>
#include <string>

namespace ramka {

// Takes a line for the user. It may be called from any thread.
using Log = std::function<void(const std::string&)>;

}  // namespace ramka
