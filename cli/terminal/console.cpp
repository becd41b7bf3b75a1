#include "cli/terminal/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <mutex>
#include <thread>

#include "input/bytes/file.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

void write_message(std::string_view text, bool transient) {
  static std::mutex mutex;
  static bool showing_transient = false;
  const std::lock_guard lock(mutex);
  const std::string line =
      fmt::format("{}{}", std::exchange(showing_transient, transient) ? "\r\x1B[K" : "", text);
  std::fwrite(line.data(), 1, line.size(), stderr);
}

[[noreturn]] void fail_to_print() { throw Error("the output cannot be written: {}", system_message()); }

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) == 1; }
bool messages_are_terminal() { return isatty(STDERR_FILENO) == 1; }

size_t terminal_width() {
  winsize size{};
  const bool known =
      ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 || ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0;
  return known && size.ws_col > 0 ? size.ws_col : 100;
}

bool has_styles() {
  static const bool enabled = output_is_terminal() && secure_getenv("NO_COLOR") == nullptr;
  return enabled;
}

std::string styled(std::string_view text, Style style) {
  return has_styles() ? fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(style), text) : std::string(text);
}

void say(const std::string& message) {
  std::string line = message;
  std::ranges::replace_if(
      line, [](uint8_t c) { return c < ' '; }, ' ');  // a file's name may hold anything
  write_message(fmt::format("ramka: {}\n", line), false);
}

void show_transient(const std::string& line) { write_message(line, !line.empty()); }

std::stop_token catch_interrupts(std::function<std::string()> last_words) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGINT, SIGTERM}) sigaddset(&signals, number);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  const std::stop_source source;
  std::thread([signals, source, last_words = std::move(last_words)] {
    int number = 0;
    sigwait(&signals, &number);
    source.request_stop();
    // Every commit is whole on disk, so work that cannot be broken off can be dropped.
    std::this_thread::sleep_for(std::chrono::seconds(6));
    say(last_words());
    std::_Exit(1);
  }).detach();
  return source.get_token();
}

}  // namespace ramka
