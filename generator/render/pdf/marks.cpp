#include "generator/render/pdf/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace hustings {
namespace {

using Kind = Tag::Kind;

TagPtr if_figure(const TagPtr& tag) { return is_tagged_as(tag, Kind::figure) ? tag : nullptr; }

TagPtr unless_decoration(const TagPtr& own, const TagPtr& around) {
  if (is_tagged_as(own, Kind::decoration) || is_tagged_as(around, Kind::decoration)) return nullptr;
  return own ? own : around;
}

}  // namespace

const TagPtr& tag_within(const Frame& frame, const TagPtr& around) {
  return frame.origin.tag && !is_tagged_as(around, Kind::decoration) ? frame.origin.tag : around;
}

TagPtr tag_of(const TextRun& run, const TagPtr& around) { return unless_decoration(run.tag, around); }

TagPtr tag_of(const Image& image, const TagPtr& around) {
  return image.tag ? unless_decoration(image.tag, around) : if_figure(around);
}

TagPtr tag_of(const Shape& /*shape*/, const TagPtr& around) { return if_figure(around); }

TagPtr tag_of(const Shadow& /*shadow*/, const TagPtr& /*around*/) { return nullptr; }

TagPtr tag_of(const Group& faded, const TagPtr& around) {
  return faded.origin().role == Origin::Role::text_outline ? if_figure(around)
                                                           : unless_decoration(nullptr, around);
}

void Marker::mark(const TagPtr& tag, const Rect& bounds) {
  if (is_open_for(tag)) {
    if (tag) marks_.back().bounds = marks_.back().bounds.joined(bounds);
    return;
  }
  close();
  is_open_ = true;
  tag_ = tag;
  if (!tag) {
    out_ += "/Artifact BMC\n";
    return;
  }
  const auto id = static_cast<int>(marks_.size());
  marks_.push_back({tag, id, bounds});
  out_ += fmt::format("/{} << /MCID {} >> BDC\n", pdf_name_of(tag->kind), id);
}

void Marker::read_as(std::string words) {
  if (is_open_ && tag_) marks_.back().words = std::move(words);
}

void Marker::close() {
  if (std::exchange(is_open_, false)) out_ += "EMC\n";
}

void Marker::order_line(std::size_t first, bool right_to_left) {
  std::ranges::stable_sort(std::span(marks_).subspan(first), {}, [&](const Mark& mark) {
    const Length middle = mark.bounds.left() + mark.bounds.size.width / 2;
    return right_to_left ? -middle : middle;
  });
}

const char* pdf_name_of(Tag::Kind kind) {
  constexpr std::array kNames{"Artifact", "P",     "H",  "BlockQuote", "LI", "LI", "Lbl",    "LBody",
                              "TOCI",     "Table", "TR", "TD",         "TH", "TH", "Figure", "Link"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace hustings
