#include "generator/l10n/printed.hpp"

namespace hustings {

void Printed::add_room(const std::string& id, const TextRoom& room) {
  TextRoom& known = rooms.emplace(id, room).first->second;
  if (known.characters_in_line == 0 ||
      (room.characters_in_line > 0 && room.characters_in_line < known.characters_in_line))
    known.characters_in_line = room.characters_in_line;
  if (known.characters == 0 || (room.characters > 0 && room.characters < known.characters))
    known.characters = room.characters;
  known.shared = known.shared || room.shared;
}

Printed& Printed::operator+=(const Printed& other) {
  messages.insert(other.messages.begin(), other.messages.end());
  descriptions.insert(other.descriptions.begin(), other.descriptions.end());
  rules.insert(other.rules.begin(), other.rules.end());
  for (const auto& [id, own] : other.samples) samples[id].insert(own.begin(), own.end());
  for (const auto& [id, room] : other.rooms) add_room(id, room);
  return *this;
}

}  // namespace hustings
