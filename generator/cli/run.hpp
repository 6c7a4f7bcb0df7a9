// The program, apart from `main`.

#pragma once

#include <filesystem>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace hustings {

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool is_terminal = false;  ///< Whether `err` is one.
  bool colour = false;
};

/// Runs one command line, without the program's name, and returns its exit code.
/// `bundle` is the folder that holds the bundled data and templates.
int run(const std::vector<std::string>& arguments, const std::filesystem::path& bundle,
        const Console& console);

}  // namespace hustings
