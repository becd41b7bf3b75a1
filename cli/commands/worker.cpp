#include "cli/options/counting_options.h"
#include "cli/terminal/console.h"
#include "input/text/text.h"
#include "runtime/errors/error.h"
#include "runtime/threads/parallel.h"
#include "worker/last_words.h"
#include "worker/node.h"

namespace ramka {
namespace {

struct WorkerCommand {
  std::string coordinator;
  std::optional<uint64_t> workers;
  ClusterOptions cluster;

  void declare(Command& command) {
    command.option("--connect", "HOST:PORT", coordinator, "The coordinator to dial").required();
    command.option("--workers", "N", workers, "Workers in this process (default: the cores allotted)")
        .within(1, 256);
    cluster.declare(command, true).required();
  }

  [[nodiscard]] int run() const {
    const Address address = Address::tcp(coordinator);
    const std::stop_token interrupt = catch_interrupts();
    report_crashes();
    Network network(cluster.key());
    const size_t count = workers.value_or(cores_allotted());
    say(fmt::format("{} dialling {}", counted_noun(count, "worker"), address.text()));
    run_node(network, {address, cluster.deadline(), count}, interrupt);
    // Success tells a supervisor that no worker need replace this one.
    if (interrupt.stop_requested()) throw Error("stopped; the run goes on without this worker");
    say("the run has ended");
    return done;
  }
};

}  // namespace

void add_worker(Command& program) {
  program.add<WorkerCommand>("worker", "Count chunks for a coordinator until its run ends");
}

}  // namespace ramka
