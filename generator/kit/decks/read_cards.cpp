#include "generator/kit/decks/read_cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "generator/formats/pictures/picture.hpp"
#include "generator/kit/decks/cell_kind.hpp"
#include "generator/kit/decks/header_words.hpp"

namespace hustings {
namespace {

using Basis = Column::Basis;

bool is_plain(const Column& column) {
  return column.role == Role::omit || (column.basis == Basis::name && column.fits_coin);
}

bool is_labelled(const Column& column) { return column.role == Role::show || !column.fits_coin; }

Value as_name(const Node& cell) { return Joined{{cell.text}, cell.where}; }

class CardReader {
 public:
  CardReader(const DeckTable& table, const std::string& name, const DeckOptions& options,
             const DeckContext& context, Catalogue& catalogue, Diagnostics& diagnostics)
      : table_(table),
        context_(context),
        catalogue_(catalogue),
        diagnostics_(diagnostics),
        conventions_(options.conventions.any() ? std::make_shared<const CellConventions>(options.conventions)
                                               : nullptr),
        prefix_(is_glossary_term(name + ".") ? "deck-" + name : name),
        deck_{name, table.sheet.name, table.sheet.file, table.sheet.where(), table.columns},
        named_title_(column_named(Role::title)) {
    deck_.is_plain = std::ranges::all_of(table.columns, is_plain);
    const bool may_print_labels = context.has_default_front || !options.columns.empty();
    for (const Column& column : table.columns) deck_.labels.push_back(label_of(column, may_print_labels));
  }

  DeckFile read() {
    for (const Row& row : table_.sheet.rows) {
      const int copies = copies_of(row);
      // A card that is switched off keeps its id from the next one of its title.
      if (copies == 0 && cell_for(Role::id, row) == nullptr) id_of(row);
      if (copies == 0) continue;
      if (deck_.cards.size() + static_cast<std::size_t>(copies) > kMaxDeck)
        fail(row.front().where, fmt::format("the deck is past the limit of {} cards", kMaxDeck));
      deck_.cards.insert(deck_.cards.end(), static_cast<std::size_t>(copies), read_card(row));
    }
    return std::move(deck_);
  }

  Names ids() {
    Names ids;
    for (const Row& row : table_.sheet.rows) {
      const Node* given = cell_for(Role::id, row);
      ids.push_back(given != nullptr && copies_of(row) == 0 ? given->text : id_of(row));
    }
    return ids;
  }

 private:
  const Column* column_named(Role role) const {
    const auto column = std::ranges::find(table_.columns, role, &Column::named_role);
    return column == table_.columns.end() ? nullptr : &*column;
  }

  const Node* cell_for(Role role, const Row& row) const {
    const Column* column = table_.column_for(role);
    return column == nullptr ? nullptr : column->cell(row);
  }

  Value label_of(const Column& column, bool is_translated) const {
    if (!column.has_header) return {};
    const Node label{.where = column.header.where,
                     .text = label_of_header(table_.sheet.header[column.place].text)};
    if (!is_translated || !is_labelled(column)) return label.text;
    const std::string id = fmt::format("{}{}.{}", kLabelPrefix, prefix_, column.name);
    return catalogue_.add(make_cell_message(id, label.text, label.where, conventions_, context_.language));
  }

  int copies_of(const Row& row) const {
    const Column* column = table_.column_for(Role::qty);
    const Node* cell = column == nullptr ? nullptr : column->cell(row);
    if (cell == nullptr || (column->basis == Basis::inferred && !context_.has_default_front)) return 1;
    const std::optional<int> copies = quantity_in(cell->text);
    if (copies && *copies <= kMaxDeck) return *copies;
    if (column->basis == Basis::name) {
      Node quantity = *cell;
      quantity.key = column->name;
      diagnostics_.attempt([&] { quantity.as_int(0, kMaxDeck); });
    } else {
      diagnostics_.add(
          {.message = fmt::format("'{}' is not a number of copies, so its card is printed once", cell->text),
           .where = cell->where,
           .severity = Diagnostic::Severity::warning,
           .kind = "not a quantity",
           .item = cell->text});
    }
    return 1;
  }

  /// A card goes by its title, or else by the first words that it prints.
  std::string usual_id(const Row& row) const {
    constexpr int kWordsInId = 4;
    if (named_title_ != nullptr && named_title_->cell(row) != nullptr) return named_title_->cell(row)->text;
    for (const Role role :
         {Role::title, Role::text, Role::number, Role::show, Role::flavour, Role::type, Role::art}) {
      const Node* cell = cell_for(role, row);
      if (cell == nullptr) continue;
      if (role == Role::title || role == Role::number) return cell->text;
      Names words = split(slug_in_any_script(cell->text), "-");
      words.resize(std::min<std::size_t>(words.size(), kWordsInId));
      if (!words.front().empty()) return fmt::format("{}", fmt::join(words, "-"));
    }
    return "card";
  }

  /// One that others have too gets a count.
  std::string id_of(const Row& row) {
    const Node* given = cell_for(Role::id, row);
    std::string name = given == nullptr ? usual_id(row) : given->text;
    int& uses = ids_[name];
    if (++uses == 1) return name;
    if (given != nullptr) {
      // In a sheet that was not written for Hustings, "id" need not mean what it does here.
      const bool is_theirs = !deck_.is_plain && table_.column_for(Role::id)->basis == Basis::name;
      diagnostics_.add({.message = fmt::format("two cards have the id '{}'", name),
                        .where = given->where,
                        .hint = "--cards and translations go by it; if it is no id, pass --column show=id",
                        .severity = is_theirs ? Diagnostic::Severity::warning : Diagnostic::Severity::error,
                        .kind = "repeated id",
                        .item = name});
    }
    for (;; ++uses) {
      std::string id = fmt::format("{} ({})", name, uses);
      if (ids_.emplace(id, 1).second) return id;
    }
  }

  /// A fault in a column that nothing prints is no error, so it waits until a template names the cell.
  Value faulty(const Column& column, const Diagnostic& fault) const {
    const bool is_needed = column.basis == Basis::name || column.role == Role::title;
    if (is_needed) {
      diagnostics_.add(fault);
      return {};
    }
    if (context_.has_default_front && column.role != Role::omit)
      diagnostics_.warn(fault.where, fault.message + ", so it is left off", fault.hint);
    return Value::deferred([fault]() -> Value { throw Error(fault); });
  }

  Value read_cell(const Column& column, const Node& cell, const std::string& id) const {
    if (const Diagnostic* fault = table_.sheet.fault_of(cell)) return faulty(column, *fault);
    if (column.basis == Basis::name && (holds_names(column.role) || is_back_picture(column, cell)))
      return as_name(cell);
    const std::string& field = column.named_role ? name_of(*column.named_role) : column.name;
    Value words = cell.text;
    diagnostics_.attempt([&] {
      Message message = make_cell_message(fmt::format("{}.{}.{}", prefix_, id, field), cell.text, cell.where,
                                          conventions_, context_.language);
      if (const std::optional<double> stored = table_.sheet.number_of(cell)) message.number = stored;
      words = catalogue_.add(std::move(message));
    });
    return words;
  }

  static bool is_back_picture(const Column& column, const Node& cell) {
    return column.role == Role::back && names_a_picture(cell.text);
  }

  /// Fills the field of a column's role. An inferred role fills none, so that no template prints otherwise
  /// for it. The title is the exception, since a deck with no column of that name could not be read without.
  void set_role_field(const Column& column, const Node& cell, const Value& value, Record& card) {
    const bool has_field =
        column.role <= Role::back && (column.basis != Basis::inferred || column.role == Role::title);
    if (!has_field) return;
    deck_.has_backs = deck_.has_backs || column.role == Role::back;
    const std::string field = is_back_picture(column, cell) ? "back_art" : name_of(column.role);
    const bool is_name = holds_names(column.role) || is_back_picture(column, cell);
    const Value earlier = *find_field(card, field);
    const Value own = is_name ? as_name(cell) : value;
    set_field(card, field, earlier.is_none() ? own : Joined{{earlier, "\n", own}});
  }

  /// Each column is also a field of its own name, unless a role has taken that.
  void set_own_field(const Column& column, const Value& value, Record& card) const {
    const std::optional<Role> role = role_of_name(column.name);
    const bool is_role_field = role && name_of(*role) == column.name && *role != Role::qty;
    const Column* holder = is_role_field ? table_.column_for(*role) : nullptr;
    const bool is_taken = holder != nullptr && (holder->basis != Basis::inferred || *role == Role::title);
    if (!is_taken && column.name != "id") set_field(card, column.name, value);
  }

  Value read_card(const Row& row) {
    const std::string id = id_of(row);
    if (table_.column_for(Role::title) != nullptr && cell_for(Role::title, row) == nullptr)
      diagnostics_.warn(row.front().where, "this card has no title", "give it one, or a quantity of 0");
    Record card{{"id", id}, {"number", static_cast<int>(deck_.designs.size()) + 1}};
    card.reserve(kRoleFields.size() + table_.columns.size());
    for (const char* field : kRoleFields) card.emplace_back(field, Value());

    // The roles' cells come first in a catalogue.
    List values(table_.columns.size());
    for (const std::size_t place : reading_order_) {
      if (const Node* cell = table_.columns[place].cell(row))
        values[place] = read_cell(table_.columns[place], *cell, id);
    }
    DeckFile::Design& design = deck_.designs.emplace_back();
    for (std::size_t place = 0; place < values.size(); ++place) {
      const Column& column = table_.columns[place];
      set_own_field(column, values[place], card);
      const Node* cell = column.cell(row);
      if (cell == nullptr || table_.sheet.fault_of(*cell) != nullptr) continue;
      set_role_field(column, *cell, values[place], card);
      if (!column.language.empty()) add_translation(column, values[place], values[column.translates]);
      if (is_shown(column, *cell)) design.cells.push_back({place, values[place]});
    }
    count_in(design, row);
    return card;
  }

  void add_translation(const Column& column, const Value& cell, const Value& source) const {
    if (cell.as<Phrase>() == nullptr) return;
    const MessagePtr& translation = cell.as<Phrase>()->message;
    const MessagePtr original = source.as<Phrase>() == nullptr ? nullptr : source.as<Phrase>()->message;
    if (!original)
      diagnostics_.note(translation->where,
                        fmt::format("this cell is not used, as its card has no '{}' to translate",
                                    table_.columns[column.translates].header.text));
    catalogue_.add_translating_cell(column.language, translation, original);
  }

  bool is_shown(const Column& column, const Node& cell) const {
    // An id such as "A12" is the card's own number too.
    if (column.role == Role::id)
      return !deck_.is_plain && table_.column_for(Role::number) == nullptr && cell.text.size() <= 8 &&
             cell.text.find_first_of("0123456789") != std::string::npos;
    if (column.role == Role::omit || column.role == Role::qty || column.role == Role::back) return false;
    if (column.role == Role::title || (column.basis == Basis::name && deck_.is_plain)) return true;
    return !is_filler(cell.text) && (column.form != Column::Form::tick || truth_of(cell.text) == true);
  }

  void count_in(DeckFile::Design& design, const Row& row) {
    const auto stats = std::ranges::count_if(design.cells, [&](const DeckFile::Cell& cell) {
      const Column& column = table_.columns[cell.column];
      return is_labelled(column) && column.form != Column::Form::paragraph;
    });
    deck_.most_stats = std::max(deck_.most_stats, static_cast<std::size_t>(stats));
    const Node* type = deck_.is_plain ? nullptr : cell_for(Role::type, row);
    if (type == nullptr) return;
    // "Item - Weapon" and "Item - Armour" are of one group.
    const std::string first_word = split(slug_in_any_script(type->text), "-").front();
    const std::string key = type->text.find_first_of("-(:,/") == std::string::npos &&
                                    type->text.find("\u2014") == std::string::npos
                                ? folded(type->text)
                                : first_word;
    design.group = groups_.emplace(key, static_cast<int>(groups_.size())).first->second;
  }

  std::vector<std::size_t> order_of_columns() const {
    std::vector<std::size_t> order(table_.columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t place) { return table_.columns[place].named_role.value_or(Role::omit); });
    return order;
  }

  static constexpr std::array kRoleFields{"art",      "fit",       "colour",   "back", "back_art",
                                          "title",    "text",      "flavour",  "type", "cost",
                                          "art_zoom", "art_pan_x", "art_pan_y"};

  const DeckTable& table_;
  const DeckContext& context_;
  Catalogue& catalogue_;
  Diagnostics& diagnostics_;
  std::shared_ptr<const CellConventions> conventions_;
  std::string prefix_;
  DeckFile deck_;
  const Column* named_title_;
  std::vector<std::size_t> reading_order_ = order_of_columns();
  std::map<std::string, int> ids_;
  std::map<std::string, int> groups_;
};

}  // namespace

DeckFile read_cards(const DeckTable& table, const std::string& name, const DeckOptions& options,
                    const DeckContext& context, Catalogue& catalogue, Diagnostics& diagnostics) {
  return CardReader(table, name, options, context, catalogue, diagnostics).read();
}

Names ids_of_rows(const DeckTable& table, const DeckContext& context) {
  Catalogue unused;
  Diagnostics told_later;
  return CardReader(table, "cards", {}, context, unused, told_later).ids();
}

}  // namespace hustings
