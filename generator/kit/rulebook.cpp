#include "generator/kit/rulebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "generator/base/text.hpp"
#include "generator/formats/markdown.hpp"
#include "generator/formats/pictures/picture.hpp"

namespace hustings {
namespace {

constexpr int kWordsInId = 4;
constexpr int kWordsInAnchor = 8;

class RulebookReader {
 public:
  RulebookReader(Catalogue& catalogue, Diagnostics& diagnostics)
      : catalogue_(catalogue), diagnostics_(diagnostics) {}

  Record read(const std::vector<Block>& blocks) {
    survey(blocks);
    anchor_ = "start";
    List values = read_all(blocks);
    return {{"rulebook", Record{{"blocks", std::move(values)}, {"sections", sections_}}},
            {"section", numbers_}};
  }

 private:
  static std::string anchor_of(const Block& heading) {
    return heading.name.empty() ? slug(heading.text, kWordsInAnchor) : heading.name;
  }
  std::string usual_id(const Block& block) const {
    return fmt::format("rulebook.{}.{}", anchor_, slug(block.text, kWordsInId));
  }

  /// Finds the texts of a section that open with the same words.
  void survey(const std::vector<Block>& blocks) {
    for (const Block& block : blocks) {
      if (block.kind == Block::Kind::heading) {
        anchor_ = anchor_of(block);
      } else {
        texts_by_id_[usual_id(block)].insert(block.text);
      }
      survey(block.blocks);
    }
  }

  Value message(const Block& block) {
    if (block.text.empty()) return {};
    const std::string id = usual_id(block);
    const bool distinct = texts_by_id_[id].size() == 1 && !id.ends_with('.');
    const std::string own =
        fmt::format("{}{}{:08x}", id, id.ends_with('.') ? "" : "-", fingerprint(block.text));
    Message message = make_message(distinct ? id : own, block.printed_text(), block.where, false);
    message.source =
        block.text.substr(0, block.text.find_last_not_of('\n') + 1);  // What catalogues know it by.
    return catalogue_.add(std::move(message));
  }

  /// It has no placeholders, since released rulebooks have titles that were never read for them.
  Value description(const Block& figure) {
    if (figure.alt.empty()) return {};
    const std::string id = fmt::format("rulebook.{}.alt-{:08x}", anchor_, fingerprint(figure.alt));
    return catalogue_.add(make_message(id, figure.alt, figure.where, true));
  }

  List read_all(const std::vector<Block>& blocks) {
    List values;
    for (const Block& block : blocks) diagnostics_.attempt([&] { values.push_back(read_block(block)); });
    return values;
  }

  Value read_block(const Block& block) {
    switch (block.kind) {
      case Block::Kind::heading: return heading(block);
      case Block::Kind::paragraph: return Record{{"kind", "paragraph"}, {"text", message(block)}};
      case Block::Kind::item:
        return Record{{"kind", "item"},
                      {"number", block.number == 0 ? Value() : block.number},
                      {"text", message(block)},
                      {"blocks", read_all(block.blocks)}};
      case Block::Kind::quote: return Record{{"kind", "quote"}, {"blocks", read_all(block.blocks)}};
      case Block::Kind::table: return Record{{"kind", "table"}, {"rows", read_all(block.blocks)}};
      case Block::Kind::row: return read_all(block.blocks);
      case Block::Kind::cell: return Record{{"text", message(block)}, {"align", block.name}};
      case Block::Kind::figure:
        return Record{{"kind", "figure"},
                      {"is_picture", names_a_picture(block.name)},
                      {"source", Joined{{block.name}, block.where}},
                      {"text", message(block)},
                      {"alt", description(block)}};
      case Block::Kind::page_break: break;
    }
    return Record{{"kind", "break"}};
  }

  Value heading(const Block& block) {
    anchor_ = anchor_of(block);
    if (anchor_.empty()) fail(block.where, "this heading needs an anchor", "end it with {#a-name}");
    static_cast<void>(Node{.kind = Node::Kind::scalar, .where = block.where, .text = anchor_}.as_id());
    if (find_field(numbers_, anchor_) != nullptr) {
      fail(block.where, fmt::format("two headings have the anchor '{}'", anchor_),
           "end one with {#another-name}");
    }
    counters_.resize(static_cast<std::size_t>(block.number));
    ++counters_.back();
    const std::string number = fmt::format("{}", fmt::join(counters_, "."));
    numbers_.emplace_back(anchor_, number);
    return sections_.emplace_back(
        Record{{"kind", "heading"},
               {"level", block.number},
               {"number", number},
               {"anchor", anchor_},
               {"text", catalogue_.add("rulebook." + anchor_, block.text, block.where)}});
  }

  Catalogue& catalogue_;
  Diagnostics& diagnostics_;
  std::string anchor_ = "start";
  std::map<std::string, std::set<std::string>> texts_by_id_;
  std::vector<int> counters_;
  List sections_;
  Record numbers_;
};

}  // namespace

Record read_rulebook(const SourcePtr& source, Catalogue& catalogue, Diagnostics& diagnostics) {
  return RulebookReader(catalogue, diagnostics).read(parse_markdown(source, diagnostics));
}

}  // namespace hustings
