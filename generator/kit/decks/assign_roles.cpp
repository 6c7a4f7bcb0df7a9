#include "generator/kit/decks/assign_roles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {
namespace {

/// `title` comes before `name`, and a column that is filled before one that is not.
void assign_named_roles(DeckTable& table) {
  const bool has_title = std::ranges::count(table.columns, "title", &Column::name) > 0;
  for (Column& column : table.columns) {
    const std::optional<Role> role = role_of_name(column.name);
    if (!role || column.basis != Column::Basis::none || (column.name == "name" && has_title)) continue;
    const auto rival = std::ranges::find(table.columns, role, &Column::named_role);
    if (rival != table.columns.end()) {
      if (!table.cells_of(*rival).empty()) continue;
      rival->named_role.reset();
      rival->role = Role::show;
      rival->basis = Column::Basis::none;
    }
    column.named_role = role;
    column.role = *role;
    column.basis = Column::Basis::name;
  }
}

void take_role_from_names(DeckTable& table, Role role) {
  for (Column& column : table.columns) {
    if (column.role != role || column.basis != Column::Basis::name) continue;
    column.role = Role::show;
    column.basis = Column::Basis::declared;
  }
}

/// Taking either would print a number of cards that the other contradicts.
void require_one_quantity(const DeckTable& table) {
  const Column* quantity = table.column_for(Role::qty);
  if (quantity == nullptr || quantity->basis != Column::Basis::name) return;
  for (const Column& other : table.columns) {
    const bool is_repeated = other.header.text == quantity->header.text + " (2)";
    if (other.basis != Column::Basis::none || (role_of_name(other.name) != Role::qty && !is_repeated))
      continue;
    const std::vector<std::string_view> cells = table.cells_of(other);
    if (cells.empty() || cells == table.cells_of(*quantity)) continue;
    fail(other.header.where,
         fmt::format("'{}' and '{}' are the same column, and they disagree", quantity->header.text,
                     other.header.text),
         fmt::format("choose one, as in --column 'qty={}'", quantity->header.text));
  }
}

}  // namespace

bool names_column(const ColumnChoice& choice, const Column& column) {
  const auto bare = [](const Node& header) { return replaced(column_name(header), "-", "_"); };
  return bare(choice.header) == bare(column.header) || choice.header.text == column.name;
}

bool is_for_no_column(const ColumnChoice& choice) {
  return choice.header.text.empty() || choice.header.text == "none";
}

void assign_known_roles(DeckTable& table, const std::vector<ColumnChoice>& choices) {
  assign_named_roles(table);
  for (const ColumnChoice& choice : choices) {
    auto column = std::ranges::find(table.columns, column_name(choice.header), &Column::name);
    if (column == table.columns.end())
      column =
          std::ranges::find_if(table.columns, [&](const Column& each) { return names_column(choice, each); });
    if (column == table.columns.end()) {
      if (is_for_no_column(choice)) take_role_from_names(table, choice.role);
      continue;
    }
    if (column->role == choice.role && column->basis == Column::Basis::name) continue;
    const Column* rival = table.column_for(choice.role);
    const auto is_rivals = [&](const ColumnChoice& other) {
      return other.role == choice.role && names_column(other, *rival);
    };
    const bool is_rival_chosen =
        rival != nullptr && rival != &*column && std::ranges::any_of(choices, is_rivals);
    if (is_rival_chosen && !is_shared(choice.role))
      fail(choice.header.where, fmt::format("both '{}' and '{}' are given the role '{}'", rival->header.text,
                                            column->header.text, name_of(choice.role)));
    if (!is_rival_chosen) take_role_from_names(table, choice.role);
    column->role = choice.role;
    column->basis = Column::Basis::declared;
    column->reason.clear();
  }
  require_one_quantity(table);
}

}  // namespace hustings
