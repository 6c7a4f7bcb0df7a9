// Whether the kit's messages and tables fit the names that its script used.

#include <fmt/format.h>

#include "generator/games/script/faults.hpp"
#include "generator/games/script/survey.hpp"
#include "generator/l10n/wording.hpp"

namespace hustings::script {
namespace {

constexpr auto kWarning = Diagnostic::Severity::warning;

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

}  // namespace

void check_names(const Data& data, const RefereeFile* referee, const Survey& survey, const OptionsSeen& seen,
                 const Say& say, Findings& findings) {
  const Finding words = check_sayings(data, survey, seen, say);
  if (!survey.sayings.empty() || !words.problems.empty()) findings.push_back(words);
  if (!data.tables) return;
  Finding& of_tables = *std::ranges::find(findings, kRefereeTables.id, &Finding::id);
  warn_of_blanks(data, survey, of_tables);
  warn_of_slips(data, *referee, seen, of_tables);
}

}  // namespace hustings::script
