#include "tests/support/painted_card.hpp"

#include "tests/support/pdf.hpp"

namespace hustings::test {

Result PaintedCard::paint(const std::string& element, const Names& options) const {
  write("deck/templates/card.yaml",
        "format: 1\nstyles: {default: {font: Charis SIL}}\nsize: [100mm, 100mm]\n" + element + "\n");
  write("deck/cards.csv", "title\nA\n");
  write("deck/kit.yaml",
        "format: 1\ntitle: Test\nparts:\n  cards: {title: Cards, deck: cards.csv, template: card}\n");
  Names for_shop{"build", path("deck"), "--layout", "shop", "-o", path("shop")};
  for_shop.insert(for_shop.end(), options.begin(), options.end());
  hustings(for_shop);
  return build("deck", options);
}

PngFile PaintedCard::png(const Names& options) const {
  Names arguments{"export", path("deck"), "--to", "png", "--dpi", "254", "-o", path("out")};
  arguments.insert(arguments.end(), options.begin(), options.end());
  const Result result = hustings(arguments);
  EXPECT_EQ(result.code, 0) << result.err;
  PngFile image(std::string(trimmed(shell("ls \"$PWD\"/out/deck/en/png/*/fronts/*.png").out)));
  constexpr int kPixelsInMm = 10;
  std::vector<Colour> sampled;
  for (int y = 0; y < image.down; y += kPixelsInMm) {
    for (int x = 0; x < image.across; x += kPixelsInMm) sampled.push_back(image.at(x, y));
  }
  image.across = (image.across + kPixelsInMm - 1) / kPixelsInMm;
  image.down = static_cast<int>(sampled.size()) / image.across;
  image.pixels = std::move(sampled);
  return image;
}

Colour PaintedCard::printed_at(double x, double y, bool is_low_ink) const {
  const PdfFile file(path("shop/deck/en/letter/") +
                     (is_low_ink ? "cards-shop-low-ink.pdf" : "cards-shop.pdf"));
  const Size sheet = file.size(0);
  // For a shop, the card lies in the middle of its page.
  return file.colour_at(
      0, {sheet.width / 2 + Length::from_mm(x - 50), sheet.height / 2 + Length::from_mm(y - 50)});
}

std::string PaintedCard::embedded() const {
  return shell("pdfimages -list " + pdf() + R"( | awk 'NR == 3 { printf "%sx%s %s", $4, $5, $9 }')").out;
}

}  // namespace hustings::test
