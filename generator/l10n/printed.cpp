#include "generator/l10n/printed.hpp"

namespace hustings {

void Printed::add_room(const std::string& id, const TextRoom& room) {
  TextRoom& known = rooms.emplace(id, room).first->second;
  if (room.characters > 0 && (known.characters == 0 || room.characters < known.characters)) known = room;
}

Printed& Printed::operator+=(const Printed& other) {
  messages.insert(other.messages.begin(), other.messages.end());
  rules.insert(other.rules.begin(), other.rules.end());
  for (const auto& [id, own] : other.samples) samples[id].insert(own.begin(), own.end());
  for (const auto& [id, room] : other.rooms) add_room(id, room);
  return *this;
}

}  // namespace hustings
