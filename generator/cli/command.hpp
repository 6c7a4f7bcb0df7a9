// What every command has in common.

#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <ostream>
#include <string>

#include "generator/base/text.hpp"
#include "generator/cli/deck_arguments.hpp"
#include "generator/impose/paper.hpp"
#include "generator/pipeline/workspace.hpp"
#include "generator/rules/kit_with_rules.hpp"

namespace hustings {

inline constexpr const char* kSummary = "Turns game data into print-and-play PDFs, and plays the same data.";

/// How a command declares its arguments. It keeps the parser's slow header out of all files but one.
class Arguments {
 public:
  virtual ~Arguments() = default;

  /// A name without a dash is a positional argument, which is required unless it is in square brackets.
  virtual void text(const std::string& name, const std::string& shape, std::string& value,
                    const std::string& help) = 0;
  /// An option that may be repeated, or a positional argument that takes the rest.
  virtual void texts(const std::string& name, const std::string& shape, Names& values,
                     const std::string& help) = 0;
  virtual void number(const std::string& name, std::optional<std::int64_t>& value, std::int64_t least,
                      std::int64_t most, const std::string& help) = 0;
  virtual void flag(const std::string& name, bool& value, const std::string& help) = 0;
};

// Arguments that several commands take.
/// `KIT`. A lone deck has no game.
void declare_kit(Arguments& arguments, std::string& kit, bool needs_game);
void declare_games(Arguments& arguments, std::optional<std::int64_t>& games, std::int64_t usual);
/// With no `usual` seed, each run draws one.
void declare_seed(Arguments& arguments, std::optional<std::int64_t>& seed, std::optional<std::int64_t> usual);

/// What a running command has to work with.
struct Invocation {
  Workspace& workspace;
  std::istream& in;
  std::ostream& out;
  Diagnostics& diagnostics;
  /// Shows what a long run is doing, in place of what it showed before. An empty text clears it.
  std::function<void(const std::string&)> progress;
  /// Likewise for a run of minutes. Where there is no terminal, it leaves a line for each stage, which is
  /// what stands before any colon.
  std::function<void(const std::string&)> stage;
  /// Shows problems now, and then a remark. The others are shown when the command ends.
  std::function<void(const Diagnostics&, const std::string&)> show;

  std::optional<std::string> read_line() const {
    std::string line;
    return std::getline(in, line) ? std::optional(line) : std::nullopt;
  }

  Invocation with(Diagnostics& others) const { return {workspace, in, out, others, progress, stage, show}; }
};

/// A command that loads kits. Every one does, so the options for that are here.
class Command {
 public:
  virtual ~Command() = default;

  /// Two words for a command of a group, such as `translate export`.
  virtual std::string name() const = 0;
  virtual std::string summary() const = 0;
  virtual void declare(Arguments& arguments) = 0;
  /// Says whether what was asked about passed. Bad input throws.
  virtual bool run(const Invocation& call) const = 0;

  void declare_common(Arguments& arguments);
  int jobs() const;

 protected:
  /// For a command that takes the options about decks.
  void declare_deck_options(Arguments& arguments) { deck_arguments_.declare(arguments); }
  /// For a command that plays or counts games.
  void declare_variant(Arguments& arguments);
  const DeckArguments& deck_arguments() const { return deck_arguments_; }

  /// In a draft, a faulty row of a deck is only a warning.
  KitWithRules load(const std::string& kit, const Invocation& call, bool is_draft = false) const;
  /// A kit that must have a ruleset. The settings of `more` come after the command's own.
  KitWithRules load_game(const std::string& kit, const Invocation& call, LoadOptions more = {}) const;
  /// `call.stage`, unless the command is quiet.
  std::function<void(const std::string&)> long_progress(const Invocation& call) const;

  bool has_settings() const { return !settings_.empty(); }
  const std::string& locales_folder() const { return locales_; }
  bool quiet() const { return quiet_; }

 private:
  KitWithRules load_with(const std::string& kit, const Invocation& call, LoadOptions options) const;

  Names settings_;
  std::string variant_;
  DeckArguments deck_arguments_;
  std::string locales_;
  std::optional<std::int64_t> jobs_;
  bool quiet_ = false;
};

/// A command that asks one kit's game a question, and answers in words or JSON.
class ReportCommand : public Command {
 public:
  void declare(Arguments& arguments) final;
  bool run(const Invocation& call) const final;

 protected:
  const std::string& kit_name() const { return kit_; }

 private:
  virtual void declare_own(Arguments& arguments) = 0;
  /// The kit has a ruleset.
  virtual Report report(const KitWithRules& kit, const Invocation& call) const = 0;

  std::string kit_;
  bool json_ = false;
};

/// By its id or its size. `others` are further words that the option takes, for the hint.
Paper paper_named(const std::string& name, const Names& others = {});
Level level_named(const std::string& name);
/// One that is short enough to type again.
std::int64_t fresh_seed();

/// The first word of a command of two words, or nothing.
std::string group_of(const Command& command);
/// What the commands of a group do.
std::string summary_of_group(const std::string& group);

/// In the order of the help.
std::vector<std::unique_ptr<Command>> all_commands();

std::unique_ptr<Command> build_command();
std::unique_ptr<Command> export_command();
std::unique_ptr<Command> studio_command();
std::unique_ptr<Command> schema_command();
std::unique_ptr<Command> new_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> replay_command();
std::unique_ptr<Command> simulate_command();
std::unique_ptr<Command> tune_command();
std::unique_ptr<Command> referee_learn_command();
std::unique_ptr<Command> odds_command();
std::unique_ptr<Command> score_command();
std::unique_ptr<Command> translate_export_command();
std::unique_ptr<Command> translate_import_command();
std::unique_ptr<Command> translate_status_command();

}  // namespace hustings
