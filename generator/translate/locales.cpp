#include "generator/translate/locales.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "generator/l10n/pseudo.hpp"
#include "generator/translate/merge.hpp"
#include "generator/translate/review.hpp"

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
  file.set_field("X-Source-Language", kit.language);
  file.set_field(kKitField, kit.name);
}

}  // namespace

Locales::Locales(const Kit& kit, const Bundle& bundle, fs::path extra, Diagnostics& diagnostics)
    : kit_(kit),
      extra_(std::move(extra)),
      messages_(kit.catalogue.translatable()),
      common_files_(catalogues_in(bundle.data(), "common/locales/", diagnostics)),
      own_files_(kit.is_lone_deck ? Files() : catalogues_in(kit.folder, "locales/", diagnostics)) {
  if (extra_.empty()) return;
  if (bundle.files().kind_of(extra_) != FileSystem::Kind::folder)
    diagnostics.note({}, fmt::format("there was no folder {} to read catalogues from", extra_.string()));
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
  tags.erase(kit_.language);
  return {tags.begin(), tags.end()};
}

std::string Locales::meant_by(const std::string& argument, const Names& known) {
  const auto tag = canonical_tag(argument);
  if (!tag) fail_usage(fmt::format("'{}' is not a language tag", argument), "such as en or fr-CA");
  if (std::ranges::count(known, *tag) > 0) return *tag;
  Names narrower;
  std::ranges::copy_if(known, std::back_inserter(narrower),
                       [&](const std::string& each) { return each.starts_with(*tag + "-"); });
  if (narrower.size() > 1) fail_usage(fmt::format("'{}' could mean {}", argument, either(narrower)));
  return narrower.empty() ? *tag : narrower.front();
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

PoFile Locales::merged(const std::string& tag) const {
  PoFile common{.entries = layer(common_files_, tag).entries};
  std::erase_if(common.entries, [](const PoEntry& entry) { return entry.obsolete; });
  for (std::size_t i = 0; i < messages_.size(); ++i) {
    if (!kit_.catalogue.is_default(*messages_[i]))
      common.entries[i] = {messages_[i]->id, messages_[i]->source};
  }
  PoFile all = overlay(layer(extra_files_, tag), overlay(layer(own_files_, tag), common));
  fill_header(all, kit_, tag);
  return all;
}

std::shared_ptr<const Language> Locales::edition(const std::string& tag, const PoFile& catalogue,
                                                 Diagnostics& diagnostics) const {
  const auto source = std::make_shared<const Language>(kit_.language, kit_.currency);
  const auto language = std::make_shared<Language>(tag, kit_.currency);
  std::map<std::string, Location> stale;
  for (const PoEntry& entry : catalogue.entries) {
    if (entry.fuzzy && !entry.obsolete) stale[entry.context] = entry.where;
  }
  language->translate_from(source, review(catalogue, kit_.catalogue, *source, *language, diagnostics), stale);
  return language;
}

std::shared_ptr<const Language> Locales::edition(const std::string& tag, Diagnostics& diagnostics) const {
  if (tag == kit_.language) return std::make_shared<const Language>(tag, kit_.currency);
  return edition(tag, pseudo_for(tag) == Pseudo::none ? merged(tag) : PoFile(), diagnostics);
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
  const PoFile common = layer(common_files_, tag);
  const PoFile between = layer(extra_.empty() ? Files() : own_files_, tag);
  std::vector<PoEntry> kept;
  for (std::size_t i = 0; i < catalogue.entries.size(); ++i) {
    const PoEntry& entry = catalogue.entries[i];
    const bool is_bundled = i < messages_.size() && kit_.catalogue.is_default(*messages_[i]) &&
                            is_current(entry) && is_current(common.entries[i]) &&
                            entry.text == common.entries[i].text &&
                            entry.comments == common.entries[i].comments && between.entries[i].text.empty();
    if (!is_bundled) kept.push_back(entry);
  }
  catalogue.entries = std::move(kept);
  return catalogue;
}

}  // namespace hustings
