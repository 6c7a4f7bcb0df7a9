#include "engine/alberta/deck.hpp"

#include <algorithm>
#include <utility>

namespace hustings::alberta {

Deck::Deck(int cards) : unseen_(static_cast<std::uint8_t>(cards)) {
  for (std::size_t card = 0; card < unseen_; ++card) cards_[card] = static_cast<CardId>(card);
}

void Deck::draw(CardId card) {
  CardId* const end = cards_.data() + size() + discards_;
  CardId* const place = std::find(cards_.data(), end, card);
  auto* const freed = std::copy(place + 1, end, place);
  *freed = CardId{};
  --(unseen_ > 0 ? unseen_ : under_);
}

void Deck::put_under(CardId card) {
  CardId* const place = cards_.data() + size();
  std::copy_backward(place, place + discards_, place + discards_ + 1);
  *place = card;
  ++under_;
}

void Deck::discard(CardId card) {
  cards_[static_cast<std::size_t>(size()) + discards_] = card;
  ++discards_;
}

void Deck::reshuffle() {
  unseen_ = std::exchange(discards_, 0);
  std::sort(cards_.data(), cards_.data() + unseen_);
}

}  // namespace hustings::alberta
