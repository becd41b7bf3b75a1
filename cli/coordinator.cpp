#include "cli/conclusion.h"
#include "cli/console.h"

namespace ramka {
namespace {

struct CoordinatorCommand {
  CountingOptions counting;
  ListenOptions listening;
  std::string aggregator;
  ClusterOptions cluster;

  void declare(Command& command) {
    counting.declare(command);
    listening.declare(command, "Where workers and readers dial").required();
    command.option("--aggregator", "HOST:PORT", aggregator, "The aggregator to dial").required();
    cluster.declare(command, true).required();
  }

  [[nodiscard]] int run() const {
    CoordinatorOptions options = counting.for_coordinator();
    options.aggregator = Address::tcp(aggregator);
    options.deadline = cluster.deadline();
    Progress progress;
    options.progress = [&](const proto::Status& status) { progress.update(status); };
    const std::stop_token stop = catch_interrupts();
    Network network(cluster.key());
    Server server(network);
    listening.listen(server);
    return conclude(run_coordinator(network, server, options, stop), &progress);
  }
};

}  // namespace

void add_coordinator(Command& program) {
  program.add<CoordinatorCommand>("coordinator", "Cut a corpus into chunks and lease them to workers");
}

}  // namespace ramka
