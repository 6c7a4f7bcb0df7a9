#pragma once

#include <string>
#include <vector>

namespace hustings::test {

/// The names of the readers that take users' bytes. Each has samples in tests/fuzz/seeds.
std::vector<std::string> readers();

/// Gives a reader any bytes, and says whether it took them. Refusing them is fine. Whatever else goes wrong,
/// such as a text that does not survive being written and read again, throws.
bool feed(const std::string& reader, const std::string& bytes);

}  // namespace hustings::test
