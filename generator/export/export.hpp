// From a kit to images.

#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>

#include "generator/base/staging.hpp"
#include "generator/pipeline/build.hpp"

namespace hustings {

enum class Target : std::uint8_t { png, game_crafter, tts, mpc };

inline Names target_ids() { return {"png", "game-crafter", "tts", "mpc"}; }

struct ExportRequest {
  BuildRequest build;  ///< With one paper.
  Target target = Target::png;
  int dpi = 0;
  std::filesystem::path folder;
  std::string address;  ///< Where Tabletop Simulator will find the images, if not where they are written.
};

/// A folder of exported files.
struct Exported {
  std::filesystem::path folder;
  std::set<std::string> files{};  ///< Their paths inside it.
};

/// Adds a kit's images to `staging`, in a folder for each language.
std::vector<Exported> export_kit(const Kit& kit, const Workspace& workspace, const ExportRequest& request,
                                 Staging& staging, Diagnostics& diagnostics);

}  // namespace hustings
