// A kit's data files, with what --set changes in them.

#pragma once

#include <map>
#include <set>

#include "generator/base/folder.hpp"
#include "generator/formats/setting.hpp"

namespace hustings {

/// Every data file of a kit is read through this, so that a key can reach any value.
class DataFiles {
 public:
  /// A single value, and the key that sets it.
  struct Entry {
    std::string key;
    std::string text;
    Location where;  ///< In its file, even if a setting has replaced it.
  };

  /// A cell to change, by its place in what `set_cells` was given.
  struct CellChange {
    std::size_t row;
    std::size_t column;
    Node cell;
  };

  /// `stand_ins` are read in place of the files of their names, which need not exist.
  DataFiles(Folder folder, const Names& settings, std::map<std::string, SourcePtr> stand_ins = {});

  /// A YAML file, if the kit has it.
  std::optional<Node> find(const std::string& name, Diagnostics& diagnostics);
  bool has_setting_for(const std::string& name) const;

  /// Whether `set_cells` has any use for a deck.
  bool wants_decks() const { return has_rules_ || !uses_.empty(); }
  /// `rows` is a list of maps of cells, each with an `id`. A workbook's sheets come one by one.
  std::vector<CellChange> set_cells(const std::filesystem::path& file, const std::string& sheet, Node rows);

  /// Reports each setting that has changed nothing, once all the files have been read.
  void require_settings_used(Diagnostics& diagnostics) const;

  /// The single values that a key names, in a kit with rules. In its path, `*` stands for any one name and
  /// `**` for any run of them. Throws if the kit reads no such file.
  std::vector<Entry> values_at(const DataKey& key) const;

 private:
  struct File {
    std::string name;
    std::string sheet;
    Node values;
    bool is_deck = false;
  };

  struct Use {
    DataSetting setting;
    std::set<std::string> sheets{};  ///< Those that it changed. A YAML file has one, with no name.
  };

  bool names_file(const DataKey& key, const std::filesystem::path& file) const;
  std::vector<const File*> files_named(const DataKey& key) const;
  void keep(File file);
  void require_used(const Use& use) const;

  Folder folder_;
  std::vector<Use> uses_;
  std::map<std::string, SourcePtr> stand_ins_;
  bool has_rules_;
  std::vector<File> files_;
  std::map<const Source*, Location> replaced_;  // Where the value stood, by its setting's source.
};

}  // namespace hustings
