#include "generator/base/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMostKinds = 200;
constexpr std::size_t kMostKept = 50'000;

std::string with_place(const Diagnostic& diagnostic) {
  const Location& where = diagnostic.where;
  return fmt::format("{}\n{}\n{}\n{}\n{}", name_of(diagnostic.severity), diagnostic.kind, diagnostic.message,
                     where.source ? where.source->name : "", where.offset);
}

}  // namespace

SourcePtr make_source(std::string name, std::string text) {
  return std::make_shared<const Source>(Source{std::move(name), std::move(text)});
}

int Location::line() const {
  return 1 + static_cast<int>(std::ranges::count(std::string_view(source->text).substr(0, offset), '\n'));
}

int Location::column() const {
  const std::string_view before = std::string_view(source->text).substr(0, offset);
  const std::size_t line_start = before.rfind('\n') + 1;  // npos + 1 is 0.
  return 1 + static_cast<int>(characters_in(before.substr(line_start)));
}

Location Location::narrowed_to(std::string_view part) const {
  if (!source || part.empty() || offset > source->text.size()) return *this;
  const std::size_t found = std::string_view(source->text).substr(offset, 2 * length + 200).find(part);
  return found == std::string_view::npos ? *this : Location{source, offset + found, part.size()};
}

const char* name_of(Diagnostic::Severity severity) {
  return std::array{"error", "warning", "note"}.at(static_cast<std::size_t>(severity));
}

Error::Error(Diagnostic diagnostic, Fault fault) : diagnostics_{std::move(diagnostic)}, fault_(fault) {}

Error::Error(const Diagnostics& problems) : diagnostics_(problems.all()) {
  if (problems.errors() == 0) throw std::logic_error("work was stopped with no error to tell");
}

const char* Error::what() const noexcept { return diagnostics_.front().message.c_str(); }

void fail(const Location& where, std::string message, std::string hint) {
  throw Error({std::move(message), where, std::move(hint)});
}

void fail_usage(std::string message, std::string hint) {
  throw Error({std::move(message), {}, std::move(hint)}, Fault::usage);
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Diagnostic::Severity::error) ++errors_;
  // Each severity has its own share, so that no flood of warnings hides an error.
  std::set<std::string>& kinds = kinds_.at(static_cast<std::size_t>(diagnostic.severity));
  const std::string kind = diagnostic.kind.empty() ? diagnostic.message : diagnostic.kind;
  const bool has_room = kinds.contains(kind) ? all_.size() < kMostKept : kinds.size() < kMostKinds;
  if (has_room) {
    kinds.insert(kind);
  } else {
    diagnostic = {.message = fmt::format("there are more than {} {}s; the rest are not shown", kMostKinds,
                                         name_of(diagnostic.severity)),
                  .severity = diagnostic.severity};
  }
  if (known_.insert(with_place(diagnostic)).second) all_.push_back(std::move(diagnostic));
}

void Diagnostics::add_as_warnings(const Diagnostics& others) {
  for (Diagnostic diagnostic : others.all_) {
    if (diagnostic.severity == Diagnostic::Severity::error) {
      diagnostic.severity = Diagnostic::Severity::warning;
      diagnostic.was_error = true;
    }
    add(std::move(diagnostic));
  }
}

void Diagnostics::add(const Diagnostics& others, const std::string& check) {
  const std::size_t errors = errors_ + others.errors_;
  for (Diagnostic diagnostic : others.all_) {
    if (diagnostic.check.empty()) diagnostic.check = check;
    add(std::move(diagnostic));
  }
  errors_ = errors;
}

void Diagnostics::error(const Location& where, std::string message, std::string hint) {
  add({std::move(message), where, std::move(hint)});
}

void Diagnostics::warn(const Location& where, std::string message, std::string hint) {
  add({std::move(message), where, std::move(hint), Diagnostic::Severity::warning});
}

void Diagnostics::note(const Location& where, std::string message, std::string hint) {
  add({std::move(message), where, std::move(hint), Diagnostic::Severity::note});
}

bool Diagnostics::has_warnings() const {
  return std::ranges::count(all_, Diagnostic::Severity::warning, &Diagnostic::severity) > 0;
}

bool Diagnostics::has(Diagnostic::Flaw flaw) const {
  return std::ranges::count(all_, flaw, &Diagnostic::flaw) > 0;
}

bool Diagnostics::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    if (error.fault() != Fault::input) throw;
    for (const Diagnostic& diagnostic : error.diagnostics()) add(diagnostic);
    return false;
  }
}

void Diagnostics::stop_on_error() const {
  if (errors_ == 0) return;
  const auto first = std::ranges::find(all_, Diagnostic::Severity::error, &Diagnostic::severity);
  throw Error(*first);
}

}  // namespace hustings
