#include "tests/support/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generator/layout/pages.hpp"
#include "generator/scene/walk.hpp"

namespace hustings::test {
namespace {

std::string in_mm(const Rect& rect) {
  const auto whole = [](Length length) { return std::lround(length.mm()); };
  return fmt::format("{} {} {} {}", whole(rect.left()), whole(rect.top()), whole(rect.size.width),
                     whole(rect.size.height));
}

void flatten(const Frame& page, Laid& laid) {
  walk(page, [&](const Item& item, const Transform& transform) {
    item.visit([&](const Shape& shape) { laid.shapes.push_back(in_mm(transform(shape.path.bounds()))); },
               [&](const TextRun& run) {
                 laid.texts.push_back({laid.pages, run.text, transform(run.bounds), run.size, run.face.file});
               },
               [&](const Image& image) { laid.images.push_back(in_mm(transform(image.rect))); },
               [](const Group&) {}, [](const Link&) {}, [](const Destination&) {}, [](const Shadow&) {});
  });
  ++laid.pages;
}

}  // namespace

Names Laid::words() const {
  Names all;
  for (const Text& run : texts) all.push_back(run.text);
  return all;
}

const Laid::Text& Laid::operator[](const std::string& text) const {
  const auto run = std::ranges::find(texts, text, &Text::text);
  if (run == texts.end()) throw std::runtime_error("no run is '" + text + "'\n" + problems);
  return *run;
}

Laid lay(const std::string& body, const Record& values) {
  const ScratchFolder scratch;
  scratch.write("page.yaml", "format: 1\nimport: theme\nsize: [100mm, 100mm]\n" + body);
  const Folder bundled(disk(), root() / "templates");
  Laid laid;
  laid.problems = problems_of([&](Diagnostics& diagnostics) {
    TemplateLibrary library({{Folder(disk(), scratch.path()), ""}, {bundled, ""}});
    const auto source = library.load("page", {}, diagnostics);
    diagnostics.stop_on_error();
    const Language english("en", "CAD");
    const PictureLibrary pictures({bundled});
    Record names = values;
    names.emplace_back("language", Record{{"script", "Latn"}, {"script_name", "Latin"}});
    FontPool fonts({});
    for (const FramePtr& page :
         lay_out(*source, Scope(names), {english, pictures, {}, diagnostics}, fonts, "the page")) {
      flatten(*page, laid);
      laid.frames.push_back(page);
    }
  });
  return laid;
}

}  // namespace hustings::test
