#include "cli/console.h"
#include "cli/output_file.h"
#include "cli/reading_options.h"
#include "lexicon/training.h"
#include "query/handler.h"

namespace ramka {
namespace {

struct Train {
  std::vector<std::string> stores;
  GoldOptions gold;
  std::string credit;
  std::string out;

  void declare(Command& command) {
    command
        .option("--db", "DIR", stores, "A store to train on; repeat it for several sizes, the largest first")
        .required();
    gold.declare(command, "to train on", true).required();
    command.option("--credit", "TEXT", credit, "Whose data it was trained on").required();
    command.option("--out", "FILE", out, "The model, to be built into ramka").required();
  }

  [[nodiscard]] int run() const {
    // A model begins with its credit, the field 1.
    check_output("--out", out, {gold.path}, [](std::string_view head) { return head.starts_with('\x0A'); });
    const Source largest(stores.front());
    const Gold dictionary = *gold.read(&largest);
    std::vector<Counts> corpora;
    for (const std::string& store : stores)
      warn_about(corpora.emplace_back(Source(store).ask(all_counts_question())).status());
    replace_file(out, train_model(corpora, dictionary, credit).SerializeAsString());
    say("wrote " + out);
    return done;
  }
};

}  // namespace

void add_train(Command& program) {
  program.add<Train>("train", "Train a model to replace the built-in one (for developers)");
}

}  // namespace ramka
