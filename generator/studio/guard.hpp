// Telling the studio's own page from every other caller.

#pragma once

#include <optional>
#include <string>

#include "generator/studio/http.hpp"

namespace hustings {

/// Any site that the user visits can send requests to loopback, and so can any user of the machine. Each path
/// therefore starts with a secret, which is not a cookie because those are shared by all ports.
class Guard {
 public:
  explicit Guard(int port);

  /// The page's.
  std::string address() const;
  /// The path after the secret, or nothing if the request is to be refused.
  std::optional<std::string> admit(const HttpRequest& request) const;

 private:
  std::string port_;
  std::string token_;
};

/// Keeps a response from other sites, and lets the page run and load only what the studio serves.
HttpResponse with_security_headers(HttpResponse response);

}  // namespace hustings
