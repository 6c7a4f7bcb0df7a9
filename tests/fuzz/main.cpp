// The entry for libFuzzer. The variable READER names one of `readers()`.

#include <cstdint>
#include <cstdlib>

#include "tests/support/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const char* const kName =
      std::getenv("READER");  // NOLINT(concurrency-mt-unsafe): no thread has started.
  hustings::test::feed(kName == nullptr ? "yaml" : kName, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
