#include "generator/template/template.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generator/formats/page_format.hpp"
#include "generator/formats/yaml.hpp"
#include "generator/template/argument.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMaxImportDepth = 16;

void set_value(Template& target, const Expression& value) {
  const auto known = std::ranges::find(target.values, value.key, &Expression::key);
  if (known == target.values.end()) {
    target.values.push_back(value);
  } else {
    *known = value;
  }
}

/// Takes over all that `other` defines. Its pages stand only until the importer gives its own.
void absorb(Template& target, const Template& other) {
  for (const auto& [name, colour] : other.colours) target.colours[name] = colour;
  for (const auto& [name, style] : other.styles) target.styles[name] = style;
  for (const auto& [name, component] : other.components) target.components[name] = component;
  for (const Expression& value : other.values) set_value(target, value);
  target.sources.insert(other.sources.begin(), other.sources.end());
  const bool has_pages = !other.pages.empty();
  if (has_pages || other.size) target.size = other.size;
  if (has_pages || other.landscape) target.landscape = other.landscape;
  if (has_pages) target.pages = other.pages;
}

void read_definition(Template& target, const std::string& section, const Node& entry,
                     Diagnostics& diagnostics) {
  if (section == "colours") {
    target.colours[entry.key] = colour_named(entry.as_text(), target.colours, entry.where);
  } else if (section == "styles") {
    target.styles[entry.key] = std::make_shared<const std::vector<Setting>>(read_style(entry, diagnostics));
  } else if (section == "components") {
    target.components[entry.key] = std::make_shared<const Element>(read_element(entry, diagnostics));
  } else {
    Expression value = compile_value(entry);
    value.key = entry.key;
    set_value(target, value);
  }
}

void read_section(Template& target, const Node& section, Diagnostics& diagnostics) {
  const std::string& key = section.key;
  if (key == "size") {
    target.size = compile_value(section);
  } else if (key == "orientation") {
    target.landscape = section.as_choice(orientation_names(), "orientation") == 1;
  } else if (key == "colours" || key == "styles" || key == "components" || key == "values") {
    for (const Node& entry : section.as_map()) {
      diagnostics.attempt([&] { read_definition(target, key, entry, diagnostics); });
    }
  }
}

/// Looks for a field's name after a dot, or in quotes, as `card[name]` and `has(card, name)` take it.
struct FieldSearch {
  const std::string& field;

  bool in(const Expression& expression) const {
    const auto* name = expression.constant.as<std::string>();
    return (name != nullptr && *name == field) || in(expression.operands);
  }
  bool in(const Setting& setting) const { return in(setting.value); }
  bool in(const Element& element) const {
    const auto in_control = [&](const auto& control) { return in(control.second); };
    return in(element.settings) || in(element.items) || in(element.overlay) ||
           std::ranges::any_of(element.controls, in_control);
  }
  template <class T>
  bool in(const std::vector<T>& items) const {
    return std::ranges::any_of(items, [&](const T& item) { return in(item); });
  }
};

bool gives_pages(const Node& section) {
  return section.key == "pages" || std::ranges::count(element_names(), section.key) > 0;
}

}  // namespace

bool Template::builds_on(const std::string& name) const {
  const std::string ending = "/" + name + ".yaml";
  return std::ranges::any_of(sources,
                             [&](const SourcePtr& source) { return source->name.ends_with(ending); });
}

bool Template::mentions(const std::string& field) const {
  const FieldSearch search{field};
  const auto in_style = [&](const auto& style) { return search.in(*style.second); };
  const auto in_component = [&](const auto& component) { return search.in(*component.second); };
  return (size && search.in(*size)) || search.in(values) || search.in(pages) ||
         std::ranges::any_of(styles, in_style) || std::ranges::any_of(components, in_component);
}

const Names& template_keys() {
  static const Names kKeys{"format", "import", "size",       "orientation", "colours",
                           "values", "styles", "components", "pages"};
  return kKeys;
}

std::shared_ptr<const Template> TemplateLibrary::load(const std::string& name, const Location& where,
                                                      Diagnostics& diagnostics) {
  const std::filesystem::path path = locate(name, where);
  if (!loaded_.contains(path)) {
    if (loading_.size() >= kMaxImportDepth)
      fail(where, fmt::format("imports nest past the limit of {}", kMaxImportDepth));
    Loaded result;
    loading_.push_back(path);
    try {
      const Node file = parse_yaml(read_source(folders_.front().folder.files(), path, where));
      result.source = std::make_shared<const Template>(read(file, diagnostics));
    } catch (const Error&) {
      result.failure = std::current_exception();
    }
    loading_.pop_back();
    loaded_[path] = result;
  }
  const Loaded& loaded = loaded_[path];
  if (loaded.failure) std::rethrow_exception(loaded.failure);
  return loaded.source;
}

/// A file that is being read is passed over, so a kit's `theme` can import the bundled `theme`.
std::filesystem::path TemplateLibrary::locate(const std::string& name, const Location& where) const {
  bool circular = false;
  for (const auto& [folder, prefix] : folders_) {
    const auto path = folder.find(prefix + name + (name.ends_with(".yaml") ? "" : ".yaml"), where);
    if (path && std::ranges::count(loading_, *path) == 0) return *path;
    circular = circular || path.has_value();
  }
  if (circular) fail(where, fmt::format("the template '{}' imports itself", name));
  Names names;
  for (const auto& [folder, prefix] : folders_)
    std::ranges::copy(folder.list(prefix, ".yaml"), std::back_inserter(names));
  fail(where, fmt::format("there is no template '{}'", name), suggest(name, names));
}

Template TemplateLibrary::read(const Node& file, Diagnostics& diagnostics) {
  require_format(file);
  Names keys = template_keys();
  keys.insert(keys.end(), element_names().begin(), element_names().end());
  const Fields fields(file, keys, diagnostics);
  Template result;
  result.where = file.where;
  result.sources = {file.where.source};
  if (const Node* imports = fields.find("import")) {
    for (const Node& name : imports->as_one_or_more())
      absorb(result, *load(name.as_text(), name.where, diagnostics));
  }
  bool has_pages = false;
  for (const Node& section : file.items) {
    diagnostics.attempt([&] {
      read_section(result, section, diagnostics);
      if (!gives_pages(section)) return;
      if (std::exchange(has_pages, true))
        fail(section.key_where, "this template already has its page", "list several under 'pages'");
      result.pages = section.key == "pages" ? read_elements(section, diagnostics)
                                            : std::vector{read_element_entry(section, diagnostics)};
    });
  }
  return result;
}

}  // namespace hustings
