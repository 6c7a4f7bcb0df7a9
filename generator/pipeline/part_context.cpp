#include "generator/pipeline/part_context.hpp"

#include <fmt/format.h>

#include "generator/layout/typography.hpp"
#include "generator/scene/draft_marks.hpp"
#include "generator/scene/low_ink.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

void warn_of_coarse_pictures(const Frame& page, const std::string& subject, Diagnostics& diagnostics) {
  constexpr double kLeastPpi = 150;
  for_each_image(page, [&](const Image& image, const Transform& transform) {
    if (image.picture->kind == Picture::Kind::svg || image.picture->is_emoji) return;
    const Picture& picture = *image.picture;
    const int pixels = picture.lies_on_its_side() ? picture.pixels.down : picture.pixels.across;
    const double ppi = pixels / (image.rect.size.width * transform.magnification() / 1.0_in);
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

PartContext::PartContext(const BuildContext& context, const Part& part, const Language& language,
                         const Paper& paper, const List& contents)
    : context_(context),
      part_(part),
      language_(language),
      paper_(paper),
      outer_(context.values()),
      scope_(names_, &outer_) {
  names_ = as_paper(paper.size, PageKind::usual);
  names_.insert(names_.end(), {{"part", Record{{"id", part.id}, {"title", part.title}, {"note", part.note}}},
                               {"language", Record{{"tag", language.tag()},
                                                   {"script", language.script()},
                                                   {"script_name", language.script_name()},
                                                   {"right_to_left", language.right_to_left()}}},
                               {"contents", contents}});
}

std::string PartContext::subject() const { return fmt::format("the part '{}'", part_.id); }

Record PartContext::as_paper(Size size, PageKind kind) const {
  return {{"paper", Record{{"id", name_of(paper_)},
                           {"width", size.width},
                           {"height", size.height},
                           {"folded", kind != PageKind::usual},
                           {"large_print", kind == PageKind::large_print},
                           {"margin", options().margin}}}};
}

std::vector<FramePtr> PartContext::lay(const std::string& name, const Record& names,
                                       const std::string& subject, LayoutLog& log,
                                       const PageFormat& format) const {
  const bool has_tall_lines = has_least_line_height(language_);
  if (!(has_tall_lines || language_.is_translation()) || !format.hyphenates_to_fit)
    return lay_with(Concession::none, name, names, subject, log, format);

  std::vector<FramePtr> pages;
  const auto attempt = [&](Concession concession) {
    LayoutLog own;
    own.diagnostics.attempt([&] { pages = lay_with(concession, name, names, subject, own, format); });
    return own;
  };
  LayoutLog chosen = attempt(Concession::none);
  const std::vector<FramePtr> usual_pages = pages;
  for (const Concession concession : {Concession::line_heights, Concession::source_forms}) {
    const bool may_help =
        concession == Concession::line_heights ? has_tall_lines : language_.is_translation();
    if (!may_help || !chosen.diagnostics.has(Diagnostic::Flaw::overflow)) continue;
    LayoutLog other = attempt(concession);
    if (other.diagnostics.errors() > 0) {
      pages = usual_pages;
      continue;
    }
    chosen = std::move(other);
    const std::string means = concession == Concession::line_heights
                                  ? "lines closer than its script likes"
                                  : "the number forms of " + language_.source().tag();
    chosen.diagnostics.add(
        {.message = fmt::format("in {}, {} fits only with {}", language_.tag(), subject, means),
         .severity = Diagnostic::Severity::note,
         .kind = language_.tag() + means,
         .item = subject});
  }
  log.add(chosen);
  std::ranges::move(chosen.rest, std::back_inserter(log.rest));
  if (pages.empty()) chosen.diagnostics.stop_on_error();
  return pages;
}

std::vector<FramePtr> PartContext::lay_with(Concession concession, const std::string& name,
                                            const Record& names, const std::string& subject, LayoutLog& log,
                                            const PageFormat& format) const {
  const bool is_noted = context_.purpose() != Purpose::print || language_.is_translation();
  log.printed.surveyed = context_.purpose() == Purpose::survey;
  const TemplateResources resources{.language = language_,
                                    .pictures = context_.pictures(),
                                    .kit_fonts = context_.kit().fonts,
                                    .diagnostics = log.diagnostics,
                                    .printed = is_noted ? &log.printed : nullptr,
                                    .format = format,
                                    .rest = &log.rest,
                                    .is_draft = options().draft,
                                    .stop = context_.workers().stop,
                                    .keeps_line_heights = concession != Concession::none,
                                    .bare_values = concession == Concession::source_forms
                                                       ? BareValues::as_in_source
                                                       : BareValues::as_in_edition};
  const std::size_t errors_before = log.diagnostics.errors();
  std::vector<FramePtr> pages = lay_out(context_.loaded(name, log.diagnostics), Scope(names, &scope_),
                                        resources, context_.fonts(), subject);
  for (FramePtr& page : pages) {
    if (context_.pictures().has_bitmaps()) warn_of_coarse_pictures(*page, subject, log.diagnostics);
    if (options().low_ink && !name.starts_with("sheets/")) page = with_low_ink(*page);
    if (options().draft && pages.size() == 1 && log.diagnostics.errors() > errors_before)
      page = marked_as_faulty(page);
  }
  return pages;
}

std::vector<FramePtr> PartContext::lay_pages(const Reference& source, const Record& names,
                                             LayoutLog& log) const {
  LayoutLog own;
  std::vector<FramePtr> pages;
  const bool is_finished = own.diagnostics.attempt(
      [&] { pages = lay(source.name, names, subject(), own, {.is_tagged = part_.is_tagged}); });
  if (options().draft && !pages.empty()) own.make_errors_warnings();
  log.add(own);
  if (!is_finished) own.diagnostics.stop_on_error();
  if (pages.empty() && log.diagnostics.errors() == 0) fail(source.where, "this template makes no page");
  return pages;
}

FramePtr PartContext::marks(const std::string& name, Size sheet, const Rect& art, const Record& more,
                            LayoutLog& log) const {
  Record values{
      {"paper_width", sheet.width}, {"paper_height", sheet.height}, {"x", art.left()}, {"y", art.top()},
      {"width", art.size.width},    {"height", art.size.height}};
  values.insert(values.end(), more.begin(), more.end());
  Frame all{.size = sheet, .origin = {Origin::Role::printers_marks}};
  for (FramePtr& page : lay("sheets/" + name, {{"sheet", std::move(values)}}, subject(), log))
    all.items.emplace_back(Group{{}, std::move(page)});
  return std::make_shared<const Frame>(std::move(all));
}

std::string PartContext::plain(const Value& message, const Record& names) const {
  return plain_text(
      parse_markup(word(message, Scope(names, &scope_), language_, {}).markup,
                   [&](const std::string& name) { return context_.pictures().has_icon(name); }));
}

}  // namespace hustings
