#include "cli/terminal/verb_text.h"

#include <fmt/format.h>

#include "cli/terminal/console.h"
#include "input/text/text.h"
#include "query/rows/sheet.h"
#include "query/views/caveat.h"

namespace ramka {
namespace {

// Fills lines with words, each in its own style.
class Paragraph {
 public:
  Paragraph(std::string_view opening, size_t indent)
      : text_(opening), column_(display_width(opening)), indent_(indent) {}

  void add(std::string_view text, std::optional<Style> style = {}) {
    for (bool first = true; const auto word : split(text, ' ')) {
      if (!std::exchange(first, false)) {
        const bool fits = column_ + 1 + display_width(word) < width_ - 2;
        text_ += fits ? " " : "\n" + std::string(indent_, ' ');
        column_ = fits ? column_ + 1 : indent_;
      }
      text_ += style && !word.empty() ? styled(word, *style) : std::string(word);
      column_ += display_width(word);
    }
  }
  void print() const { ramka::print(text_ + "\n"); }

 private:
  std::string text_;
  size_t column_;
  size_t indent_;
  size_t width_ = std::clamp<size_t>(terminal_width(), 40, 120);
};

std::string padded(std::string_view text, size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

void print_example(const ExampleView& example) {
  Paragraph paragraph("    · ", 6);
  if (!has_styles()) paragraph.add(example.marked_text());
  for (const auto& part : has_styles() ? example.parts : std::vector<ExampleView::Part>()) {
    paragraph.add(part.text, part.role.empty()
                                 ? std::nullopt
                                 : std::optional(part.role == "verb" ? Style::bold : Style::cyan));
  }
  paragraph.add(" (" + example.source + ")", Style::dim);
  paragraph.print();
}

std::string figures_of(const FrameView& frame, uint64_t n) {
  std::string text = fmt::format("{:>7} {:5.1f}%", grouped(frame.k),
                                 100 * static_cast<double>(frame.k) / static_cast<double>(n));
  std::vector<std::string> notes;
  if (frame.score) notes.push_back("score " + brief(*frame.score));
  if (frame.spread.documents > 0)
    notes.push_back((frame.spread.estimated ? "about " : "") +
                    counted_noun(frame.spread.documents, "document"));
  if (frame.within > frame.k) notes.push_back(fmt::format("within {}", counted_noun(frame.within, "clause")));
  if (frame.verdict == Verdict::predicted) notes.emplace_back("predicted");
  if (frame.verdict == Verdict::never_seen) notes.emplace_back(wording_of(frame.verdict));
  if (frame.in_gold) notes.emplace_back(*frame.in_gold ? "in the dictionary" : "not in the dictionary");
  return fmt::format("{}  {}", text, fmt::join(notes, ", "));
}

void print_frames(const VerbView& view) {
  size_t width = 0;
  for (const FrameView& frame : view.frames)
    width = std::max(width, std::min<size_t>(display_width(frame.frame), 40));
  for (size_t i = 0; i < view.frames.size(); ++i) {
    const FrameView& frame = view.frames[i];
    const bool accepted = is_accepted(frame.verdict);
    if (i == 0 || accepted != is_accepted(view.frames[i - 1].verdict)) {
      print("\n" + styled(accepted ? "Accepted" : "Below the cutoff, or never seen", Style::underlined) +
            "\n");
    }
    const std::string name = padded(frame.frame, width);
    print(fmt::format("  {} {}\n", accepted ? styled(name, Style::green) : name, figures_of(frame, view.n)));
    if (!frame.realisations.empty()) {
      Paragraph realisations("    ", 6);
      realisations.add("seen as " + frame.realisations, Style::dim);
      realisations.print();
    }
    if (accepted || view.frames.size() == 1) std::ranges::for_each(frame.examples, print_example);
  }
  if (view.frames_not_shown > 0)
    print(styled(fmt::format("  and {} more, which --all lists\n", grouped(view.frames_not_shown)),
                 Style::dim));
}

void print_slots(const VerbView& view) {
  const auto slots = std::span(view.slots).first(std::min<size_t>(view.slots.size(), 10));
  if (slots.empty()) return;
  print("\n" + styled("Slots and their commonest head words", Style::underlined) + "\n");
  size_t width = 0;
  for (const SlotView& slot : slots) width = std::max(width, display_width(slot.slot));
  for (const SlotView& slot : slots) {
    Paragraph paragraph(fmt::format("  {} {:>7} ", padded(slot.slot, width), grouped(slot.count)),
                        width + 12);
    for (const HeadWord& head : slot.heads) {
      paragraph.add(" " + head.lemma);
      // One draw from a sample gives no figure worth showing.
      if (slot.estimated && head.count * heads_kept <= slot.count) continue;
      paragraph.add(fmt::format("\u00A0{}{}", slot.estimated ? "~" : "", grouped(head.count)), Style::dim);
    }
    paragraph.print();
  }
}

}  // namespace

void print_verb(const VerbView& view) {
  print(fmt::format("{}  {}  {}\n", styled(view.verb, Style::bold), counted_noun(view.n, "observation"),
                    styled("(" + describe(view.filtering) + ")", Style::dim)));
  if (view.twin)
    print(fmt::format("See also {} ({})\n", view.twin->verb, counted_noun(view.twin->n, "observation")));
  if (view.in_gold == false) print("The dictionary has no entry for it.\n");
  print_frames(view);
  if (view.frames.size() != 1) print_slots(view);
}

}  // namespace ramka
