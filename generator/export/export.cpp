#include "generator/export/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/base/text.hpp"
#include "generator/export/image_exporter.hpp"
#include "generator/export/leftovers.hpp"
#include "generator/export/shops.hpp"
#include "generator/export/tabletop.hpp"
#include "generator/formats/sheets/csv_writer.hpp"
#include "generator/pipeline/printout.hpp"
#include "generator/render/png.hpp"

namespace hustings {
namespace {

using Files = ImageExporter::Files;

/// The number keeps it apart from the others, whatever the id holds.
std::string file_stem(const Design& design) {
  constexpr std::size_t kLongest = 48;
  const std::string words = slug(design.id, 8).substr(0, kLongest);
  return fmt::format("{:03}{}{}", design.number, words.empty() ? "" : "-", words);
}

std::string card_image(const Deck& deck, const Deck::Side& side, bool is_back, const ExportRequest& request) {
  const std::optional<int> max_ppi = request.build.options.max_ppi;
  if (request.target == Target::png) {
    const PixelSize pixels = PixelSize::of(side.art->size, request.dpi);
    if (!side.outline) return render_png(*side.art, pixels, {max_ppi});
    return render_png(*side.with_bleed(), pixels, {max_ppi, side.outline->line()});
  }
  const Size canvas =
      request.target == Target::mpc
          ? upright_canvas(deck.size(), kMpcBleed)
          : game_crafter_canvas(deck.size(), deck.shape()).value_or(upright_canvas(deck.size(), kBleed));
  return render_png(on_canvas(side, canvas, is_back), PixelSize::of(canvas, request.dpi), {max_ppi});
}

/// A kit's tokens need not keep its cards from the shop, so beside a deck that it sells this is only a note.
void require_sold_by_game_crafter(const std::vector<NamedDeck>& decks, Diagnostics& diagnostics) {
  const auto is_sold = [](const NamedDeck& each) {
    return game_crafter_canvas(each.deck->size(), each.deck->shape()).has_value();
  };
  const auto severity =
      std::ranges::any_of(decks, is_sold) ? Diagnostic::Severity::note : Diagnostic::Severity::error;
  for (const NamedDeck& each : decks) {
    if (is_sold(each)) continue;
    const Size size = each.deck->size();
    diagnostics.add({.message = fmt::format(
                         "The Game Crafter sells no piece like those of '{}', which are {:.4g}x{:.4g} mm",
                         each.name, size.width.mm(), size.height.mm()),
                     .hint = game_crafter_sizes(each.deck->shape()),
                     .severity = severity});
  }
  diagnostics.stop_on_error();
}

void export_cards(const NamedDeck& named, ImageExporter& exporter) {
  const Deck& deck = *named.deck;
  std::map<std::string, std::string> backs;  // The checksum of each image that differs, with its file.
  std::string back;
  std::vector<Names> counts{{"front", "back", "quantity", "id", "title"}};
  const auto make = [&](std::size_t design, LayoutLog& log) {
    const auto card = deck.card(design, log);
    log.diagnostics.stop_on_error();
    const std::string stem = file_stem(deck.designs()[design]);
    Files files{{"fronts/" + stem + ".png", card_image(deck, card->front, false, exporter.request())}};
    if (deck.has_backs() && (design == 0 || !deck.has_one_back()))
      files.emplace_back("backs/" + (deck.has_one_back() ? "back" : stem) + ".png",
                         card_image(deck, card->back, true, exporter.request()));
    return files;
  };
  exporter.make_files(deck.designs().size(), make, [&](std::size_t design, const Files& files) {
    exporter.add(named.name + "/" + files.front().first, files.front().second);
    if (files.size() > 1) {
      const auto [known, is_new] = backs.emplace(checksum_of(files.back().second), files.back().first);
      if (is_new) exporter.add(named.name + "/" + known->second, files.back().second);
      back = known->second;
    }
    const Design& card = deck.designs()[design];
    counts.push_back({files.front().first, back, std::to_string(card.copies), card.id, deck.name_of(design)});
  });
  exporter.add(named.name + "/counts.csv", write_csv(counts, false));
}

void export_pages(const std::string& name, const std::vector<FramePtr>& pages, ImageExporter& exporter) {
  exporter.make_files(pages.size(), [&](std::size_t page, LayoutLog& /*log*/) {
    return Files{{pages.size() == 1 ? name + ".png" : fmt::format("{}/page-{:02}.png", name, page + 1),
                  render_png(*pages[page], PixelSize::of(pages[page]->size, exporter.request().dpi),
                             {exporter.request().build.options.max_ppi})}};
  });
}

/// What is printed on card is played with, and what is on paper is read or written on.
bool is_for_tiles(const Part& part, const Piece& piece) {
  return part.stock.as_name({}) == "card" && part.contents.empty() && piece.form == Piece::Form::pages;
}

bool has_something_for(Target target, const Part& part) {
  if (target == Target::png) return part.contents.empty();
  const auto is_tiles = [&](const Piece& piece) { return is_for_tiles(part, piece); };
  return part.has_cards() || (target == Target::tts && std::ranges::any_of(part.pieces, is_tiles));
}

void export_for_tabletop(const std::vector<NamedDeck>& decks, const std::vector<NamedPages>& sheets,
                         ImageExporter& exporter) {
  if (decks.empty() && sheets.empty()) return;
  Tabletop table(exporter);
  for (const NamedDeck& deck : decks) add_deck(deck, table);
  for (const NamedPages& pages : sheets) add_tiles(pages, table);
  table.save(decks.empty() ? *sheets.front().part_context : *decks.front().part_context);
}

void export_parts(const BuildContext& context, const std::vector<const Part*>& parts,
                  const Language& language, ImageExporter& exporter) {
  const ExportRequest& request = exporter.request();
  const bool makes_tiles = request.target == Target::tts && context.options().cards.empty();
  std::vector<NamedDeck> decks;
  std::vector<NamedPages> sheets;
  for (const Part* part : parts) {
    const auto part_context =
        std::make_shared<const PartContext>(context, *part, language, request.build.papers.front());
    for (const Piece& piece : part->pieces) {
      // A dot is in no part's id, so the names of two parts cannot meet.
      const auto place = &piece - part->pieces.data();
      const std::string name = context.options().file_stem(*part, context.kit()) +
                               (place == 0 ? "" : fmt::format(".{}", place + 1));
      exporter.log().diagnostics.attempt([&] {
        if (piece.form == Piece::Form::cards) {
          decks.push_back(
              {name, part_context, std::make_shared<const Deck>(part_context, piece, false, exporter.log())});
        } else if (request.target == Target::png && piece.form != Piece::Form::proof) {
          export_pages(name, pages_of(part_context, piece, exporter.log()), exporter);
        } else if (makes_tiles && is_for_tiles(*part, piece)) {
          sheets.push_back(
              {name, part_context, pages_of(part_context, piece, exporter.log()), piece.two_sided});
        }
      });
    }
  }
  std::erase_if(decks, [](const NamedDeck& each) { return each.deck->cards().empty(); });
  if (request.target == Target::game_crafter) require_sold_by_game_crafter(decks, exporter.log().diagnostics);
  if (request.target == Target::tts) {
    export_for_tabletop(decks, sheets, exporter);
  } else {
    for (const NamedDeck& deck : decks) export_cards(deck, exporter);
  }
}

}  // namespace

std::vector<Exported> export_kit(const Kit& kit, const Workspace& workspace, const ExportRequest& request,
                                 Staging& staging, Diagnostics& diagnostics) {
  std::vector<const Part*> parts = kit.parts_among(request.build.parts);
  std::erase_if(parts, [&](const Part* part) { return !has_something_for(request.target, *part); });
  if (parts.empty())
    fail({}, fmt::format("there is no deck to export in '{}'", kit.name), "--to png takes other parts too");
  const BuildContext context(kit, workspace, parts, request.build.options, Purpose::print, diagnostics);
  require_picks(context, parts);
  std::vector<Exported> folders;
  for (const auto& language : request.build.languages) {
    context.require_fonts(*language);
    LayoutLog log;
    ImageExporter exporter(
        request, context.workers(),
        request.folder / kit.name / language->tag() / target_ids()[static_cast<std::size_t>(request.target)],
        staging, log);
    log.diagnostics.attempt([&] { export_parts(context, parts, *language, exporter); });
    diagnostics.add(log.diagnostics);
    warn_of_untranslated(log.printed, *language, kit, diagnostics);
    if (log.diagnostics.errors() == 0) note_leftovers(exporter.done(), kit, diagnostics);
    folders.push_back(exporter.done());
  }
  diagnostics.stop_on_error();
  return folders;
}

}  // namespace hustings
