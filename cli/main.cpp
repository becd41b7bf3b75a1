#include <malloc.h>

#include <csignal>

#include "cli/command.h"
#include "cli/console.h"
#include "input/error.h"

int main(int argc, char** argv) {
  using namespace ramka;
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
  } catch (const std::bad_alloc&) {
    say("out of memory; allow more, or use fewer --workers or a smaller --chunk-size");
  } catch (const std::exception& error) {
    say(error.what());
  }
  return failed;
}
