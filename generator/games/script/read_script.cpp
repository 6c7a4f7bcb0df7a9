// Reading a kit's Lua files, and running them for the first time.

#include <fmt/format.h>

#include "generator/games/script/faults.hpp"

namespace hustings::script {
namespace {

constexpr const char* kCarried = "script";
constexpr std::size_t kMostFiles = 64;

/// A recorded game has each file as its lines, so that it can be read.
Node as_carried(const File& file) {
  Node lines{.kind = Node::Kind::list, .key = file.name};
  for (std::size_t start = 0; start < file.text.size();) {
    const std::size_t end = std::min(file.text.find('\n', start), file.text.size());
    lines.items.push_back(
        {.kind = Node::Kind::scalar, .text = file.text.substr(start, end - start), .quoted = true});
    start = end + 1;
  }
  return lines;
}

/// Null if there is none.
SourcePtr find_file(const GameFiles& files, const std::string& name, const Location& asked_at) {
  if (files.keep) {
    const auto path = files.folder.find(name + ".lua", asked_at);
    return path ? read_source(files.folder.files(), *path) : nullptr;
  }
  const Node carried = files.find(kCarried).value_or(Node());
  const Node* lines = carried.find(name);
  if (lines == nullptr) return nullptr;
  std::string text;
  for (const Node& line : lines->as_list()) text += line.as_text() + "\n";
  return make_source(name + ".lua", text);
}

/// The engine reads no files, so it says which it lacks, and is run again with that.
void load_files(const GameFiles& files, Data& data, Program& program) {
  SourcePtr source = find_file(files, "rules", {});
  if (!source) {
    fail(files.rules.find("ruleset")->where,
         files.keep ? "the kit has no rules.lua" : "this recorded game carries no script",
         "it defines setup(players) and step(game)");
  }
  for (std::string name = "rules";;) {
    data.sources.push_back(source);
    program.files.push_back({name, source->text});
    const auto machine = std::make_unique<Machine>(program);
    data.definitions = machine->definitions();
    if (machine->status() != Machine::Status::failed) return;
    Diagnostic problem = diagnostic_of(machine->fault(), data);
    name = machine->fault().lacking_file;
    if (!name.empty() && program.files.size() == kMostFiles)
      fail(problem.where, fmt::format("the script is past the limit of {} files", kMostFiles));
    source = name.empty() ? nullptr : find_file(files, name, problem.where);
    if (source) continue;
    if (!name.empty()) problem.hint = suggest(name, files.folder.list("", ".lua"));
    throw Error(problem);
  }
}

bool calls(const Program& program, std::string_view function) {
  return std::ranges::any_of(program.files, [&](const File& file) {
    const std::string& text = file.text;
    for (std::size_t at = text.find(function); at != std::string::npos; at = text.find(function, at + 1)) {
      const bool starts_word = at == 0 || std::isalnum(static_cast<unsigned char>(text[at - 1])) == 0;
      const std::size_t next = text.find_first_not_of(' ', at + function.size());
      if (starts_word && next != std::string::npos &&
          std::string_view("(\"'").find(text[next]) != std::string_view::npos)
        return true;
    }
    return false;
  });
}

void list_invariants(Data& data, const Program& program) {
  for (const Function& invariant : data.definitions.invariants) {
    const Location where = location_of(invariant.line, data);
    require_check_id(invariant.name, where, "an invariant");
    if (std::ranges::count(program.rulings, invariant.name, &Ruling::id) > 0)
      fail(where, fmt::format("'{}' names both an invariant and a ruling", invariant.name));
    const Value claim = data.words.find("invariants." + invariant.name);
    data.claims.push_back(claim.is_none() ? "it is true between steps" : source_of(claim));
    data.invariants.push_back({invariant.name, data.claims.back()});
  }
  data.invariants.insert(data.invariants.end(), {kScriptErrors, kLegalMove, kStateInPosition, kWithinLimits});
}

}  // namespace

void read_script(const GameFiles& files, Data& data, Program program) {
  load_files(files, data, program);
  list_invariants(data, program);
  data.has_sayings = calls(program, "say");
  data.has_secrets = data.definitions.unseen.exists() || calls(program, "choose_together");
  if (files.keep) {
    Node carried{.kind = Node::Kind::map};
    for (const File& file : program.files) carried.items.push_back(as_carried(file));
    files.keep(kCarried, carried);
  }
  data.pool = std::make_shared<Pool>(std::move(program));
}

}  // namespace hustings::script
