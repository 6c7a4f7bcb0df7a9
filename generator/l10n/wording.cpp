#include "generator/l10n/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/l10n/markup.hpp"
#include "generator/l10n/message.hpp"
#include "generator/l10n/pseudo.hpp"

namespace hustings {
namespace {

constexpr int kMaxDepth = 32;
constexpr std::size_t kMaxPieces = 100'000;

Language::NumberStyle number_style(const std::string& name) {
  if (name == "integer") return Language::NumberStyle::integer;
  if (name == "signed") return Language::NumberStyle::with_sign;
  return name == "full" ? Language::NumberStyle::full : Language::NumberStyle::bare;
}

const Value& look_up(std::string_view path, const Scope& scope, const Location& where) {
  std::size_t dot = path.find('.');
  const Value* value = &scope.get(path.substr(0, dot), where);
  while (dot != std::string_view::npos) {
    path.remove_prefix(dot + 1);
    dot = path.find('.');
    value = &value->member(path.substr(0, dot), where);
  }
  return *value;
}

template <class T>
const T& require(const Value& value, const Segment& segment, std::string_view what, const Location& where) {
  const T* held = value.as<T>();
  if (held == nullptr) {
    fail(where.narrowed_to(segment.text),
         fmt::format("'{}' is {}, not {}", segment.text, value.kind_name(), what));
  }
  return *held;
}

const Pattern& case_for(const Segment& segment, const std::string& exact, const std::string& general) {
  for (const std::string& key : {exact, general}) {
    const auto found = std::ranges::find(segment.cases, key, &Segment::Case::key);
    if (found != segment.cases.end()) return found->pattern;
  }
  return std::ranges::find(segment.cases, "other", &Segment::Case::key)->pattern;
}

class Writer {
 public:
  Writer(const Language& language, Printed* printed) : language_(language), printed_(printed) {}

  std::string value(const Value& value, const Scope& scope, const Location& where) {
    if (++pieces_ > kMaxPieces) fail(where, fmt::format("this text has over {} pieces", kMaxPieces));
    if (const auto* text = value.as<std::string>()) return escape_markup(*text);
    if (const auto* markup = value.as<Markup>()) return markup->text;
    if (const auto* number = value.as<Number>()) return language_.number(noted(*number));
    if (const auto* phrase = value.as<Phrase>()) return message(*phrase, scope);
    if (const auto* items = value.as<List>()) return list(*items, false, scope, where);
    if (value.is_none()) return {};
    const auto* joined = value.as<Joined>();
    if (joined == nullptr) fail(where, fmt::format("cannot print {}", value.kind_name()));
    std::string text;
    for (const Value& part : joined->parts) text += this->value(part, scope, where);
    return text;
  }

 private:
  Number noted(Number number) const {
    if (printed_ != nullptr && number.rule != 0) printed_->rules.insert(number.rule);
    return number;
  }

  std::string translated(const std::string& words) const {
    return language_.tag() == kPseudoLanguage ? pseudo_translate(words) : words;
  }

  std::string message(const Phrase& phrase, const Scope& outer) {
    const Message& message = *phrase.message;
    if (printed_ != nullptr) printed_->messages.insert(message.id);
    if (++depth_ > kMaxDepth)
      fail(message.where, fmt::format("the message '{}' includes itself", message.id));
    std::string text = pattern(message.pattern, Scope(phrase.arguments, &outer), message.where, {});
    --depth_;
    return text;
  }

  std::string pattern(const Pattern& segments, const Scope& scope, const Location& where, Number count) {
    std::string text;
    for (const Segment& segment : segments) {
      if (segment.kind == Segment::Kind::literal) {
        text += translated(segment.text);
      } else if (segment.kind == Segment::Kind::count) {
        text += language_.number(count);
      } else {
        text += placeholder(segment, scope, where, count);
      }
    }
    return text;
  }

  std::string placeholder(const Segment& segment, const Scope& scope, const Location& where, Number count) {
    const Value& argument = look_up(segment.text, scope, where);
    const auto number = [&] { return noted(require<Number>(argument, segment, "a number", where)); };
    switch (segment.kind) {
      case Segment::Kind::number: return language_.number(number(), number_style(segment.style));
      case Segment::Kind::spellout:
        return translated(language_.spell_out(number().amount, segment.style == "capital"));
      case Segment::Kind::date: return language_.date(number().amount, segment.style == "long");
      case Segment::Kind::list:
        return list(require<List>(argument, segment, "a list", where), segment.style == "or", scope, where);
      case Segment::Kind::select:
        return pattern(case_for(segment, argument.as_name(where), {}), scope, where, count);
      case Segment::Kind::plural:
      case Segment::Kind::selectordinal: {
        const std::string form =
            language_.plural_form(number().amount, segment.kind != Segment::Kind::plural);
        return pattern(case_for(segment, "=" + argument.as_name(where), form), scope, where, number());
      }
      default:
        if (argument.is_none()) {
          fail(where.narrowed_to(segment.text), fmt::format("'{}' has no value here", segment.text));
        }
        return value(argument, scope, where);
    }
  }

  std::string list(const List& items, bool alternatives, const Scope& scope, const Location& where) {
    std::vector<std::string> words;
    for (const Value& item : items) words.push_back(value(item, scope, where));
    return language_.list(words, alternatives);
  }

  const Language& language_;
  Printed* printed_;
  int depth_ = 0;
  std::size_t pieces_ = 0;
};

}  // namespace

std::string word(const Value& value, const Scope& scope, const Language& language, const Location& where,
                 Printed* printed) {
  return Writer(language, printed).value(value, scope, where);
}

Location origin_of(const Value& value) {
  if (const auto* phrase = value.as<Phrase>()) return phrase->message->where;
  const auto* joined = value.as<Joined>();
  if (joined == nullptr) return {};
  Location origin = joined->origin;
  for (const Value& part : joined->parts) {
    if (!origin.source) origin = origin_of(part);
  }
  return origin;
}

}  // namespace hustings
