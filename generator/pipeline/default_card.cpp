#include "generator/pipeline/default_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "generator/kit/decks/cell_kind.hpp"

namespace hustings {
namespace {

using Basis = Column::Basis;
using Form = Column::Form;

constexpr int kTightest = 5;
/// A stat of more characters than this is a paragraph, though the rest of its column is short.
constexpr std::size_t kLongestStat = 24;

std::string typed(const Value& cell) { return cell.as_name({}); }

/// With the deck's conventions applied.
CellLength length_of(const Value& cell) {
  if (cell.is_none()) return {};
  const auto* phrase = cell.as<Phrase>();
  return length_of_markup(phrase == nullptr ? typed(cell) : words_of(phrase->message->pattern));
}

Value as_name(const Value& cell) { return Joined{{typed(cell)}, origin_of(cell)}; }

/// For an empty frame: the file's own name, if that is short.
Value caption_of(const Value& cell) {
  constexpr std::size_t kLongest = 40;
  const std::string path = typed(cell);
  const std::string name = path.substr(path.find_last_of("/\\") + 1);  // npos + 1 is 0.
  return is_address(path) || characters_in(name) > kLongest ? Value() : name;
}

/// The rules come first, and then what is short.
std::pair<int, std::size_t> order_of_need(Role role, Form form, const Value& value) {
  if (role == Role::flavour) return {3, 0};
  if (role != Role::show) return {0, 0};
  return form == Form::paragraph ? std::pair(2, typed(value).size()) : std::pair(1, std::size_t{0});
}

}  // namespace

DefaultCard::DefaultCard(const PartContext& part_context, const Template& source, const DeckFile& deck,
                         std::size_t design, Value card, std::string subject, Diagnostics& diagnostics)
    : part_context_(part_context),
      deck_(deck),
      group_(deck.designs[design].group),
      card_(std::move(card)),
      subject_(std::move(subject)) {
  for (const DeckFile::Cell& own : deck.designs[design].cells) {
    const Column& column = deck.columns[own.column];
    Cell cell{&column, deck.labels[own.column], own.value, column.fits_coin ? column.role : Role::show,
              column.form};
    if (cell.role == Role::id) cell.role = Role::number;
    if (cell.role == Role::colour) check_colour(cell, source.colours);
    if (cell.role == Role::art || cell.form == Form::picture) look_for_picture(cell, diagnostics);
    if (cell.role == Role::show && cell.form == Form::stat && length_of(cell.value).whole > kLongestStat)
      cell.form = Form::paragraph;
    cells_.push_back(std::move(cell));
  }
}

/// Whether the column's first few pictures are all missing, as they are when a sheet has come without them.
bool DefaultCard::came_without_pictures(const Column& column) const {
  constexpr std::size_t kFew = 3;
  std::set<std::string> names;
  for (const DeckFile::Design& design : deck_.designs) {
    for (const DeckFile::Cell& cell : design.cells) {
      if (&deck_.columns[cell.column] == &column) names.insert(typed(cell.value));
    }
    if (names.size() == kFew) break;
  }
  const auto is_there = [&](const std::string& name) {
    return part_context_.build().pictures().find(name).has_value();
  };
  return names.size() == kFew && std::ranges::none_of(names, is_there);
}

/// In a column named `art`, a picture that is not there is an error, unless it was never meant to be found.
void DefaultCard::look_for_picture(Cell& cell, Diagnostics& diagnostics) const {
  const std::string name = typed(cell.value);
  const Column& column = *cell.column;
  const bool is_promised = column.basis == Basis::name && !is_address(name) && !is_prose(name);
  if (is_promised && (deck_.is_plain || !came_without_pictures(column))) return;
  const PictureLibrary& pictures = part_context_.build().pictures();
  const Location where = origin_of(cell.value);
  std::string cause = is_address(name) ? "a picture is not fetched from its address"
                                       : fmt::format("there is no picture '{}'", name);
  if (pictures.find(name, column.basis != Basis::inferred)) {
    Diagnostics problems;
    problems.attempt([&] { pictures.picture(name, where, problems); });
    const auto error = std::ranges::find(problems.all(), Diagnostic::Severity::error, &Diagnostic::severity);
    if (error == problems.all().end()) return;
    cause = fmt::format("'{}' cannot be printed ({})", name, error->message);
  }
  cell.is_absent = true;
  diagnostics.add(
      {.message = cause + ", so its frame is empty",
       .where = where,
       .hint = fmt::format(
           "put SVG, PNG, JPEG or WebP files beside the sheet or in art/, or pass --column 'omit={}'",
           column.header.text),
       .severity = Diagnostic::Severity::warning,
       .kind = "empty frame",
       .item = is_address(name) ? "" : name});
}

/// In a sheet that was not written for Hustings, "colour" may be a faction. A slip in a colour is still an
/// error.
void DefaultCard::check_colour(Cell& cell, const Palette& palette) const {
  const std::string name = typed(cell.value);
  if (deck_.is_plain || find_colour(name, palette)) return;
  Names known;
  for (const auto& entry : palette) known.push_back(entry.first);
  const bool is_slip = name.starts_with('#') || nearest(name, known);
  if (cell.column->basis == Basis::inferred || !is_slip) cell.role = Role::show;
}

/// A draft keeps its rules, so that it can show how far they run over.
bool DefaultCard::must_stay(const Cell& cell) const {
  if (cell.role == Role::title || cell.role == Role::colour || places_art(cell.role)) return true;
  return (cell.role != Role::show && cell.column->basis == Basis::name) ||
         (cell.role == Role::text && part_context_.options().draft);
}

Record DefaultCard::stat_of(const Cell& cell, std::size_t& longest_word) {
  const bool has_picture = cell.form == Form::picture && !cell.is_absent;
  const Value value = cell.is_absent ? caption_of(cell.value) : cell.value;
  const CellLength length = has_picture || cell.form == Form::tick ? CellLength{2, 2} : length_of(value);
  longest_word = std::max({longest_word, length.longest_word, length_of(cell.label).longest_word});
  return {{"label", cell.label},
          {"value", value},
          {"length", static_cast<int>(length.whole)},
          {"picture", has_picture ? as_name(cell.value) : Value()},
          {"is_frame", cell.is_absent},
          {"is_tick", cell.form == Form::tick}};
}

Record DefaultCard::names_for(const Cells& shown, int tightness, bool lists_left_off) const {
  Record card = *card_.as<Record>();
  for (const Role role : {Role::title, Role::text, Role::flavour, Role::type, Role::cost, Role::art,
                          Role::fit, Role::art_zoom, Role::art_pan_x, Role::art_pan_y, Role::colour}) {
    const auto is_its_own = [&](const Column& column) { return column.role == role; };
    if (!deck_.is_plain || std::ranges::none_of(deck_.columns, is_its_own))
      set_field(card, name_of(role), {});
  }
  List stats;
  List paragraphs;
  List left_off;
  Value number;
  Value frame;
  std::size_t widest = 0;
  for (const Cell& cell : cells_) {
    if (std::ranges::count(shown, &cell) == 0) {
      if (lists_left_off) left_off.push_back(cell.label.is_none() ? cell.column->header.text : cell.label);
    } else if (cell.role == Role::number) {
      number = cell.value;
    } else if (cell.role == Role::art && cell.is_absent) {
      frame = Record{{"caption", caption_of(cell.value)}};
      set_field(card, "art", {});
    } else if (cell.role == Role::show && cell.form == Form::paragraph) {
      paragraphs.emplace_back(Record{{"label", cell.label}, {"value", cell.value}});
    } else if (cell.role == Role::show) {
      stats.emplace_back(stat_of(cell, widest));
    } else if (!deck_.is_plain) {
      const std::string& field = name_of(cell.role);
      const Value earlier = *find_field(card, field);
      const Value own = cell.role >= Role::art ? as_name(cell.value) : cell.value;
      set_field(card, field, earlier.is_none() ? own : Joined{{earlier, "\n", own}});
    }
  }
  const Value extras =
      Record{{"stats", std::move(stats)},
             {"paragraphs", std::move(paragraphs)},
             {"number", number},
             {"frame", frame},
             {"left_off", std::move(left_off)},
             {"group", group_},
             {"title_length", static_cast<int>(characters_in(typed(*find_field(card, "title"))))},
             {"longest_word", static_cast<int>(widest)},
             {"most_stats", static_cast<int>(deck_.most_stats)},
             {"is_plain", deck_.is_plain},
             {"tightness", tightness}};
  return {{"card", std::move(card)}, {"extras", extras}};
}

DefaultCard::Attempt DefaultCard::attempt(const Way& way, const Cells& shown, int tightness) const {
  Attempt made;
  made.log.diagnostics.attempt([&] {
    made.pages = part_context_.lay(way.name, names_for(shown, tightness, way.lists_left_off), subject_,
                                   made.log, way.format);
  });
  return made;
}

DefaultCard::Attempt DefaultCard::loosest(const Way& way, const Cells& shown) const {
  for (int tightness = 0;; ++tightness) {
    Attempt made = attempt(way, shown, tightness);
    if (!made.overflows() || tightness == kTightest) return made;
  }
}

/// The stats stay on the front. Paragraphs and flavour go to the back whole, and the rules are divided if
/// need be.
DefaultCard::Attempt DefaultCard::run_on(Way way) const {
  constexpr int kComfortable = 1;
  way.lists_left_off = false;
  Cells shown;
  Cells moved;
  for (const Cell& cell : cells_) {
    const bool is_long =
        cell.role == Role::flavour || (cell.role == Role::show && cell.form == Form::paragraph);
    (is_long ? moved : shown).push_back(&cell);
  }
  std::ranges::stable_partition(moved, [](const Cell* cell) { return cell->role != Role::flavour; });
  Attempt made = attempt(way, shown, kComfortable);
  while (!made.overflows() && !moved.empty()) {
    shown.push_back(moved.front());
    Attempt fuller = attempt(way, shown, kComfortable);
    if (fuller.overflows()) break;
    made = std::move(fuller);
    moved.erase(moved.begin());
  }
  way.format.runs_on = true;
  if (made.overflows()) made = loosest(way, shown);
  for (const Cell* cell : moved) {
    const bool is_flavour = cell->role == Role::flavour;
    const StyleSwitch& style = is_flavour ? kItalicSwitch : kBoldSwitch;
    const Markup on{std::string(style.on)};
    const Markup off{std::string(style.off)};
    List parts{cell->value};
    if (is_flavour) parts = {on, cell->value, off};
    if (!is_flavour && !cell->label.is_none()) parts = {on, cell->label, ": ", off, cell->value};
    made.log.rest.emplace_back(Joined{std::move(parts), origin_of(cell->value)});
  }
  return made;
}

/// All the cells if even those that must stay do not fit, since leaving others off would then mend nothing.
DefaultCard::Cells DefaultCard::most_that_fit(const Way& way) const {
  const auto fits = [&](const Cells& shown) { return !attempt(way, shown, kTightest).overflows(); };
  Cells shown;
  Cells others;
  for (const Cell& cell : cells_) (must_stay(cell) ? shown : others).push_back(&cell);
  if (others.empty() || !fits(shown)) {
    shown.insert(shown.end(), others.begin(), others.end());
    return shown;
  }
  std::ranges::stable_sort(
      others, {}, [](const Cell* cell) { return order_of_need(cell->role, cell->form, cell->value); });
  for (const Cell* cell : others) {
    shown.push_back(cell);
    if (!fits(shown)) shown.pop_back();
  }
  return shown;
}

void DefaultCard::warn_of_left_off(const Cells& shown, Diagnostics& diagnostics) const {
  for (const Cell& cell : cells_) {
    if (std::ranges::count(shown, &cell) > 0) continue;
    const std::string& header = cell.column->header.text;
    diagnostics.add({.message = fmt::format("there is no room for the column '{}' on {}, so it is left off",
                                            header, subject_),
                     .where = origin_of(cell.value),
                     .hint = "shorten it, take larger cards with --size tarot, use the back with --overflow "
                             "back, or make room with --column omit=HEADER",
                     .severity = Diagnostic::Severity::warning,
                     .kind = "left off: " + header,
                     .item = subject_});
  }
}

std::vector<FramePtr> DefaultCard::fit(const std::string& name, const PageFormat& format,
                                       LayoutLog& log) const {
  Way way{name, format};
  way.format.runs_on = false;
  way.format.hyphenates_to_fit = false;
  Cells shown;
  for (const Cell& cell : cells_) shown.push_back(&cell);
  Attempt made = loosest(way, shown);
  way.format.hyphenates_to_fit = true;
  if (made.overflows()) made = loosest(way, shown);
  if (made.overflows() && format.runs_on) made = run_on(way);
  if (made.overflows()) {
    shown = most_that_fit(way);
    made = loosest(way, shown);
    warn_of_left_off(shown, log.diagnostics);
  }
  log.add(made.log);
  log.rest = std::move(made.log.rest);
  return std::move(made.pages);
}

}  // namespace hustings
