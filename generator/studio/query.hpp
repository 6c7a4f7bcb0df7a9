// Reading what the page asks for.

#pragma once

#include "generator/studio/http.hpp"
#include "generator/studio/part_view.hpp"

namespace hustings {

/// What it cannot read is a wrong call.
class Query {
 public:
  explicit Query(const HttpRequest& request) : values_(request.query) {}

  /// Empty if it is not given.
  std::string text(const std::string& name) const;
  bool flag(const std::string& name) const { return text(name) == "true"; }
  int number(const std::string& name, int least, int most) const;
  /// A place in a list of `count`.
  std::size_t place(const std::string& name, std::size_t count) const;
  /// Several, with commas between them.
  std::vector<std::size_t> places(const std::string& name, std::size_t count) const;
  ViewOptions view() const;

 private:
  const std::map<std::string, std::string>& values_;
};

}  // namespace hustings
