// Spreadsheets that were not written for Hustings.

#include "tests/support/lone_sheet.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;
using ForeignSheet = LoneSheet;

TEST_F(ForeignSheet, GivesTheSameCardsUnderOtherHeaders) {
  const std::string rows = "\nFerry,Cross the river.,2,Boat,All aboard.\n";
  const std::string cards = printed("title,text,qty,type,flavour" + rows);
  ASSERT_EQ(times_in(cards, "Ferry BOAT Cross the river. All aboard."), 2U) << cards;
  for (const char* header :
       {"Name,Description,Duplication,card_type,FlavorText", "label,effectText,@count,Card Type,flavor text",
        "CARD NAME,main text,card-count,Category,Flavour-Text", "Titel,Beschreibung,Anzahl,Typ,Zitat",
        "Nom,Effet,Quantité,Catégorie,Ambiance", "Nombre,Descripción,Cantidad,Tipo,Cita",
        "Spell name,power,item-count,kind,Quote", "Vessel,info,# of cards,type,lore",
        "Nazwa karty,Opis,Ilość w talii,Typ karty,Flavor",
        "Nombre del barco,Efecto,Copias por mazo,Tipo de carta,Cita"}) {
    const Result result = build_csv(header + rows, {"--strict"});
    ASSERT_EQ(result.code, 0) << result.err;
    EXPECT_EQ(words(), cards) << header;
    EXPECT_EQ(times_in(result.err, "note:"), 1U) << result.err;
    EXPECT_THAT(result.err, AllOf(HasSubstr("qty: " + split(header, ",")[2]), HasSubstr("--column")));
  }
}

TEST_F(ForeignSheet, BlamesTheMissingHeaderWhateverTheSeparator) {
  EXPECT_THAT(printed("Ferry;1800;\"Cross the river,\nor wait.\n\";x\nToll;1925;Pay a coin.;x\n"),
              HasSubstr("there is no header row"));
}

TEST_F(ForeignSheet, JoinsNumberedTextsAndLabelsTheRest) {
  EXPECT_EQ(
      printed("name,Text1,Text2,ATK,hit_points,Backstory\nOrc,Charge at once.,Then fall back.,3,12,Raised by "
              "wolves in the hills.\n"),
      "Orc Charge at once. Then fall back. Backstory: Raised by wolves in the hills. 3 ATK 12 Hit points ");
  EXPECT_EQ(printed("name,power,mana\nOrc,3,2\n"), "Orc Power 3 Mana 2 ");
  EXPECT_EQ(printed("name,text,cost\nBarn,Draw.,2 Grain 1 Wood 1 Clay 1 Stone\n"),
            "Barn Draw. Cost: 2 Grain 1 Wood 1 Clay 1 Stone ");
}

TEST_F(ForeignSheet, ShowsOnlyTheStatsThatACardHas) {
  EXPECT_EQ(printed("name,hot,cold,rare\nEmber,2,,TRUE\nFrost,-,0,FALSE\n"),
            "Ember Hot 2 Rare Frost Cold 0 ");
}

TEST_F(ForeignSheet, LeavesOffNotesAndLinksAndSaysSo) {
  const std::string sheet =
      "name,text,Designer notes,wiki,text_fr\nFerry,Cross.,too strong?,https://example.org/f,Traverse.\n";
  const Result result = build_csv(sheet, {"--strict"});
  EXPECT_EQ(words(), "Ferry Cross. ");
  EXPECT_THAT(
      result.err,
      HasSubstr("left off: Designer notes (notes or bookkeeping), wiki (links)\n  for --lang fr: text_fr"));
  EXPECT_THAT(printed(sheet, {"--column", "show=designer-notes"}), HasSubstr("too strong?"));
}

TEST_F(ForeignSheet, DoesNotTakeACardsOwnNumberForAQuantity) {
  for (const std::string header : {"number", "#", "No.", "Card #"})
    EXPECT_EQ(printed("name," + header + "\nFerry,3\nToll,4\n"), "Ferry 3 Toll 4 ") << header;
  EXPECT_EQ(printed("name,amount\nLoan,500\nFine,200\n"), "Loan Amount 500 Fine Amount 200 ");
  EXPECT_EQ(printed("name,number\nFerry,2\n", {"--column", "qty=number"}), "Ferry Ferry ");
  EXPECT_EQ(printed("name,qty\nFerry,2E0\nToll,x2\n"), "Ferry Ferry Toll Toll ");
}

TEST_F(ForeignSheet, WarnsOfAnInferredQuantityThatIsNoNumber) {
  EXPECT_THAT(build_csv("name,Duplication\nFerry,2\nToll,1\nGate,lots\n").err,
              HasSubstr("warning: 'lots' is not a number of copies"));
  EXPECT_EQ(words(), "Ferry Ferry Toll Gate ");
}

TEST_F(ForeignSheet, NeedsNoTitleButAHeader) {
  EXPECT_EQ(printed("Typ;Text\nFrage;Wer fährt?\n"), "FRAGE Wer fährt? ");
  EXPECT_EQ(printed("value,color\n7,#FF0000\n"), "7 ");
  const PdfFile card(pdf());
  const Rect ink = card.find(0, "7");
  EXPECT_TRUE(is_near(card.colour_at(0, {ink.left() + ink.size.width / 2 - 28.3_mm, ink.top()}), kRed));

  const std::string rows = "Ferry,Cross the river.,2\nPower,Pay one coin.,1\n";
  EXPECT_THAT(printed(rows), AllOf(HasSubstr("there is no header row"), HasSubstr("--header")));
  EXPECT_EQ(printed(rows, {"--header", "title,text,qty"}),
            "Ferry Cross the river. Ferry Cross the river. Power Pay one coin. ");
}

TEST_F(ForeignSheet, FindsItsHeaderUnderATitleAndAboveACardNamedTitle) {
  EXPECT_EQ(printed("My game,,\nv2,,\nCard,Effect,HP\nOrc,Charge at the enemy.,3\n"),
            "Orc Charge at the enemy. 3 HP ");
  EXPECT_EQ(printed("Card,Description\nDeed,Own land.\nTitle,Be a lord.\n"),
            "Deed Own land. Title Be a lord. ");
}

TEST_F(ForeignSheet, PassesOverWhatIsNotTheDeckInOneNote) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"name,text,,\nFerry,Cross.,,Total\nToll,Pay.,,2\n", "column D"},
      {"name,text,0,0\nFerry,Cross.,0,0\nToll,Pay.,0,0\n", "(spare)"},
      {"name,text,qty\nFerry,Cross.,1\nToll,Pay.,1\n,,1\n,,1\n", "rows 4 to 5 (no card)"},
      {"name,text,qty\nFerry,Cross.,1\nToll,Pay.,1\nTotal,,2\n", "row 4 (totals)"},
      {"name,text,qty\nFerry,Cross.,1\nToll,Pay.,1\n,Grand total:,2\n", "row 4 (totals)"},
      {"name,text\nFerry,Cross.\nname,text\nToll,Pay.\n", "row 3 (the header again)"},
      {"name,text,,Type,Count\nFerry,Cross.,,Boat,5\nToll,Pay.,,Tax,3\n,,,All,8\n",
       "Count (a table beside the deck)"}};
  for (const auto& [bytes, told] : cases) {
    const Result result = build_csv(bytes, {"--strict"});
    ASSERT_EQ(result.code, 0) << result.err;
    EXPECT_EQ(words(), "Ferry Cross. Toll Pay. ") << bytes;
    EXPECT_EQ(times_in(result.err, "note:"), 1U) << result.err;
    EXPECT_THAT(result.err, HasSubstr(told));
  }
  EXPECT_EQ(printed("name,text,no\nFerry,Cross.,1\n,,2\n,,3\n"), "Ferry Cross. 1 ");
}

TEST_F(ForeignSheet, KeepsACardThatOnlyLooksSpare) {
  EXPECT_EQ(printed("name,value\nOne,1\nFive,5\nSum,4\n"), "One Value 1 Five Value 5 Sum Value 4 ");
  EXPECT_THAT(build_csv("name,text\nFerry,Cross.\n,Pay one.\n").err,
              HasSubstr("warning: this card has no title"));
  EXPECT_EQ(words(), "Ferry Cross. Pay one. ");
  EXPECT_THAT(printed("name,text,text\nFerry,Cross.,Rest.\n"), HasSubstr("Cross. Rest."));
}

TEST_F(ForeignSheet, IsReadInTheCharsetThatIsNamed) {
  const std::string bytes = "name\n\xCF\xE0\xF0\xEE\xEC\n";
  EXPECT_THAT(build_csv(bytes).err, HasSubstr("--encoding"));
  EXPECT_EQ(printed(bytes, {"--encoding", "windows-1251"}), "Паром ");
  EXPECT_THAT(printed(bytes, {"--encoding", "klingon"}), HasSubstr("unknown charset 'klingon'"));
  EXPECT_THAT(printed(bytes, {"--encoding", "utf-8"}), HasSubstr("deck.csv:2:1"));
}

TEST_F(ForeignSheet, HasEmptyFramesAndOneWarningForPicturesThatAreAbsent) {
  write("images/ferry.png", halves_png(600, 400));
  const Result result = build_csv(
      "name,Artwork URL\nFerry,ferry.png\nToll,toll.png\nGate,https://example.org/g\nMoat,../moat.eps\n");
  EXPECT_EQ(result.code, 0);
  EXPECT_EQ(times_in(result.err, "warning:"), 1U) << result.err;
  EXPECT_THAT(result.err, HasSubstr("3 times in all"));
  EXPECT_EQ(PdfFile(pdf()).bitmaps(), 1);
  EXPECT_EQ(words(), "Ferry Toll toll.png Gate Moat moat.eps ");
}

TEST_F(ForeignSheet, ShowsAColourThatIsAFactionAndRefusesASlip) {
  EXPECT_EQ(printed("name,color,hp\nOrc,Colorless,3\n"), "Orc Color Colorless Hp 3 ");
  EXPECT_THAT(printed("name,color,hp\nOrc,gren,3\n"), HasSubstr("did you mean 'green'"));
}

TEST_F(ForeignSheet, WarnsOfAColumnForWhichThereIsNoRoom) {
  std::string saga;
  for (int i = 0; i < 150; ++i) saga += "And then more happened. ";
  const Result result = build_csv("name,text,HP,Saga\nOrc,Charge.,3," + saga + "\n");
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("warning: there is no room for the column 'Saga' on the card 'Orc'"),
                    HasSubstr("--size tarot")));
  EXPECT_EQ(words(), "Orc Charge. 3 HP … Saga ");
}

TEST_F(ForeignSheet, FitsADozenColumnsOnEverySizeOfCard) {
  std::string header = "name,type,cost,description";
  std::string row = "Siege Tower,Machine,4,Move next to a wall and climb it.";
  for (int i = 0; i < 12; ++i) {
    header += ",Stat " + std::string(1, static_cast<char>('A' + i));
    row += "," + std::to_string(101 + i);
  }
  write("deck.csv", header + "\n" + row + "\n");
  for (const std::string size : {"poker", "bridge", "tarot", "square", "mini"}) {
    const Result result = build("deck.csv", {"--size", size, "--guides", "--strict"});
    ASSERT_EQ(result.code, 0) << size << result.err;
    EXPECT_THAT(words("cards-" + size + "-guides"),
                AllOf(HasSubstr("101"), HasSubstr("112"), HasSubstr("climb")));
  }
}

TEST_F(ForeignSheet, TakesTheRolesThatTheUserGives) {
  const std::string sheet = "Code,Name,Description,Count\nX1,Ferry,Cross.,2\n";
  EXPECT_EQ(printed(sheet, {"--column", "title=code", "--column", "qty=", "--column", "omit=Description"}),
            "X1 Name Ferry Count 2 ");
  EXPECT_THAT(printed(sheet, {"--column", "text=Descriptoin"}), HasSubstr("did you mean 'Description'"));
  EXPECT_THAT(printed(sheet, {"--column", "title=Code", "--column", "title=Description"}),
              HasSubstr("both 'Code' and 'Description'"));
  EXPECT_EQ(build_csv(sheet, {"--column", "titel=Name"}).code, 2);
  EXPECT_EQ(build_csv(sheet, {"--column", "Name"}).code, 2);

  ASSERT_EQ(build_kit(sheet, "columns: {qty: none, omit: [Code, Count]}").code, 0);
  EXPECT_EQ(words(), "Ferry Cross. ");
  EXPECT_THAT(build_kit(sheet, "columns: {text: Rules}").err, HasSubstr("kit.yaml:5:"));
}

TEST_F(ForeignSheet, InfersNothingIntoATemplateOfItsOwn) {
  write("templates/deck/card.yaml",
        "format: 1\nimport: theme\nsize: poker\ntext: \"{card.name} {card.text or 'untold'} "
        "{card.description}\"");
  const std::string sheet = "Name,Description,Duplication\nFerry,Cross.,2\n";
  EXPECT_THAT(build_csv(sheet).err, HasSubstr("'Duplication' looks like it"));
  EXPECT_EQ(words(), "Ferry untold Cross. ");
  EXPECT_EQ(printed(sheet, {"--column", "text=Description", "--column", "qty=Duplication"}),
            "Ferry Cross. Cross. Ferry Cross. Cross. ");
}

TEST_F(ForeignSheet, KeepsItsMessageIdsWhateverTheRoles) {
  write("deck.csv", "Name,Description,Label\nFerry,Cross.,Boat\n");
  for (const char* choice : {"text=Description", "title=Label", "omit=Description"}) {
    std::filesystem::remove(path("de.po"));
    ASSERT_EQ(hustings({"translate", "export", path("deck.csv"), "--lang", "de", "-o", path("de.po"),
                        "--column", choice})
                  .code,
              0);
    EXPECT_THAT(read_file(path("de.po")),
                AllOf(HasSubstr("\"cards.Ferry.title\""), HasSubstr("\"cards.Ferry.description\""),
                      HasSubstr("\"cards.Ferry.label\"")));
  }
}

TEST_F(ForeignSheet, BecomesAKitThatPrintsTheSameCards) {
  write("from/pictures/ferry.png", halves_png(600, 400));
  write("from/pictures/unused.png", halves_png(600, 400));
  const std::string sheet = write("from/My {cards}.csv",
                                  "Name,Description,Duplication,Image,Attack: #,Notes,\nFerry,Pay 1 "
                                  "[coin].,2,ferry.png,3,hm,x\nToll,Pay.,1,gone.png,,,y\n");
  ASSERT_EQ(hustings({"build", sheet, "--replace", "[coin]=:money:", "-o", path("lone")}).code, 0);
  const Result made = hustings({"new", path("deck"), "--from", sheet, "--replace", "[coin]=:money:"});
  ASSERT_EQ(made.code, 0) << made.err;
  EXPECT_THAT(read_file(path("deck/kit.yaml")),
              AllOf(HasSubstr("text: Description"), HasSubstr("qty: Duplication"), HasSubstr("omit: Notes")));
  EXPECT_FALSE(std::filesystem::exists(path("deck/pictures/unused.png")));

  const Result built = build("deck");
  ASSERT_EQ(built.code, 0) << built.err;
  EXPECT_THAT(built.err, Not(HasSubstr("note:")));
  EXPECT_EQ(words(), PdfFile(path("lone/My {cards}/en/letter/cards.pdf")).text());
  EXPECT_EQ(PdfFile(pdf()).bitmaps(), 1);
  ASSERT_EQ(hustings({"translate", "export", path("deck"), "--lang", "de", "-o", path("de.po")}).code, 0);
  EXPECT_THAT(read_file(path("de.po")),
              AllOf(HasSubstr("\"cards.Ferry.description\""), HasSubstr("\"labels.cards.attack:_#\"")));

  edit("deck/templates/card.yaml", "size: 13pt", "case: upper, size: 13pt");
  ASSERT_EQ(build("deck").code, 0);
  EXPECT_THAT(words(), HasSubstr("FERRY"));
}

TEST_F(ForeignSheet, TakesItalicsInAnyCell) {
  EXPECT_EQ(printed("name,Category,Speed\n*Swift* Heron,*Bird*,*fast*\n", {"--strict"}),
            "Swift Heron BIRD Speed fast ");
  EXPECT_THAT(PdfFile(pdf()).fonts(), Contains(HasSubstr("NotoSans-BoldItalic")));
}

TEST_F(ForeignSheet, KnowsShortRulesAndHeadersWithNoRole) {
  EXPECT_EQ(printed("Name,Effect,Quote\nA,Skip turn,Winter waits.\n"), "A Skip turn Winter waits. ");
  EXPECT_EQ(printed("Rank,Suit\nAce,Spades\nKing,Hearts\n"), "Ace Suit Spades King Suit Hearts ");
  EXPECT_THAT(printed("Hund,perro\nKatze,gato\n"), HasSubstr("--column title=HEADER"));
}

}  // namespace
}  // namespace hustings::test
