#include "generator/formats/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace hustings {
namespace {

using Json = nlohmann::ordered_json;

Json convert(const Value& value) {
  if (value.is_none()) return nullptr;
  if (const auto* flag = value.as<bool>()) return *flag;
  if (const auto* number = value.as<Number>()) {
    return number->amount == std::floor(number->amount) ? Json(static_cast<std::int64_t>(number->amount))
                                                        : Json(number->amount);
  }
  if (const auto* list = value.as<List>()) {
    Json array = Json::array();
    for (const Value& item : *list) array.push_back(convert(item));
    return array;
  }
  if (const auto* record = value.as<Record>()) {
    Json object = Json::object();
    for (const auto& [name, field] : *record) object[name] = convert(field);
    return object;
  }
  return value.as_name({});
}

}  // namespace

std::string to_json(const Value& value) {
  return convert(value).dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace hustings
