#include "cli/options/counting_options.h"

#include "cli/options/output_file.h"
#include "cli/terminal/console.h"
#include "coordinator/survey/finder.h"
#include "corpus/reading/recogniser.h"
#include "grammar/compiler/grammar.h"

namespace ramka {

void InputOptions::declare(Command& command) {
  std::vector<std::string> formats;
  for (const auto& known : all_formats()) formats.push_back(known->name());
  command
      .option("CORPUS", "", corpus,
              "Files, folders, tar or zip archives or binary corpora; - for standard input")
      .required();
  command.option("--grammar", "NAME|FILE", grammar,
                 "polish, paper, ud or a rule file (default: the store's, or polish)");
  command.option("--input-format", "", format, "The format, where the content does not tell it")
      .one_of(formats);
  command.option("--encoding", "NAME", encoding,
                 "The encoding of files that do not declare one (default: UTF-8)");
  command.option("--columns", "LIST", columns,
                 "The columns of vertical files, with _ for any other (default: form,lemma,tag)");
}

proto::Settings InputOptions::settings() const {
  proto::Settings settings;
  if (grammar) {
    const auto built_in = built_in_grammar(*grammar);
    if (!built_in && !std::filesystem::exists(*grammar))
      throw Error("{}: no such rule file; check the path, or choose polish, paper or ud", *grammar);
    std::string text = built_in ? std::string(*built_in) : read_text_file(*grammar);
    std::erase(text, '\r');
    compile_grammar(text, *grammar);
    settings.set_grammar_name(*grammar);
    for (const auto* name : {"paper", "polish", "ud"}) {
      if (text == built_in_grammar(name)) settings.set_grammar_name(name);
    }
    settings.set_grammar(text);
  }
  if (format) settings.set_format(*format);
  if (encoding) settings.set_encoding(canonical_encoding(*encoding));
  if (columns) settings.set_columns(to_lower(*columns) == "form,lemma,tag" ? "" : to_lower(*columns));
  const Recogniser validation(settings, false);
  resolve_arguments(corpus);
  return settings;
}

void CountingOptions::declare(Command& command) {
  input.declare(command);
  command
      .option("--chunk-size", "SIZE", chunk_size,
              "How much a worker is given at a time, up to 64MB (default: 4MB)")
      .byte_size();
  command.flag("--no-evidence", no_evidence, "Keep no examples, head words or document counts");
  command.flag("--fresh", fresh, "Count anew; the old counts stay until the new ones are finished");
  command.flag("--allow-overlap", allow_overlap,
               "Count files that share much of their text without being plain copies");
}

CoordinatorOptions CountingOptions::for_coordinator() const {
  if (chunk_size == 0 || chunk_size > largest_piece) throw UsageError("--chunk-size must be from 1B to 64MB");
  CoordinatorOptions options{.corpus = input.corpus,
                             .settings = input.settings(),
                             .fresh = fresh,
                             .allow_overlap = allow_overlap,
                             .chunk_size = chunk_size,
                             .log = say};
  if (no_evidence) options.settings.set_evidence(false);
  return options;
}

Option ClusterOptions::declare(Command& command, bool dials) {
  const Option key_option = command.option("--key", "FILE", key_file, "The cluster key, from `ramka keygen`");
  if (dials)
    command.option("--timeout", "SECONDS", timeout, "How long the other end may be silent (default: 60)")
        .within(1, 1e7);
  return key_option;
}

std::optional<ClusterKey> ClusterOptions::key() const {
  if (key_file.empty()) return std::nullopt;
  const ClusterKey read = read_key(key_file);
  using std::filesystem::perms;
  if ((std::filesystem::status(key_file).permissions() & perms::others_read) != perms::none) {
    say(fmt::format("{0}: other users can read this key; run `chmod 600 {0}`", key_file));
  }
  return read;
}

Option ListenOptions::declare(Command& command, const std::string& help) {
  const Option listen_option =
      command.option("--listen", "HOST:PORT", address, help + " (*: every interface; port 0: any free one)");
  command.option("--address-file", "FILE", address_file, "Write the address that was bound into this file");
  return listen_option;
}

void ListenOptions::listen(Server& server) const {
  if (!address_file.empty()) {
    check_output("--address-file", address_file, {}, [](std::string_view head) {
      const std::string_view line = trim(head);
      return line.find_first_of(" \t\n") == std::string_view::npos;
    });
  }
  const std::string bound = server.listen(Address::tcp(address));
  say("listening on " + bound);
  if (!address_file.empty()) replace_file(address_file, bound + "\n");
}

}  // namespace ramka
