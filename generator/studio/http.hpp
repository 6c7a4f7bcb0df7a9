// The little of HTTP that the studio needs. The server itself is a module, which no other command loads.

#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace hustings {

struct HttpRequest {
  std::string method;
  std::string path;
  std::map<std::string, std::string> query{};
  std::map<std::string, std::string> headers{};  ///< By name in lower case.
};

struct HttpResponse {
  int status = 200;
  std::string type = "text/plain; charset=utf-8";
  std::string body{};
  std::map<std::string, std::string> headers{};
};

class HttpServer {
 public:
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  virtual ~HttpServer() = default;

  /// Takes a port of 127.0.0.1, or any free one for 0, and returns it. Throws `std::system_error`.
  virtual int bind(int port) = 0;
  /// Calls `handler` on several threads, and returns only if the socket fails.
  virtual void serve(const Handler& handler) = 0;
};

/// Loads the module, which lies in lib/hustings beside the program or its folder.
std::unique_ptr<HttpServer> load_http_server();

}  // namespace hustings
