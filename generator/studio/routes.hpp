// Answering the studio's page.

#pragma once

#include "generator/studio/guard.hpp"
#include "generator/studio/query.hpp"
#include "generator/studio/session.hpp"

namespace hustings {

/// It serves the page's own files, and what is made from the kit. No path that a request names is ever read.
class Routes {
 public:
  /// `page` is the folder of those files. `editor` is as `open_in_editor` takes it.
  Routes(Session& session, Guard guard, const Folder& page, std::string editor);

  /// Threads may share it. It never throws.
  HttpResponse answer(const HttpRequest& request) const;

 private:
  HttpResponse route(const std::string& path, const HttpRequest& request) const;
  std::shared_ptr<const PartView> view(const Query& query) const;
  HttpResponse state(const Query& query) const;
  HttpResponse entries(const Query& query) const;
  HttpResponse faces(const Query& query) const;
  HttpResponse side(const Query& query, bool wants_regions) const;
  HttpResponse job(const std::string& name, const HttpRequest& request) const;
  HttpResponse pdf(const Query& query) const;
  HttpResponse open(const Query& query) const;

  Session& session_;
  Guard guard_;
  std::map<std::string, HttpResponse> page_;
  std::string editor_;
};

}  // namespace hustings
