// Which fonts there are.

#pragma once

#include <fontconfig/fontconfig.h>

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "generator/kit/kit_fonts.hpp"
#include "generator/layout/emoji.hpp"
#include "generator/layout/hyphenator.hpp"

namespace hustings {

/// The installed fonts and a kit's own, in a fontconfig set-up of their own. Threads may share it.
class FontLibrary {
 public:
  /// Throws if one of the files is not a font.
  explicit FontLibrary(const FontFiles& own_files);

  FcConfig* config() const { return config_.get(); }
  bool has(const std::string& family) const;
  /// Charis SIL is called Charis from its version 7, and either name finds the one that is there.
  std::string installed_name(const std::string& family) const;
  bool has_italic(const std::string& family) const { return italic_families_.contains(family); }
  void require(const std::string& family, const Location& where) const;

  /// Throws if a font that a kit chooses for this language is not there.
  void require_choices(const KitFonts& kit, const std::string& language) const;
  /// Whether one of these families has the character.
  bool covers(const Names& families, char32_t code) const;
  /// Null if that font is not installed.
  const EmojiFont* emoji() const;
  /// Likewise.
  const Hyphenator* hyphenator(const std::string& language) const;

 private:
  void sift(FcSetName set, const Names& hidden);

  Handle<FcConfig, FcConfigDestroy> config_{FcConfigCreate()};
  Names families_;
  std::set<std::string> italic_families_;
  std::optional<Face> emoji_face_;
  mutable std::once_flag emoji_opened_;
  mutable std::optional<EmojiFont> emoji_;
  mutable std::mutex hyphenators_lock_;
  mutable std::map<std::string, std::unique_ptr<const Hyphenator>> hyphenators_;
};

/// All the names of a font's family, such as "Lato" and "Lato Light".
Names family_names(const FcPattern* font);

/// Empty if the pattern has no such text.
std::string string_in(const FcPattern* pattern, const char* key);

}  // namespace hustings
