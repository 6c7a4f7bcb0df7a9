#include "generator/layout/arranger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/parallel.hpp"
#include "generator/base/route.hpp"
#include "generator/layout/blame.hpp"
#include "generator/layout/fonts.hpp"
#include "generator/layout/image_box.hpp"
#include "generator/layout/run_on.hpp"
#include "generator/layout/text_effects.hpp"
#include "generator/scene/draft_marks.hpp"

namespace hustings {
namespace {

constexpr int kMaxArranged = 2'000'000;

Length line_offset(const Box& box, const Line& line, Length width) {
  const Align usual = line.right_to_left ? Align::end : Align::start;
  const Length spare = width - line.frame.size.width;
  if (box.align == Align::usual || box.align == Align::justify) return offset_for(usual, spare);
  return box.style.mirrored ? spare - offset_for(box.align, spare) : offset_for(box.align, spare);
}

std::string excess(Size needed, Size room) {
  const bool too_wide = needed.width > room.width + kSlack;
  const Length over = too_wide ? needed.width - room.width : needed.height - room.height;
  return fmt::format("{:.1f} mm too {}", std::max(over.mm(), 0.1), too_wide ? "wide" : "tall");
}

std::string hint_for_overflow(const Box& box) {
  return fmt::format("shorten it, or enlarge its box at {}:{}", box.where.source->name, box.where.line());
}

}  // namespace

Origin origin_of(const Box& box) {
  if (box.kind == ElementKind::text)
    return {Origin::Role::text, box.where, box.text().where, box.text().messages, box.tag, box.piece};
  Origin origin{.role = Origin::Role::box, .element = box.where, .tag = box.tag, .piece = box.piece};
  if (box.kind == ElementKind::image) origin.role = Origin::Role::picture;
  if (box.kind == ElementKind::table) origin.role = Origin::Role::table;
  return origin;
}

Length offset_for(Align align, Length spare) {
  if (align == Align::centre) return spare / 2;
  return align == Align::end ? spare : Length();
}

Length space_between(const Box& first, const Box& second, Length gap) {
  return std::max({gap, first.place.after, second.place.before});
}

Frame Arranger::arrange(const Box& box, const Room& room) {
  throw_if_cancelled(resources_.stop);
  if (++arranged_ > kMaxArranged) {
    fail(box.where,
         fmt::format("laying out {} takes more than the limit of {} steps", subject_, kMaxArranged),
         "boxes that take their size from their content are measured twice; give some a width and height");
  }
  const bool is_upright = box.place.rotate == 0 && box.place.scale == 1;
  enter(box, room);
  Frame frame = is_upright ? arrange_upright(box, room) : arrange_turned(box, room);
  open_.pop_back();
  frame.origin = origin_of(box);
  return frame;
}

void Arranger::enter(const Box& box, const Room& room) {
  const bool has_own_room =
      open_.empty() || (open_.back().is_rigid && open_.back().box->kind == ElementKind::stack);
  const bool is_rigid =
      (box.place.width && box.place.height) || (has_own_room && room.fill_width && room.fill_height);
  open_.push_back({&box, is_rigid, is_rigid || has_own_room});
  if (open_.back().starts_region && is_surveyed(room.most.width)) regions_.emplace(&box, room);
}

bool Arranger::is_surveyed(Length width) const {
  return resources_.printed != nullptr && resources_.printed->surveyed && width < kEndless / 2;
}

Frame Arranger::arrange_turned(const Box& box, const Room& room) {
  const bool sideways = std::abs(std::fmod(box.place.rotate, 180)) == 90;
  const auto inward = [&](Size size) {
    const Size scaled{size.width / box.place.scale, size.height / box.place.scale};
    return sideways ? scaled.turned() : scaled;
  };
  Frame inner = arrange_upright(box, {inward(room.most), sideways ? room.fill_height : room.fill_width,
                                      sideways ? room.fill_width : room.fill_height, inward(room.parent)});
  const Size scaled{inner.size.width * box.place.scale, inner.size.height * box.place.scale};
  Frame frame{sideways ? scaled.turned() : scaled};
  const Transform about_centre = Transform::move(frame.size.centre()) * Transform::rotate(box.place.rotate) *
                                 Transform::scale(box.place.scale, box.place.scale) *
                                 Transform::move(inner.size.centre() * -1);
  frame.place(std::move(inner), about_centre);
  return frame;
}

Frame Arranger::arrange_upright(const Box& box, Room room) {
  if (box.place.height && box.place.height->share != 0 && room.parent.height > kEndless / 2) {
    resources_.diagnostics.error(box.where, "a height in % needs a parent whose height is known");
    return {};
  }
  if (box.place.width)
    room = {{box.place.width->in(room.parent.width), room.most.height}, true, room.fill_height, room.parent};
  if (box.place.height)
    room = {{room.most.width, box.place.height->in(room.parent.height)}, room.fill_width, true, room.parent};
  const Insets& padding = box.place.padding;
  const Size edges{padding.left + padding.right, padding.top + padding.bottom};
  const Size within{std::max(room.most.width - edges.width, Length()),
                    std::max(room.most.height - edges.height, Length())};
  Frame inner = content(box, {within, room.fill_width, room.fill_height});
  if (resources_.is_draft && (box.is_faulty || overflowing_.contains(&box))) outline_in_red(inner, 0.8_pt);
  if (padding == Insets{}) return decorate(box, std::move(inner));
  Frame frame{room.size_for({inner.size.width + edges.width, inner.size.height + edges.height})};
  frame.place(std::move(inner), Point{box.style.mirrored ? padding.right : padding.left, padding.top});
  return decorate(box, std::move(frame));
}

Frame Arranger::content(const Box& box, const Room& room) {
  switch (box.kind) {
    case ElementKind::text: return text(box, room);
    case ElementKind::image: return arrange_image(box, room, resources_.diagnostics);
    case ElementKind::row:
    case ElementKind::column: return line_up(box, room);
    case ElementKind::grid: return grid(box, room);
    case ElementKind::table: return table(box, room);
    case ElementKind::page_break:
      resources_.diagnostics.error(box.where,
                                   "a page break belongs in a flow, outside any box that stays whole");
      return {};
    default: return stack(box, room);
  }
}

/// Height is shared with all of a region. Width is lost to the nearest neighbours.
std::vector<const Message*> Arranger::suspects_for(const Box& box, bool is_too_tall) const {
  std::vector<const Message*> suspects = translations_in(box, resources_.language);
  for (auto level = open_.rbegin(); level != open_.rend() && (is_too_tall || suspects.empty()); ++level) {
    suspects = translations_in(*level->box, resources_.language);
    if (level->starts_region) break;
  }
  return suspects;
}

void Arranger::report_overflow(const Box& box, bool is_too_tall, Diagnostic problem) {
  overflowing_.insert(&box);
  const std::vector<const Message*> suspects = suspects_for(box, is_too_tall);
  const std::string entries = in_brackets(suspects, resources_.language);
  if (!suspects.empty() && suspects.front()->original) {
    problem.entry = suspects.front()->id;
    problem.where = suspects.front()->where;
  }
  problem.message += entries;
  problem.flaw = Diagnostic::Flaw::overflow;
  problem.kind = fmt::format("overflow of {}:{}", box.where.source->name, box.where.offset);
  problem.item = subject_ + entries;
  resources_.diagnostics.add(std::move(problem));
}

void Arranger::require_fit(const Box& box, Size needed, Size room) {
  if (needed.fits_in(room)) return;
  report_overflow(box, needed.width <= room.width + kSlack,
                  {fmt::format("{} does not fit: this box's content is {}", subject_, excess(needed, room)),
                   box.where, resources_.language.is_translation() ? hint_for_overflow(box) : ""});
}

const TextBlock& Arranger::text_block(const Box& box, Size room) {
  Fitted& fitted = fitted_[&box];
  if (is_surveyed(room.width)) texts_.emplace(&box, Room{room});
  if (!fitted.block.rows.empty() && room.fits_in(fitted.room) && fitted.block.fits(box, room))
    return fitted.block;
  fitted = {room, {}};
  Diagnostics problems;
  problems.attempt([&] { fitted.block = fit_text(box, room, resources_, problems); });
  for (Diagnostic diagnostic : problems.all()) {
    if (diagnostic.where.source == box.text().where.source) {
      diagnostic.kind = diagnostic.message;
      std::vector<const Message*> suspects = translations_in(box, resources_.language);
      if (!diagnostic.entry.empty())
        std::erase_if(suspects, [&](const Message* each) { return each->id != diagnostic.entry; });
      diagnostic.item = subject_ + in_brackets(suspects, resources_.language);
      diagnostic.message += ", in " + diagnostic.item;
    }
    resources_.diagnostics.add(std::move(diagnostic));
  }
  if (!fitted.block.fits(box, room) && resources_.format.runs_on && can_run_on(box, fitted.block, room)) {
    auto [kept, rest] = split_to_fit(box, fitted.block, room, resources_);
    fitted = {room, std::move(kept), std::move(rest)};
    if (std::ranges::count(running_on_, &box) == 0) running_on_.push_back(&box);
  }
  if (fitted.block.was_hyphenated_to_fit && fitted.block.fits(box, room)) {
    resources_.diagnostics.add(
        {.message = fmt::format("the text of {} is hyphenated to fit, by the rules of '{}'", subject_,
                                resources_.language.tag()),
         .where = box.text().where,
         .severity = Diagnostic::Severity::note,
         .kind = "hyphenated in " + resources_.language.tag(),
         .item = subject_});
  }
  if (!fitted.block.fits(box, room)) {
    const TextBlock& block = fitted.block;
    const std::string fault = block.size.fits_in(room) ? fmt::format("{} lines where {} may be",
                                                                     block.rows.size(), box.text().max_lines)
                                                       : excess(block.size, room);
    const Length size = std::min(box.style.size, box.style.min_size.value_or(box.style.size));
    std::string hint = hint_for_overflow(box);
    const std::string& language = resources_.language.tag();
    if (block.size.width > room.width + kSlack && resources_.fonts.library().hyphenator(language) == nullptr)
      hint += "; to divide long words, " + hint_for_hyphenation(language);
    const bool is_too_tall =
        block.size.width <= room.width + kSlack && block.size.height > room.height + kSlack;
    report_overflow(
        box, is_too_tall,
        {fmt::format("the text of {} does not fit: at {:.4g} pt it is {}", subject_, size.points(), fault),
         box.text().where, hint});
  }
  return fitted.block;
}

std::vector<TextBlock::Row> Arranger::lines(const Box& box, Length width) {
  std::vector<TextBlock::Row> rows = text_block(box, {width, kEndless}).rows;
  for (TextBlock::Row& row : rows) {
    Frame aligned{.size = {width, row.line.frame.size.height}, .origin = origin_of(box)};
    const Length x = line_offset(box, row.line, width);
    if (resources_.is_draft && (box.is_faulty || row.line.frame.size.width > width + kSlack))
      row.line.frame = in_red(row.line.frame);
    aligned.place(std::move(row.line.frame), Point{x, {}});
    row.line.frame = with_text_outline(std::move(aligned), box.style, resources_.fonts);
  }
  return rows;
}

List Arranger::rest() const {
  List rest;
  for (const Box* box : running_on_) {
    if (const Value& own = fitted_.at(box).rest; !own.is_none()) rest.push_back(own);
  }
  return rest;
}

Frame Arranger::text_along(const Box& box, const Path& path, const Room& room) {
  const Route route(path, "a text", box.where);
  const Rect bounds = path.bounds();
  Frame frame{room.size_for({std::max(bounds.right(), Length()), std::max(bounds.bottom(), Length())})};
  for (const TextBlock::Row& row : text_block(box, {route.length(), kEndless}).rows) {
    const Frame& line = row.line.frame;
    const Length start = line_offset(box, row.line, route.length());
    frame.place(bent(line, {start, -row.line.baseline}, route), Point{});
  }
  return with_text_outline(std::move(frame), box.style, resources_.fonts);
}

Frame Arranger::text(const Box& box, const Room& room) {
  if (const std::optional<Path>& path = box.text().along) return text_along(box, *path, room);
  const TextBlock& block = text_block(box, room.most);
  // Text that overflows has been reported, and must not make its parents overflow too.
  Frame frame{room.size_for(
      {std::min(block.size.width, room.most.width), std::min(block.size.height, room.most.height)})};
  Length y = std::max(offset_for(box.valign, frame.size.height - block.size.height), -kSlack);
  int number = 0;
  for (const TextBlock::Row& row : block.rows) {
    ++number;
    y += row.space_before;
    const Frame& line = row.line.frame;
    const Point at{line_offset(box, row.line, frame.size.width), y};
    y += line.size.height;
    const bool is_over = !Size{line.size.width, y}.fits_in(frame.size) ||
                         (box.text().max_lines > 0 && number > box.text().max_lines);
    frame.place(resources_.is_draft && is_over ? in_red(line) : line, at);
  }
  return with_text_outline(std::move(frame), box.style, resources_.fonts);
}

/// An item that is not placed on an axis fills the stack along it. So those go last, when its size is known.
Frame Arranger::stack(const Box& box, const Room& room) {
  const auto room_for = [](const Box& item, Size size, bool wide, bool tall) {
    return Room{size, wide && !item.place.x && !item.place.anchor,
                tall && !item.place.y && !item.place.anchor};
  };
  const auto corner = [](const Box& item, Size own, Size whole) {
    const Anchor anchor = item.place.anchor.value_or(Anchor{});
    return Point{
        item.place.x.value_or(Extent{.share = anchor.across}).in(whole.width) - own.width * anchor.across,
        item.place.y.value_or(Extent{.share = anchor.down}).in(whole.height) - own.height * anchor.down};
  };
  Size needed;
  for (const Box& item : box.items) {
    if (room.fill_width && room.fill_height) break;
    const Size own = arrange(item, room_for(item, room.most, room.fill_width, room.fill_height)).size;
    const Point at = corner(item, own, own);
    needed = {std::max(needed.width, at.x + own.width), std::max(needed.height, at.y + own.height)};
  }
  Frame frame{room.size_for(needed)};
  for (const Box& item : box.items) {
    Frame inner = arrange(item, room_for(item, frame.size, true, true));
    const Point at = corner(item, inner.size, frame.size);
    frame.place(std::move(inner), at);
  }
  return frame;
}

}  // namespace hustings
