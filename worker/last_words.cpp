#include "worker/last_words.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>
#include <thread>

#include "worker/worker.h"

namespace ramka {
namespace {

// Little of this is safe in a signal handler, but the process is lost anyway, and the alarm ends a hang.
void say_last_words(int number) {
  alarm(3);
  if (report_current_chunk(fmt::format("the worker died of SIG{}", sigabbrev_np(number))))
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
  std::raise(number);
}

}  // namespace

void report_crashes() {
  struct sigaction action {};
  action.sa_handler = say_last_words;
  action.sa_flags = SA_RESETHAND | SA_NODEFER | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL}) sigaction(number, &action, nullptr);
}

SpareStack::SpareStack() {
  const stack_t spare{.ss_sp = bytes_.data(), .ss_size = bytes_.size()};
  sigaltstack(&spare, &before_);
}

}  // namespace ramka
