// Laying out a deck's cards.

#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "generator/impose/cut_outline.hpp"
#include "generator/pipeline/designs.hpp"
#include "generator/pipeline/part_context.hpp"

namespace hustings {

/// The cards of a piece, each laid out when it is first wanted. Threads may share it.
class Deck {
 public:
  struct Side {
    FramePtr art{};    ///< Blank after an error, and null for a back that the deck lacks.
    FramePtr bled{};   ///< Null if it is a rectangle, and nothing reaches its edge.
    FramePtr bleed{};  ///< Without the art. Only pieces that are packed have it.
    std::shared_ptr<const CutOutline> outline{};  ///< Null for a plain rectangle.

    const FramePtr& with_bleed() const { return bled ? bled : art; }
  };

  struct Card {
    Side front;
    Side back;
    LayoutLog log;
  };

  /// Takes the cards that the piece selects, and of those the ones that the options pick, or `whole`.
  /// The first is laid out at once, for its size.
  Deck(std::shared_ptr<const PartContext> part_context, const Piece& piece, bool whole, LayoutLog& log);

  const std::vector<Design>& designs() const { return designs_; }
  /// The design of each card, in order.
  const std::vector<std::size_t>& cards() const { return cards_; }
  Size size() const { return size_; }
  CutShape shape() const { return format_.shape ? *format_.shape : CutShape(); }
  /// Null for plain rectangles.
  const CutOutline* outline(bool back) const { return (back ? back_outline_ : front_outline_).get(); }
  bool has_backs() const { return piece_.two_sided; }
  bool has_one_back() const { return shared_back_.art != nullptr && !format_.runs_on; }
  /// Whether the first card has art at its edge.
  bool bleeds() const { return bleeds_; }
  /// Its title, or its id if it has none.
  std::string name_of(std::size_t design) const;

  /// Adds to `log` what came of it, each time.
  std::shared_ptr<const Card> card(std::size_t design, LayoutLog& log) const;

 private:
  struct Slot {
    std::mutex lock;
    std::shared_ptr<const Card> card;
  };

  void find_shape(LayoutLog& log);
  /// Null if it cannot be laid out, which is told when the card is made.
  FramePtr try_front(const Design& design) const;
  PageFormat format_of(bool back) const;
  /// `design` is null for a back that all the cards share.
  std::vector<FramePtr> lay(const Reference& side, const Design* design, const std::string& subject,
                            LayoutLog& log) const;
  Side make_side(const Reference& side, const std::string& subject, LayoutLog& log,
                 const std::function<std::vector<FramePtr>()>& lay_pages) const;
  Side with_its_bleed(FramePtr art, bool back) const;
  void inspect(const Side& made, const Reference& side, const std::string& subject,
               Diagnostics& diagnostics) const;
  Side make_back(const Design& design, Size size, const std::string& subject, LayoutLog& log) const;
  std::shared_ptr<const Card> make_card(std::size_t design) const;
  [[noreturn]] void refuse_as_too_rich() const;

  std::shared_ptr<const PartContext> part_context_;
  const Piece& piece_;
  PageFormat format_;
  std::vector<Design> designs_;
  std::vector<std::size_t> cards_;
  Size size_;
  std::shared_ptr<const CutOutline> front_outline_;
  std::shared_ptr<const CutOutline> back_outline_;
  bool bleeds_ = false;
  Side shared_back_;
  mutable std::vector<Slot> slots_;
  mutable std::atomic<bool> is_too_rich_ = false;
};

}  // namespace hustings
