#include "cli/options/output_file.h"

#include "storage/folder.h"

namespace ramka {

void check_output(const std::string& option, const std::string& path, const std::vector<std::string>& inputs,
                  const std::function<bool(std::string_view)>& is_earlier_output) {
  const auto refuse = [&](std::string_view what) {
    throw Error("{}: is {}, and would be lost; choose another {}", path, what, option);
  };
  if (belongs_to_a_store(path)) refuse("part of a store");
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return;
  for (const std::string& input : inputs) {
    if (std::filesystem::equivalent(path, input, ignored)) refuse("read by this command");
  }
  std::string head;
  FileStream(path).append_to(head, 4096);
  if (!head.empty() && !is_earlier_output(head)) refuse("a file of another kind");
}

}  // namespace ramka
