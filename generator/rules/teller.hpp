// The messages under `at-terminal`, worded for the terminal.

#pragma once

#include "generator/l10n/catalogue.hpp"
#include "generator/rules/finding.hpp"

namespace hustings {

class Teller {
 public:
  /// `texts` are a catalogue's. `say` may be empty if nothing is told.
  Teller(Value texts, Say say) : texts_(std::move(texts)), say_(std::move(say)) {}

  /// `id` is the dotted key after `at-terminal.`.
  std::string operator()(std::string_view id, Record arguments = {}) const {
    const Value* message = &texts_.member("at-terminal", {});
    for (const std::string& key : split(id, ".")) message = &message->member(key, {});
    return say_(with_arguments(*message, std::move(arguments)));
  }

  std::string say(const Value& value) const { return say_(value); }
  const Say& sayer() const { return say_; }

 private:
  Value texts_;
  Say say_;
};

}  // namespace hustings
