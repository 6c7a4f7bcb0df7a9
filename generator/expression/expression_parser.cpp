#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "generator/expression/expression.hpp"
#include "generator/expression/functions.hpp"
#include "generator/formats/quantity.hpp"

namespace hustings {
namespace {

using Kind = Expression::Kind;

constexpr int kMaxDepth = 200;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_word_character(char c) {
  const bool is_past_ascii = static_cast<unsigned char>(c) >= 0x80U;  // A column may be named in any script.
  return is_past_ascii || is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

class Parser {
 public:
  Parser(std::string_view text, const Location& where) : text_(text), where_(where) {}

  Expression whole() {
    Expression result = expression();
    skip_space();
    if (at_ < text_.size()) refuse("an operator");
    return result;
  }

  /// Text with expressions in braces. One that is nothing but an expression keeps its type.
  Expression interpolation() {
    std::vector<Expression> parts;
    while (at_ < text_.size()) {
      const std::size_t start = at_;
      while (at_ < text_.size() && text_[at_] != '{')
        at_ = std::min(at_ + (text_[at_] == '\\' ? 2 : 1), text_.size());
      if (at_ > start) parts.push_back(literal(Markup{std::string(text_.substr(start, at_ - start))}));
      if (!accept("{")) break;
      depth_ = 0;
      parts.push_back(expression());
      expect("}");
    }
    if (parts.empty()) return literal("");
    return parts.size() == 1 ? std::move(parts.front()) : node(Kind::joined, std::move(parts));
  }

 private:
  using Rule = Expression (Parser::*)();

  Expression literal(Value value) const { return {Kind::constant, where_, std::move(value)}; }

  Expression node(Kind kind, std::vector<Expression> operands, std::string_view name = {}) {
    deepen();
    return {kind, where_, {}, std::string(name), std::move(operands)};
  }

  /// Counts every operator and bracket, which bounds the depth of the tree.
  void deepen() {
    if (++depth_ > kMaxDepth)
      fail(where_, fmt::format("this expression is past the limit of {} terms", kMaxDepth));
  }

  Expression expression() {
    deepen();
    Expression condition = disjunction();
    if (!accept("?")) return condition;
    Expression if_so = expression();
    expect(":");
    return node(Kind::choice, {std::move(condition), std::move(if_so), expression()});
  }

  Expression chain(Rule operand, Kind kind, std::initializer_list<std::string_view> operators) {
    Expression left = (this->*operand)();
    for (;;) {
      const auto* found =
          std::ranges::find_if(operators, [&](std::string_view sign) { return accept(sign); });
      if (found == operators.end()) return left;
      left = node(kind, {std::move(left), (this->*operand)()}, *found);
    }
  }

  Expression disjunction() { return chain(&Parser::conjunction, Kind::any_of, {"or"}); }
  Expression conjunction() { return chain(&Parser::negation, Kind::all_of, {"and"}); }
  Expression comparison() { return chain(&Parser::sum, Kind::call, {"==", "!=", "<=", ">=", "<", ">"}); }
  Expression sum() { return chain(&Parser::product, Kind::call, {"+", "-"}); }
  Expression product() { return chain(&Parser::unary, Kind::call, {"*", "/", "%"}); }

  Expression negation() {
    if (!accept("not")) return comparison();
    deepen();
    return node(Kind::call, {negation()}, "not");
  }

  Expression unary() {
    if (!accept("-")) return postfix();
    deepen();
    return node(Kind::call, {unary(), literal(-1)}, "*");
  }

  Expression postfix() {
    Expression value = primary();
    for (;;) {
      if (accept(".")) {
        value = node(Kind::member, {std::move(value), literal(word())});
      } else if (accept("[")) {
        value = node(Kind::member, {std::move(value), expression()});
        expect("]");
      } else {
        return value;
      }
    }
  }

  Expression primary() {
    if (accept("(")) {
      Expression inner = expression();
      expect(")");
      return inner;
    }
    if (accept("[")) return node(Kind::list, arguments("]"));
    if (accept("'")) return quoted();
    if (at_ < text_.size() && is_digit(text_[at_])) return quantity();
    const std::string name = word();
    if (name == "true" || name == "false") return literal(name == "true");
    if (name == "none") return literal({});
    if (!accept("(")) return node(Kind::name, {}, name);
    std::vector<Expression> given = arguments(")");
    require_function(name, given.size(), where_.narrowed_to(name));
    return node(Kind::call, std::move(given), name);
  }

  Expression quoted() {
    const std::size_t start = at_;
    at_ = std::min(text_.find('\'', at_), text_.size());
    const std::string_view text = text_.substr(start, at_ - start);
    expect("'");
    return literal(text);
  }

  Expression quantity() {
    const std::size_t start = at_;
    while (at_ < text_.size() && (is_word_character(text_[at_]) || text_[at_] == '.')) ++at_;
    const std::string_view typed = text_.substr(start, at_ - start);
    const auto value = parse_quantity(typed);
    if (!value) {
      fail(where_.narrowed_to(typed), fmt::format("'{}' is not a number or a length", typed),
           "units are mm, cm, in and pt");
    }
    return literal(*value);
  }

  std::vector<Expression> arguments(std::string_view closer) {
    std::vector<Expression> list;
    while (!accept(closer)) {
      if (!list.empty()) expect(",");
      list.push_back(expression());
    }
    return list;
  }

  /// Ids hold hyphens, so `a-b` is one name and subtraction needs spaces.
  std::string word() {
    skip_space();
    const std::size_t start = at_;
    while (continues_word(at_)) ++at_;
    if (at_ == start) refuse("a value");
    return std::string(text_.substr(start, at_ - start));
  }

  bool continues_word(std::size_t at) const {
    if (at >= text_.size()) return false;
    return is_word_character(text_[at]) ||
           (text_[at] == '-' && at + 1 < text_.size() && is_word_character(text_[at + 1]));
  }

  void skip_space() { at_ = std::min(text_.find_first_not_of(" \n\t", at_), text_.size()); }

  bool accept(std::string_view token) {
    skip_space();
    if (!text_.substr(at_).starts_with(token)) return false;
    if (is_word_character(token.front()) && continues_word(at_ + token.size())) return false;
    at_ += token.size();
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) refuse(fmt::format("'{}'", token));
  }

  [[noreturn]] void refuse(std::string_view wanted) const {
    const std::string_view rest = text_.substr(at_);
    fail(where_.narrowed_to(rest), fmt::format("expected {} in this expression, found {}", wanted,
                                               rest.empty() ? "its end" : fmt::format("'{}'", rest)));
  }

  std::string_view text_;
  const Location& where_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

Expression compile_scalar(const Node& node) {
  if (!node.quoted) {
    if (node.text == "true" || node.text == "false") return {Kind::constant, node.where, node.text == "true"};
    if (node.text == "none") return {Kind::constant, node.where};
    if (const auto quantity = parse_quantity(node.text)) return {Kind::constant, node.where, *quantity};
  }
  return Parser(node.text, node.where).interpolation();
}

}  // namespace

Expression compile_value(const Node& node) {
  if (node.kind == Node::Kind::empty || node.is_meant_as_text()) static_cast<void>(node.as_text());
  if (node.is_scalar()) return compile_scalar(node);
  Expression collection{node.is_list() ? Kind::list : Kind::record, node.where};
  for (const Node& item : node.items) {
    collection.operands.push_back(compile_value(item));
    collection.operands.back().key = item.key;
  }
  return collection;
}

Expression compile_bare(const Node& node) {
  if (node.is_scalar() && !node.text.starts_with('{')) return Parser(node.text, node.where).whole();
  Expression braced = compile_value(node);
  if (braced.kind == Kind::joined)
    fail(node.where, "this is text, where an expression belongs", "put all of it inside one pair of braces");
  return braced;
}

}  // namespace hustings
