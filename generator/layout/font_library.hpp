#pragma once

#include <fontconfig/fontconfig.h>

#include <string>

#include "generator/layout/emoji.hpp"
#include "generator/template/kit_fonts.hpp"

namespace hustings {

/// The installed fonts and a kit's own. There is one for each list of those, and it lasts as long as the
/// program.
class FontLibrary {
 public:
  /// Throws if one of the files is not a font.
  static const FontLibrary& with(const FontFiles& own_files);
  explicit FontLibrary(const FontFiles& own_files);

  FcConfig* config() const { return config_; }
  bool has(const std::string& family) const;
  void require(const std::string& family, const Location& where) const;

  /// Whether one of these families has the character.
  bool covers(const Names& families, char32_t code) const;
  /// Null if that font is not installed.
  const EmojiFont* emoji() const;

 private:
  void sift(FcSetName set, const Names& hidden);

  FcConfig* config_ = FcConfigCreate();
  Names families_;
  std::optional<Face> emoji_face_;
  mutable std::once_flag emoji_opened_;
  mutable std::optional<EmojiFont> emoji_;
};

/// Throws if a font that the kit brings cannot be read, or one that it chooses for a language is not there.
void require_fonts(const KitFonts& kit, const std::string& language);

/// All the names of a font's family, such as "Lato" and "Lato Light".
Names family_names(const FcPattern* font);

/// Empty if the pattern has no such text.
std::string string_in(const FcPattern* pattern, const char* key);

}  // namespace hustings
