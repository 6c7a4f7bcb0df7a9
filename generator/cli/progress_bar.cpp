#include "generator/cli/progress_bar.hpp"

#include <fmt/format.h>

#include <memory>
#include <mutex>
#include <utility>

namespace hustings {

std::function<void(const std::string&, std::size_t, std::size_t)> progress_bar(
    std::function<void(const std::string&)> show) {
  constexpr std::size_t kFewestSteps = 5;
  static constexpr std::size_t kWidth = 20;
  struct Shown {
    std::mutex lock;
    std::string line;
  };
  return [show = std::move(show), shown = std::make_shared<Shown>()](const std::string& work,
                                                                     std::size_t done, std::size_t all) {
    if (all < kFewestSteps) return;
    const std::string line = fmt::format("[{:<{}}] {:>2}% {}", std::string(kWidth * done / all, '#'), kWidth,
                                         100 * done / all, work);
    const std::scoped_lock guard(shown->lock);
    if (std::exchange(shown->line, line) != line) show(line);
  };
}

}  // namespace hustings
