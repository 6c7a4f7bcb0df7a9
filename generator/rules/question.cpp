#include "generator/rules/question.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace hustings {
namespace {

/// Without regard to case, and with one space between words.
std::string tidied(const std::string& line) {
  std::istringstream words(line);
  std::string tidy;
  for (std::string word; words >> word;) tidy += (tidy.empty() ? "" : " ") + word;
  return folded(tidy);
}

const Question::Choice* choice_meant(const std::string& answer, const Question& question) {
  const std::vector<Question::Choice>& choices = question.choices;
  for (std::size_t i = 0; question.kind == Question::Kind::menu && i < choices.size(); ++i) {
    if (answer == std::to_string(i + 1)) return &choices[i];
  }
  for (const Question::Choice& choice : choices) {
    if (std::ranges::any_of(choice.names, [&](const std::string& name) { return tidied(name) == answer; }))
      return &choice;
  }
  for (const Question::Choice& choice : choices) {
    if (tidied(choice.names.front()).ends_with(" " + answer)) return &choice;
  }
  return nullptr;
}

std::optional<Reply::Kind> command_meant(const std::string& answer, const Teller& tell) {
  const auto is = [&](const std::string& command) {
    return answer == command || answer == tidied(tell("commands." + command));
  };
  if (is("quit") || answer == "q") return Reply::Kind::quit;
  if (is("help") || answer == "?") return Reply::Kind::help;
  if (is("undo")) return Reply::Kind::undo;
  return std::nullopt;
}

std::string what_to_type(const Question& question, const Teller& tell) {
  const auto count = static_cast<int>(question.choices.size());
  if (question.kind == Question::Kind::menu) return tell("again.menu", {{"most", count}});
  if (question.kind == Question::Kind::named) return tell("again.named");
  const auto dice = static_cast<int>(question.choices.front().moves.size());
  return tell("again.dice", {{"least", dice}, {"most", dice + count - 1}});
}

}  // namespace

Question dice_question(std::string text, int dice) {
  Question question{Question::Kind::dice, std::move(text)};
  for (int total = dice; total <= dice * Die::kSides; ++total) {
    std::vector<int> faces(static_cast<std::size_t>(dice), total / dice - 1);
    std::fill_n(faces.begin(), total % dice, total / dice);
    question.choices.push_back({{fmt::format("roll {}", total)}, {}, faces});
  }
  return question;
}

Reply ask(const Terminal& terminal, const Question& question) {
  const bool has_menu = question.kind == Question::Kind::menu;
  std::string text = has_menu ? "\n" + question.text + "\n" : question.text + " ";
  for (std::size_t i = 0; has_menu && i < question.choices.size(); ++i)
    text += fmt::format("{:>4}  {}\n", i + 1, question.choices[i].offer);
  terminal.show(text + "> ");
  while (const std::optional<std::string> line = terminal.read_line()) {
    const std::string answer = tidied(*line);
    if (answer.empty() && question.kind == Question::Kind::dice) return {Reply::Kind::blank};
    const Question::Choice* choice = answer.empty() ? nullptr : choice_meant(answer, question);
    if (choice != nullptr) return {Reply::Kind::moves, choice->moves};
    if (const auto command = command_meant(answer, terminal.tell)) return {*command};
    terminal.show(what_to_type(question, terminal.tell) + "\n> ");
  }
  return {};
}

void ask_until_read(const Dialogue& dialogue, const std::string& question,
                    const std::function<void(const Node& answer)>& read) {
  for (;;) {
    dialogue.show(question + " ");
    const std::optional<std::string> line = dialogue.read_line();
    if (!line) {
      dialogue.show("\n");
      fail_usage("the input ended before the figures did",
                 "answer each question, or name a file that has them");
    }
    try {
      if (!is_utf8(*line)) fail({}, "that is not UTF-8");
      read(scalar_node(std::string(trimmed(*line))));
      return;
    } catch (const Error& error) {
      const Diagnostic& problem = error.diagnostics().front();
      dialogue.show(
          fmt::format("  {}{}\n", problem.message, problem.hint.empty() ? "" : "; " + problem.hint));
    }
  }
}

}  // namespace hustings
