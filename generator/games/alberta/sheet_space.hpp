// The referee sheets that can be learned for Alberta.

#pragma once

#include "engine/alberta/referee.hpp"
#include "generator/games/alberta/data.hpp"
#include "generator/rules/sheet_space.hpp"

namespace hustings::alberta {

/// `ties` are those of the kit's sheet, if it has one. The data must outlive the result.
std::unique_ptr<const SheetSpace<Campaign>> sheet_space(const Data& data, std::vector<Aim> ties);

}  // namespace hustings::alberta
