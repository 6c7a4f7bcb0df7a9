#include "generator/studio/http.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "generator/base/diagnostic.hpp"

namespace hustings {

std::unique_ptr<HttpServer> load_http_server() {
  namespace fs = std::filesystem;
  const fs::path name = "lib/hustings/http_server.so";
  std::error_code problem;
  const fs::path folder = fs::read_symlink("/proc/self/exe", problem).parent_path();
  const fs::path file = fs::exists(folder / name, problem) ? folder / name : folder.parent_path() / name;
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
