#include "generator/balance/tuning_report.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {
namespace {

bool is_out(const Deviation& deviation) { return deviation.excess() > 0; }

/// As a shell takes it for one word.
std::string as_argument(const std::string& text) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           std::string_view("-_.:=/+").find(c) != std::string_view::npos;
  };
  return std::ranges::all_of(text, is_plain) ? text : "'" + replaced(text, "'", "'\\''") + "'";
}

/// Those that are out of bounds in either.
Deviations of_interest(const Deviations& seen, const Deviations& other) {
  Deviations shown;
  std::ranges::copy_if(seen, std::back_inserter(shown), [&](const Deviation& each) {
    return is_out(each) || std::ranges::any_of(other, [&](const Deviation& was) {
             return was.is_of_same(each) && is_out(was);
           });
  });
  return shown;
}

std::string lines_of(const Deviations& deviations, const Bounds& bounds) {
  std::string text;
  for (const Deviation& each : deviations) {
    text += fmt::format("  {:<4} {} (bound {:.1f})\n", is_out(each) ? "OUT" : "ok", in_words(each, bounds),
                        100 * each.limit);
  }
  return text;
}

Value as_json(const Deviations& deviations, const Bounds& bounds) {
  List list;
  for (const Deviation& each : deviations) {
    list.emplace_back(Record{{"kind", each.kind == Deviation::Kind::card ? "card" : "seat"},
                             {"id", each.id},
                             {"policy", bounds.trials[each.trial].policy},
                             {"players", bounds.trials[each.trial].players},
                             {"deviation", each.size},
                             {"bound", each.limit}});
  }
  return list;
}

std::string changes_in_words(const Tuning& tuning, const TuneRequest& request) {
  std::string text;
  std::string options;
  for (const auto& [place, value] : tuning.changes) {
    const FreeNumber& number = request.numbers[place];
    text += fmt::format("  {}:{}: change {} to {}  ({})\n", number.where.source->name, number.where.line(),
                        number.now, value + 0.0, number.key);
    options += " --set " + as_argument(number.setting(value));
  }
  return text + "\nNothing was edited. To try it, add:\n " + options + "\n";
}

std::string in_words(const Tuning& tuning, const TuneRequest& request) {
  const std::string games = fmt::format("{} games for each way of playing, from seed {}",
                                        with_commas(tuning.confirmation.games), tuning.confirmation.seed);
  if (tuning.changes.empty() && tuning.is_within_bounds())
    return fmt::format("Every card and seat is within the kit's bounds, in {}. Nothing needs to change.\n",
                       games);
  std::string text = "As it is:\n" + lines_of(of_interest(tuning.before, {}), request.bounds) + "\n";
  const std::size_t count = tuning.changes.size();
  const std::string changes = count == 1 ? "1 change" : fmt::format("{} changes", count);
  if (tuning.is_within_bounds()) {
    text += fmt::format("The bounds are reached with {}:\n", changes);
  } else {
    text += fmt::format("The bounds were NOT reached: {} tries of the {} free number{} found no way. ",
                        tuning.tries, request.numbers.size(), request.numbers.size() == 1 ? "" : "s");
    text += "Free others, widen their ranges, or loosen the bounds.\n";
    if (count == 0) return text;
    text += fmt::format("\nThe nearest that it came is with {}:\n", changes);
  }
  return text + changes_in_words(tuning, request) +
         fmt::format("\nWith that, in fresh games ({}):\n", games) +
         lines_of(of_interest(tuning.after, tuning.before), request.bounds);
}

}  // namespace

Report report_tuning(const Tuning& tuning, const TuneRequest& request) {
  List changes;
  for (const auto& [place, value] : tuning.changes) {
    const FreeNumber& number = request.numbers[place];
    changes.emplace_back(Record{{"key", number.key},
                                {"from", number.now},
                                {"to", value},
                                {"file", number.where.source->name},
                                {"line", number.where.line()}});
  }
  const Names settings = settings_for(tuning.changes, request.numbers);
  return {in_words(tuning, request),
          {{"within_bounds", tuning.is_within_bounds()},
           {"changes", changes},
           {"set", List(settings.begin(), settings.end())},
           {"before", as_json(of_interest(tuning.before, {}), request.bounds)},
           {"after", as_json(of_interest(tuning.after, tuning.before), request.bounds)},
           {"games", tuning.confirmation.games},
           {"seed", static_cast<std::int64_t>(tuning.confirmation.seed)},
           {"tries", tuning.tries}}};
}

}  // namespace hustings
