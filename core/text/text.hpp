#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sandtable {

// English patterns and what they read as in one other language. An empty one is English.
class Translation {
 public:
  // Adds the msgid and msgstr pairs of a PO file.
  void add(std::string_view po);
  [[nodiscard]] std::string_view of(std::string_view english) const;

  // The shipped translation for a language tag such as "ru-RU"; English when there is none.
  static Translation shipped(std::string_view language);

 private:
  std::map<std::string, std::string, std::less<>> patterns_;
};

// What a stretch of a message is, for a screen that has colour.
struct Mark {
  enum class Kind : uint8_t { kPlain, kTeam, kNumber, kCode };

  Kind kind = Kind::kPlain;
  uint32_t team = 0;  // a TeamIndex: the stretch names that team or one of its units

  bool operator==(const Mark&) const = default;
};

struct Span {
  std::string words;
  Mark mark;
};

// A message that has not been given a language yet. In a pattern, {0} is the first argument and {0|cell|cells} is the
// form that agrees with it; a translation may list three forms, for one, few and many.
class Text {
 public:
  // A view of what goes into a pattern. It needs no destructor, so a call of say() leaves nothing to clean up.
  class Argument {
   public:
    explicit Argument(const Text& text) : kind_(Kind::kText), value_{.text = &text} {}
    explicit Argument(std::string_view words) : kind_(Kind::kWords), value_{.words = words} {}
    explicit Argument(std::signed_integral auto number) : kind_(Kind::kSigned), value_{.integer = number} {}
    explicit Argument(std::unsigned_integral auto number) : kind_(Kind::kUnsigned), value_{.natural = number} {}

    [[nodiscard]] Text text() const;

   private:
    enum class Kind : unsigned char { kText, kWords, kSigned, kUnsigned };

    union Value {
      const Text* text;
      std::string_view words;
      int64_t integer;
      uint64_t natural;
    };

    Kind kind_;
    Value value_;
  };

  // None of these is inlined: there are thousands of messages, and every visitor downloads their code.
  Text() = default;
  [[gnu::noinline]] Text(std::string_view pattern, std::vector<Text> arguments);
  [[gnu::noinline]] Text(const Text& other);
  [[gnu::noinline]] Text(Text&& other) noexcept;
  [[gnu::noinline]] Text& operator=(const Text& other);
  [[gnu::noinline]] Text& operator=(Text&& other) noexcept;
  [[gnu::noinline]] ~Text();
  [[gnu::noinline]] static Text filled(std::string_view pattern, std::initializer_list<Argument> arguments);

  // Words that are shown as they are in every language: a number, or a name from a scenario.
  [[gnu::noinline]] static Text verbatim(std::string_view words);
  static Text joined(std::vector<Text> parts, std::string_view separator);
  [[nodiscard]] Text marked(Mark mark) const;
  // With a capital first letter, whichever word a translation puts first.
  [[nodiscard]] Text capitalised() const;

  [[nodiscard]] std::string in(const Translation& language) const;
  // The same words, cut wherever the mark changes.
  [[nodiscard]] std::vector<Span> spans(const Translation& language) const;
  [[nodiscard]] std::string english() const { return in({}); }
  [[nodiscard]] bool empty() const { return words_.empty() && arguments_.empty(); }

 private:
  enum class Kind : unsigned char { kPattern, kVerbatim, kList, kCapitalised };

  void write(const Translation& language, Mark outer, std::vector<Span>& out) const;
  void fill_in(const Translation& language, Mark mark, std::vector<Span>& out) const;

  Kind kind_ = Kind::kPattern;
  Mark mark_;
  std::string words_;
  std::vector<Text> arguments_;
};

inline Text as_text(Text text) { return text; }
inline Text as_text(std::string_view words) { return Text::verbatim(words); }
inline Text as_text(std::integral auto number) { return Text::Argument(number).text(); }

// Every message for people goes through say() with a literal pattern, which is how a test finds the untranslated ones.
template <typename... Arguments>
Text say(std::string_view pattern, const Arguments&... arguments) {
  return Text::filled(pattern, {Text::Argument(arguments)...});
}

}  // namespace sandtable
