// Template files and their imports.

#pragma once

#include <exception>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generator/base/folder.hpp"
#include "generator/template/element.hpp"

namespace hustings {

using Palette = std::map<std::string, Colour, std::less<>>;

/// A template file, with everything that it imports.
struct Template {
  Location where;
  std::optional<Expression> size;
  std::optional<bool> landscape;
  Palette colours;
  std::vector<Expression> values;  ///< Each has a key, and may use those before it.
  std::map<std::string, std::shared_ptr<const std::vector<Setting>>, std::less<>> styles;
  std::map<std::string, std::shared_ptr<const Element>, std::less<>> components;
  std::vector<Element> pages;
  std::set<SourcePtr> sources;

  /// Whether it is, or imports, a template of this name.
  bool builds_on(const std::string& name) const;
  /// Whether some expression in it can ask a card for a field of this name.
  bool mentions(const std::string& field) const;
};

/// The keys of a template file, apart from a lone page's element.
const Names& template_keys();

/// Finds and reads templates, each once.
class TemplateLibrary {
 public:
  /// A folder, and the subfolder of it that holds templates.
  struct SearchFolder {
    Folder folder;
    std::string prefix;
  };

  /// Earlier folders win.
  explicit TemplateLibrary(std::vector<SearchFolder> folders) : folders_(std::move(folders)) {}

  std::shared_ptr<const Template> load(const std::string& name, const Location& where,
                                       Diagnostics& diagnostics);
  /// One that has been parsed already.
  Template read(const Node& file, Diagnostics& diagnostics);

  /// Throws at `where` if there is none of this name.
  std::filesystem::path locate(const std::string& name, const Location& where) const;

 private:
  struct Loaded {
    std::shared_ptr<const Template> source;
    std::exception_ptr failure;
  };

  std::vector<SearchFolder> folders_;
  std::map<std::filesystem::path, Loaded> loaded_;
  std::vector<std::filesystem::path> loading_;
};

}  // namespace hustings
