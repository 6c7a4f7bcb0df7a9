#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {
namespace {

void read_prices(const Node& node, Prices& prices, Diagnostics& diagnostics) {
  std::vector<std::pair<std::string, double*>> entries{{"waffle", &prices.waffle},
                                                       {"missed_turn", &prices.missed_turn},
                                                       {"space", &prices.space},
                                                       {"oil_step", &prices.oil_step}};
  for (const Trait trait : SmallSet<Trait>::first(kTraitCount)) {
    if (kTraits[trait].kind != TraitSpec::Kind::number)
      entries.emplace_back(kTraits[trait].id, &prices.traits[trait]);
  }
  Names keys;
  for (const auto& entry : entries) keys.push_back(entry.first);
  const Fields fields(node, keys, diagnostics);
  for (const auto& entry : entries)
    diagnostics.attempt([&] { *entry.second = fields[entry.first].as_number(-kEveryone, kEveryone); });
}

}  // namespace

void read_balance(const Node& node, Data& data, Diagnostics& diagnostics) {
  const Fields fields(node, {"helps", "unluckiest", "worth"}, diagnostics);
  Balance& balance = data.balance;
  diagnostics.attempt([&] {
    const Fields bounds(fields["helps"], {"min", "max"}, diagnostics);
    balance.helps_where = fields["helps"].key_where;
    balance.least_helping = bounds["min"].as_int(0, kEveryone);
    balance.most_helping = bounds["max"].as_int(balance.least_helping, kEveryone);
  });
  diagnostics.attempt([&] {
    balance.unluckiest_where = fields["unluckiest"].where;
    if (fields["unluckiest"].text != "none") balance.unluckiest = data.party_named(fields["unluckiest"]);
  });
  read_prices(fields["worth"], balance.prices, diagnostics);
}

}  // namespace hustings::alberta
