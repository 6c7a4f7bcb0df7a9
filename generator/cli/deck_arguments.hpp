// The options about reading a deck.

#pragma once

#include "generator/kit/decks/deck_options.hpp"

namespace hustings {

class Arguments;

/// The options that say how to read a deck's file. Each has a key in kit.yaml too.
class DeckArguments {
 public:
  void declare(Arguments& arguments);
  /// Throws for a wrong call.
  DeckOptions options() const;
  bool any() const;

 private:
  Names columns_;
  Names sheets_;
  std::string encoding_;
  std::string language_;
  std::string header_;
  std::string overflow_;
  Names markup_;
  Names replacements_;
};

}  // namespace hustings
