#include "generator/check/report.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {
namespace {

using Status = Finding::Status;

std::string status_id(Status status) {
  static constexpr std::array kIds{"proved", "not-seen", "violated", "note"};
  return kIds.at(static_cast<std::size_t>(status));
}

std::string label_of(const Finding& finding) {
  if (finding.status == Status::violated) return finding.is_warning() ? "warning" : "VIOLATED";
  return finding.status == Status::not_seen ? "not seen" : status_id(finding.status);
}

std::string counted(std::size_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// The last few moves and the fault. The file has the rest.
std::string tell(const Counterexample& example, std::size_t shown, const std::string& kit) {
  const std::size_t moves = example.moves.size();
  std::string text;
  for (std::size_t i = moves - std::min(moves, shown); i < moves; ++i)
    text += fmt::format("{:>14}. {}\n", i + 1, example.story[i]);
  return text + fmt::format("{:16}{}\n{:16}hustings replay {} {}\n", "", example.story.back(), "", kit,
                            example.file);
}

Value as_json(const Diagnostic& problem) {
  const Location& where = problem.where;
  return Record{{"severity", name_of(problem.severity)},
                {"message", problem.message},
                {"file", where.source ? Value(where.source->name) : Value()},
                {"line", where.source ? Value(where.line()) : Value()},
                {"column", where.source ? Value(where.column()) : Value()},
                {"hint", problem.hint.empty() ? Value() : Value(problem.hint)}};
}

Value as_json(const Finding& finding) {
  List problems;
  for (const Diagnostic& problem : finding.problems) problems.push_back(as_json(problem));
  Value counterexample;
  if (const auto& example = finding.counterexample) {
    counterexample = Record{{"file", example->file},
                            {"moves", List(example->moves.begin(), example->moves.end())},
                            {"story", List(example->story.begin(), example->story.end())}};
  }
  const char* severity = finding.is_warning() ? "warning" : "error";
  return Record{{"id", finding.id},
                {"status", status_id(finding.status)},
                {"severity", finding.status == Status::violated ? Value(severity) : Value()},
                {"summary", finding.summary},
                {"figures", finding.figures},
                {"problems", problems},
                {"counterexample", counterexample}};
}

}  // namespace

bool CheckReport::passed() const {
  return std::ranges::none_of(findings, [&](const Finding& finding) {
    return finding.status == Status::violated && (strict || !finding.is_warning());
  });
}

std::string CheckReport::text(bool brief) const {
  std::size_t width = 0;
  for (const Finding& finding : findings) width = std::max(width, finding.id.size());
  std::string text;
  std::size_t checks = 0;
  std::size_t violated = 0;
  std::size_t warned = 0;
  for (const Finding& finding : findings) {
    if (finding.status != Status::note) ++checks;
    if (finding.is_warning()) {
      ++warned;
    } else if (finding.status == Status::violated) {
      ++violated;
    }
    if (brief && finding.status != Status::violated) continue;
    // The summary of a check with problems is the claim that they refute, so the first of them says more.
    const std::size_t more = finding.problems.size() - std::min<std::size_t>(finding.problems.size(), 1);
    const std::string line =
        finding.problems.empty() || finding.counterexample
            ? finding.summary
            : finding.problems.front().message + (more > 0 ? fmt::format(", and {} more", more) : "");
    text += fmt::format("{:<8}  {:<{}}  {}\n", label_of(finding), finding.id, width, line);
    if (finding.counterexample) text += tell(*finding.counterexample, request.as_written ? 2 : 6, kit);
  }
  return text + fmt::format("{}{} {}: {}, {} violated, {} with warnings.\n", text.empty() ? "" : "\n", kit,
                            passed() ? "passes" : "fails", counted(checks, "check"), violated, warned);
}

Record CheckReport::json() const {
  List results;
  for (const Finding& finding : findings) results.push_back(as_json(finding));
  return {{"kit", kit},
          {"passed", passed()},
          {"as_written", request.as_written},
          {"games", request.run.games},
          {"seed", static_cast<std::int64_t>(request.run.seed)},
          {"results", results}};
}

}  // namespace hustings
