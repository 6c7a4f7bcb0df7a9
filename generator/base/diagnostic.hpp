// Problems with their places, and how they are thrown and gathered.

#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace hustings {

/// A text as UTF-8 with LF line ends, and the name under which the user knows it.
struct Source {
  std::string name;
  std::string text;
};

using SourcePtr = std::shared_ptr<const Source>;

SourcePtr make_source(std::string name, std::string text);

/// A stretch of a source, in bytes. One without a source points nowhere.
struct Location {
  SourcePtr source{};
  std::size_t offset = 0;
  std::size_t length = 0;

  /// Both count from 1; the column counts characters.
  int line() const;
  int column() const;
  /// The first `part` at or shortly after this place, or this place if there is none.
  Location narrowed_to(std::string_view part) const;
};

struct Diagnostic {
  enum class Severity : std::uint8_t { error, warning, note };
  /// What is wrong on a page that can be printed all the same, as a draft.
  enum class Flaw : std::uint8_t { none, overflow, lack };

  std::string message;
  Location where{};
  std::string hint{};
  Severity severity = Severity::error;
  /// The id under which `check` reports it, if the phase that found it does not decide that.
  std::string check{};
  Flaw flaw = Flaw::none;
  /// Problems of one `kind` are told together, each by its `item`. With none, the message is its kind.
  std::string kind{};
  std::string item{};
  std::vector<std::string> details{};  ///< Lines to go under the message.
  /// What `check` holds to be true, if that check is shown only when it fails.
  std::string claim{};
  std::string entry{};     ///< The id of the translation that is at fault, if one is.
  bool was_error = false;  ///< Whether it is a warning only because this is a draft.
};

/// "error", "warning" or "note".
const char* name_of(Diagnostic::Severity severity);

/// Whose fault a failure is. The values are the exit codes.
enum class Fault : std::uint8_t { input = 1, usage = 2, output = 3 };

class Diagnostics;

/// Thrown when work cannot go on. It always says why, though that may have been recorded already.
class Error : public std::exception {
 public:
  explicit Error(Diagnostic diagnostic, Fault fault = Fault::input);
  /// `problems` must hold an error.
  explicit Error(const Diagnostics& problems);

  const char* what() const noexcept override;
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  Fault fault() const { return fault_; }

 private:
  std::vector<Diagnostic> diagnostics_;
  Fault fault_ = Fault::input;
};

[[noreturn]] void fail(const Location& where, std::string message, std::string hint = {});
[[noreturn]] void fail_usage(std::string message, std::string hint = {});

/// Collects a run's problems, so that the user sees all of them at once. One message at one place is
/// kept once.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic);
  /// Those of `others` that belong to no check are given to `check`.
  void add(const Diagnostics& others, const std::string& check = {});
  void error(const Location& where, std::string message, std::string hint = {});
  void warn(const Location& where, std::string message, std::string hint = {});
  /// Says what was assumed or passed over. It fails nothing, even under `--strict`.
  void note(const Location& where, std::string message, std::string hint = {});

  /// Runs `work`, and records the bad input that stops it. Says whether it ran to its end.
  bool attempt(const std::function<void()>& work);
  /// Throws the first error that has been recorded, if there is one.
  void stop_on_error() const;

  /// Takes over the problems of `others`, with its errors as warnings.
  void add_as_warnings(const Diagnostics& others);

  bool has_warnings() const;
  bool has(Diagnostic::Flaw flaw) const;
  std::size_t errors() const { return errors_; }
  const std::vector<Diagnostic>& all() const { return all_; }

 private:
  std::vector<Diagnostic> all_;
  std::set<std::string> known_;                 // Each message with its place.
  std::array<std::set<std::string>, 3> kinds_;  // By severity.
  std::size_t errors_ = 0;
};

}  // namespace hustings
