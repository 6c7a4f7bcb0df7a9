// Writes the man page, the shell completions and the schemas, from the program's own tables: reference FOLDER

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "generator/base/staging.hpp"
#include "generator/cli/command.hpp"
#include "generator/schema/schema.hpp"

namespace hustings {
namespace {

struct Option {
  Names names;
  std::string shape;  ///< Empty for a flag or a positional argument.
  std::string help;

  bool is_positional() const { return !names.front().starts_with('-'); }
};

class Listing final : public Arguments {
 public:
  std::vector<Option> options;

  void text(const std::string& name, const std::string& shape, std::string& /*value*/,
            const std::string& help) override {
    add(name, shape, help);
  }
  void texts(const std::string& name, const std::string& shape, Names& /*values*/,
             const std::string& help) override {
    add(name, shape, help);
  }
  void number(const std::string& name, std::optional<std::int64_t>& /*value*/, std::int64_t /*least*/,
              std::int64_t /*most*/, const std::string& help) override {
    add(name, "N", help);
  }
  void flag(const std::string& name, bool& /*value*/, const std::string& help) override {
    add(name, "", help);
  }

 private:
  void add(const std::string& name, const std::string& shape, const std::string& help) {
    options.push_back({split_at_commas({name}), shape, help});
  }
};

std::string in_roff(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options)
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n\\&{}.\n", fmt::join(option.names, ", "), option.shape,
                        option.help);
  return replaced(text, "-", "\\-");
}

std::string manual() {
  std::string text = fmt::format(
      ".TH HUSTINGS 1 \"\" \"Hustings {}\"\n.SH NAME\nhustings \\- make print-and-play games\n.SH SYNOPSIS\n"
      ".B hustings\n.I command\n.RI [ arguments ]\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
      HUSTINGS_VERSION, kSummary);
  for (const auto& command : all_commands()) {
    Listing own;
    command->declare(own);
    text += ".SS " + command->name();
    for (const Option& option : own.options) text += option.is_positional() ? " " + option.names.front() : "";
    text += fmt::format("\n{}.\n{}", command->summary(), in_roff(own.options));
  }
  Listing common;
  all_commands().front()->declare_common(common);
  return text + ".SH OPTIONS OF EVERY COMMAND\n" + in_roff(common.options) +
         ".SH EXIT STATUS\n0 is success, 1 bad input or a failed check, 2 a wrong call, and 3 a failure to "
         "write or a fault of "
         "Hustings.\n.SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n.SH SEE ALSO\n"
         "The manual is in share/doc/hustings, and the kits and templates are in share/hustings.\n";
}

/// Zsh reads it too, through bashcompinit.
std::string bash_completion() {
  Names commands;
  std::map<std::string, Names> groups;
  std::string options;
  std::string values;
  for (const auto& command : all_commands()) {
    const std::string name = command->name();
    const std::size_t space = name.find(' ');
    if (space != std::string::npos) groups[group_of(*command)].push_back(name.substr(space + 1));
    if (std::ranges::count(commands, name.substr(0, space)) == 0) commands.push_back(name.substr(0, space));
    Listing all;
    command->declare(all);
    command->declare_common(all);
    Names flags{"--help"};
    for (const Option& option : all.options) {
      if (!option.is_positional()) flags.push_back(option.names.back());
      if (option.shape.find('|') != std::string::npos && lower_case(option.shape) == option.shape)
        values += fmt::format("    '{} {}') words='{}' ;;\n", name, option.names.back(),
                              replaced(option.shape, "|", " "));
    }
    options += fmt::format("      '{}') words='{}' ;;\n", name, fmt::join(flags, " "));
  }
  Names group_names;
  for (const auto& [group, members] : groups) {
    group_names.push_back(group);
    values += fmt::format("    '{0} {0}') words='{1}' ;;\n", group, fmt::join(members, " "));
  }
  return fmt::format(R"sh(# Completion for hustings, in bash.
_hustings() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} command=${{COMP_WORDS[1]}} words= kit
  [[ $command =~ ^({})$ && $COMP_CWORD -gt 2 ]] && command+=" ${{COMP_WORDS[2]}}"
  case "$command $before" in
{}  esac
  if ((COMP_CWORD == 1)); then
    words='{} --help --version'
  elif [[ $typed == -* ]]; then
    case $command in
{}    esac
  elif [[ -z $words && ($before != -* || $before == --from) ]]; then
    for kit in $("$1" --help | sed -n 's/^Bundled kits: //p'); do words+=" ${{kit%,}}"; done
    compopt -o plusdirs 2>/dev/null
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _hustings hustings
)sh",
                     fmt::join(group_names, "|"), values, fmt::join(commands, " "), options);
}

}  // namespace
}  // namespace hustings

int main(int argc, char** argv) {
  try {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    hustings::Interruptions none;
    hustings::write_file(folder / "hustings.1", hustings::manual(), none);
    hustings::write_file(folder / "hustings.bash", hustings::bash_completion(), none);
    for (const std::string& name : hustings::schema_names())
      hustings::write_file(folder / "schemas" / (name + ".json"), hustings::json_schema(name), none);
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
  }
}
