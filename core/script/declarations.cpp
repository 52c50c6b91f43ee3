#include "core/script/declarations.hpp"

namespace sandtable {

void declare_ruleset(Reader& reader, Declarations& so_far) {
  if (so_far.ruleset_stated_on != 0)
    reader.fail(say("the ruleset is already chosen on line {0}", so_far.ruleset_stated_on));
  so_far.ruleset_stated_on = reader.line_number();
  so_far.script.ruleset = reader.choice<Ruleset>([] { return say("ruleset"); }, kRulesetNames);
  reader.require_end();
}

void declare_version(Reader& reader, Declarations& so_far) {
  const int64_t version = reader.number("VERSION", 1, limits::kTypedNumber);
  if (version > std::to_underlying(kNewestFormat)) {
    so_far.given_up = true;
    so_far.script.diagnostics.clear();
    reader.fail(say("this scenario is in format {0}, from a newer Sandtable; this one reads up to format {1}", version,
                    std::to_underlying(kNewestFormat)));
  }
  if (so_far.version_stated_on != 0 && version != std::to_underlying(so_far.script.format)) {
    reader.fail(say("line {0} states another format", so_far.version_stated_on));
  }
  so_far.version_stated_on = reader.line_number();
  so_far.script.format = static_cast<Format>(version);
  reader.require_end();
}

void declare_seed(Reader& reader, Declarations& so_far) {
  so_far.script.seed = static_cast<uint64_t>(reader.number("SEED", 0, std::numeric_limits<int64_t>::max()));
  reader.require_end();
}

void declare_title(Reader& reader, Declarations& so_far) { so_far.script.title = reader.rest(); }
void declare_note(Reader& reader, Declarations& so_far) { so_far.script.notes.push_back(reader.rest()); }

void declare_parameter(Reader& reader, Declarations& so_far) {
  Parameters& parameters = so_far.script.parameters;
  const std::string name = reader.name([] { return say("name"); });
  if (name.find_first_of("-.") != std::string::npos)
    reader.fail(say("a parameter's name has only letters, digits and \"_\""));
  if (parameters.size() >= kMostParameters) reader.fail(say("a scenario has at most {0} parameters", kMostParameters));
  reader.accept("=");
  const std::string value = reader.word([] { return say("value"); });
  if (value.size() > kLongestValue) reader.fail(say("a parameter's value has at most {0} bytes", kLongestValue));
  reader.require_end();
  if (!so_far.overrides.parameters.contains(name)) parameters[name] = value;
}

// The catalog reads it later, with the parameters as they stand here.
void declare_definition(Reader& reader, Declarations& so_far) {
  if (so_far.definitions.size() > limits::kDefinitions) return;
  const Parameters& all = so_far.script.parameters;
  Parameters used;
  for (const std::string& name : parameters_used_in(reader.line())) {
    if (const auto found = all.find(name); found != all.end()) used.insert(*found);
  }
  so_far.definitions.push_back(
      {reader.line(), reader.line_number(), std::make_shared<const Parameters>(std::move(used))});
}

}  // namespace sandtable
