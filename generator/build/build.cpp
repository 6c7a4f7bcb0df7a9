#include "generator/build/build.hpp"

#include <algorithm>
#include <map>

#include "engine/core/parallel.hpp"
#include "generator/build/press.hpp"
#include "generator/render/document.hpp"

namespace hustings {
namespace {

/// Runs tasks side by side. Their diagnostics keep the order of the tasks, whatever `jobs` is.
void run_all(std::size_t count, int jobs, Diagnostics& diagnostics,
             const std::function<void(std::size_t, Diagnostics&)>& task) {
  std::vector<Diagnostics> own(count);
  parallel_for(count, jobs, [&](std::size_t i) { own[i].attempt([&] { task(i, own[i]); }); });
  for (const Diagnostics& each : own) diagnostics.add(each);
  diagnostics.stop_on_error();
}

class Build {
 public:
  Build(const Kit& kit, const Bundle& bundle, const BuildRequest& request, Diagnostics& diagnostics)
      : kit_(kit),
        request_(request),
        diagnostics_(diagnostics),
        press_(kit, kit.parts, kit.offered_values(request.jobs, diagnostics), *request.languages.front(),
               bundle, diagnostics) {}

  std::vector<Pdf> run() {
    const std::vector<Job> plain =
        jobs_where([&](const Part& part) { return part.contents.empty() && is_needed(part); });
    for (const Job& job : plain) printouts_[job.key()];
    run_all(plain.size(), request_.jobs, diagnostics_, [&](std::size_t i, Diagnostics& own) {
      printouts_.at(plain[i].key()) = press_.print(*plain[i].part, *plain[i].paper, {}, own);
    });

    const std::vector<Job> wanted = jobs_where([&](const Part& part) { return is_wanted(part); });
    std::vector<Pdf> pdfs(wanted.size());
    // The combined parts take longest, and come last in a kit, so the work starts from the end.
    run_all(wanted.size(), request_.jobs, diagnostics_, [&](std::size_t i, Diagnostics& own) {
      const std::size_t place = wanted.size() - 1 - i;
      pdfs[place] = render(wanted[place], own);
    });
    return pdfs;
  }

 private:
  using Key = std::pair<std::string, std::string_view>;

  struct Job {
    const Part* part;
    const Paper* paper;

    Key key() const { return {part->id, paper->id}; }
  };

  std::vector<Job> jobs_where(const std::function<bool(const Part&)>& test) const {
    std::vector<Job> jobs;
    for (const Paper& paper : request_.papers) {
      for (const Part& part : kit_.parts) {
        if (test(part)) jobs.push_back({&part, &paper});
      }
    }
    return jobs;
  }

  bool is_wanted(const Part& part) const { return std::ranges::count(request_.parts, part.id) > 0; }

  bool is_needed(const Part& part) const {
    return is_wanted(part) || std::ranges::any_of(kit_.parts, [&](const Part& whole) {
             return is_wanted(whole) && std::ranges::count(whole.contents, part.id, &Reference::name) > 0;
           });
  }

  List contents_of(const Job& job, std::size_t own_sheets) const {
    List contents;
    auto page = static_cast<int>(2 * own_sheets);
    for (const Reference& name : job.part->contents) {
      const Part& part = *kit_.find_part(name.name);
      const Printout& printout = printouts_.at({part.id, job.paper->id});
      const auto sheets = static_cast<int>(printout.sheets.size());
      contents.emplace_back(Record{{"id", part.id},
                                   {"title", part.title},
                                   {"note", part.note},
                                   {"stock", part.stock},
                                   {"sheets", sheets},
                                   {"two_sided", printout.two_sided()},
                                   {"first_page", page + 1},
                                   {"last_page", page + 2 * sheets}});
      page += 2 * sheets;
    }
    return contents;
  }

  /// A combined part's own pages list the others' page numbers, which depend on how many it has itself.
  Printout front_matter(const Job& job, Diagnostics& diagnostics) const {
    Printout own = press_.print(*job.part, *job.paper, contents_of(job, 1), diagnostics);
    if (own.sheets.size() > 1)
      own = press_.print(*job.part, *job.paper, contents_of(job, own.sheets.size()), diagnostics);
    diagnostics.stop_on_error();
    return own;
  }

  Pdf render(const Job& job, Diagnostics& diagnostics) const {
    const Part& part = *job.part;
    const bool combined = !part.contents.empty();
    const Printout own = combined ? front_matter(job, diagnostics) : printouts_.at(job.key());
    Document document{press_.plain(kit_.title) + " \u2013 " + press_.plain(part.title),
                      press_.language().tag(),
                      combined || own.two_sided(),
                      {}};
    document.sections.push_back({part.id, press_.plain(part.title), own.pages(document.two_sided)});
    if (!combined && document.two_sided && !own.sheets.back().back) document.sections.back().pages.pop_back();
    for (const Reference& name : part.contents) {
      document.sections.push_back({name.name, press_.plain(kit_.find_part(name.name)->title),
                                   printouts_.at({name.name, job.paper->id}).pages(true)});
    }
    Pdf pdf{std::filesystem::path(kit_.name) / document.language / job.paper->id / (part.id + ".pdf"),
            render_pdf(document, diagnostics), 0, own.printed};
    for (const Section& section : document.sections) pdf.pages += section.pages.size();
    return pdf;
  }

  const Kit& kit_;
  const BuildRequest& request_;
  Diagnostics& diagnostics_;
  Press press_;
  std::map<Key, Printout> printouts_;
};

}  // namespace

std::vector<Pdf> build_kit(const Kit& kit, const Bundle& bundle, const BuildRequest& request,
                           Diagnostics& diagnostics) {
  return Build(kit, bundle, request, diagnostics).run();
}

std::string build_report(const Kit& kit, const Bundle& bundle, const std::string& name, const Record& extra,
                         const Paper& paper, Diagnostics& diagnostics) {
  const Part part{name, kit.catalogue.phrase(name + ".title"), {}, "paper", {Piece{{name, {}}}}, {}};
  Record values = kit.offered_values(1, diagnostics);
  values.insert(values.end(), extra.begin(), extra.end());
  const Language language(kit.language, kit.currency);
  const Press press(kit, {part}, std::move(values), language, bundle, diagnostics);
  const Printout printout = press.print(part, paper, {}, diagnostics);
  diagnostics.stop_on_error();
  const std::string title = press.plain(kit.title) + " \u2013 " + press.plain(part.title);
  return render_pdf({title, kit.language, false, {{name, title, printout.pages(false)}}}, diagnostics);
}

}  // namespace hustings
