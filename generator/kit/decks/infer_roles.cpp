#include "generator/kit/decks/infer_roles.hpp"

#include <glib.h>

#include <algorithm>
#include <set>

#include "generator/formats/colour.hpp"
#include "generator/kit/decks/assign_roles.hpp"
#include "generator/kit/decks/cell_kind.hpp"
#include "generator/kit/decks/header_words.hpp"

namespace hustings {
namespace {

using Cells = std::vector<std::string_view>;
using Basis = Column::Basis;

constexpr std::size_t kLongestCost = 6;  // Characters.
constexpr std::size_t kLongestStat = 16;
constexpr std::size_t kLongestTitle = 60;

template <class Test>
double share_that(const Cells& cells, Test test) {
  return static_cast<double>(std::ranges::count_if(cells, test)) /
         static_cast<double>(std::max<std::size_t>(cells.size(), 1));
}

template <class Test>
bool most(const Cells& cells, Test test) {
  return share_that(cells, test) > 0.5;
}

double distinct_share(const Cells& cells) {
  return static_cast<double>(std::set(cells.begin(), cells.end()).size()) /
         static_cast<double>(std::max<std::size_t>(cells.size(), 1));
}

bool is_quantity(std::string_view cell) { return quantity_in(cell).has_value(); }
bool is_colour(std::string_view cell) {
  return !is_figure(cell) && parse_colour(std::string(cell)).has_value();
}
bool is_hex_colour(std::string_view cell) {
  return cell.starts_with('#') && cell.size() == 7 && is_colour(cell);
}
bool is_file_or_address(std::string_view cell) { return is_picture_file(cell) || is_address(cell); }

/// Such as `fire-bolt` or `icons/sword`.
bool is_file_stem(std::string_view cell) {
  const auto is_plain = [](char c) {
    return g_ascii_isalnum(c) || std::string_view("-_/\\.").find(c) != std::string_view::npos;
  };
  return cell.size() > 2 && has_letters(cell) && std::ranges::all_of(cell, is_plain);
}

class Inference {
 public:
  Inference(DeckTable& table, const std::vector<ColumnChoice>& choices, const CellConventions& conventions)
      : table_(table), choices_(choices), conventions_(conventions) {}

  void run() {
    std::vector<Candidate> candidates;
    for (Column& column : table_.columns) {
      if (column.basis == Basis::name && column.role == Role::title && !has_cells(column))
        column.role = Role::omit;
      if (column.basis != Basis::none) continue;
      Candidate candidate{&column, cells_of(column),
                          column.has_header ? suggestion_of(column.header.text) : std::nullopt};
      const std::string reason = reason_to_omit(candidate);
      if (reason.empty()) {
        candidates.push_back(std::move(candidate));
      } else {
        give(column, Role::omit);
        column.reason = reason;
      }
    }
    by_header(candidates);
    for (const Candidate& candidate : candidates) by_cells(candidate);
    for (Column& column : table_.columns) choose_form(column);
    if (is_open(Role::title)) find_title(candidates);
  }

 private:
  struct Candidate {
    Column* column;
    Cells cells;
    std::optional<Suggestion> suggestion;

    bool suggests(Role role) const { return suggestion && suggestion->role == role; }
  };

  Cells cells_of(const Column& column) const {
    Cells cells = table_.cells_of(column);
    std::erase_if(cells, is_filler);
    return cells;
  }

  std::size_t length_of(std::string_view cell) const {
    return length_of_markup(conventions_.any() ? as_message_syntax(cell, conventions_, "en") : cell).whole;
  }

  double share_within(const Cells& cells, std::size_t length) const {
    return share_that(cells, [&](std::string_view cell) { return length_of(cell) <= length; });
  }

  bool is_open(Role role) const {
    const auto closes = [&](const ColumnChoice& choice) {
      return choice.role == role && is_for_no_column(choice);
    };
    return table_.column_for(role) == nullptr && std::ranges::none_of(choices_, closes);
  }

  static void give(Column& column, Role role) {
    column.role = role;
    column.basis = Basis::inferred;
  }

  /// Such as `text_fr` or `Name [es]`, beside `text` or `Name`.
  bool is_translation(const Column& column) const {
    Names words = words_of_header(column.header.text);
    static const Names kLanguages{"ar", "cs", "da", "de", "en", "es", "fi", "fr", "hu", "it",
                                  "ja", "ko", "nl", "pl", "pt", "ru", "sv", "tr", "uk", "zh"};
    if (words.size() < 2 || std::ranges::count(kLanguages, words.back()) == 0) return false;
    words.pop_back();
    const auto is_its_source = [&](const Column& other) {
      Names others = words_of_header(other.header.text);
      const bool is_earlier_language = other.place < column.place && others.size() == words.size() + 1 &&
                                       std::ranges::count(kLanguages, others.back()) > 0;
      if (is_earlier_language) others.pop_back();
      return others == words;
    };
    return std::ranges::any_of(table_.columns, is_its_source);
  }

  std::string reason_to_omit(const Candidate& candidate) const {
    const Column& column = *candidate.column;
    const Cells& cells = candidate.cells;
    const bool is_nameless = !column.has_header || is_figure(split(column.header.text, " (").front());
    const auto is_zero = [](std::string_view cell) { return cell == "0"; };
    if (cells.empty())
      return table_.cells_of(column).empty() && has_cells(column) ? "no cell has a value" : kEmptyColumn;
    if (is_nameless && std::ranges::all_of(cells, is_zero)) return "spare";
    if (is_translation(column)) return "another language";
    if (candidate.suggests(Role::omit) && (!candidate.suggestion->is_doubtful || most(cells, is_prose)))
      return "notes or bookkeeping";
    if (most(cells, is_progress_word)) return "notes or bookkeeping";
    if (candidate.suggests(Role::art)) return most(cells, is_prose) ? "describes a picture" : "";
    if (most(cells, is_address) && !most(cells, is_picture_file)) return "links";
    const Names words = words_of_header(column.header.text);
    const bool is_back = std::ranges::count(words, "back") + std::ranges::count(words, "verso") > 0;
    return is_back && most(cells, is_file_or_address) ? "for the backs; give it the role 'back' to print them"
                                                      : "";
  }

  bool has_cells(const Column& column) const {
    return std::ranges::any_of(table_.sheet.rows,
                               [&](const Row& row) { return column.cell(row) != nullptr; });
  }

  bool cells_agree(const Candidate& candidate) const {
    constexpr int kMostLikelyCopies = 30;
    const Cells& cells = candidate.cells;
    const bool is_sure = !candidate.suggestion->is_doubtful;
    const auto is_few = [](std::string_view cell) {
      return quantity_in(cell).value_or(kMostLikelyCopies + 1) <= kMostLikelyCopies;
    };
    const auto has_words = [](std::string_view cell) { return has_letters(cell) && characters_in(cell) > 3; };
    const auto has_space = [](std::string_view cell) {
      return cell.find(' ') != std::string_view::npos || is_prose(cell);
    };
    switch (candidate.suggestion->role) {
      case Role::title:
        return share_within(cells, kLongestTitle) > 0.8 &&
               (is_sure || (most(cells, has_letters) && distinct_share(cells) > 0.5));
      case Role::text:
        return is_sure ? most(cells, has_letters)
                       : most(cells, has_words) &&
                             (share_that(cells, is_prose) > 0.25 || share_within(cells, kLongestStat) < 0.8);
      case Role::flavour: return most(cells, has_words) && (is_sure || most(cells, has_space));
      case Role::type:
        return !most(cells, is_figure) && !most(cells, is_prose) && !most(cells, is_picture_file);
      case Role::cost: return true;
      case Role::qty:
        return is_sure ? most(cells, is_quantity) : share_that(cells, is_few) > 0.9 && is_on_most_rows(cells);
      case Role::art:
        return most(cells, is_file_or_address) ||
               (is_sure ? most(cells, has_letters) : most(cells, is_file_stem));
      case Role::colour: return share_that(cells, is_colour) > 0.7;
      case Role::number:
        return distinct_share(cells) == 1 && is_on_most_rows(cells) && share_within(cells, kLongestStat) == 1;
      default: return false;
    }
  }

  bool is_on_most_rows(const Cells& cells) const {
    const auto has_words = [](const Row& row) { return std::ranges::any_of(row, has_letters, &Node::text); };
    return 5 * std::ssize(cells) >= 4 * std::ranges::count_if(table_.sheet.rows, has_words);
  }

  /// `Text2` goes on from `Text` or `Text1`.
  bool continues_text(const Column& column) const {
    const auto stem = [](const Column& each) {
      Names words = words_of_header(each.header.text);
      if (words.size() > 1 && whole_number(words.back())) words.pop_back();
      return words;
    };
    const Column* first = table_.column_for(Role::text);
    return first != nullptr && first->basis != Basis::declared && stem(*first) == stem(column);
  }

  void by_header(std::vector<Candidate> candidates) const {
    std::erase_if(candidates, [](const Candidate& each) { return !each.suggestion; });
    std::ranges::stable_sort(candidates, {}, [](const Candidate& each) { return each.suggestion->rank; });
    for (Candidate& candidate : candidates) {
      // French "nombre" counts, and Spanish "nombre" names. "Card" over figures numbers.
      if (candidate.suggests(Role::title) && candidate.suggestion->is_doubtful &&
          most(candidate.cells, is_figure))
        candidate.suggestion->role = candidate.column->name == "nombre" ? Role::qty : Role::number;
      if (candidate.suggests(Role::id)) candidate.suggestion->role = Role::number;
      const Role role = candidate.suggestion->role;
      const bool is_free = is_open(role) || (role == Role::text && continues_text(*candidate.column));
      if (is_free && cells_agree(candidate)) give(*candidate.column, role);
    }
  }

  void by_cells(const Candidate& candidate) const {
    Column& column = *candidate.column;
    if (column.basis != Basis::none) return;
    give(column, Role::show);
    if (most(candidate.cells, is_hex_colour)) {
      give(column, is_open(Role::colour) ? Role::colour : Role::omit);
      column.reason = column.role == Role::omit ? "a further colour" : "";
    } else if (most(candidate.cells, is_file_or_address) && is_open(Role::art) && picture_columns() == 1) {
      give(column, Role::art);
    } else if (!column.has_header && is_open(Role::number) && most(candidate.cells, is_quantity) &&
               distinct_share(candidate.cells) == 1) {
      give(column, Role::number);
    }
  }

  std::ptrdiff_t picture_columns() const {
    return std::ranges::count_if(table_.columns, [&](const Column& each) {
      return each.role != Role::omit && most(cells_of(each), is_file_or_address);
    });
  }

  void choose_form(Column& column) const {
    if (column.role != Role::show && column.role != Role::cost) return;
    const Cells cells = cells_of(column);
    if (column.role == Role::cost) {
      // A cost that is too long for its coin is shown with its label.
      column.fits_coin = share_within(cells, kLongestCost) == 1;
      if (column.fits_coin) return;
    }
    const auto is_tick = [](std::string_view cell) { return truth_of(cell).has_value(); };
    if (most(cells, is_picture_file)) {
      column.form = Column::Form::picture;
    } else if (column.role == Role::show && column.has_header && std::ranges::all_of(cells, is_tick)) {
      column.form = Column::Form::tick;
    } else if (share_within(cells, kLongestStat) < 0.8) {
      column.form = Column::Form::paragraph;
    }
  }

  /// The first column of words names the cards, if they differ. So does the one value that a card has.
  void find_title(const std::vector<Candidate>& candidates) const {
    std::vector<const Candidate*> shown;
    for (const Candidate& each : candidates) {
      if (each.column->role == Role::show && each.column->form != Column::Form::picture)
        shown.push_back(&each);
    }
    const auto worded =
        std::ranges::find_if(shown, [](const Candidate* each) { return most(each->cells, has_letters); });
    const Column* text = table_.column_for(Role::text);
    if (worded != shown.end()) {
      const Cells& cells = (*worded)->cells;
      const bool comes_first = text == nullptr || (*worded)->column->place < text->place;
      const bool are_names = distinct_share(cells) > 0.7 && share_that(cells, is_prose) < 0.4 &&
                             share_within(cells, kLongestTitle) == 1;
      if (comes_first && are_names && is_on_most_rows(cells) &&
          (*worded)->column->form != Column::Form::tick) {
        give(*(*worded)->column, Role::title);
        return;
      }
    }
    const auto is_labelled = [](const Candidate& each) { return each.column->role == Role::show; };
    if (text != nullptr ||
        std::ranges::count_if(candidates, is_labelled) > std::min<std::ptrdiff_t>(std::ssize(shown), 1))
      return;
    if (shown.size() == 1) {
      give(*shown.front()->column,
           shown.front()->column->form == Column::Form::paragraph ? Role::text : Role::title);
      return;
    }
    for (const Candidate& each : candidates) {
      if (each.column->role == Role::number) give(*each.column, Role::title);
    }
  }

  DeckTable& table_;
  const std::vector<ColumnChoice>& choices_;
  const CellConventions& conventions_;
};

}  // namespace

void infer_roles(DeckTable& table, const std::vector<ColumnChoice>& choices,
                 const CellConventions& conventions) {
  Inference(table, choices, conventions).run();
}

}  // namespace hustings
