// Reading and comparing language tags.

#pragma once

#include <optional>
#include <string>

namespace hustings {

/// The standard form of a language tag, so that `fr_CA` and `FR-ca` give `fr-CA`, and gettext's `sr@latin`
/// gives `sr-Latn`; nothing if it is not one.
std::optional<std::string> canonical_tag(const std::string& tag);

/// Likewise for an argument of the command line. Throws if it is none.
std::string tag_in_call(const std::string& argument);

/// Whether a tag starts with a language of ISO 639 that has a locale, as `fr` does and `hp` does not.
bool is_known_language(const std::string& tag);

/// Whether a reader of one could use a text in the other: `fr-CA` and `fr`, or `nb-NO` and `no`, but not
/// `zh-CN` and `zh-TW`.
bool is_written_alike(const std::string& tag, const std::string& other);

/// Likewise, except that a bare language such as `sr` or `zh` may be in any of its scripts.
bool may_be_written_alike(const std::string& tag, const std::string& other);

}  // namespace hustings
