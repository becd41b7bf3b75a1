#include "corpus/line_reader.h"

#include <array>
#include <charconv>

#include "corpus/document_name.h"
#include "corpus/lines.h"

namespace ramka {
namespace {

enum ConlluColumn { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc, conllu_columns };

// Fills `columns` and returns how many the line has.
template <size_t Count>
size_t split_columns(std::string_view line, std::array<std::string_view, Count>& columns) {
  size_t count = 0;
  const char* begin = line.data();
  for (const char& c : line) {
    if (c != '\t') continue;
    if (count < Count) columns[count] = {begin, &c};
    ++count;
    begin = &c + 1;
  }
  if (count < Count) columns[count] = {begin, line.data() + line.size()};
  return count + 1;
}

Word vertical_word(std::string_view line, const proto::Layout& layout, Words& words) {
  std::array<std::string_view, 32> columns;
  const size_t count = std::min(split_columns(bare(line), columns), columns.size());
  if (count <= std::max({layout.form_column(), layout.lemma_column(), layout.tag_column()})) {
    throw BadText(proto::TOO_FEW_COLUMNS, excerpt(line));
  }
  const auto text = columns[layout.form_column()];
  const auto tag = trim(columns[layout.tag_column()]);
  if (tag.empty() || tag == "_") return words.add(text, {});
  const uint32_t tag_id = words.vocabulary().add_polish_tag(tag);
  if (words.vocabulary().tag(tag_id).none() && to_lower(tag).ends_with("tag")) {
    throw BadText(proto::HEADER_ROW, excerpt(line));
  }
  return words.add(text, std::array{words.reading(text, columns[layout.lemma_column()], tag_id)});
}

// Takes the columns from FORM to FEATS.
Word conllu_word(std::string_view source, Words& words) {
  std::array<std::string_view, feats> columns;
  split_columns(source, columns);
  const auto [text, base, category, tag, values] = columns;
  if (category == "_" && tag == "_") return words.add(text, {});
  if (base == "_" && category == "VERB") throw BadText(proto::NO_LEMMA, excerpt(text));
  const uint32_t tag_id = words.tag_of(tag, category, values, base);
  return words.add(text, std::array{words.reading(text, base == "_" ? "" : base, tag_id)});
}

class LineReader {
 public:
  explicit LineReader(Batcher& batcher)
      : batcher_(batcher), words_(batcher.words()), conllu_(batcher.layout().format() == proto::CONLLU) {}

  void read(std::string_view text) {
    while (!text.empty()) {
      const auto line = take_line(text);
      const char first = line.empty() ? ' ' : line.front();
      const bool plain =
          !conllu_ && first != '<' && first != '#' && first != '\xEF' && static_cast<uint8_t>(first) > ' ';
      if (line.size() > text_limit) batcher_.reject(BadText(proto::LONG_TEXT), line.data());
      take(plain ? LineKind::segment : classify(batcher_.layout().format(), line), line);
    }
    const bool unclosed = in_sentence_ && segments_ > 0 && !batcher_.layout().root().empty();
    resolve();
    batcher_.finish(unclosed && batcher_.ends_file());
  }

 private:
  // Words are looked up a sentence at a time, by when their cache lines have arrived.
  struct Pending {
    std::string_view source;
    Words::Key key;
    bool glued;
  };

  void take(LineKind kind, std::string_view line) {
    switch (kind) {
      case LineKind::first_segment: end_sentence(); [[fallthrough]];
      case LineKind::segment:
        conllu_ ? add_conllu(bare(line)) : add(line);
        if (++segments_ == sentence_limit) end_sentence();
        break;
      case LineKind::range: next_range_ = bare(line); break;
      case LineKind::blank:
        if (!in_sentence_) end_sentence();
        next_range_ = {};
        break;
      case LineKind::sentence_start:
        end_sentence();
        in_sentence_ = true;
        break;
      case LineKind::boundary: end_sentence(); break;
      case LineKind::document:
        end_sentence();
        next_range_ = {};
        batcher_.start_document(document_name(line, batcher_.layout(), batcher_.line_of(line.data())),
                                line.data());
        break;
      case LineKind::glue: glue_ = true; break;
      case LineKind::other: break;
    }
  }

  void add(std::string_view source) {
    if (source.size() <= text_limit)
      pending_.push_back({source, words_.key_of(source), std::exchange(glue_, false)});
  }

  void add_conllu(std::string_view line) {
    std::array<std::string_view, conllu_columns> columns;
    uint32_t number = 0;
    if (!next_range_.empty()) range_ = std::exchange(next_range_, {});
    if (split_columns(line, columns) != conllu_columns || !parse_number(columns[id], number)) {
      batcher_.reject(BadText(proto::BAD_CONLLU_LINE, excerpt(line)), line.data());
      return;
    }
    if ((number - 1) % sentence_limit != segments_) [[unlikely]] {
      batcher_.reject(BadText(proto::BAD_CONLLU_IDS, excerpt(line)), line.data());
    }
    add({columns[form].data(), columns[feats].data() + columns[feats].size()});
    glue_ = no_space_after(columns[misc]) || range_goes_on(number, columns[form]);
    if (Arc arc; batcher_.wants_trees() && parse_number(columns[head], arc.head)) {
      arc.relation = words_.vocabulary().add_annotation(columns[deprel]);
      arc.upos = words_.vocabulary().add_annotation(columns[upos]);
      batcher_.add_arc(arc);
    }
  }

  // Whether the last range line joins this word to the next, as in "Chciał|by|m".
  bool range_goes_on(uint32_t number, std::string_view text) {
    if (range_.empty()) return false;
    std::array<std::string_view, conllu_columns> columns;
    split_columns(range_, columns);
    uint32_t last = 0;
    if (parse_number(columns[id].substr(columns[id].find('-') + 1), last) && number < last) {
      return columns[form].find(text) != std::string_view::npos;
    }
    range_ = {};
    return no_space_after(columns[misc]);
  }

  static bool no_space_after(std::string_view column) {
    return column.find("SpaceAfter=No") != std::string_view::npos;
  }

  static bool parse_number(std::string_view text, uint32_t& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size();
  }

  void resolve() {
    const auto parse = [&](std::string_view source) {
      return conllu_ ? conllu_word(source, words_) : vertical_word(source, batcher_.layout(), words_);
    };
    for (const Pending& word : pending_) {
      try {
        batcher_.add(words_.find(word.key, word.source, parse), word.glued, word.source);
      } catch (const BadText& fault) {
        batcher_.reject(fault, word.source.data());
        break;
      }
    }
    pending_.clear();
  }

  void end_sentence() {
    resolve();
    batcher_.end_sentence();
    segments_ = 0;
    in_sentence_ = false;
    range_ = {};
  }

  Batcher& batcher_;
  Words& words_;
  bool conllu_;
  std::vector<Pending> pending_;
  size_t segments_ = 0;
  bool in_sentence_ = false;  // after an <s>, where blank lines mean nothing
  bool glue_ = false;
  std::string_view next_range_;  // it comes before its first word, which may begin a sentence
  std::string_view range_;
};

}  // namespace

void read_lines(std::string_view text, Batcher& batcher) { LineReader(batcher).read(text); }

}  // namespace ramka
