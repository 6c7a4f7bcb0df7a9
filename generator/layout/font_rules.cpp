#include "generator/layout/font_rules.hpp"

#include <hb-aat.h>
#include <hb-ot.h>

#include <array>
#include <vector>

#include "generator/base/handle.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

using Set = Handle<hb_set_t, hb_set_destroy>;
using Plan = Handle<hb_shape_plan_t, hb_shape_plan_destroy>;

Plan plan_for(hb_face_t* face, const char* language, const std::string& features) {
  std::vector<hb_feature_t> wanted;
  for (const std::string& name : split(features, ",")) {
    hb_feature_t feature{};
    if (hb_feature_from_string(name.c_str(), -1, &feature) != 0) wanted.push_back(feature);
  }
  hb_segment_properties_t text{};
  text.direction = HB_DIRECTION_LTR;
  text.script = HB_SCRIPT_LATIN;
  text.language = hb_language_from_string(language, -1);
  return Plan(
      hb_shape_plan_create(face, &text, wanted.data(), static_cast<unsigned>(wanted.size()), nullptr));
}

Set lookups_of(const Plan& plan, hb_tag_t table) {
  Set lookups(hb_set_create());
  hb_ot_shape_plan_collect_lookups(plan.get(), table, lookups.get());
  return lookups;
}

/// Those of ASCII, and all that substitutions can make of them.
Set reachable_glyphs(hb_font_t* font, const Set& substitutions) {
  Set glyphs(hb_set_create());
  for (hb_codepoint_t character = ' '; character <= '~'; ++character) {
    hb_codepoint_t glyph = 0;
    if (hb_font_get_nominal_glyph(font, character, &glyph) != 0) hb_set_add(glyphs.get(), glyph);
  }
  hb_ot_layout_lookups_substitute_closure(hb_font_get_face(font), substitutions.get(), glyphs.get());
  return glyphs;
}

bool any_sees(hb_face_t* face, hb_tag_t table, const Set& lookups, hb_codepoint_t space,
              const Set& reachable) {
  for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup) != 0;) {
    const Set named(hb_set_create());
    const Set input(hb_set_create());
    hb_ot_layout_lookup_collect_glyphs(face, table, lookup, named.get(), input.get(), named.get(), nullptr);
    hb_set_union(named.get(), input.get());
    hb_set_intersect(input.get(), reachable.get());
    if (hb_set_has(named.get(), space) != 0 && hb_set_is_empty(input.get()) == 0) return true;
  }
  return false;
}

bool has_other_rules(hb_face_t* face, const Plan& plan) {
  const Handle<hb_blob_t, hb_blob_destroy> old_kerning(
      hb_face_reference_table(face, HB_TAG('k', 'e', 'r', 'n')));
  return std::string_view(hb_shape_plan_get_shaper(plan.get())) != "ot" ||
         hb_blob_get_length(old_kerning.get()) > 0 || hb_aat_layout_has_substitution(face) != 0 ||
         hb_aat_layout_has_positioning(face) != 0;
}

}  // namespace

bool ascii_rules_see_spaces(hb_font_t* font, const char* language, const std::string& features) {
  hb_face_t* face = hb_font_get_face(font);
  const Plan plan = plan_for(face, language, features);
  hb_codepoint_t space = 0;
  if (has_other_rules(face, plan) || hb_font_get_nominal_glyph(font, ' ', &space) == 0) return true;

  const Set substitutions = lookups_of(plan, HB_OT_TAG_GSUB);
  const Set positions = lookups_of(plan, HB_OT_TAG_GPOS);
  // A space may carry an accent, and ASCII has none.
  constexpr std::array<hb_tag_t, 3> kAccentFeatures{HB_TAG('m', 'a', 'r', 'k'), HB_TAG('m', 'k', 'm', 'k'),
                                                    HB_TAG_NONE};
  const Set accents(hb_set_create());
  hb_ot_layout_collect_lookups(face, HB_OT_TAG_GPOS, nullptr, nullptr, kAccentFeatures.data(), accents.get());
  hb_set_subtract(positions.get(), accents.get());

  const Set reachable = reachable_glyphs(font, substitutions);
  return any_sees(face, HB_OT_TAG_GSUB, substitutions, space, reachable) ||
         any_sees(face, HB_OT_TAG_GPOS, positions, space, reachable);
}

}  // namespace hustings
