#include "query/views/examples.h"

#include "input/text/text.h"
#include "lexicon/slots/slots.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

const proto::FrameEvidence& evidence_of(const proto::Evidence& evidence, std::string_view frame) {
  const auto found = std::ranges::lower_bound(evidence.frames(), frame, {}, &proto::FrameEvidence::frame);
  return found != evidence.frames().end() && found->frame() == frame
             ? *found
             : proto::FrameEvidence::default_instance();
}

// The file with its folder, since corpora often name every file alike.
std::string source_of(const proto::Example& example) {
  const std::string_view path = example.file();
  const size_t name = path.rfind('/');
  const size_t folder = name == std::string_view::npos || name == 0 ? name : path.rfind('/', name - 1);
  const std::string file(path.substr(folder + 1));
  return example.title().empty() ? file : file + ", " + example.title();
}

// Marks the verb, and those slots of the `observed` frame that belong to `frame`.
ExampleView view_of(const proto::Example& example, std::string_view observed, std::string_view frame) {
  const std::string_view text = example.text();
  std::vector<std::string_view> roles = slots_of(observed);
  roles.insert(roles.begin(), "verb");
  const auto belongs = [&](std::string_view slot) {
    return observed == frame ||
           std::ranges::any_of(slots_of(frame), [&](auto wanted) { return instantiates(slot, wanted); });
  };
  std::vector<std::tuple<size_t, size_t, std::string_view>> marks;
  for (int i = 0; i < std::ssize(roles) && 2 * i + 1 < example.marks_size(); ++i) {
    if (i == 0 || belongs(roles[i]))
      marks.emplace_back(example.marks(2 * i), std::min<size_t>(example.marks(2 * i + 1), text.size()),
                         roles[i]);
  }
  std::ranges::sort(marks);
  ExampleView view{.source = source_of(example)};
  size_t done = 0;
  const auto add = [&](size_t end, std::string_view role) {
    if (end > done) view.parts.push_back({std::string(text.substr(done, end - done)), std::string(role)});
    done = std::max(done, end);
  };
  for (size_t i = 0; i < marks.size(); ++i) {
    const auto [begin, end, role] = marks[i];
    if (begin >= end) continue;
    add(begin, "");
    // A phrase that is split in a tree spans what stands between its parts.
    add(i + 1 < marks.size() ? std::min(end, std::get<0>(marks[i + 1])) : end, role);
  }
  add(text.size(), "");
  return view;
}

}  // namespace

std::string ExampleView::text() const {
  std::string whole;
  for (const Part& part : parts) whole += part.text;
  return whole;
}

std::string ExampleView::marked_text() const {
  std::string whole;
  for (const Part& part : parts)
    whole += part.role.empty()     ? part.text
             : part.role == "verb" ? "*" + part.text + "*"
                                   : "[" + part.text + "]";
  return whole;
}

Support support_of(std::string_view frame, const Counts::Verb& verb, const proto::Evidence& evidence,
                   Look look) {
  Support support{.k = count_in(verb.frames, frame)};
  support.spread = spread_of(evidence_of(evidence, frame), support.k);
  std::vector<TableRow> observed;
  if (look == Look::within) {
    // Most frames are ruled out faster by their text than by their slots.
    auto needed = slots_of(frame);
    std::erase_if(needed, is_general_place);
    for (const TableRow& row : verb.frames) {
      const auto is_there = [&](std::string_view slot) {
        return row.name.find(slot) != std::string_view::npos;
      };
      if (std::ranges::all_of(needed, is_there) && instantiates(row.name, frame)) observed.push_back(row);
    }
    std::ranges::stable_sort(observed, {},
                             [&](const TableRow& row) { return std::pair(row.name != frame, ~row.count()); });
  } else {
    observed.push_back({frame, {&support.k, 1}});
  }
  std::vector<uint64_t> documents;
  for (const TableRow& row : observed) {
    support.within += row.count();
    if (support.examples.size() == examples_kept) continue;
    for (const proto::Example& example : evidence_of(evidence, row.name).examples()) {
      const bool repeats =
          row.name != observed.front().name && std::ranges::count(documents, example.document()) > 0;
      if (support.examples.size() == examples_kept || repeats) continue;
      documents.push_back(example.document());
      support.examples.push_back(view_of(example, row.name, frame));
    }
  }
  return support;
}

}  // namespace ramka
