// The program as a user runs it: from a shell, installed, interrupted, and by the manual's own commands.

#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;

class Program : public testing::Test, public ScratchFolder {};

std::string commands_in(const std::string& page) {
  const std::string text = read_file(root() / "docs" / page);
  std::string script;
  for (std::size_t start = text.find("```sh\n"); start != std::string::npos;
       start = text.find("```sh\n", start + 1))
    script += text.substr(start + 6, text.find("```", start + 6) - start - 6);
  return script;
}

TEST_F(Program, FollowsTheTutorialFromASpreadsheetToAPrintedDeck) {
  const Result result = shell(commands_in("tutorial.md"));
  EXPECT_EQ(result.code, 0) << result.out;
  EXPECT_THAT(result.out, AllOf(HasSubstr("cards-gutter-fold"), Not(HasSubstr("warning:"))));
  EXPECT_GT(PdfFile(path("output/cards/en/letter/cards.pdf")).pages(), 1);
}

TEST_F(Program, FollowsTheTutorialFromAnIdeaToAFoundBugAndARefereeSheet) {
  const Result result = shell(commands_in("scripts-tutorial.md"));
  EXPECT_EQ(result.code, 0) << result.out;
  EXPECT_THAT(result.out, AllOf(HasSubstr("VIOLATED  legal-move"), HasSubstr("proved    legal-move"),
                                Not(HasSubstr("warning:"))));
  EXPECT_THAT(PdfFile(path("output/orchard/en/letter/referee.pdf")).text(0), HasSubstr("Pick another card?"));
}

TEST_F(Program, FollowsTheTutorialFromABrokenDeckToAFairOne) {
  const Result result = shell(commands_in("balance-tutorial.md"));
  EXPECT_EQ(result.code, 0) << result.out;
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("the card 'rat-patrol' is worth"), HasSubstr("cards.yaml:8: change 40 to 5"),
                    HasSubstr("not seen  card-outlier")));
  EXPECT_THAT(PdfFile(path("rat-patrol.pdf")).text(0), HasSubstr("Rat Patrol"));
  EXPECT_THAT(read_file(path("campaign/referee.yaml")), HasSubstr("# Learned"));
  EXPECT_GT(PdfFile(path("output/campaign/en/letter/referee.pdf")).pages(), 1);
}

TEST_F(Program, FollowsTheTranslatorsGuide) {
  const Result result = shell(commands_in("translating.md"));
  EXPECT_EQ(result.code, 0) << result.out;
  EXPECT_THAT(result.out, HasSubstr("proof.pdf"));
}

TEST_F(Program, StartsAKitThatPassesItsChecksAndNeverOverwrites) {
  ASSERT_EQ(hustings({"new", path("mine")}).code, 0);
  EXPECT_EQ(hustings({"check", path("mine"), "--strict"}).err, "");
  EXPECT_EQ(hustings({"build", path("mine"), "--only", "kit,booklet,tuck-box", "--strict", "-o", path()}).err,
            "");
  edit("mine/kit.yaml", "format: 1", "format: 1  # Mine");
  EXPECT_THAT(hustings({"new", path("mine"), "--from", "alberta"}).err, HasSubstr("never overwrites"));
  EXPECT_THAT(read_file(path("mine/kit.yaml")), HasSubstr("# Mine"));
}

TEST_F(Program, CopiesAKitWithItsTemplatesButNothingThatALinkLeadsTo) {
  ASSERT_EQ(hustings({"new", path("copy"), "--from", "alberta"}).code, 0);
  edit("copy/templates/alberta/card.yaml", "{card.number}", "No. {card.number}");
  ASSERT_EQ(hustings({"build", path("copy"), "--cards", "chinook", "-o", path("out")}).err, "");
  EXPECT_THAT(PdfFile(path("out/copy/en/letter/cards-selection.pdf")).text(0),
              AllOf(HasSubstr("NO. 4"), HasSubstr("Chinook")));
  fs::create_symlink(write("secret", "mine"), path("copy/notes.txt"));
  EXPECT_THAT(hustings({"new", path("second"), "--from", path("copy")}).err, HasSubstr("leads outside"));
  EXPECT_FALSE(fs::exists(path("second")));
}

TEST_F(Program, UsesAKitsOwnFontAndRefusesOneThatIsNot) {
  write("deck.csv", "title\nA\n");
  const Result result = shell(R"sh(
    mkdir fonts
    sed 's/N\x00o\x00t\x00o\x00 /M\x00i\x00n\x00e\x00 /g; s/N\x00o\x00t\x00o\x00S/M\x00i\x00n\x00e\x00S/g' "$(fc-match -f '%{file}' 'Noto Sans')" >fonts/mine.ttf)sh");
  ASSERT_EQ(result.code, 0) << result.out;
  write("templates/deck/card.yaml", "format: 1\nsize: poker\ntext: {value: '{card.title}', font: Mine Sans}");
  ASSERT_EQ(hustings({"build", path("deck.csv"), "-o", path()}).err, "");
  EXPECT_THAT(PdfFile(path("deck/en/letter/cards.pdf")).fonts(), ElementsAre("MineSans-Regular"));
  write("fonts/broken.otf", "words");
  EXPECT_THAT(hustings({"build", path("deck.csv"), "-o", path()}).err, HasSubstr("broken.otf is not a font"));
}

/// The loops wait for what they expect, and give up only so that a fault cannot hang the tests.
constexpr const char* kWaiting = R"(
  wait_until() { for _ in $(seq 6000); do eval "$1" && return; sleep 0.02; done; echo "never: $1"; exit 1; }
  trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
)";

TEST_F(Program, RebuildsOnSaveAndSurvivesErrors) {
  write("deck.csv", "title\nFirst\n");
  const Result result = shell(std::string(kWaiting) + R"sh(
    hustings build deck.csv --watch >log 2>&1 &
    watched() { [[ $(grep -c Watching log) -ge $1 ]]; }
    wait_until 'watched 1'
    printf 'title,qty\nSecond,two\n' >deck.csv
    wait_until 'watched 2'
    printf 'title\nThird\n' >new && mv new deck.csv
    wait_until 'watched 3'
    cat log)sh");
  EXPECT_THAT(result.out, HasSubstr("expected a whole number"));
  EXPECT_EQ(PdfFile(path("output/deck/en/letter/cards.pdf")).text(), "Third ");
}

TEST_F(Program, LeavesNoDraftAndTheEarlierFilesWhenItIsInterrupted) {
  const Result result = shell(std::string(kWaiting) + R"sh(
    set -m
    hustings export alberta --to png --only cards --dpi 10 -o out --quiet
    cp -r out before
    hustings export alberta --to png --only cards --dpi 900 -o out &
    wait_until '[[ -n $(find out -name "*.part") ]]'
    kill -INT %1
    wait %1 || echo "ended with $?"
    diff -r before out)sh");
  EXPECT_EQ(result.code, 0) << result.out;
  EXPECT_THAT(result.out, HasSubstr("ended with 130"));
}

TEST_F(Program, LeavesAWholePdfWhenSeveralBuildAtOnce) {
  const Result result = shell(R"sh(
    for n in 1 2 3 4; do mkdir $n; printf 'title,qty\nDeck %s,300\n' $n >$n/deck.csv; done
    for n in 1 2 3 4; do hustings build $n/deck.csv --quiet & done
    wait
    ls -A output/deck/en/letter)sh");
  EXPECT_EQ(result.out, "cards.pdf\n");
  EXPECT_EQ(PdfFile(path("output/deck/en/letter/cards.pdf")).pages(), 34);
}

TEST_F(Program, KeepsTheStoredCatalogueWhenAWriteIsCutShort) {
  const Result result = shell(R"sh(
    hustings new kit --quiet
    hustings translate export kit --lang fr -o fr.po --quiet
    hustings translate import kit --lang fr fr.po --quiet 2>/dev/null
    cp -r kit/locales before
    sed -i '0,/^msgstr ""$/!{0,/^msgstr ""$/s//msgstr "Mot"/}' fr.po
    (ulimit -f 1; hustings translate import kit --lang fr fr.po 2>&1 || echo "ended with $?") | cat
    diff -r before kit/locales)sh");
  EXPECT_EQ(result.code, 0) << result.out;
  EXPECT_THAT(result.out, AllOf(HasSubstr("cannot write"), HasSubstr("ended with 3")));
}

TEST_F(Program, InstallsATreeThatWorksWhereverItIsMoved) {
  const Result result = shell(R"sh(
    cmake --install ")sh" HUSTINGS_BUILD R"sh(" --prefix first >/dev/null
    mv first 'moved here'
    PATH="$PWD/moved here/bin:$PATH"
    sed -i 's/^title: .*/title: Installed/' 'moved here/share/hustings/data/superdelegate/kit.yaml'
    hustings build superdelegate --only track --quiet
    grep -c 'gutter\\-fold' 'moved here/share/man/man1/hustings.1'
    source 'moved here/share/bash-completion/completions/hustings'
    offer() { COMP_WORDS=(hustings "$@") COMP_CWORD=$#; _hustings hustings || true; echo "${COMPREPLY[*]}"; }
    offer sim; offer translate ''; offer build alb; offer build alberta --low; offer export alberta --to g)sh");
  EXPECT_EQ(result.out, "1\nsimulate\nexport import status\nalberta\n--low-ink\ngame-crafter\n");
  EXPECT_THAT(PdfFile(path("output/superdelegate/en/letter/track.pdf")).text(),
              testing::ContainsRegex("Installed|INSTALLED"));
}

TEST_F(Program, CompletesInFishAndZsh) {
  // Types a line and a tab at a prompt, and has what the line became echoed.
  write("complete.zsh", R"sh(
    zmodload zsh/zpty
    zpty shell zsh -f
    zpty -w shell "fpath+=(${(q)1}); autoload compinit; compinit -u -D; bindkey -e"
    zpty -w shell "hustings $2"$'\t\C-aecho done: '
    zpty -w shell exit
    zpty -r shell)sh");
  const Result result = shell("build='" HUSTINGS_BUILD
                              "'"
                              R"sh(
    for line in sim 'translate ex' 'build alb' 'build alberta --low-' 'export alberta --to g'; do
      fish --no-config -c "source '$build/hustings.fish'; complete -C 'hustings $line'" | cut -f 1
      zsh -f complete.zsh "$build" "$line" | tr -d '\r' | grep -a 'done: hustings' | tail -n 1 | sed 's/.* //'
    done | xargs)sh");
  EXPECT_EQ(
      result.out,
      "simulate simulate export export alberta alberta --low-ink --low-ink game-crafter game-crafter\n");
}

}  // namespace
}  // namespace hustings::test
