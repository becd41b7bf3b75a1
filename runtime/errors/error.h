#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace ramka {

// A failure whose message is fit for the user: it names the place, the cause and the next step.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The command line is wrong.
class UsageError : public Error {
  using Error::Error;
};

// Compressed data fails its own checks, so nothing read from it can be trusted.
class Corrupt : public Error {
  using Error::Error;
};

// Nothing is wrong with the input or the store: a count can go on once the disk, the link or the like is
// mended. The command that counts adds how, since that depends on its options.
class Interruption : public Error {
  using Error::Error;
};

// The message for any exception. A lack of memory, threads or descriptors gets its name and its cure.
std::string describe(const std::exception& error);
// Whether it is an Interruption, or such a lack.
bool is_interruption(const std::exception& error);
// Throws if the errno value means such a lack, which is no fault of the file or the port at hand.
void check_shortage(int code);

}  // namespace ramka
