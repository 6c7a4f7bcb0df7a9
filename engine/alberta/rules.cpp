#include "engine/alberta/rules.hpp"

namespace hustings::alberta {

Traits Rules::traits_of(Party party) const {
  Traits traits;
  traits.change({Trait::start_money, money.start});
  traits.change({Trait::oppo_hit_from, oppo.hit_from});
  traits.change({Trait::can_dogwhistle, 1});
  traits.change({Trait::fundraise_cap, kNoCap});
  for (const TraitChange change : baggage[party]) traits.change(change);
  return traits;
}

int Rules::setup_rolls() const {
  std::size_t rolls = setup.polls.size() - 1;
  while (rolls > 0 && setup.polls[rolls - 1] == setup.polls.back()) --rolls;
  return static_cast<int>(rolls);
}

int Rules::undecided_at_start() const {
  const bool takes_rest = setup.start == Setup::Start::flat && rulings[Ruling::flat_start] != Reading::none;
  return takes_rest ? kEveryone - kPartyCount * setup.flat : setup.undecided;
}

}  // namespace hustings::alberta
