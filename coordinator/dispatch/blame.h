#pragma once

#include <map>
#include <set>

#include "coordinator/planning/planner.h"

namespace ramka {

// The part of a file that one piece covers.
struct Stretch {
  std::string file;  // its hash
  Range range;
  uint64_t line = 0;
  int strikes = 0;  // that it had when it was handed out
};

// Tells input that makes workers fail from workers that fail whatever their input.
//
// A stretch gets a strike whenever a node fails or dies while counting it. The first is taken for bad luck.
// From the second on it is suspect: it is cut ever smaller, which may be all that memory needs, and each
// piece is tried alone. The fifth sets it aside.
class Blame {
 public:
  static constexpr int suspect_from = 2;
  static constexpr int strikes_allowed = 5;
  static constexpr size_t shrinking = 8;

  struct Strike {
    Stretch stretch;  // with this strike counted
    std::string node;
    std::string reason;
    bool proven = false;  // whether the node had counted anything before
  };

  void strike(Strike strike);
  // Takes back what only unproven nodes have held against a stretch, since there now is a proven one to try
  // it. No stretch is pardoned twice.
  void pardon();
  // Gives each stretch that is set aside one more try, once, if this node has never failed on it. Returns
  // their files.
  std::set<std::string> appeal(const std::string& node);

  [[nodiscard]] bool any() const { return !strikes_.empty(); }
  [[nodiscard]] int strikes_on(const std::string& file, Range range) const;
  [[nodiscard]] bool has_failed_on(const std::string& node, const proto::Chunk& chunk) const;
  [[nodiscard]] Suspects suspects() const;
  // The last strike of each stretch of the file that is set aside.
  [[nodiscard]] std::vector<Strike> set_aside(const std::string& file) const;

 private:
  [[nodiscard]] bool has_failed_on(const std::string& node, const std::string& file, Range range) const;

  std::map<std::string, std::vector<Strike>> strikes_;  // by file
  std::map<std::string, Ranges> pardoned_;
  std::map<std::string, Ranges> appealed_;
};

}  // namespace ramka
