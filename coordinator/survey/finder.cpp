#include "coordinator/survey/finder.h"

#include <algorithm>
#include <set>

#include "input/bytes/file.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

namespace fs = std::filesystem;

fs::path resolve(const std::string& argument) {
  if (argument == "-") return argument;
  std::error_code error;
  if (fs::exists(argument, error))
    return fs::is_other(argument) ? fs::path(argument) : fs::canonical(argument);
  for (const FileSetFormat* format : file_set_formats()) {
    std::error_code ignored;
    if (const fs::path main = format->main_file_by_prefix(argument); fs::exists(main, ignored))
      return fs::canonical(main);
  }
  throw Error("{}: {}; check the path", argument, error ? error.message() : "no such file or folder");
}

Candidate candidate_for(const fs::path& path, bool named) {
  for (const FileSetFormat* format : file_set_formats()) {
    if (const auto main = format->main_file(path)) return {.path = *main, .named = named, .file_set = format};
  }
  return {.path = path, .named = named};
}

void search(const fs::path& root, std::vector<Candidate>& found, const std::stop_token& stop) {
  std::set<fs::path> linked{root};
  for (std::vector<fs::path> waiting{root}; !waiting.empty() && !stop.stop_requested();) {
    const fs::path folder = std::move(waiting.back());
    waiting.pop_back();
    std::error_code error;
    if (fs::exists(folder / store_marker, error)) continue;
    const fs::directory_iterator entries(folder, error);
    check_shortage(error.value());
    if (error && folder == root) throw PathError(folder, error);
    // Only root may read the lost+found of a file system, and it is no part of a corpus.
    if (error && folder.filename() != "lost+found") found.push_back({folder, Candidate::Kind::closed_folder});
    for (const fs::directory_entry& entry : entries) {
      if (!entry.is_directory(error)) {
        if (!entry.is_other(error)) found.push_back(candidate_for(entry.path(), false));
      } else if (!entry.is_symlink()) {
        waiting.push_back(entry.path());
      } else if (const fs::path target = fs::canonical(entry.path()); linked.insert(target).second) {
        waiting.push_back(target);
      }
    }
  }
}

}  // namespace

std::vector<std::string> resolve_arguments(const std::vector<std::string>& arguments) {
  std::vector<std::string> paths(arguments.size());
  std::ranges::transform(arguments, paths.begin(), resolve);
  return paths;
}

std::vector<Candidate> find_files(const std::vector<std::string>& arguments, const std::stop_token& stop) {
  std::vector<Candidate> found;
  for (const fs::path path : resolve_arguments(arguments)) {
    if (path == "-" || fs::is_other(path)) {
      found.push_back({path, Candidate::Kind::stream, true});
    } else if (fs::is_directory(path)) {
      search(path, found, stop);
    } else {
      found.push_back(candidate_for(path, true));
    }
  }
  std::ranges::sort(found, [](const Candidate& a, const Candidate& b) {
    return std::tie(a.path, b.named) < std::tie(b.path, a.named);
  });
  const auto same_path = [](const Candidate& a, const Candidate& b) { return a.path == b.path; };
  found.erase(std::unique(found.begin(), found.end(), same_path), found.end());
  return found;
}

}  // namespace ramka
