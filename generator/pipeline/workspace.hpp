// The owner of files, fonts and threads.

#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

#include "generator/base/staging.hpp"
#include "generator/kit/kit.hpp"
#include "generator/layout/font_pool.hpp"

namespace hustings {

/// What only the owner of the process may decide. The defaults leave the process alone.
struct ProcessHooks {
  std::shared_ptr<Interruptions> interruptions = std::make_shared<Interruptions>();
  std::function<void(const FontLibrary&)> on_new_fonts{};
};

/// The files, fonts and threads that work is done with. It keeps nothing that it has read but fonts, so work
/// that is done again sees the files as they are then. Several can be at work in one process.
class Workspace {
 public:
  /// `files` must outlive it. `bundle` is the folder with the bundled data and templates.
  Workspace(const FileSystem& files, std::filesystem::path bundle, ProcessHooks hooks = {})
      : root_(std::move(bundle)), bundle_(files, root_), hooks_(std::move(hooks)) {}
  /// With the fonts and threads of `other`. It reads through `files`, and is cancelled by itself.
  Workspace(const Workspace& other, const FileSystem& files);

  const FileSystem& files() const { return bundle_.files(); }
  const Bundle& bundle() const { return bundle_; }
  const std::filesystem::path& bundle_folder() const { return root_; }
  Interruptions& interruptions() const { return *hooks_.interruptions; }
  /// The installed fonts and these. They are loaded again when a font file has changed.
  std::shared_ptr<FontPool> fonts_with(const FontFiles& own_files) const;

  void set_threads(int threads);
  Workers workers() const;
  /// From any thread. Work that is under way throws `Cancelled` soon, as does any that starts before
  /// `resume`.
  void cancel();
  void resume();

 private:
  struct LoadedFonts {
    std::mutex lock;
    FontFiles own_files;
    std::shared_ptr<FontPool> pool;
  };

  std::filesystem::path root_;
  Bundle bundle_;
  ProcessHooks hooks_;
  std::shared_ptr<LoadedFonts> fonts_ = std::make_shared<LoadedFonts>();

  mutable std::mutex workers_lock_;
  int threads_ = 1;
  std::stop_source stop_;
};

}  // namespace hustings
