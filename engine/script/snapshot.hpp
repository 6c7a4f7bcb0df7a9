// A position as bytes, which are the same for equal positions and can be put into any Lua state of its
// script.

#pragma once

#include <lua.hpp>

#include <string>
#include <vector>

#include "engine/script/constants.hpp"

namespace hustings::script {

/// How deep a position's tables may be nested, and how many it may have.
inline constexpr int kDeepestTable = 50;
inline constexpr std::size_t kMostTables = 5000;

/// It keeps its buffers from one position to the next.
class SnapshotWriter {
 public:
  /// Writes the value at the top of the stack. If it is no position, returns what is wrong with it, as in
  /// "game.hand[2] is a function". It raises no error.
  std::optional<std::string> write(lua_State* lua, const Constants& constants);
  const std::string& bytes() const { return bytes_; }

 private:
  bool write_value(int index, int depth);
  bool write_table(int index, int depth);
  bool write_entries(std::size_t first_key, int depth);
  void write_count(std::uint64_t count);
  bool refuse(std::string problem);

  lua_State* lua_ = nullptr;
  const Constants* constants_ = nullptr;
  std::string bytes_;
  std::vector<Key> keys_;
  std::vector<const void*> tables_;
  std::string problem_;
  std::string path_;
};

/// Pushes the position. The bytes must be a writer's, of the same script.
void push_snapshot(lua_State* lua, std::string_view bytes, const Constants& constants);

}  // namespace hustings::script
