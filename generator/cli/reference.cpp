// Writes the man page, the shell completions and the schemas, from the program's own tables: reference FOLDER

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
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

/// Its own and the common ones, without the positional arguments.
std::vector<Option> options_of(Command& command) {
  Listing all;
  command.declare(all);
  command.declare_common(all);
  std::erase_if(all.options, std::mem_fn(&Option::is_positional));
  return all.options;
}

/// With spaces between them. It is empty unless an option takes one of a few words.
std::string words_for(const Option& option) {
  const bool has_words =
      option.shape.find('|') != std::string::npos && lower_case(option.shape) == option.shape;
  return has_words ? replaced(option.shape, "|", " ") : "";
}

std::string in_quotes(const std::string& text) { return "'" + replaced(text, "'", "'\\''") + "'"; }

std::string zsh_completion() {
  std::map<std::string, std::string> members;  // By group, as zsh describes them.
  std::string options;
  for (const auto& command : all_commands()) {
    const std::string name = command->name();
    const std::string group = group_of(*command);
    if (!group.empty() && !members.contains(group))
      members[""] += " " + in_quotes(group + ":" + summary_of_group(group));
    members[group] += " " + in_quotes(name.substr(name.find(' ') + 1) + ":" + command->summary());
    options += fmt::format("  '{}') _arguments '*:file:_hustings_kits'", name);
    for (const Option& option : options_of(*command)) {
      const std::string help = replaced(replaced(option.help, "[", "\\["), "]", "\\]");
      const std::string value =
          words_for(option).empty() ? ":value:_files" : ":value:(" + words_for(option) + ")";
      for (const std::string& flag : option.names)
        options +=
            " \\\n    " + in_quotes(fmt::format("*{}[{}]{}", flag, help, option.shape.empty() ? "" : value));
    }
    options += " ;;\n";
  }
  Names group_names;
  std::string groups;
  for (const auto& [group, described] : members) {
    group_names.push_back(group);
    groups += fmt::format("  '{}') commands=({} ); _describe command commands ;;\n", group, described);
  }
  return fmt::format(R"sh(#compdef hustings
local program=$words[1] command=
local -a commands
_hustings_kits() {{
  compadd ${{(s:, :)"$($program --help | sed -n 's/^Bundled kits: //p')"}}
  _files
}}
while ((CURRENT > 2)) && [[ $command == ({}) ]]; do
  command+=${{command:+ }}$words[2]
  shift words
  ((CURRENT--))
done
case $command in
{}{}esac
)sh",
                     fmt::join(group_names, "|"), groups, options);
}

std::string fish_completion() {
  std::string text =
      "# Completion for hustings, in fish.\n"
      "function __hustings_is\n  test \"$argv\" = \"$(string join ' ' -- (commandline -opc)[2..])\"\nend\n"
      "function __hustings_in\n  string match -q -- \"$argv *\" \"$(string join ' ' -- (commandline "
      "-opc)[2..]) \"\nend\n"
      "function __hustings_kits\n  set -l program (commandline -opc)[1]\n"
      "  $program --help | string replace -f 'Bundled kits: ' '' | string split ', '\nend\n";
  const auto offer = [&](const std::string& after, const std::string& word, const std::string& summary) {
    const std::string line = fmt::format("complete -c hustings -n '__hustings_is {}' -f -a {} -d {}\n", after,
                                         word, in_quotes(summary));
    if (text.find(line) == std::string::npos) text += line;
  };
  for (const auto& command : all_commands()) {
    const std::string name = command->name();
    const std::string group = group_of(*command);
    if (!group.empty()) offer("", group, summary_of_group(group));
    offer(group, name.substr(name.find(' ') + 1), command->summary());
    const std::string start = fmt::format("complete -c hustings -n '__hustings_in {}'", name);
    text += start + " -a '(__hustings_kits)'\n";
    for (const Option& option : options_of(*command)) {
      text += start;
      for (const std::string& flag : option.names)
        text += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
      if (!option.shape.empty())
        text += words_for(option).empty() ? " -r" : " -x -a " + in_quotes(words_for(option));
      text += " -d " + in_quotes(option.help) + "\n";
    }
  }
  return text;
}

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
    Names flags{"--help"};
    for (const Option& option : options_of(*command)) {
      flags.push_back(option.names.back());
      if (!words_for(option).empty())
        values += fmt::format("    '{} {}') words='{}' ;;\n", name, option.names.back(), words_for(option));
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
    hustings::write_file(folder / "_hustings", hustings::zsh_completion(), none);
    hustings::write_file(folder / "hustings.fish", hustings::fish_completion(), none);
    for (const std::string& name : hustings::schema_names())
      hustings::write_file(folder / "schemas" / (name + ".json"), hustings::json_schema(name), none);
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
  }
}
