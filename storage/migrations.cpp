#include "storage/migrations.h"

#include <array>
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

constexpr Migration from_format_1{
    .file =
        [](proto::File& file) {
          // It may list members that it no longer has, and so needs another look.
          if (file.layout().format() == proto::ARCHIVE) file.clear_modified();
          if (file.format1_fault().empty()) return;
          file.mutable_fault()->add_terms(file.format1_fault());
          file.mutable_fault()->set_line(file.format1_fault_line());
          file.clear_format1_fault();
          file.clear_format1_fault_line();
        },
    .content =
        [](proto::Content& content) {
          content.set_unprinted(content.segments() > 0);
          find_set_aside(*content.mutable_problems());
        },
    .status = [](proto::Status& status) { find_set_aside(*status.mutable_problems()); }};

constexpr std::array chain{from_format_1};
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
