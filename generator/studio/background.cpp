#include "generator/studio/background.hpp"

#include <algorithm>
#include <set>

#include "generator/check/check.hpp"
#include "generator/check/report.hpp"
#include "generator/pipeline/build.hpp"
#include "generator/rules/simulation_report.hpp"
#include "generator/studio/listing.hpp"
#include "generator/studio/places.hpp"
#include "generator/studio/regions.hpp"

namespace hustings {
namespace {

class Survey {
 public:
  Survey(std::shared_ptr<const Revision> revision, ViewOptions options)
      : revision_(std::move(revision)), options_(std::move(options)) {}

  Value run(const std::stop_token& stop) {
    add(revision_->problems(), {}, {});
    Diagnostics of_language;
    std::shared_ptr<const Language> language;
    of_language.attempt([&] { language = revision_->language(options_.language, of_language); });
    add(of_language, {}, {});
    for (const Part* part : viewable_parts(revision_->kit())) {
      if (language && !part->optional) look_through(part->id, stop);
    }
    Diagnostics of_gaps;
    if (language) warn_of_untranslated(printed_, *language, revision_->kit(), of_gaps);
    add(of_gaps, {}, {});
    return json();
  }

 private:
  struct Found {
    Diagnostic problem;
    Value part;
    Value key;
  };

  /// A problem belongs to the first card or part that has it.
  void add(const Diagnostics& diagnostics, const Value& part, const Value& key) {
    for (const Diagnostic& problem : diagnostics.all()) {
      const Location& where = problem.where;
      if (known_.emplace(problem.message, where.source ? where.source->name : "", where.offset).second)
        found_.push_back({problem, part, key});
    }
  }

  void look_through(const std::string& part, const std::stop_token& stop) {
    Diagnostics of_part;
    of_part.attempt([&] {
      const PartView view(revision_, part, options_, true, of_part);
      printed_ += view.log().printed;
      for (std::size_t entry = 0; entry < view.entries().size(); ++entry) {
        throw_if_cancelled(stop);
        look_at(view, entry);
      }
    });
    add(of_part, part, {});
  }

  void look_at(const PartView& view, std::size_t entry) {
    LayoutLog log;
    const std::vector<PartView::Side> sides = sides_of(view, entry, log);
    const std::string& part = view.part().part().id;
    const std::string& key = view.entries()[entry].key;
    add(log.diagnostics, part, key);
    printed_ += log.printed;
    const bool has_problems = log.diagnostics.has_warnings() || log.diagnostics.errors() > 0;
    if (has_problems || !translation_status(sides, view).empty())
      marks_.emplace_back(Record{{"part", part}, {"key", key}});
  }

  Value json() {
    std::ranges::stable_sort(found_, {}, [](const Found& each) { return severity_in_build(each.problem); });
    List problems;
    for (std::size_t i = 0; i < std::min(found_.size(), kMostProblemsShown); ++i) {
      Record problem = problem_json(found_[i].problem);
      problem.insert(problem.end(), {{"part", found_[i].part}, {"key", found_[i].key}});
      problems.emplace_back(std::move(problem));
    }
    return Record{{"problems", problems}, {"count", static_cast<int>(found_.size())}, {"marks", marks_}};
  }

  std::shared_ptr<const Revision> revision_;
  ViewOptions options_;
  std::set<std::tuple<std::string, std::string, std::size_t>> known_;
  std::vector<Found> found_;
  List marks_;
  Printed printed_;
};

/// With its messages in words.
Value worded(const Value& value, const Say& say) {
  if (value.as<Phrase>() != nullptr || value.as<Joined>() != nullptr) return say(value);
  if (const auto* list = value.as<List>()) {
    List items;
    for (const Value& item : *list) items.push_back(worded(item, say));
    return items;
  }
  if (value.as<Record>() == nullptr) return value;
  Record fields;
  for (const auto& [name, field] : *value.as<Record>()) fields.emplace_back(name, worded(field, say));
  return fields;
}

}  // namespace

Jobs::Work survey_job(std::shared_ptr<const Revision> revision, const ViewOptions& options) {
  return [revision = std::move(revision), options](
             const std::stop_token& stop, const Jobs::Progress& /*tell*/, Diagnostics& /*problems*/) {
    return Survey(revision, options).run(stop);
  };
}

/// The kit is read again, since a draft passes over faults that `check` must find.
Jobs::Work check_job(std::shared_ptr<const Revision> revision, bool as_written) {
  return [revision = std::move(revision), as_written](const std::stop_token& stop, const Jobs::Progress& tell,
                                                      Diagnostics& loading) -> Value {
    const KitSource& source = revision->source();
    const std::unique_ptr<Workspace> workspace = revision->workspace();
    const std::stop_callback cancelling(stop, [&] { workspace->cancel(); });
    const KitWithRules kit = source.load(*workspace, false, loading);
    Diagnostics told_by_check;
    const CheckRequest request{{kUsualCheckGames, kUsualSeed, workspace->workers()},
                               as_written,
                               tell,
                               source.words(kit, *workspace, told_by_check)};
    const CheckReport report{source.name, request,
                             check_kit(kit, *workspace, source.more_locales, request, loading)};
    Record json = report.json();
    List results = *find_field(json, "results")->as<List>();
    for (std::size_t i = 0; i < results.size(); ++i) {
      Diagnostics problems;
      for (const Diagnostic& problem : report.findings[i].problems) problems.add(problem);
      Record result = *results[i].as<Record>();
      set_field(result, "problems", problems_json(problems));
      set_field(result, "figures", {});
      results[i] = result;
    }
    set_field(json, "results", results);
    return json;
  };
}

Jobs::Work balance_job(std::shared_ptr<const Revision> revision, const std::string& policy) {
  return [revision = std::move(revision), policy](const std::stop_token& stop, const Jobs::Progress& /*tell*/,
                                                  Diagnostics& problems) {
    constexpr int kMostGames = 10'000;
    const std::unique_ptr<Workspace> workspace = revision->workspace();
    const std::stop_callback cancelling(stop, [&] { workspace->cancel(); });
    const KitWithRules kit = revision->source().load(*workspace, false, problems);
    if (!kit.ruleset) fail({}, "this kit has no rules.yaml, so there is no game to simulate");
    const int games = std::min(kMostGames, 4 * kit.ruleset->games_in_a_second());
    const SimulationRequest request{{games, kUsualSeed, workspace->workers()}, {policy}, {}};
    return worded(simulation_values(kit.ruleset->simulate(request), request),
                  revision->source().words(kit, *workspace, problems));
  };
}

}  // namespace hustings
