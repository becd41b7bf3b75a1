#include <algorithm>

#include "input/text/text.h"
#include "tests/unit/naive_parser.h"

namespace ramka::naive {
namespace {

// Each combination of a case, a number and a gender has a bit.
using Combinations = std::bitset<cases.count * numbers.count * genders.count>;

std::array<size_t, 3> facts_in(size_t combination) {
  return {cases.first + combination / (numbers.count * genders.count),
          numbers.first + combination / genders.count % numbers.count,
          genders.first + combination % genders.count};
}

// Gives the first value that the facts have of an attribute, or the end of its range.
size_t first_value(const Facts& facts, FeatureRange attribute) {
  size_t fact = attribute.first;
  while (fact < attribute.first + attribute.count && !facts[fact]) ++fact;
  return fact;
}

bool lacks(const Facts& facts, FeatureRange attribute) {
  return first_value(facts, attribute) == attribute.first + attribute.count;
}

Combinations agreeing_with(const Facts& facts, Agreement agreement) {
  if (agreement == Agreement::none) return ~Combinations();
  const bool any_case = lacks(facts, cases);
  const bool any_number = agreement == Agreement::in_case || lacks(facts, numbers);
  const bool any_gender = agreement == Agreement::in_case || lacks(facts, genders);
  Combinations result;
  for (size_t i = 0; i < result.size(); ++i) {
    const auto [a_case, number, gender] = facts_in(i);
    result[i] = (any_case || facts[a_case]) && (any_number || facts[number]) && (any_gender || facts[gender]);
  }
  return result;
}

Facts values_in(const Combinations& combinations) {
  Facts values;
  for (size_t i = 0; i < combinations.size(); ++i) {
    if (!combinations[i]) continue;
    for (const size_t fact : facts_in(i)) values.set(fact);
  }
  return values;
}

const Facts all_cases((1U << cases.count) - 1);

void add_for_each_case(std::vector<ItemReading>& readings, const ItemReading& reading) {
  if (lacks(reading.facts, cases)) readings.push_back(reading);
  for (size_t fact = cases.first; fact < cases.first + cases.count; ++fact) {
    if (reading.facts[fact]) readings.push_back({reading.lemma, (reading.facts & ~all_cases).set(fact)});
  }
}

// Applies one stage to the items of one sentence, which has an edge at either end.
class Matcher {
 public:
  Matcher(const Grammar& grammar, const Stage& stage, const std::vector<Item>& items)
      : grammar_(grammar), stage_(stage), items_(items) {}

  std::vector<Item> rewritten() {
    std::vector<Item> output;
    for (size_t at = 0; at < items_.size();) {
      path_.clear();
      if (at + 1 == items_.size() || !search(stage_.starts, at, ~Combinations())) {
        output.push_back(items_[at++]);
        continue;
      }
      std::erase_if(path_, [](const Taken& taken) { return taken.atom->lookahead; });
      for (auto begin = path_.begin(); begin != path_.end();) {
        const auto end = std::find_if(begin + 1, path_.end(), [](const Taken& taken) {
          return taken.opens_group || !taken.atom->group;
        });
        if (!begin->atom->group) {
          output.push_back(items_[begin->at]);
        } else if (const Group& group = stage_.groups[*begin->atom->group]; !group.skip) {
          output.push_back(phrase(group, {begin, end}));
        }
        begin = end;
      }
      at += path_.size();
    }
    return output;
  }

 private:
  struct Taken {
    const Atom* atom;
    bool opens_group;
    size_t at;
    Combinations agreed;  // by the rule up to here
  };

  [[nodiscard]] Combinations matching(const Atom& atom, size_t at) const {
    if (at == items_.size()) return {};
    if (items_[at].is_edge()) {
      const bool may_stand_here = !atom.group && (at == 0 || atom.lookahead);
      const bool passes = atom.test.mentions()[edge_fact] && atom.test.passes(Facts().set(edge_fact));
      return may_stand_here && passes ? ~Combinations() : Combinations();
    }
    Combinations result;
    for (const ItemReading& reading : items_[at].readings) {
      if (atom.test.passes(reading.facts)) result |= agreeing_with(reading.facts, atom.agreement);
    }
    return result;
  }

  // Tries each way in order of preference, and leaves the first that reaches the end of its rule in path_.
  bool search(const std::vector<Transition>& ways, size_t at, const Combinations& agreed) {
    for (const Transition way : ways) {
      if (way.ends_rule()) return true;
      const Atom& atom = stage_.atom(way.atom);
      const Combinations left = agreed & matching(atom, at);
      if (left.none()) continue;
      path_.push_back({&atom, way.opens_group, at, left});
      if (search(atom.follow, at + 1, left)) return true;
      path_.pop_back();
    }
    return false;
  }

  // Gives those of the agreed combinations with which the rule can reach its end in any way at all.
  [[nodiscard]] Combinations completing(const Atom& atom, size_t at, const Combinations& agreed) const {
    Combinations result;
    for (const Transition way : atom.follow) {
      if (way.ends_rule()) return agreed;
      const Combinations left = agreed & ~result & matching(stage_.atom(way.atom), at + 1);
      if (left.any()) result |= completing(stage_.atom(way.atom), at + 1, left);
    }
    return result;
  }

  [[nodiscard]] Item phrase(const Group& group, std::span<const Taken> parts) const {
    const auto first_that = [&](auto predicate) -> const Taken* {
      const auto found = std::ranges::find_if(parts, predicate, &Taken::atom);
      return found == parts.end() ? nullptr : &*found;
    };
    const Taken* head = first_that([](const Atom* atom) { return atom->head; });
    if (head == nullptr) head = &parts.front();
    Item result = items_[head->at];
    result.first = items_[parts.front().at].first;
    result.last = items_[parts.back().at].last;
    if (group.name) {
      result.name = grammar_.literal_names[number_of(*group.name)];
      result.name_segment.reset();
    } else if (const Taken* namer = first_that([](const Atom* atom) { return atom->names; })) {
      const Item& item = items_[namer->at];
      result.name = item.name_by(*item.first_passing(namer->atom->test));
      result.name_segment = item.name_segment;
    }
    const bool agrees =
        first_that([](const Atom* atom) { return atom->agreement != Agreement::none; }) != nullptr;
    const Taken& last = parts.back();
    result.readings =
        narrowed(*head, group, agrees ? completing(*last.atom, last.at, last.agreed) : ~Combinations());
    return result;
  }

  [[nodiscard]] std::vector<ItemReading> narrowed(const Taken& head, const Group& group,
                                                  const Combinations& agreed) const {
    const Agreement agreement = head.atom->agreement;
    const Facts agreed_cases = values_in(agreed) & all_cases;
    std::vector<ItemReading> readings;
    for (ItemReading reading : items_[head.at].readings) {
      const Combinations left = agreed & agreeing_with(reading.facts, agreement);
      if (!head.atom->test.passes(reading.facts) || left.none()) continue;
      if (agreement == Agreement::full) reading.facts &= values_in(left) | ~values_in(~Combinations());
      if ((agreement == Agreement::none || lacks(reading.facts, cases)) && agreed_cases != all_cases)
        reading.facts = (reading.facts & ~all_cases) | agreed_cases;
      for (const auto& [label, fact] : grammar_.labels)
        reading.facts[fact] = group.labels[fact] || (group.keeps_labels && reading.facts[fact]);
      add_for_each_case(readings, reading);
    }
    return readings;
  }

  const Grammar& grammar_;
  const Stage& stage_;
  const std::vector<Item>& items_;
  std::vector<Taken> path_;
};

Item word_at(const Grammar& grammar, const Batch& batch, size_t segment) {
  Item item{.head = segment, .first = segment, .last = segment, .name_segment = segment};
  for (const ItemReading& reading : readings_of(grammar, batch, segment))
    add_for_each_case(item.readings, reading);
  return item;
}

// Lays out the dependency tree of one sentence.
struct Tree {
  const Grammar& grammar;
  const Batch& batch;
  const Sentence& sentence;

  [[nodiscard]] std::vector<size_t> children(size_t parent) const {
    std::vector<size_t> result;
    for (size_t i = sentence.begin; i < sentence.end; ++i) {
      if (sentence.begin + batch.arcs[i].head == parent + 1) result.push_back(i);
    }
    return result;
  }

  void cover_subtree(Item& item, size_t segment) const {
    item.first = std::min(item.first, segment);
    item.last = std::max(item.last, segment);
    for (const size_t child : children(segment)) cover_subtree(item, child);
  }

  [[nodiscard]] Item node(size_t segment, const std::string& label) const {
    const auto relation = [&](size_t i) { return batch.vocabulary->annotation(batch.arcs[i].relation); };
    Facts facts;
    facts.set(grammar.labels.at(label));
    for (const size_t child : children(segment)) {
      if (relation(child) == "fixed") facts.set(grammar.labels.at("Fixed"));
    }
    for (const auto& [name, fact] : grammar.annotations) {
      facts[fact] = relation(segment) == name || relation(segment).starts_with(name + ":") ||
                    batch.vocabulary->annotation(batch.arcs[segment].upos) == name;
    }
    Item item = word_at(grammar, batch, segment);
    for (ItemReading& reading : item.readings) reading.facts |= facts;
    if (label != "Head") cover_subtree(item, segment);
    return item;
  }

  [[nodiscard]] std::vector<std::vector<Item>> lists() const {
    std::vector<std::vector<Item>> result;
    for (size_t head = sentence.begin; head < sentence.end; ++head) {
      if (!node(head, "Head").first_passing(*grammar.tree_heads)) continue;
      std::vector<Item>& items = result.emplace_back(1, node(head, "Head"));
      for (const size_t child : children(head)) {
        const size_t last = items.emplace_back(node(child, "Child")).last;
        for (const size_t grandchild : children(child))
          items.emplace_back(node(grandchild, "Grandchild")).last = last;
      }
    }
    return result;
  }
};

}  // namespace

std::optional<ItemReading> Item::first_passing(const Test& test) const {
  const auto order = [](const ItemReading& reading) {
    return std::pair(reading.lemma, first_value(reading.facts, cases));
  };
  std::optional<ItemReading> best;
  for (const ItemReading& reading : readings) {
    if (test.passes(reading.facts) && (!best || order(reading) < order(*best))) best = reading;
  }
  return best;
}

std::string Item::name_by(const ItemReading& reading) const { return name.value_or(to_lower(reading.lemma)); }

std::vector<ItemReading> readings_of(const Grammar& grammar, const Batch& batch, size_t segment) {
  std::vector<ItemReading> readings;
  for (const Reading& reading : batch.vocabulary->set(batch.segments[segment].set)) {
    const std::string lemma(batch.vocabulary->lemma(reading.lemma));
    const Tag& tag = batch.vocabulary->tag(reading.tag);
    Facts facts(tag.to_string());
    if (tag.none()) facts.set(*find_feature("ign"));
    if (const auto listed = grammar.lemmas.find(to_lower(lemma)); listed != grammar.lemmas.end())
      facts |= listed->second;
    facts[capital_fact] = to_lower(lemma) != lemma;
    facts[digits_fact] = lemma.find_first_of("0123456789") == 0;
    readings.push_back({lemma, facts});
  }
  return readings;
}

std::vector<std::vector<Item>> phrases_of(const Grammar& grammar, const Batch& batch,
                                          const Sentence& sentence) {
  std::vector<std::vector<Item>> lists;
  if (grammar.tree_heads) {
    lists = Tree{grammar, batch, sentence}.lists();
  } else {
    lists.emplace_back();
    for (size_t i = sentence.begin; i < sentence.end; ++i) lists.back().push_back(word_at(grammar, batch, i));
  }
  for (std::vector<Item>& items : lists) {
    items.insert(items.begin(), Item());
    items.emplace_back();
    for (const Stage& stage : grammar.stages) items = Matcher(grammar, stage, items).rewritten();
    std::erase_if(items, [](const Item& item) { return item.is_edge(); });
  }
  return lists;
}

}  // namespace ramka::naive
