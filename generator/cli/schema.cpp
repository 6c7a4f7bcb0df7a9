#include "generator/schema/schema.hpp"

#include "generator/cli/command.hpp"

namespace hustings {
namespace {

class SchemaCommand final : public Command {
 public:
  std::string name() const override { return "schema"; }
  std::string summary() const override {
    return "Print the JSON Schema of kit.yaml or of a template, for an editor";
  }

  void declare(Arguments& arguments) override {
    arguments.text("FILE", "kit|template", file_, "The kind of file");
  }

  bool run(const Invocation& call) const override {
    choice_in_call(file_, schema_names(), "kind of file");
    call.out << json_schema(file_);
    return true;
  }

 private:
  std::string file_;
};

}  // namespace

std::unique_ptr<Command> schema_command() { return std::make_unique<SchemaCommand>(); }

}  // namespace hustings
