#include "core/text/text.hpp"

#include <algorithm>
#include <cstdint>

#include "core/assets.hpp"
#include "core/text/name.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

std::string unquote(std::string_view line) {
  const size_t open = line.find('"');
  const size_t close = line.rfind('"');
  std::string words;
  for (size_t i = open + 1; i < close; ++i) {
    const bool escaped = line[i] == '\\';
    i += escaped ? 1 : 0;
    words += escaped && line[i] == 'n' ? '\n' : line[i];
  }
  return words;
}

// Patterns are kept under a hash of their English, so that the page need not fetch that a second time. Its PO file has
// the hash as `msgkey`, from web/site/translation.js.
std::string key_of(std::string_view english) {
  uint32_t hash = 0x811C9DC5;
  for (const char byte : english) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x01000193;
  return std::to_string(hash);
}

size_t plural_form(std::string_view number, size_t forms) {
  if (forms < 3) return number == "1" ? 0 : forms - 1;
  const char last = number.empty() ? '0' : number.back();
  const bool teen = number.size() > 1 && number[number.size() - 2] == '1';
  if (teen || last < '1' || last > '4') return 2;
  return last == '1' ? 0 : 1;
}

// `forms` reads "|cell|cells".
std::string_view agree(std::string_view number, std::string_view forms) {
  const size_t wanted = plural_form(number, static_cast<size_t>(std::ranges::count(forms, '|')));
  for (size_t i = 0; i <= wanted; ++i) forms.remove_prefix(forms.find('|') + 1);
  return forms.substr(0, forms.find('|'));
}

void append(std::vector<Span>& spans, std::string_view words, Mark mark) {
  if (words.empty()) return;
  if (spans.empty() || spans.back().mark != mark) spans.push_back({"", mark});
  spans.back().words += words;
}

}  // namespace

void Translation::add(std::string_view po) {
  std::string english;
  bool hashed = false;
  std::string* open = nullptr;
  while (!po.empty()) {
    const std::string_view line = po.substr(0, po.find('\n'));
    po.remove_prefix(std::min(po.size(), line.size() + 1));
    if (line.starts_with("msgid ") || line.starts_with("msgkey ")) {
      hashed = line.starts_with("msgkey ");
      open = &english;
      open->clear();
    } else if (line.starts_with("msgstr ")) {
      open = &patterns_[hashed ? english : key_of(english)];
      open->clear();
    } else if (!line.starts_with('"')) {
      open = nullptr;
    }
    if (open != nullptr) *open += unquote(line);
  }
}

std::string_view Translation::of(std::string_view english) const {
  if (english.starts_with(kNamePrefix)) {
    english.remove_prefix(kNamePrefix.size());
    std::string label = capitalised(english);
    std::ranges::replace(label, '_', ' ');
    const auto word = patterns_.find(key_of(label));
    return word == patterns_.end() ? english : word->second;
  }
  if (english.empty() || patterns_.empty()) return english;
  const auto found = patterns_.find(key_of(english));
  return found == patterns_.end() ? english : found->second;
}

Translation Translation::shipped(std::string_view language) {
  const std::string folder = "translations/" + std::string(language.substr(0, language.find_first_of("-_"))) + "/";
  Translation translation;
  for (const Asset& asset : translations()) {
    if (asset.path.starts_with(folder)) translation.add(asset.text);
  }
  return translation;
}

Text Text::Argument::text() const {
  if (kind_ == Kind::kText) return *value_.text;
  if (kind_ == Kind::kWords) return verbatim(value_.words);
  return verbatim(kind_ == Kind::kSigned ? std::to_string(value_.integer) : std::to_string(value_.natural));
}

Text::Text(std::string_view pattern, std::vector<Text> arguments) : words_(pattern), arguments_(std::move(arguments)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text Text::filled(std::string_view pattern, std::initializer_list<Argument> arguments) {
  Text text(pattern, {});
  text.arguments_.reserve(arguments.size());
  for (const Argument& argument : arguments) text.arguments_.push_back(argument.text());
  return text;
}

Text Text::verbatim(std::string_view words) {
  Text text(words, {});
  text.kind_ = Kind::kVerbatim;
  return text;
}

Text Text::joined(std::vector<Text> parts, std::string_view separator) {
  if (parts.empty()) return {};
  Text text(separator, std::move(parts));
  text.kind_ = Kind::kList;
  return text;
}

Text Text::marked(Mark mark) const {
  Text text = *this;
  text.mark_ = mark;
  return text;
}

Text Text::capitalised() const {
  if (empty()) return {};
  Text text("", {*this});
  text.kind_ = Kind::kCapitalised;
  return text;
}

std::string Text::in(const Translation& language) const {
  std::string result;
  for (const Span& span : spans(language)) result += span.words;
  return result;
}

std::vector<Span> Text::spans(const Translation& language) const {
  std::vector<Span> result;
  write(language, {}, result);
  return result;
}

void Text::write(const Translation& language, Mark outer, std::vector<Span>& out) const {
  const Mark mark = mark_.kind == Mark::Kind::kPlain ? outer : mark_;
  switch (kind_) {
    case Kind::kPattern:
      fill_in(language, mark, out);
      break;
    case Kind::kVerbatim:
      append(out, words_, mark);
      break;
    case Kind::kList:
      for (const Text& part : arguments_) {
        if (&part != arguments_.data()) append(out, words_, mark);
        part.write(language, mark, out);
      }
      break;
    case Kind::kCapitalised: {
      std::vector<Span> inner;
      arguments_.front().write(language, mark, inner);
      if (!inner.empty()) inner.front().words = sandtable::capitalised(inner.front().words);
      for (const Span& span : inner) append(out, span.words, span.mark);
    }
  }
}

void Text::fill_in(const Translation& language, Mark mark, std::vector<Span>& out) const {
  const std::string_view pattern = language.of(words_);
  for (size_t i = 0; i < pattern.size(); ++i) {
    const size_t close = pattern[i] == '{' ? pattern.find('}', i) : std::string_view::npos;
    const auto argument = close == std::string_view::npos ? close : static_cast<size_t>(pattern[i + 1] - '0');
    if (argument >= arguments_.size()) {
      append(out, pattern.substr(i, 1), mark);
      continue;
    }
    if (const std::string_view forms = pattern.substr(i + 2, close - i - 2); forms.empty()) {
      arguments_[argument].write(language, mark, out);
    } else {
      append(out, agree(arguments_[argument].in(language), forms), mark);
    }
    i = close;
  }
}

}  // namespace sandtable
