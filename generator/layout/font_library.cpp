#include "generator/layout/font_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace hustings {
namespace {

/// The usual font folders with none of the machine's rules, which alias families and fake bold and italic.
constexpr const char* kConfiguration = R"(<fontconfig>
  <dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir><dir prefix="xdg">fonts</dir><dir>~/.fonts</dir>
  <cachedir>/var/cache/fontconfig</cachedir><cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>)";

const FcChar8* as_bytes(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

}  // namespace

std::string string_in(const FcPattern* pattern, const char* key) {
  FcChar8* text = nullptr;
  return FcPatternGetString(pattern, key, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text)
                                                                     : "";
}

Names family_names(const FcPattern* font) {
  Names names;
  FcChar8* name = nullptr;
  while (FcPatternGetString(font, FC_FAMILY, static_cast<int>(names.size()), &name) == FcResultMatch)
    names.emplace_back(reinterpret_cast<const char*>(name));
  return names;
}

FontLibrary::FontLibrary(const FontFiles& own_files) {
  if (FcConfigParseAndLoadFromMemory(config(), as_bytes(kConfiguration), FcTrue) == FcFalse ||
      FcConfigBuildFonts(config()) == FcFalse)
    throw std::runtime_error("fontconfig cannot start");
  const auto own_count = [&] {
    const FcFontSet* fonts = FcConfigGetFonts(config(), FcSetApplication);
    return fonts == nullptr ? 0 : fonts->nfont;
  };
  for (const auto& [file, changed] : own_files) {
    const int before = own_count();
    FcConfigAppFontAddFile(config(), as_bytes(file.c_str()));
    if (own_count() == before) fail({}, fmt::format("{} is not a font that can be read", file));
  }
  sift(FcSetApplication, {});
  sift(FcSetSystem, Names(families_));  // A family that the kit brings hides the installed one.
  std::ranges::sort(families_);
  families_.erase(std::ranges::unique(families_).begin(), families_.end());
}

/// A variable font takes part only through its named instances, which a PDF can hold.
void FontLibrary::sift(FcSetName set, const Names& hidden) {
  FcFontSet* fonts = FcConfigGetFonts(config(), set);
  const int count = fonts == nullptr ? 0 : std::exchange(fonts->nfont, 0);
  for (int i = 0; i < count; ++i) {
    FcPattern* font = fonts->fonts[i];
    FcBool is_variable = FcFalse;
    FcPatternGetBool(font, FC_VARIABLE, 0, &is_variable);
    const std::string family = string_in(font, FC_FAMILY);
    const bool is_usable = is_variable == FcFalse && std::ranges::count(hidden, family) == 0;
    if (is_usable) std::ranges::move(family_names(font), std::back_inserter(families_));
    int slant = FC_SLANT_ROMAN;
    FcPatternGetInteger(font, FC_SLANT, 0, &slant);
    if (is_usable && slant != FC_SLANT_ROMAN)
      std::ranges::move(family_names(font), std::inserter(italic_families_, italic_families_.end()));
    // Its pictures are not for Pango, which would offer them as glyphs.
    const bool is_emoji = family == kEmojiFamily;
    if (is_emoji && is_usable) emoji_face_ = {string_in(font, FC_FILE)};
    if (is_usable && !is_emoji) {
      fonts->fonts[fonts->nfont] = font;
      ++fonts->nfont;
    } else {
      FcPatternDestroy(font);
    }
  }
}

bool FontLibrary::covers(const Names& families, char32_t code) const {
  const auto has_it = [&](const FcPattern* font) {
    FcCharSet* characters = nullptr;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch) return false;
    if (FcCharSetHasChar(characters, code) == FcFalse) return false;
    const Names names = family_names(font);
    return std::ranges::find_first_of(names, families) != names.end();
  };
  return std::ranges::any_of(std::array{FcSetApplication, FcSetSystem}, [&](FcSetName set) {
    const FcFontSet* fonts = FcConfigGetFonts(config(), set);
    return fonts != nullptr && std::any_of(fonts->fonts, fonts->fonts + fonts->nfont, has_it);
  });
}

const EmojiFont* FontLibrary::emoji() const {
  if (!emoji_face_) return nullptr;
  std::call_once(emoji_opened_, [&] { emoji_.emplace(*emoji_face_); });
  return &*emoji_;
}

bool FontLibrary::has(const std::string& family) const {
  return std::ranges::binary_search(families_, family);
}

std::string FontLibrary::installed_name(const std::string& family) const {
  if (has(family)) return family;
  if (family == "Charis SIL" && has("Charis")) return "Charis";
  return family == "Charis" && has("Charis SIL") ? "Charis SIL" : family;
}

void FontLibrary::require(const std::string& family, const Location& where) const {
  if (has(installed_name(family))) return;
  const std::string hint = suggest(family, families_);
  fail(where.narrowed_to(family), fmt::format("the font '{}' is not installed", family),
       hint.empty() ? "fc-list shows the fonts that are, and a kit's own go in its fonts folder" : hint);
}

void FontLibrary::require_choices(const KitFonts& kit, const std::string& language) const {
  for (const auto& [tag, choices] : kit.by_language) {
    if (tag != language && !language.starts_with(tag + "-")) continue;
    for (const auto& [family, names] : choices) {
      for (const Node& name : names) require(name.text, name.where);
    }
  }
}

const Hyphenator* FontLibrary::hyphenator(const std::string& language) const {
  const std::scoped_lock guard(hyphenators_lock_);
  const auto [entry, is_new] = hyphenators_.try_emplace(language);
  if (is_new) entry->second = Hyphenator::open(language);
  return entry->second.get();
}

}  // namespace hustings
