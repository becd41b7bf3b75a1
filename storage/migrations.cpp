#include "storage/migrations.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <span>

namespace ramka {
namespace {

// From one format to the next.
struct Migration {
  void (*file)(proto::File&);
  void (*content)(proto::Content&);
  void (*status)(proto::Status&);
};

// Format 1 kept causes as English sentences, which are now the one term of the cause WORDED. A run acts on
// one of them.
void find_set_aside(google::protobuf::RepeatedPtrField<proto::Problem>& problems) {
  for (proto::Problem& problem : problems) {
    if (problem.terms().empty() || !problem.terms(0).starts_with("the chunk that begins here")) continue;
    problem.set_cause(proto::SET_ASIDE);
    problem.clear_terms();
  }
}

// Format 1 numbered the formats of corpora.
constexpr std::array format_names{"", "xces", "ccl", "nkjp", "tei", "conllu", "vertical", "poliqarp", ""};
constexpr uint32_t vertical_number = 6;
constexpr uint32_t archive_number = 8;

void name_format(proto::Layout& layout) {
  layout.set_format(format_names.at(layout.format1_format()));
  layout.set_archive(layout.format1_format() == archive_number);
  if (layout.format1_format() == vertical_number) {
    const std::map<uint32_t, std::string_view> named{{layout.format1_form_column(), "form"},
                                                     {layout.format1_lemma_column(), "lemma"},
                                                     {layout.format1_tag_column(), "tag"}};
    std::vector<std::string_view> columns(named.rbegin()->first + 1, "_");
    for (const auto& [column, name] : named) columns[column] = name;
    layout.set_columns(fmt::to_string(fmt::join(columns, ",")));
  }
  layout.clear_format1_format();
  layout.clear_format1_form_column();
  layout.clear_format1_lemma_column();
  layout.clear_format1_tag_column();
}

void file_from_format_1(proto::File& file) {
  name_format(*file.mutable_layout());
  // These need another look: an archive may list members that it no longer has, and zips were passed over.
  if (file.layout().format().empty()) file.clear_modified();
  if (file.format1_fault().empty()) return;
  file.mutable_fault()->add_terms(file.format1_fault());
  file.mutable_fault()->set_line(file.format1_fault_line());
  file.clear_format1_fault();
  file.clear_format1_fault_line();
}

void content_from_format_1(proto::Content& content) {
  content.set_unprinted(content.segments() > 0);
  find_set_aside(*content.mutable_problems());
}

void status_from_format_1(proto::Status& status) {
  find_set_aside(*status.mutable_problems());
  if (!status.settings().has_format1_format()) return;
  status.mutable_settings()->set_format(format_names.at(status.settings().format1_format()));
  status.mutable_settings()->clear_format1_format();
}

constexpr std::array chain{Migration{file_from_format_1, content_from_format_1, status_from_format_1}};
static_assert(chain.size() == store_format - 1, "every older format needs its step");

std::span<const Migration> steps_from(int format) { return std::span(chain).subspan(format - 1); }

}  // namespace

void upgrade(proto::File& file, int format) {
  for (const Migration& step : steps_from(format)) step.file(file);
}

void upgrade(proto::Content& content, int format) {
  for (const Migration& step : steps_from(format)) step.content(content);
}

void upgrade(proto::Status& status, int format) {
  for (const Migration& step : steps_from(format)) step.status(status);
}

}  // namespace ramka
