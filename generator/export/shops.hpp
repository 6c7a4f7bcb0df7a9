// The images that print shops want of a card.

#pragma once

#include <optional>

#include "generator/pipeline/deck.hpp"

namespace hustings {

/// The size of the image for a piece that The Game Crafter sells, which may be the other way up. Nothing for
/// any other piece.
std::optional<Size> game_crafter_canvas(Size piece, const CutShape& shape);
/// Those of that shape, for a message.
std::string game_crafter_sizes(const CutShape& shape);

/// MakePlayingCards cuts any size, from an upright image with this bleed.
inline constexpr Length kMpcBleed = 0.12_in;
Size upright_canvas(Size piece, Length bleed);

/// A side with its bleed, in the middle of a canvas, and turned if that is the other way up. A back turns the
/// other way, so that the two tops agree.
Frame on_canvas(const Deck::Side& side, Size canvas, bool is_back);

}  // namespace hustings
