#include "runtime/errors/error.h"

#include <system_error>

namespace ramka {
namespace {

// Empty if the error is no shortage.
std::string_view shortage_behind(const std::exception& error) {
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  const std::error_code code = system != nullptr ? system->code() : std::error_code();
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr || code == std::errc::not_enough_memory)
    return "out of memory; allow more, or use fewer --workers or a smaller --chunk-size";
  if (code == std::errc::too_many_files_open || code == std::errc::too_many_files_open_in_system)
    return "out of file descriptors; raise `ulimit -n`";
  if (code == std::errc::resource_unavailable_try_again)
    return "out of threads, or of memory for them; raise `ulimit -u` and `ulimit -v`, or use fewer --workers";
  return {};
}

}  // namespace

std::string describe(const std::exception& error) {
  const std::string_view shortage = shortage_behind(error);
  return std::string(shortage.empty() ? error.what() : shortage);
}

bool is_interruption(const std::exception& error) {
  return dynamic_cast<const Interruption*>(&error) != nullptr || !shortage_behind(error).empty();
}

void check_shortage(int code) {
  if (code == EMFILE || code == ENFILE || code == ENOMEM)
    throw std::system_error(code, std::generic_category());
}

}  // namespace ramka
