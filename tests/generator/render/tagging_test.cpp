#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

class Tagged : public testing::Test, public ScratchFolder {
 protected:
  Tagged() {
    write("kit/kit.yaml", "format: 1\ntitle: A & B\nparts: {rules: {title: Rules, template: own}}");
    write("kit/art/moon.svg", "<svg viewBox='0 0 1 1'><rect width='1' height='1'/></svg>");
  }

  /// A rulebook that is a flow of these items.
  void items(const std::string& list) const {
    write("kit/templates/own.yaml",
          "format: 1\nimport: book\nsize: paper\nflow: {padding: 20mm, items: [" + list + "]}");
  }
  void markdown(const std::string& text) const {
    write("kit/rulebook.md", text);
    write("kit/text/words.yaml", "book: {bullet: •}");
    items("markdown: {source: '{rulebook.blocks}', look: book}");
  }
  Result build(const Names& more = {}) const {
    Names arguments{"build", path("kit"), "--strict", "-o", path("out")};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return hustings(arguments);
  }
  std::string built(const std::string& part = "rules") const {
    const Result result = build({"--only", part});
    if (result.code != 0) throw std::runtime_error(result.err);
    return path("out/kit/en/letter/" + part + ".pdf");
  }
};

TEST_F(Tagged, MarkdownKeepsItsStructure) {
  markdown(
      "# Top {#top}\n\n### Deep\n\nSee [the top](#top).\n\n1. One\n   - Inner\n2. Two\n\n> Said\n\n"
      "| A | B |\n|---|---|\n|   | b |\n\n![Caption](moon.svg \"A full moon\")\n");
  const PdfFile pdf(built());
  EXPECT_EQ(pdf.tags(),
            "Document(H1 H2 P(Link) L(LI(Lbl LBody(P L(LI(Lbl LBody(P))))) LI(Lbl LBody(P))) BlockQuote(P) "
            "Table(TR(TH TH) TR(TD TD)) Figure[A full moon] P)");
  EXPECT_EQ(pdf.setting("/Lang"), "(en)");
  EXPECT_THAT(shell("pdfinfo -meta " + built()).out, HasSubstr("A &amp; B"));
}

TEST_F(Tagged, TextIsReadInOrderWithSpacesBetweenItsLinesAndWithoutTheFurniture) {
  write(
      "kit/templates/own.yaml",
      "format: 1\nimport: theme\nsize: paper\nflow: {padding: 20mm, overlay: [text: {value: Footer, x: 1in, "
      "y: 9in}], items: [text: {value: First second third, width: 12mm}, text: {value: Frill, read_as: "
      "decoration}]}");
  EXPECT_THAT(shell("pdfinfo -struct-text " + built()).out,
              AllOf(HasSubstr("First second third"), Not(HasSubstr("Footer")), Not(HasSubstr("Frill"))));
}

TEST_F(Tagged, RightToLeftWordsAreGivenInTheOrderOfReading) {
  items("text: 'سلام **كبير** جدا :star: نعم'");
  EXPECT_EQ(PdfFile(built()).tags(), "Document(P(Span[سلام كبير جدا ] Figure[star] Span[\u00A0نعم]))");
}

TEST_F(Tagged, AnIconIsSilentBeforeItsOwnName) {
  items("text: 'Roll a :die: **Die** for a :star: start.'");
  EXPECT_EQ(PdfFile(built()).tags(), "Document(P(Figure[star]))");
}

TEST_F(Tagged, APictureWithoutWordsIsNotedAndFailsNothing) {
  items("image: {source: moon, height: 9mm}, text: Night");
  const Result result = build();
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.err, HasSubstr("nothing describes 'moon'"));
  EXPECT_EQ(PdfFile(built()).tags(), "Document(P)");
}

TEST_F(Tagged, DescriptionsAreTranslatedWithTheRest) {
  items("image: {source: moon, height: 9mm}, text: ':clock:'");
  write("kit/text/words.yaml", "alt-text: {moon: The moon}");
  ASSERT_EQ(hustings({"translate", "export", path("kit"), "--lang", "de", "-o", path("de.po")}).code, 0);
  edit("de.po", "msgid \"The moon\"\nmsgstr \"\"", "msgid \"The moon\"\nmsgstr \"Der Mond\"");
  ASSERT_EQ(hustings({"translate", "import", path("kit"), "--lang", "de", path("de.po")}).code, 0);
  ASSERT_EQ(hustings({"build", path("kit"), "--lang", "de", "-o", path("out")}).code, 0);
  const PdfFile pdf(path("out/kit/de/letter/rules.pdf"));
  EXPECT_EQ(pdf.tags(), "Document(Figure[Der Mond] P(Figure[Uhr]))");
  EXPECT_EQ(pdf.setting("/Lang"), "(de)");
}

TEST_F(Tagged, IsWhatAnyPartOfPlainPagesCanBe) {
  items("text: Words");
  write("kit/kit.yaml",
        "format: 1\ntitle: T\nparts:\n  rules: {title: R, template: own, tagged: false}\n"
        "  aid: {title: A, template: own, tagged: true}");
  EXPECT_EQ(PdfFile(built("aid")).tags(), "Document(P)");
  EXPECT_EQ(PdfFile(built()).tags(), "");
  edit("kit/kit.yaml", "tagged: true", "tagged: true, poster: true");
  EXPECT_THAT(build().err, AllOf(HasSubstr("only plain pages can be tagged"), HasSubstr("kit.yaml:5:")));
}

TEST_F(Tagged, ContentsGiveThePageOfEachTarget) {
  items(
      "use: {component: book-entry, with: {mark: A, title: Near, to: near}}, "
      "use: {component: book-entry, with: {mark: B, title: Far, to: far}}, text: {value: x, target: near}, "
      "page_break: {}, text: y, page_break: {}, text: {value: z, target: far}");
  const PdfFile pdf(built());
  EXPECT_EQ(pdf.text(0), "A Near 1 B Far 3 x ");
  EXPECT_THAT(pdf.links(0), ElementsAre(0, 2));
  EXPECT_EQ(pdf.tags(), "Document(TOC(TOCI(P(Link)) TOCI(P(Link))) P P P)");
}

TEST_F(Tagged, PageNumbersThatNeverSettleAreRefused) {
  items(
      "text: a, repeat: {page_of: end, each: 'range(1, page_number)', items: [page_break: {}, text: b]}, "
      "text: {value: z, target: end}");
  EXPECT_THAT(build().err, HasSubstr("the page numbers keep moving"));
}

TEST_F(Tagged, LargePrintHasTheSameWordsHalfAsLargeAgain) {
  markdown("# Top\n\nPlain words.\n");
  const Rect usual = PdfFile(built()).find(0, "Plain");
  const PdfFile large(built("large-print"));
  EXPECT_NEAR(large.find(0, "Plain").size.width / usual.size.width, 1.55, 0.01);
  EXPECT_TRUE(large.size(0).is_about({8.5_in, 11.0_in}));
  EXPECT_EQ(large.tags(), "Document(H1 P)");

  items("text: {value: Small, size: 7pt}");
  EXPECT_THAT(build({"--only", "large-print"}).err, HasSubstr("most of the large print is only 10."));
}

}  // namespace
}  // namespace hustings::test
