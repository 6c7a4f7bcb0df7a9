#include "generator/rules/examples.hpp"

namespace hustings {

Record play_examples(const ExamplesReader& read, const std::function<Value(const Node&)>& play,
                     Diagnostics& diagnostics) {
  const std::optional<Node> file = read ? read() : std::nullopt;
  if (!file) return {};
  Record results;
  for (const Node& example : file->as_map())
    diagnostics.attempt([&] { results.emplace_back(example.key, play(example)); });
  return results;
}

std::size_t kind_of_example(const Node& example, const Names& kinds) {
  const Node* kind = example.find("kind");
  if (kind == nullptr) fail(example.key_where, "an example needs a 'kind'", "expected " + either(kinds));
  return kind->as_choice(kinds, "kind of example");
}

}  // namespace hustings
