#include "generator/cli/printing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/check/prose.hpp"
#include "generator/cli/progress_bar.hpp"
#include "generator/kit/extras.hpp"
#include "generator/translate/locales.hpp"

namespace hustings {
namespace {

std::optional<int> ppi_limit_in(const std::string& argument) {
  constexpr int kLeast = 30;
  constexpr int kMost = 10'000;
  if (argument.empty() || argument == "none") return std::nullopt;
  const std::int64_t ppi = whole_number(argument).value_or(0);
  if (ppi < kLeast || ppi > kMost)
    fail_usage(fmt::format("--max-ppi takes a whole number from {} to {}, or none, and not '{}'", kLeast,
                           kMost, argument));
  return static_cast<int>(ppi);
}

/// A card that contradicts its effect can be printed, so what is an error for `check` is a warning here.
void warn_of_wrong_texts(const KitWithRules& kit, Diagnostics& diagnostics) {
  for (const Diagnostic& problem : check_own_texts(kit).problems) {
    if (problem.severity == Diagnostic::Severity::error)
      diagnostics.warn(problem.where, problem.message, problem.hint);
  }
}

}  // namespace

void PrintCommand::declare(Arguments& arguments) {
  arguments.texts("KIT", "", kits_,
                  "Bundled kits' names, folders with a kit.yaml, or .csv, .tsv, .xlsx or .ods decks");
  arguments.text("--paper",
                 name() == "build" ? "letter|a4|legal|a3|tabloid|all" : "letter|a4|legal|a3|tabloid", paper_,
                 "The paper to lay out for, or its size, as in 13x19in (default: letter)");
  arguments.text("--lang", "TAG|all", language_, "The language to print in (default: the kit's own)");
  arguments.texts("--only", "PART,...", only_, "Only these parts");
  arguments.texts("--cards", "IDS", cards_, "Only these cards, by id, number or range, as in 4,7-9");
  arguments.text(
      "--size", "SIZE", size_,
      "The cards' size: poker, bridge, mini, tarot, square, euro-poker, or as in 70x120mm or 25mm");
  arguments.text("--shape", "SHAPE", shape_,
                 "How the cards are cut: rectangle, rounded, round, hex or hex-flat");
  arguments.flag("--landscape", landscape_, "Make the cards wider than they are tall");
  arguments.text("--max-ppi", "N|none", max_ppi_,
                 name() == "build" ? "Resample pictures that are well above this as printed (default: 600)"
                                   : "Resample pictures that are well above this (default: the image's own)");
  arguments.flag("--low-ink", low_ink_, "Turn fills into faint tints, and fade pictures");
  arguments.flag("--draft", draft_, "Give pages whatever is wrong on them, with each fault marked in red");
  declare_own(arguments);
  declare_deck_options(arguments);
  arguments.text("-o,--output", "DIR", folder_, "The folder to write into (default: output)");
  arguments.flag("--strict", strict_, "Fail on warnings");
}

PrintOptions PrintCommand::print_options() const {
  PrintOptions options{
      .low_ink = low_ink_, .draft = draft_, .cards = split_at_commas(cards_), .size_name = lower_case(size_)};
  std::erase(options.size_name, ' ');
  if (!max_ppi_.empty() || name() != "build") options.max_ppi = ppi_limit_in(max_ppi_);
  if (!shape_.empty()) {
    const auto kind =
        static_cast<CutShape::Kind>(choice_in_call(lower_case(shape_), cut_shape_names(), "shape"));
    options.card_format.shape = std::make_shared<const CutShape>(CutShape{.kind = kind});
  }
  if (landscape_) options.card_format.landscape = true;
  try {
    if (!size_.empty())
      options.card_format.size = read_card_size({.kind = Node::Kind::scalar, .text = options.size_name});
  } catch (const Error& error) {
    fail_usage("--size: " + error.diagnostics().front().message, error.diagnostics().front().hint);
  }
  return options;
}

std::vector<Paper> PrintCommand::papers() const {
  return lower_case(paper_) == "all" ? std::vector(kPapers.begin(), kPapers.end())
                                     : std::vector{paper_named(paper_, {"all"})};
}

std::filesystem::path PrintCommand::output_folder() const {
  if (folder_.empty()) fail_usage("-o needs the name of a folder");
  return folder_;
}

std::vector<KitWithRules> PrintCommand::load_kits(const Invocation& call) const {
  std::vector<KitWithRules> kits;
  Names known;
  for (const std::string& name : kits_) {
    call.diagnostics.attempt([&] {
      KitWithRules kit = load(name, call, draft_);
      if (std::ranges::count(kits, kit.name, &Kit::name) > 0)
        fail_usage(fmt::format("two kits are named '{}', and one would overwrite the other", kit.name));
      if (kit.ruleset) warn_of_wrong_texts(kit, call.diagnostics);
      std::ranges::transform(kit.parts, std::back_inserter(known), &Part::id);
      kits.push_back(std::move(kit));
    });
  }
  call.diagnostics.stop_on_error();
  for (const std::string& part : split_at_commas(only_)) {
    if (const char* lack = source_of_extra_part(part);
        lack != nullptr && std::ranges::count(known, part) == 0)
      fail_usage(fmt::format("there is no part '{}' without {}", part, lack));
    choice_in_call(part, known, "part");
  }
  return kits;
}

BuildRequest PrintCommand::request_for(const KitWithRules& kit, PrintOptions options, bool cards_only,
                                       const Invocation& call) const {
  BuildRequest request{{},
                       papers(),
                       only_.empty() ? kit.usual_parts() : split_at_commas(only_),
                       Purpose::print,
                       std::move(options)};
  if (!quiet()) request.progress = progress_bar(call.progress);
  if (only_.empty() && (cards_only || !cards_.empty())) {
    std::erase_if(request.parts, [&](const std::string& id) { return !kit.find_part(id)->has_cards(); });
    if (request.parts.empty()) fail({}, fmt::format("'{}' has no cards", kit.name));
  }
  if (request.parts.empty() && kit.ruleset)
    call.diagnostics.note({}, fmt::format("'{}' has nothing to print", kit.name),
                          "add a deck, a referee.yaml or some 'parts'");
  const Locales locales(kit, call.workspace.bundle(), locales_folder(), call.diagnostics);
  for (const std::string& tag : locales.to_print(language_))
    call.diagnostics.attempt([&] {
      request.languages.push_back(
          locales.edition(tag, call.diagnostics, draft_ ? Reading::draft : Reading::print));
    });
  return request;
}

void PrintCommand::require_clean(Diagnostics& diagnostics) const {
  const bool has_flaws =
      diagnostics.has(Diagnostic::Flaw::overflow) || diagnostics.has(Diagnostic::Flaw::lack);
  if (has_flaws && !draft_)
    diagnostics.note({}, "--draft gives the pages all the same, with each fault marked in red");
  diagnostics.stop_on_error();
  if (strict_ && diagnostics.has_warnings())
    fail({}, "nothing was written, because --strict makes warnings fail");
}

}  // namespace hustings
