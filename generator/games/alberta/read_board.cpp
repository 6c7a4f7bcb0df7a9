#include <fmt/format.h>

#include <utility>

#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {
namespace {

Record action_values(const Catalogue& catalogue) {
  Record actions;
  for (const std::string_view id : kActionIds) {
    actions.emplace_back(id, Record{{"id", id},
                                    {"name", catalogue.phrase(fmt::format("actions.{}.name", id))},
                                    {"brief", catalogue.phrase(fmt::format("actions.{}.brief", id))}});
  }
  return actions;
}

class BoardReader {
 public:
  BoardReader(const GameFiles& files, Data& data)
      : files_(files),
        board_(data.board),
        labels_(data.space_labels),
        actions_(action_values(files.catalogue)) {}

  Record read(const Node& file) {
    const std::span<const Node> nodes = file.as_list();
    if (nodes.size() < 3 || nodes.size() > kMaxSpaces)
      fail(file.where, fmt::format("a board has 3 to {} spaces", kMaxSpaces));
    List spaces;
    bool complete = true;
    for (const Node& node : nodes) {
      board_.spaces.emplace_back();
      complete &=
          files_.diagnostics.attempt([&] { spaces.push_back(read_space(node, &node == &nodes.back())); });
    }
    if (complete && board_.debate == 0)
      fail(file.where, "the board has no Debate", "give one space 'kind: debate'");
    return {{"actions", actions_}, {"board", Record{{"spaces", spaces}, {"debate", board_.debate}}}};
  }

 private:
  Value read_space(const Node& node, bool is_last) {
    const Fields fields(node, {"id", "name", "kind", "actions"}, files_.diagnostics);
    const std::string& id = fields["id"].as_new_id(ids_, "spaces");
    labels_.push_back({id, fields["name"].as_text(), fields["id"].where});
    const std::string kind = read_kind(node, is_last);
    List actions;
    if (kind == "stop") {
      actions = read_actions(fields["actions"]);
    } else if (const Node* given = fields.find("actions")) {
      fail(given->key_where, fmt::format("a space of kind '{}' has no actions", kind));
    }
    return Record{{"id", id},
                  {"number", board_.election_day()},
                  {"kind", kind},
                  {"name", files_.catalogue.add("board." + id + ".name", fields["name"])},
                  {"actions", actions}};
  }

  std::string read_kind(const Node& node, bool is_last) {
    static const Names kKinds{"stop", "writ-drop", "debate", "election-day"};
    const Node* given = node.find("kind");
    std::string kind = given == nullptr ? "stop" : kKinds[given->as_choice(kKinds, "kind of space")];
    const Location& where = given == nullptr ? node.where : given->where;
    const int place = board_.election_day();
    if ((kind == "writ-drop" && place > 0) || (kind == "election-day" && !is_last)) {
      throw Error({.message = fmt::format("nobody can reach the spaces {} this one",
                                          kind == "writ-drop" ? "before" : "after"),
                   .where = where,
                   .hint = "the trail runs from the first space to the last",
                   .check = "board-reachable",
                   .claim = "every space can be reached"});
    }
    if (kind != "writ-drop" && place == 0) fail(where, "the first space needs 'kind: writ-drop'");
    if (kind != "election-day" && is_last) fail(where, "the last space needs 'kind: election-day'");
    if (kind == "debate" && std::exchange(board_.debate, place) != 0)
      fail(where, "the board already has a Debate");
    return kind;
  }

  List read_actions(const Node& list) {
    if (list.as_list().empty()) fail(list.where, "a stop needs at least one action");
    List shown;
    for (const Node& name : list.items) {
      const std::size_t index = name.as_choice(Names(kActionIds.begin(), kActionIds.end()), "action");
      const auto action = static_cast<Action>(index);
      if (board_.spaces.back().has(action))
        fail(name.where, fmt::format("this space has '{}' twice", name.text));
      board_.spaces.back().add(action);
      shown.push_back(actions_[index].second);
    }
    return shown;
  }

  const GameFiles& files_;
  Board& board_;
  std::vector<Label>& labels_;
  Record actions_;
  Names ids_;
};

}  // namespace

void read_board(const GameFiles& files, Data& data) {
  const Record values = BoardReader(files, data).read(files.read("board"));
  data.values.insert(data.values.end(), values.begin(), values.end());
}

}  // namespace hustings::alberta
