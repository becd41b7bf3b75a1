#include <future>

#include "aggregator/aggregator.h"
#include "cli/commands/attempt.h"
#include "cli/options/result_options.h"
#include "runtime/threads/parallel.h"
#include "worker/node.h"

namespace ramka {
namespace {

struct Run {
  CountingOptions counting;
  ResultOptions results;
  std::optional<uint64_t> workers;
  ListenOptions listening;
  ClusterOptions cluster;

  void declare(Command& command) {
    counting.declare(command);
    results.declare(command);
    command
        .option("--workers", "N", workers,
                "Workers in this process (default: the cores allotted; 0 needs --listen)")
        .within(0, 256);
    listening.declare(command, "Take remote workers and readers too");
    cluster.declare(command, false);
  }

  int run() {
    if (workers == 0 && listening.address.empty())
      throw UsageError("with --workers 0, add --listen for workers to dial");
    if (!listening.address.empty() && cluster.key_file.empty())
      throw UsageError("--listen needs --key FILE; `ramka keygen FILE` makes one");
    if (listening.address.empty() && !listening.address_file.empty())
      throw UsageError("--address-file needs --listen");
    CoordinatorOptions options = counting.for_coordinator();
    const FilterRequest filter = results.prepare();
    Attempt attempt(options);
    const proto::Status outcome =
        attempt.make([&](const std::stop_token& stop) { return count(options, filter, stop); });
    const int status = attempt.conclude(outcome);
    results.present(outcome);
    return status;
  }

  std::optional<proto::Status> count(CoordinatorOptions& options, const FilterRequest& filter,
                                     const std::stop_token& interrupt) const {
    std::stop_source halt;
    const std::stop_callback on_interrupt(interrupt, [&] { halt.request_stop(); });
    Network network(cluster.key());
    Server for_workers(network);
    Server for_coordinator(network);
    const Address coordinator = Address::in_process("coordinator");
    options.aggregator = Address::in_process("aggregator");
    options.deadline = no_deadline;
    for_workers.listen(coordinator);
    for_coordinator.listen(options.aggregator);
    if (!listening.address.empty()) listening.listen(for_workers);
    Store store(results.db, options.fresh);

    // A role that fails stops the others. The aggregator is stopped last, so that it commits what workers
    // hand in.
    const auto start = [&](std::exception_ptr& error, auto role) {
      return std::jthread([&halt, &error, role](const std::stop_token& stop) {
        try {
          role(stop);
        } catch (...) {
          error = std::current_exception();
          halt.request_stop();
        }
      });
    };
    std::exception_ptr aggregator_error;
    std::exception_ptr node_error;
    auto outcome = std::async(std::launch::deferred, [&] {
      return run_coordinator(network, for_workers, options, halt.get_token());
    });
    {
      const auto aggregator = start(aggregator_error, [&](const std::stop_token& stop) {
        run_aggregator(network, for_coordinator, store, filter, stop);
      });
      const auto node = start(node_error, [&](const std::stop_token&) {
        run_node(network, {coordinator, no_deadline, workers.value_or(cores_allotted())}, halt.get_token());
      });
      outcome.wait();
      halt.request_stop();
    }
    if (aggregator_error) std::rethrow_exception(aggregator_error);
    auto status = outcome.get();
    if (!status && node_error) std::rethrow_exception(node_error);
    return status;
  }
};

}  // namespace

void add_run(Command& program) {
  program.add<Run>("run", "Count a corpus into a store, and write its lexicon");
}

}  // namespace ramka
