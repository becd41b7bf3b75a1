#include "web/api.h"

#include <charconv>
#include <cmath>

#include "input/text/text.h"
#include "query/handler/handler.h"
#include "query/output/json.h"
#include "query/output/listings.h"
#include "query/output/sheet_formats.h"
#include "query/source/typed_frame.h"
#include "query/views/comparison.h"
#include "runtime/errors/error.h"
#include "tally/coverage/paths.h"

namespace ramka {
namespace {

constexpr size_t no_limit = std::numeric_limits<size_t>::max();

Reply json_reply(const Json& json) { return {"json", dump(json)}; }

// Whether the filter can neither use a built-in model nor take its scores from the store's lexicon.
bool needs_gold(Filter filter, const proto::Status& status) {
  if (info(filter).self_contained || info(filter).name == status.filtering().filter()) return false;
  return filter != Filter::learned || !has_built_in_model(status.settings());
}

}  // namespace

class Api::Request {
 public:
  explicit Request(const Parameters& parameters) : parameters_(parameters) {}

  // Empty if it is absent.
  [[nodiscard]] std::string text(std::string_view name) const {
    const auto found = parameters_.find(name);
    if (found == parameters_.end()) return "";
    if (!is_utf8(found->second)) throw UsageError("the {} is not UTF-8", name);
    return found->second;
  }

  template <typename Number>
  [[nodiscard]] std::optional<Number> number(std::string_view name) const {
    const std::string digits = text(name);
    if (digits.empty()) return std::nullopt;
    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || *end != '\0' || std::isnan(value))
      throw UsageError("the {} must be a number, and '{}' is none", name, excerpt(digits));
    return value;
  }

  [[nodiscard]] FilterRequest filter() const {
    const std::string name = text("filter");
    return {name.empty() ? std::nullopt : std::optional(filter_named(name)), number<double>("cutoff")};
  }

  [[nodiscard]] Inventory inventory(Inventory usual) const {
    const std::string name = text("slots");
    return name.empty() ? usual : inventory_named(name);
  }

  [[nodiscard]] size_t limit() const { return number<size_t>("limit").value_or(no_limit); }
  [[nodiscard]] bool is_download() const { return !text("format").empty(); }

  // The rows that `write` gives a sheet: in JSON, unless another format is asked for.
  [[nodiscard]] Reply sheet(const std::function<void(Sheet&)>& write) const {
    const std::string name = is_download() ? text("format") : "json";
    const auto format = sheet_format_named(name);
    if (!format || format == SheetFormat::table)
      throw UsageError("the format is tsv, csv or json, not '{}'", excerpt(name));
    return {name, written([&](const Output& output) { write(*open_sheet(*format, output)); })};
  }

 private:
  const Parameters& parameters_;
};

std::optional<Reply> Api::reply(std::string_view view, const Parameters& parameters) {
  const Request request(parameters);
  if (view == "status") return status();
  if (view == "passed_over") return passed_over(request);
  if (view == "search") return search(request);
  if (view == "zipf") return zipf(request);
  if (view == "verb") return verb(request);
  if (view == "frame") return frame(request);
  if (view == "lexicon") return lexicon(request);
  if (view == "comparison") return comparison(request);
  if (view == "evaluation") return evaluation(request);
  if (view == "spearman") return spearman(request);
  return std::nullopt;
}

const Gold& Api::gold() const {
  if (!gold_) throw UsageError("this needs a dictionary: start `ramka serve` with --gold FILE");
  return *gold_;
}

Reply Api::with_lexicon(const Request& request, const std::function<Reply(const Judged&)>& use) {
  const proto::Status status = source_.ask({}).status();
  const FilterRequest wanted = request.filter();
  // As on a verb's page, so that the views agree while a count runs.
  const Filter filter = wanted.filter.value_or(filter_at_hand(status));
  const auto score = [&] {
    Judged judged = fetch_judged(source_, all_counts_question(),
                                 {.filter = filter, .gold = needs_gold(filter, status) ? &gold() : nullptr});
    const double cutoff = judged.lexicon.filtering.cutoff();
    return Scored{std::move(judged), cutoff};
  };
  return lexicons_.with(status, std::string(info(filter).name), score, [&](Scored& scored) {
    scored.judged.move_cutoff(wanted.cutoff.value_or(scored.cutoff));
    return use(scored.judged);
  });
}

Reply Api::status() const {
  const proto::Status status = source_.ask({}).status();
  Json json = json_of(status);
  json["store"] = source_.name();
  json["gold"] = gold_ ? Json(gold_->name) : Json();
  for (const FilterInfo& known : filters) {
    if (gold_ || !needs_gold(known.filter, status)) json["filters"].push_back(known.name);
  }
  return json_reply(json);
}

Reply Api::passed_over(const Request& request) const {
  proto::Question question;
  question.set_passed_over(true);
  std::vector<std::string> paths = unpack_paths(source_.ask(question).passed_over());
  paths.resize(std::min(paths.size(), request.limit()));
  return request.sheet([&](Sheet& sheet) {
    sheet.begin({"file"});
    for (const std::string& path : paths) sheet.add({path});
    sheet.finish();
  });
}

Reply Api::search(const Request& request) const {
  const proto::Table verbs = source_.verb_totals();
  return request.sheet([&](Sheet& sheet) {
    sheet.begin({"verb", "n"});
    for (const auto& [verb, n] : search_verbs(rows_of(verbs), request.text("q"), request.limit()))
      sheet.add({verb, n});
    sheet.finish();
  });
}

Reply Api::zipf(const Request& request) const {
  const std::string name = tidy(request.text("verb"));
  proto::Question question;
  question.set_frame_totals(true);
  if (!name.empty()) question.add_verbs()->set_verb(name);
  const Counts counts(source_.ask(question));
  const Counts::Verb* verb = counts.find(name);
  if (!name.empty() && verb == nullptr) throw UsageError("the verb '{}' was never seen", name);
  Zipf zipf = fit_zipf(name.empty() ? counts.frames() : verb->frames);
  if (!request.is_download()) return json_reply(json_of(zipf));
  zipf.ranked.resize(std::min(zipf.ranked.size(), request.limit()));
  return request.sheet(std::bind_front(write_zipf, std::cref(zipf)));
}

Reply Api::verb(const Request& request) {
  VerbRequest wanted{.verb = request.text("verb"),
                     .filter = request.filter(),
                     .most_rejected = request.limit(),
                     .beside = gold_ ? &*gold_ : nullptr,
                     .with_slot = request.text("slot")};
  if (const std::string frame = request.text("frame"); !frame.empty())
    wanted.only_frame = typed_frame(frame, source_);
  const auto show = [&](const Judged* judged) {
    wanted.judged = judged;
    const VerbView view = view_verb(source_, wanted);
    if (!request.is_download() || request.text("format") == "json") return json_reply(json_of(view));
    return request.sheet(std::bind_front(write_verb, std::cref(view)));
  };
  if (!wanted.filter.filter || info(*wanted.filter.filter).self_contained) return show(nullptr);
  return with_lexicon(request, [&](const Judged& judged) { return show(&judged); });
}

Reply Api::frame(const Request& request) {
  const std::string frame = typed_frame(request.text("frame"), source_);
  return with_lexicon(request, [&](const Judged& judged) {
    const auto write = std::bind_front(write_frame, std::cref(judged), frame, request.limit());
    if (request.is_download()) return request.sheet(write);
    JsonSheet sheet;
    write(sheet);
    return json_reply({{"frame", frame},
                       {"f", count_in(judged.counts.frames(), frame)},
                       {"lexicon", json_of(judged.lexicon.filtering)},
                       {"verbs", sheet.rows}});
  });
}

Reply Api::lexicon(const Request& request) {
  return with_lexicon(request, [&](const Judged& judged) {
    if (request.text("format") == "walenty")
      return Reply{"txt", written(std::bind_front(write_walenty, std::cref(judged.lexicon)))};
    if (request.is_download())
      return request.sheet(
          std::bind_front(write_lexicon, std::cref(judged.counts), std::cref(judged.lexicon)));
    size_t verbs = 0;
    size_t frames = 0;
    for (const proto::Entry& entry : judged.lexicon.entries) {
      const size_t accepted = std::ranges::count_if(entry.frames(), &proto::Entry::Frame::accepted);
      verbs += accepted > 0 ? 1 : 0;
      frames += accepted;
    }
    return json_reply({{"lexicon", json_of(judged.lexicon.filtering)}, {"verbs", verbs}, {"frames", frames}});
  });
}

Reply Api::comparison(const Request& request) {
  const Gold& dictionary = gold();
  return with_lexicon(request, [&](const Judged& judged) {
    const auto write = [&](Sheet& sheet) {
      return compare_with_gold(source_, judged, dictionary, request.inventory(Inventory::all),
                               {.limit = request.limit()}, sheet);
    };
    if (request.is_download()) return request.sheet(write);
    JsonSheet sheet;
    const GoldComparison totals = write(sheet);
    return json_reply(
        {{"lexicon", json_of(judged.lexicon.filtering)},
         {"totals",
          {{"new", totals.added}, {"confirmed", totals.confirmed}, {"unattested", totals.unattested}}},
         {"findings", sheet.rows}});
  });
}

Reply Api::evaluation(const Request& request) {
  const Gold& dictionary = gold();
  Protocol protocol{.inventory = request.inventory(Inventory::nominal)};
  const bool quick = !request.text("quick").empty();
  for (const FilterInfo& known : filters) {
    if (!quick || known.filter != Filter::learned) protocol.filters.push_back(known.filter);
  }
  Cache<Evaluation>& cache = quick ? quick_evaluations_ : evaluations_;
  return cache.with(
      source_.ask({}).status(), std::to_string(static_cast<int>(protocol.inventory)),
      [&] { return evaluate(Counts(source_.ask(all_counts_question())), dictionary, protocol); },
      [&](const Evaluation& evaluation) {
        if (!request.is_download() || request.text("format") == "json")
          return json_reply(json_of(evaluation));
        return request.sheet(std::bind_front(write_evaluation, std::cref(evaluation)));
      });
}

Reply Api::spearman(const Request& request) {
  const auto work_out = [&] {
    const Counts counts(source_.ask(all_counts_question()));
    const Correlations correlations = correlate(counts);
    if (!request.is_download()) return json_reply(json_of(correlations));
    return request.sheet(std::bind_front(write_correlations, std::cref(correlations)));
  };
  return correlations_.with(source_.ask({}).status(), request.text("format"), work_out,
                            [](const Reply& reply) { return reply; });
}

}  // namespace ramka
