#include "cli/terminal/progress.h"

#include <fmt/core.h>

#include <cmath>

#include "cli/terminal/console.h"
#include "input/text/text.h"
#include "query/views/caveat.h"

namespace ramka {

using namespace std::chrono_literals;

std::string progress_bar(double share, size_t width) {
  std::string bar;
  for (size_t i = 0; i < width; ++i)
    bar += static_cast<double>(i) + 0.5 < share * static_cast<double>(width) ? "█" : "░";
  return bar;
}

void Progress::note(const proto::Status& status) {
  if (first_) return;
  first_ = status;
  began_ = Clock::now();
  logged_ = began_ - 4s;
}

uint64_t Progress::added(const proto::Status& status) const {
  const uint64_t now = status.totals().segments();
  return now - std::min(now, first_ ? first_->totals().segments() : 0);
}

double Progress::seconds() const { return std::chrono::duration<double>(Clock::now() - created_).count(); }

std::string Progress::summary(const proto::Status& status) const {
  std::string text = counted_noun(status.totals().segments(), "segment");
  if (status.bytes() > 0) text = fmt::format("{:.0f}%, {}", std::floor(coverage_of(status) * 100), text);
  const double elapsed = std::chrono::duration<double>(Clock::now() - began_).count();
  if (added(status) == 0 || elapsed <= 0) return text;
  text += fmt::format(", {:.2f}M/s", static_cast<double>(added(status)) / elapsed / 1e6);
  const double gained = coverage_of(status) - coverage_of(*first_);
  if (gained <= 0 || status.counted()) return text;
  const auto left = static_cast<uint64_t>(std::ceil(elapsed * (1 - coverage_of(status)) / gained));
  return fmt::format("{}, {}:{:02} left", text, left / 60, left % 60);
}

void Progress::update(const proto::Status& status) {
  note(status);
  if (messages_are_terminal()) {
    const std::string text = summary(status) + (status.counted() ? ", filtering" : "");
    const size_t room = terminal_width() - std::min(terminal_width(), text.size() + 2);
    show_transient(progress_bar(coverage_of(status), std::min<size_t>(room, 24)) + " " + text);
  } else if (Clock::now() - logged_ > 5s || (added(status) > 0 && status.counted())) {
    logged_ = Clock::now();
    say(summary(status));
  }
}

}  // namespace ramka
