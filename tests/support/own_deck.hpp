#pragma once

#include <fmt/format.h>

#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {

class OwnDeck : public testing::Test, public ScratchFolder {
 protected:
  /// Eleven cards, each with its word in the middle of both sides.
  OwnDeck() {
    std::string rows = "id,title,back\n";
    for (int card = 1; card <= 11; ++card) rows += fmt::format("c{0},F{0},B{0}\n", card);
    write("deck.csv", rows);
    side("card", "text: {value: '{card.title}', align: centre, valign: middle}");
    side("back", "text: {value: '{card.back}', align: centre, valign: middle}");
  }

  void side(const std::string& name, const std::string& body) const {
    write("templates/deck/" + name + ".yaml", "format: 1\nimport: theme\nsize: poker\n" + body);
  }
  Result run(const std::string& command, const Names& more) const {
    Names arguments{command, path("deck.csv"), "-o", path("out")};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return hustings(arguments);
  }
  PdfFile built(const Names& options, const std::string& stem) const {
    const Result result = run("build", options);
    if (result.code != 0) throw std::runtime_error(result.err);
    return PdfFile(path("out/deck/en/letter/" + stem + ".pdf"));
  }
};

}  // namespace hustings::test
