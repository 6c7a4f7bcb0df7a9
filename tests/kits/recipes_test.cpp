#include <cairo.h>

#include <span>

#include "generator/base/text.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

std::string block_in(const std::string& text, const std::string& language) {
  const std::size_t start = text.find("```" + language + "\n") + language.size() + 4;
  return text.substr(start, text.find("```", start) - start);
}

TEST(Recipes, EachBuildsCleanlyAndLooksAsItsPictureDoes) {
  const Names sections = split(read_file(root() / "docs/recipes.md"), "\n## ");
  ASSERT_GT(sections.size(), 4U);
  // The pictures are from Cairo 1.16, which puts each glyph on a whole pixel. Later ones do not.
  const int most_differing = cairo_version() < CAIRO_VERSION_ENCODE(1, 17, 4) ? 10 : 150;
  for (const std::string& recipe : std::span(sections).subspan(1)) {
    const std::string name = slug(recipe.substr(0, recipe.find('\n')), 10);
    EXPECT_THAT(recipe, HasSubstr("(recipes/" + name + ".png)"));
    const ScratchFolder scratch;
    scratch.write("cards.csv", block_in(sections.front(), "csv"));
    scratch.write("templates/deck/card.yaml", block_in(recipe, "yaml"));
    const std::string command(trimmed(block_in(recipe, "sh")));
    const Result result = scratch.shell(
        "set -e\n" + replaced(command, "export cards.csv --to png", "build cards.csv --guides") +
        " --strict\n" + command + " --dpi 100 --strict\ncp output/*/*/png/*/fronts/*.png front.png");
    ASSERT_EQ(result.code, 0) << name << ": " << result.out;
    const std::string reference = root() / "docs/recipes" / (name + ".png");
    update_reference(scratch.path("front.png"), reference);
    EXPECT_LE(differing_pixels(PngFile(scratch.path("front.png")), PngFile(reference)), most_differing)
        << name << ": if the change is meant, run scripts/update-references";
  }
}

}  // namespace
}  // namespace hustings::test
