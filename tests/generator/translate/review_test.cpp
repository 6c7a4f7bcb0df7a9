// What import takes, refuses and sets aside.

#include <regex>

#include "generator/base/text.hpp"
#include "tests/support/translated_kit.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

class CardText : public Translation {
 protected:
  /// Gives the card this text, and imports a translation of it.
  Result tried(const std::string& source, const std::string& tag, const std::string& text) const {
    std::filesystem::remove_all(path("kit/locales"));
    write("kit/cards.csv", "id,title,text\nrally,Rally,\"" + source + "\"\n");
    return import({{"cards.rally.text", text}}, tag);
  }
};

TEST_F(CardText, MayStateANumberAsItsLanguageDoes) {
  for (const auto& [source, tag, text] : {std::tuple("Lose 2 cards.", "pl", "Pozbądź się dwóch kart."),
                                          {"Lose 3 cards.", "uk", "Позбудься трьох карт."},
                                          {"Draw 2 cards.", "ar", "اسحب بطاقتين."},
                                          {"Draw 2 cards.", "zh-Hans", "抽两张牌。"},
                                          {"Draw a card.", "ja", "カードを1枚引く。"},
                                          {"Roll twice.", "ja", "2回振る。"},
                                          {"Draw 2 cards.", "pa", "ਦੋ ਪੱਤੇ ਚੁੱਕੋ।"},
                                          {"Gain 1 vote.", "fr-CA", "Gagnez une voix."}}) {
    EXPECT_EQ(tried(source, tag, text).code, 0) << text;
  }
}

TEST_F(CardText, MayNotChangeANumberUnlessItsTranslatorSaysSo) {
  EXPECT_THAT(tried("Gain 20 votes.", "fr-CA", "Gagnez des voix.").err, HasSubstr("has lost the number 20"));
  EXPECT_THAT(tried("Gain 1 vote.", "fr-CA", "Gagnez vingt-et-un voix.").err, HasSubstr("lost the number 1"));
  EXPECT_EQ(tried("Draw 2 cards.", "fr-CA", "Pigez trois cartes.").code, 1);
  const Result changed = tried("Draw 2 cards.", "fr-CA", "Pigez 3 cartes.");
  EXPECT_EQ(changed.code, 1);
  EXPECT_THAT(changed.err, AllOf(HasSubstr("has the number 3"), HasSubstr("numbers checked")));
  edit("work.po", "msgctxt \"cards.rally.text\"", "# Numbers checked\nmsgctxt \"cards.rally.text\"");
  EXPECT_EQ(translate("import", {path("work.po")}).code, 0);
}

TEST_F(CardText, MustCloseItsEmphasisAndShouldKeepIt) {
  const Result open = tried("Go **now**.", "de", "Geh **jetzt.");
  EXPECT_EQ(open.code, 1);
  EXPECT_THAT(open.err, HasSubstr("emphasis"));
  const Result lost = tried("Go **now**.", "de", "Geh jetzt.");
  EXPECT_EQ(lost.code, 0);
  EXPECT_THAT(lost.err, AllOf(HasSubstr("warning"), HasSubstr("emphasis")));
}

TEST_F(CardText, ThatOverflowsIsNamedWithHowMuchItGrew) {
  std::string text;
  for (int copy = 0; copy < 300; ++copy) text += "Wort ";
  EXPECT_THAT(tried("Go now.", "de", text + "Ende.").err, HasSubstr("grew from 7 to 1505 characters"));
}

TEST_F(CardText, FitsAtTheLengthThatItsNotePromisesAndNotAtTwiceThat) {
  const Texts sentences{{"de", "Alle anderen Parteien geben dir sofort eine Stimme zurück. "},
                        {"zh-Hans", "其他所有政党立即各还给你一票。"},
                        {"ar", "تعيد إليك كل الأحزاب الأخرى صوتا على الفور. "}};
  const std::string source = "Each of the other parties gives a vote back to you, at once.";
  write("kit/templates/small.yaml",
        "format: 1\nimport: theme\nsize: [60mm, 40mm]\n"
        "column: {padding: 6mm, items: [text: {value: '{card.text}', height: 14mm, min_size: 9pt}]}");
  edit("kit/kit.yaml", "deck: cards.csv", "deck: cards.csv, template: small");
  write("kit/cards.csv", "id,title,text\nrally,Rally,\"" + source + "\"\n");
  for (const auto& [tag, sentence] : sentences) {
    std::smatch room;
    const std::string note = entry("cards.rally.text", tag).notes.back();
    ASSERT_TRUE(std::regex_search(note, room, std::regex("about ([0-9]+) characters,"))) << note;
    const auto of_length = [&](int length) {
      std::string text;
      for (std::string_view rest; length > 0; --length) {
        if (rest.empty()) rest = sentence;
        text += first_character(rest);
        rest.remove_prefix(first_character(rest).size());
      }
      return text;
    };
    EXPECT_EQ(tried(source, tag, of_length(std::stoi(room[1]))).code, 0) << note;
    EXPECT_EQ(tried(source, tag, of_length(2 * std::stoi(room[1]))).code, 1) << note;
  }
}

TEST_F(Translation, StoresItsGoodEntriesOnRequestAndShowsTheOthersInADraft) {
  Texts texts = french();
  texts["cards.rally.text"] = "+7 voix {vite}";
  ASSERT_EQ(import(texts).code, 1);
  EXPECT_FALSE(std::filesystem::exists(path("kit/locales")));
  ASSERT_EQ(import(texts, "fr-CA", {"--partial"}).code, 0);
  EXPECT_EQ(count("missing") + count("stale"), "01");
  const PoEntry faulty = entry("cards.rally.text");
  EXPECT_EQ(std::tie(faulty.text, faulty.fuzzy), std::tuple("+7 voix {vite}", true));
  EXPECT_THAT(faulty.comments, ElementsAre(AllOf(testing::StartsWith("To mend: "), HasSubstr("number 7"))));

  ASSERT_EQ(build("fr").code, 0);
  EXPECT_EQ(printed("cards").text(), "3 Ralliement +1 vote {now} ");
  EXPECT_THAT(build("fr", {"--draft"}).err, HasSubstr("'cards.rally.text' awaits review"));
  EXPECT_THAT(printed("cards-draft").text(), HasSubstr("+7 voix"));

  ASSERT_EQ(translate("import",
                      {write("a.csv", "id,source,translation\ncards.rally.text,'+1 vote {now},'+1 voix\n")})
                .code,
            0);
  EXPECT_EQ(count("stale"), "0");
  EXPECT_THAT(stored(), Not(HasSubstr("To mend")));
}

TEST_F(Translation, KeepsAGoodTextWhenAPartialImportBringsAFaultyOne) {
  ASSERT_EQ(import(french()).code, 0);
  ASSERT_EQ(import({{"cards.rally.text", "+7 voix"}}, "fr-CA", {"--partial"}).code, 0);
  EXPECT_EQ(entry("cards.rally.text").text, "+1 voix {vite}");
  EXPECT_THAT(entry("cards.rally.text").comments, Contains("Not taken: +7 voix"));
}

TEST_F(Translation, IsNotBlamedForWhatNoEntryControls) {
  edit("kit/templates/page.yaml", "items: [",
       "items: [text: {value: '{numbers.turns}', width: 1mm, height: 1mm}, ");
  const Result result = import(french());
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.err, HasSubstr("No entry controls this"));
}

TEST_F(Translation, ThatAddsAPageIsAWarning) {
  std::string text;
  for (int copy = 0; copy < 1500; ++copy) text += "Commence. ";
  const Result result = import({{"rulebook.play.the-youngest-starts", text}});
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.err,
              testing::ContainsRegex("'rules' takes [2-9] pages on a4 paper in fr-CA, and 1 in en"));
}

TEST_F(Translation, MayHaveAGlossaryTermInsideACompound) {
  const std::string text = ":hourglass: {text.party}: {numbers.turns} von 10 ";
  EXPECT_THAT(import({{"glossary.turn", "Runde"}, {"text.miss", text + "Spielrunden"}}, "de").err,
              Not(HasSubstr("glossary's word")));
  EXPECT_THAT(import({{"text.miss", text + "Zügen"}}, "de").err, HasSubstr("glossary's word"));
}

TEST_F(Translation, MayStandInColumnsOfTheDeck) {
  write("kit/cards.csv",
        "id,title,text,text_fr,title (de),Title [es]\nrally,Rally,Go.,Allez.,Kundgebung,Mitin\n");
  for (const auto& [tag, words] : Texts{
           {"en", "Rally Go. "}, {"fr", "Rally Allez. "}, {"de", "Kundgebung Go. "}, {"es", "Mitin Go. "}}) {
    ASSERT_EQ(build(tag).code, 0);
    EXPECT_EQ(printed("cards", tag).text(), words);
  }
  EXPECT_THAT(write_po(exported("sv")), Not(HasSubstr("Kundgebung")));
}

TEST_F(Translation, OfALoneDeckMayBeIntoEnglish) {
  const std::string deck = write("deck.csv", "id,title,type\nteam,Ekip,iyi fikir\n");
  ASSERT_EQ(hustings({"build", deck, "--source-lang", "tr", "-o", path("out")}).code, 0);
  EXPECT_THAT(PdfFile(path("out/deck/tr/letter/cards.pdf")).text(), HasSubstr("İYİ FİKİR"));
  const std::string english = write("en.csv", "id,source,translation\ncards.team.title,Ekip,Team\n");
  ASSERT_EQ(hustings({"translate", "import", deck, english, "--source-lang", "tr", "--lang", "en",
                      "--locales", path("mine")})
                .code,
            0);
  ASSERT_EQ(hustings({"build", deck, "--source-lang", "tr", "--lang", "en", "--locales", path("mine"), "-o",
                      path("out")})
                .code,
            0);
  EXPECT_THAT(PdfFile(path("out/deck/en/letter/cards.pdf")).text(), HasSubstr("Team"));
}

TEST_F(Translation, InAnyFrenchStartsWithTheSharedTextsOfCanada) {
  const std::string shared = entry("text.tuck-box.title", "fr-CA").text;
  EXPECT_NE(shared, "");
  EXPECT_EQ(entry("text.tuck-box.title", "fr").text, shared);
}

}  // namespace
}  // namespace hustings::test
