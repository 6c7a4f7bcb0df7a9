// The bundled kits, built and read back as a printer would get them.

#include <algorithm>
#include <cctype>
#include <sstream>

#include "generator/formats/yaml.hpp"
#include "generator/impose/paper.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Each;

class Built : public ScratchFolder {
 public:
  Built(const std::string& kit, const std::string& paper, const Names& more = {})
      : folder_(path(kit + "/en/" + paper)) {
    Names arguments{"build", kit, "--paper", paper, "--strict", "-o", path()};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const Result result = hustings(arguments);
    if (result.code != 0) throw std::runtime_error(result.err);
  }

  PdfFile operator[](const std::string& part) const { return PdfFile(folder_ + "/" + part + ".pdf"); }

  Names parts() const {
    Names names;
    for (const auto& entry : fs::directory_iterator(folder_)) names.push_back(entry.path().stem().string());
    std::ranges::sort(names);
    return names;
  }

 private:
  std::string folder_;
};

bool is_size(Size actual, Size expected) { return actual.fits_in(expected) && expected.fits_in(actual); }

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t place = text.find(part); place != std::string::npos; place = text.find(part, place + 1))
    ++count;
  return count;
}

class EveryKit : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Bundled, EveryKit, testing::Values("alberta", "superdelegate"),
                         [](const auto& kit) { return kit.param; });

void expect_ready_to_print(const PdfFile& pdf, Size paper) {
  EXPECT_THAT(pdf.fonts(),
              AllOf(Not(IsEmpty()),
                    Each(testing::MatchesRegex("(CharisSIL|LeagueSpartan)[-A-Za-z]*|HustingsBlank"))));
  EXPECT_EQ(pdf.bitmaps(), 0);
  EXPECT_EQ(pdf.setting("/Lang"), "(en)");
  EXPECT_THAT(pdf.setting("/ViewerPreferences"), HasSubstr("/PrintScaling /None"));
  EXPECT_THAT(pdf.text(), Not(testing::ContainsRegex("[{}*'\"]|:[a-z-]+:|\\]\\(#")));
  for (int page = 0; page < pdf.pages(); ++page) {
    const Size size = pdf.size(page);
    EXPECT_TRUE(is_size(size, paper) || is_size(size, paper.turned())) << page;
    const Rect ink = pdf.ink(page);
    EXPECT_TRUE(ink.size == Size{} ||
                centred({size.width - 6.0_mm, size.height - 6.0_mm}, size).contains(ink))
        << page;
  }
}

TEST_P(EveryKit, IsReadyToPrintOnBothPapers) {
  for (const Paper& paper : kPapers) {
    const Built built(GetParam(), std::string(paper.id));
    for (const std::string& part : built.parts()) {
      SCOPED_TRACE(part);
      if (part != "board-poster") expect_ready_to_print(built[part], paper.size);
    }
  }
}

TEST_P(EveryKit, HasEachPartWhereItsGuideSaysWithNothingBehindAOneSidedSheet) {
  const Built built(GetParam(), "letter");
  const PdfFile kit = built["kit"];
  const Node manifest = parse_yaml(read_source(disk(), root() / "data" / GetParam() / "kit.yaml"));
  EXPECT_THAT(kit.setting("/ViewerPreferences"), HasSubstr("/DuplexFlipLongEdge"));
  EXPECT_THAT(kit.text(0), AllOf(HasSubstr("100 mm"), HasSubstr("4 in")));
  int first = 2;
  for (const Node& id : manifest.find("parts")->find("kit")->find("contents")->items) {
    SCOPED_TRACE(id.text);
    const PdfFile part = built[id.text];
    const int step = part.setting("/ViewerPreferences").find("/Simplex") == std::string::npos ? 1 : 2;
    const int pages = (part.pages() * step + 1) / 2 * 2;
    for (int page = 0; page < pages; ++page) {
      const bool printed = page % step == 0 && page / step < part.pages();
      EXPECT_EQ(kit.text(first + page), printed ? part.text(page / step) : "");
      EXPECT_TRUE(printed || kit.ink(first + page).size == Size{});
    }
    EXPECT_THAT(kit.text(0), HasSubstr(std::to_string(first + 1) + "–" + std::to_string(first + pages)));
    EXPECT_THAT(kit.links(0), Contains(first));
    EXPECT_THAT(kit.bookmarks(), Contains(at(manifest, "parts." + id.text + ".title")));
    first += pages;
  }
  EXPECT_EQ(kit.pages(), first);
}

TEST_P(EveryKit, HasARulebookWithBookmarksLinksAndItsCredit) {
  const Built built(GetParam(), "letter", {"--only", "rules"});
  EXPECT_THAT(built.parts(), ElementsAre("rules"));
  const PdfFile rules = built["rules"];
  EXPECT_THAT(rules.bookmarks(), Contains(HasSubstr("Rulings")));
  EXPECT_THAT(rules.links(0), AllOf(Contains(1), Contains(rules.pages() - 1)));
  EXPECT_THAT(rules.text(), AllOf(HasSubstr(GetParam() == "alberta" ? "Aura of Power" : "New Rule"),
                                  HasSubstr("unofficial")));
}

TEST_P(EveryKit, HasTheSameBytesWhateverTheJobsClockAndLocale) {
  const Built built(GetParam(), "a4", {"--jobs", "1"});
  const ScratchFolder other;
  const std::string command = "cd /; TZ=Asia/Tokyo LC_ALL=de_DE.UTF-8 LANGUAGE=ja hustings build " +
                              GetParam() + " --paper a4 --jobs 5 --quiet -o '" + other.path() + "'";
  ASSERT_EQ(other.shell(command).code, 0);
  for (const std::string& part : built.parts()) {
    const std::string file = GetParam() + "/en/a4/" + part + ".pdf";
    EXPECT_TRUE(read_file(built.path(file)) == read_file(other.path(file))) << part;
  }
}

/// In en-XA every vowel of a message has an accent, so a plain one was typed into a template. The words that
/// join a list or name a month come from ICU, and single letters name candidates and tables.
TEST_P(EveryKit, PrintsOnlyMessagesAndHasRoomForAThirdMore) {
  const ScratchFolder scratch;
  ASSERT_EQ(hustings({"build", GetParam(), "--lang", "en-XA", "--paper", "all", "-o", scratch.path()}).err,
            "");
  const Names from_icu{"and", "or", "jan", "feb", "mar", "apr", "may", "jun", "a", "e", "i"};
  std::istringstream text(PdfFile(scratch.path(GetParam() + "/en-XA/letter/kit.pdf")).text());
  for (std::string word; text >> word;) {
    std::erase_if(word, [](char c) { return c > 0 && std::isalpha(c) == 0; });
    std::ranges::transform(word, word.begin(),
                           [](char c) { return c > 0 ? static_cast<char>(std::tolower(c)) : c; });
    EXPECT_TRUE(word.find_first_of("aeiou") == std::string::npos || std::ranges::count(from_icu, word) > 0)
        << word;
  }
}

TEST_P(EveryKit, IsWhollyInFrenchAndKeepsItsRefereeToOneSheetInEveryLanguage) {
  const Node status = json_of({"translate", "status", GetParam()});
  EXPECT_EQ(at(status, "fr-CA.missing") + at(status, "fr-CA.stale"), "00");
  EXPECT_THAT(read_file(root() / "data" / GetParam() / "locales/fr-CA.po").substr(0, 400),
              HasSubstr("odel-translated"));
  const ScratchFolder scratch;
  for (const std::string tag : {"fr-CA", "en-XA", "ar-XB"}) {
    ASSERT_EQ(hustings({"build", GetParam(), "--lang", tag, "--paper", "all", "--only", "kit,referee,booklet",
                        "-o", scratch.path()})
                  .err,
              "");
    for (const Paper& paper : kPapers) {
      const fs::path folder = fs::path(scratch.path(GetParam())) / tag / paper.id;
      EXPECT_LE(PdfFile(folder / "referee.pdf").pages(), 2) << tag;
      EXPECT_TRUE(is_size(PdfFile(folder / "booklet.pdf").size(1), paper.size.turned()));
    }
  }
  EXPECT_THAT(PdfFile(scratch.path(GetParam() + "/fr-CA/a4/kit.pdf")).text(),
              Not(testing::ContainsRegex(" (the|and|your) |[{}']")));
}

TEST(AlbertaKit, HasEveryPart) {
  const Built built("alberta", "letter");
  EXPECT_THAT(built.parts(), ElementsAre("board", "board-poster", "cards", "classroom", "kit", "parties",
                                         "referee", "rules", "score-sheet", "tokens", "track"));
  EXPECT_EQ(built["board"].pages(), 4);
  EXPECT_EQ(built["track"].pages(), 1);
  EXPECT_EQ(built["cards"].pages(), 12);
  EXPECT_TRUE(is_size(built["board-poster"].size(0), {540.0_mm, 400.0_mm}));
  EXPECT_EQ(occurrences(built["tokens"].text(), "GRN"), 22U + 2);  // The tokens, and the pawn's two faces.

  const std::string cards = replaced(built["cards"].text(), "- ", "-");  // A line may end at a hyphen.
  const Node deck = parse_yaml(read_source(disk(), root() / "data/alberta/cards.yaml"));
  EXPECT_EQ(deck.items.size(), 54U);
  for (const Node& card : deck.items)
    EXPECT_THAT(cards, AllOf(HasSubstr(at(card, "title")), HasSubstr(at(card, "flavour"))));
  const std::string board = built["board-poster"].text();
  for (const Node& space : parse_yaml(read_source(disk(), root() / "data/alberta/board.yaml")).items)
    EXPECT_THAT(board, HasSubstr(at(space, "name")));
}

TEST(AlbertaKit, TheBoardsTilesAndTheirMarksStayInsideThePrintersMargins) {
  for (const Paper& paper : kPapers) {
    const Built built("alberta", std::string(paper.id), {"--only", "board"});
    const PdfFile board = built["board"];
    const Size room = printable(board.size(0));
    const Rect within =
        centred({room.width + 2.0_pt, room.height + 2.0_pt}, board.size(0));  // Ink is found to the point.
    for (int tile = 0; tile < board.pages(); ++tile)
      EXPECT_TRUE(within.contains(board.ink(tile))) << paper.id << tile;
  }
}

TEST(AlbertaKit, TheTrackShowsTheEnginesSeats) {
  EXPECT_THAT(Built("alberta", "letter", {"--only", "track"})["track"].text(),
              HasSubstr(" 49 43 50 44 51 44 52 45 "));
  const Built larger("alberta", "letter",
                     {"--only", "track", "--set", "seats.total=99", "--set", "seats.majority=50"});
  EXPECT_THAT(larger["track"].text(),
              AllOf(HasSubstr(" 49 49 50 50 51 50 52 51 "), Not(HasSubstr("44 seats"))));
}

TEST(AlbertaKit, ChangingTheOppoSwingChangesEveryPlaceThatSaysIt) {
  const Built usual("alberta", "letter");
  const Built changed("alberta", "letter", {"--set", "oppo.swing=9"});
  for (const std::string part : {"rules", "board-poster"}) {
    SCOPED_TRACE(part);
    const std::string before = usual[part].text();
    const std::string after = changed[part].text();
    EXPECT_GT(occurrences(before, " 6%"), 0U);
    EXPECT_EQ(occurrences(after, " 6%"), 0U);
    EXPECT_EQ(occurrences(after, " 9%"), occurrences(before, " 6%") + occurrences(before, " 9%"));
  }
  EXPECT_EQ(changed["cards"].text(), usual["cards"].text());
  EXPECT_THAT(usual["rules"].text(), HasSubstr("from 12% to 18%"));
  EXPECT_THAT(changed["rules"].text(), HasSubstr("from 12% to 21%"));
}

TEST(AlbertaKit, PrintsTheRulingInForce) {
  const std::string text = Built("alberta", "letter",
                                 {"--only", "rules", "--set", "rulings.short-seats=full-bonus", "--set",
                                  "rulings.oil-self=none"})["rules"]
                               .text();
  EXPECT_THAT(text, AllOf(HasSubstr("still gains all 16"), Not(HasSubstr("gains only those"))));
}

TEST(AlbertaKit, TheWorkedExampleStaysOnAShorterGauge) {
  EXPECT_THAT(Built("alberta", "letter", {"--only", "rules", "--set", "oil.min=40"})["rules"].text(),
              HasSubstr("closed at $50"));
}

TEST(SuperdelegateKit, HasEveryPart) {
  const Built built("superdelegate", "letter");
  EXPECT_THAT(built.parts(), ElementsAre("ballots", "kit", "referee", "rules", "score-sheet", "track"));
  const PdfFile sheet = built["score-sheet"];
  ASSERT_EQ(sheet.pages(), 2);
  EXPECT_THAT(sheet.text(0), AllOf(HasSubstr("Iowa"), HasSubstr("Jan 3"), HasSubstr("Oklahoma"),
                                   Not(HasSubstr("Tennessee"))));
  EXPECT_THAT(sheet.text(1), AllOf(HasSubstr("Tennessee"), HasSubstr("South Dakota")));
  EXPECT_THAT(built["track"].text(), HasSubstr(" 99 10 "));
}

TEST(SuperdelegateKit, TheRulebooksFiguresComeFromTheEngine) {
  const auto rules = [](const std::string& setting) {
    return Built("superdelegate", "letter", {"--only", "rules", "--set", setting})["rules"].text();
  };
  EXPECT_THAT(rules("race.bonus=4"),
              AllOf(HasSubstr("Michigan"), HasSubstr(" 34"), HasSubstr("12.5%"), HasSubstr("20.2")));
  EXPECT_THAT(rules("rulings.tied-primary=reroll"),
              AllOf(HasSubstr("12.7%"), HasSubstr("20.1"), Not(HasSubstr("12.5%"))));
}

TEST(SuperdelegateKit, SaysOnceThatItHasNoPiecesForSevenPlayers) {
  const ScratchFolder scratch;
  const std::string refusal =
      hustings({"build", "superdelegate", "--set", "supply.players=7", "-o", scratch.path()}).err;
  EXPECT_THAT(refusal, AllOf(HasSubstr("for 6 players, not 7"), HasSubstr("supply.players=7")));
  EXPECT_EQ(occurrences(refusal, "error:"), 1U);
}

TEST(SuperdelegateKit, ACalendarShorterThanTheRaceCannotBePrinted) {
  const ScratchFolder scratch;
  EXPECT_THAT(hustings({"build", "superdelegate", "--set", "race.primaries=51", "-o", scratch.path()}).err,
              HasSubstr("the calendar only 50"));
}

}  // namespace
}  // namespace hustings::test
