#include "generator/layout/hyphenator.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <unicode/locid.h>

#include <array>
#include <cstdlib>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

constexpr std::size_t kShortestWord = 5;
constexpr std::size_t kLongestWord = 100;

bool is_letter(char32_t code) { return g_unichar_isalpha(code) != FALSE || g_unichar_ismark(code) != FALSE; }

/// Its own region's, the language's, and that of the language's usual region.
Names dictionary_names(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale own = icu::Locale::forLanguageTag(tag, status);
  icu::Locale usual(own.getLanguage());
  usual.addLikelySubtags(status);
  return {fmt::format("{}_{}", own.getLanguage(), own.getCountry()), own.getLanguage(),
          fmt::format("{}_{}", usual.getLanguage(), usual.getCountry())};
}

}  // namespace

std::unique_ptr<const Hyphenator> Hyphenator::open(const std::string& language) {
  for (const std::string& name : dictionary_names(language)) {
    for (const gchar* const* folder = g_get_system_data_dirs(); *folder != nullptr; ++folder) {
      if (HyphenDict* found = hnj_hyphen_load(fmt::format("{}/hyphen/hyph_{}.dic", *folder, name).c_str()))
        return std::make_unique<const Hyphenator>(found);
    }
  }
  return nullptr;
}

std::vector<std::size_t> Hyphenator::points_in(const std::string& text) const {
  constexpr char32_t kSoftHyphen = U'\u00AD';
  std::vector<std::size_t> points;
  std::vector<std::size_t> starts;  // Of the letters of a word.
  std::string word;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (continues_character(text[at])) continue;
    const char32_t code = character_at(text, at);
    if (is_letter(code)) {
      std::array<char, 6> bytes{};
      word.append(bytes.data(),
                  static_cast<std::size_t>(g_unichar_to_utf8(g_unichar_tolower(code), bytes.data())));
      starts.push_back(at);
      continue;
    }
    const bool is_wanted = starts.size() >= kShortestWord && starts.size() <= kLongestWord &&
                           code != kSoftHyphen && character_before(text, starts.front()) != kSoftHyphen;
    if (is_wanted) {
      for (const std::size_t letters : points_in_word(word, starts.size())) points.push_back(starts[letters]);
    }
    starts.clear();
    word.clear();
  }
  return points;
}

std::vector<std::size_t> Hyphenator::points_in_word(const std::string& word, std::size_t letters) const {
  constexpr int kLeastBefore = 2;
  constexpr int kLeastAfter = 3;
  gsize size = 0;
  const Handle<gchar, g_free> coded(g_convert(word.data(), std::ssize(word), std::data(dictionary_->cset),
                                              "UTF-8", nullptr, &size, nullptr));
  if (!coded) return {};  // It has a letter that the language lacks.

  std::string marks(size + 5, '0');
  char** respellings = nullptr;
  int* places = nullptr;
  int* cuts = nullptr;
  hnj_hyphen_hyphenate3(dictionary_.get(), coded.get(), static_cast<int>(size), marks.data(), nullptr,
                        &respellings, &places, &cuts, kLeastBefore, kLeastAfter, 0, 0);
  const std::array<Handle<void, std::free>, 3> owned{Handle<void, std::free>(static_cast<void*>(respellings)),
                                                     Handle<void, std::free>(places),
                                                     Handle<void, std::free>(cuts)};
  std::vector<std::size_t> points;
  for (std::size_t i = 0; i < size; ++i) {
    // A division that changes the spelling is passed over.
    const Handle<void, std::free> respelling(respellings == nullptr ? nullptr : respellings[i]);
    if (marks[i] % 2 == 1 && !respelling && i + 1 < letters) points.push_back(i + 1);
  }
  return points;
}

std::string hint_for_hyphenation(const std::string& language) {
  return fmt::format("install a dictionary such as Debian's hyphen-{}, or type soft hyphens (U+00AD)",
                     dictionary_names(language)[1]);
}

}  // namespace hustings
