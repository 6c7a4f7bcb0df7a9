#include "engine/script/snapshot.hpp"

#include <algorithm>
#include <bit>

#include "engine/script/meter.hpp"

namespace hustings::script {
namespace {

/// A value starts with one of these. Any higher byte is a small whole number.
enum Tag : std::uint8_t { kFalse, kTrue, kInteger, kReal, kString, kTable, kEarlierTable, kConstant, kZero };
constexpr lua_Integer kLargestSmall = 255 - kZero;

// The first byte says whether a table is in two places.
constexpr char kTree = 0;
constexpr char kShares = 1;

// A count is written seven bits at a time.
constexpr unsigned kBitsInGroup = 7;
constexpr unsigned kMore = 1U << kBitsInGroup;

class SnapshotReader {
 public:
  SnapshotReader(lua_State* lua, std::string_view bytes, const Constants& constants)
      : lua_(lua), rest_(bytes.substr(1)), constants_(constants) {
    if (bytes.front() != kShares) return;
    lua_newtable(lua);
    earlier_tables_ = lua_gettop(lua);
  }

  void push_value() {
    const unsigned tag = take_byte();
    switch (tag) {
      case kFalse:
      case kTrue: lua_pushboolean(lua_, tag == kTrue ? 1 : 0); break;
      case kInteger: lua_pushinteger(lua_, static_cast<lua_Integer>(take_count())); break;
      case kReal: lua_pushnumber(lua_, std::bit_cast<double>(take_count())); break;
      case kString: push_string(); break;
      case kTable: push_table(); break;
      case kEarlierTable: lua_rawgeti(lua_, earlier_tables_, static_cast<lua_Integer>(take_count())); break;
      case kConstant: constants_.push(lua_, static_cast<int>(take_count())); break;
      default: lua_pushinteger(lua_, tag - kZero);
    }
  }

 private:
  unsigned take_byte() {
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte;
  }

  std::uint64_t take_count() {
    std::uint64_t count = 0;
    for (unsigned shift = 0;; shift += kBitsInGroup) {
      const unsigned byte = take_byte();
      count |= std::uint64_t{byte % kMore} << shift;
      if (byte < kMore) return count;
    }
  }

  void push_string() {
    const std::size_t length = take_count();
    const std::string_view text = rest_.substr(0, length);
    lua_pushlstring(lua_, text.data(), text.size());
    rest_.remove_prefix(length);
  }

  void push_table() {
    const auto listed = static_cast<int>(take_count());
    const auto others = static_cast<int>(take_count());
    luaL_checkstack(lua_, 4, nullptr);
    lua_createtable(lua_, listed, others);
    if (earlier_tables_ != 0) {
      lua_pushvalue(lua_, -1);
      lua_rawseti(lua_, earlier_tables_, tables_++);
    }
    for (int place = 1; place <= listed; ++place) {
      push_value();
      lua_rawseti(lua_, -2, place);
    }
    for (int entry = 0; entry < others; ++entry) {
      push_value();
      push_value();
      lua_rawset(lua_, -3);
    }
  }

  lua_State* lua_;
  std::string_view rest_;
  const Constants& constants_;
  int earlier_tables_ = 0;
  lua_Integer tables_ = 0;
};

std::string step_to(const Key& key) {
  return key.kind == Key::Kind::string ? "." + std::string(key.text) : "[" + std::to_string(key.whole) + "]";
}

}  // namespace

std::optional<std::string> SnapshotWriter::write(lua_State* lua, const Constants& constants) {
  lua_ = lua;
  constants_ = &constants;
  bytes_.assign(1, kTree);
  keys_.clear();
  tables_.clear();
  path_.clear();
  const int top = lua_gettop(lua);
  const bool is_written = write_value(top, 0);
  lua_settop(lua, top);
  return is_written ? std::nullopt : std::optional("game" + path_ + " " + problem_);
}

bool SnapshotWriter::refuse(std::string problem) {
  problem_ = std::move(problem);
  return false;
}

void SnapshotWriter::write_count(std::uint64_t count) {
  for (; count >= kMore; count >>= kBitsInGroup) bytes_ += static_cast<char>(kMore + count % kMore);
  bytes_ += static_cast<char>(count);
}

bool SnapshotWriter::write_value(int index, int depth) {
  const int type = lua_type(lua_, index);
  if (type == LUA_TTABLE) return write_table(index, depth);
  if (type == LUA_TSTRING) {
    const std::string_view text = string_at(lua_, index);
    if (bytes_.size() > kMostMemory) return refuse("makes the position too large to copy");
    bytes_ += static_cast<char>(kString);
    write_count(text.size());
    bytes_ += text;
  } else if (type == LUA_TBOOLEAN) {
    bytes_ += static_cast<char>(lua_toboolean(lua_, index) != 0 ? kTrue : kFalse);
  } else if (type != LUA_TNUMBER) {
    return refuse(std::string("is a ") + lua_typename(lua_, type));
  } else if (lua_isinteger(lua_, index) == 0) {
    bytes_ += static_cast<char>(kReal);
    write_count(std::bit_cast<std::uint64_t>(lua_tonumber(lua_, index)));
  } else if (const lua_Integer whole = lua_tointeger(lua_, index); whole >= 0 && whole <= kLargestSmall) {
    bytes_ += static_cast<char>(kZero + whole);
  } else {
    bytes_ += static_cast<char>(kInteger);
    write_count(static_cast<std::uint64_t>(whole));
  }
  return true;
}

bool SnapshotWriter::write_table(int index, int depth) {
  const void* table = lua_topointer(lua_, index);
  if (const std::optional<int> constant = constants_->number_of(table)) {
    bytes_ += static_cast<char>(kConstant);
    write_count(static_cast<std::uint64_t>(*constant));
    return true;
  }
  if (const auto earlier = std::ranges::find(tables_, table); earlier != tables_.end()) {
    bytes_.front() = kShares;
    bytes_ += static_cast<char>(kEarlierTable);
    write_count(static_cast<std::uint64_t>(earlier - tables_.begin()));
    return true;
  }
  if (depth == kDeepestTable)
    return refuse("is past the limit of " + std::to_string(kDeepestTable) + " tables, one inside another");
  if (tables_.size() == kMostTables)
    return refuse("is past the limit of " + std::to_string(kMostTables) + " tables in a position");
  tables_.push_back(table);
  const int top = lua_gettop(lua_);
  const std::size_t first_key = keys_.size();
  if (!push_entries(lua_, index, keys_)) return refuse("is too large to copy");
  if (!write_entries(first_key, depth + 1)) return false;
  keys_.resize(first_key);
  lua_settop(lua_, top);
  return true;
}

/// The keys 1, 2, 3 and so on go without saying.
bool SnapshotWriter::write_entries(std::size_t first_key, int depth) {
  const std::size_t count = keys_.size() - first_key;
  std::size_t listed = 0;
  while (listed < count && keys_[first_key + listed].number == static_cast<double>(listed + 1)) ++listed;
  bytes_ += static_cast<char>(kTable);
  write_count(listed);
  write_count(count - listed);
  for (std::size_t place = 0; place < count; ++place) {
    const Key key = keys_[first_key + place];
    if (key.kind == Key::Kind::other)
      return refuse(std::string("has a ") + luaL_typename(lua_, key.at) + " as a key");
    if ((place < listed || write_value(key.at, depth)) && write_value(key.at + 1, depth)) continue;
    path_.insert(0, step_to(key));
    return false;
  }
  return true;
}

void push_snapshot(lua_State* lua, std::string_view bytes, const Constants& constants) {
  SnapshotReader(lua, bytes, constants).push_value();
}

}  // namespace hustings::script
