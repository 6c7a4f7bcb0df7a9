#include "generator/pipeline/build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "engine/core/parallel.hpp"
#include "generator/kit/script_parts.hpp"
#include "generator/pipeline/front_matter.hpp"
#include "generator/pipeline/pdf_assembler.hpp"

namespace hustings {
namespace {

class Build {
 public:
  Build(const BuildContext& context, const BuildRequest& request, const std::vector<const Part*>& parts)
      : context_(context), request_(request) {
    for (const auto& language : request.languages) {
      for (const Paper& paper : request.papers) {
        for (const Part* part : parts)
          tasks_.push_back({std::make_shared<const PartContext>(context, *part, *language, paper)});
      }
    }
  }

  std::vector<Pdf> run(Diagnostics& diagnostics) {
    for_each_task(false, [](Task& task) { task.printout = print_part(task.part_context, task.log); });
    for_each_task(true, [&](Task& task) { lay_out_front_matter(task); });
    draw_sheets();
    report(diagnostics);
    warn_of_gaps(diagnostics);

    std::vector<Task*> wanted;
    for (Task& task : tasks_) {
      if (std::ranges::count(request_.parts, task.part_context->part().id) > 0) wanted.push_back(&task);
    }
    std::vector<Pdf> pdfs(wanted.size());
    // The combined parts take longest, and come last in a kit, so the work starts from the end.
    parallel_for(wanted.size(), context_.workers(), [&](std::size_t i) {
      const std::size_t place = wanted.size() - 1 - i;
      Diagnostics& own = wanted[place]->log.diagnostics;
      own.attempt([&] { pdfs[place] = bind(*wanted[place], own); });
    });
    report(diagnostics);
    std::erase_if(pdfs, [](const Pdf& pdf) { return pdf.pages == 0; });
    return pdfs;
  }

 private:
  struct Task {
    std::shared_ptr<const PartContext> part_context;
    LayoutLog log{};
    Printout printout{};
    std::vector<DrawnSheet> sheets{};
  };

  void for_each_task(bool combined, const std::function<void(Task&)>& work) {
    std::vector<Task*> chosen;
    for (Task& task : tasks_) {
      if (task.part_context->part().contents.empty() != combined) chosen.push_back(&task);
    }
    parallel_for(chosen.size(), context_.workers(),
                 [&](std::size_t i) { chosen[i]->log.diagnostics.attempt([&] { work(*chosen[i]); }); });
  }

  /// Each sheet is drawn once, whichever PDFs it goes into.
  void draw_sheets() {
    std::vector<std::pair<Task*, std::size_t>> all;
    for (Task& task : tasks_) {
      task.sheets.resize(task.printout.sheets.size());
      for (std::size_t sheet = 0; sheet < task.sheets.size(); ++sheet) all.emplace_back(&task, sheet);
    }
    std::atomic<std::size_t> begun = 0;
    parallel_for(all.size(), context_.workers(), [&](std::size_t i) {
      if (request_.progress) request_.progress("drawing sheets", begun++, all.size());
      const auto [task, sheet] = all[i];
      task->sheets[sheet] =
          draw_sheet(std::exchange(task->printout.sheets[sheet], {}), *task->part_context, resources_);
    });
    for (const auto& [task, sheet] : all) task->log.add(std::exchange(task->sheets[sheet].log, {}));
  }

  /// In the order of the tasks, whatever the number of threads.
  void report(Diagnostics& diagnostics) {
    for (Task& task : tasks_) diagnostics.add(std::exchange(task.log.diagnostics, {}));
    diagnostics.stop_on_error();
  }

  const Task& inner(const Task& whole, const Reference& name) const {
    return *std::ranges::find_if(tasks_, [&](const Task& task) {
      return task.part_context->part().id == name.name &&
             &task.part_context->language() == &whole.part_context->language() &&
             &task.part_context->paper() == &whole.part_context->paper();
    });
  }

  void lay_out_front_matter(Task& task) const {
    std::vector<const Printout*> contents;
    for (const Reference& name : task.part_context->part().contents) {
      inner(task, name).log.diagnostics.stop_on_error();
      contents.push_back(&inner(task, name).printout);
    }
    task.printout = print_front_matter(*task.part_context, contents, task.log);
  }

  Pdf bind(const Task& task, Diagnostics& diagnostics) {
    const PartContext& part_context = *task.part_context;
    const Part& part = part_context.part();
    const bool combined = !part.contents.empty();
    Pdf pdf{std::filesystem::path(context_.kit().name) / part_context.language().tag() /
            name_of(part_context.paper()) / (context_.options().file_stem(part, context_.kit()) + ".pdf")};
    pdf.printed = task.log.printed;
    pdf.part = &part;
    PdfAssembler assembler(part_context, combined || task.printout.two_sided, resources_);
    assembler.add(part, task.sheets, combined);
    for (const Reference& name : part.contents)
      assembler.add(inner(task, name).part_context->part(), inner(task, name).sheets, true);
    pdf.bytes = assembler.finish(diagnostics);
    pdf.pages = assembler.pages();
    return pdf;
  }

  void warn_of_gaps(Diagnostics& diagnostics) const {
    for (const auto& language : request_.languages) {
      Printed printed;
      for (const Task& task : tasks_) {
        // A trial has the optional parts for their fit. Whoever prints them is told what they lack.
        const bool is_wanted = context_.purpose() != Purpose::trial || !task.part_context->part().optional;
        if (&task.part_context->language() == language.get() && language->is_translation() && is_wanted)
          printed += task.log.printed;
      }
      warn_of_untranslated(printed, *language, context_.kit(), diagnostics);
    }
  }

  const BuildContext& context_;
  const BuildRequest& request_;
  PdfResources resources_{request_.options.max_ppi};
  std::vector<Task> tasks_;
};

/// They change nothing on paper, so a catalogue without them is still whole.
void note_untranslated_descriptions(const Printed& printed, const Language& language, const Kit& kit,
                                    Diagnostics& diagnostics) {
  const auto is_missing = [&](const std::string& id) {
    return !printed.messages.contains(id) && !language.translations().contains(id) &&
           kit.catalogue.needs_translation(*kit.catalogue.messages().at(id));
  };
  if (const auto count = std::ranges::count_if(printed.descriptions, is_missing); count > 0)
    diagnostics.note({},
                     fmt::format("{} of the descriptions for screen readers {} no {} translation", count,
                                 count == 1 ? "has" : "have", language.tag()),
                     "'translate export' lists them");
}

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

std::vector<Pdf> build_kit(const Kit& kit, const Workspace& workspace, const BuildRequest& request,
                           Diagnostics& diagnostics) {
  const std::vector<const Part*> parts = needed_parts(kit, request.parts);
  Diagnostics own;  // So that an earlier kit's errors do not stop this one from showing its own.
  std::vector<Pdf> pdfs;
  own.attempt([&] {
    const BuildContext context(kit, workspace, parts, request.options, request.purpose, own);
    for (const auto& language : request.languages) context.require_fonts(*language);
    require_picks(context, parts);
    pdfs = Build(context, request, parts).run(own);
  });
  diagnostics.add(own);
  own.stop_on_error();
  return pdfs;
}

std::shared_ptr<const Spool> build_report(const Kit& kit, const Workspace& workspace, const std::string& name,
                                          const Record& extra,
                                          const std::shared_ptr<const Language>& language, const Paper& paper,
                                          Diagnostics& diagnostics) {
  const Part part{
      name, kit.catalogue.phrase("simulation-report.title"), {}, "paper", {Piece{.front = {name, {}}}}, {}};
  const BuildContext context(kit, workspace, {&part}, {}, Purpose::print, diagnostics, extra);
  context.require_fonts(*language);
  const BuildRequest request{{language}, {paper}, {name}};
  return Build(context, request, {&part}).run(diagnostics).at(0).bytes;
}

bool comes_with_bundled_game(const Message& message, const Kit& kit) {
  return kit.catalogue.is_default(message) && !has_script(kit) &&
         message.where.source->name.find("common/rulesets/") != std::string::npos;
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
  Names labels;
  Names shared;
  for (const std::string& id : printed.messages) {
    const bool is_translated = language.translations().contains(id);
    if ((is_translated && !language.stale().contains(id)) ||
        !kit.catalogue.needs_translation(*kit.catalogue.messages().at(id)))
      continue;
    if (is_translated) {
      warn(fmt::format("the entry '{}' awaits review, so it is marked in red", id), language.stale().at(id),
           {});
    } else if (language.stale().contains(id)) {
      warn(fmt::format("the entry '{}' is stale, so it prints in {}", id, kit.language),
           language.stale().at(id),
           "its source has changed, or it is marked for review; its comment may say why");
    } else if (comes_with_bundled_game(*kit.catalogue.messages().at(id), kit)) {
      shared.push_back(id);
    } else {
      (id.starts_with(kLabelPrefix) ? labels : missing).push_back(id);
    }
  }
  // A catalogue that was made before a column was shown is still whole.
  if (!labels.empty())
    diagnostics.note(
        {}, fmt::format("these labels have no {} translation: {}", language.tag(), fmt::join(labels, ", ")));
  // So is one that was made before a bundled game's templates had these words.
  if (!shared.empty())
    diagnostics.note({}, fmt::format("these texts of the ruleset have no {} translation: {}", language.tag(),
                                     fmt::join(shared, ", ")));
  note_untranslated_descriptions(printed, language, kit, diagnostics);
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
