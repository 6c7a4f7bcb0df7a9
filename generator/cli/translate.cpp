#include <fmt/format.h>

#include <algorithm>

#include "generator/cli/command.hpp"
#include "generator/formats/json.hpp"
#include "generator/l10n/pseudo.hpp"
#include "generator/translate/exchange.hpp"

namespace hustings {
namespace {

std::string in_words(const Progress& progress) {
  return fmt::format("{} translated, {} stale, {} missing", progress.translated, progress.stale,
                     progress.missing);
}

/// A command that takes a catalogue out of a kit, or puts one in.
class ExchangeCommand : public Command {
 public:
  void declare(Arguments& arguments) final {
    declare_kit(arguments, kit_, false);
    declare_deck_options(arguments);
    arguments.text("--lang", "TAG", language_,
                   "The language of the translation, such as fr-CA (required, except for a .pot)");
    declare_own(arguments);
  }

  bool run(const Invocation& call) const final {
    if (language_.empty() && needs_language())
      fail_usage("name the language with --lang", "such as --lang fr-CA");
    const Kit kit = load(kit_, call);
    const Locales locales(kit, call.workspace.bundle(), locales_folder(), call.diagnostics);
    const std::string tag =
        language_.empty() ? kit.language : Locales::meant_by(language_, locales.languages());
    if (tag == kit.language && needs_language())
      fail_usage(fmt::format("'{}' is written in {}", kit.name, tag),
                 kit.is_lone_deck ? "if it is not, name its language with --source-lang"
                                  : "name the language to translate into");
    if (pseudo_for(tag) != Pseudo::none)
      fail_usage(fmt::format("{} is made by Hustings, and has no catalogue", tag));
    const auto [file, progress] =
        exchange({kit, call.workspace, locales, call.diagnostics}, kit, locales, tag);
    if (quiet()) return true;
    call.out << (needs_language() ? fmt::format("{}: {} in {}\n", file, in_words(progress), tag)
                                  : fmt::format("{}: {} to translate\n", file, progress.missing));
    return true;
  }

 private:
  virtual void declare_own(Arguments& arguments) = 0;
  virtual bool needs_language() const { return true; }
  /// Returns the file that was written, and how far the translation has come.
  virtual std::pair<std::string, Progress> exchange(const Exchange& translator, const Kit& kit,
                                                    const Locales& locales, const std::string& tag) const = 0;

  std::string kit_;
  std::string language_;
};

class TranslateExportCommand final : public ExchangeCommand {
 public:
  std::string name() const override { return "translate export"; }
  std::string summary() const override {
    return "Write a .po, .pot, .xliff or .csv for a translator, merged with what exists";
  }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.text("-o,--output", "FILE", file_,
                   "The .po, .pot, .xliff or .csv file to write (default: TAG.po)");
    arguments.texts("--only", "PART,...", only_, "Only the texts that these parts print");
    arguments.flag("--all", wants_all_,
                   "Also the shared texts that the kit seldom prints, and entries with no words");
  }

  bool needs_language() const override { return !is_pot(file_); }

  std::pair<std::string, Progress> exchange(const Exchange& translator, const Kit& kit,
                                            const Locales& /*locales*/,
                                            const std::string& tag) const override {
    const std::string file = file_.empty() ? tag + ".po" : file_;
    const ExportRequest request{split_at_commas(only_), wants_all_};
    Names known;
    std::ranges::transform(kit.parts, std::back_inserter(known), &Part::id);
    for (const std::string& part : request.parts) choice_in_call(part, known, "part");
    return {file, translator.export_to(file, tag, request)};
  }

  std::string file_;
  Names only_;
  bool wants_all_ = false;
};

class ImportCommand final : public ExchangeCommand {
 public:
  std::string name() const override { return "translate import"; }
  std::string summary() const override { return "Check a translator's file, and store it with the kit"; }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.text("FILE", "", file_, "The .po, .xliff, .csv, .tsv, .xlsx or .ods file");
    arguments.flag("--strict", request_.is_strict, "Store nothing if there is a warning");
    arguments.flag("--partial", request_.is_partial,
                   "Store the good entries, and mark the faulty ones for review");
  }

  std::pair<std::string, Progress> exchange(const Exchange& translator, const Kit& /*kit*/,
                                            const Locales& locales, const std::string& tag) const override {
    return {locales.place_for(tag).string(), translator.import_from(file_, tag, request_)};
  }

  std::string file_;
  ImportRequest request_;
};

class StatusCommand final : public Command {
 public:
  std::string name() const override { return "translate status"; }
  std::string summary() const override {
    return "Count the translated, stale and missing texts of each language";
  }

  void declare(Arguments& arguments) override {
    declare_kit(arguments, kit_, false);
    declare_deck_options(arguments);
    arguments.flag("--json", json_, "Print the result as JSON");
  }

  bool run(const Invocation& call) const override {
    const Kit kit = load(kit_, call);
    const Locales locales(kit, call.workspace.bundle(), locales_folder(), call.diagnostics);
    Report report;
    for (const std::string& tag : locales.languages()) {
      call.diagnostics.attempt([&] {
        const Progress progress = progress_of(locales.merged(tag), kit);
        report.text += fmt::format("{:<8} {}\n", tag, in_words(progress));
        report.json.emplace_back(tag, Record{{"translated", progress.translated},
                                             {"stale", progress.stale},
                                             {"missing", progress.missing}});
      });
    }
    call.diagnostics.stop_on_error();
    if (report.text.empty())
      report.text = fmt::format("'{}' is in {}, and has no translations.\n", kit.name, kit.language);
    call.out << (json_ ? to_json(report.json) : report.text);
    return true;
  }

 private:
  std::string kit_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> translate_export_command() { return std::make_unique<TranslateExportCommand>(); }
std::unique_ptr<Command> translate_import_command() { return std::make_unique<ImportCommand>(); }
std::unique_ptr<Command> translate_status_command() { return std::make_unique<StatusCommand>(); }

}  // namespace hustings
