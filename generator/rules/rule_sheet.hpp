// Reading rules.yaml.

#pragma once

#include <functional>
#include <initializer_list>
#include <span>

#include "engine/core/ruling.hpp"
#include "generator/rules/ruleset.hpp"

namespace hustings {

/// Reads the numbers of a rules.yaml, each into the engine's rules and into the values that paper prints.
/// One line does both, so the two cannot differ.
class RuleSheet {
 public:
  using WithUnit = std::function<Value(int)>;

  struct Entry {
    std::string key;
    int& number;
    int least;
    int most;
    WithUnit with_unit = [](int plain) { return plain; };  ///< Gives the number its unit.
  };

  /// `sections` are all the keys of the file but `ruleset`, `variant` and `rulings`.
  RuleSheet(const GameFiles& files, Names sections, RuleTexts& texts);

  /// Marks a value as the rule number at `path`, which the rulebook then has to state.
  Value mark(const Value& value, const std::string& path, const Location& where);

  /// Reads a section of numbers. `others` may also be in it, and `read_others` reads those.
  void section(const std::string& name, std::initializer_list<Entry> entries, const Names& others = {},
               const std::function<void(const Fields&, Record&)>& read_others = {});

  /// Reads the numbers of the game's optional variant, which a kit may leave out. Says whether `variant`
  /// chooses it.
  bool variant(const std::string& name, std::initializer_list<Entry> entries);

  /// Reads a reading for each ruling, and offers the sentence that states it.
  template <class Reading>
  void rulings(std::span<const RulingSpec<Reading>> specs, std::span<Reading> readings) {
    std::vector<Names> options;
    for (const RulingSpec<Reading>& spec : specs) {
      Names& names = options.emplace_back(Names{std::string(spec.id)});
      for (const auto& option : spec.options) {
        if (!option.id.empty()) names.emplace_back(option.id);
      }
    }
    const std::vector<std::size_t> chosen = read_rulings(options);
    for (std::size_t i = 0; i < specs.size(); ++i) {
      readings[i] = chosen[i] == 0 ? Reading::none : specs[i].options[chosen[i] - 1].reading;
    }
  }

  /// Reports a contradiction between numbers, unless `holds`. Of `paths`, one given by `--set` is blamed
  /// first.
  void require(bool holds, const Names& paths, const std::string& message,
               const std::string& hint = {}) const;

  /// Likewise for numbers that can be played, and are probably a slip.
  void expect(bool holds, const Names& paths, const std::string& message) const;

  const Fields& file() const { return file_; }
  Record take_values() { return std::move(values_); }

 private:
  const Location& blame(const Names& paths) const;
  /// Each of `rulings` is an id and then its readings. The result counts readings from 1; 0 is `none`.
  std::vector<std::size_t> read_rulings(const std::vector<Names>& rulings);

  const GameFiles& files_;
  Fields file_;
  RuleTexts& texts_;
  Record values_;
};

}  // namespace hustings
