#include "generator/template/expand.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "generator/formats/path_data.hpp"
#include "generator/template/hex_grid.hpp"
#include "generator/template/properties.hpp"
#include "generator/template/tagging.hpp"
#include "generator/template/track.hpp"

namespace hustings {
namespace {

template <class Map>
const auto& defined(const Map& definitions, const std::string& name, std::string_view what,
                    const Location& where) {
  const auto found = definitions.find(name);
  if (found != definitions.end()) return *found->second;
  Names names;
  for (const auto& entry : definitions) names.push_back(entry.first);
  fail(where, fmt::format("unknown {} '{}'", what, name), suggest(name, names));
}

bool has_slot(const Element& element) {
  return element.kind == ElementKind::slot || std::ranges::any_of(element.items, has_slot) ||
         std::ranges::any_of(element.overlay, has_slot);
}

/// What a block of Markdown is read as, unless its component says otherwise.
void give_role(Box& box, const Value& block, const Location& where) {
  if (box.reading.role) return;
  const std::string kind = block.member("kind", where).as_name(where);
  const auto* fields = block.as<Record>();
  const auto number = [&](std::string_view name) {
    const Value* field = fields == nullptr ? nullptr : find_field(*fields, name);
    return field == nullptr ? nullptr : field->as<Number>();
  };
  if (kind == "quote") box.reading.role = Tag::Kind::quote;
  if (kind == "item")
    box.reading.role = number("number") == nullptr ? Tag::Kind::item : Tag::Kind::numbered_item;
  if (kind != "heading") return;
  box.reading.role = Tag::Kind::heading;
  if (const Number* level = number("level"))
    box.reading.level = static_cast<int>(std::clamp(level->amount, 1.0, 6.0));
}

/// A limit was passed. Unlike a bad value, this stops the whole template.
struct LimitPassed {
  Diagnostic diagnostic;
};

class Expander {
 public:
  Expander(const Template& source, const TemplateResources& resources,
           const std::function<bool(const PageSource&)>& take)
      : source_(source), resources_(resources), take_(take) {}

  void run(const Scope& values) {
    Record own;
    const Scope scope(own, &values);
    for (const Expression& value : source_.values) own.emplace_back(value.key, evaluate(value, scope));
    size_ = page_size(scope);
    own.emplace_back("page", page_record(1, 1));
    Box base(ElementKind::stack, source_.where);
    if (source_.styles.contains("default")) apply(*source_.styles.at("default"), scope, base);
    expand_all(source_.pages, {.scope = &scope, .style = &base.style}, nullptr);
  }

 private:
  /// Where an element stands: the names, text style and `use` elements around it.
  struct Context {
    const Scope* scope = nullptr;
    const TextStyle* style = nullptr;
    int depth = 0;
    const Element* use = nullptr;  ///< The innermost; a slot stands for its items.
    const Context* around_use = nullptr;
    /// Whether the element is that `use`'s whole component, and so takes its settings.
    bool is_root = false;
  };

  Argument argument(const Expression& expression, const Scope& scope) const {
    return {evaluate(expression, scope), expression.where, scope, source_.colours, resources_};
  }

  Size page_size(const Scope& scope) const {
    if (!source_.size || source_.pages.empty())
      fail(source_.where, "this template needs a 'size' and a page");
    const Argument given = argument(*source_.size, scope);
    Size size;
    if (given.value().as<List>() != nullptr || given.value().as<Length>() != nullptr) {
      size = given.size();
    } else if (given.name() == "paper") {
      const Value& paper = scope.get("paper", given.where());
      const List sides{paper.member("width", given.where()), paper.member("height", given.where())};
      size = Argument(sides, given.where(), scope, source_.colours, resources_).size();
    } else {
      Names names = card_size_names();
      names.emplace_back("paper");
      size = card_size(given.choice(names));
    }
    if (std::min(size.width, size.height) < kShortestPage)
      fail(given.where(), "a page must be at least 5 mm each way");
    size = resources_.format.size.value_or(size);
    size = shape_->page_in(size, resources_.format.size.has_value());
    return resources_.format.landscape.value_or(source_.landscape.value_or(false)) && size.width < size.height
               ? size.turned()
               : size;
  }

  Value page_record(int number, int count) const {
    const Rect inner = shape_->inner_on(size_);
    const auto outline = [shape = shape_, size = size_] {
      return Value(path_data_of(shape->outline_on(size)));
    };
    return Record{{"width", size_.width},
                  {"height", size_.height},
                  {"number", number},
                  {"count", count},
                  {"shape", shape_->name_on(size_)},
                  {"outline", Value::deferred(outline)},
                  {"inner", Record{{"x", inner.left()},
                                   {"y", inner.top()},
                                   {"width", inner.size.width},
                                   {"height", inner.size.height}}}};
  }

  /// `boxes` is null for elements that are pages.
  void expand_all(const std::vector<Element>& elements, const Context& context, std::vector<Box>* boxes) {
    for (const Element& element : elements) {
      resources_.diagnostics.attempt([&] { expand(element, context, boxes); });
    }
  }

  void count(const Element& element, int depth) {
    if (depth > kMaxElementDepth) {
      throw LimitPassed{{fmt::format("elements nest past the limit of {}", kMaxElementDepth), element.where,
                         "does a component use itself?"}};
    }
    if (++elements_ > kMaxElements) {
      throw LimitPassed{{fmt::format("this template makes more than the limit of {} elements", kMaxElements),
                         element.where}};
    }
  }

  void count_text(const TextDetails& text) {
    for (const Span& span : text.spans) text_bytes_ += span.text.size();
    if (text_bytes_ > kMaxTextBytes)
      throw LimitPassed{{fmt::format("this template prints more than the limit of {} MB of text",
                                     kMaxTextBytes / 1'000'000),
                         text.where}};
  }

  void expand(const Element& element, Context context, std::vector<Box>* boxes) {
    if (!wants_more_) return;
    count(element, ++context.depth);
    const Expression* condition = element.control("if");
    if (condition != nullptr && !evaluate(*condition, *context.scope).is_true()) return;
    Record names;
    const Scope scope(names, context.scope);
    if (const Expression* with = element.control("with")) {
      for (const Expression& value : with->operands) names.emplace_back(value.key, evaluate(value, scope));
      context.scope = &scope;
    }
    if (const Expression* target = element.control("page_of")) {
      names.emplace_back("page_number", page_of(argument(*target, scope)));
      context.scope = &scope;
    }
    switch (element.kind) {
      case ElementKind::repeat:
        for_each_item(element, context,
                      [&](const Context& inner, std::size_t) { expand_all(element.items, inner, boxes); });
        break;
      case ElementKind::markdown: expand_markdown(element, context, boxes); break;
      case ElementKind::use:
        expand(component_for(element, scope),
               {&scope, context.style, context.depth, &element, &context, true}, boxes);
        break;
      case ElementKind::slot:
        if (context.use == nullptr) fail(element.where, "a slot belongs in a component");
        expand_all(
            context.use->items,
            {&scope, context.style, context.depth, context.around_use->use, context.around_use->around_use},
            boxes);
        break;
      default: emit(element, context, boxes);
    }
  }

  Value page_of(const Argument& target) const {
    PageNumbers& numbers = *resources_.page_numbers;
    numbers.was_asked = true;
    if (!numbers.by_target) return 1;
    const auto found = numbers.by_target->find(target.name());
    if (found != numbers.by_target->end()) return found->second;
    resources_.diagnostics.note(
        target.origin(),
        fmt::format("no page here has the target '{}', so it gets no number", target.name()));
    return {};
  }

  const Element& component(const std::string& name, const Location& where) const {
    return defined(source_.components, name, "component", where);
  }

  /// Throws if it has no place for something that `use` gives.
  const Element& component_for(const Element& use, const Scope& scope) const {
    const Argument name = argument(*use.control("component"), scope);
    const Element& found = component(name.name(), name.origin());
    if (!use.items.empty() && !has_slot(found))
      fail(use.where, fmt::format("the component '{}' has no slot for these items", name.name()));
    const bool is_box = kBoxes.has(found.kind) || found.kind == ElementKind::use;
    if (!is_box && (!use.settings.empty() || use.control("style") != nullptr))
      fail(use.where,
           fmt::format("the component '{}' is not one box, so it takes no style or box keys", name.name()));
    return found;
  }

  static List items_of(const Expression& each, const Scope& scope) {
    const Value value = evaluate(each, scope);
    if (const auto* list = value.as<List>()) return *list;
    const auto* record = value.as<Record>();
    if (record == nullptr)
      fail(each.where, fmt::format("expected a list to repeat over, found {}", value.kind_name()));
    List items;
    for (const auto& field : *record) items.push_back(field.second.settled());
    return items;
  }

  void for_each_item(const Element& element, Context context,
                     const std::function<void(const Context&, std::size_t)>& visit) {
    const Scope& outer = *context.scope;
    const List items = items_of(*element.control("each"), outer);
    const std::string name =
        element.control("as") == nullptr ? "item" : argument(*element.control("as"), outer).name();
    const auto total = static_cast<int>(items.size());
    for (int index = 0; index < total; ++index) {
      count(element, context.depth);
      const auto place = static_cast<std::size_t>(index);
      const Record loop{{"index", index},
                        {"number", index + 1},
                        {"count", total},
                        {"first", index == 0},
                        {"last", index + 1 == total}};
      const Record names{{name, items[place]}, {"loop", loop}};
      const Scope scope(names, &outer);
      visit({&scope, context.style, context.depth, context.use, context.around_use}, place);
    }
  }

  void expand_markdown(const Element& element, const Context& context, std::vector<Box>* boxes) {
    const std::string look = argument(*element.control("look"), *context.scope).name();
    for (const Value& block : items_of(*element.control("source"), *context.scope)) {
      const Record names{{"block", block}};
      const Scope scope(names, context.scope);
      resources_.diagnostics.attempt([&] {
        const std::string kind = block.member("kind", element.where).as_name(element.where);
        const std::size_t first = boxes == nullptr ? 0 : boxes->size();
        expand(component(fmt::format("{}-{}", look, kind), element.where),
               {&scope, context.style, context.depth}, boxes);
        for (std::size_t i = first; boxes != nullptr && i < boxes->size(); ++i)
          give_role((*boxes)[i], block, element.where);
      });
    }
  }

  void apply(const std::vector<Setting>& settings, const Scope& scope, Box& box) const {
    for (const Setting& setting : settings) {
      if (!setting.property->kinds.has(box.kind)) continue;
      const auto set = [&] { setting.property->apply(box, argument(setting.value, scope)); };
      if (!resources_.is_draft) {
        set();
      } else if (!resources_.diagnostics.attempt(set)) {
        box.is_faulty = true;
      }
    }
  }

  void apply(const Element& element, const Scope& scope, Box& box) const {
    if (const Expression* styles = element.control("style")) {
      for (const Argument& style : argument(*styles, scope).items()) {
        if (!style.value().is_none())
          apply(defined(source_.styles, style.name(), "style", styles->where), scope, box);
      }
    }
    apply(element.settings, scope, box);
  }

  void emit(const Element& element, const Context& context, std::vector<Box>* boxes) {
    Box box(element.kind, element.where);
    box.style = *context.style;
    // A document follows the language's direction, and what is placed by coordinates stays as it was drawn.
    if (element.kind == ElementKind::flow) box.style.mirrored = resources_.language.right_to_left();
    if (element.kind == ElementKind::stack || element.kind == ElementKind::track ||
        element.kind == ElementKind::hex_grid)
      box.style.mirrored = false;
    apply(element, *context.scope, box);
    for (const Context* at = &context; at->is_root; at = at->around_use)
      apply(*at->use, *at->around_use->scope, box);

    if (box.kind == ElementKind::image && !box.image().picture)
      box.image().picture = resources_.pictures.stand_in();
    if (box.kind == ElementKind::image) box.image().page = size_;
    if (box.kind == ElementKind::text && box.text().along) box.text().max_lines = 1;
    if (box.kind == ElementKind::text) count_text(box.text());

    const Context inside{context.scope, &box.style, context.depth, context.use, context.around_use};
    if (element.kind == ElementKind::track) {
      fill_track(element, inside, box);
    } else if (element.kind == ElementKind::hex_grid) {
      fill_hex_grid(element, inside, box);
    } else {
      expand_all(element.items, inside, &box.items);
    }
    if (boxes != nullptr) {
      if (element.kind == ElementKind::flow)
        fail(element.where, "a flow makes pages, so it cannot stand inside one");
      boxes->push_back(std::move(box));
      return;
    }
    if (resources_.format.is_tagged) add_tags(box, *context.scope, resources_);
    const TextStyle style = box.style;
    wants_more_ =
        take_({size_, std::move(box), [&](int number, int total) {
                 const Record names{{"page", page_record(number, total)}};
                 const Scope scope(names, context.scope);
                 Box overlay(ElementKind::stack, element.where);
                 expand_all(element.overlay, {&scope, &style, context.depth, context.use, context.around_use},
                            &overlay.items);
                 return overlay;
               }});
  }

  void fill_track(const Element& element, const Context& context, Box& track) {
    std::vector<double> shares;
    const Expression* share = element.control("share");
    for_each_item(element, context, [&](const Context& inner, std::size_t) {
      shares.push_back(share == nullptr ? 1 : argument(*share, *inner.scope).number(0.01, 100));
    });
    const std::vector<Cell> cells = place_cells(track.track(), shares, track.where);
    for_each_item(element, context, [&](const Context& inner, std::size_t index) {
      const Cell& cell = cells[index];
      const Point centre = cell.box.origin + cell.box.size.centre();
      const Record values{{"x", centre.x}, {"y", centre.y}, {"angle", cell.angle}, {"outline", cell.outline}};
      fill_cell(element, inner, cell.box, values, track);
    });
  }

  static Box& add_stack(const Rect& place, Box& owner) {
    Box& box = owner.items.emplace_back(ElementKind::stack, owner.where);
    box.place.x = Extent{place.left()};
    box.place.y = Extent{place.top()};
    box.place.width = Extent{place.size.width};
    box.place.height = Extent{place.size.height};
    return box;
  }

  void fill_cell(const Element& element, Context context, const Rect& place, const Value& values,
                 Box& owner) {
    const Record names{{"cell", values}};
    const Scope scope(names, context.scope);
    context.scope = &scope;
    expand_all(element.items, context, &add_stack(place, owner).items);
  }

  void fill_hex_grid(const Element& element, const Context& context, Box& box) {
    const HexGrid grid = place_hexes(box.hex_grid(), box.where);
    add_stack({{}, grid.size}, box);  // Cells that stay empty take their room too.
    const Expression* at = element.control("at");
    if (element.control("each") == nullptr) {
      if (at != nullptr) fail(at->where, "'at' places the items of 'each', and there is none");
      for (const HexCell& cell : grid.cells) {
        count(element, context.depth);
        fill_cell(element, context, cell.box, cell.values, box);
      }
      return;
    }
    for_each_item(element, context, [&](const Context& inner, std::size_t index) {
      if (at == nullptr && index >= grid.cells.size())
        fail(box.where,
             fmt::format("this hex grid has {} cells, and there are more items", grid.cells.size()));
      const HexCell& cell = at == nullptr ? grid.cells[index] : grid.cell_at(argument(*at, *inner.scope));
      fill_cell(element, inner, cell.box, cell.values, box);
    });
  }

  const Template& source_;
  const TemplateResources& resources_;
  const std::function<bool(const PageSource&)>& take_;
  std::shared_ptr<const CutShape> shape_ =
      resources_.format.shape ? resources_.format.shape : std::make_shared<const CutShape>();
  Size size_;
  bool wants_more_ = true;
  int elements_ = 0;
  std::size_t text_bytes_ = 0;
};

}  // namespace

void expand(const Template& source, const Scope& values, const TemplateResources& resources,
            const std::function<bool(const PageSource&)>& take) {
  try {
    Expander(source, resources, take).run(values);
  } catch (const LimitPassed& passed) {
    throw Error(passed.diagnostic);
  }
}

}  // namespace hustings
