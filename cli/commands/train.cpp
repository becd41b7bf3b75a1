#include "cli/options/output_file.h"
#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "lexicon/learned/importance.h"
#include "lexicon/learned/training.h"
#include "polish/built_in_model.h"
#include "query/handler/handler.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

void print_importances() {
  const auto sheet = FormatOption().sheet();
  sheet->begin({"trees", "feature", "gain"});
  for (const auto& [trees, feature, gain] : importances_of(built_in_model()))
    sheet->add({trees, feature, Rounded{gain}});
  sheet->finish();
}

struct Train {
  std::vector<std::string> stores;
  GoldOptions gold;
  std::optional<std::string> credit;
  std::string out;
  bool importance = false;

  void declare(Command& command) {
    command.option("--db", "DIR", stores,
                   "A store to train on; repeat it for several sizes, the largest first");
    gold.declare(command, "to train on", true);
    command.option("--credit", "TEXT", credit, "Whose data it was trained on");
    command.option("--out", "FILE", out, "The model, to be built into ramka");
    command.flag("--importance", importance,
                 "Instead of training: list the built-in model's features, the most important first");
  }

  [[nodiscard]] int run() const {
    if (importance) {
      if (!stores.empty() || !gold.path.empty() || gold.hold_out || credit || !out.empty())
        throw UsageError("--importance describes the built-in model and trains nothing; give it alone");
      print_importances();
      return done;
    }
    if (stores.empty() || gold.path.empty() || !credit || out.empty())
      throw UsageError("training needs --db, --gold, --credit and --out");
    // A model begins with its credit, the field 1.
    check_output("--out", out, {gold.path}, [](std::string_view head) { return head.starts_with('\x0A'); });
    const Source largest(stores.front());
    const Gold dictionary = *gold.read(&largest);
    std::vector<Counts> corpora;
    for (const std::string& store : stores)
      warn_about(corpora.emplace_back(Source(store).ask(all_counts_question())).status());
    replace_file(out, train_model(corpora, dictionary, *credit).SerializeAsString());
    say("wrote " + out);
    return done;
  }
};

}  // namespace

void add_train(Command& program) {
  program.add<Train>("train", "Train a model to replace the built-in one (for developers)");
}

}  // namespace ramka
