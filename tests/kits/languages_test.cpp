// The bundled kits and the shared texts in other languages.

#include <algorithm>

#include "generator/base/text.hpp"
#include "generator/formats/po.hpp"
#include "generator/l10n/catalogue.hpp"
#include "generator/l10n/message_syntax.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

std::string name_of_tag(const testing::TestParamInfo<std::string>& tag) {
  return replaced(tag.param, "-", "_");
}

class FormsOf : public testing::TestWithParam<std::string>, public ScratchFolder {};
INSTANTIATE_TEST_SUITE_P(Language, FormsOf,
                         testing::Values("am", "ar", "bg", "bn", "ca", "cs", "cy", "da", "de", "de-CH", "el",
                                         "es", "es-MX", "et", "fa", "fi", "fil", "fr", "he", "hi", "hr", "hu",
                                         "id", "is", "it", "ja", "ko", "lt", "my", "nb", "nl", "pa", "pl",
                                         "pt", "ro", "ru", "sv", "sw", "ta", "th", "tr", "uk", "ur", "vi",
                                         "zh-Hans"),
                         name_of_tag);

/// With an empty catalogue, the pages have the language's own numbers, money, lists and dates.
TEST_P(FormsOf, FitBothKits) {
  write("locales/" + GetParam() + ".po",
        "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
  const Result result = hustings({"build", "alberta", "superdelegate", "--lang", GetParam(), "--locales",
                                  path("locales"), "-o", path("out"), "--quiet"});
  EXPECT_EQ(result.code, 0) << result.err;
  EXPECT_THAT(result.err, Not(HasSubstr("fits only with the number forms")));
}

class SharedTextsIn : public testing::TestWithParam<std::string>, public ScratchFolder {};
INSTANTIATE_TEST_SUITE_P(Language, SharedTextsIn,
                         testing::Values("ar", "de", "es", "fil", "fr-CA", "it", "ja", "pa", "pl", "pt", "ru",
                                         "zh-Hans"),
                         name_of_tag);

TEST_P(SharedTextsIn, AreWholeAndFitTheStarterKit) {
  EXPECT_THAT(read_file(root() / "data/common/locales" / (GetParam() + ".po")),
              testing::StartsWith("# Model-translated"));
  ASSERT_EQ(hustings({"new", path("kit")}).code, 0);
  ASSERT_EQ(
      hustings({"translate", "export", path("kit"), "--all", "--lang", GetParam(), "-o", path("a.po")}).code,
      0);
  int shared = 0;
  for (const PoEntry& entry : read_po(disk(), path("a.po")).entries) {
    const Value message = Catalogue().add(entry.context, entry.source, {});
    if (entry.references != Names{"common/text.yaml"} || !has_words(*message.as<Phrase>()->message)) continue;
    ++shared;
    EXPECT_TRUE(!entry.text.empty() && !entry.fuzzy) << entry.context;
  }
  EXPECT_GT(shared, 90);
  const Result result = hustings({"translate", "import", path("kit"), "--lang", GetParam(), path("a.po")});
  EXPECT_EQ(result.code, 0) << result.err;
}

int depth_of(const Pattern& pattern) {
  int depth = 0;
  for (const Segment& segment : pattern) {
    for (const Segment::Case& each : segment.cases) depth = std::max(depth, 1 + depth_of(each.pattern));
  }
  return depth;
}

TEST(BundledMessages, NestNoMoreThanOnePluralOrSelectInAnother) {
  const Bundle bundle(disk(), root());
  for (const std::string& name : bundle.kits()) {
    Diagnostics diagnostics;
    const KitWithRules kit = load_kit_with_rules(name, {}, bundle, diagnostics);
    int deepest = 0;
    for (const auto& [id, message] : kit.catalogue.messages()) {
      EXPECT_LE(depth_of(message->pattern), 2) << id;
      deepest = std::max(deepest, depth_of(message->pattern));
    }
    EXPECT_EQ(deepest, 2);
  }
}

class WholeKit : public testing::TestWithParam<std::pair<std::string, std::string>>, public ScratchFolder {};
INSTANTIATE_TEST_SUITE_P(Bundled, WholeKit,
                         testing::Values(std::pair("alberta", "es"), std::pair("alberta", "ar"),
                                         std::pair("superdelegate", "es")),
                         [](const auto& each) { return each.param.first + "_" + each.param.second; });

TEST_P(WholeKit, IsTranslatedAndKeepsItsRefereeToOneSheet) {
  const auto& [kit, tag] = GetParam();
  const Node status = json_of({"translate", "status", kit});
  EXPECT_EQ(at(status, tag + ".missing") + at(status, tag + ".stale"), "00");
  EXPECT_THAT(read_file(root() / "data" / kit / "locales" / (tag + ".po")).substr(0, 400),
              HasSubstr("model-translated"));
  const Result result = hustings({"build", kit, "--lang", tag, "--paper", "all", "--only",
                                  "kit,referee,booklet", "--strict", "-o", path()});
  ASSERT_EQ(result.code, 0) << result.err;
  for (const char* paper : {"letter", "a4"}) {
    const std::filesystem::path folder = std::filesystem::path(path(kit)) / tag / paper;
    EXPECT_LE(PdfFile(folder / "referee.pdf").pages(), 2);
    EXPECT_THAT(PdfFile(folder / "kit.pdf").text(), Not(testing::ContainsRegex(" (the|and|your) |[{}']")));
  }
}

TEST(SimulationReport, IsInTheLanguageThatIsAskedFor) {
  const ScratchFolder scratch;
  ASSERT_EQ(
      hustings({"simulate", "alberta", "--games", "200", "--lang", "es", "--report", scratch.path("a.pdf")})
          .err,
      "");
  EXPECT_THAT(PdfFile(scratch.path("a.pdf")).text(),
              testing::AllOf(HasSubstr("Quién gana"), Not(testing::ContainsRegex(" (the|of|games) "))));
}

}  // namespace
}  // namespace hustings::test
