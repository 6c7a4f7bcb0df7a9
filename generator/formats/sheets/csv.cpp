#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "generator/base/text.hpp"
#include "generator/formats/sheets/grid.hpp"

namespace hustings {
namespace {

constexpr std::size_t kHeaderWithin = 50;  // Rows.

/// libcsv reports no places, so it is fed up to one separator at a time and the places are counted here.
class Splitter {
 public:
  Splitter(SourcePtr source, char separator) : source_(std::move(source)), separators_{separator, '\n'} {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  ~Splitter() { csv_free(&parser_); }
  Splitter(const Splitter&) = delete;
  Splitter& operator=(const Splitter&) = delete;

  /// The rows from `start` on, without the blank ones.
  std::vector<Row> split(std::size_t start, std::size_t most_rows = std::numeric_limits<std::size_t>::max()) {
    const std::string& text = source_->text;
    cell_start_ = start;
    fed_ = start;
    while (fed_ < text.size() && rows_.size() < most_rows) {
      const std::size_t from = fed_;
      fed_ = std::min(text.find_first_of(separators_, from), text.size() - 1) + 1;
      if (from == cell_start_ && text[from] == '\n' && row_.empty()) ++cell_start_;
      csv_parse(&parser_, &text[from], fed_ - from, end_cell, end_row, this);
      if (cells_ > kMaxCells)
        fail({source_, from, 1}, fmt::format("the file is over the limit of {} cells", kMaxCells));
    }
    csv_fini(&parser_, end_cell, end_row, this);
    return std::move(rows_);
  }

  /// Where the first quote opens that swallows the cells after its own, if one does.
  const Location& unclosed() const { return unclosed_; }

 private:
  /// libcsv takes a quote in the middle of a quoted cell for text, and reads on to one before a separator.
  bool is_unclosed(std::string_view typed) const {
    if (!typed.empty() && separators_.find(typed.back()) != std::string::npos) typed.remove_suffix(1);
    typed = trimmed(typed);
    if (!typed.starts_with('"')) return false;
    if (typed.size() == 1 || !typed.ends_with('"')) return true;
    return (typed.ends_with(R"("")") || typed.find_first_of(separators_) != std::string_view::npos) &&
           replaced(typed.substr(1, typed.size() - 2), R"("")", "").find('"') != std::string::npos;
  }

  static void end_cell(void* bytes, std::size_t size, void* splitter) {
    auto& self = *static_cast<Splitter*>(splitter);
    const std::size_t start = std::exchange(self.cell_start_, self.fed_);
    if (!self.unclosed_.source &&
        self.is_unclosed(std::string_view(self.source_->text).substr(start, self.fed_ - start)))
      self.unclosed_ = {self.source_, start, 1};
    const std::string text(size == 0 ? "" : trimmed({static_cast<const char*>(bytes), size}));
    self.row_.push_back({.kind = Node::Kind::scalar,
                         .where = {self.source_, start, std::max<std::size_t>(size, 1)},
                         .text = text});
    ++self.cells_;
  }

  static void end_row(int /*terminator*/, void* splitter) {
    auto& self = *static_cast<Splitter*>(splitter);
    Row row = std::exchange(self.row_, {});
    if (std::ranges::any_of(row, [](const Node& cell) { return !cell.text.empty(); }))
      self.rows_.push_back(std::move(row));
  }

  SourcePtr source_;
  std::string separators_;
  csv_parser parser_{};
  std::size_t fed_ = 0;
  std::size_t cell_start_ = 0;
  std::size_t cells_ = 0;
  Row row_;
  std::vector<Row> rows_;
  Location unclosed_;
};

/// How many rows have the commonest number of cells, if that is more than one.
std::size_t rows_of_one_width(const std::vector<Row>& rows) {
  std::map<std::size_t, std::size_t> rows_by_width;
  std::size_t most = 0;
  for (const Row& row : rows) {
    if (row.size() > 1) most = std::max(most, ++rows_by_width[row.size()]);
  }
  return most;
}

/// Where none gives a header, the one that gives the evenest rows lets the error be about that.
char find_separator(const SourcePtr& source,
                    const std::function<std::size_t(const std::vector<Row>&)>& score) {
  char best = ',';
  std::pair<std::size_t, std::size_t> best_score;
  for (const char separator : {',', ';', '\t', '|'}) {
    const std::vector<Row> rows = Splitter(source, separator).split(0, kHeaderWithin);
    const std::size_t header_score = score(rows);
    const std::pair own(header_score, header_score == 0 ? rows_of_one_width(rows) : 0);
    if (own <= best_score) continue;
    best_score = own;
    best = separator;
  }
  return best;
}

}  // namespace

Grid read_csv(const SourcePtr& source, const std::function<std::size_t(const std::vector<Row>&)>& score) {
  const std::string& text = source->text;
  const bool declared = text.starts_with("sep=") && text.size() > 5 && text[5] == '\n';
  Splitter splitter(source, declared ? text[4] : find_separator(source, score));
  Grid grid{splitter.split(declared ? 6 : 0)};
  if (splitter.unclosed().source)
    fail(splitter.unclosed(), "this quote is never closed",
         "it must end where its cell does; double the quotes inside it");
  return grid;
}

}  // namespace hustings
