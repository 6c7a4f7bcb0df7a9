// `HttpServer`, by cpp-httplib.

#include <httplib.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "generator/studio/http.hpp"

namespace hustings {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
/// A browser keeps six connections open, and each holds a thread.
constexpr std::size_t kThreads = 16;

HttpRequest request_of(const httplib::Request& given) {
  HttpRequest request{given.method, given.path, {given.params.begin(), given.params.end()}};
  for (const auto& [name, value] : given.headers) {
    std::string lower = name;
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    // A header that is repeated then matches nothing that is allowed.
    if (!request.headers.emplace(lower, value).second) request.headers[lower] += ", " + value;
  }
  return request;
}

/// cpp-httplib would compress a plain body, which takes longer than sending it over loopback.
void send(HttpResponse response, httplib::Response& out) {
  out.status = response.status;
  for (const auto& [name, value] : response.headers) out.set_header(name, value);
  if (response.body.empty()) return;
  const auto body = std::make_shared<const std::string>(std::move(response.body));
  out.set_content_provider(body->size(), response.type,
                           [body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                             return offset <= body->size() && length <= body->size() - offset &&
                                    sink.write(&(*body)[offset], length);
                           });
}

class Server final : public HttpServer {
 public:
  Server() {
    // NOLINTNEXTLINE(cppcoreguidelines-owning-memory): the library takes it over.
    server_.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
    // The usual SO_REUSEPORT would let two studios share a port.
    server_.set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server_.set_tcp_nodelay(true);
    server_.set_keep_alive_max_count(10'000);
    server_.set_payload_max_length(0);
  }

  int bind(int port) override {
    errno = 0;
    const int taken = port == 0 ? server_.bind_to_any_port(kLoopback) : port;
    if (taken < 0 || (port != 0 && !server_.bind_to_port(kLoopback, port)))
      throw std::system_error(errno, std::generic_category());
    return taken;
  }

  void serve(const Handler& handler) override {
    server_.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
      send(handler(request_of(request)), response);
      return httplib::Server::HandlerResponse::Handled;
    });
    server_.listen_after_bind();
  }

 private:
  httplib::Server server_;
};

}  // namespace
}  // namespace hustings

extern "C" hustings::HttpServer* hustings_make_http_server() {
  return std::make_unique<hustings::Server>().release();
}
