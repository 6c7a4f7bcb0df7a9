#include "tests/support/lone_sheet.hpp"

#include "tests/support/pdf.hpp"

namespace hustings::test {

Result LoneSheet::build(const std::string& target, const Names& options) const {
  std::filesystem::remove_all(path("out"));
  Names arguments{"build", path(target), "-o", path("out")};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return hustings(arguments);
}

Result LoneSheet::build_csv(const std::string& bytes, const Names& options) const {
  write("deck.csv", bytes);
  return build("deck.csv", options);
}

std::string LoneSheet::printed(const std::string& bytes, const Names& options) const {
  const Result result = build_csv(bytes, options);
  return result.code == 0 ? words() : result.err;
}

Result LoneSheet::build_kit(const std::string& bytes, const std::string& keys,
                            const std::string& kit_keys) const {
  write("deck/cards.csv", bytes);
  write("deck/kit.yaml", "format: 1\ntitle: Test\n" + kit_keys +
                             "\nparts:\n  cards: {title: Cards, deck: cards.csv, " + keys + "}\n");
  return build("deck");
}

std::string LoneSheet::words(const std::string& name) const { return PdfFile(pdf(name)).text(); }

std::size_t times_in(const std::string& text, const std::string& part) {
  return split(text, part).size() - 1;
}

}  // namespace hustings::test
