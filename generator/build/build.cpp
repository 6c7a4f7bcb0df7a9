#include "generator/build/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/parallel.hpp"
#include "generator/build/printout.hpp"
#include "generator/layout/fonts.hpp"
#include "generator/render/document.hpp"

namespace hustings {
namespace {

/// Draws the sheets of one PDF in order, while other threads lay out those to come.
class Bindery {
 public:
  Bindery(const Job& job, bool two_sided, int jobs, Diagnostics& diagnostics)
      : job_(job), two_sided_(two_sided), jobs_(jobs), diagnostics_(diagnostics) {
    if (job.press().purpose() == Purpose::print || job.press().purpose() == Purpose::check)
      document_.emplace();
  }

  /// `is_padded` gives the last sheet a blank back too. Returns what the sheets had on them.
  Printed add(const Part& part, const Printout& printout, bool is_padded) {
    navigator_.begin_section(part.id, job_.plain(part.title));
    Printed printed;
    std::vector<std::pair<Sheet, Trace>> made(printout.sheets.size());
    const auto make = [&](std::size_t i) {
      made[i].second.diagnostics.attempt([&] { made[i].first = printout.sheets[i](made[i].second); });
    };
    parallel_in_order(made.size(), jobs_, make, [&](std::size_t i) {
      const auto [sheet, trace] = std::move(made[i]);
      diagnostics_.add(trace.diagnostics);
      printed += trace.printed;
      if (diagnostics_.errors() > 0) return;
      add_page(*sheet.front);
      if (sheet.back) add_page(*sheet.back);
      if (!sheet.back && two_sided_ && (is_padded || i + 1 < made.size())) add_page({sheet.front->size});
    });
    return printed;
  }

  void finish(Pdf& pdf) {
    diagnostics_.stop_on_error();
    const Navigation navigation = navigator_.finish(diagnostics_);
    diagnostics_.stop_on_error();
    using Duplex = DocumentInfo::Duplex;
    const Duplex edge = job_.options().flip == Flip::long_edge ? Duplex::long_edge : Duplex::short_edge;
    const DocumentInfo info{job_.plain(job_.press().kit().title) + " \u2013 " + job_.plain(job_.part().title),
                            job_.language().tag(), two_sided_ ? edge : Duplex::none};
    pdf.pages = navigator_.pages();
    if (document_ && pdf.pages > 0) pdf.bytes = document_->finish(info, navigation);
  }

 private:
  void add_page(const Frame& page) {
    navigator_.add_page(page);
    if (document_) diagnostics_.attempt([&] { document_->add_page(page); });
  }

  const Job& job_;
  bool two_sided_;
  int jobs_;
  Diagnostics& diagnostics_;
  Navigator navigator_;
  std::optional<Document> document_;
};

class Build {
 public:
  Build(const Press& press, const BuildRequest& request, const std::vector<const Part*>& parts)
      : press_(press), request_(request) {
    for (const auto& language : request.languages) {
      for (const Paper& paper : request.papers) {
        for (const Part* part : parts)
          tasks_.push_back({std::make_shared<const Job>(press, *part, *language, paper)});
      }
    }
  }

  std::vector<Pdf> run(Diagnostics& diagnostics) {
    std::vector<Task*> wanted;
    for (Task& task : tasks_) {
      if (std::ranges::count(request_.parts, task.job->part().id) > 0) wanted.push_back(&task);
    }
    parallel_for(tasks_.size(), request_.jobs, [&](std::size_t i) { lay_out(tasks_[i]); });
    std::vector<Task*> order = wanted;  // The combined parts take longest, so they are begun first.
    std::ranges::stable_partition(order,
                                  [](const Task* task) { return !task->job->part().contents.empty(); });
    const int jobs_each = std::max(request_.jobs / std::max(static_cast<int>(order.size()) / 2, 1), 1);
    parallel_for(order.size(), request_.jobs,
                 [&](std::size_t i) { order[i]->binding.attempt([&] { bind(*order[i], jobs_each); }); });
    for (const Task& task : tasks_) {
      diagnostics.add(task.trace.diagnostics);
      diagnostics.add(task.binding);
    }
    diagnostics.stop_on_error();
    warn_of_gaps(diagnostics);
    std::vector<Pdf> pdfs;
    for (Task* task : wanted) {
      if (task->pdf.pages > 0) pdfs.push_back(std::move(task->pdf));
    }
    return pdfs;
  }

 private:
  struct Task {
    std::shared_ptr<const Job> job;
    Trace trace{};
    Printout printout{};
    Diagnostics binding{};
    Printed contents{};
    Pdf pdf{};
  };

  static void lay_out(Task& task) {
    if (task.job->part().contents.empty()) task.printout = print_part(task.job, task.trace);
  }

  const Task& inner(const Task& whole, const Reference& name) const {
    return *std::ranges::find_if(tasks_, [&](const Task& task) {
      return task.job->part().id == name.name && &task.job->language() == &whole.job->language() &&
             &task.job->paper() == &whole.job->paper();
    });
  }

  List contents_of(const Task& whole, std::size_t own_sheets) const {
    List contents;
    auto page = static_cast<int>(2 * own_sheets);
    for (const Reference& name : whole.job->part().contents) {
      const Task& task = inner(whole, name);
      task.trace.diagnostics.stop_on_error();
      const Part& part = task.job->part();
      const auto sheets = static_cast<int>(task.printout.sheets.size());
      contents.emplace_back(Record{{"id", part.id},
                                   {"title", part.title},
                                   {"note", part.note},
                                   {"stock", part.stock},
                                   {"sheets", sheets},
                                   {"two_sided", task.printout.two_sided},
                                   {"first_page", page + 1},
                                   {"last_page", page + 2 * sheets}});
      page += 2 * sheets;
    }
    return contents;
  }

  /// A combined part's own pages list the others' page numbers, which depend on how many it has itself.
  void lay_out_front_matter(Task& task) const {
    const Job& job = *task.job;
    const auto print = [&](std::size_t own_sheets) {
      const List contents = contents_of(task, own_sheets);
      task.printout = print_part(
          std::make_shared<const Job>(press_, job.part(), job.language(), job.paper(), contents), task.trace);
    };
    print(1);
    if (task.printout.sheets.size() > 1) print(task.printout.sheets.size());
  }

  void bind(Task& task, int jobs) const {
    const Job& job = *task.job;
    const Part& part = job.part();
    const bool combined = !part.contents.empty();
    if (combined) lay_out_front_matter(task);
    task.binding.add(task.trace.diagnostics);
    task.pdf.path = std::filesystem::path(press_.kit().name) / job.language().tag() / job.paper().id /
                    (press_.options().file_stem(part, press_.kit()) + ".pdf");
    Bindery bindery(job, combined || task.printout.two_sided, jobs, task.binding);
    task.pdf.printed = bindery.add(part, task.printout, combined);
    task.pdf.printed += task.trace.printed;
    for (const Reference& name : part.contents) {
      const Task& each = inner(task, name);
      task.contents += bindery.add(each.job->part(), each.printout, true);
      task.contents += each.trace.printed;
    }
    bindery.finish(task.pdf);
  }

  void warn_of_gaps(Diagnostics& diagnostics) const {
    for (const auto& language : request_.languages) {
      Printed printed;
      for (const Task& task : tasks_) {
        if (&task.job->language() == language.get() && language->is_translation())
          (printed += task.pdf.printed) += task.contents;
      }
      warn_of_untranslated(printed, *language, press_.kit(), diagnostics);
    }
  }

  const Press& press_;
  const BuildRequest& request_;
  std::vector<Task> tasks_;
};

/// The parts that are asked for, and those that they contain.
std::vector<const Part*> needed_parts(const Kit& kit, const Names& wanted) {
  Names ids = wanted;
  for (const Part& whole : kit.parts) {
    if (std::ranges::count(wanted, whole.id) > 0)
      std::ranges::transform(whole.contents, std::back_inserter(ids), &Reference::name);
  }
  return kit.parts_among(ids);
}

}  // namespace

std::vector<Pdf> build_kit(const Kit& kit, const Bundle& bundle, const BuildRequest& request,
                           Diagnostics& diagnostics) {
  const std::vector<const Part*> parts = needed_parts(kit, request.parts);
  Diagnostics own;  // So that an earlier kit's errors do not stop this one from showing its own.
  std::vector<Pdf> pdfs;
  const bool finished = own.attempt([&] {
    const Press press(kit, bundle, parts, request.options, request.purpose, request.jobs, own);
    for (const auto& language : request.languages) Fonts::require(kit.fonts, language->tag());
    require_picks(press, parts);
    pdfs = Build(press, request, parts).run(own);
  });
  diagnostics.add(own);
  if (!finished) throw Error();
  return pdfs;
}

std::string build_report(const Kit& kit, const Bundle& bundle, const std::string& name, const Record& extra,
                         const Paper& paper, Diagnostics& diagnostics) {
  const Part part{name, kit.catalogue.phrase(name + ".title"), {}, "paper", {Piece{.front = {name, {}}}}, {}};
  const Press press(kit, bundle, {&part}, {}, Purpose::print, 1, diagnostics, extra);
  const BuildRequest request{{std::make_shared<const Language>(kit.language, kit.currency)}, {paper}, {name}};
  return Build(press, request, {&part}).run(diagnostics).at(0).bytes;
}

void warn_of_untranslated(const Printed& printed, const Language& language, const Kit& kit,
                          Diagnostics& diagnostics) {
  constexpr std::size_t kMostNamed = 5;
  if (!language.is_translation() || language.pseudo() != Pseudo::none) return;
  const auto warn = [&](std::string message, const Location& where, std::string hint) {
    diagnostics.add(
        {std::move(message), where, std::move(hint), Diagnostic::Severity::warning, "translations"});
  };
  Names missing;
  for (const std::string& id : printed.messages) {
    if (language.translations().contains(id) ||
        !kit.catalogue.needs_translation(*kit.catalogue.messages().at(id)))
      continue;
    if (language.stale().contains(id)) {
      warn(fmt::format("the entry '{}' is stale, so it prints in {}", id, kit.language),
           language.stale().at(id), "its source has changed, or it is marked as fuzzy; review it");
    } else {
      missing.push_back(id);
    }
  }
  if (missing.empty()) return;
  const std::size_t count = missing.size();
  if (count > kMostNamed) missing.resize(kMostNamed);
  warn(fmt::format("{} of '{}' {} no {} translation, and {} in {}: {}{}",
                   count == 1 ? "1 text" : fmt::format("{} texts", count), kit.name,
                   count == 1 ? "has" : "have", language.tag(), count == 1 ? "prints" : "print", kit.language,
                   fmt::join(missing, ", "), count > kMostNamed ? ", ..." : ""),
       {}, "'translate export' lists them all");
}

}  // namespace hustings
