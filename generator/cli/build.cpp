#include <fmt/format.h>

#include <algorithm>

#include "generator/base/staging.hpp"
#include "generator/cli/printing.hpp"
#include "generator/cli/watch.hpp"
#include "generator/formats/quantity.hpp"

namespace hustings {
namespace {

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

/// A bare number is in millimetres, as on the calibration page.
Point offset_in(const std::string& argument) {
  constexpr Length kFarthest = 10.0_mm;
  std::vector<Length> sides;
  const Names items = split_at_commas({argument});
  for (std::string item : items) {
    const double sign = item.starts_with('-') ? -1 : 1;
    if (item.starts_with('-') || item.starts_with('+')) item.erase(0, 1);
    const std::optional<Value> size = parse_quantity(has_letters(item) ? item : item + "mm");
    if (size && size->as<Length>() != nullptr && *size->as<Length>() <= kFarthest)
      sides.push_back(*size->as<Length>() * sign);
  }
  if (items.size() != 2 || sides.size() != 2)
    fail_usage("--back-offset takes two lengths of up to 10 mm",
               "as in --back-offset 1.5,-0.5; '--only calibration' finds them");
  return {sides[0], sides[1]};
}

Length margin_in(const std::string& argument) {
  constexpr Length kWidest = 25.4_mm;
  const std::optional<Value> size = parse_quantity(has_letters(argument) ? argument : argument + "mm");
  const Length* margin = size ? size->as<Length>() : nullptr;
  if (margin == nullptr || *margin < Length() || *margin > kWidest + kSlack)
    fail_usage("--margin takes a length of up to an inch",
               "as in --margin 3mm, or 0 for a printer that needs none");
  return std::abs((*margin - kPrinterMargin).mm()) < 0.01 ? kPrinterMargin : *margin;
}

class BuildCommand final : public PrintCommand {
 public:
  std::string name() const override { return "build"; }
  std::string summary() const override { return "Render kits as PDFs"; }

  bool run(const Invocation& call) const override {
    PrintOptions options = print_options();
    options.layout = static_cast<Layout>(choice_in_call(layout_, layout_ids(), "layout"));
    options.flip = static_cast<Flip>(choice_in_call(flip_, {"long", "short"}, "flip"));
    options.landscape_sheets = choice_in_call(sheets_, orientation_names(), "orientation") == 1;
    options.back_offset = offset_in(offset_);
    options.margin = margin_in(margin_);
    options.guides = guides_;
    options.backs_first = backs_first_;
    if (backs_first_ && options.layout != Layout::shop) fail_usage("--backs-first is for --layout shop");
    if (!watch_) {
      build(options, call);
      return true;
    }
    std::vector<std::filesystem::path> folders{call.workspace.bundle().templates().root()};
    for (const std::string& kit : kit_names()) folders.push_back(folder_of_kit(kit, call.workspace.bundle()));
    if (!locales_folder().empty()) folders.emplace_back(locales_folder());
    watch(folders, output_folder(), call, [&](const Invocation& again) { build(options, again); });
  }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.text("--layout", "duplex|gutter-fold|fronts|shop", layout_,
                   "How cards go on paper (default: duplex, where there are backs)");
    arguments.text("--flip", "long|short", flip_,
                   "The edge on which the printer turns a sheet (default: long)");
    arguments.text("--sheets", "portrait|landscape", sheets_,
                   "Which way up sheets of cards are (default: portrait)");
    arguments.text("--back-offset", "X,Y", offset_, "Move the cards' backs right and down, in mm");
    arguments.text("--margin", "LENGTH", margin_,
                   "What the printer cannot reach at each edge (default: 0.25in)");
    arguments.flag("--backs-first", backs_first_,
                   "With --layout shop, put each card's back before its front");
    arguments.flag("--guides", guides_, "Draw each card's trim, bleed and safe zone");
    arguments.flag("--watch", watch_, "Build again whenever a file is saved, until Ctrl-C");
  }

  void build(const PrintOptions& options, const Invocation& call) const {
    const std::filesystem::path folder = output_folder();
    static_cast<void>(papers());  // A wrong call is refused before any kit is read.
    std::vector<Pdf> pdfs;
    for (const KitWithRules& kit : load_kits(call)) {
      call.diagnostics.attempt([&] {
        const BuildRequest request = request_for(kit, options, options.layout == Layout::shop, call);
        std::ranges::move(build_kit(kit, call.workspace, request, call.diagnostics),
                          std::back_inserter(pdfs));
      });
    }
    call.progress({});
    require_clean(call.diagnostics);
    Staging staging(call.workspace.interruptions());
    for (const Pdf& pdf : pdfs) staging.add(folder / pdf.path, *pdf.bytes);
    staging.commit();
    if (!quiet()) call.out << listing(pdfs, folder);
  }

  std::string layout_ = "duplex";
  std::string flip_ = "long";
  std::string sheets_ = "portrait";
  std::string offset_ = "0,0";
  std::string margin_ = "0.25in";
  bool backs_first_ = false;
  bool guides_ = false;
  bool watch_ = false;
};

}  // namespace

std::unique_ptr<Command> build_command() { return std::make_unique<BuildCommand>(); }

}  // namespace hustings
