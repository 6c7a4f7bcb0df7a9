#include "generator/studio/http.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "generator/base/diagnostic.hpp"
#include "generator/base/installed.hpp"

namespace hustings {

std::unique_ptr<HttpServer> load_http_server() {
  const std::filesystem::path file = installed_path("lib/hustings/http_server.so");
  void* module = dlopen(file.c_str(), RTLD_NOW);
  void* maker = module == nullptr ? nullptr : dlsym(module, "hustings_make_http_server");
  if (maker == nullptr) {
    const char* cause = dlerror();  // NOLINT(concurrency-mt-unsafe): glibc keeps one for each thread.
    throw Error({.message = std::string("the studio's server cannot be loaded: ") + cause,
                 .hint = "install Hustings again"},
                Fault::output);
  }
  return std::unique_ptr<HttpServer>(reinterpret_cast<HttpServer* (*)()>(maker)());
}

}  // namespace hustings
