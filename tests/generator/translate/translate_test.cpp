#include "generator/formats/sheets/csv_writer.hpp"
#include "tests/support/translated_kit.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;

TEST(Po, IsReadHoweverAToolSavedIt) {
  const ScratchFolder scratch;
  const PoFile file =
      read_po(disk(), scratch.write("a.po",
                                    "# Mine\r\n#, fuzzy, other\r\n#| msgctxt \"x\"\r\n#| msgid \"\"\r\n#| "
                                    "\"Old\"\r\n  msgctxt  \"id\"\r\n  msgid \"A \"\r\n\t\"b\"\r\n"
                                    "msgstr \"\xE9\\t\\\"\\101\" # after\r\n\r\nmsgid \"\"\r\nmsgstr "
                                    "\"Content-Type: text/plain; charset=ISO-8859-1\\n\"\r\n"
                                    "#~| msgid \"was\"\r\n#~ msgid \"gone\"\r\n#~ msgstr \"parti\""));
  ASSERT_EQ(file.entries.size(), 2U);
  const PoEntry& entry = file.entries.front();
  EXPECT_EQ(std::tie(entry.context, entry.source, entry.text, entry.previous, entry.fuzzy),
            std::tuple("id", "A b", "é\t\"A", "Old", true));
  EXPECT_THAT(entry.comments, ElementsAre("Mine"));
  EXPECT_EQ(std::tie(file.entries.back().obsolete, file.entries.back().previous), std::tuple(true, "was"));
  for (const auto& [text, expected] : Texts{{"msgid \"a\"\nmsgstr \"b", "never closed"},
                                            {"msgid \"a\"\nmsgstr \"say \"hi\"\"", "t.po:2:14"},
                                            {"msgstr \"b\"", "cannot stand here"},
                                            {"msgid \"a\"", "has no msgstr"}}) {
    const SourcePtr source = make_source("t.po", text);
    EXPECT_THAT(problems_of([&](Diagnostics&) { parse_po(source); }), HasSubstr(expected));
  }
}

TEST(CsvWriter, GuardsWhatASpreadsheetWouldChangeAndGivesItBack) {
  for (const std::string cell : {"+2 votes", "-1", "=A1", "@home", "007", "1/2", "TRUE", "'=x", " lead"}) {
    EXPECT_THAT(write_csv({{cell}}, true), HasSubstr("\"'" + cell + "\""));
    EXPECT_EQ(unguarded("'" + cell), cell);
  }
  EXPECT_EQ(unguarded("'Tis"), "'Tis");
}

TEST_F(Translation, GoesFromExportToPaperUnderAnyFormOfItsTag) {
  ASSERT_EQ(import(french(), "FR_ca").err, "");
  EXPECT_EQ(count("missing") + count("stale"), "00");
  for (const char* tag : {"fr", "fr_CA", "all"}) {
    fs::remove_all(path("out"));
    ASSERT_EQ(build(tag, {"--strict"}).err, "");
    EXPECT_EQ(printed("cards").text(), "3 Ralliement +1 voix {vite} ");
  }
  EXPECT_EQ(
      printed("rules").text(),
      "L'équipe des Verts perdent 2 tours sur 10. Jouer Chacun pige cinq cartes. Le plus jeune commence. ");
  EXPECT_EQ(printed("rules").setting("/Lang"), "(fr-CA)");
  EXPECT_THAT(build("fr-FR").err, HasSubstr("has no text in fr-FR"));
}

TEST_F(Translation, HasNotesOnPlacePlaceholdersAndRoom) {
  EXPECT_THAT(entry("text.miss").notes, AllOf(Contains("Printed in: rules, booklet."),
                                              Contains("{text.party} is for instance “the Greens”."),
                                              Contains(HasSubstr("characters a line"))));
  EXPECT_THAT(entry("cards.rally.title").notes,
              Contains(testing::ContainsRegex("Room: (about|over) [0-9]+ characters")));
  EXPECT_EQ(entry("cards.rally.cost").context, "");
}

TEST_F(Translation, RefusesAWrongEntryByNameAndKeepsTheStoredFile) {
  ASSERT_EQ(import(french()).code, 0);
  const std::string before = stored();
  const std::string turns = "{numbers.turns, plural, one {# tour} other {# tours}}";
  const Texts cases{
      {":hourglass: " + turns + " 10", "has lost the placeholder {text.party}"},
      {":hourglass: {text.parti} " + turns + " 10", "has the placeholder {text.parti}"},
      {":hourglass: {text.party} {numbers.turns, pluriel, one {# tour} other {# tours}} 10",
       "unknown placeholder type 'pluriel'"},
      {":hourglass: {text.party} {numbers.turns, plural, un {# tour} other {# tours}} 10",
       "unknown plural form 'un'"},
      {":hourglass: {text.party} {numbers.turns, plural, other {# tours}} 10", "lacks the plural form 'one'"},
      {":hourglass: {text.party} {numbers.turns, plural, one {tour} other {tours}} 10",
       "no longer prints {numbers.turns}"},
      {":hourglass: {text.party} " + turns + " 12", "has the number 12"},
      {":sablier: {text.party} " + turns + " 10", "has lost the icon :hourglass:"},
      {":hourglass: {text.party} " + turns + " 10 \U00013000", "U+13000"},
      {":hourglass: {text.party} " + turns + " 10 " + std::string(200, 'm'), "does not fit"}};
  for (const auto& [text, expected] : cases) {
    const Result result = import({{"text.miss", text}});
    EXPECT_EQ(result.code, 1) << text;
    EXPECT_THAT(result.err, AllOf(HasSubstr(expected), HasSubstr("text.miss"), HasSubstr("work.po:")));
    EXPECT_EQ(stored(), before);
  }
  EXPECT_THAT(import({{"text.miss", ":hourglass: {text.party} " + turns + " 10"}}, "ru").err,
              HasSubstr("lacks the plural form 'few'"));
  EXPECT_THAT(translate("import", {path("kit/locales/fr-CA.po")}, "de").err,
              HasSubstr("is in fr_CA, not de"));
}

TEST_F(Translation, WarnsOfDriftFromTheGlossary) {
  Texts texts = french();
  texts["glossary.turn"] = "manche";
  EXPECT_EQ(import(texts, "fr-CA", {"--strict"}).code, 1);
  EXPECT_THAT(import(texts).err, HasSubstr("'text.miss' does not use the glossary's word"));
  EXPECT_THAT(hustings({"check", path("kit")}).err, HasSubstr("write 'manche'"));
}

TEST_F(Translation, KeepsItsWorkWhenTheSourceChanges) {
  ASSERT_EQ(import(french()).code, 0);
  edit("kit/kit.yaml", "turns: 2", "turns: 1");
  edit("kit/rulebook.md", "Each player draws", "Take a seat.\n\nNow each player draws");
  edit("kit/rulebook.md", "The youngest starts.", "");
  edit("kit/cards.csv", "rally,Rally", "meeting,Rally");
  EXPECT_EQ(count("missing") + count("stale"), "11");
  const PoEntry changed = entry("rulebook.play.now-each-player-draws");
  EXPECT_EQ(std::tie(changed.fuzzy, changed.previous, changed.text),
            std::tuple(true, "Each player draws five cards from the deck.", "Chacun pige cinq cartes."));
  EXPECT_TRUE(entry("rulebook.play.the-youngest-starts").obsolete);
  EXPECT_THAT(entry("text.miss").comments, ElementsAre("Ask about this."));

  EXPECT_THAT(build("fr").err,
              AllOf(HasSubstr("is stale, so it prints in en"), HasSubstr("rulebook.play.take-a-seat")));
  EXPECT_THAT(printed("rules").text(), AllOf(HasSubstr("1 tour sur"), HasSubstr("Now each player")));
  EXPECT_THAT(printed("cards").text(), HasSubstr("Ralliement"));
  EXPECT_EQ(build("fr", {"--strict"}).code, 1);

  ASSERT_EQ(import({}).code, 0);
  edit("kit/rulebook.md", "Take a seat.", "The youngest starts.");
  edit("kit/rulebook.md", "Now each", "Each");
  EXPECT_EQ(count("missing") + count("stale"), "00");
}

TEST_F(Translation, IsNotLostByExportingOverItOrImportingAPart) {
  PoFile file = exported();
  std::ranges::find(file.entries, "kit.title", &PoEntry::context)->text = "Minuscule";
  write("work.po", write_po(file));
  ASSERT_EQ(translate("export", {"-o", path("work.po")}).code, 0);
  EXPECT_THAT(read_file(path("work.po")), HasSubstr("Minuscule"));
  ASSERT_EQ(import(french()).code, 0);
  ASSERT_EQ(
      translate("import", {write("part.csv", "id;source;translation\nkit.title;Small;Minuscule\n")}).code, 0);
  EXPECT_THAT(stored(), AllOf(HasSubstr("Minuscule"), HasSubstr("Ralliement")));
  EXPECT_EQ(translate("export", {"-o", path("kit/cards.csv")}).code, 1);
  EXPECT_THAT(read_file(path("kit/cards.csv")), testing::StartsWith("id,title"));
}

TEST_F(Translation, KeepsAnEditOfAnOlderExportAsACommentAndSaysSo) {
  ASSERT_EQ(import(french()).code, 0);
  const Result result =
      translate("import", {write("old.csv", "id,source,translation\nkit.title,Tiny,Minuscule\n")});
  EXPECT_THAT(result.err, HasSubstr("'kit.title' is for an earlier source"));
  EXPECT_THAT(stored(),
              AllOf(HasSubstr("# For an earlier source: Minuscule"), HasSubstr("msgstr \"Petit\"")));
}

TEST_F(Translation, IsGuardedAgainstWhatASpreadsheetDrops) {
  edit("kit/text/words.yaml", "the Greens", R"("the\tGreens")");
  EXPECT_THAT(import({{"text.party", "les Verts"}}).err, HasSubstr("has lost its tab"));
  const Result taken = import({{"text.party", "les\tVerts"}, {"kit.title", "Győr"}});
  ASSERT_EQ(taken.code, 0) << taken.err;
  const std::string before = stored();
  ASSERT_EQ(translate("export", {"-o", path("work.csv")}).code, 0);
  EXPECT_THAT(read_file(path("work.csv")), AllOf(HasSubstr("les⇥Verts"), Not(HasSubstr("\t"))));
  ASSERT_EQ(translate("import", {path("work.csv")}).code, 0);
  edit("work.csv", "ő", "?");
  EXPECT_THAT(translate("import", {path("work.csv")}).err, HasSubstr("'kit.title' has question marks"));
  EXPECT_EQ(stored(), before);
}

TEST_F(Translation, MayLiveInAFolderOfItsOwnAndNeverLeavesTheKitByALink) {
  ASSERT_EQ(import(french(), "fr-CA", {"--locales", path("mine")}).code, 0);
  EXPECT_FALSE(fs::exists(path("kit/locales")));
  EXPECT_EQ(build("fr", {"--locales", path("mine"), "--strict"}).err, "");
  fs::create_directory(path("elsewhere"));
  fs::create_directory_symlink(path("elsewhere"), path("kit/locales"));
  EXPECT_THAT(translate("import", {path("work.po")}).err, HasSubstr("leads outside"));
  EXPECT_TRUE(fs::is_empty(path("elsewhere")));
}

TEST_F(Translation, HasAProofWithBothLanguagesSideBySide) {
  ASSERT_EQ(import({{"cards.rally.title", "Ralliement"}}).code, 0);
  ASSERT_EQ(build("fr", {"--only", "proof"}).code, 0);
  const PdfFile proof = printed("proof");
  EXPECT_NEAR(proof.find(0, "Rally").top().mm(), proof.find(0, "Ralliement").top().mm(), 1);
  EXPECT_LT(proof.find(0, "Rally").right(), proof.find(0, "Ralliement").left());
  EXPECT_THAT(proof.text(), HasSubstr("cards.rally.text"));
}

TEST_F(Translation, KeepsATextThatGoesBackToTheBundledOne) {
  const std::string bundled = entry("text.proof.title").text;
  ASSERT_EQ(import({{"text.proof.title", "Relecture"}}).code, 0);
  ASSERT_EQ(import({{"text.proof.title", bundled}}, "fr-CA", {"--locales", path("mine")}).code, 0);
  EXPECT_THAT(read_po(disk(), path("mine/fr-CA.po")).entries,
              Contains(testing::Field(&PoEntry::text, bundled)));
}

TEST_F(Translation, TellsADoubledQuestionMarkFromLostLetters) {
  const auto imported = [&](const std::string& text) {
    return translate("import", {write("work.csv", "id,source,translation\nkit.title,Small," + text)}).code;
  };
  EXPECT_EQ(imported("????"), 1);
  EXPECT_EQ(imported("Ma??y"), 1);
  EXPECT_EQ(imported("Petit??"), 0);
}

}  // namespace
}  // namespace hustings::test
