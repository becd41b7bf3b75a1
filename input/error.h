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

// A fault in the text that costs one sentence. Faults with the same `what()` fold into one message.
class BadText : public Error {
 public:
  explicit BadText(std::string_view cause, std::string_view detail = {})
      : Error("{}", cause), detail_(detail) {}
  [[nodiscard]] const std::string& detail() const { return detail_; }

 private:
  std::string detail_;
};

}  // namespace ramka
