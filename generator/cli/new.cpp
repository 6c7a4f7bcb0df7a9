#include <fmt/format.h>

#include "generator/base/staging.hpp"
#include "generator/cli/command.hpp"
#include "generator/kit/kit_from_sheet.hpp"
#include "generator/schema/schema.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestCopied = std::uintmax_t{1} << 30U;

/// By name. Hidden files and built output stay behind, and a link that leads out of the folder is refused.
void gather(const Folder& folder, const fs::path& subfolder, const fs::path& to,
            std::map<fs::path, fs::path>& files) {
  std::error_code problem;
  const fs::path top = folder.root() / subfolder;
  for (fs::recursive_directory_iterator entry(top, problem), end; entry != end; entry.increment(problem)) {
    const fs::path name = entry->path().lexically_relative(top);
    if (name.filename().string().starts_with('.') || name == "output") {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink(problem) && entry->is_directory(problem)) {
      fail({}, fmt::format("{} is a link to a folder, which is not copied", entry->path().string()),
           "put the folder itself there");
    } else if (const auto path = folder.find((subfolder / name).string())) {
      files.emplace(to / name, *path);
    }
  }
}

/// The starter's numbers move from kit.yaml to rules.yaml, where they have shorter names.
void add_rules(KitFromSheet& kit, const Bundle& bundle) {
  std::map<fs::path, fs::path> files;
  gather(Folder(bundle.files(), bundle.data().root() / "common" / "starter-rules"), "", "", files);
  for (const auto& [name, path] : kit.copied) {
    if (files.contains(name)) continue;
    if (name.extension() != ".yaml") {
      files.emplace(name, path);
      continue;
    }
    const std::string text = replaced(read_source(bundle.files(), path)->text, "{numbers.", "{");
    kit.written.emplace(name, replaced(text, "kit.yaml", "rules.yaml"));
  }
  kit.copied = std::move(files);
}

/// The schemas go along in the kit, so that its files name no path of this machine.
void point_at_schemas(KitFromSheet& kit, const FileSystem& files) {
  const auto is_described = [](const fs::path& name) {
    return name == "kit.yaml" || (*name.begin() == "templates" && name.extension() == ".yaml");
  };
  // A file in another encoding is copied as it is.
  for (const auto& [name, path] : kit.copied) {
    if (!is_described(name)) continue;
    const std::string bytes = read_bytes(files, path, {}, kLargestCopied);
    if (is_utf8(bytes)) kit.written.emplace(name, bytes);
  }
  std::erase_if(kit.copied, [&](const auto& file) { return kit.written.contains(file.first); });
  const std::string_view mark = "\uFEFF";
  const std::string lead = "# yaml-language-server: $schema=";
  for (auto& [name, text] : kit.written) {
    if (!is_described(name) || text.find(lead) != std::string::npos) continue;
    const fs::path schema = fs::path(".schemas") / (name == "kit.yaml" ? "kit.json" : "template.json");
    text.insert(text.starts_with(mark) ? mark.size() : 0,
                lead + schema.lexically_relative(name.parent_path()).generic_string() + "\n");
  }
  for (const std::string& name : schema_names())
    kit.written[fs::path(".schemas") / (name + ".json")] = json_schema(name);
}

class NewCommand final : public Command {
 public:
  std::string name() const override { return "new"; }
  std::string summary() const override { return "Start a kit of your own"; }

  void declare(Arguments& arguments) override {
    arguments.text("DIR", "", folder_, "A folder that is empty, or is not there yet");
    arguments.text("--from", "KIT", from_,
                   "Copy this kit, or make one of this spreadsheet, in place of the small starter kit");
    arguments.flag("--with-rules", with_rules_,
                   "Give the starter kit its rules as a Lua script, with bots and a referee sheet");
    declare_deck_options(arguments);
  }

  bool run(const Invocation& call) const override {
    std::error_code problem;
    if (folder_.empty()) fail_usage("the folder needs a name");
    if (with_rules_ && !from_.empty())
      fail_usage("--with-rules is for the starter kit, so it does not go with --from");
    if (has_settings()) fail_usage("--set does not apply to new", "edit the copy");
    if (deck_arguments().any() && !is_lone_deck(from_, call.workspace.files()))
      fail_usage("the options about reading a deck need --from with a spreadsheet");
    if (fs::exists(fs::symlink_status(folder_, problem)) &&
        !(fs::is_directory(folder_, problem) && fs::is_empty(folder_, problem)))
      fail({}, fmt::format("{} is there already, and is not an empty folder", folder_),
           "'new' never overwrites");
    Staging staging(call.workspace.interruptions(), Staging::Existing::refuse);
    KitFromSheet kit = is_lone_deck(from_, call.workspace.files())
                           ? files_for_sheet(call)
                           : KitFromSheet{{}, files_to_copy(call.workspace.bundle())};
    if (with_rules_) add_rules(kit, call.workspace.bundle());
    point_at_schemas(kit, call.workspace.files());
    for (const auto& [name, path] : kit.copied)
      staging.add(folder_ / name, read_bytes(call.workspace.files(), path, {}, kLargestCopied));
    for (const auto& [name, text] : kit.written) staging.add(folder_ / name, text);
    staging.commit();
    if (!quiet())
      call.out << fmt::format("Made {0}. Start with its kit.yaml, and run: hustings {1} {0}\n",
                              as_kit_argument(call.workspace.bundle()), with_rules_ ? "check" : "build");
    return true;
  }

 private:
  /// The folders that a lone deck reads come along whole.
  KitFromSheet files_for_sheet(const Invocation& call) const {
    const KitWithRules lone = load(from_, call);
    KitFromSheet kit = kit_from_sheet(lone, from_, deck_arguments().options(), call.workspace.bundle());
    for (const char* name : {"templates", "icons", "art", "fonts"})
      gather(lone.folder, name, name, kit.copied);
    if (!locales_folder().empty())
      gather(Folder(call.workspace.files(), locales_folder()), "", "locales", kit.copied);
    return kit;
  }

  /// A bundled kit's own templates come along, to be changed.
  std::map<fs::path, fs::path> files_to_copy(const Bundle& bundle) const {
    const Folder source(bundle.files(), from_.empty() ? bundle.data().root() / "common" / "starter"
                                                      : folder_of_kit(from_, bundle));
    if (!source.find("kit.yaml")) fail({}, fmt::format("'{}' is not a kit, as it has no kit.yaml", from_));
    std::map<fs::path, fs::path> files;
    gather(source, "", "", files);
    if (bundle.has_kit(from_))
      gather(Folder(bundle.files(), bundle.templates().root() / from_), "", fs::path("templates") / from_,
             files);
    return files;
  }

  std::string as_kit_argument(const Bundle& bundle) const {
    return bundle.has_kit(folder_) ? "./" + folder_ : folder_;
  }

  std::string folder_;
  std::string from_;
  bool with_rules_ = false;
};

}  // namespace

std::unique_ptr<Command> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace hustings
