#include "generator/games/alberta/referee_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/games/alberta/referee_details.hpp"
#include "generator/games/alberta/referee_specs.hpp"

namespace hustings::alberta {
namespace {

class RefereeReader {
 public:
  RefereeReader(const GameFiles& files, const Node& file, const Data& data)
      : files_(files),
        data_(data),
        fields_(file, {"simulation", "levels", "characters", "tables", "ties", "example"}, files.diagnostics),
        sheet_(files, fields_, fact_specs(data)),
        details_(files.catalogue, data) {}

  RefereeFile read() {
    const auto section = [&](const char* name, Value (RefereeReader::*reader)(const Node&)) {
      files_.diagnostics.attempt([&] { values_.emplace_back(name, (this->*reader)(fields_[name])); });
    };
    files_.diagnostics.attempt([&] { read_shared_tables(fields_["tables"]); });
    if (sheet_.tables().size() == table_ids().size()) section("characters", &RefereeReader::characters);
    section("ties", &RefereeReader::ties);
    files_.diagnostics.attempt([&] { read_handicaps(fields_["levels"]); });
    if (files_.diagnostics.errors() == 0 && sheet_.is_sound()) {
      values_.insert(values_.end(),
                     {{"tables", shared_tables()}, {"uses", details_.terms_in_use(sheet_.tables(), ties_)}});
    }
    return {sheet_, CampaignReferee(sheet_.tables(), ties_, details_.by_party()), levels_, fields_["example"],
            values_};
  }

 private:
  TableSpec spec_for(Question question, Value code) const {
    TableSpec spec = table_spec(question, data_.board);
    spec.code = std::move(code);
    spec.word_answer = [&catalogue = files_.catalogue, question](const std::string& id) {
      return word_answer(catalogue, question, id);
    };
    return spec;
  }

  void read_shared_tables(const Node& node) {
    const Fields fields(node, table_ids(), files_.diagnostics, "table");
    for (std::size_t table = 0; table < table_ids().size(); ++table) {
      const auto question = static_cast<Question>(table);
      sheet_.read_table(files_, fields[table_ids()[table]], spec_for(question, code_of(question)));
    }
  }

  Value shared_tables() const {
    Record tables;
    for (const std::string& id : table_ids()) {
      const auto question = static_cast<Question>(tables.size());
      const DecisionTable& rows = sheet_.tables()[tables.size()];
      tables.emplace_back(id, Record{{"id", id},
                                     {"code", code_of(question)},
                                     {"title", files_.catalogue.phrase("referee.tables." + id)},
                                     {"rows", sheet_.rows(tables.size())},
                                     {"plain", rows.size() == 1 && rows.front().tests.empty()},
                                     {"needed", details_.needs_table(question)}});
    }
    return tables;
  }

  Value characters(const Node& node) {
    const Fields cast(node, data_.party_ids, files_.diagnostics, "party");
    Record all;
    for (const Party party : kAllParties) {
      const std::string& id = data_.id_of(party);
      const Fields fields(cast[id], {"title", "flavour", "rows"}, files_.diagnostics);
      TableSpec spec = spec_for(Question::action, data_.field_of(party, "code"));
      spec.more_keys = RowDetails::keys();
      spec.read_more = [&](const Fields& keys, const DecisionRow& row) {
        return details_.read(keys, party, static_cast<Action>(row.answers.front()), sheet_.tables());
      };
      const auto text = [&](const char* key) {
        return files_.catalogue.add(fmt::format("referee.{}.{}", id, key), fields[key]);
      };
      all.emplace_back(id, Record{{"party", data_.parties[party]},
                                  {"title", text("title")},
                                  {"flavour", fields.find("flavour") == nullptr ? Value() : text("flavour")},
                                  {"rows", sheet_.read_table(files_, fields["rows"], spec)}});
    }
    return all;
  }

  Value ties(const Node& node) {
    const Names measures(aim_ids().begin(), aim_ids().begin() + static_cast<int>(Aim::undecided));
    List printed;
    for (const Node& name : node.as_list()) {
      const auto aim = static_cast<Aim>(name.as_choice(measures, "tie-break"));
      if (std::ranges::count(ties_, aim) > 0)
        fail(name.where, fmt::format("the list has '{}' twice", name.text));
      ties_.push_back(aim);
      printed.push_back(files_.catalogue.phrase("referee.do.aim." + name.text));
    }
    return printed;
  }

  void read_handicaps(const Node& node) {
    constexpr int kMost = 100;
    read_levels(node, {"money", "waffle", "debate", "oppo"}, files_.diagnostics,
                [&](Level level, const Fields& numbers) {
                  const auto number = [&](const char* key) {
                    return numbers.find(key) == nullptr ? 0 : numbers[key].as_int(-kMost, kMost);
                  };
                  levels_[level] = {number("money"), number("waffle"), number("debate"), number("oppo")};
                });
  }

  const GameFiles& files_;
  const Data& data_;
  Fields fields_;
  RefereeSheet sheet_;
  RowDetails details_;
  std::vector<Aim> ties_;
  PerLevel<Handicap> levels_;
  Record values_;
};

}  // namespace

std::optional<RefereeFile> read_referee(const GameFiles& files, const Data& data) {
  const std::optional<Node> file = files.find("referee");
  if (!file) return std::nullopt;
  RefereeFile read = RefereeReader(files, *file, data).read();
  files.diagnostics.stop_on_error();
  return read;
}

}  // namespace hustings::alberta
