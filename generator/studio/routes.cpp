#include "generator/studio/routes.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "generator/base/handle.hpp"
#include "generator/base/own_failure.hpp"
#include "generator/formats/json.hpp"
#include "generator/pipeline/build.hpp"
#include "generator/render/png.hpp"
#include "generator/studio/background.hpp"
#include "generator/studio/launch.hpp"
#include "generator/studio/listing.hpp"
#include "generator/studio/outline.hpp"
#include "generator/studio/places.hpp"
#include "generator/studio/regions.hpp"
#include "generator/studio/scene_hash.hpp"

namespace hustings {
namespace {

constexpr int kAny = std::numeric_limits<int>::max();
/// The page asked for what a save has since changed.
constexpr int kOutdated = 409;

HttpResponse json(const Value& value, int status = 200) {
  return {status, "application/json", to_json(value)};
}

HttpResponse refusal(const Diagnostics& problems, int status) {
  return json(Record{{"errors", problems_json(problems)}}, status);
}

/// The first few, as JSON with percent escapes.
std::string warnings_in_header(const Diagnostics& problems) {
  constexpr std::size_t kMost = 8;
  List warnings;
  for (const Diagnostic& problem : problems.all()) {
    if (problem.severity == Diagnostic::Severity::warning && warnings.size() < kMost)
      warnings.emplace_back(problem_json(problem));
  }
  return Handle<gchar, g_free>(g_uri_escape_string(to_json(warnings).c_str(), nullptr, FALSE)).get();
}

HttpResponse picture_of(const PartView::Side& side, int width) {
  constexpr double kLongestSide = 5000;
  const double aspect = side.frame->size.height / side.frame->size.width;
  const double across = std::min<double>(width, kLongestSide / std::max(aspect, 1.0));
  const auto pixels = [](double count) { return std::max(1, static_cast<int>(std::lround(count))); };
  // Its address has the hash of what it shows.
  return {200,
          "image/png",
          render_png(*side.frame, {pixels(across), pixels(across * aspect)},
                     {.outline = side.outline, .is_for_screen = true}),
          {{"Cache-Control", "private, max-age=3600"}}};
}

}  // namespace

Routes::Routes(Session& session, Guard guard, const Folder& page, std::string editor)
    : session_(session), guard_(std::move(guard)), editor_(std::move(editor)) {
  const std::map<std::string, std::string> types{
      {".css", "text/css"}, {".js", "text/javascript"}, {".svg", "image/svg+xml"}};
  page_[""] = {200, "text/html; charset=utf-8", page.read("index.html")->text};
  for (const auto& [ending, type] : types) {
    for (const std::string& name : page.list("", ending))
      page_[name + ending] = {200, type + "; charset=utf-8", page.read(name + ending)->text};
  }
}

HttpResponse Routes::answer(const HttpRequest& request) const {
  const std::optional<std::string> path = guard_.admit(request);
  if (!path)
    return with_security_headers(
        {.status = 403, .body = "Open the address that 'hustings studio' printed when it started.\n"});
  Diagnostics problems;
  int status = 500;
  try {
    return with_security_headers(route(*path, request));
  } catch (const Error& error) {
    for (const Diagnostic& problem : error.diagnostics()) problems.add(problem);
    status = error.fault() == Fault::usage ? 400 : 422;
  } catch (const Cancelled&) {
    status = kOutdated;
  } catch (const std::exception& failure) {
    problems.add(own_failure(failure));
  }
  return with_security_headers(refusal(problems, status));
}

HttpResponse Routes::route(const std::string& path, const HttpRequest& request) const {
  const Query query(request);
  const std::string method = path == "open" ? "POST" : "GET";
  if (request.method != method) return {.status = 405, .headers = {{"Allow", method}}};
  if (page_.contains(path)) return page_.at(path);
  if (path == "state") return state(query);
  if (path == "entries") return entries(query);
  if (path == "faces") return faces(query);
  if (path == "picture" || path == "regions") return side(query, path == "regions");
  if (path == "survey" || path == "check" || path == "balance") return job(path, request);
  if (path == "pdf") return pdf(query);
  if (path == "open") return open(query);
  return {.status = 404, .body = "The studio has no such page.\n"};
}

HttpResponse Routes::state(const Query& query) const {
  const Session::State now = session_.state_after(query.number("after", 0, kAny));
  return json(Record{{"serial", now.serial},
                     {"revision", now.latest->number()},
                     {"name", now.latest->source().name},
                     {"errors", now.latest->is_sound() ? List() : problems_json(now.latest->problems())},
                     {"kit", now.sound ? outline_json(*now.sound) : Value()}});
}

std::shared_ptr<const PartView> Routes::view(const Query& query) const {
  const Session::Shown shown = session_.view(query.text("part"), query.view());
  if (!shown.view || shown.view->revision().number() != query.number("revision", 0, kAny)) throw Cancelled();
  return shown.view;
}

HttpResponse Routes::entries(const Query& query) const {
  const Session::Shown shown = session_.view(query.text("part"), query.view());
  return json(Record{{"revision", shown.view ? shown.view->revision().number() : 0},
                     {"errors", problems_json(shown.failure)},
                     {"entries", shown.view ? entries_json(*shown.view) : List()}});
}

HttpResponse Routes::faces(const Query& query) const {
  const std::shared_ptr<const PartView> part = view(query);
  List faces;
  for (const std::size_t entry : query.places("entries", part->entries().size()))
    faces.emplace_back(face_json(*part, entry));
  return json(faces);
}

/// A side goes by its key and hash, and by no revision, so a browser's copy of it lasts as long as its look.
HttpResponse Routes::side(const Query& query, bool wants_regions) const {
  const std::shared_ptr<const PartView> part = session_.view(query.text("part"), query.view()).view;
  if (!part) throw Cancelled();
  const auto entry = std::ranges::find(part->entries(), query.text("key"), &PartView::Entry::key);
  if (entry == part->entries().end()) throw Cancelled();
  LayoutLog told_with_face;
  const std::vector<PartView::Side> sides = entry->sides(told_with_face);
  const std::size_t place = query.place("side", 2);
  if (place >= sides.size() || hash_of(sides[place], part->revision()) != query.text("hash"))
    throw Cancelled();
  if (wants_regions) return json(regions_json(*sides[place].frame, *part));
  return picture_of(sides[place], query.number("width", 1, kAny));
}

HttpResponse Routes::job(const std::string& name, const HttpRequest& request) const {
  const Query query(request);
  const ViewOptions options = query.view();
  std::string title = name;
  for (const auto& [key, value] : request.query) title += fmt::format("&{}={}", key, value);
  return json(session_.job(title, [&](std::shared_ptr<const Revision> revision) {
    if (name == "survey") return survey_job(std::move(revision), options);
    if (name == "check") return check_job(std::move(revision), query.flag("as_written"));
    return balance_job(std::move(revision), query.text("policy"));
  }));
}

/// It is built from the files as they are, just as `build` would, and not from the last good view.
HttpResponse Routes::pdf(const Query& query) const {
  const std::shared_ptr<const Revision> revision = session_.state().latest;
  const std::unique_ptr<Workspace> workspace = revision->workspace();
  const ViewOptions view = query.view();
  const PrintOptions options{
      .layout = view.layout, .low_ink = view.low_ink, .guides = view.guides, .draft = query.flag("draft")};
  Diagnostics problems;
  HttpResponse response;
  problems.attempt([&] {
    const KitWithRules kit = revision->source().load(*workspace, options.draft, problems);
    const Locales locales(kit, workspace->bundle(), revision->source().more_locales, problems);
    const auto language = locales.edition(locales.to_print(view.language).front(), problems,
                                          options.draft ? Reading::draft : Reading::print);
    const std::vector<Pdf> pdfs = build_kit(
        kit, *workspace,
        {{language}, {kNamedPapers.at(view.paper)}, {query.text("part")}, Purpose::print, options}, problems);
    if (pdfs.empty())
      fail({}, fmt::format("the part '{}' has no pages with these choices", query.text("part")));
    const Spool& bytes = *pdfs.front().bytes;
    response = {200,
                "application/pdf",
                bytes.read({0, bytes.size()}),
                {{"Content-Disposition",
                  fmt::format("attachment; filename=\"{}\"", pdfs.front().path.filename().string())}}};
  });
  if (problems.errors() > 0) return refusal(problems, 422);
  response.headers["Hustings-Warnings"] = warnings_in_header(problems);
  return response;
}

HttpResponse Routes::open(const Query& query) const {
  const Session::State now = session_.state();
  const auto is_kits = [&](const std::string& file) {
    return now.latest->files().has_read(file) || (now.sound && now.sound->files().has_read(file));
  };
  // A workbook's places have its sheet after its name, as in `cards.xlsx [Sheet1]`.
  std::string file = query.text("file");
  while (!is_kits(file) && file.find(" [") != std::string::npos) file.resize(file.rfind(" ["));
  if (!is_kits(file)) fail_usage("the kit has no such file");
  open_in_editor(editor_, now.latest->files().real_path(file), query.number("line", 1, kAny),
                 query.number("column", 1, kAny));
  return json(Record());
}

}  // namespace hustings
