#include <fmt/format.h>

#include <future>

#include "generator/pipeline/build.hpp"
#include "generator/pipeline/deck.hpp"
#include "generator/scene/walk.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;

/// A kit in the folder /kit that is only in memory. The bundle is on the disk.
class MemoryFiles final : public Disk {
 public:
  std::map<fs::path, std::string> texts{
      {"/kit/kit.yaml",
       "format: 1\ntitle: T\nparts: {cards: {title: C, deck: cards.csv, template: card}, poster: {title: P, "
       "template: broken}}"},
      {"/kit/cards.csv", "title\nFerry\nToll\n"},
      {"/kit/templates/card.yaml",
       "format: 1\nimport: theme\nsize: poker\ncolumn: {padding: 5mm, items: [\ntext: '{card.title}', image: "
       "{source: dot, height: 5mm}]}"},
      {"/kit/art/dot.svg", "<svg viewBox='0 0 1 1'/>"},
      {"/kit/templates/broken.yaml", "format: 1\nsize: poker\ntxet: a"}};
  std::function<void(const fs::path&)> on_read = [](const fs::path&) {};

  Kind kind_of(const fs::path& path) const override {
    if (texts.contains(path)) return Kind::file;
    return path == "/kit" ? Kind::folder : Disk::kind_of(path);
  }

  std::string read(const fs::path& path, std::uintmax_t limit) const override {
    on_read(path);
    return texts.contains(path) ? texts.at(path) : Disk::read(path, limit);
  }
};

std::string bytes_of(const Pdf& pdf) { return pdf.bytes->read({0, pdf.bytes->size()}); }

Names words_on(const std::vector<FramePtr>& pages) {
  Names words;
  for (const FramePtr& page : pages)
    for_each_text_run(*page, [&](const TextRun& run, const Transform&) { words.push_back(run.text); });
  return words;
}

class Workspaces : public testing::Test {
 protected:
  Kit kit() { return load_kit("/kit", {}, workspace.bundle(), problems); }
  std::vector<FramePtr> cards(const Names& picks = {}) {
    const Kit own = kit();
    const Part& part = *own.find_part("cards");
    const PrintOptions options{.cards = picks};
    const Language english("en", "USD");
    const BuildContext context(own, workspace, {&part}, options, Purpose::print, problems);
    LayoutLog log;
    const Deck deck(std::make_shared<const PartContext>(context, part, english, kPapers.front()),
                    part.pieces.front(), false, log);
    std::vector<FramePtr> fronts;
    for (const std::size_t design : deck.cards()) fronts.push_back(deck.card(design, log)->front.art);
    log.diagnostics.stop_on_error();
    return fronts;
  }
  std::vector<Pdf> pdfs(const std::string& part = "cards") {
    return build_kit(kit(), workspace,
                     {{std::make_shared<const Language>("en", "USD")}, {kPapers.front()}, {part}}, problems);
  }

  MemoryFiles files;
  Workspace workspace{files, root()};
  Diagnostics problems;
};

TEST_F(Workspaces, LayOutOnePieceThoughAnotherIsBroken) {
  EXPECT_THAT(words_on(cards()), ElementsAre("Ferry", "Toll"));
  EXPECT_THAT(words_on(cards({"Toll"})), ElementsAre("Toll"));
  EXPECT_THROW(pdfs("poster"), Error);
  EXPECT_THAT(problems.all().at(0).message, HasSubstr("unknown key 'txet'"));
}

TEST_F(Workspaces, SeeChangedFilesWhenTheyRunAgain) {
  const std::string before = bytes_of(pdfs().at(0));
  EXPECT_EQ(bytes_of(pdfs().at(0)), before);
  files.texts["/kit/cards.csv"] = "title\nHeron\n";
  EXPECT_THAT(words_on(cards()), ElementsAre("Heron"));
  files.texts["/kit/art/dot.svg"] = "<svg";
  EXPECT_THROW(cards(), Error);
  files.texts = MemoryFiles().texts;
  problems = {};
  EXPECT_EQ(bytes_of(pdfs().at(0)), before);
}

TEST_F(Workspaces, StopInTheMiddleOfWorkAndGoOnAfterwards) {
  workspace.set_threads(2);
  files.on_read = [&](const fs::path& path) {
    if (path.extension() == ".svg") workspace.cancel();
  };
  EXPECT_THROW(pdfs(), Cancelled);
  workspace.resume();
  EXPECT_THROW(cards(), Cancelled);
  files.on_read = [](const fs::path&) {};
  EXPECT_THROW(cards(), Cancelled);
  workspace.resume();
  EXPECT_EQ(pdfs().size(), 1U);
  EXPECT_THAT(problems.all(), IsEmpty());
}

TEST_F(Workspaces, StopASimulationFromAnotherThread) {
  const KitWithRules alberta = load_kit_with_rules("alberta", {}, workspace.bundle(), problems);
  const SimulationRequest endless{{1'000'000'000, 1, workspace.workers()}, {}, {}};
  std::future<Simulation> result =
      std::async(std::launch::async, [&] { return alberta.ruleset->simulate(endless); });
  workspace.cancel();
  EXPECT_THROW(result.get(), Cancelled);
}

TEST_F(Workspaces, LoadAFontAgainWhenItsFileChangesAndFreeTheOldOnes) {
  const ScratchFolder folder;
  ASSERT_EQ(folder.shell("mkdir fonts; cp \"$(fc-match -f '%{file}' 'Noto Sans Ogham')\" fonts/own.ttf").code,
            0);
  const auto fonts = [&] { return workspace.fonts_with(font_files_in(Folder(files, folder.path()))); };
  const std::weak_ptr<FontPool> first = fonts();
  EXPECT_EQ(fonts(), first.lock());
  ASSERT_EQ(folder.shell("touch -d yesterday fonts/own.ttf").code, 0);
  EXPECT_NE(fonts(), nullptr);
  EXPECT_TRUE(first.expired());
}

TEST_F(Workspaces, GiveEachGroupItsRoleAndItsPlaces) {
  Names origins;
  walk(*cards({"Toll"}).at(0), [&](const Item& item, const Transform&) {
    const auto note = [&](const Group& group) {
      const auto& [role, element, words, messages, tag, piece] = group.origin();
      if (role == Origin::Role::picture) origins.push_back("picture " + element.source->name);
      if (role == Origin::Role::text)
        origins.push_back(fmt::format("text {}:{} {}:{}", element.source->name, element.line(),
                                      words.source->name, words.line()));
    };
    item.visit(
        note, [](const Shape&) {}, [](const TextRun&) {}, [](const Image&) {}, [](const Link&) {},
        [](const Destination&) {}, [](const Shadow&) {});
  });
  EXPECT_THAT(origins, ElementsAre("text /kit/templates/card.yaml:5 /kit/cards.csv:3",
                                   "picture /kit/templates/card.yaml"));
}

}  // namespace
}  // namespace hustings::test
