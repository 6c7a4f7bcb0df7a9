#include "generator/rules/rule_sheet.hpp"

#include <sstream>

#include "generator/formats/setting.hpp"

namespace hustings {
namespace {

Names with_common_keys(Names sections) {
  sections.insert(sections.end(), {"ruleset", "variant", "rulings"});
  return sections;
}

const Node& nearest_node(const Node& file, const std::string& path) {
  const Node* node = &file;
  std::istringstream keys(path);
  for (std::string key; std::getline(keys, key, '.');) {
    if (const Node* inner = node->find(key)) node = inner;
  }
  return *node;
}

}  // namespace

RuleSheet::RuleSheet(const GameFiles& files, Names sections, RuleTexts& texts)
    : files_(files),
      file_(files.rules, with_common_keys(std::move(sections)), files.diagnostics),
      texts_(texts) {}

Value RuleSheet::mark(const Value& value, const std::string& path, const Location& where) {
  Number number = *value.as<Number>();
  number.rule = static_cast<std::uint16_t>(texts_.numbers.size() + 1);
  texts_.numbers.push_back({path, number, where});
  return number;
}

void RuleSheet::section(const std::string& name, std::initializer_list<Entry> entries, const Names& others,
                        const std::function<void(const Fields&, Record&)>& read_others) {
  Diagnostics& diagnostics = files_.diagnostics;
  Names keys = others;
  for (const Entry& entry : entries) keys.push_back(entry.key);
  Record values;
  diagnostics.attempt([&] {
    const Fields fields(file_[name], keys, diagnostics);
    for (const Entry& entry : entries) {
      diagnostics.attempt([&] {
        entry.number = fields[entry.key].as_int(entry.least, entry.most);
        values.emplace_back(
            entry.key, mark(entry.with_unit(entry.number), name + "." + entry.key, fields[entry.key].where));
      });
    }
    if (read_others) read_others(fields, values);
  });
  values_.emplace_back(name, std::move(values));
}

bool RuleSheet::variant(const std::string& name, std::initializer_list<Entry> entries) {
  const bool has_numbers = file_.find(name) != nullptr;
  if (has_numbers) {
    section(name, entries);
  } else {
    values_.emplace_back(name, Value());
  }
  bool is_chosen = false;
  files_.diagnostics.attempt([&] {
    const Node* chosen = file_.find("variant");
    is_chosen = chosen != nullptr && chosen->as_choice({"none", name}, "variant") == 1;
    if (is_chosen && !has_numbers)
      fail(chosen->where, "this kit has no numbers for the variant",
           "give them in rules.yaml, under '" + name + "'");
  });
  return is_chosen;
}

std::vector<std::size_t> RuleSheet::read_rulings(const std::vector<Names>& rulings) {
  Diagnostics& diagnostics = files_.diagnostics;
  std::vector<std::size_t> chosen(rulings.size());
  Names ids;
  for (const Names& ruling : rulings) ids.push_back(ruling.front());
  Record values;
  diagnostics.attempt([&] {
    const Fields fields(file_["rulings"], ids, diagnostics, "ruling");
    for (std::size_t i = 0; i < ids.size(); ++i) {
      diagnostics.attempt([&] {
        Names readings = rulings[i];
        readings.front() = "none";
        chosen[i] = fields[ids[i]].as_choice(readings, "reading");
        const std::string prefix = "rulings." + ids[i] + ".";
        const Value text =
            files_.catalogue.phrase(chosen[i] == 0 ? "as-written" : prefix + readings[chosen[i]]);
        values.emplace_back(ids[i], Record{{"id", ids[i]},
                                           {"value", readings[chosen[i]]},
                                           {"gap", files_.catalogue.phrase(prefix + "gap")},
                                           {"text", text}});
        texts_.rulings.push_back({ids[i], text.as<Phrase>()->message->id, fields[ids[i]].where});
      });
    }
  });
  values_.emplace_back("rulings", std::move(values));
  return chosen;
}

const Location& RuleSheet::blame(const Names& paths) const {
  const Node* blamed = &nearest_node(files_.rules, paths.front());
  for (const std::string& path : paths) {
    const Node& node = nearest_node(files_.rules, path);
    if (is_from_setting(node.where)) blamed = &node;
  }
  return blamed->where;
}

void RuleSheet::require(bool holds, const Names& paths, const std::string& message,
                        const std::string& hint) const {
  if (!holds)
    files_.diagnostics.add({message, blame(paths), hint, Diagnostic::Severity::error, "data-numbers"});
}

void RuleSheet::expect(bool holds, const Names& paths, const std::string& message) const {
  if (!holds)
    files_.diagnostics.add({message, blame(paths), {}, Diagnostic::Severity::warning, "data-numbers"});
}

}  // namespace hustings
