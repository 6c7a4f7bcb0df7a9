// Finding a kit's catalogues, and making languages of them.

#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "generator/formats/po.hpp"
#include "generator/kit/kit.hpp"
#include "generator/l10n/language.hpp"
#include "generator/translate/review.hpp"

namespace hustings {

/// A kit's catalogues: the bundled one for the shared templates' words, under the decks' columns, under the
/// kit's own, under those of a folder that the user names.
class Locales {
 public:
  /// `extra` is that folder, or is empty. The kit and the bundle must outlive this.
  Locales(const Kit& kit, const Bundle& bundle, std::filesystem::path extra, Diagnostics& diagnostics);

  /// Those that have a catalogue or a column.
  Names languages() const;
  /// The language that an argument means, of those in `known`: `fr_ca` is `fr-CA`, and so is `fr` if that is
  /// the only French. Otherwise it is the argument's standard form.
  static std::string meant_by(const std::string& argument, const Names& known);
  /// What `--lang` asks to print: the source language if it is empty, and every real one for `all`.
  Names to_print(const std::string& argument) const;

  /// All that is stored for a language, merged with the kit as it is now.
  PoFile merged(const std::string& tag) const;
  /// The language, ready to print, with the entries of `catalogue` that pass their review.
  std::shared_ptr<const Language> edition(const std::string& tag, const PoFile& catalogue, Reading reading,
                                          Diagnostics& diagnostics) const;
  /// Likewise from what is stored. The source language and the pseudo-languages need nothing.
  std::shared_ptr<const Language> edition(const std::string& tag, Diagnostics& diagnostics,
                                          Reading reading = Reading::print) const;
  /// The one that `--lang` asks for, where a command takes only one.
  std::shared_ptr<const Language> one_edition(const std::string& argument, Diagnostics& diagnostics) const;

  /// Where an imported catalogue goes.
  std::filesystem::path place_for(const std::string& tag) const;
  /// A merged catalogue as it is stored: without what the bundled one or a column has already, and
  /// without blank entries that are not offered.
  PoFile for_storage(const std::string& tag, PoFile catalogue) const;

 private:
  using Files = std::map<std::string, std::filesystem::path>;

  bool is_another_kits(const std::filesystem::path& file) const;
  PoFile layer(const Files& files, const std::string& tag) const;
  PoFile shared_layer(const std::string& tag) const;
  /// That with the decks' columns.
  PoFile base_layer(const std::string& tag) const;
  std::shared_ptr<const Language> source_edition() const;

  const Kit& kit_;
  std::filesystem::path extra_;
  std::vector<MessagePtr> messages_;
  Files common_files_;
  Files own_files_;
  Files extra_files_;
};

/// The field of a catalogue's header that names its kit.
inline constexpr const char* kKitField = "X-Hustings-Kit";
inline constexpr const char* kSourceLanguageField = "X-Source-Language";

/// Adds the fields that it lacks.
void fill_header(PoFile& file, const Kit& kit, std::string tag);

}  // namespace hustings
