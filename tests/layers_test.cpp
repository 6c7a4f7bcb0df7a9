#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

/// What the build's check says of a project with one file.
Result check_of(const std::string& file, const std::string& text) {
  const ScratchFolder project;
  project.write(file, text);
  return project.shell("cmake -DROOT=\"$PWD\" -P '" + (root() / "cmake/check_layers.cmake").string() + "'");
}

TEST(Layers, AllowIncludesOfWhatAFolderUses) {
  EXPECT_EQ(
      check_of("generator/kit/decks/a.cpp", "#include <map>\n#include \"generator/base/text.hpp\"\n").code,
      0);
}

TEST(Layers, RefuseAllOthers) {
  for (const auto& [file, header] :
       {std::pair("engine/core/a.cpp", "generator/base/text.hpp"),
        {"generator/kit/a.cpp", "generator/template/box.hpp"},
        {"generator/render/a.cpp", "generator/layout/fonts.hpp"},
        {"generator/rules/a.cpp", "engine/alberta/state.hpp"},
        {"generator/games/alberta/a.cpp", "generator/games/superdelegate/data.hpp"},
        {"generator/base/a.cpp", "../kit/kit.hpp"}}) {
    const Result result = check_of(file, std::string("#include \"") + header + "\"\n");
    EXPECT_EQ(result.code, 1) << file;
    EXPECT_THAT(result.out, HasSubstr("may not include")) << file;
  }
  EXPECT_THAT(check_of("generator/new/a.cpp", "").out, HasSubstr("is in no layer"));
  EXPECT_THAT(check_of("generator/base/a.hpp", "#pragma once\n").out,
              HasSubstr("does not say what it is for"));
}

}  // namespace
}  // namespace hustings::test
