#include "generator/export/export.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/core/parallel.hpp"
#include "generator/build/printout.hpp"
#include "generator/export/darkroom.hpp"
#include "generator/input/sheets/csv_writer.hpp"
#include "generator/input/text.hpp"
#include "generator/layout/font_library.hpp"
#include "generator/render/png.hpp"

namespace hustings {
namespace {

using Files = Darkroom::Files;

/// The number keeps it apart from the others, whatever the id holds.
std::string file_stem(const Deck::Design& design) {
  constexpr std::size_t kLongest = 48;
  const std::string words = slug(design.id, 8).substr(0, kLongest);
  return fmt::format("{:03}{}{}", design.number, words.empty() ? "" : "-", words);
}

/// The Game Crafter takes every card upright. A back turns the other way, so that the two tops agree.
std::string card_image(const Deck::Side& side, bool is_back, const ExportRequest& request) {
  Frame page = request.target == Target::png ? *side.art : shop_page(side);
  if (const Size size = page.size; request.target == Target::game_crafter && size.width > size.height) {
    const Transform turn =
        is_back ? Transform{0, -1, 1, 0, {{}, size.width}} : Transform{0, 1, -1, 0, {size.height, {}}};
    page = {size.turned(), {Group{turn, std::make_shared<const Frame>(std::move(page))}}};
  }
  return render_png(page, PixelSize::of(page.size, request.dpi));
}

void export_cards(const NamedDeck& named, Darkroom& darkroom) {
  const Deck& deck = *named.deck;
  std::map<std::string, std::string> backs;  // Each image that differs, with its file.
  std::string back;
  std::vector<Names> counts{{"front", "back", "quantity", "id", "title"}};
  const auto make = [&](std::size_t design, Trace& trace) {
    const auto card = deck.card(design, trace);
    trace.diagnostics.stop_on_error();
    const std::string stem = file_stem(deck.designs()[design]);
    Files files{{"fronts/" + stem + ".png", card_image(card->front, false, darkroom.request())}};
    if (deck.has_backs() && (design == 0 || !deck.has_one_back()))
      files.emplace_back("backs/" + (deck.has_one_back() ? "back" : stem) + ".png",
                         card_image(card->back, true, darkroom.request()));
    return files;
  };
  darkroom.develop(deck.designs().size(), make, [&](std::size_t design, const Files& files) {
    darkroom.add(named.name + "/" + files.front().first, files.front().second);
    if (files.size() > 1) {
      const auto [known, is_new] = backs.emplace(files.back().second, files.back().first);
      if (is_new) darkroom.add(named.name + "/" + known->second, known->first);
      back = known->second;
    }
    const Deck::Design& card = deck.designs()[design];
    counts.push_back({files.front().first, back, std::to_string(card.copies), card.id, deck.name_of(design)});
  });
  darkroom.add(named.name + "/counts.csv", write_csv(counts, false));
}

void export_pages(const std::string& name, const std::vector<FramePtr>& pages, Darkroom& darkroom) {
  darkroom.develop(pages.size(), [&](std::size_t page, Trace& /*trace*/) {
    return Files{{pages.size() == 1 ? name + ".png" : fmt::format("{}/page-{:02}.png", name, page + 1),
                  render_png(*pages[page], PixelSize::of(pages[page]->size, darkroom.request().dpi))}};
  });
}

void export_parts(const Press& press, const std::vector<const Part*>& parts, const Language& language,
                  Darkroom& darkroom) {
  const ExportRequest& request = darkroom.request();
  std::vector<NamedDeck> decks;
  for (const Part* part : parts) {
    const auto job = std::make_shared<const Job>(press, *part, language, request.build.papers.front());
    for (const Piece& piece : part->pieces) {
      // A dot is in no part's id, so the names of two parts cannot meet.
      const auto place = &piece - part->pieces.data();
      const std::string name =
          press.options().file_stem(*part, press.kit()) + (place == 0 ? "" : fmt::format(".{}", place + 1));
      darkroom.trace().diagnostics.attempt([&] {
        if (piece.form == Piece::Form::cards) {
          decks.push_back({name, job, std::make_shared<const Deck>(job, piece, false, darkroom.trace())});
        } else if (request.target == Target::png && piece.form != Piece::Form::proof) {
          export_pages(name, pages_of(job, piece, darkroom.trace()), darkroom);
        }
      });
    }
  }
  std::erase_if(decks, [](const NamedDeck& each) { return each.deck->cards().empty(); });
  if (request.target == Target::tts) {
    if (!decks.empty()) export_for_tabletop(decks, darkroom);
  } else {
    for (const NamedDeck& deck : decks) export_cards(deck, darkroom);
  }
}

}  // namespace

void Darkroom::develop(std::size_t count, const std::function<Files(std::size_t, Trace&)>& make,
                       const std::function<void(std::size_t, const Files&)>& take) {
  std::vector<std::pair<Files, Trace>> made(count);
  const auto make_one = [&](std::size_t i) {
    made[i].second.diagnostics.attempt([&] { made[i].first = make(i, made[i].second); });
  };
  parallel_in_order(count, request_.build.jobs, make_one, [&](std::size_t i) {
    const auto [files, trace] = std::move(made[i]);
    trace_.add(trace);
    if (trace_.diagnostics.errors() > 0) return;
    if (take) take(i, files);
    for (const auto& [name, bytes] : take ? Files() : files) add(name, bytes);
  });
}

void Darkroom::add(const std::string& name, const std::string& bytes) {
  if (trace_.diagnostics.errors() > 0) return;
  staging_.add(done_.folder / name, bytes);
  ++done_.files;
}

std::vector<Exported> export_kit(const Kit& kit, const Bundle& bundle, const ExportRequest& request,
                                 Staging& staging, Diagnostics& diagnostics) {
  std::vector<const Part*> parts = kit.parts_among(request.build.parts);
  std::erase_if(parts, [&](const Part* part) {
    return request.target == Target::png ? !part->contents.empty() : !part->has_cards();
  });
  if (parts.empty())
    fail({}, fmt::format("there is no deck to export in '{}'", kit.name), "--to png takes other parts too");
  const Press press(kit, bundle, parts, request.build.options, Purpose::print, request.build.jobs,
                    diagnostics);
  require_picks(press, parts);
  std::vector<Exported> folders;
  for (const auto& language : request.build.languages) {
    require_fonts(kit.fonts, language->tag());
    Trace trace;
    Darkroom darkroom(
        request,
        request.folder / kit.name / language->tag() / target_ids()[static_cast<std::size_t>(request.target)],
        staging, trace);
    trace.diagnostics.attempt([&] { export_parts(press, parts, *language, darkroom); });
    diagnostics.add(trace.diagnostics);
    warn_of_untranslated(trace.printed, *language, kit, diagnostics);
    folders.push_back(darkroom.done());
  }
  diagnostics.stop_on_error();
  return folders;
}

}  // namespace hustings
