#include "cli/commands/attempt.h"
#include "cli/options/counting_options.h"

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
    Attempt attempt(options);
    return attempt.conclude(attempt.make([&](const std::stop_token& stop) {
      Network network(cluster.key());
      Server server(network);
      listening.listen(server);
      return run_coordinator(network, server, options, stop);
    }));
  }
};

}  // namespace

void add_coordinator(Command& program) {
  program.add<CoordinatorCommand>("coordinator", "Cut a corpus into chunks and lease them to workers");
}

}  // namespace ramka
