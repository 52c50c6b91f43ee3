#include "core/words/phrases.hpp"

#include "core/words/formula_phrases.hpp"
#include "core/words/names.hpp"

namespace sandtable {
namespace {

void drop_empty(std::vector<Text>& parts) {
  std::erase_if(parts, [](const Text& part) { return part.empty(); });
}

template <typename Join>
Text series(std::vector<Text> parts, Join join_last) {
  drop_empty(parts);
  if (parts.size() < 2) return comma_list(std::move(parts));
  const Text last = parts.back();
  parts.pop_back();
  return join_last(comma_list(std::move(parts)), last);
}

}  // namespace

Text all_of(std::vector<Text> parts) {
  return series(std::move(parts), [](const Text& rest, const Text& last) { return say("{0} and {1}", rest, last); });
}

Text any_of(std::vector<Text> parts) {
  return series(std::move(parts), [](const Text& rest, const Text& last) { return say("{0} or {1}", rest, last); });
}

Text comma_list(std::vector<Text> parts) {
  drop_empty(parts);
  return Text::joined(std::move(parts), ", ");
}

Text as_sentences(std::vector<Text> clauses) {
  drop_empty(clauses);
  for (Text& clause : clauses) clause = Text::joined({clause.capitalised(), Text::verbatim(".")}, "");
  return Text::joined(std::move(clauses), " ");
}

Text one_of_type(const Definition& definition) {
  const Text name = display_name(definition);
  return definition.name.find_first_of("aeiou") == 0 ? say("an {0}", name) : say("a {0}", name);
}

Text travel_clause(Travel travel) {
  return travel == Travel::kFly ? say("flies") : travel == Travel::kSail ? say("sails") : say("goes on land");
}

Text with_sign(int64_t number) { return Text::verbatim((number < 0 ? "−" : "+") + std::to_string(std::abs(number))); }

Text times(int64_t percent) {
  return Text::verbatim("×" + (percent % 100 == 0 ? std::to_string(percent / 100) : std::to_string(percent) + "%"));
}

Text change_figure(Change change) {
  if (change.percent == 100) return with_sign(change.flat);
  return change.flat == 0 ? times(change.percent) : Text::joined({times(change.percent), with_sign(change.flat)}, " ");
}

Text change_figure(const Catalog& catalog, const Modifier& modifier) {
  if (modifier.size.empty()) return change_figure(modifier.change);
  const Text size = operand_phrase(catalog, modifier.size);
  if (modifier.change.flat == 0) return Text::joined({Text::verbatim("×"), size, Text::verbatim("%")}, "");
  return Text::joined({Text::verbatim(modifier.change.flat < 0 ? "−" : "+"), size}, "");
}

Text stressed(int64_t number) { return as_text(number).marked({.kind = Mark::Kind::kNumber}); }

}  // namespace sandtable
