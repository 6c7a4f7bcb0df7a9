#include "generator/studio/guard.hpp"

#include <fmt/format.h>

#include <random>

namespace hustings {
namespace {

std::string fresh_token() {
  std::random_device source("/dev/urandom");
  std::string token;
  while (token.size() < 32) token += fmt::format("{:08x}", source());
  return token;
}

/// In a time that does not tell how much of it was right.
bool is_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  unsigned difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i)
    difference |=
        static_cast<unsigned>(static_cast<unsigned char>(given[i]) ^ static_cast<unsigned char>(secret[i]));
  return difference == 0;
}

}  // namespace

Guard::Guard(int port) : port_(port == 80 ? "" : fmt::format(":{}", port)), token_(fresh_token()) {}

std::string Guard::address() const { return fmt::format("http://127.0.0.1{}/{}/", port_, token_); }

std::optional<std::string> Guard::admit(const HttpRequest& request) const {
  const auto header = [&](const char* name, const std::string& usual) {
    return request.headers.contains(name) ? request.headers.at(name) : usual;
  };
  const std::string host = header("host", {});
  if (host != "127.0.0.1" + port_ && host != "localhost" + port_) return std::nullopt;
  if (header("origin", "http://" + host) != "http://" + host) return std::nullopt;
  const std::string site = header("sec-fetch-site", "none");
  if (site != "none" && site != "same-origin") return std::nullopt;
  const std::string prefix = "/" + token_ + "/";
  if (!is_secret(std::string_view(request.path).substr(0, prefix.size()), prefix)) return std::nullopt;
  return request.path.substr(prefix.size());
}

HttpResponse with_security_headers(HttpResponse response) {
  response.headers.insert(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Cross-Origin-Opener-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  return response;
}

}  // namespace hustings
