#include "generator/build/press.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/kit/decks/reading_notes.hpp"
#include "generator/layout/draft_marks.hpp"
#include "generator/layout/low_ink.hpp"

namespace hustings {
namespace {

void warn_of_coarse_pictures(const Frame& page, const std::string& subject, Diagnostics& diagnostics) {
  constexpr double kLeastPpi = 150;
  walk(page, [&](const Item& item, const Transform& transform) {
    const auto* image = std::get_if<Image>(&item);
    if (image == nullptr || image->picture->kind == Picture::Kind::svg || image->picture->is_emoji) return;
    const Picture& picture = *image->picture;
    const int pixels = picture.lies_on_its_side() ? picture.pixels_down : picture.pixels_across;
    const double ppi = pixels / (image->rect.size.width * transform.magnification() / 1.0_in);
    if (ppi >= kLeastPpi - 0.5) return;
    diagnostics.add({.message = fmt::format("the picture {} has only {:.0f} ppi in {}, and will look coarse",
                                            picture.name, ppi, subject),
                     .hint = fmt::format("it needs {:.0f} pixels across for {:.0f} ppi",
                                         pixels * kLeastPpi / ppi + 0.5, kLeastPpi),
                     .severity = Diagnostic::Severity::warning,
                     .kind = "coarse picture",
                     .item = picture.name});
  });
}

}  // namespace

Press::Press(const Kit& kit, const Bundle& bundle, const std::vector<const Part*>& parts,
             PrintOptions options, Purpose purpose, int jobs, Diagnostics& diagnostics, const Record& extra)
    : kit_(kit),
      options_(std::move(options)),
      purpose_(purpose),
      gallery_({kit.folder, bundle.templates()}),
      values_(kit.offered_values(jobs, diagnostics)),
      library_({{kit.folder, "templates/"}, {bundle.templates(), ""}}) {
  values_.insert(values_.end(), extra.begin(), extra.end());
  values_.emplace_back("printing", Record{{"layout", id_of(options_.layout)},
                                          {"flip", options_.flip == Flip::long_edge ? "long" : "short"},
                                          {"offset_x", options_.back_offset.x.mm()},
                                          {"offset_y", options_.back_offset.y.mm()},
                                          {"low_ink", options_.low_ink}});
  const std::size_t errors_before = diagnostics.errors();
  for (const Part* part : parts) {
    for (const Piece& piece : part->pieces) {
      for (const Reference* name : {&piece.front, &piece.back, &piece.box}) {
        if (!name->name.empty() && !name->choice)
          diagnostics.attempt(
              [&] { templates_[name->name] = library_.load(name->name, name->where, diagnostics); });
      }
    }
  }
  if (diagnostics.errors() == errors_before) note_use_of_columns(parts, diagnostics);
  diagnostics.stop_on_error();
}

void Press::note_use_of_columns(const std::vector<const Part*>& parts, Diagnostics& diagnostics) const {
  for (const Part* part : parts) {
    for (const Piece& piece : part->pieces) {
      if (piece.form != Piece::Form::cards || !piece.file || piece.front.choice) continue;
      const Template& front = *templates_.at(piece.front.name);
      if (!front.builds_on(kDefaultCard)) {
        note_unshown(*piece.file, diagnostics);
      } else if (piece.front.name != kDefaultCard) {
        note_roles(piece.file->file, piece.file->columns, diagnostics);
      }
    }
  }
}

void Press::note_unshown(const DeckFile& deck, Diagnostics& diagnostics) const {
  Names names;
  Location first;
  for (const Column& column : deck.columns) {
    const bool has_field_by_role = column.basis != Column::Basis::inferred || column.role == Role::title;
    const auto shows = [&](const auto& each) {
      return each.second->mentions(column.name) || each.second->builds_on(kDefaultCard);
    };
    if ((has_field_by_role && column.role != Role::show) || std::ranges::any_of(templates_, shows)) continue;
    names.push_back(column.name);
    if (!first.source) first = column.header.where;
  }
  if (!names.empty()) diagnostics.note(first, fmt::format("no template shows: {}", fmt::join(names, ", ")));
}

const Template& Press::loaded(const std::string& name, Diagnostics& diagnostics,
                              const Location& asked_at) const {
  if (const auto known = templates_.find(name); known != templates_.end()) return *known->second;
  const std::scoped_lock guard(lock_);
  // Each card that names no template is blamed, whichever thread comes first.
  if (!later_.contains(name)) static_cast<void>(library_.locate(name, asked_at));
  const auto [entry, is_new] = later_.try_emplace(name);
  std::shared_ptr<const Template>& source = entry->second.first;
  Diagnostics& problems = entry->second.second;
  if (is_new) problems.attempt([&] { source = library_.load(name, {}, problems); });
  diagnostics.add(problems);
  if (!source || problems.errors() > 0) throw Error();
  return *source;
}

Job::Job(const Press& press, const Part& part, const Language& language, const Paper& paper,
         const List& contents)
    : press_(press),
      part_(part),
      language_(language),
      paper_(paper),
      outer_(press.values()),
      scope_(names_, &outer_) {
  names_ = as_paper(paper.size, false);
  names_.insert(names_.end(), {{"part", Record{{"id", part.id}, {"title", part.title}, {"note", part.note}}},
                               {"language", Record{{"tag", language.tag()},
                                                   {"script", language.script()},
                                                   {"right_to_left", language.right_to_left()}}},
                               {"contents", contents}});
}

std::string Job::subject() const { return fmt::format("the part '{}'", part_.id); }

Record Job::as_paper(Size size, bool folded) const {
  return {{"paper",
           Record{{"id", paper_.id}, {"width", size.width}, {"height", size.height}, {"folded", folded}}}};
}

std::vector<FramePtr> Job::lay(const std::string& name, const Record& names, const std::string& subject,
                               Trace& trace, const PageFormat& format) const {
  const bool is_noted = press_.purpose() != Purpose::print || language_.is_translation();
  trace.printed.surveyed = press_.purpose() == Purpose::survey;
  const Studio studio{
      language_, press_.gallery(), press_.kit().fonts, trace.diagnostics, is_noted ? &trace.printed : nullptr,
      format,    options().draft};
  const std::size_t errors_before = trace.diagnostics.errors();
  std::vector<FramePtr> pages =
      lay_out(press_.loaded(name, trace.diagnostics), Scope(names, &scope_), studio, subject);
  for (FramePtr& page : pages) {
    if (press_.gallery().has_bitmaps()) warn_of_coarse_pictures(*page, subject, trace.diagnostics);
    if (options().low_ink && !name.starts_with("sheets/")) page = with_low_ink(*page);
    if (options().draft && pages.size() == 1 && trace.diagnostics.errors() > errors_before)
      page = marked_as_faulty(page);
  }
  return pages;
}

FramePtr Job::marks(const std::string& name, Size sheet, const Rect& art, const Record& more,
                    Trace& trace) const {
  Record values{
      {"paper_width", sheet.width}, {"paper_height", sheet.height}, {"x", art.left()}, {"y", art.top()},
      {"width", art.size.width},    {"height", art.size.height}};
  values.insert(values.end(), more.begin(), more.end());
  Frame all{sheet};
  for (FramePtr& page : lay("sheets/" + name, {{"sheet", std::move(values)}}, subject(), trace))
    all.items.emplace_back(Group{{}, std::move(page)});
  return std::make_shared<const Frame>(std::move(all));
}

std::string Job::plain(const Value& message, const Record& names) const {
  return plain_text(parse_markup(word(message, Scope(names, &scope_), language_, {}).markup,
                                 [&](const std::string& name) { return press_.gallery().has_icon(name); }));
}

}  // namespace hustings
