#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "input/text/text.h"
#include "tests/unit/naive_parser.h"

namespace ramka::naive {
namespace {

using Kind = Action::Kind;

struct Deed {
  const Action* action;
  const Item* item;
  ItemReading reading;
};

struct Clause {
  std::vector<Deed> deeds;
  Marks marks = 0;
};

bool applies(const Action& action, Marks marks) {
  const bool matches = (marks & action.condition.tested) == action.condition.expected;
  return action.condition.unless ? !matches : matches;
}

std::string harmless(const std::string& text) {
  std::string result = text.empty() ? "_" : text;
  for (const char c : std::string_view("+,;:(){}#")) std::ranges::replace(result, c, '_');
  return result;
}

// Finds the observations and drops of one sentence.
struct ClauseReader {
  const Grammar& grammar;
  const Batch& batch;
  size_t sentence;
  Findings& findings;

  void read(const std::vector<Item>& items) {
    std::vector<Clause> clauses(1);
    for (const Item& item : items) {
      findings.items.push_back(fmt::format("{} {} {}", item.head, item.first, item.last));
      const auto role = std::ranges::find_if(grammar.roles, [&](const Role& candidate) {
        return item.first_passing(candidate.test).has_value();
      });
      if (role == grammar.roles.end()) continue;
      for (const Action& action : role->actions)
        act(clauses, {&action, &item, *item.first_passing(role->test)});
    }
    for (; !clauses.empty(); clauses.pop_back()) finish(clauses.back());
  }

  void act(std::vector<Clause>& clauses, const Deed& deed) {
    Clause& clause = clauses.back();
    const bool now = applies(*deed.action, clause.marks);
    switch (deed.action->kind) {
      case Kind::mark:
        if (now) clause.marks |= deed.action->marks;
        break;
      case Kind::open:
        if (now) clauses.emplace_back();
        break;
      case Kind::close:
        if (!now || clauses.size() == 1) break;
        finish(clause);
        clauses.pop_back();
        break;
      case Kind::split:
        if (!now) break;
        finish(clause);
        clause = {.marks = clause.marks & deed.action->marks};
        break;
      default: clause.deeds.push_back(deed);
    }
  }

  void finish(Clause clause) {
    std::erase_if(clause.deeds, [&](const Deed& deed) { return !applies(*deed.action, clause.marks); });
    std::map<Kind, std::vector<std::string>> texts;
    for (const Deed& deed : clause.deeds) texts[deed.action->kind].push_back(deed.action->text);
    std::string reason;
    if (!texts[Kind::drop].empty()) reason = texts[Kind::drop].front();
    if (texts[Kind::verb].size() > 1) reason = "several verbs";
    if (texts[Kind::verb].empty()) reason = "no verb";
    if (texts[Kind::verb].empty() && texts[Kind::slot].empty()) return;
    if (!reason.empty()) {
      findings.drops.push_back(fmt::format("{} {} {} {}", sentence, reason, clause.deeds.front().item->first,
                                           clause.deeds.back().item->last));
      return;
    }
    for (const Deed& deed : clause.deeds) {
      if (deed.action->kind == Kind::verb || deed.action->kind == Kind::share)
        observe(clause, deed, texts[Kind::aside].empty() ? "" : "#" + texts[Kind::aside].front());
    }
  }

  [[nodiscard]] std::string name_of(const Deed& deed) const {
    std::string its_case = "_";
    for (size_t fact = cases.first; fact < cases.first + cases.count; ++fact) {
      if (deed.reading.facts[fact]) its_case = feature_name(fact);
    }
    std::vector<std::string> fixed;
    if (deed.item->name_segment && !batch.arcs.empty()) {
      for (size_t i = *deed.item->name_segment + 1;
           i < batch.sentences[sentence].end &&
           batch.vocabulary->annotation(batch.arcs[i].relation) == "fixed";
           ++i)
        fixed.push_back(to_lower(batch.vocabulary->form(batch.segments[i].form)));
    }
    return absl::StrReplaceAll(deed.action->text,
                               {{"{case}", its_case},
                                {"{name}", harmless(deed.item->name_by(deed.reading))},
                                {"{fixed}", harmless(fmt::to_string(fmt::join(fixed, " ")))}});
  }

  // Gives 1 + the index of the first class that fits a segment, or 0.
  [[nodiscard]] size_t class_of(size_t segment) const {
    const Item word{.readings = readings_of(grammar, batch, segment)};
    for (size_t index = 0; index < grammar.classes.size(); ++index) {
      if (word.first_passing(grammar.classes[index].test)) return index + 1;
    }
    return 0;
  }

  void observe(const Clause& clause, const Deed& verb, const std::string& aside) {
    struct Filled {
      std::string name;
      const Deed* deed;
      int position;
    };
    std::vector<Filled> fillers;
    const auto is_implied = [&](const Filled& filler) { return filler.deed->item->head == verb.item->head; };
    const auto add = [&](const Filled& filler) {
      const auto earlier = std::ranges::find(fillers, filler.name, &Filled::name);
      if (earlier == fillers.end()) {
        fillers.push_back(filler);
      } else if (is_implied(*earlier)) {
        *earlier = filler;
      }
    };
    std::string name = verb.reading.lemma;
    std::set<std::string> slots;
    int slots_after_verb = 0;
    for (const Deed& deed : clause.deeds) {
      const Kind kind = deed.action->kind;
      const bool after = deed.item->head > verb.item->head;
      const int position = after ? std::min(1 + slots_after_verb, 2) : 0;
      if (kind == Kind::join && (name + " ").find(" " + name_of(deed) + " ") == std::string::npos)
        name += " " + name_of(deed);
      if (kind == Kind::prefix && !name.starts_with(name_of(deed))) name.insert(0, name_of(deed));
      if (kind == Kind::note && aside.empty()) add({"#" + name_of(deed), &deed, position});
      if (kind != Kind::slot) continue;
      add({aside.empty() ? name_of(deed) : aside + " " + name_of(deed), &deed, position});
      slots.insert(name_of(deed));
      if (after) ++slots_after_verb;
    }
    if (!aside.empty()) add({aside, &verb, 0});

    for (const Filled& filler : fillers) {
      const Item& item = *filler.deed->item;
      findings.observations.push_back(fmt::format("  {} {} {} {} {} {} {}", filler.name, item.first,
                                                  item.last, filler.deed->reading.lemma, filler.position,
                                                  class_of(item.head), is_implied(filler)));
    }
    const std::string frame = slots.empty() ? "none" : fmt::to_string(fmt::join(slots, "+"));
    findings.observations.push_back(
        fmt::format("{} {} {} {}", sentence, name, aside.empty() ? frame : "aside", verb.item->head));
  }
};

}  // namespace

Findings parse(const Grammar& grammar, const Batch& batch) {
  Findings findings;
  for (size_t number = 0; number < batch.sentences.size(); ++number) {
    for (const std::vector<Item>& items : phrases_of(grammar, batch, batch.sentences[number]))
      ClauseReader{grammar, batch, number, findings}.read(items);
  }
  return findings;
}

}  // namespace ramka::naive
