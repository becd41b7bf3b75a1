#include "aggregator/aggregator.h"

#include "cli/conclusion.h"
#include "cli/console.h"

namespace ramka {
namespace {

struct AggregatorCommand {
  ResultOptions results;
  ListenOptions listening;
  ClusterOptions cluster;

  void declare(Command& command) {
    results.declare(command);
    listening.declare(command, "Where the coordinator dials").required();
    cluster.declare(command, false).required();
  }

  int run() {
    const auto outcome = aggregate(results.prepare());
    const int status = conclude(outcome, nullptr);
    results.present(*outcome);
    return status;
  }

  [[nodiscard]] std::optional<proto::Status> aggregate(const FilterRequest& filter) const {
    const std::stop_token stop = catch_interrupts();
    Network network(cluster.key());
    Store store = Store::for_writing(results.db);
    Server server(network);
    listening.listen(server);
    return run_aggregator(network, server, store, filter, stop);
  }
};

}  // namespace

void add_aggregator(Command& program) {
  program.add<AggregatorCommand>("aggregator", "Keep the store for a coordinator, and write its lexicon");
}

}  // namespace ramka
