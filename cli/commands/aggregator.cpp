#include "aggregator/aggregator.h"

#include "cli/commands/attempt.h"
#include "cli/options/result_options.h"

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
    const FilterRequest filter = results.prepare();
    Attempt attempt;
    const proto::Status outcome =
        attempt.make([&](const std::stop_token& stop) { return aggregate(filter, stop); });
    const int status = attempt.conclude(outcome);
    results.present(outcome);
    return status;
  }

  [[nodiscard]] std::optional<proto::Status> aggregate(const FilterRequest& filter,
                                                       const std::stop_token& stop) const {
    Network network(cluster.key());
    Store store(results.db);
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
