#include "generator/cli/process.hpp"

#include <fontconfig/fontconfig.h>
#include <unicode/locid.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include "generator/layout/font_library.hpp"

namespace hustings {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};

/// Holds back the signals that end the program. Any thread may get one, so blocking them would not do.
class Signals final : public Interruptions {
 public:
  void hold() override {
    ++holders_;
    if (holders_ > 1) return;
    for (std::size_t i = 0; i < kSignals.size(); ++i) {
      before_.at(i) = std::signal(kSignals.at(i), note);
      if (before_.at(i) == SIG_IGN) static_cast<void>(std::signal(kSignals.at(i), SIG_IGN));
    }
  }

  void release() override {
    --holders_;
    if (holders_ > 0) return;
    for (std::size_t i = 0; i < kSignals.size(); ++i)
      static_cast<void>(std::signal(kSignals.at(i), before_.at(i)));
    if (const int signal = pending.exchange(0)) static_cast<void>(std::raise(signal));
  }

  bool is_pending() const override { return pending != 0; }

 private:
  static void note(int signal) { pending = signal; }

  static inline std::atomic<int> pending = 0;
  int holders_ = 0;
  std::array<void (*)(int), kSignals.size()> before_{};
};

/// Pango, Cairo and librsvg would otherwise load the machine's whole set-up, which is slow, and text in an
/// SVG would follow its rules.
void make_current(const FontLibrary& library) { FcConfigSetCurrent(library.config()); }

}  // namespace

ProcessHooks take_over_process() {
  // For a language that it does not know, ICU would fall back on the machine's locale.
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale::setDefault(icu::Locale::getEnglish(), status);
  return {std::make_shared<Signals>(), make_current};
}

void exit_with_success_on_signals() {
  for (const int signal : kSignals) {
    const auto before = std::signal(signal, [](int /*signal*/) { std::_Exit(0); });
    if (signal == SIGHUP && before == SIG_IGN)
      static_cast<void>(std::signal(signal, SIG_IGN));  // As nohup wants.
  }
}

}  // namespace hustings
