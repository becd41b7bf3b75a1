#include "lexicon/gold.h"

#include <absl/strings/ascii.h>
#include <boost/crc.hpp>
#include <csv.h>

#include "input/error.h"
#include "input/hash.h"
#include "input/text.h"
#include "lexicon/counts.h"
#include "tally/frame.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

// For each position of a schema, the slots that can fill it.
using Schema = std::vector<std::set<std::string>>;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

std::set<std::string> position_of(const std::vector<std::string_view>& phrases) {
  std::set<std::string> slots;
  for (const auto written : phrases) {
    const auto phrase = trim(written);
    const auto kind = trim(phrase.substr(0, phrase.find('(')));
    const bool balanced = std::ranges::count(phrase, '(') == std::ranges::count(phrase, ')');
    const bool is_word = std::ranges::all_of(
        kind, [](char c) { return absl::ascii_isalnum(c) || !absl::ascii_isascii(c) || c == '_'; });
    if (!balanced || !is_word || (contains(phrase, "(") && !phrase.ends_with(')'))) {
      throw Error("'{}' is no phrase such as np(acc) or prepnp(za,acc)", excerpt(phrase));
    }
    if (auto slot = canonical_slot(phrase)) slots.insert(std::move(*slot));
  }
  return slots;
}

Schema joined_by_plus(std::string_view text) {
  Schema schema;
  for (const auto phrase : split(text, '+')) schema.push_back(position_of({phrase}));
  return schema;
}

Schema in_braces(std::string_view text) {
  Schema schema;
  while (!trim(text).empty()) {
    const size_t open = text.find('{');
    const size_t close = text.find('}');
    if (open == npos || close == npos || close < open)
      throw Error("'{}' is no position such as obj{{np(str)}}", excerpt(trim(text)));
    const auto body = text.substr(open + 1, close - open - 1);
    if (contains(body, "{")) throw Error("a '}}' is missing in '{}'", excerpt(trim(text)));
    if (!contains(text.substr(0, open), "subj")) schema.push_back(position_of(split(body, ';')));
    text.remove_prefix(close + 1);
  }
  return schema;
}

std::vector<std::string> cells_of(std::string_view line, char separator) {
  std::vector<std::string> cells;
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  const auto add = [](void* text, size_t size, void* all) {
    static_cast<std::vector<std::string>*>(all)->push_back(tidy({static_cast<const char*>(text), size}));
  };
  csv_parse(&parser, line.data(), line.size(), add, nullptr, &cells);
  csv_fini(&parser, add, nullptr, &cells);
  csv_free(&parser);
  return cells;
}

struct TableHeader {
  char separator;
  size_t verb;
  size_t frame;
};

std::optional<TableHeader> as_header(std::string_view line) {
  for (const char separator : {'\t', ';', ','}) {
    const auto cells = cells_of(to_lower(line), separator);
    const size_t verb = std::ranges::find(cells, "verb") - cells.begin();
    const size_t frame = std::ranges::find(cells, "frame") - cells.begin();
    if (verb < cells.size() && frame < cells.size()) return TableHeader{separator, verb, frame};
  }
  return std::nullopt;
}

class GoldReader {
 public:
  explicit GoldReader(Gold& gold) : gold_(gold) {}

  void read_row(std::string_view line, const TableHeader& header) {
    const auto cells = cells_of(line, header.separator);
    if (std::ranges::all_of(cells, &std::string::empty) || as_header(line)) return;
    if (cells.size() <= std::max(header.verb, header.frame) || cells[header.frame].empty())
      throw Error("the row lacks its verb or its frame");
    std::string_view verb = cells[header.verb];
    if (verb.size() > 1 && verb.front() == '\'' && contains("=+-@", verb.substr(1, 1)))
      verb.remove_prefix(1);  // the guard of our CSV
    const std::string frame = to_lower(cells[header.frame]);
    const Schema schema = joined_by_plus(frame);
    if (frame != empty_frame && !contains(frame, "(") && schema.front().empty())
      throw Error("'{}' is no frame such as np(acc)+np(dat)", excerpt(frame));
    exact_ = true;
    add(verb, schema, frame == empty_frame);
  }

  void read_entry(std::string_view line) {
    exact_ = exact_ || line == exact_frames_line;
    if (line.starts_with('%') || line.starts_with('#')) return;
    const std::string lower = to_lower(line);
    if (contains(lower, "lex(") || contains(lower, "lexnp(") || contains(lower, "fixed(") ||
        contains(lower, ": zły:"))
      return;
    if (auto columns = split(line, '\t'); columns.size() > 1 && !contains(line, "{")) {
      if (columns.size() > 3 || trim(columns[1]).size() != 1) {
        throw Error("expected `verb TAB V TAB schema`; a table needs a header row with `verb` and `frame`");
      }
      columns.resize(3);
      return add(columns[0], joined_by_plus(to_lower(columns[2])), trim(columns[2]).empty());
    }
    const auto fields = split(line, ':');
    if (fields.size() < 3) {
      throw Error(
          "expected Świdziński's `verb TAB V TAB schema`, Walenty's `verb: …: schema`, or a header row with "
          "`verb` and `frame`");
    }
    // A verb that we exported may itself hold colons.
    const auto verb = exact_ && fields.size() > 6
                          ? std::string_view(line.data(), fields[fields.size() - 5].data() - 1)
                          : fields.front();
    const Schema schema = in_braces(to_lower(fields.back()));
    add(verb, schema, schema.empty());
  }

 private:
  void add(std::string_view verb, const Schema& schema, bool bare) {
    if (trim(verb).empty()) throw Error("the verb is missing");
    FrameSet& frames = gold_.verbs[tidy(verb)];
    if (bare) frames.emplace(empty_frame);
    std::vector<std::vector<std::string_view>> selections(1);
    for (const auto& position : schema) {
      if (position.empty()) continue;
      const auto before = exact_ ? std::exchange(selections, {}) : selections;
      if (before.size() * position.size() > 20'000)
        throw Error("the schema stands for more than the limit of 20,000 frames");
      for (const auto& selection : before) {
        for (const std::string& slot : position) selections.emplace_back(selection).emplace_back(slot);
      }
    }
    for (const auto& selection : selections) {
      if (!selection.empty()) frames.insert(frame_of(selection));
    }
  }

  Gold& gold_;
  bool exact_ = false;
};

}  // namespace

Gold parse_gold(std::string_view text, const std::string& name) {
  Gold gold{.name = name, .hash = Digest().add(text).bytes()};
  const auto lines = split(text, contains(text, "\n") ? '\n' : '\r');
  std::optional<TableHeader> header;
  size_t first = 0;
  for (size_t i = 0, seen = 0; i < lines.size() && seen < 10 && !header; ++i) {
    seen += lines[i].find_first_not_of(" \t\r,;") == npos || lines[i].starts_with('%') ? 0 : 1;
    if ((header = as_header(lines[i]))) first = i + 1;
  }
  GoldReader reader(gold);
  for (size_t i = first; i < lines.size(); ++i) {
    try {
      if (lines[i].size() > (1U << 20U)) throw Error("the line is over the limit of 1 MB");
      if (trim(lines[i]).empty()) continue;
      header ? reader.read_row(lines[i], *header) : reader.read_entry(trim(lines[i]));
    } catch (const Error& error) {
      throw Error("{}:{}: {}; correct the line, or remove it", name, i + 1, error.what());
    }
  }
  if (gold.verbs.empty()) throw Error("{}: has no entries; is it the right file?", name);
  return gold;
}

Gold read_gold(const std::filesystem::path& path) { return parse_gold(read_text_file(path), path); }

void adapt_letter_case(Gold& gold, const std::function<bool(std::string_view)>& attested) {
  for (auto& [verb, frames] : std::exchange(gold.verbs, {}))
    gold.verbs[attested(verb) ? verb : to_lower(verb)].merge(frames);
}

FrameSet Gold::frames_of(std::string_view verb, Inventory inventory) const {
  FrameSet frames;
  if (const auto entry = verbs.find(verb); entry != verbs.end()) {
    for (const std::string& frame : entry->second) frames.insert(project(frame, inventory));
  }
  frames.erase(std::string(empty_frame));
  return frames;
}

bool is_test_verb(std::string_view verb) {
  verb = without_reflexive(verb);
  boost::crc_32_type crc;
  crc.process_bytes(verb.data(), verb.size());
  return crc.checksum() % 4 == 1;
}

std::string walenty_line(std::string_view verb, std::string_view frame) {
  std::string line = fmt::format("{}: _: _: : _: subj{{np(str)}}", verb);
  for (const auto slot : slots_of(frame)) line += fmt::format(" + {{{}}}", slot == "infp" ? "infp(_)" : slot);
  return line;
}

}  // namespace ramka
