// What the callers of ICU share.

#pragma once

#include <unicode/unistr.h>

#include <stdexcept>
#include <string>

namespace hustings {

/// An ICU status that throws when it is checked. ICU fails only if its data is broken.
class IcuStatus {
 public:
  operator UErrorCode&() { return code_; }  // NOLINT(google-explicit-constructor)

  template <class T>
  T checked(T result) const {
    if (U_FAILURE(code_) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(code_));
    return result;
  }

 private:
  UErrorCode code_ = U_ZERO_ERROR;
};

inline std::string utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

}  // namespace hustings
