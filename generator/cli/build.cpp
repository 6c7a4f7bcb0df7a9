#include "generator/build/build.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/build/staging.hpp"
#include "generator/check/prose.hpp"
#include "generator/cli/command.hpp"
#include "generator/l10n/language.hpp"
#include "generator/l10n/pseudo.hpp"
#include "generator/translate/locales.hpp"

namespace hustings {
namespace {

std::vector<Paper> papers_named(const std::string& name) {
  return name == "all" ? std::vector(kPapers.begin(), kPapers.end()) : std::vector{paper_named(name)};
}

std::string listing(const std::vector<Pdf>& pdfs, const std::filesystem::path& folder) {
  std::size_t width = 0;
  for (const Pdf& pdf : pdfs) width = std::max(width, (folder / pdf.path).string().size());
  std::string text;
  for (const Pdf& pdf : pdfs) {
    text += fmt::format("{:<{}}  {:>3} {}\n", (folder / pdf.path).string(), width, pdf.pages,
                        pdf.pages == 1 ? "page" : "pages");
  }
  return text;
}

/// A card that contradicts its effect can be printed, so what is an error for `check` is a warning here.
void warn_of_wrong_texts(const Kit& kit, Diagnostics& diagnostics) {
  for (const Diagnostic& problem : check_own_texts(kit).problems) {
    if (problem.severity == Diagnostic::Severity::error)
      diagnostics.warn(problem.where, problem.message, problem.hint);
  }
}

class BuildCommand final : public Command {
 public:
  std::string name() const override { return "build"; }
  std::string summary() const override { return "Render kits as PDFs"; }

  void declare(Arguments& arguments) override {
    arguments.texts("KIT", "", kits_, "Bundled kits' names, folders with a kit.yaml, or .csv or .tsv decks");
    arguments.text("--paper", "letter|a4|all", paper_, "The paper to lay out for (default: letter)");
    arguments.text("--lang", "TAG|all", language_, "The language to print in (default: the kit's own)");
    arguments.texts("--only", "PART,...", only_, "Build only these parts");
    arguments.text("-o,--output", "DIR", folder_, "The folder to write into (default: output)");
    arguments.flag("--strict", strict_, "Fail on warnings");
  }

  void run(const Invocation& call) const override {
    const std::vector<Paper> papers = papers_named(paper_);
    if (folder_.empty()) fail_usage("-o needs the name of a folder");
    const std::vector<Kit> kits = load_all(call);
    require_parts(kits);
    std::vector<Pdf> pdfs;
    for (const Kit& kit : kits) {
      if (kit.ruleset) warn_of_wrong_texts(kit, call.diagnostics);
      const Locales locales(kit, call.bundle, locales_folder(), call.diagnostics);
      for (const std::string& tag : locales.to_print(language_)) {
        const BuildRequest request{{locales.edition(tag, call.diagnostics)},
                                   papers,
                                   only_.empty() ? kit.part_ids() : split_at_commas(only_),
                                   jobs()};
        std::ranges::move(build_kit(kit, call.bundle, request, call.diagnostics), std::back_inserter(pdfs));
      }
    }
    if (strict_ && call.diagnostics.has_warnings())
      fail({}, "nothing was written, because --strict makes warnings fail");

    Staging staging;
    for (const Pdf& pdf : pdfs) staging.add(folder_ / pdf.path, pdf.bytes);
    staging.commit();
    if (!quiet()) call.out << listing(pdfs, folder_);
  }

 private:
  std::vector<Kit> load_all(const Invocation& call) const {
    std::vector<Kit> kits;
    for (const std::string& name : kits_) {
      call.diagnostics.attempt([&] {
        Kit kit = load(name, call);
        if (std::ranges::count(kits, kit.name, &Kit::name) > 0) {
          fail_usage(fmt::format("two kits are named '{}', and one would overwrite the other", kit.name));
        }
        kits.push_back(std::move(kit));
      });
    }
    call.diagnostics.stop_on_error();
    return kits;
  }

  void require_parts(const std::vector<Kit>& kits) const {
    Names known;
    for (const Kit& kit : kits) std::ranges::copy(kit.part_ids(), std::back_inserter(known));
    for (const std::string& part : split_at_commas(only_)) {
      if (std::ranges::count(known, part) == 0)
        fail_usage(fmt::format("unknown part '{}'", part), suggest(part, known));
    }
  }

  Names kits_;
  std::string paper_ = "letter";
  std::string language_;
  Names only_;
  std::string folder_ = "output";
  bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> build_command() { return std::make_unique<BuildCommand>(); }

}  // namespace hustings
