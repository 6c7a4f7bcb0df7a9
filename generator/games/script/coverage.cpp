// What never came up in a script's games, and whether all that it says can be worded.

#include <fmt/format.h>

#include "generator/games/script/checks.hpp"
#include "generator/games/script/faults.hpp"
#include "generator/kit/deck_pieces.hpp"
#include "generator/l10n/wording.hpp"

namespace hustings::script {
namespace {

constexpr auto kWarning = Diagnostic::Severity::warning;

/// What some slower games showed, in which each line and saying is noted.
struct Survey {
  LinesRun lines;
  std::map<std::pair<std::string, Line>, Saying> sayings;  ///< The first from each place.
  std::set<std::pair<std::size_t, std::size_t>> rows;
  std::map<const Measure*, bool>
      measures;  ///< Those that were read, and whether they were ever more than blank.
  std::int64_t games = 0;

  Survey& operator+=(const Survey& other) {
    for (const auto& [line, has_run] : other.lines) lines[line] = lines[line] || has_run;
    sayings.insert(other.sayings.begin(), other.sayings.end());
    rows.insert(other.rows.begin(), other.rows.end());
    for (const auto& [measure, has_value] : other.measures)
      measures[measure] = measures[measure] || has_value;
    games += other.games;
    return *this;
  }
};

/// Where there are tables, half of the players follow them.
void survey_game(const Data& data, Survey& survey, Random& random) {
  const int players = data.players.least + random.below(data.players.most - data.players.least + 1);
  const ScriptGame game = data.game(
      {.players = players, .watch = Settings::Watch::invariants, .is_heard = true, .lines = &survey.lines});
  const Players bots =
      Players::first(players).where([&](Player /*player*/) { return data.tables && random.below(2) == 0; });
  ++survey.games;
  for (State state = game.start();;) {
    for (const Saying& saying : state.sayings) {
      if (!saying.id.empty() && !saying.lines.empty())
        survey.sayings.try_emplace({saying.id, saying.lines.front()}, saying);
    }
    if (!state.prompt.open()) return;
    int choice = random.below(state.prompt.choices);
    if (state.prompt.kind == Prompt::Kind::decision && data.tables) {
      const auto [verdict, fault, readings] = decide(game.machine(state), *data.tables, random.roll());
      if (!verdict) return;
      for (const Reading& reading : readings)
        survey.measures[reading.measure] = survey.measures[reading.measure] || reading.value != Datum();
      if (!verdict->is_forced) survey.rows.emplace(verdict->table, verdict->row);
      if (bots.has(state.prompt.player)) choice = *verdict->choice;
    }
    game.apply(state, game.move(state, choice));
  }
}

/// A message whose key is nearly a name of the script's would never be used.
void warn_of_keys(const Data& data, const OptionsSeen& seen, Diagnostics& problems) {
  Names questions;
  Names options;
  Names measures{"option"};
  Names invariants;
  for (const auto& [question, offered] : seen.by_question) {
    questions.push_back(as_told(question));
    for (const std::string& option : offered) options.push_back(as_told(option));
  }
  for (const Function& fact : data.definitions.facts) measures.push_back(as_told(fact.name));
  for (const Deck& deck : data.program().decks)
    measures.insert(measures.end(), deck.columns.begin(), deck.columns.end());
  for (const Function& invariant : data.definitions.invariants) invariants.push_back(invariant.name);
  for (const auto& [group, known] :
       std::vector<std::pair<std::string, const Names*>>{{"questions", &questions},
                                                         {"options", &options},
                                                         {"referee.do", &options},
                                                         {"facts", &measures},
                                                         {"referee.if", &measures},
                                                         {"referee.most", &measures},
                                                         {"referee.least", &measures},
                                                         {"invariants", &invariants}}) {
    Names keys;
    const Names ids = data.words.ids_under(group);
    for (const std::string& id : ids) keys.push_back(id.substr(0, id.find('.')));
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const std::optional<std::string> meant =
          std::ranges::count(*known, keys[i]) == 0 ? nearest(keys[i], *known) : std::nullopt;
      if (!meant || std::ranges::count(keys, *meant) > 0) continue;
      problems.warn(origin_of(data.words.find(group + "." + ids[i])),
                    fmt::format("nothing uses the message {}.{}", group, ids[i]), suggest(keys[i], {*meant}));
    }
  }
}

Finding check_sayings(const Data& data, const Survey& survey, const OptionsSeen& seen, const Say& say) {
  Diagnostics problems;
  warn_of_keys(data, seen, problems);
  for (const auto& [key, saying] : survey.sayings) {
    try {
      say(worded(saying, data));
    } catch (const Error& error) {
      Diagnostic problem = error.diagnostics().front();
      const Location call = location_of(key.second, data);
      if (problem.where.source != call.source) {
        problem.details.push_back(fmt::format("said at {}:{}, with {}", call.source->name, call.line(),
                                              as_told(text_of(saying.values))));
        problem.hint = "a message has the values that 'say' gives it, and the kit's own";
      }
      problems.add(problem);
    }
  }
  Finding finding = Finding::from(
      std::string(kMessagesSaid.id),
      fmt::format("the kit has words for all that was said in {} games", with_commas(survey.games)),
      problems.all());
  if (problems.all().empty()) finding.status = Finding::Status::not_seen;
  return finding;
}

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

void warn_of_blanks(const Data& data, const Survey& survey, Finding& finding) {
  for (const QuestionTable& table : data.tables->tables) {
    for (const Row& row : table.rows) {
      for (const Pick& pick : row.picks) {
        for (const auto& [measure, wants_most] : pick.preferences) {
          const auto read = survey.measures.find(&measure);
          if (read == survey.measures.end() || read->second) continue;
          finding.problems.push_back(
              {fmt::format("'{}' was blank for every option of '{}', so it decides nothing", measure.name,
                           table.question),
               data.table_places.at(table.question),
               "a column is about cards, and a fact without a third parameter is about players", kWarning});
        }
      }
    }
  }
}

/// A slip in an option's name would leave its row to be passed over.
void warn_of_slips(const Data& data, const RefereeFile& referee, const OptionsSeen& seen, Finding& finding) {
  Names questions;
  for (const auto& entry : seen.by_question) {
    if (!entry.first.empty()) questions.push_back(as_told(entry.first));
  }
  for (const auto& [question, where] : data.table_places) {
    if (!seen.by_question.contains(question))
      finding.problems.push_back({fmt::format("the question '{}' was never asked", question), where,
                                  suggest(question, questions), kWarning});
  }
  for (const auto& [question, option, where] : referee.named) {
    const auto offered = seen.by_question.find(question);
    if (offered == seen.by_question.end() || offered->second.contains(option)) continue;
    Names options;
    for (const std::string& each : offered->second) options.push_back(as_told(each));
    finding.problems.push_back({fmt::format("'{}' was never an option for '{}'", option, question), where,
                                suggest(option, options), kWarning});
  }
  if (!finding.problems.empty()) finding.status = Finding::Status::violated;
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

OptionsSeen& OptionsSeen::operator+=(const OptionsSeen& other) {
  for (const auto& [question, options] : other.by_question)
    by_question[question].insert(options.begin(), options.end());
  return *this;
}

bool OptionsSeen::has(const std::string& option) const {
  return std::ranges::any_of(by_question, [&](const auto& entry) { return entry.second.contains(option); });
}

void check_coverage(const Data& data, const RefereeFile* referee, const OptionsSeen& seen,
                    const CheckRequest& request, Findings& findings) {
  constexpr std::int64_t kMostGames = 500;
  request.progress("looking for lines that never run");
  const Run run{std::min(request.run.games, kMostGames), request.run.seed, request.run.workers};
  const auto survey =
      play_batches<Survey>(run, [&](Survey& own, Random& random) { survey_game(data, own, random); });
  const Finding words = check_sayings(data, survey, seen, request.say);
  if (!survey.sayings.empty() || !words.problems.empty()) findings.push_back(words);
  add_cards_note(data, seen, findings);
  add_options_note(data, referee, seen, findings);
  findings.push_back(lines_note(data, survey));
  if (!data.tables) return;
  Finding& of_tables = *std::ranges::find(findings, kRefereeTables.id, &Finding::id);
  warn_of_blanks(data, survey, of_tables);
  warn_of_slips(data, *referee, seen, of_tables);
  findings.push_back(rows_note(*referee, survey));
}

}  // namespace hustings::script
