#include <fmt/format.h>

#include <algorithm>

#include "generator/games/alberta/card_wording.hpp"
#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {
namespace {

constexpr int kLargestBonus = 100;

int read_trait_value(const Node& value, Trait trait) {
  switch (kTraits[trait].kind) {
    case TraitSpec::Kind::flag: return value.as_bool() ? 1 : 0;
    case TraitSpec::Kind::cap: return value.text == "none" ? kNoCap : value.as_int(0, kLargestNumber);
    case TraitSpec::Kind::number:
      return trait == Trait::oppo_hit_from ? value.as_int(1, Die::kSides) : value.as_int(0, kLargestNumber);
    case TraitSpec::Kind::bonus: break;
  }
  const int bonus = value.as_int(-kLargestBonus, kLargestBonus);
  if (bonus == 0) fail(value.where, "a bonus of 0 does nothing", "leave the trait out");
  return bonus;
}

/// The fields that the parties and the undecided share.
Record read_identity(const GameFiles& files, const Fields& fields, const std::string& id, Bloc holder) {
  const std::string prefix = holder == Bloc::undecided ? "undecided." : "parties." + id + ".";
  Record record{{"id", id}, {"die", face_of(holder).pips()}};
  for (const char* key : {"name", "short", "mention", "code"})
    record.emplace_back(key, files.catalogue.add(prefix + key, fields[key]));
  record.emplace_back("emblem", Joined{{fields["emblem"].as_text()}, fields["emblem"].where});
  return record;
}

/// Baggage that replaces a usual number is good or bad only in comparison with it.
void warn_if_inverted(const Node& node, const std::vector<TraitChange>& traits, const Rules& rules,
                      Diagnostics& diagnostics) {
  for (const TraitChange change : traits) {
    if (change.trait != Trait::oppo_hit_from && change.trait != Trait::start_money) continue;
    const int usual = change.trait == Trait::start_money ? rules.money.start : rules.oppo.hit_from;
    const bool is_weakness = node.key == "weakness";
    if (usual == 0 || change.value == usual || (change.value < usual) == is_weakness) continue;
    diagnostics.add({fmt::format("this {} is {} than the usual {} of {}", node.key,
                                 is_weakness ? "better" : "worse", kTraits[change.trait].id, usual),
                     node.key_where,
                     {},
                     Diagnostic::Severity::warning,
                     "data-numbers"});
  }
}

Value read_baggage(const GameFiles& files, const Node& node, Party party, Data& data) {
  const Fields fields(node, {"title", "traits", "text", "flavour"}, files.diagnostics);
  const std::string prefix = fmt::format("parties.{}.{}.", data.id_of(party), node.key);
  std::vector<TraitChange> traits;
  if (const Node* given = fields.find("traits")) {
    if (given->as_map().empty() && fields.find("text") == nullptr)
      fail(given->where, "baggage needs a trait or a text");
    traits = read_traits(*given, false, files.diagnostics);
  }
  for (const TraitChange change : traits) {
    const TraitSpec& spec = kTraits[change.trait];
    if (spec.kind != TraitSpec::Kind::bonus &&
        std::ranges::count(data.rules.baggage[party], change.trait, &TraitChange::trait) > 0)
      fail(fields["traits"].find(spec.id)->key_where,
           fmt::format("the weakness and the strength both set '{}'", spec.id));
  }
  data.rules.baggage[party].insert(data.rules.baggage[party].end(), traits.begin(), traits.end());

  warn_if_inverted(node, traits, data.rules, files.diagnostics);
  if (node.key == "weakness") data.weaknesses[party] = {traits, node.key_where};

  const CardWording wording(data, files.catalogue);
  const Value text =
      fields.find("text") == nullptr && fields.find("traits") != nullptr
          ? wording.traits(traits, node.where)
          : with_arguments(files.catalogue.add(prefix + "text", fields["text"]), wording.numbers_in(traits));
  if (fields.find("text") != nullptr) data.texts.own_texts.push_back({text});
  const Node* flavour = fields.find("flavour");
  return Record{
      {"title", files.catalogue.add(prefix + "title", fields["title"])},
      {"text", text},
      {"flavour", flavour == nullptr ? Value() : files.catalogue.add(prefix + "flavour", *flavour)}};
}

Value read_party(const GameFiles& files, const Node& node, Party party, Data& data) {
  const Fields fields(node,
                      {"name", "short", "mention", "code", "emblem", "portrait", "weakness", "strength"},
                      files.diagnostics);
  Record record = read_identity(files, fields, node.key, bloc(party));
  record.emplace_back("portrait", Joined{{fields["portrait"].as_text()}, fields["portrait"].where});
  for (const char* side : {"weakness", "strength"})
    record.emplace_back(side, read_baggage(files, fields[side], party, data));

  const Traits traits = data.rules.traits_of(party);
  const CardWording wording(data, files.catalogue);
  Record in_force;
  for (const Trait trait : SmallSet<Trait>::first(kTraitCount))
    in_force.emplace_back(kTraits[trait].id, wording.number_in({trait, traits[trait]}));
  record.emplace_back("traits", std::move(in_force));
  return record;
}

}  // namespace

Names Data::names_of(Party party, const Say& say) const {
  Names names{id_of(party)};
  for (const char* field : {"code", "short", "name", "mention"}) {
    names.push_back(source_of(field_of(party, field)));
    if (say) names.push_back(say(field_of(party, field)));
  }
  return names;
}

std::optional<Party> Data::party_called(std::string_view name, const Say& say) const {
  // One party's id may be another's code.
  for (const Party party : kAllParties) {
    if (id_of(party) == name) return party;
  }
  for (const Party party : kAllParties) {
    if (std::ranges::count(names_of(party, say), folded(name), folded) > 0) return party;
  }
  return std::nullopt;
}

std::vector<TraitChange> read_traits(const Node& map, bool for_staff, Diagnostics& diagnostics) {
  Names ids;
  for (const TraitSpec& spec : kTraits) ids.emplace_back(spec.id);
  std::vector<TraitChange> changes;
  for (const Node& value : map.as_map()) {
    diagnostics.attempt([&] {
      const auto trait = static_cast<Trait>(value.key_node().as_choice(ids, "trait"));
      if (for_staff && kTraits[trait].kind == TraitSpec::Kind::number) {
        fail(value.key_where, fmt::format("only a party's baggage can set '{}'", value.key));
      }
      changes.push_back({trait, read_trait_value(value, trait)});
    });
  }
  return changes;
}

void read_parties(const GameFiles& files, const Fields& rules, Data& data) {
  const std::span<const Node> given = rules["parties"].as_map();
  if (given.size() != kPartyCount) {
    fail(given.size() > kPartyCount ? given.back().key_where : rules["parties"].key_where,
         fmt::format("the party die has room for {} parties, and there are {}", kPartyCount, given.size()),
         given.size() > kPartyCount ? suggest(given.back().key, {given[0].key, given[1].key, given[2].key,
                                                                 given[3].key, given[4].key})
                                    : "");
  }
  for (const Node& node : given) {
    if (node.key == "undecided") fail(node.key_where, "'undecided' cannot be a party's id");
    data.party_ids.push_back(node.key_node().as_id());
  }
  Record parties;
  for (const Party party : kAllParties) {
    const Node& node = given[static_cast<std::size_t>(party)];
    data.parties[party] = Record{
        {"mention", node.key}, {"emblem", node.key}};  // Lets the cards be read even if this party cannot be.
    files.diagnostics.attempt([&] { data.parties[party] = read_party(files, node, party, data); });
    parties.emplace_back(node.key, data.parties[party]);
  }
  files.diagnostics.attempt([&] {
    const Fields fields(rules["undecided"], {"name", "short", "mention", "code", "emblem"},
                        files.diagnostics);
    const Value undecided = read_identity(files, fields, "undecided", Bloc::undecided);
    List blocs(data.parties.begin(), data.parties.end());
    blocs.push_back(undecided);
    data.values.insert(data.values.end(), {{"parties", parties}, {"undecided", undecided}, {"blocs", blocs}});
  });
}

}  // namespace hustings::alberta
