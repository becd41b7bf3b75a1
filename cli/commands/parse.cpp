#include "cli/options/counting_options.h"
#include "cli/terminal/console.h"
#include "cli/terminal/explanation.h"
#include "coordinator/planning/planner.h"
#include "coordinator/survey/settings.h"
#include "query/output/sheet_formats.h"
#include "tally/coverage/problems.h"

namespace ramka {
namespace {

class Printer : public Sink {
 public:
  Printer(Parser& parser, std::string format, bool all_stages)
      : parser_(parser), format_(std::move(format)), all_stages_(all_stages) {
    if (format_ == "tsv" || format_ == "csv") {
      sheet_ = open_sheet(*sheet_format_named(format_), print);
      sheet_->begin({"verb", "frame", "dropped", "sentence"});
    }
  }

  void take(const Batch& batch) override {
    for (Json& sentence : explain(batch, parser_, parser_.parse(batch), all_stages_)) {
      sentence["file"] = path;
      if (sheet_) add_rows(sentence);
      if (format_ == "json") print((sentences_ == 0 ? "[\n" : ",\n") + dump(sentence));
      if (format_ == "table") print(explanation_text(sentence));
      ++sentences_;
    }
  }

  void leave_out(const proto::Fault& fault) override { add_problem(problems_, fault, path); }

  int finish() {
    if (sheet_) sheet_->finish();
    if (format_ == "json") print(sentences_ == 0 ? "[]\n" : "\n]\n");
    flush_output();
    for (const proto::Problem& problem : problems_) say("left out: " + describe(problem));
    if (sentences_ == 0) throw Error("no segment could be read");
    return problems_.empty() ? done : input_left_out;
  }

  std::string path;

 private:
  void add_rows(const Json& sentence) {
    const auto text_of = [](const Json& json, const char* key) { return json[key].get<std::string_view>(); };
    for (const Json& seen : sentence["observations"])
      sheet_->add({text_of(seen, "verb"), text_of(seen, "frame"), "", text_of(sentence, "text")});
    for (const Json& drop : sentence["dropped"])
      sheet_->add({"", "", text_of(drop, "reason"), text_of(sentence, "text")});
  }

  Parser& parser_;
  std::string format_;
  bool all_stages_;
  std::unique_ptr<Sheet> sheet_;
  size_t sentences_ = 0;
  Problems problems_;
};

struct Parse {
  InputOptions input;
  std::string format = "table";
  bool all_stages = false;

  void declare(Command& command) {
    input.declare(command);
    command.option("--format", "", format, "Default: table, a text for people")
        .one_of({"table", "tsv", "csv", "json"});
    command.flag("--stages", all_stages, "Show the phrases after every stage of the grammar");
  }

  [[nodiscard]] int run() const {
    const proto::Settings settings = settle_settings(input.settings(), {});
    Survey survey = survey_corpus(input.corpus, settings, {}, {}, say, {});
    Parser parser(compile_grammar(settings.grammar(), settings.grammar_name()), true);
    Printer printer(parser, format, all_stages);
    std::map<std::string, std::string> paths;
    for (const proto::File& file : survey.files) {
      printer.path = paths.try_emplace(file.hash(), file.path()).first->second;
      if (!file.has_fault()) continue;
      printer.path = file.path();
      printer.leave_out(file.fault());
    }

    std::map<std::string, std::string> blobs;
    Reader reader(parser.grammar().tree_heads.has_value(),
                  [&](const std::string& hash) { return blobs[hash]; });
    Coverage coverage;
    const auto read = [&](PlannedChunk planned) {
      blobs.insert(planned.blobs.begin(), planned.blobs.end());
      for (size_t offset = 0; const proto::Piece& piece : planned.chunk.pieces()) {
        printer.path = paths[piece.file()];
        try {
          reader.read(piece,
                      std::string_view(planned.bytes)
                          .substr(std::exchange(offset, offset + piece.size()), piece.size()),
                      printer);
        } catch (const Corrupt& error) {
          throw Error("{}: {}; fetch it again", printer.path, error.what());
        }
        cover(coverage[piece.file()], {piece.begin(), piece.end()});
      }
    };
    Planner planner(survey, CoordinatorOptions().chunk_size);
    const auto is_read = [&](size_t index) { return is_whole(coverage[survey.files[index].hash()]); };
    try {
      while (!std::ranges::all_of(survey.wanted, is_read)) planner.plan(Coverage(coverage), {}, read, {});
    } catch (const CorruptFile& error) {
      throw Error("{}: {}; fetch it again", paths[error.file], error.what());
    }
    return printer.finish();
  }
};

}  // namespace

void add_parse(Command& program) {
  program.add<Parse>("parse", "Show each sentence's phrases and observations, with no store");
}

}  // namespace ramka
