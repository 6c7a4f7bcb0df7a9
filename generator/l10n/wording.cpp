#include "generator/l10n/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generator/l10n/markup.hpp"
#include "generator/l10n/message_syntax.hpp"

namespace hustings {
namespace {

constexpr int kMaxDepth = 32;
constexpr std::size_t kMaxPieces = 100'000;
constexpr std::size_t kMaxBytes = 1'000'000;

Language::NumberStyle number_style(const std::string& name) {
  if (name == "integer") return Language::NumberStyle::integer;
  if (name == "signed") return Language::NumberStyle::with_sign;
  if (name == "tenths") return Language::NumberStyle::tenths;
  if (name == "signed-tenths") return Language::NumberStyle::signed_tenths;
  return name.empty() ? Language::NumberStyle::bare : Language::NumberStyle::full;
}

/// As in ICU, the percent of a plain 0.5 is 50%.
Number with_unit_of_style(Number number, const std::string& style) {
  if (number.unit != Number::Unit::none) return number;
  if (style == "percent") return {number.amount * 100, Number::Unit::percent};
  return style == "currency" ? Number{number.amount, Number::Unit::money} : number;
}

Language::DateStyle date_style(const std::string& name) {
  if (name == "medium") return Language::DateStyle::with_year;
  if (name == "long") return Language::DateStyle::spelt_month;
  return name == "full" ? Language::DateStyle::with_weekday : Language::DateStyle::month_and_day;
}

bool is_name(const Value& value) {
  return value.as<Phrase>() != nullptr && !value.as<Phrase>()->message->plain;
}

/// A field, or else one of the forms of a name, or of each name in a list.
Value member_or_form(const Value& value, std::string_view name, const Location& where) {
  if (is_name(value)) {
    Phrase inflected = *value.as<Phrase>();
    set_field(inflected.arguments, kFormName, name);
    return inflected;
  }
  const auto* list = value.as<List>();
  if (list == nullptr || name.find_first_not_of("0123456789") == std::string_view::npos ||
      !std::ranges::all_of(*list, is_name))
    return value.member(name, where);
  List forms(list->size());
  std::ranges::transform(*list, forms.begin(),
                         [&](const Value& item) { return member_or_form(item, name, where); });
  return forms;
}

Value look_up(std::string_view path, const Scope& scope, const Location& where) {
  std::size_t dot = path.find('.');
  Value value = scope.get(path.substr(0, dot), where);
  while (dot != std::string_view::npos) {
    path.remove_prefix(dot + 1);
    dot = path.find('.');
    value = member_or_form(value, path.substr(0, dot), where);
  }
  return value;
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
  Writer(const Language& language, Printed* printed, BareValues bare_values)
      : edition_(language), language_(&edition_), printed_(printed) {
    if (bare_values == BareValues::as_in_source || edition_.pseudo() != Pseudo::none)
      language_ = &edition_.source();
  }

  std::string value(const Value& value, const Scope& scope, const Location& where) {
    if (++pieces_ > kMaxPieces) fail(where, fmt::format("this text has over {} pieces", kMaxPieces));
    if (const auto* text = value.as<std::string>()) return counted(escape_markup(*text), where);
    if (const auto* markup = value.as<Markup>()) return counted(markup->text, where);
    if (const auto* number = value.as<Number>()) return language_->number(noted(*number));
    if (const auto* phrase = value.as<Phrase>()) return message(*phrase, scope, where);
    if (const auto* items = value.as<List>()) return list(*items, false, scope, where);
    if (value.is_none()) return {};
    const auto* joined = value.as<Joined>();
    if (joined == nullptr) fail(where, fmt::format("cannot print {}", value.kind_name()));
    std::string text;
    for (const Value& part : joined->parts) text += this->value(part, scope, where);
    return joined->edit ? counted(joined->edit(text, true), where) : text;
  }

  std::vector<const Message*> take_messages() { return std::move(messages_); }

 private:
  std::string counted(std::string text, const Location& where) {
    bytes_ += text.size();
    if (bytes_ > kMaxBytes) fail(where, fmt::format("this text is over the limit of {} bytes", kMaxBytes));
    return text;
  }

  Number noted(Number number) const {
    if (printed_ != nullptr && number.rule != 0) printed_->rules.insert(number.rule);
    return number;
  }

  /// A name that is in the language being printed must have a form that is asked of it.
  void require_form(const Message& message, const Value& form, const Location& asked_at) const {
    const std::string name = form.as_name(asked_at);
    if (std::ranges::count(forms_of(message.pattern), name) > 0) return;
    if (edition_.is_translation() && edition_.translation_of(message) == nullptr) return;
    fail(asked_at.narrowed_to("." + name), fmt::format("'{}' has no form '{}'", message.id, name),
         fmt::format("write it as {{{}, select, {} {{...}} other {{...}}}}", kFormName, name));
  }

  /// A message that has no translation follows its own language's grammar, unless it has no words.
  std::string message(const Phrase& phrase, const Scope& outer, const Location& asked_at) {
    const Message* translation = edition_.translation_of(*phrase.message);
    const Message& message = translation == nullptr ? *phrase.message : *translation;
    if (printed_ != nullptr) printed_->messages.insert(message.id);
    if (std::ranges::count(messages_, &message) == 0) messages_.push_back(&message);
    if (++depth_ > kMaxDepth)
      fail(message.where, fmt::format("the message '{}' includes itself", message.id));
    const Value* form = find_field(phrase.arguments, kFormName);
    if (form != nullptr) require_form(message, *form, asked_at);

    const Language* around = language_;
    if (translation != nullptr) {
      language_ = &edition_;
    } else if (language_ != &edition_.source() && has_words(message)) {
      language_ = &edition_.source();
    }
    static const Record kNoForm{{kFormName, Value()}};
    const Scope unformed(kNoForm, &outer);
    std::string text = pattern(message.pattern, Scope(phrase.arguments, &unformed), message, {});
    language_ = around;
    --depth_;
    return text;
  }

  std::string pattern(const Pattern& segments, const Scope& scope, const Message& owner, Number count) {
    std::string text;
    for (const Segment& segment : segments) {
      if (segment.kind == Segment::Kind::literal) {
        text += counted(pseudo_translate(segment.text, edition_.pseudo()), owner.where);
      } else if (segment.kind == Segment::Kind::count) {
        text += language_->number(count);
      } else {
        text += placeholder(segment, scope, owner, count);
      }
    }
    return text;
  }

  std::string sampled(const Segment& segment, const Message& owner, std::string text) const {
    if (printed_ != nullptr && printed_->surveyed) printed_->samples[owner.id].emplace(segment.text, text);
    return text;
  }

  std::string placeholder(const Segment& segment, const Scope& scope, const Message& owner, Number count) {
    const Location& where = owner.where;
    const Value argument = look_up(segment.text, scope, where);
    if (segment.cases.empty()) return sampled(segment, owner, filled_in(segment, argument, scope, where));
    if (segment.kind == Segment::Kind::select) {
      const std::string key = is_name(argument) ? value(argument, scope, where) : argument.as_name(where);
      return pattern(case_for(segment, key, {}), scope, owner, count);
    }
    Number number = noted(require<Number>(argument, segment, "a number", where));
    number.amount -= segment.offset;
    sampled(segment, owner, language_->number(number));
    const std::string form = language_->plural_form(number.amount, segment.kind != Segment::Kind::plural);
    return pattern(case_for(segment, "=" + argument.as_name(where), form), scope, owner, number);
  }

  std::string filled_in(const Segment& segment, const Value& argument, const Scope& scope,
                        const Location& where) {
    const auto number = [&] { return noted(require<Number>(argument, segment, "a number", where)); };
    switch (segment.kind) {
      case Segment::Kind::number:
        return language_->number(with_unit_of_style(number(), segment.style), number_style(segment.style));
      case Segment::Kind::ordinal: return language_->ordinal(number().amount);
      case Segment::Kind::spellout:
        return pseudo_translate(language_->spell_out(number().amount, segment.style == "capital"),
                                edition_.pseudo());
      case Segment::Kind::date: return language_->date(number().amount, date_style(segment.style));
      case Segment::Kind::list:
        return list(require<List>(argument, segment, "a list", where), segment.style == "or", scope, where);
      default:
        if (argument.is_none())
          fail(where.narrowed_to(segment.text), fmt::format("'{}' has no value here", segment.text));
        return value(argument, scope, where);
    }
  }

  std::string list(const List& items, bool alternatives, const Scope& scope, const Location& where) {
    std::vector<std::string> words;
    words.reserve(items.size());
    for (const Value& item : items) words.push_back(value(item, scope, where));
    return language_->list(words, alternatives);
  }

  const Language& edition_;
  const Language* language_;
  Printed* printed_;
  std::vector<const Message*> messages_;
  int depth_ = 0;
  std::size_t pieces_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Worded word(const Value& value, const Scope& scope, const Language& language, const Location& where,
            Printed* printed, BareValues bare_values) {
  Writer writer(language, printed, bare_values);
  std::string markup = writer.value(value, scope, where);
  return {std::move(markup), writer.take_messages()};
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
