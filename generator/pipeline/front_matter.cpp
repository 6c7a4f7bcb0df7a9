#include "generator/pipeline/front_matter.hpp"

namespace hustings {
namespace {

List listed(const PartContext& whole, const std::vector<const Printout*>& contents, std::size_t own_sheets) {
  List entries;
  auto page = static_cast<int>(2 * own_sheets);
  for (std::size_t i = 0; i < contents.size(); ++i) {
    const Part& part = *whole.build().kit().find_part(whole.part().contents[i].name);
    const auto sheets = static_cast<int>(contents[i]->sheets.size());
    entries.emplace_back(Record{{"id", part.id},
                                {"title", part.title},
                                {"note", part.note},
                                {"stock", part.stock},
                                {"sheets", sheets},
                                {"two_sided", contents[i]->two_sided},
                                {"first_page", page + 1},
                                {"last_page", page + 2 * sheets}});
    page += 2 * sheets;
  }
  return entries;
}

}  // namespace

/// Its pages list the others' page numbers, which depend on how many it has itself.
Printout print_front_matter(const PartContext& whole, const std::vector<const Printout*>& contents,
                            LayoutLog& log) {
  const auto print = [&](std::size_t own_sheets) {
    return print_part(std::make_shared<const PartContext>(whole.build(), whole.part(), whole.language(),
                                                          whole.paper(), listed(whole, contents, own_sheets)),
                      log);
  };
  const Printout printout = print(1);
  return printout.sheets.size() > 1 ? print(printout.sheets.size()) : printout;
}

}  // namespace hustings
