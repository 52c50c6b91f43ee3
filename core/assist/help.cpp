#include "core/assist/help.hpp"

#include "core/script/verbs.hpp"
#include "core/text/suggest.hpp"
#include "core/text/unicode.hpp"
#include "core/words/glossary.hpp"
#include "core/words/names.hpp"

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 8> kListTopics{"rules",   "stats",   "keys",    "controllers",
                                                      "clauses", "moments", "effects", "formulas"};

std::string spelled(const Term& term, std::string_view between = " ") {
  return std::string(term.word) + std::string(term.arguments.empty() ? "" : between) + std::string(term.arguments);
}

void add_heading(HelpPage& page, Text title) { page.push_back({"", std::move(title), true}); }

void add_terms(HelpPage& page, Text title, std::span<const Term> terms, std::string_view between = " ") {
  add_heading(page, std::move(title));
  for (const Term& term : terms) page.push_back({spelled(term, between), term.summary});
}

template <typename Enum>
void add_glossary(HelpPage& page, Text title, std::span<const std::string_view> names) {
  add_heading(page, std::move(title));
  for (size_t i = 0; i < names.size(); ++i) page.push_back({std::string(names[i]), describe(static_cast<Enum>(i))});
}

void add_stats(HelpPage& page, bool squad) {
  add_heading(page, say("Stats"));
  AllStats::for_each_stat([&](Stat stat) {
    if (applies_to(stat, squad)) page.push_back({std::string(name_of(stat)), describe(stat)});
  });
}

void add_rules(HelpPage& page, const Battle& battle) {
  add_heading(page, say("The rules as they stand"));
  for (size_t i = 0; i < kRules.size(); ++i) {
    const auto rule = static_cast<Rule>(i);
    page.push_back({std::string(name_of(rule)) + " " + battle.rules.spelled(rule), describe(rule)});
  }
}

void add_list(HelpPage& page, const Battle& battle, std::string_view topic) {
  if (topic == "rules") add_rules(page, battle);
  if (topic == "stats") add_stats(page, battle.squads());
  if (topic == "keys") add_terms(page, say("Keys, besides the stats"), unit_keys(), "=");
  if (topic == "controllers") add_glossary<Controller>(page, say("Controllers"), kControllerNames);
  if (topic == "formulas") add_terms(page, say("Formulas"), formula_terms());
  if (topic == "moments") add_terms(page, say("Moments"), trigger_moments());
  if (topic == "clauses") {
    add_terms(page, say("Clauses"), trait_clauses());
    page.push_back({"stat change", say("Changes a stat. A change is +2, -4 or 200%.")});
  }
  if (topic == "effects") {
    add_terms(page, say("Effects"), effect_verbs());
    page.push_back({"who", say("target, self, or one of enemies, allies, others and everyone, then within N.")});
    page.push_back(
        {"amount",
         say("30, strength, 50% of dealt, or a formula such as 2d6 + strength - target armour; see help formulas.")});
    page.push_back({"… if hp < 10", say("May end any effect or clause.")});
    page.push_back({"… with chance 25%", say("May end any effect.")});
  }
}

std::vector<Term> commands_in(Verb::Group group) {
  std::vector<Term> terms;
  for (const Verb& verb : verbs()) {
    if (verb.group == group) terms.push_back(verb.term);
  }
  return terms;
}

HelpPage overview(std::span<const ConsoleWord> console_words) {
  HelpPage page;
  add_terms(page, say("Playing"), commands_in(Verb::Group::kPlaying));
  add_terms(page, say("Setting up"), commands_in(Verb::Group::kSettingUp));
  add_terms(page, say("The scenario"), commands_in(Verb::Group::kScenario));
  add_terms(page, say("The console"), console_terms(console_words));
  return page;
}

HelpPage term_page(const Battle& battle, const Term& term, const std::string& before = "") {
  HelpPage page{{before + spelled(term), {}}, {"", term.summary}};
  if (!term.example.empty()) page.push_back({example_of(term, *battle.catalog), {}});
  return page;
}

HelpPage command_page(const Battle& battle, const Term& command) {
  HelpPage page = term_page(battle, command);
  if (command.word == "RULE") add_list(page, battle, "rules");
  if (command.word == "CONTROL") add_list(page, battle, "controllers");
  if (command.word == "RULESET") add_glossary<Ruleset>(page, say("Rulesets"), kRulesetNames);
  if (command.arguments.contains("key=value") && command.word != "DEFINE") {
    add_list(page, battle, "keys");
    add_list(page, battle, "stats");
  }
  if (command.word == "EXPECT") {
    for (const char* line : {"EXPECT 7 dead", "EXPECT outcome=victory winner=red", "EXPECT REFUSED ATTACK 4 7",
                             "EXPECT ODDS 45%..55% 7 dead"}) {
      page.insert(page.begin() + 3, {line, {}});
    }
  }
  if (command.word == "DEFINE") {
    add_heading(page, say("Kinds, each with help of its own"));
    for (const Term& kind : definition_kinds()) page.push_back({std::string(kind.word), kind.summary});
  }
  return page;
}

HelpPage kind_page(const Battle& battle, DefinitionKind kind) {
  HelpPage page = term_page(battle, definition_kinds()[std::to_underlying(kind)], "DEFINE ");
  add_terms(page, say("Keys"), definition_keys(kind), "=");
  if (kind == DefinitionKind::kUnit || kind == DefinitionKind::kPart) {
    add_stats(page, kind == DefinitionKind::kPart);
  } else if (kind == DefinitionKind::kAbility || kind == DefinitionKind::kSpell) {
    add_list(page, battle, "effects");
  } else if (kind == DefinitionKind::kStat) {
    add_list(page, battle, "formulas");
  } else if (kind != DefinitionKind::kKind) {
    add_list(page, battle, "clauses");
    add_list(page, battle, "moments");
  }
  return page;
}

HelpPage rule_page(const Battle& battle, Rule rule) {
  const RuleInfo& info = info_of(rule);
  const std::string values = info.numeric() ? std::to_string(info.min) + "…" + std::to_string(info.max) +
                                                  (info.other_word.empty() ? "" : "|") + std::string(info.other_word)
                                            : std::string(info.words[0]) + "|" + std::string(info.words[1]);
  return {{"RULE " + std::string(info.name) + " " + values, {}},
          {"", describe(rule)},
          {"", say("It is {0} now. The default in {1} is {2}.", battle.rules.spelled(rule), name_of(battle.ruleset),
                   Rules(battle.ruleset).spelled(rule))}};
}

// A word can be several things, as "heal" is an effect and a spell.
HelpPage minor_topic(const Battle& battle, const std::string& topic) {
  HelpPage page;
  if (const auto stat = find_named<Stat>(kStatNames, topic)) page.push_back({topic, describe(*stat)});
  if (const auto who = find_named<Controller>(kControllerNames, topic)) page.push_back({topic, describe(*who)});
  if (const auto ruleset = find_named<Ruleset>(kRulesetNames, topic)) page.push_back({topic, describe(*ruleset)});
  const auto add = [&](const HelpPage& more) { page.insert(page.end(), more.begin(), more.end()); };
  if (const auto entry = catalog_entry(*battle.catalog, topic)) add(*entry);
  if (const auto verb = find_term(effect_verbs(), topic)) add(term_page(battle, *verb));
  if (const auto clause = find_term(trait_clauses(), topic)) add(term_page(battle, *clause));
  return page;
}

std::expected<HelpPage, Text> help_on(const Battle& battle, const std::string& topic,
                                      std::span<const ConsoleWord> console_words) {
  if (topic.empty()) return overview(console_words);
  if (const auto command = find_term(all_commands(), topic)) return command_page(battle, *command);
  if (const auto word = find_term(console_terms(console_words), topic)) return term_page(battle, *word);
  if (const auto rule = find_rule(topic)) return rule_page(battle, *rule);
  if (const auto kind = find_named<DefinitionKind>(kDefinitionKindNames, topic)) return kind_page(battle, *kind);
  HelpPage page = minor_topic(battle, topic);
  add_list(page, battle, topic);
  if (page.empty()) return std::unexpected(unknown_word(say("word"), topic, help_topics(console_words)));
  return page;
}

}  // namespace

std::vector<Term> all_commands() {
  using enum Verb::Group;
  std::vector<Term> terms;
  for (const Verb::Group group : {kPlaying, kSettingUp, kScenario, kUnlisted}) {
    std::ranges::move(commands_in(group), std::back_inserter(terms));
  }
  return terms;
}

std::vector<Term> console_terms(std::span<const ConsoleWord> console_words) {
  std::vector<Term> terms{
      {"help", "[topic]", say("Explains a command or a rule, or lists rules, stats, keys, effects or clauses.")},
      {"catalog", "[definition]", say("Lists the definitions, or prints one ready to copy and change.")}};
  for (const ConsoleWord& word : console_words) terms.push_back({word.word, word.arguments, word.summary});
  return terms;
}

std::vector<std::string_view> help_topics(std::span<const ConsoleWord> console_words) {
  std::vector<std::string_view> topics(kListTopics.begin(), kListTopics.end());
  for (const Term& command : all_commands()) topics.push_back(command.word);
  for (const Term& word : console_terms(console_words)) topics.push_back(word.word);
  for (const RuleInfo& rule : kRules) topics.push_back(rule.name);
  topics.insert(topics.end(), kDefinitionKindNames.begin(), kDefinitionKindNames.end());
  topics.insert(topics.end(), kControllerNames.begin(), kControllerNames.end());
  topics.insert(topics.end(), kRulesetNames.begin(), kRulesetNames.end());
  topics.insert(topics.end(), kStatNames.begin(), kStatNames.end());
  return topics;
}

std::optional<std::expected<HelpPage, Text>> answer_query(const Battle& battle, std::string_view line,
                                                          std::span<const ConsoleWord> console_words) {
  const std::string first = folded(first_word(line));
  const bool help = first == "help" || first == "?";
  if (!help && first != "catalog") return std::nullopt;
  // The last word is the most exact: "help RULE steps", "help DEFINE spell".
  const std::vector<std::string_view> words = words_of(line);
  const std::string topic = words.size() > 1 ? folded(words.back()) : "";
  if (help) return help_on(battle, topic, console_words);
  return topic.empty() ? catalog_listing(*battle.catalog) : catalog_entry(*battle.catalog, topic);
}

}  // namespace sandtable
