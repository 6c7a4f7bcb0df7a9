// The ways in which parties and staff differ from the usual rules.

#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/enum_array.hpp"

namespace hustings::alberta {

/// What sets one leader apart from another. Baggage and War Room staff are both changes to traits.
enum class Trait : std::uint8_t {
  start_money,
  start_waffle,
  oppo_hit_from,
  can_dogwhistle,
  fundraise_cap,
  ad_immune,
  lake_immune,
  bozo_immune,
  debate_bonus,
  doorknock_bonus,
  dogwhistle_bonus,
  pamphlet_bonus,
  fundraise_bonus,
  ad_bonus,
  oppo_bonus,
  oppo_guard,
};

struct TraitSpec {
  enum class Kind : std::uint8_t {
    number,  ///< Replaces the usual number. Only baggage can.
    flag,    ///< Replaces the usual answer.
    cap,     ///< Replaces the limit, or lifts it.
    bonus,   ///< Adds to what the leader has.
  };

  std::string_view id;
  Kind kind;
};

inline constexpr std::size_t kTraitCount = 16;
inline constexpr int kNoCap = 30'000;

inline constexpr EnumArray<Trait, TraitSpec, kTraitCount> kTraits{{{
    {"start_money", TraitSpec::Kind::number},
    {"start_waffle", TraitSpec::Kind::number},
    {"oppo_hit_from", TraitSpec::Kind::number},
    {"can_dogwhistle", TraitSpec::Kind::flag},
    {"fundraise_cap", TraitSpec::Kind::cap},
    {"ad_immune", TraitSpec::Kind::flag},
    {"lake_immune", TraitSpec::Kind::flag},
    {"bozo_immune", TraitSpec::Kind::flag},
    {"debate_bonus", TraitSpec::Kind::bonus},
    {"doorknock_bonus", TraitSpec::Kind::bonus},
    {"dogwhistle_bonus", TraitSpec::Kind::bonus},
    {"pamphlet_bonus", TraitSpec::Kind::bonus},
    {"fundraise_bonus", TraitSpec::Kind::bonus},
    {"ad_bonus", TraitSpec::Kind::bonus},
    {"oppo_bonus", TraitSpec::Kind::bonus},
    {"oppo_guard", TraitSpec::Kind::bonus},
}}};

struct TraitChange {
  Trait trait{};
  int value = 0;
};

class Traits {
 public:
  int operator[](Trait trait) const { return values_[trait]; }
  bool has(Trait trait) const { return values_[trait] != 0; }

  void change(TraitChange change) {
    const int kept = kTraits[change.trait].kind == TraitSpec::Kind::bonus ? values_[change.trait] : 0;
    values_[change.trait] = static_cast<std::int16_t>(kept + change.value);
  }

  bool operator==(const Traits&) const = default;

 private:
  EnumArray<Trait, std::int16_t, kTraitCount> values_;
};

}  // namespace hustings::alberta
