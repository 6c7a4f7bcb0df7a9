// The pipeline from files to PDF, on small kits that the tests write.

#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;

class SmallKit : public testing::Test, public ScratchFolder {
 protected:
  SmallKit() { parts("page: {title: Page, template: page}"); }

  void parts(const std::string& list) const {
    write("kit/kit.yaml", "format: 1\ntitle: Small\nparts: {" + list + "}");
  }
  void page(const std::string& body, const std::string& name = "page") const {
    write("kit/templates/" + name + ".yaml", "format: 1\nimport: theme\n" + body);
  }
  Result build(const Names& more = {}) const {
    Names arguments{"build", path("kit"), "-o", path("out")};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return hustings(arguments);
  }
  std::string pdf(const std::string& part = "page") const {
    return path("out/kit/en/letter/" + part + ".pdf");
  }
  std::size_t files_written() const {
    return static_cast<std::size_t>(
        std::distance(fs::directory_iterator(path("out/kit/en/letter")), fs::directory_iterator()));
  }
};

TEST_F(SmallKit, NeedsNoRuleset) {
  page("size: paper\ntext: {value: '{kit.title} & <b>', padding: 1in}");
  const Result result = build();
  EXPECT_EQ(result.out, pdf() + "    1 page\n");
  EXPECT_EQ(PdfFile(pdf()).text(), "Small & <b> ");
  EXPECT_NEAR(PdfFile(pdf()).find(0, "Small").left().points(), 72, 0.01);
  EXPECT_THAT(hustings({"simulate", path("kit")}).err, HasSubstr("no rules.yaml"));
}

TEST_F(SmallKit, AFailedBuildLeavesEveryEarlierPdfAsItWas) {
  parts("page: {title: Page, template: page}, other: {title: Other, template: other}");
  page("size: paper\ntext: old");
  page("size: paper\ntext: old", "other");
  ASSERT_EQ(build().code, 0);
  const std::string before = read_file(pdf());
  page("size: paper\ntext: new");
  page("size: paper\ntext: '{nope}'", "other");
  EXPECT_EQ(build().code, 1);
  EXPECT_EQ(read_file(pdf()), before);

  page("size: paper\ntext: new", "other");
  fs::remove(pdf("other"));
  fs::create_directory(pdf("other"));
  EXPECT_EQ(build().code, 3);
  EXPECT_EQ(read_file(pdf()), before);
  EXPECT_EQ(files_written(), 2U);
}

TEST_F(SmallKit, AWriteThatIsCutShortLeavesTheEarlierPdf) {
  page("size: paper\ntext: old");
  ASSERT_EQ(build().code, 0);
  page("size: paper\ntext: new");
  const Result result = shell("ulimit -f 1; hustings build kit -o out >/dev/null");
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out, HasSubstr("cannot write"));
  EXPECT_EQ(PdfFile(pdf()).text(), "old ");
  EXPECT_EQ(files_written(), 1U);
}

TEST_F(SmallKit, SaysSoWhenMemoryRunsOut) {
  if (HUSTINGS_SANITIZE != 0) GTEST_SKIP() << "the address sanitizer cannot start under a limit on memory";
  fs::resize_file(write("kit/huge.png", ""), 200'000'000);
  page("size: paper\nimage: {source: huge, width: 1in}");
  const Result result = shell("ulimit -v 300000; hustings build kit --jobs 1 -o out >/dev/null");
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out, HasSubstr("there is not enough memory"));
}

TEST_F(SmallKit, MayExtendTheBundledTemplateThatItReplaces) {
  page("colours: {red: '#00ff00'}", "theme");
  page("size: paper\nshape: {fill: red}");
  ASSERT_EQ(build().err, "");
  EXPECT_EQ(PdfFile(pdf()).colour_at(0, {1.0_in, 1.0_in}), (Colour{0, 255, 0}));
}

TEST_F(SmallKit, ALinkThatLeadsNowhereIsAnError) {
  page("size: paper\ntext: {value: '[go](#ned)', target: end}");
  EXPECT_THAT(build().err, AllOf(HasSubstr("page.yaml:4:"), HasSubstr("did you mean 'end'?")));
}

TEST_F(SmallKit, APictureThatCrossesATilesEdgeIsWholeOnTheNext) {
  write("kit/art/halves.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 1">
    <rect width="1" height="1" fill="#f00"/><a href="https://example.org"><rect x="9" width="1" height="1" fill="#00f"/></a></svg>)");
  page("size: [380mm, 250mm]\nimage: {source: halves, valign: top}");
  ASSERT_EQ(build().err, "");
  const PdfFile tiles(pdf());
  ASSERT_EQ(tiles.pages(), 2);
  EXPECT_EQ(tiles.colour_at(0, {30.0_mm, 30.0_mm}), (Colour{255, 0, 0}));
  EXPECT_EQ(tiles.colour_at(1, {190.0_mm, 30.0_mm}), (Colour{0, 0, 255}));
}

TEST_F(SmallKit, APictureThatWouldPrintWrongIsReported) {
  page("size: paper\nimage: art");
  const auto with_art = [&](const std::string& inside, const Names& options = {}) {
    write("kit/art/art.svg",
          R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">)" + inside + "</svg>");
    return build(options);
  };
  EXPECT_THAT(with_art("<image href='photo.png'/>").err, HasSubstr("links to another file"));
  EXPECT_THAT(with_art("<g>").err, HasSubstr("not valid SVG"));
  const Result noted = with_art("<text font-size='0.1'>a</text>", {"--strict"});
  EXPECT_EQ(noted.code, 0);
  EXPECT_THAT(noted.err, HasSubstr("note: text in an SVG"));
}

TEST_F(SmallKit, TypeThatIsScaledTooSmallIsWarnedOf) {
  page("size: paper\ntext: {value: tiny, scale: 0.5}");
  EXPECT_THAT(build().err, HasSubstr("warning: 'tiny' is scaled down to 5.0 pt"));
}

TEST_F(SmallKit, CannotMultiplyItselfPastTheLimits) {
  page("size: [5000mm, 5000mm]\npages: [repeat: {each: 'range(1, 20)', items: [shape: {}]}]");
  EXPECT_THAT(build().err, HasSubstr("limit of 5000 sheets"));
  page("size: poker\nstack: {items: [repeat: {each: 'range(1, 999)', items: [shape: {fill: red}]}]}");
  write("kit/cards.csv", "title,qty\nA,5000\n");
  parts("cards: {title: Cards, deck: cards.csv, template: page}");
  EXPECT_THAT(build().err, HasSubstr("limit of 4000000 shapes"));
  write("kit/text/long.yaml", "long: " + std::string(900'000, 'm'));
  page("size: poker\nstack: {items: [repeat: {each: 'range(1, 9)', items: [text: '{text.long}']}]}");
  EXPECT_THAT(build().err, HasSubstr("limit of 4 MB of text"));
  std::string paragraphs;
  for (int count = 0; count <= 50'000; ++count) paragraphs += "a\n\n";
  write("kit/rulebook.md", paragraphs);
  EXPECT_THAT(build().err, HasSubstr("limit of 50000 paragraphs"));
  write("kit/text/long.yaml", "a: " + std::string(3'000'000, '['));
  EXPECT_THAT(build().err, HasSubstr("too many commas and brackets"));
}

TEST_F(SmallKit, CannotReadOutsideItsFolder) {
  write("secret.svg", "<svg viewBox='0 0 1 1'/>");
  page("size: paper\nimage: ../secret");
  EXPECT_THAT(build().err, HasSubstr("leads outside"));
}

/// The Alberta kit with a deck of its own.
class SmallDeck : public SmallKit {
 protected:
  SmallDeck() {
    fs::remove_all(path("kit"));
    copy_kit("alberta");
  }

  Result build_cards(const std::string& cards, const Names& more = {}) const {
    write("kit/cards.yaml", cards);
    Names arguments{"--only", "cards"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return build(arguments);
  }

  std::string wording(const std::string& fields, const Names& more = {}) const {
    page("size: poker\ntext: '{card.text}'", "alberta/card");
    EXPECT_EQ(build_cards("- {id: a, title: A, " + fields + "}", more).err, "");
    return PdfFile(pdf("cards")).text(0);
  }
};

TEST_F(SmallDeck, EachBackLiesBehindItsOwnFrontOnAPartlyFullSheet) {
  page("size: poker\ntext: {value: 'F{card.number}', align: centre, valign: middle}", "alberta/card");
  page("size: poker\ntext: {value: 'B{card.number}', align: centre, valign: middle}", "alberta/card-back");
  std::string cards;
  for (int card = 1; card <= 11; ++card)
    cards += "- {id: c" + std::to_string(card) + ", title: T, effect: []}\n";
  ASSERT_EQ(build_cards(cards).err, "");
  const PdfFile sheets(pdf("cards"));
  ASSERT_EQ(sheets.pages(), 4);
  for (int card = 1; card <= 11; ++card) {
    const int side = card > 9 ? 2 : 0;
    const Rect front = sheets.find(side, "F" + std::to_string(card));
    const Rect back = sheets.find(side + 1, "B" + std::to_string(card));
    EXPECT_NEAR((front.left() + front.right() + back.left() + back.right()).mm() / 2, (8.5_in).mm(), 0.05);
    EXPECT_NEAR(front.top().mm(), back.top().mm(), 0.05);
  }
}

TEST_F(SmallDeck, TextThatCannotFitOrBeDrawnFailsWithTheCardsName) {
  const Result result = build_cards("- {id: a, title: Filibuster, effect: [], text: " + std::string(90, '8') +
                                    "}\n- {id: b, title: Pharaoh, effect: [], flavour: \U00013000}\n");
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("the text of the card 'Filibuster' does not fit: at 8 pt"),
                    HasSubstr("cards.yaml:1:48"), HasSubstr("U+13000"), HasSubstr("in the card 'Pharaoh'")));
}

TEST_F(SmallDeck, RulesTextIsWordedFromTheEffect) {
  EXPECT_EQ(wording("effect: [{gain: 2, from: undecided}, {miss: 1}, {move: -2}]"),
            "Take 2% from the undecided. Miss 1 turn. Move back 2 spaces. ");
  EXPECT_EQ(wording("effect: [{if: {party: [green, ndp]}, then: [{money: 3}], else: []}]",
                    {"--set", "money.coin=50000"}),
            "If you lead the Greens or the NDP: Collect $150K. ");
  EXPECT_EQ(wording("effect: [{choose: [[{pay: 1}, {lose: 1, to: each}], []]}, {move: 1}]"),
            "Pay $100K. Lose 1% to each rival. — OR — Nothing happens. Then, in any case: Move ahead 1 "
            "space. ");
  EXPECT_EQ(wording("staff: {salary: 1, traits: {debate_bonus: -2}}"), "Subtract 2 from your debate rolls. ");
}

TEST_F(SmallDeck, ATextThatContradictsItsEffectIsWarnedOf) {
  const Result result =
      build_cards("- {id: a, title: A, effect: [{move: 2}], text: Move ahead three spaces.}");
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.err, HasSubstr("warning: this text says 'three'"));
}

TEST_F(SmallDeck, ARulebookMayShowAPicture) {
  edit("kit/rulebook.md", "\n\n", "\n\n![A cow of my own](cow.svg)\n\n");
  ASSERT_EQ(build({"--only", "rules"}).err, "");
  EXPECT_THAT(PdfFile(pdf("rules")).text(), HasSubstr("A cow of my own"));
  edit("kit/rulebook.md", "cow.svg", "nothing");
  EXPECT_THAT(build({"--only", "rules"}).err, HasSubstr("rulebook.md:3:"));
}

TEST_F(SmallDeck, AnAuthorMayReplaceTheWordingAndKeepItsNumbers) {
  EXPECT_EQ(
      wording("staff: {salary: 1, traits: {debate_bonus: +2}}, text: 'Pay {salary}. Add {debate_bonus}.'"),
      "Pay $100K. Add 2. ");
  EXPECT_EQ(
      wording(
          "effect: [{gain: 2, from: each}, {gain: 3, from: random}], text: '{gain}, {gain_2}, {oppo.swing}'"),
      "2%, 3%, 6% ");
}

TEST_F(SmallKit, TakesItsSizeFromAnImportWithNoPage) {
  page("size: poker\norientation: landscape", "base");
  write("kit/templates/page.yaml", "format: 1\nimport: base\ntext: '{page.width > page.height ? 1 : 0}'");
  ASSERT_EQ(build().code, 0);
  EXPECT_EQ(PdfFile(pdf()).text(), "1 ");
  page("values: {paper: {width: 3, height: 4}}\nsize: paper\ntext: a");
  EXPECT_EQ(build().code, 1);
}

TEST_F(SmallKit, GivesEveryCardAnIdOfItsOwn) {
  parts("cards: {title: Cards, deck: decks/glossary.yaml}");
  write("kit/decks/glossary.yaml",
        "[{Title: A, Qty: 0}, {title: A, text: second, fit: cover}, {title: A (2), text: third, Qty: 2}]");
  ASSERT_EQ(build({"--cards", "A (2)"}).code, 0);
  EXPECT_THAT(PdfFile(pdf("cards-selection")).text(), AllOf(HasSubstr("second"), Not(HasSubstr("third"))));
  ASSERT_EQ(hustings({"translate", "export", path("kit"), "--lang", "de", "-o", path("de.po")}).code, 0);
  EXPECT_THAT(read_file(path("de.po")),
              AllOf(HasSubstr("second"), HasSubstr("third"), Not(HasSubstr(".fit\""))));

  write("kit/text.csv", "id,title\ndeck,Lost\n");
  parts("cards: {title: Cards, deck: text.csv}");
  EXPECT_THAT(build().err, HasSubstr("two texts have the id 'text.deck.title'"));
}

TEST_F(SmallKit, DrawsAnIconAndNotAPictureOfItsName) {
  write("kit/star.png", "not a picture");
  page("size: paper\ntext: ':star: one'");
  const Result result = build();
  EXPECT_EQ(result.code, 0) << result.err;
  EXPECT_THAT(PdfFile(pdf()).text(), Not(HasSubstr("star")));
}

TEST_F(SmallKit, SaysWhatALayoutLeavesOut) {
  write("kit/cards.csv", "title,back\nA,B\n");
  page("size: paper\ntext: box");
  parts("cards: {title: Cards, pieces: [deck: cards.csv, template: page]}");
  EXPECT_THAT(build({"--layout", "shop", "--back-offset", "1,1"}).err,
              AllOf(HasSubstr("leaves it out"), HasSubstr("--back-offset moves only")));
  EXPECT_EQ(PdfFile(pdf("cards-shop")).pages(), 2);
  EXPECT_THAT(build({"--only", "booklet"}).err, HasSubstr("without a part named 'rules'"));
}

}  // namespace
}  // namespace hustings::test
