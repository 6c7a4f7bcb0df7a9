// From a template and values to boxes.

#pragma once

#include <functional>
#include <vector>

#include "generator/template/argument.hpp"

namespace hustings {

inline constexpr int kMaxElementDepth = 100;
inline constexpr int kMaxElements = 200'000;
inline constexpr std::size_t kMaxTextBytes = 4'000'000;

/// A page of a template, or a flow that makes several.
struct PageSource {
  Size size;
  Box box;
  /// A flow's furniture for one of its pages, counted from 1.
  std::function<Box(int number, int count)> overlay;
};

/// Fills in a template with `values` and hands each page to `take`, which must not keep its overlay,
/// and says whether to go on. A bad value is recorded and its element left out, so that one run finds them
/// all.
void expand(const Template& source, const Scope& values, const TemplateResources& resources,
            const std::function<bool(const PageSource&)>& take);

}  // namespace hustings
