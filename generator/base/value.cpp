#include "generator/base/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <optional>

#include "generator/base/message.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

void add_names(const Record& record, Names& names) {
  for (const auto& field : record) names.push_back(field.first);
}

}  // namespace

class Deferred {
 public:
  explicit Deferred(std::function<Value()> compute) : compute_(std::move(compute)) {}

  const Value& result() const {
    const std::scoped_lock guard(lock_);
    if (!result_) result_ = compute_();
    return *result_;
  }

 private:
  std::function<Value()> compute_;
  mutable std::mutex lock_;
  mutable std::optional<Value> result_;
};

Value Value::deferred(std::function<Value()> compute) {
  Value value;
  value.held_ = std::make_shared<const Deferred>(std::move(compute));
  return value;
}

const Value& Value::settled() const { return as<Deferred>() == nullptr ? *this : as<Deferred>()->result(); }

Value::Value(const char* text) : Value(std::string(text)) {}
Value::Value(std::string_view text) : Value(std::string(text)) {}
Value::Value(std::string text) : held_(std::make_shared<const std::string>(std::move(text))) {}
Value::Value(Markup markup) : held_(std::make_shared<const Markup>(std::move(markup))) {}
Value::Value(Phrase phrase) : held_(std::make_shared<const Phrase>(std::move(phrase))) {}
Value::Value(Joined joined) : held_(std::make_shared<const Joined>(std::move(joined))) {}
Value::Value(List list) : held_(std::make_shared<const List>(std::move(list))) {}
Value::Value(Record record) : held_(std::make_shared<const Record>(std::move(record))) {}

// Out of line, because inlining a variant of this size into every record literal triples the build time.
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::is_true() const {
  if (const auto* flag = as<bool>()) return *flag;
  if (const auto* number = as<Number>()) return number->amount != 0;
  if (const auto* length = as<Length>()) return *length != Length();
  if (const auto* text = as<std::string>()) return !text->empty();
  if (const auto* list = as<List>()) return !list->empty();
  return !is_none();
}

std::string_view Value::kind_name() const {
  static constexpr std::array kNames{"nothing",   "true or false", "a number", "a length", "text",    "text",
                                     "a message", "text",          "a list",   "a record", "a record"};
  return kNames.at(held_.index());
}

const Value& Value::member(std::string_view name, const Location& where) const {
  if (const auto* record = as<Record>()) {
    if (const Value* field = find_field(*record, name)) return field->settled();
    Names known;
    add_names(*record, known);
    fail(where.narrowed_to(name), fmt::format("unknown name '{}'", name),
         known.empty() ? "this kit has none; is a file of it missing?" : suggest(name, known));
  }
  const auto* list = as<List>();
  const auto index = static_cast<std::size_t>(whole_number(name).value_or(0));
  if (list == nullptr || !whole_number(name) || name.starts_with('-')) {
    fail(where.narrowed_to(name), fmt::format("{} has no '{}'", kind_name(), name));
  }
  if (index >= list->size()) {
    fail(where, fmt::format("there is no item {} in a list of {}", index, list->size()),
         "items count from 0");
  }
  return (*list)[index];
}

std::string Value::as_name(const Location& where) const {
  if (const auto* text = as<std::string>()) return *text;
  if (const auto* markup = as<Markup>()) return markup->text;
  if (const auto* flag = as<bool>()) return *flag ? "true" : "false";
  if (const auto* number = as<Number>()) return fmt::format("{:.12g}", number->amount + 0.0);
  if (const auto* length = as<Length>()) return fmt::format("{:.4f}", length->mm() + 0.0);
  if (const auto* phrase = as<Phrase>(); phrase != nullptr && phrase->message->plain)
    return phrase->message->source;
  if (is_none()) return "none";
  const auto* joined = as<Joined>();
  if (joined == nullptr) fail(where, fmt::format("expected a name, found {}", kind_name()));
  if (joined->name) return *joined->name;
  std::string name;
  for (const Value& part : joined->parts) name += part.as_name(where);
  return joined->edit ? joined->edit(name, false) : name;
}

const Value* find_field(const Record& record, std::string_view name) {
  const auto field = std::ranges::find(record, name, &Record::value_type::first);
  return field == record.end() ? nullptr : &field->second;
}

void set_field(Record& record, const std::string& name, Value value) {
  const auto field = std::ranges::find(record, name, &Record::value_type::first);
  if (field == record.end()) {
    record.emplace_back(name, std::move(value));
  } else {
    field->second = std::move(value);
  }
}

const Value& Scope::get(std::string_view name, const Location& where) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->outer_) {
    if (const Value* value = find_field(scope->names_, name)) return value->settled();
  }
  Names known;
  for (const Scope* scope = this; scope != nullptr; scope = scope->outer_) add_names(scope->names_, known);
  const auto meant = nearest(name, known);
  fail(where.narrowed_to(name), fmt::format("unknown name '{}'", name),
       meant ? suggest(name, known)
             : "a kit offers names only for the files that it has, such as rules.yaml and rulebook.md");
}

}  // namespace hustings
