// What never came up in a script's games.

#include <fmt/format.h>

#include "generator/games/script/faults.hpp"
#include "generator/games/script/survey.hpp"
#include "generator/kit/deck_pieces.hpp"
#include "generator/rules/play_checks.hpp"

namespace hustings::script {
namespace {

/// A line that only closes a block, or raises an error, is not meant to run. Nor is a function's first line
/// run.
bool is_worth_running(std::string_view code) {
  const auto starts = [&](std::string_view word) { return code.starts_with(word); };
  return std::ranges::none_of(std::array{"end", "else", "error", "}", "function", "local function"}, starts);
}

Finding lines_note(const Data& data, const Survey& survey) {
  constexpr std::size_t kMostTold = 8;
  constexpr std::size_t kLongestCode = 60;
  List unseen;
  std::string told;
  for (const auto& [line, has_run] : survey.lines) {
    const Location where = location_of(line, data);
    if (has_run || !where.source) continue;
    const std::string code = where.source->text.substr(where.offset, where.length);
    if (!is_worth_running(code) || code.find("function(") != std::string::npos) continue;
    const std::string place = fmt::format("{}.lua:{}", data.program().files[line.file].name, line.number);
    unseen.emplace_back(place);
    if (unseen.size() <= kMostTold)
      told +=
          fmt::format("\n{:16}{}{}", "", place, code.size() <= 2 * kLongestCode ? "  " + as_told(code) : "");
  }
  const std::string games = with_commas(survey.games);
  const std::string summary = unseen.empty()
                                  ? fmt::format("every line of the rules ran in {} games", games)
                                  : fmt::format("{} line{} did not run in {} games:{}", unseen.size(),
                                                unseen.size() == 1 ? "" : "s", games, told);
  return {"lines-seen", Finding::Status::note, summary, {}, {{"unseen", unseen}}};
}

void add_cards_note(const Data& data, const OptionsSeen& seen, Findings& findings) {
  std::size_t total = 0;
  Names unseen;
  for (const Deck& deck : data.program().decks) {
    const auto is_seen = [&](const Card& card) { return seen.has(card.id); };
    const auto names_it = [&](const File& file) { return names_deck(file.text, deck.name); };
    if (std::ranges::none_of(deck.cards, is_seen) && std::ranges::none_of(data.program().files, names_it))
      continue;
    total += deck.cards.size();
    for (const Card& card : deck.cards) {
      if (!is_seen(card)) unseen.push_back(as_told(card.id));
    }
  }
  if (total > 0) findings.push_back(coverage_note("cards-seen", "cards", total, unseen));
}

/// The options that are known of are those that came up, and those that a message or a table names.
void add_options_note(const Data& data, const RefereeFile* referee, const OptionsSeen& seen,
                      Findings& findings) {
  std::set<std::string> known;
  for (const auto& [question, options] : seen.by_question) {
    if (!question.empty()) known.insert(options.begin(), options.end());
  }
  for (const std::string& id : data.words.ids_under("options")) known.insert(id);
  if (referee != nullptr) {
    for (const RefereeFile::Named& named : referee->named) known.insert(named.option);
  }
  Names unseen;
  for (const std::string& option : known) {
    if (!seen.has(option)) unseen.push_back(as_told(option));
  }
  if (!known.empty()) findings.push_back(coverage_note("options-seen", "options", known.size(), unseen));
}

Finding rows_note(const RefereeFile& referee, const Survey& survey) {
  std::size_t total = 0;
  Names unseen;
  for (std::size_t table = 0; table < referee.tables.size(); ++table) {
    for (std::size_t row = 0; row < referee.sheet.rows(table).size(); ++row, ++total) {
      if (!survey.rows.contains({table, row}))
        unseen.push_back(referee.sheet.rows(table)[row].member("label", {}).as_name({}));
    }
  }
  return coverage_note("rows-seen", "rows of the referee's tables", total, unseen);
}

}  // namespace

void add_coverage_notes(const Data& data, const RefereeFile* referee, const Survey& survey,
                        const OptionsSeen& seen, Findings& findings) {
  add_cards_note(data, seen, findings);
  add_options_note(data, referee, seen, findings);
  findings.push_back(lines_note(data, survey));
  if (data.tables) findings.push_back(rows_note(*referee, survey));
}

}  // namespace hustings::script
