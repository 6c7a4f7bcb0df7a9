// A translator's proof: each card in the source language, beside its translation and a column for notes.

#include <algorithm>

#include "generator/pipeline/cut_marks.hpp"
#include "generator/pipeline/printout.hpp"

namespace hustings {
namespace {

constexpr Length kMargin = 10.0_mm;
constexpr Length kHeading = 10.0_mm;
constexpr Length kGap = 3.0_mm;
constexpr Length kNotes = 55.0_mm;
constexpr Length kLeastRow = 40.0_mm;
constexpr double kUsualScale = 0.9;  // Cards shrink this far if that gives a page another row.

class ProofPrinter {
 public:
  ProofPrinter(const std::shared_ptr<const PartContext>& part_context, const Piece& piece, LayoutLog& log)
      : part_context_(part_context),
        source_(std::make_shared<const PartContext>(part_context->build(), part_context->part(),
                                                    part_context->language().source(), part_context->paper()),
                piece, false, log),
        target_(part_context, piece, false, log) {
    if (target_.designs().empty()) return;
    const Size card = target_.size();
    const Size paper = part_context->paper().size;
    const Length room = paper.height - kMargin * 2 - kHeading + kGap;
    scale_ = std::min(1.0, (paper.width - kMargin * 2 - kNotes - kGap * 2) / 2 / card.width);
    rows_ = std::max<std::size_t>(
        static_cast<std::size_t>(room / std::max(card.height * scale_ * kUsualScale + kGap, kLeastRow)), 1);
    pitch_ = room / static_cast<double>(rows_);
    scale_ = std::min(scale_, (pitch_ - kGap) / card.height);
  }

  std::size_t sheets() const { return (target_.designs().size() + rows_ - 1) / rows_; }

  Sheet print(std::size_t number, LayoutLog& log) const {
    const Size card{target_.size().width * scale_, target_.size().height * scale_};
    Frame sheet{part_context_->paper().size};
    List rows;
    for (std::size_t design = number * rows_;
         design < std::min((number + 1) * rows_, target_.designs().size()); ++design) {
      const Length y = kMargin + kHeading + pitch_ * static_cast<double>(rows.size());
      const auto translated = target_.card(design, log);
      Length x = kMargin;
      for (const Deck::Side& side : {source_.card(design, log)->front, translated->front}) {
        const FramePtr art = cut_out(*part_context_, side, log);
        sheet.items.emplace_back(Group{Transform::move({x, y}) * Transform::scale(scale_, scale_), art,
                                       Path::rectangle({{}, art->size})});
        x += card.width + kGap;
      }
      const Design& shown = target_.designs()[design];
      rows.emplace_back(Record{{"y", y},
                               {"id", shown.id},
                               {"number", shown.number},
                               {"entries", entries_of(translated->log.printed)}});
    }
    const Record values{{"number", static_cast<int>(number) + 1},
                        {"count", static_cast<int>(sheets())},
                        {"source", part_context_->language().source().tag()},
                        {"gap", kGap},
                        {"row_height", pitch_ - kGap},
                        {"rows", rows}};
    sheet.items.emplace_back(Group{
        {}, part_context_->marks("proof", sheet.size, {{kMargin, kMargin + kHeading}, card}, values, log)});
    return {std::make_shared<const Frame>(std::move(sheet))};
  }

 private:
  List entries_of(const Printed& printed) const {
    const Language& language = part_context_->language();
    const Catalogue& catalogue = part_context_->build().kit().catalogue;
    List entries;
    for (const std::string& id : printed.messages) {
      if (!catalogue.needs_translation(*catalogue.messages().at(id))) continue;
      const char* lacking = language.stale().contains(id) ? "stale" : "missing";
      const bool is_done = (language.translations().contains(id) && !language.stale().contains(id)) ||
                           language.pseudo() != Pseudo::none;
      entries.emplace_back(Record{{"id", id}, {"status", is_done ? "translated" : lacking}});
    }
    return entries;
  }

  std::shared_ptr<const PartContext> part_context_;
  Deck source_;
  Deck target_;
  double scale_ = 1;
  std::size_t rows_ = 1;
  Length pitch_;
};

}  // namespace

void print_proof(const std::shared_ptr<const PartContext>& part_context, const Piece& piece,
                 Printout& printout, LayoutLog& log) {
  if (!part_context->language().is_translation())
    log.diagnostics.note({}, "this proof has the source language on both sides",
                         "--lang names the translation");
  const auto printer = std::make_shared<const ProofPrinter>(part_context, piece, log);
  for (std::size_t number = 0; number < printer->sheets(); ++number)
    printout.sheets.emplace_back([printer, number](LayoutLog& own) { return printer->print(number, own); });
}

}  // namespace hustings
