#include "tests/support/readers.hpp"

#include <fmt/format.h>
#include <qpdf/qpdf-c.h>
#include <sys/mman.h>
#include <unistd.h>

#include <fstream>
#include <map>
#include <stdexcept>

#include "generator/base/describe.hpp"
#include "generator/formats/pictures/bitmap.hpp"
#include "generator/formats/pictures/svg.hpp"
#include "generator/formats/sheets/cell_format.hpp"
#include "generator/formats/yaml.hpp"
#include "generator/impose/cut_outline.hpp"
#include "generator/kit/decks/deck_file.hpp"
#include "generator/kit/rulebook.hpp"
#include "generator/layout/pages.hpp"
#include "generator/render/pdf/document.hpp"
#include "generator/translate/glossary.hpp"
#include "generator/translate/merge.hpp"
#include "generator/translate/review.hpp"
#include "generator/translate/xliff.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/script_readers.hpp"
#include "tests/support/setting_reader.hpp"

namespace hustings::test {
namespace {

void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(claim);
}

/// For readers that take a path. It is in memory, and has no ending.
std::string as_file(const std::string& bytes) {
  static const std::string kPath = "/proc/self/fd/" + std::to_string(memfd_create("input", 0));
  std::ofstream(kPath, std::ios::binary) << bytes;
  return kPath;
}

SourcePtr as_source(const std::string& bytes) { return decode_source("input", bytes, {}); }

const Language& english() {
  static const Language kEnglish("en", "CAD");
  return kEnglish;
}

const Record& values() {
  static const Record kValues{{"n", 2},
                              {"name", "Ada"},
                              {"sum", money(500'000)},
                              {"text", Record{}},
                              {"list", List{1, 2, 3}},
                              {"card", Record{{"title", "Title"}, {"cost", 3}}},
                              {"language", Record{{"script", "Latn"}, {"script_name", "Latin"}}}};
  return kValues;
}

void read_yaml(const std::string& bytes, Diagnostics& /*diagnostics*/) {
  const std::string written = write_yaml(parse_yaml(as_source(bytes)));
  std::string again;
  require(Diagnostics().attempt([&] { again = write_yaml(parse_yaml(make_source("written", written))); }),
          "written YAML cannot be read");
  require(again == written, "YAML changed when it was written");
}

void read_catalogue(const std::string& bytes, Diagnostics& diagnostics) {
  const PoFile file = read_po(disk(), as_file(bytes));
  PoFile again;
  require(Diagnostics().attempt([&] { again = parse_po(make_source("written", write_po(file))); }),
          "a written catalogue cannot be read");
  require(std::ranges::equal(file.entries, again.entries,
                             [](const PoEntry& a, const PoEntry& b) {
                               return std::tie(a.context, a.source, a.text, a.fuzzy) ==
                                      std::tie(b.context, b.source, b.text, b.fuzzy);
                             }),
          "an entry changed when it was written");
  Catalogue catalogue;
  for (const PoEntry& entry : file.entries) catalogue.add(entry.context, entry.source, entry.where);
  static const Language kFrench("fr-CA", "CAD");
  check_glossary(review(merge(catalogue.translatable(), file), catalogue, english(), kFrench, Reading::import,
                        diagnostics),
                 catalogue, diagnostics);
}

void read_xliff(const std::string& bytes, Diagnostics& /*diagnostics*/) {
  const PoFile file = parse_xliff(as_source(bytes));
  require(Diagnostics().attempt([&] { parse_po(make_source("written", write_po(file))); }),
          "what was read from XLIFF cannot be stored");
}

void read_message(const std::string& bytes, Diagnostics& /*diagnostics*/) {
  const SourcePtr source = as_source(bytes);
  const auto any_icon = [](const std::string&) { return true; };
  const RichText escaped = parse_markup(escape_markup(source->text), any_icon);
  require(source->text.empty() || escaped.front().text == source->text, "escaped text did not stay text");
  const Value message = Catalogue().add("m", source->text, {source, 0, source->text.size()});
  parse_markup(word(message, Scope(values()), english(), {}).markup, any_icon);
}

void read_deck_at(const std::string& file, Diagnostics& diagnostics) {
  Catalogue catalogue;
  const DeckContext context{"en", true, {}, [](const std::optional<std::string>&) { return "cards"; }};
  for (const DeckFile& deck : read_deck_file(disk(), file, {}, context, catalogue, diagnostics))
    require(deck.designs.size() <= deck.cards.size(), "a design has no card");
}

/// A deck's reader goes by its file's ending, so this one is a link to the file in memory.
std::string with_ending(const std::string& file, const std::string& ending) {
  static const ScratchFolder kFolder;
  std::error_code is_there_already;
  std::filesystem::create_symlink(file, kFolder.path("input" + ending), is_there_already);
  return kFolder.path("input" + ending);
}

void read_deck(const std::string& bytes, Diagnostics& diagnostics) {
  read_deck_at(with_ending(as_file(bytes), ".csv"), diagnostics);
}

/// The bytes are the XML inside the archive.
void read_ods(const std::string& bytes, Diagnostics& diagnostics) {
  static const ScratchFolder kFolder;
  write_archive(kFolder.path("input.ods"), {{"content.xml", bytes}});
  read_deck_at(kFolder.path("input.ods"), diagnostics);
}

/// The bytes are the XML of the sheet, the shared strings and the styles, with `---` between them.
void read_xlsx(const std::string& bytes, Diagnostics& diagnostics) {
  static const ScratchFolder kFolder;
  std::map<std::string, std::string> files{
      {"_rels/.rels", "<Relationships/>"},
      {"xl/workbook.xml", "<workbook><sheets><sheet name='Cards' r:id='worksheet'/></sheets></workbook>"}};
  std::string links;
  std::size_t start = 0;
  for (const std::string kind : {"worksheet", "sharedStrings", "styles"}) {
    const std::size_t end = std::min(bytes.find("---", start), bytes.size());
    files["xl/" + kind] = bytes.substr(start, end - start);
    links += fmt::format("<Relationship Id='{0}' Type='relationships/{0}' Target='{0}'/>", kind);
    start = std::min(end + 3, bytes.size());
  }
  files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  write_archive(kFolder.path("input.xlsx"), files);
  read_deck_at(kFolder.path("input.xlsx"), diagnostics);
}

void read_bitmap(const std::string& bytes, Diagnostics& /*diagnostics*/) {
  const Picture picture = look_at_bitmap([&] { return bytes; }, "input", {});
  stored_bitmap(picture, {});
  decode_bitmap(picture, {std::min(picture.pixels.across, 7), std::min(picture.pixels.down, 5)}, {});
}

void read_shape(const std::string& bytes, Diagnostics& diagnostics) {
  const CutShape shape = read_cut_shape(parse_yaml(as_source(bytes)), diagnostics);
  diagnostics.stop_on_error();
  const CutOutline outline(shape, shape.page_in({40.0_mm, 50.0_mm}, true));
  require(!outline.line().verbs.empty(), "a shape has no outline");
}

void read_cell(const std::string& bytes, Diagnostics& /*diagnostics*/) {
  const SourcePtr source = as_source(bytes);
  const auto all = std::make_shared<const CellConventions>(
      CellConventions{{{"[coin]", ":money:"}, {"%n", "\n"}}, true, true, true, true});
  const Value cell =
      Catalogue().add(make_cell_message("c", source->text, {source, 0, source->text.size()}, all, "de"));
  parse_markup(word(cell, Scope(values()), english(), {}).markup, [](const std::string&) { return true; });
}

/// qpdf must find nothing wrong with the file, whose content it parses too.
void require_readable(const PdfPage& page, bool is_tagged) {
  Spool file;
  write_pdf({&page}, {.title = "Title", .language = "en", .is_tagged = is_tagged}, {}, file);
  const std::string bytes = file.read({0, file.size()});
  qpdf_data pdf = qpdf_init();
  qpdf_silence_errors(pdf);
  qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
  const bool is_sound = qpdf_read_memory(pdf, "page", bytes.data(), bytes.size(), nullptr) == QPDF_SUCCESS &&
                        qpdf_check_pdf(pdf) == QPDF_SUCCESS;
  qpdf_cleanup(&pdf);
  require(is_sound, "qpdf finds a fault in a page");
}

void read_template(const std::string& bytes, Diagnostics& diagnostics) {
  static const Folder kBundled(disk(), HUSTINGS_ROOT "/templates");
  static const PictureLibrary kPictures({kBundled});
  static PdfResources resources;
  static FontPool fonts({});
  const Template source = TemplateLibrary({{kBundled, ""}}).read(parse_yaml(as_source(bytes)), diagnostics);
  diagnostics.stop_on_error();
  const PageFormat format{.is_tagged = bytes.size() % 2 == 1};
  TemplateResources given{english(), kPictures, {}, diagnostics};
  given.format = format;
  for (const FramePtr& page : lay_out(source, Scope(values()), given, fonts, "the page"))
    require_readable(draw_pdf_page(*page, resources, format.is_tagged), format.is_tagged);
}

const std::map<std::string, void (*)(const std::string&, Diagnostics&)>& all_readers() {
  static const std::map<std::string, void (*)(const std::string&, Diagnostics&)> kReaders{
      {"yaml", read_yaml},
      {"po", read_catalogue},
      {"xliff", read_xliff},
      {"message", read_message},
      {"template", read_template},
      {"csv", read_deck},
      {"ods", read_ods},
      {"xlsx", read_xlsx},
      {"bitmap", read_bitmap},
      {"shape", read_shape},
      {"cell", read_cell},
      {"lua", read_lua},
      {"calls", read_calls},
      {"tables", read_referee_tables},
      {"settings", read_settings},
      {"svg",
       [](const std::string& bytes, Diagnostics& diagnostics) { parse_svg(as_source(bytes), diagnostics); }},
      {"markdown",
       [](const std::string& bytes, Diagnostics& diagnostics) {
         Catalogue catalogue;
         read_rulebook(as_source(bytes), catalogue, diagnostics);
       }},
      {"format", [](const std::string& bytes, Diagnostics& diagnostics) {
         for (const double number : {0.0, 7.0, -1234.5, 45'000.0, 1e-9, 9e14}) {
           if (!show_number(number, bytes, false) && number == 7) diagnostics.error({}, "cannot be shown");
         }
       }}};
  return kReaders;
}

}  // namespace

std::vector<std::string> readers() {
  Names names;
  for (const auto& reader : all_readers()) names.push_back(reader.first);
  return names;
}

bool feed(const std::string& reader, const std::string& bytes) {
  Diagnostics diagnostics;
  const bool finished = diagnostics.attempt([&] { all_readers().at(reader)(bytes, diagnostics); });
  require(finished || diagnostics.errors() > 0, "the input was refused without a message");
  for (const Diagnostic& problem : diagnostics.all())
    require(!problem.message.empty() && describe(problem).find('\x1b') == std::string::npos,
            "a problem has no message, or sends an escape to the terminal");
  return diagnostics.errors() == 0;
}

}  // namespace hustings::test
