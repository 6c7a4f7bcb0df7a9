#include "engine/script/read_datum.hpp"

#include <algorithm>

#include "engine/script/read_only.hpp"
#include "engine/script/sandbox.hpp"
#include "engine/script/snapshot.hpp"

namespace hustings::script {
namespace {

constexpr std::size_t kShortText = 64;  // Costs too little to be counted.

class DatumReader {
 public:
  DatumReader(lua_State* lua, std::span<const void* const> hidden) : lua_(lua), hidden_(hidden) {}

  Datum read(int index) {
    size_ += kSizeOfValue;
    switch (lua_type(lua_, index)) {
      case LUA_TNIL: return {};
      case LUA_TBOOLEAN: return lua_toboolean(lua_, index) != 0;
      case LUA_TNUMBER:
        if (lua_isinteger(lua_, index) != 0) return std::int64_t{lua_tointeger(lua_, index)};
        return lua_tonumber(lua_, index);
      case LUA_TSTRING: size_ += string_at(lua_, index).size(); return std::string(string_at(lua_, index));
      case LUA_TTABLE: break;
      default: return std::string(luaL_typename(lua_, index));
    }
    const int top = lua_gettop(lua_);
    Datum table = read_table(lua_absindex(lua_, index));
    lua_settop(lua_, top);
    return table;
  }

  std::size_t size() const { return size_; }

 private:
  static constexpr std::size_t kSizeOfValue = 32;
  static constexpr std::size_t kLargest = std::size_t{4} << 20U;

  Datum read_table(int index) {
    constexpr const char* kRest = "...";
    const void* address = lua_topointer(lua_, index);
    const bool is_too_deep = outer_.size() > kDeepestTable || std::ranges::count(outer_, address) > 0;
    if (is_too_deep || lua_checkstack(lua_, 4) == 0) return kRest;
    if (push_id_of_row(lua_, index)) return read(-1);
    lua_pushvalue(lua_, index);
    unwrap(lua_, -1);
    std::vector<Key> keys;
    if (!push_entries(lua_, lua_gettop(lua_), keys)) return kRest;
    size_ += keys.size() * kSizeOfValue;
    const bool is_hidden = std::ranges::count(hidden_, address) > 0;
    outer_.push_back(address);
    Table table;
    for (const Key& key : keys) {
      if (size_ > kLargest) break;
      if (key.kind == Key::Kind::other) continue;
      Datum name = read(key.at);
      table.push_back({std::move(name), is_hidden && key.whole > 0 ? Hidden() : read(key.at + 1)});
    }
    outer_.pop_back();
    return size_ > kLargest && table.empty() ? Datum(kRest) : Datum(std::move(table));
  }

  lua_State* lua_;
  std::span<const void* const> hidden_;
  std::vector<const void*> outer_;
  std::size_t size_ = 0;
};

}  // namespace

Datum read_datum(lua_State* lua, int index, std::span<const void* const> hidden) {
  constexpr std::size_t kBytesInUnitOfWork = 8;
  DatumReader reader(lua, hidden);
  Datum datum = reader.read(index);
  Sandbox::of(lua).meter().charge(static_cast<std::int64_t>(reader.size() / kBytesInUnitOfWork));
  return datum;
}

std::string text_at(lua_State* lua, int index) {
  if (lua_isinteger(lua, index) != 0) return std::to_string(lua_tointeger(lua, index));
  if (lua_type(lua, index) == LUA_TSTRING && lua_rawlen(lua, index) <= kShortText)
    return std::string(string_at(lua, index));
  return text_of(read_datum(lua, index));
}

}  // namespace hustings::script
