#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "generator/base/installed.hpp"
#include "generator/cli/run.hpp"

namespace {

namespace fs = std::filesystem;

fs::path find_bundle() {
  std::error_code problem;
  const fs::path bundle = hustings::installed_path("share/hustings");
  // A build links to the sources, and those are the paths to show in messages.
  const fs::path real = fs::weakly_canonical(bundle / "data", problem).parent_path();
  return real == fs::current_path(problem) ? fs::path() : real;
}

bool allows_colour() {
  const char* refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): no thread has started.
  return refusal == nullptr || *refusal == '\0';
}

}  // namespace

int main(int argc, char** argv) {
  static_cast<void>(
      std::signal(SIGXFSZ, SIG_IGN));  // A limit on file size is then an error that can be reported.
  const bool is_terminal = isatty(STDERR_FILENO) != 0;
  return hustings::run({argv + 1, argv + argc}, find_bundle(),
                       {std::cin, std::cout, std::cerr, is_terminal, is_terminal && allows_colour()});
}
