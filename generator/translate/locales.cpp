#include "generator/translate/locales.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "generator/l10n/pseudo.hpp"
#include "generator/translate/offered.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

std::map<std::string, fs::path> catalogues_in(const Folder& folder, const std::string& subfolder,
                                              Diagnostics& diagnostics) {
  std::map<std::string, fs::path> files;
  for (const std::string& name : folder.list(subfolder, ".po")) {
    const bool is_passed_over = name.starts_with('.') || name.find('/') != std::string::npos;
    const auto path = is_passed_over ? std::nullopt : folder.find(subfolder + name + ".po");
    if (!path) continue;
    const auto tag = canonical_tag(name);
    if (!tag) {
      diagnostics.warn({}, fmt::format("{} is not used, as its name is no language tag", path->string()),
                       "name it as fr-CA.po is");
    } else if (!files.emplace(*tag, *path).second) {
      fail({}, fmt::format("{} and {} are both for {}", files[*tag].string(), path->string(), *tag));
    }
  }
  return files;
}

void note_overruled_cells(const PoFile& merged, const Catalogue& catalogue, const std::string& tag,
                          Diagnostics& diagnostics) {
  if (!catalogue.translating_cells().contains(tag)) return;
  std::map<std::string, std::string> texts;
  for (const PoEntry& entry : merged.entries) texts.emplace(entry.context, entry.text);
  for (const auto& [cell, source] : catalogue.translating_cells().at(tag)) {
    if (!texts.contains(source->id) || texts.at(source->id) == cell->source) continue;
    diagnostics.add({.message = fmt::format("this cell is not used, as a catalogue has another text for '{}'",
                                            source->id),
                     .where = cell->where,
                     .severity = Diagnostic::Severity::note,
                     .kind = "overruled cell",
                     .item = source->id});
  }
}

}  // namespace

void fill_header(PoFile& file, const Kit& kit, std::string tag) {
  std::ranges::replace(tag, '-', '_');
  const std::array<std::pair<const char*, std::string>, 8> usual{{{"Project-Id-Version", kit.name},
                                                                  {"PO-Revision-Date", ""},
                                                                  {"Last-Translator", ""},
                                                                  {"Language-Team", ""},
                                                                  {"Language", tag},
                                                                  {"MIME-Version", "1.0"},
                                                                  {"Content-Type", ""},
                                                                  {"Content-Transfer-Encoding", "8bit"}}};
  for (const auto& [name, value] : usual) {
    if (file.field(name).empty()) file.set_field(name, value);
  }
  file.set_field(kSourceLanguageField, kit.language);
  file.set_field(kKitField, kit.name);
}

Locales::Locales(const Kit& kit, const Bundle& bundle, fs::path extra, Diagnostics& diagnostics)
    : kit_(kit),
      extra_(std::move(extra)),
      messages_(kit.catalogue.translatable()),
      common_files_(catalogues_in(bundle.data(), "common/locales/", diagnostics)),
      own_files_(kit.is_lone_deck ? Files() : catalogues_in(kit.folder, "locales/", diagnostics)) {
  if (extra_.empty()) return;
  if (bundle.files().kind_of(extra_) != FileSystem::Kind::folder)
    diagnostics.note({}, fmt::format("there is no folder {} yet, so it has no catalogues", extra_.string()));
  extra_files_ = catalogues_in(Folder(bundle.files(), extra_ / kit.name), "", diagnostics);
  for (const auto& [tag, path] : catalogues_in(Folder(bundle.files(), extra_), "", diagnostics)) {
    if (extra_files_.contains(tag)) continue;
    if (is_another_kits(path)) {
      diagnostics.note(
          {}, fmt::format("{} is for another kit, so '{}' does not use it", path.string(), kit.name));
    } else {
      extra_files_[tag] = path;
    }
  }
}

bool Locales::is_another_kits(const fs::path& file) const {
  const FileSystem& files = kit_.folder.files();
  if (files.kind_of(file) == FileSystem::Kind::none) return false;
  const std::string owner = read_po(files, file).field(kKitField);
  return !owner.empty() && owner != kit_.name;
}

Names Locales::languages() const {
  std::set<std::string> tags;
  for (const Files* files : {&own_files_, &extra_files_}) {
    for (const auto& file : *files) tags.insert(file.first);
  }
  for (const auto& cells : kit_.catalogue.translating_cells()) tags.insert(cells.first);
  tags.erase(kit_.language);
  return {tags.begin(), tags.end()};
}

std::string Locales::meant_by(const std::string& argument, const Names& known) {
  std::string tag = tag_in_call(argument);
  if (std::ranges::count(known, tag) > 0) return tag;
  Names narrower;
  std::ranges::copy_if(known, std::back_inserter(narrower),
                       [&](const std::string& each) { return each.starts_with(tag + "-"); });
  if (narrower.size() > 1) fail_usage(fmt::format("'{}' could mean {}", argument, either(narrower)));
  return narrower.empty() ? tag : narrower.front();
}

Names Locales::to_print(const std::string& argument) const {
  if (argument.empty()) return {kit_.language};
  Names known = languages();
  known.insert(known.begin(), kit_.language);
  if (argument == "all") return known;
  const std::string tag = meant_by(argument, known);
  if (pseudo_for(tag) == Pseudo::none && std::ranges::count(known, tag) == 0) {
    fail({}, fmt::format("'{}' has no text in {}", kit_.name, tag),
         fmt::format("it is in {}; 'translate export' starts another", fmt::join(known, ", ")));
  }
  return {tag};
}

PoFile Locales::layer(const Files& files, const std::string& tag) const {
  return merge(messages_, files.contains(tag) ? read_po(kit_.folder.files(), files.at(tag)) : PoFile());
}

/// Any region's will do, so `fr` has those of `fr-CA`. In English each is its own translation.
PoFile Locales::shared_layer(const std::string& tag) const {
  const auto alike = std::ranges::find_if(
      common_files_, [&](const auto& file) { return is_written_alike(file.first, tag); });
  const bool has_own = common_files_.contains(tag) || alike == common_files_.end();
  PoFile shared{.entries = layer(common_files_, has_own ? tag : alike->first).entries};
  shared.entries.resize(messages_.size());
  const bool is_english = is_written_alike(tag, kSharedTextsLanguage);
  for (std::size_t i = 0; i < messages_.size(); ++i) {
    const Message& message = *messages_[i];
    if (!kit_.catalogue.is_default(message)) {
      shared.entries[i] = {message.id, message.source};
    } else if (is_english) {
      shared.entries[i] = {
          .context = message.id, .source = message.source, .text = message.source, .where = message.where};
    }
  }
  return shared;
}

PoFile Locales::base_layer(const std::string& tag) const {
  PoFile columns;
  if (kit_.catalogue.translating_cells().contains(tag)) {
    for (const auto& [cell, source] : kit_.catalogue.translating_cells().at(tag)) {
      if (has_letters(source->source))
        columns.entries.push_back(
            {.context = source->id, .source = source->source, .text = cell->source, .where = cell->where});
    }
  }
  return overlay(merge(messages_, std::move(columns)), shared_layer(tag));
}

PoFile Locales::merged(const std::string& tag) const {
  PoFile all = overlay(layer(extra_files_, tag), overlay(layer(own_files_, tag), base_layer(tag)));
  fill_header(all, kit_, tag);
  return all;
}

std::shared_ptr<const Language> Locales::source_edition() const {
  const auto source = std::make_shared<Language>(kit_.language, kit_.currency);
  if (is_written_alike(kit_.language, kSharedTextsLanguage)) return source;
  Diagnostics of_bundled;
  source->translate_shared_texts(review(shared_layer(kit_.language), kit_.catalogue,
                                        Language(kSharedTextsLanguage, kit_.currency), *source,
                                        Reading::print, of_bundled));
  return source;
}

std::shared_ptr<const Language> Locales::edition(const std::string& tag, const PoFile& catalogue,
                                                 Reading reading, Diagnostics& diagnostics) const {
  const std::shared_ptr<const Language> source = source_edition();
  const auto language = std::make_shared<Language>(tag, kit_.currency);
  Diagnostics problems;
  Translations translations = review(catalogue, kit_.catalogue, *source, *language, reading, problems);
  std::map<std::string, Location> stale;
  for (const PoEntry& entry : catalogue.entries) {
    if (entry.fuzzy && !entry.obsolete) stale[entry.context] = entry.where;
  }
  if (reading == Reading::draft) {
    for (const Diagnostic& problem : problems.all()) {
      if (problem.severity == Diagnostic::Severity::error) stale.emplace(problem.entry, problem.where);
    }
    diagnostics.add_as_warnings(problems);
  } else {
    diagnostics.add(problems);
  }
  language->translate_from(source, std::move(translations), std::move(stale));
  return language;
}

std::shared_ptr<const Language> Locales::edition(const std::string& tag, Diagnostics& diagnostics,
                                                 Reading reading) const {
  if (tag == kit_.language) return source_edition();
  const PoFile catalogue = pseudo_for(tag) == Pseudo::none ? merged(tag) : PoFile();
  note_overruled_cells(catalogue, kit_.catalogue, tag, diagnostics);
  return edition(tag, catalogue, reading, diagnostics);
}

std::shared_ptr<const Language> Locales::one_edition(const std::string& argument,
                                                     Diagnostics& diagnostics) const {
  const Names tags = to_print(argument);
  if (tags.size() != 1) fail_usage("this command takes one language");
  return edition(tags.front(), diagnostics);
}

fs::path Locales::place_for(const std::string& tag) const {
  const std::string name = tag + ".po";
  if (!extra_.empty()) {
    if (extra_files_.contains(tag)) return extra_files_.at(tag);
    return is_another_kits(extra_ / name) ? extra_ / kit_.name / name : extra_ / name;
  }
  if (kit_.is_lone_deck)
    fail_usage("a lone deck has no folder to keep a translation in", "name one with --locales");
  return own_files_.contains(tag) ? own_files_.at(tag) : kit_.folder.place_for("locales/" + name);
}

PoFile Locales::for_storage(const std::string& tag, PoFile catalogue) const {
  const PoFile base = base_layer(tag);
  const PoFile between = layer(extra_.empty() ? Files() : own_files_, tag);
  const auto is_needed = [&](std::size_t i) {
    const PoEntry& entry = catalogue.entries[i];
    if (!holds_work(entry)) return is_offered(*messages_[i], kit_);
    return !is_current(entry) || !is_current(base.entries[i]) || entry.text != base.entries[i].text ||
           entry.comments != base.entries[i].comments || !between.entries[i].text.empty();
  };
  std::vector<PoEntry> kept;
  for (std::size_t i = 0; i < catalogue.entries.size(); ++i) {
    if (i >= messages_.size() || is_needed(i)) kept.push_back(catalogue.entries[i]);
  }
  catalogue.entries = std::move(kept);
  return catalogue;
}

}  // namespace hustings
