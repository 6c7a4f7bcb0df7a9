// yaml-cpp's own tree accepts duplicate keys, ignores merge keys and later documents, and loads alias bombs.
// So only its event parser is used, and the tree is built here.

#include "generator/formats/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

namespace hustings {
namespace {

/// The length of the quoted scalar that starts `text`, or nothing if its quote is never closed.
std::optional<std::size_t> quoted_length(std::string_view text) {
  const char quote = text.front();
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool escape = quote == '"' ? text[at] == '\\' : text.substr(at).starts_with("''");
    if (escape) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return std::nullopt;
}

/// yaml-cpp writes the escapes \_ and \N as single Latin-1 bytes. All else is UTF-8 by now.
std::string mend_escapes(const std::string& text) {
  std::string mended;
  int expected = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0xC0U) {
      expected = 1 + static_cast<int>(byte >= 0xE0U) + static_cast<int>(byte >= 0xF0U);
    } else if (byte >= 0x80U && expected-- <= 0) {
      mended += '\xC2';
    }
    mended += c;
  }
  return mended;
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(SourcePtr source, std::size_t start) : source_(std::move(source)), start_(start) {}

  Node take() { return std::move(root_); }

  Location at(const YAML::Mark& mark, std::size_t length = 1) const {
    const std::size_t offset = start_ + static_cast<std::size_t>(std::max(mark.pos, 0));
    return {source_, std::min(offset, source_->text.size()), length};
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (root_.kind != Node::Kind::empty || ++documents_ > 2) {
      fail(at(mark), "unexpected text after the end of the document", "a file holds one YAML document");
    }
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({{.where = at(mark)}}, anchor); }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto known = anchors_.find(anchor);
    if (known == anchors_.end()) fail(at(mark), "an alias cannot stand inside the value that it names");
    count(known->second.values - 1, at(mark));
    require_depth(known->second.depth, at(mark));
    add(known->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Node node{.kind = Node::Kind::scalar, .where = at(mark, value.size()), .text = mend_escapes(value)};
    node.quoted = tag == "!";
    if (tag != "!" && tag != "?" && tag != "tag:yaml.org,2002:str") {
      fail(at(mark, tag.size()), "YAML reads this as a tag", "put text that starts with ! in quotes");
    }
    const std::string_view rest = std::string_view(source_->text).substr(node.where.offset);
    if (rest.starts_with('"') || rest.starts_with('\'')) {
      const auto length = quoted_length(rest);
      if (!length) fail(at(mark), "this quote is never closed");
      node.where.length = *length;
    }
    const std::string_view after = rest.starts_with(value) ? rest.substr(value.size()) : "";
    if (!node.quoted && has_letters(value) && after.starts_with(" #") &&
        after.find_first_of("0123456789") == 2) {
      fail({source_, node.where.offset + value.size() + 1, 2},
           "this # starts a comment, so the rest of the text would be lost", "put the text in quotes");
    }
    const std::size_t weight = 1 + value.size() / 64;  // Aliases of long texts fill memory too.
    count(weight - 1, node.where);
    add({std::move(node), weight}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Tree {
    Node node;
    std::size_t values = 1;
    std::size_t depth = 0;
  };

  struct Open {
    Tree tree;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<Node> key{};
    std::set<std::string> keys{};
    std::vector<Node> merged{};
  };

  void count(std::size_t values, const Location& where) {
    values_ += values;
    if (values_ > kMaxYamlValues) {
      fail(where, fmt::format("the file is over the limit of {} values, aliases counted", kMaxYamlValues));
    }
  }

  void require_depth(std::size_t more, const Location& where) const {
    if (open_.size() + more > kMaxYamlDepth) {
      fail(where, fmt::format("the file is nested past the limit of {} levels", kMaxYamlDepth));
    }
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    require_depth(1, at(mark));
    open_.push_back({{{.kind = kind, .where = at(mark)}, 1, 1}, anchor});
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    for (Node& value : closed.merged) {
      if (closed.keys.insert(value.key).second) closed.tree.node.items.push_back(std::move(value));
    }
    add(std::move(closed.tree), closed.anchor);
  }

  void add(Tree tree, YAML::anchor_t anchor) {
    count(1, tree.node.where);
    if (anchor != YAML::NullAnchor) {
      count(tree.values - 1, tree.node.where);
      anchors_.insert_or_assign(anchor, tree);
    }
    if (open_.empty()) {
      if (tree.node.kind != Node::Kind::empty) root_ = std::move(tree.node);
      return;
    }
    Open& parent = open_.back();
    parent.tree.values += tree.values;
    parent.tree.depth = std::max(parent.tree.depth, tree.depth + 1);
    if (parent.tree.node.is_list()) {
      parent.tree.node.items.push_back(std::move(tree.node));
    } else if (parent.key) {
      add_entry(parent, *std::exchange(parent.key, std::nullopt), std::move(tree.node));
    } else if (tree.node.is_scalar()) {
      parent.key = std::move(tree.node);
    } else {
      fail(tree.node.where, "a key must be a word", "if this is text, put it in quotes");
    }
  }

  static void add_entry(Open& map, const Node& key, Node value) {
    if (value.kind == Node::Kind::empty) value.where = key.where;  // Its own mark is on the next line.
    if (key.text == "<<" && !key.quoted) {
      for (const Node& source : value.as_one_or_more()) {
        map.merged.insert(map.merged.end(), source.as_map().begin(), source.as_map().end());
      }
      return;
    }
    if (!map.keys.insert(key.text).second) {
      fail(key.where, fmt::format("'{}' is given twice", key.text),
           fmt::format("the first is on line {}", map.tree.node.find(key.text)->key_where.line()));
    }
    value.key = key.text;
    value.key_where = key.where;
    map.tree.node.items.push_back(std::move(value));
  }

  SourcePtr source_;
  std::size_t start_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Tree> anchors_;
  Node root_;
  std::size_t values_ = 0;
  int documents_ = 0;
};

std::string syntax_hint(const Location& where) {
  const std::string_view text = where.source->text;
  const std::size_t start = text.substr(0, where.offset).rfind('\n') + 1;
  const std::string_view line = text.substr(start, text.find('\n', start) - start);
  if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
    return "indent with spaces, not tabs";
  }
  return "check the indent and brackets; quote text that holds ': ' or starts with { [ * & % @ or a quote "
         "mark";
}

}  // namespace

Node parse_yaml_from(const SourcePtr& source, std::size_t start) {
  TreeBuilder builder(source, start);
  std::istringstream stream(source->text.substr(start));
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& problem) {
    const Location where = builder.at(problem.mark);
    fail(where, "this is not valid YAML: " + problem.msg, syntax_hint(where));
  }
  return builder.take();
}

Node parse_yaml(const SourcePtr& source) {
  // Inside brackets yaml-cpp may read to the end of the file before it reports a single value.
  const auto separators =
      std::ranges::count_if(source->text, [](char c) { return c == ',' || c == '[' || c == '{'; });
  if (static_cast<std::size_t>(separators) > 2 * kMaxYamlValues)
    fail({source, 0, 1},
         fmt::format("the file has too many commas and brackets for the limit of {} values", kMaxYamlValues));
  Node root = parse_yaml_from(source, 0);
  if (root.kind == Node::Kind::empty) fail({source, 0, 1}, "the file is empty");
  return root;
}

}  // namespace hustings
