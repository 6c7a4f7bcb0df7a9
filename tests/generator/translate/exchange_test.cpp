// The files that go to a translator's tools, and come back.

#include "tests/support/translated_kit.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

TEST_F(Translation, SurvivesGettextAndASpreadsheet) {
  ASSERT_EQ(import(french()).code, 0);
  const std::string before = stored();
  const Result result = shell(R"(
    hustings translate export kit --lang fr -o a.po --quiet
    hustings translate export kit --lang fr -o a.csv --quiet
    grep -q "\"'+1 voix" a.csv
    msgfmt --check -o /dev/null a.po
    msgcat --width=30 --indent --sort-output a.po -o wrapped.po
    msgconv --to-code=GB18030 a.po -o recoded.po 2>/dev/null  # It warns of accents in the sources.
    msgmerge --quiet --previous a.po a.po -o merged.po
    for file in wrapped.po recoded.po merged.po a.csv; do
      rm -r kit/locales
      hustings translate import kit --lang fr-CA $file --strict --quiet
      msgcat kit/locales/fr-CA.po | sed -n '/^$/,$p' >$file.entries
      cmp wrapped.po.entries $file.entries
    done)");
  EXPECT_EQ(result.code, 0) << result.out;
  EXPECT_EQ(result.out, "");
  EXPECT_EQ(stored(), before);
}

TEST_F(Translation, SurvivesTranslateToolkitBothWaysAndTheLossOfItsIds) {
  edit("kit/cards.csv", "rally,Rally", "one,Cards,Cards,1\ntwo,Cards,Cards,2\nrally,Rally");
  Texts texts = french();
  texts.insert({{"cards.one.title", "Un"},
                {"cards.one.text", "Uns"},
                {"cards.two.title", "Jeu"},
                {"cards.two.text", "Jeux"}});
  ASSERT_EQ(import(texts).code, 0);
  const Result result = shell(R"(
    texts() { msgexec -i kit/locales/fr-CA.po 0 | tr '\0' '\n' | sort; }
    texts >before
    hustings translate export kit --lang fr -o a.xliff --quiet
    hustings translate export kit --lang fr -o a.po --quiet
    xliff2po --progress=none a.xliff from-xliff.po
    po2xliff --progress=none a.po from-po.xliff
    xliff2po --progress=none from-po.xliff there-and-back.po
    for file in a.xliff from-xliff.po from-po.xliff there-and-back.po; do
      ignored='^[-A-Za-z]*: '
      # Newer versions of xliff2po keep only one of the entries that share a source.
      if [[ $file == *.po ]] && ! grep -q '"Jeux"' $file; then ignored+='|^(Cartes|Uns?|Jeux?)$'; fi
      rm -r kit/locales
      hustings translate import kit --lang fr-CA $file --strict --quiet
      texts | grep -Ev "$ignored" | diff - <(grep -Ev "$ignored" before)
    done)");
  EXPECT_EQ(result.code, 0) << result.out;
}

TEST_F(Translation, ProtectsPlaceholdersAndIconsInXliffAndGivesLengths) {
  ASSERT_EQ(translate("export", {"-o", path("a.xliff")}).code, 0);
  EXPECT_THAT(
      read_file(path("a.xliff")),
      AllOf(HasSubstr(R"(<source><ph id="1">:hourglass:</ph> <ph id="2">{text.party}</ph> miss )"),
            HasSubstr("<source>+1 vote {now}</source>"),
            testing::ContainsRegex(R"(resname="cards.rally.title" maxwidth="[0-9]+" size-unit="char")")));
}

TEST_F(Translation, TakesXliffWhoseCodesWereEmptiedAndKeepsItsStates) {
  const auto unit = [](const std::string& inside) {
    return R"(<xliff version="1.2"><file original="kit" target-language="fr-CA"><body><trans-unit id="text.miss">)"
           R"(<source><ph id="1">:hourglass:</ph> <ph id="2">{text.party}</ph> miss )"
           "{numbers.turns, plural, one {# turn} other {# turns}} of 10.</source>" +
           inside + "</trans-unit></body></file></xliff>";
  };
  const std::string words = R"(<x id="2"/> <ph id="1"/> {numbers.turns} sur 10</target>)";
  ASSERT_EQ(translate("import", {write("a.xlf", unit(R"(<target state="needs-review-l10n">)" + words))}).code,
            0);
  EXPECT_EQ(count("stale"), "1");
  ASSERT_EQ(translate("import", {write("a.xlf", unit("<target>" + words))}).code, 0);
  EXPECT_EQ(entry("text.miss").text, "{text.party} :hourglass: {numbers.turns} sur 10");
  EXPECT_EQ(count("stale"), "0");
  EXPECT_THAT(translate("import", {write("a.xlf", unit(R"(<target><x id="9"/></target>)"))}).err,
              AllOf(HasSubstr("a.xlf:1:"), HasSubstr("this inline code is empty")));
  EXPECT_THAT(translate("import", {write("a.xlf", R"(<xliff version="2.0"/>)")}).err, HasSubstr("XLIFF 2"));
}

TEST_F(Translation, StartsFromATemplateThatGettextTakes) {
  const Result result = shell(R"(
    hustings translate export kit -o kit.pot --quiet
    msginit --no-translator --locale=pl_PL.UTF-8 -i kit.pot -o pl.po
    sed -i '/^msgid "Rally"$/{n;s/""/"Wiec"/}' pl.po
    msgmerge --quiet --update pl.po kit.pot
    msgfmt --check -o /dev/null pl.po
    hustings translate import kit --lang pl pl.po)");
  ASSERT_EQ(result.code, 0) << result.out;
  EXPECT_EQ(entry("cards.rally.title", "pl").text, "Wiec");
  std::filesystem::rename(path("pl.po"), path("pl.pot"));
  EXPECT_THAT(translate("export", {"-o", path("pl.pot")}).err, HasSubstr("has a translator's work in it"));
}

TEST_F(Translation, HasFlagsThatMakeWeblateCheckItsPlaceholders) {
  EXPECT_THAT(
      entry("text.miss").flags,
      ElementsAre(
          R"flag(placeholders:r"[{]text.party(?![-_a-z0-9])":r"[{]numbers.turns(?![-_a-z0-9])":":hourglass:")flag"));
  EXPECT_THAT(entry("cards.rally.text").flags, IsEmpty());
}

Names ids_in(const PoFile& file) {
  Names ids;
  for (const PoEntry& entry : file.entries) ids.push_back(entry.context);
  return ids;
}

TEST_F(Translation, ExportsOnlyWhatAPartPrintsAndNothingWithoutWords) {
  write("kit/cards.csv", "id,title,text\nrally,Rally,+1 :hourglass:\n");
  EXPECT_THAT(
      ids_in(exported("sv", {"--only", "cards"})),
      AllOf(Contains("cards.rally.title"), Not(Contains("cards.rally.text")), Not(Contains("text.miss"))));
  EXPECT_THAT(ids_in(exported("sv", {"--all"})), Contains("cards.rally.text"));
  EXPECT_THAT(translate("export", {"--only", "card"}).err, HasSubstr("did you mean 'cards'"));
}

TEST_F(Translation, NotesEveryUseOfATextThatOnePartPrints) {
  edit("kit/templates/page.yaml", "items: [", "items: [text: '{decks.cards[0].title}', ");
  const PoFile file = exported("sv", {"--only", "cards"});
  const auto title = std::ranges::find(file.entries, "cards.rally.title", &PoEntry::context);
  ASSERT_NE(title, file.entries.end());
  EXPECT_THAT(title->notes, Contains("Printed in: cards, rules, booklet."));
}

TEST_F(Translation, OfALoneDeckHasNoSharedTextsThatItNeverPrints) {
  write("deck.csv", "title,text\nOne,Go.\nTwo,Stop.\nThree,Wait.\nFour,Run.\n");
  ASSERT_EQ(hustings({"translate", "export", path("deck.csv"), "--lang", "sv", "-o", path("sv.po")}).code, 0);
  const Names ids = ids_in(read_po(disk(), path("sv.po")));
  EXPECT_THAT(ids, AllOf(Contains("cards.Four.text"), Not(Contains(HasSubstr("tuck-box")))));
  EXPECT_LT(ids.size(), 16U);
}

TEST_F(Translation, NotesThePluralFormsOfItsLanguage) {
  EXPECT_THAT(
      entry("text.miss", "pl").notes,
      Contains("Plural forms in pl: one (as for 1), few (as for 2), many (as for 5), other (as for 1.5)."));
}

TEST_F(Translation, TellsScriptsApartButNotNamesForOneLanguage) {
  const auto imported = [&](const std::string& named, const std::string& tag) {
    const std::string file = "msgid \"\"\nmsgstr \"Language: " + named +
                             "\\n\"\n\nmsgctxt \"kit.title\"\nmsgid \"Small\"\nmsgstr \"Mala\"\n";
    return translate("import", {write("a.po", file)}, tag);
  };
  EXPECT_THAT(imported("zh_Hans", "zh-Hant").err, HasSubstr("this file is in zh_Hans, not zh-Hant"));
  EXPECT_EQ(imported("nb_NO", "no").code, 0);
  EXPECT_EQ(imported("sr@latin", "sr-Latn").code, 0);
  EXPECT_EQ(imported("sr@latin", "sr@latin").code, 0);
}

}  // namespace
}  // namespace hustings::test
