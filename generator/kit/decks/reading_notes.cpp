#include "generator/kit/decks/reading_notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/kit/decks/cell_kind.hpp"

namespace hustings {
namespace {

using Basis = Column::Basis;

constexpr const char* kHowToChange =
    "to change that, pass --column ROLE=HEADER, or give the part 'columns' in kit.yaml. The roles are title, "
    "text, flavour, type, cost, art, colour, back, qty, number, show and omit";

std::string heading_of(Role role) {
  if (role == Role::show) return "shown with a label";
  return role == Role::omit ? "left off" : name_of(role);
}

/// Nothing if no role was inferred.
Names role_lines(const std::vector<Column>& columns) {
  const auto is_news = [](const Column& column) {
    return column.basis == Basis::inferred && column.reason != kEmptyColumn && column.language.empty();
  };
  if (std::ranges::none_of(columns, is_news)) return {};
  std::map<Role, Names> headers;
  for (const Column& column : columns) {
    if (column.reason == kEmptyColumn || !column.language.empty()) continue;
    headers[column.role].push_back(column.reason.empty()
                                       ? column.header.text
                                       : fmt::format("{} ({})", column.header.text, column.reason));
  }
  Names lines;
  for (const auto& [role, own] : headers)
    lines.push_back(fmt::format("{}: {}", heading_of(role), fmt::join(own, ", ")));
  return lines;
}

/// Under a template of the kit's own, only the title is inferred.
Names own_template_lines(const DeckTable& table) {
  Names lines;
  const Column* title = table.column_for(Role::title);
  if (title != nullptr && title->basis == Basis::inferred) lines.push_back("title: " + title->header.text);
  const Column* quantity = table.column_for(Role::qty);
  if (quantity != nullptr && quantity->basis == Basis::inferred)
    lines.push_back(fmt::format("qty: none, as the deck has its own template, though '{}' looks like it",
                                quantity->header.text));
  return lines;
}

void add_note(const std::string& file, Names lines, bool is_about_roles, Diagnostics& diagnostics) {
  if (lines.empty()) return;
  diagnostics.add({.message = fmt::format("this is how {} is read", file),
                   .hint = is_about_roles ? kHowToChange : "",
                   .severity = Diagnostic::Severity::note,
                   .kind = fmt::format("{}{}", file, fmt::join(lines, "")),
                   .details = std::move(lines)});
}

/// The first `{numbers.x}` in a cell that the kit has a number for.
std::string_view first_known_number(std::string_view cell, const Value& numbers) {
  constexpr std::string_view kStart = "{numbers.";
  const std::size_t start = cell.find(kStart);
  if (start == std::string_view::npos || numbers.as<Record>() == nullptr) return {};
  const std::string_view rest = cell.substr(start + kStart.size());
  if (find_field(*numbers.as<Record>(), rest.substr(0, rest.find_first_of(".,} "))) == nullptr) return {};
  return cell.substr(start, cell.find('}', start) + 1 - start);
}

}  // namespace

void note_reading(const DeckTable& table, bool has_default_front, Diagnostics& diagnostics) {
  Names lines = has_default_front ? role_lines(table.columns) : own_template_lines(table);
  const bool is_about_roles = !lines.empty();
  std::map<std::string, Names> translations;
  for (const Column& column : table.columns) {
    if (!column.language.empty()) translations[column.language].push_back(column.header.text);
  }
  for (const auto& [tag, headers] : translations)
    lines.push_back(fmt::format("for --lang {}: {}", tag, fmt::join(headers, ", ")));
  for (const std::string& each : table.passed_over) lines.push_back("not used: " + each);
  add_note(table.sheet.file, std::move(lines), is_about_roles, diagnostics);
}

void note_roles(const std::string& file, const std::vector<Column>& columns, Diagnostics& diagnostics) {
  std::vector<Column> shown = columns;
  std::erase_if(shown, [](const Column& column) {
    return column.role == Role::qty && column.basis == Basis::inferred;
  });
  add_note(file, role_lines(shown), true, diagnostics);
}

void note_unread_markup(const DeckTable& table, const CellConventions& conventions, const Value& numbers,
                        Diagnostics& diagnostics) {
  std::map<std::string, std::string> examples;  // By the switch that would read each.
  Location first;
  const auto look = [&](const Node& cell, const char* name, bool is_on, std::string_view found) {
    const auto is_replaced = [&](const auto& replacement) {
      return replacement.first.find(found) != std::string::npos;
    };
    if (is_on || found.empty() || std::ranges::any_of(conventions.replacements, is_replaced)) return;
    examples.emplace(name, found);
    if (!first.source) first = cell.where.narrowed_to(found);
  };
  for (const Row& row : table.sheet.rows) {
    for (const Column& column : table.columns) {
      const Node* cell = column.cell(row);
      if (cell == nullptr || column.role == Role::omit ||
          cell->text.find_first_of("\\<{") == std::string::npos)
        continue;
      if (column.role == Role::art || is_picture_file(cell->text)) continue;
      look(*cell, "breaks", conventions.breaks, cell->text.find("\\n") == std::string::npos ? "" : "\\n");
      look(*cell, "tags", conventions.tags, first_tag(cell->text));
      look(*cell, "placeholders", conventions.placeholders, first_known_number(cell->text, numbers));
    }
  }
  if (examples.empty()) return;
  Names switches;
  Names typed;
  for (const auto& [name, example] : examples) {
    switches.push_back(name);
    typed.push_back(example);
  }
  diagnostics.note(
      first,
      fmt::format("{} {} as typed", fmt::join(typed, " and "), examples.size() == 1 ? "prints" : "print"),
      fmt::format("to read such as markup, pass --markup {}, or give the part 'markup: [{}]' in kit.yaml",
                  fmt::join(switches, ","), fmt::join(switches, ", ")));
}

}  // namespace hustings
