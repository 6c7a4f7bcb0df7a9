#include "generator/formats/yaml.hpp"

#include "generator/base/describe.hpp"
#include "generator/formats/setting.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

std::string problems_in(const std::string& text) {
  return problems_of([&](Diagnostics&) { yaml(text); });
}

TEST(Diagnostic, ShowsFileLineColumnExcerptAndHint) {
  const Node file = yaml("a: 1\néé: {swng: 2}\n");
  EXPECT_EQ(problems_of([&](Diagnostics& diagnostics) {
              static_cast<void>(Fields(*file.find("éé"), {"swing"}, diagnostics)["swing"]);
            }),
            "error: unknown key 'swng'\n"
            " --> test.yaml:2:6\n"
            "  |\n"
            "2 | éé: {swng: 2}\n"
            "  |      ^^^^ did you mean 'swing'?\n");
}

TEST(Diagnostic, CutsALongLineAndKeepsControlCharactersOffTheTerminal) {
  const SourcePtr source = make_source("f", std::string(500, 'a') + "\x1b[2Jb" + std::string(500, 'c'));
  const std::string shown = describe({"bad\x07", {source, 504, 1}});
  EXPECT_LT(shown.size(), 300U);
  EXPECT_THAT(shown, HasSubstr("a [2Jbc"));
  EXPECT_THAT(shown, Not(testing::ContainsRegex("[\x07\x1b]")));
}

TEST(Yaml, RefusesADuplicateKey) {
  EXPECT_THAT(problems_in("a: 1\nb: 2\na: 3\n"), HasSubstr("^ the first is on line 1"));
}

TEST(Yaml, AppliesMergeKeysAndOwnKeysWin) {
  const Node file = yaml("base: &b {x: 1, y: 2}\nmore: {<<: *b, y: 3}\n");
  EXPECT_EQ(at(file, "more.x"), "1");
  EXPECT_EQ(at(file, "more.y"), "3");
}

TEST(Yaml, RefusesASecondDocument) {
  EXPECT_THAT(problems_in("a: 1\n---\nb: 2\n"), HasSubstr("after the end of the document"));
  EXPECT_EQ(problems_in("---\na: 1\n...\n"), "");
}

TEST(Yaml, RefusesAnUnclosedQuote) {
  EXPECT_THAT(problems_in("a: \"oops\nb: 2\n"), HasSubstr("test.yaml:1:4"));
}

TEST(Yaml, RefusesAliasBombsLoopsAndGreatDepth) {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 12; ++level) {
    const std::string below = "*a" + std::to_string(level - 1);
    bomb += "a" + std::to_string(level) + ": &a" + std::to_string(level) + " [" + below;
    for (int copy = 1; copy < 9; ++copy) bomb.append(", ").append(below);
    bomb += "]\n";
  }
  EXPECT_THAT(problems_in(bomb), HasSubstr("limit of 1000000 values"));
  EXPECT_THAT(problems_in("&a [*a]"), HasSubstr("inside the value that it names"));
  EXPECT_THAT(problems_in(std::string(700, '[') + std::string(700, ']')), HasSubstr("limit of 64 levels"));
  EXPECT_THAT(problems_in(","), HasSubstr("error"));
}

TEST(Yaml, AnEmptyFileIsAnError) {
  for (const char* text : {"", "\n\n", "# nothing\n"})
    EXPECT_THAT(problems_in(text), HasSubstr("the file is empty"));
}

TEST(Yaml, MendsTheEscapesThatYamlCppWritesAsLatin1) { EXPECT_EQ(at(yaml(R"(a: "à\_b")"), "a"), "à\u00A0b"); }

TEST(Yaml, TellsAuthorsWhenToQuote) {
  const auto as_text = [](const std::string& line) {
    return problems_of([&](Diagnostics&) { static_cast<void>(yaml(line).items.at(0).as_text()); });
  };
  EXPECT_THAT(as_text("colour: #ff0000\nnext: 1\n"),
              testing::AllOf(HasSubstr(":1:1"), HasSubstr("# starts a comment")));
  for (const char* line : {"text: Effet : x", "text: {coin} gain", "text: *bold*", "text: {coin}",
                           "text: !Hola", "text: You are #1 now"}) {
    EXPECT_THAT(as_text(line), HasSubstr("quote")) << line;
  }
}

TEST(Node, ReadsNumbersAsPeopleTypeThem) {
  const Node file = yaml("[010, +2, 3.0, '7', -4, 1.5, two, 0x10, 99999999999999999999, 1e2]");
  std::vector<int> read;
  Diagnostics diagnostics;
  for (const Node& item : file.items) diagnostics.attempt([&] { read.push_back(item.as_int(-100, 100)); });
  EXPECT_THAT(read, ElementsAre(10, 2, 3, 7, -4));
  EXPECT_EQ(diagnostics.errors(), 5U);
}

TEST(Setting, ReplacesAValueAtADottedPath) {
  Node file = yaml("a: {b: 1, list: [1, 2]}");
  DataSetting("a.b={c: x=y}").apply(file);
  DataSetting("a.list.1=5").apply(file);
  EXPECT_EQ(at(file, "a.b.c"), "x=y");
  EXPECT_EQ(at(file, "a.list"), "1 5");
  EXPECT_THAT(problems_of([&](Diagnostics&) { DataSetting("a.list.2=5").apply(file); }),
              HasSubstr("--set:1:8"));
}

TEST(Files, AreReadTheSameWithAnyLineEndsOrByteOrderMark) {
  const ScratchFolder scratch;
  using namespace std::string_literals;
  for (const std::string& bytes : {"é\nb\n"s, "\xEF\xBB\xBFé\r\nb\r\n"s, "é\rb\r"s,
                                   "\xFF\xFE\xE9\0\n\0b\0\n\0"s, "\xFE\xFF\0\xE9\0\n\0b\0\n"s}) {
    EXPECT_EQ(read_source(disk(), scratch.write("f", bytes))->text, "é\nb\n");
  }
}

TEST(Files, ThatAreNotUtf8OrTooBigAreRefused) {
  const ScratchFolder scratch;
  EXPECT_THAT(problems_of([&](Diagnostics&) { read_source(disk(), scratch.write("f", "a\nCaf\xE9\n")); }),
              testing::AllOf(HasSubstr("byte 0xE9"), HasSubstr("f:2:4")));
  EXPECT_THAT(problems_of([&](Diagnostics&) {
                read_source(disk(), scratch.write("f", std::string(kMaxFileBytes + 1, 'a')));
              }),
              HasSubstr("limit of 32 MB"));
}

TEST(Folder, RefusesNamesThatLeadOutOfIt) {
  const ScratchFolder scratch;
  const std::string outside = scratch.write("outside.svg", "x");
  scratch.write("kit/inside.svg", "x");
  std::filesystem::create_symlink(outside, scratch.path("kit/link.svg"));
  const Folder kit(disk(), scratch.path("kit"));
  EXPECT_TRUE(kit.find("inside.svg"));
  for (const std::string& name : Names{"../outside.svg", outside, "link.svg"}) {
    EXPECT_THAT(problems_of([&](Diagnostics&) { kit.find(name); }), HasSubstr("leads outside")) << name;
  }
}

}  // namespace
}  // namespace hustings::test
