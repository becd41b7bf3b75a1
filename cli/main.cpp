#include <malloc.h>
#include <sys/resource.h>

#include <csignal>

#include "cli/options/command.h"
#include "cli/terminal/console.h"
#include "runtime/errors/error.h"

namespace {

using namespace ramka;

// A coordinator has a descriptor for each node, and the usual soft limit is 1,024.
void allow_more_descriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

// A library's own thread may run out of memory or of threads, where nothing can catch that.
[[noreturn]] void end_on_uncaught_exception() {
  try {
    if (const auto error = std::current_exception()) std::rethrow_exception(error);
  } catch (const std::exception& error) {
    say(describe(error));
    if (is_interruption(error)) std::_Exit(failed);
  }
  std::abort();
}

}  // namespace

int main(int argc, char** argv) {
  std::set_terminate(end_on_uncaught_exception);
  allow_more_descriptors();
  // Chunks are a few MB each: reusing their memory saves the kernel clearing every page of each.
  mallopt(M_MMAP_THRESHOLD, 5 << 20);
  mallopt(M_TRIM_THRESHOLD, 24 << 20);
  std::signal(SIGXFSZ, SIG_IGN);  // a file size limit is then an error like a full disk
  try {
    const int status = run_command_line(argc, argv, [](Command& program) {
      for (const auto add : {add_run, add_status, add_counts, add_query, add_lexicon, add_evaluate,
                             add_compare, add_serve, add_report, add_parse, add_grammar, add_coordinator,
                             add_aggregator, add_worker, add_keygen, add_train, add_manual}) {
        add(program);
      }
    });
    flush_output();
    return status;
  } catch (const UsageError& error) {
    say(error.what());
    return wrong_usage;
  } catch (const std::exception& error) {
    say(describe(error));
  }
  return failed;
}
