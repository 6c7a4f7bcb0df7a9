#include "generator/input/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace hustings {
namespace {

constexpr std::size_t kExcerptReach = 70;  // Bytes shown on each side of the place, in a long line.
constexpr std::size_t kMostKept = 200;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::size_t characters_in(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues_character));
}

std::size_t line_start(std::string_view text, std::size_t offset) {
  return text.substr(0, offset).rfind('\n') + 1;  // npos + 1 is 0.
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && continues_character(text[offset])) --offset;
  return offset;
}

/// Control characters in a user's file must not reach the terminal.
std::string printable(std::string_view text) {
  std::string safe(text);
  std::ranges::replace_if(safe, [](char c) { return (c >= 0 && c < ' ') || c == '\x7f'; }, ' ');
  return safe;
}

std::string painted(std::string_view text, std::string_view code, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string excerpt(const Diagnostic& diagnostic, std::string_view code, bool colour) {
  const Location& where = diagnostic.where;
  const std::string_view text = where.source->text;
  const std::size_t at = std::min(where.offset, text.size());
  const std::size_t start = line_start(text, at);
  const std::size_t end = std::min(text.find('\n', at), text.size());
  const std::size_t from = character_start(text, at - std::min(at - start, kExcerptReach));
  const std::size_t to = character_start(text, std::min(end, at + kExcerptReach));
  const std::string before = (from > start ? "..." : "") + printable(text.substr(from, at - from));
  const std::string after = printable(text.substr(at, to - at)) + (to < end ? "..." : "");

  const std::string number = std::to_string(where.line());
  const std::string gutter(number.size(), ' ');
  std::string carets(
      std::max<std::size_t>(1, characters_in(text.substr(at, std::min(where.length, to - at)))), '^');
  if (!diagnostic.hint.empty()) carets += " " + printable(diagnostic.hint);
  return fmt::format("{0}--> {1}:{2}:{3}\n{0} |\n{2} | {4}{5}\n{0} | {6}{7}\n", gutter,
                     printable(where.source->name), number, where.column(), before, after,
                     std::string(characters_in(before), ' '), painted(carets, code, colour));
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
  return 1 + static_cast<int>(characters_in(before.substr(line_start(before, offset))));
}

Location Location::narrowed_to(std::string_view part) const {
  if (!source || part.empty() || offset > source->text.size()) return *this;
  const std::size_t found = std::string_view(source->text).substr(offset, 2 * length + 200).find(part);
  return found == std::string_view::npos ? *this : Location{source, offset + found, part.size()};
}

const char* name_of(Diagnostic::Severity severity) {
  return std::array{"error", "warning", "note"}.at(static_cast<std::size_t>(severity));
}

std::string describe(const Diagnostic& diagnostic, bool colour) {
  const std::string_view code =
      std::array{"1;31", "1;33", "1;36"}.at(static_cast<std::size_t>(diagnostic.severity));
  const std::string headline = fmt::format("{}: {}\n", painted(name_of(diagnostic.severity), code, colour),
                                           printable(diagnostic.message));
  if (diagnostic.where.source) return headline + excerpt(diagnostic, code, colour);
  return diagnostic.hint.empty() ? headline
                                 : fmt::format("{}  hint: {}\n", headline, printable(diagnostic.hint));
}

Error::Error(Diagnostic diagnostic, Fault fault) : diagnostics_{std::move(diagnostic)}, fault_(fault) {}

Error::Error(const Diagnostics& problems) : diagnostics_(problems.all()) {}

const char* Error::what() const noexcept {
  return diagnostics_.empty() ? "stopped by earlier errors" : diagnostics_.front().message.c_str();
}

void fail(const Location& where, std::string message, std::string hint) {
  throw Error({std::move(message), where, std::move(hint)});
}

void fail_usage(std::string message, std::string hint) {
  throw Error({std::move(message), {}, std::move(hint)}, Fault::usage);
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Diagnostic::Severity::error) ++errors_;
  const auto repeats = [&](const Diagnostic& known) {
    return known.where.offset == diagnostic.where.offset && known.message == diagnostic.message &&
           (known.where.source ? known.where.source->name : "") ==
               (diagnostic.where.source ? diagnostic.where.source->name : "");
  };
  // Each severity has its own share, so that no flood of warnings hides an error.
  std::size_t& kept = kept_.at(static_cast<std::size_t>(diagnostic.severity));
  if (kept > kMostKept || std::ranges::any_of(all_, repeats)) return;
  if (kept++ == kMostKept) {
    diagnostic = {fmt::format("there are more than {} {}s; the rest are not shown", kMostKept,
                              name_of(diagnostic.severity)),
                  {},
                  {},
                  diagnostic.severity};
  }
  all_.push_back(std::move(diagnostic));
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
  if (errors_ > 0) throw Error();
}

}  // namespace hustings
