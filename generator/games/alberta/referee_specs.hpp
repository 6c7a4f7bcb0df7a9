// What each of Alberta's tables may ask and answer.

#pragma once

#include "engine/alberta/referee.hpp"
#include "generator/games/alberta/data.hpp"
#include "generator/rules/referee_sheet.hpp"

namespace hustings::alberta {

/// In the order of `Aim`.
const Names& aim_ids();
/// Of the shared tables, in the order of `Question`.
const Names& table_ids();

std::vector<FactSpec> fact_specs(const Data& data);
/// Without its words.
TableSpec table_spec(Question question, const Board& board);
/// The group of messages that words a table's answers.
std::string group_of_answers(Question question);

/// The letter of a shared table.
std::string code_of(Question question);
Value word_answer(const Catalogue& catalogue, Question question, const std::string& id);

}  // namespace hustings::alberta
