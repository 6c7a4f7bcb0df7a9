#include "generator/studio/part_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/pipeline/cut_marks.hpp"
#include "generator/pipeline/front_matter.hpp"

namespace hustings {
namespace {

/// A draft can mark what is too large or is missing. Any other error is a mistake in what makes the page.
Diagnostics mistakes_in(const LayoutLog& log) {
  Diagnostics mistakes;
  for (Diagnostic problem : log.diagnostics.all()) {
    if (!problem.was_error || problem.flaw != Diagnostic::Flaw::none) continue;
    problem.severity = Diagnostic::Severity::error;
    mistakes.add(std::move(problem));
  }
  return mistakes;
}

/// When all its first cards have a mistake, that is the template's and not a row's.
void require_some_card(const Deck& deck) {
  constexpr std::size_t kTried = 3;
  Diagnostics of_first;
  for (std::size_t design = 0; design < std::min(kTried, deck.designs().size()); ++design) {
    LayoutLog log;
    deck.card(design, log);
    const Diagnostics mistakes = mistakes_in(log);
    if (mistakes.errors() == 0) return;
    if (design == 0) of_first = mistakes;
  }
  of_first.stop_on_error();
}

PartView::Side shown(const Deck::Side& side, const Guides* guides, bool is_back) {
  if (guides != nullptr) return {std::make_shared<const Frame>(shop_page(guides->over(side, is_back)))};
  return {side.art, side.outline ? std::optional(side.outline->line()) : std::nullopt};
}

}  // namespace

std::vector<const Part*> viewable_parts(const Kit& kit) {
  std::vector<const Part*> parts;
  for (const Part& part : kit.parts) {
    if (std::ranges::count(part.pieces, Piece::Form::proof, &Piece::form) == 0) parts.push_back(&part);
  }
  return parts;
}

PartView::PartView(std::shared_ptr<const Revision> revision, const std::string& part,
                   const ViewOptions& options, bool tries_pictures, Diagnostics& diagnostics)
    : revision_(std::move(revision)), workspace_(revision_->workspace()), is_sheets_(options.is_sheets) {
  const Part* own = revision_->kit().find_part(part);
  if (own == nullptr) fail({}, fmt::format("'{}' has no part '{}'", revision_->kit().name, part));
  {
    const std::stop_callback cancelling(revision_->outdated(), [&] { workspace_->cancel(); });
    log_.diagnostics.attempt([&] { lay_out(*own, options, tries_pictures); });
  }
  throw_if_cancelled(workspace_->workers().stop);
  diagnostics.add(log_.diagnostics);
  log_.diagnostics.stop_on_error();
}

void PartView::lay_out(const Part& part, const ViewOptions& options, bool tries_pictures) {
  const Kit& kit = revision_->kit();
  language_ = revision_->language(options.language, log_.diagnostics);
  Names ids{part.id};
  std::ranges::transform(part.contents, std::back_inserter(ids), &Reference::name);
  const PrintOptions printing{.layout = options.layout,
                              .low_ink = options.low_ink,
                              .guides = options.guides,
                              .draft = true,
                              .tries_pictures = tries_pictures};
  const BuildContext& context =
      context_.emplace(kit, *workspace_, kit.parts_among(ids), printing, Purpose::check, log_.diagnostics);
  context.require_fonts(*language_);
  part_ = std::make_shared<const PartContext>(context, part, *language_, kNamedPapers.at(options.paper));

  if (!part.contents.empty()) {
    is_sheets_ = true;
    add_sheets(front_matter());
  } else if (is_sheets_) {
    LayoutLog own;
    const Printout printout = print_part(part_, own);
    log_.diagnostics.add(mistakes_in(own));
    log_.add(own);
    add_sheets(printout);
  }
  for (std::size_t piece = 0; piece < part.pieces.size() && !is_sheets_; ++piece) {
    if (part.pieces[piece].form == Piece::Form::cards) {
      add_cards(piece);
    } else {
      add_pages(piece);
    }
  }
}

void PartView::add_cards(std::size_t piece) {
  LayoutLog own;
  const auto deck = std::make_shared<const Deck>(part_, part_->part().pieces[piece], true, own);
  require_some_card(*deck);
  log_.add(own);
  const auto guides = part_->options().guides ? std::make_shared<const Guides>(*part_, *deck, log_) : nullptr;
  const Size size = guides ? Rect{{}, deck->size()}.grown(kBleed).size : deck->size();
  std::map<std::string, int> uses;  // A ruleset's list need not have an id for each item.
  for (std::size_t design = 0; design < deck->designs().size(); ++design) {
    const std::string& id = deck->designs()[design].id;
    const auto sides = [deck, guides, design](LayoutLog& log) {
      const std::shared_ptr<const Deck::Card> card = deck->card(design, log);
      std::vector<Side> both{shown(card->front, guides.get(), false)};
      if (deck->has_backs()) both.push_back(shown(card->back, guides.get(), true));
      return both;
    };
    entries_.push_back(
        {fmt::format("{}/{}/{}", piece, id, uses[id]++), piece, size, deck.get(), design, sides});
  }
}

void PartView::add_pages(std::size_t piece) {
  LayoutLog own;
  std::vector<FramePtr> pages;
  own.diagnostics.attempt([&] { pages = pages_of(part_, part_->part().pieces[piece], own); });
  log_.diagnostics.add(mistakes_in(own));
  log_.add(own);
  for (std::size_t number = 0; number < pages.size(); ++number) {
    const auto sides = [page = pages[number]](LayoutLog& /*log*/) { return std::vector<Side>{{page}}; };
    entries_.push_back(
        {fmt::format("{}/{}", piece, number), piece, pages[number]->size, nullptr, number, sides});
  }
}

void PartView::add_sheets(const Printout& printout) {
  if (printout.sheets.empty()) return;
  LayoutLog told_with_sheet;
  const Size size = printout.sheets.front()(told_with_sheet).front->size;
  for (std::size_t number = 0; number < printout.sheets.size(); ++number) {
    const auto sides = [make = printout.sheets[number]](LayoutLog& log) {
      const Sheet sheet = make(log);
      std::vector<Side> both{{sheet.front}};
      if (sheet.back) both.push_back({sheet.back});
      return both;
    };
    entries_.push_back({fmt::format("sheet/{}", number), 0, size, nullptr, number, sides});
  }
}

Printout PartView::front_matter() {
  LayoutLog of_others;
  std::vector<Printout> printouts;
  for (const Reference& name : part_->part().contents) {
    const Part& inner = *revision_->kit().find_part(name.name);
    printouts.push_back(print_part(
        std::make_shared<const PartContext>(part_->build(), inner, *language_, part_->paper()), of_others));
  }
  of_others.diagnostics.stop_on_error();
  std::vector<const Printout*> contents(printouts.size());
  std::ranges::transform(printouts, contents.begin(), [](const Printout& each) { return &each; });
  return print_front_matter(*part_, contents, log_);
}

}  // namespace hustings
