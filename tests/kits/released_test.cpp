// What earlier releases read and gave, against the program as it is. See docs/architecture.md.

#include <set>
#include <sstream>

#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;
using testing::IsSupersetOf;

Names words_in(const fs::path& file) {
  std::istringstream text(read_file(file));
  Names words;
  for (std::string word; text >> word;) words.push_back(word);
  return words;
}

/// Sentences for people may be worded better, and shared texts may be added.
void expect_scalar(const Node& released, const Node& now, const std::string& path) {
  static const std::set<std::string> kSentences{"summary", "message", "hint", "text", "ending"};
  if (released.key == "translated") {
    EXPECT_GE(std::stoi(now.text), std::stoi(released.text)) << path;
  } else if (!kSentences.contains(released.key)) {
    EXPECT_EQ(now.text, released.text) << path;
  }
}

/// In a list of things with ids, there may be new ones between the old.
const Node* counterpart(const Node& item, std::size_t place, const Node& now) {
  if (now.is_map()) return now.find(item.key);
  if (item.find("id") == nullptr) return place < now.items.size() ? &now.items[place] : nullptr;
  const auto same_id = [&](const Node& other) { return at(other, "id") == at(item, "id"); };
  const auto found = std::ranges::find_if(now.items, same_id);
  return found == now.items.end() ? nullptr : &*found;
}

/// Fields may be added.
void expect_json(const Node& released, const Node& now, const std::string& path) {
  ASSERT_EQ(now.kind, released.kind) << path;
  if (released.is_scalar()) expect_scalar(released, now, path);
  // A list of checks, which have ids, may gain some too.
  if (released.is_list() && (released.items.empty() || released.items.front().find("id") == nullptr)) {
    EXPECT_EQ(now.items.size(), released.items.size()) << path;
  }
  for (std::size_t place = 0; place < released.items.size(); ++place) {
    const Node& item = released.items[place];
    const std::string inner = path + "." + (released.is_map() ? item.key : std::to_string(place));
    const Node* other = counterpart(item, place, now);
    ASSERT_NE(other, nullptr) << inner;
    expect_json(item, *other, inner);
  }
}

/// Cards must print just the same words. The shared templates of other parts may add some.
void expect_words(const fs::path& released, const fs::path& now) {
  const Names before = words_in(released);
  const Names after = words_in(now);
  if (released.filename().string().starts_with("cards")) {
    EXPECT_EQ(after, before) << now;
    return;
  }
  std::set<std::string> lost(before.begin(), before.end());
  for (const std::string& word : after) lost.erase(word);
  EXPECT_THAT(lost, IsEmpty()) << now;
}

void expect_case(const fs::path& released, const fs::path& now) {
  SCOPED_TRACE(released.filename().string() + ": " + read_file(now / "stderr"));
  ASSERT_EQ(read_file(now / "code"), read_file(released / "code"));
  EXPECT_THAT(words_in(now / "paths"), IsSupersetOf(words_in(released / "paths")));
  const std::string out = read_file(released / "stdout");
  if (out.starts_with('{')) expect_json(yaml(out), yaml(read_file(now / "stdout")), "");
  if (out.starts_with("msgctxt")) {
    EXPECT_THAT(words_in(now / "stdout"), IsSupersetOf(words_in(released / "stdout")));
  }
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(released)) {
    if (file.path().extension() == ".txt") expect_words(file, now / file.path().lexically_relative(released));
  }
}

TEST(Released, FilesOpenWholeAndGiveWhatTheyGave) {
  int cases = 0;
  const fs::path folder = root() / "tests/released";
  for (const fs::directory_entry& archive : fs::directory_iterator(folder)) {
    if (archive.path().extension() != ".gz") continue;
    const ScratchFolder scratch;
    const Result result = scratch.shell("tar xf '" + archive.path().string() + "'\n'" +
                                        (folder / "observe").string() + "' now");
    ASSERT_EQ(result.code, 0) << result.out;
    for (const fs::directory_entry& released : fs::directory_iterator(scratch.path("expected"))) {
      expect_case(released, scratch.path("now") / released.path().filename());
      ++cases;
    }
  }
  EXPECT_GE(cases, 30);
}

/// The archive's two games have their own templates. A copy of a bundled kit need not.
TEST(Released, KitsPrintThroughTheBundledTemplatesAsWell) {
  const ScratchFolder scratch;
  const Result result = scratch.shell("tar xf '" + (root() / "tests/released/85436a7.tar.gz").string() +
                                      "'\nrm -r election/templates primary/templates\n"
                                      "hustings build election primary --lang all --strict --quiet");
  ASSERT_EQ(result.code, 0) << result.out;
  for (const std::string part : {"board", "track", "parties"}) {
    const std::string pdf = "output/election/en/letter/" + part + ".pdf";
    ASSERT_EQ(scratch.shell("pdftotext -raw " + pdf).code, 0);
    expect_words(scratch.path("expected/election-build/" + pdf + ".txt"),
                 fs::path(scratch.path(pdf)).replace_extension("txt"));
  }
}

}  // namespace
}  // namespace hustings::test
