#include <algorithm>

#include "input/text/text.h"
#include "lexicon/dictionaries/gold_table.h"
#include "lexicon/dictionaries/schema.h"
#include "lexicon/slots/phrase.h"
#include "polish/notation.h"
#include "runtime/containers/hash.h"
#include "runtime/errors/error.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

// These bound the memory that a file which is no dictionary can take.
constexpr size_t line_limit = 1U << 20U;
constexpr size_t most_frames = 5'000'000;
// A spreadsheet may have a few rows of title above its header.
constexpr int most_titles = 10;

bool is_comment(std::string_view line) { return line.starts_with('%') || line.starts_with('#'); }

// Idioms, and schemata that Walenty marks as wrong.
bool is_skipped(const std::string& lower) {
  return contains(lower, "lex(") || contains(lower, "lexnp(") || contains(lower, "fixed(") ||
         is_marked_wrong(lower);
}

class GoldReader {
 public:
  explicit GoldReader(Gold& gold) : gold_(gold) {}

  void read_row(const GoldTable::Row& row) {
    for (const auto slot : slots_of(row.frame)) {
      if (!contains(slot, "(") && !canonical_slot(slot))
        throw Error("'{}' is no frame such as np(acc)+np(dat)", excerpt(row.frame));
    }
    add(row.verb, frames_in(schema_joined_by_plus(row.frame, Notation::ramka), true),
        row.frame == empty_frame);
  }

  void read_entry(std::string_view line) {
    exact_ = exact_ || line == exact_frames_line;
    if (exact_ && contains(line, walenty_blanks)) return read_walenty(line);  // its verb may be any text
    if (is_comment(line) || is_skipped(to_lower(line))) return;
    if (contains(line, "\t") && !contains(line, "{")) {
      read_swidzinski(line);
    } else {
      read_walenty(line);
    }
  }

 private:
  void read_swidzinski(std::string_view line) {
    auto columns = split(line, '\t');
    if (columns.size() > 3 || trim(columns[1]).size() != 1)
      throw Error("expected `verb TAB V TAB schema`; a table needs a header row with `verb` and `frame`");
    columns.resize(3);
    add(columns[0],
        frames_in(schema_joined_by_plus(to_lower(tidy(columns[2])), Notation::dictionary), exact_),
        trim(columns[2]).empty());
  }

  void read_walenty(std::string_view line) {
    const auto head = line.substr(0, line.substr(0, line.find('{', line.find(": "))).rfind(':') + 1);
    const auto fields = split(head, ':');
    if (fields.size() < 3) {
      throw Error(
          "expected Świdziński's `verb TAB V TAB schema`, Walenty's `verb: …: schema`, or a header row with "
          "`verb` and `frame`");
    }
    // Four fields stand between the verb and the schema; a verb that ramka exported may itself hold colons.
    const auto verb = fields.size() > 6 && exact_
                          ? std::string_view(line.data(), fields[fields.size() - 5].data() - 1)
                          : fields.front();
    const Schema schema = schema_in_braces(to_lower(tidy(line.substr(head.size()))),
                                           exact_ ? Notation::ramka : Notation::dictionary);
    add(schema.is_reflexive && !trim(verb).empty() ? with_reflexive(tidy(verb)) : verb,
        frames_in(schema, exact_), schema.positions.empty());
  }

  void add(std::string_view written, FrameSet frames, bool bare) {
    const std::string verb = tidy(written);
    if (verb.empty()) throw Error("the verb is missing");
    if (bare) frames.emplace(empty_frame);
    frames_ += frames.size();
    if (frames_ > most_frames) throw Error("the entries pass the limit of 5,000,000 frames");
    gold_.verbs[verb].merge(frames);
  }

  Gold& gold_;
  bool exact_ = false;
  size_t frames_ = 0;
};

// Gives the lines of a text that are not blank, whichever line ends it has.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text), end_(contains(text, "\n") ? '\n' : '\r') {}

  // With a `table`, a line goes on to the end of a quoted cell.
  std::optional<std::string_view> next(const std::optional<GoldTable>& table = {}) {
    while (!rest_.empty()) {
      number_ = taken_ + 1;
      std::string_view line = take();
      for (bool open = table && table->toggles_quote(line); open && !rest_.empty();) {
        const auto more = take();
        open = !table->toggles_quote(more);
        line = {line.data(), more.data() + more.size()};
      }
      if (!trim(line).empty()) return line;
    }
    return std::nullopt;
  }
  [[nodiscard]] size_t number() const { return number_; }

 private:
  std::string_view take() {
    ++taken_;
    const auto line = rest_.substr(0, rest_.find(end_));
    rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
    // Files that were joined keep their byte order marks.
    return line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  }

  std::string_view rest_;
  char end_;
  size_t taken_ = 0;
  size_t number_ = 0;
};

// Moves past the header row, if there is one below at most a few rows of title.
std::optional<GoldTable> find_table(Lines& lines) {
  Lines ahead = lines;
  for (int titles = 0; titles < most_titles;) {
    const auto line = ahead.next();
    if (!line || line->size() > line_limit) break;
    if (auto table = GoldTable::with_header(*line)) {
      lines = ahead;
      return table;
    }
    if (line->find_first_not_of(" \t\r,;") != npos && !is_comment(*line)) ++titles;
  }
  return std::nullopt;
}

}  // namespace

Gold parse_gold(std::string_view text, const std::string& name) {
  Gold gold{.name = name, .hash = Digest().add(text).bytes()};
  if (bare(text).starts_with("<?xml") || bare(text).starts_with("<TEI"))
    throw Error("{}: is XML; give Walenty's text release, which has one schema to a line", name);
  Lines lines(text);
  const auto table = find_table(lines);
  for (GoldReader reader(gold); const auto line = lines.next(table);) {
    try {
      if (line->size() > line_limit) throw Error("the line is over the limit of 1 MB");
      if (!table) {
        reader.read_entry(trim(*line));
      } else if (const auto row = table->row(*line)) {
        reader.read_row(*row);
      }
    } catch (const Error& error) {
      throw Error("{}:{}: {}; correct the line, or remove it", name, lines.number(), error.what());
    }
  }
  if (gold.verbs.empty()) throw Error("{}: has no entries; is it the right file?", name);
  return gold;
}

}  // namespace ramka
