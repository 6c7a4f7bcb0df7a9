#include "generator/pipeline/build_context.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/kit/decks/reading_notes.hpp"
#include "generator/kit/script_parts.hpp"
#include "generator/layout/font_library.hpp"

namespace hustings {

BuildContext::BuildContext(const Kit& kit, const Workspace& workspace, const std::vector<const Part*>& parts,
                           PrintOptions options, Purpose purpose, Diagnostics& diagnostics,
                           const Record& extra)
    : kit_(kit),
      options_(std::move(options)),
      purpose_(purpose),
      workers_(workspace.workers()),
      pictures_({kit.folder, workspace.bundle().templates()}, options_.draft && options_.tries_pictures),
      values_(kit.offered_values(workers_, diagnostics)),
      library_({{kit.folder, "templates/"}, {workspace.bundle().templates(), ""}}) {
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
  fonts_ = workspace.fonts_with(kit.fonts.files);
}

void BuildContext::require_fonts(const Language& language) const {
  fonts_->library().require_choices(kit_.fonts, language.tag());
}

void BuildContext::note_use_of_columns(const std::vector<const Part*>& parts,
                                       Diagnostics& diagnostics) const {
  for (const Part* part : parts) {
    for (const Piece& piece : part->pieces) {
      if (piece.form != Piece::Form::cards || !piece.file || piece.front.choice) continue;
      const Template& front = *templates_.at(piece.front.name);
      if (!front.builds_on(kDefaultCard)) {
        if (!has_script(kit_)) note_unshown(*piece.file, diagnostics);  // A script has columns of its own.
      } else if (piece.front.name != kDefaultCard) {
        note_roles(piece.file->file, piece.file->columns, diagnostics);
      }
    }
  }
}

void BuildContext::note_unshown(const DeckFile& deck, Diagnostics& diagnostics) const {
  Names names;
  Location first;
  for (const Column& column : deck.columns) {
    if (!column.language.empty()) continue;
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

const Template& BuildContext::loaded(const std::string& name, Diagnostics& diagnostics,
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
  problems.stop_on_error();
  return *source;
}

}  // namespace hustings
