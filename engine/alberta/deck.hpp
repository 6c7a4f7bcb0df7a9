// Which of Alberta's cards are unseen, and which are discarded.

#pragma once

#include <array>
#include <cstdint>

namespace hustings::alberta {

/// A card, by its place in the kit's list, from 0.
enum class CardId : std::uint8_t {};

inline constexpr int kMaxCards = 200;

/// The deck as the table knows it. Cards that nobody has seen since the shuffle have no order: each draw
/// among them is a chance move. Under them lie the played events, in the order in which they were put there.
class Deck {
 public:
  Deck() = default;
  explicit Deck(int cards);

  /// How many cards could be on top. It is 0 when the deck is empty.
  int candidates() const { return unseen_ > 0 ? unseen_ : static_cast<int>(under_ > 0); }
  CardId candidate(int index) const { return cards_[static_cast<std::size_t>(index)]; }
  int size() const { return unseen_ + under_; }
  int discards() const { return discards_; }

  void draw(CardId card);
  void put_under(CardId card);
  void discard(CardId card);
  /// Shuffles the discards into an empty deck.
  void reshuffle();

  bool operator==(const Deck&) const = default;

 private:
  std::array<CardId, kMaxCards> cards_{};  // The unseen, then those under them, then the discards.
  std::uint8_t unseen_ = 0;
  std::uint8_t under_ = 0;
  std::uint8_t discards_ = 0;
};

}  // namespace hustings::alberta
