#include "shell/terminal/line_editor.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "core/public/text.hpp"
#include "shell/terminal/output.hpp"

#ifdef SANDTABLE_HAS_LIBEDIT
#include <histedit.h>
#endif

namespace sandtable::terminal {
namespace {

constexpr const char* kPrompt = "> ";

class PlainInput final : public LineSource {
 public:
  std::optional<std::string> read() override {
    if (interactive()) print(kPrompt);
    std::string line;
    // What is over the limit is cut just past it, for decode() to refuse.
    while (line.size() <= limits::kFileBytes) {
      const int byte = std::getchar();
      if (byte == '\n') break;
      if (byte == EOF) return at_end(std::move(line));
      line += static_cast<char>(byte);
    }
    return line;
  }

#ifndef __EMSCRIPTEN__
  [[nodiscard]] bool is_ahead() const override {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    return isatty(STDIN_FILENO) == 0 && poll(&input, 1, 0) > 0;
  }
#endif

 private:
  static std::optional<std::string> at_end(std::string line) {
    if (std::ferror(stdin) == 0 || errno != EINTR) return line.empty() ? std::nullopt : std::optional(std::move(line));
    std::clearerr(stdin);
    print("\n");
    return "";
  }
};

#ifdef SANDTABLE_HAS_LIBEDIT

std::string choices(const Completion& completion) {
  constexpr size_t kMostWithNotes = 12;
  HelpPage page;
  std::string words;
  for (const auto& [word, note] : completion.candidates) {
    page.push_back({word, note});
    words += word + "  ";
  }
  std::string text = page.size() <= kMostWithNotes ? plain_text(page) : words + '\n';
  if (!completion.usage.empty()) text += "then: " + completion.usage + '\n';
  if (!completion.hint.empty()) text += completion.hint.english() + '\n';
  return text;
}

class LineEditor final : public LineSource {
 public:
  explicit LineEditor(Completer completer) : completer_(std::move(completer)) {
    constexpr int kLinesRemembered = 1000;
    HistEvent event;
    ::history(history_.get(), &event, H_SETSIZE, kLinesRemembered);
    ::history(history_.get(), &event, H_SETUNIQUE, 1);
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_SIGNAL, 1);
    el_set(editor_.get(), EL_PROMPT, +[](EditLine*) { return kPrompt; });
    el_set(editor_.get(), EL_HIST, ::history, history_.get());
    el_set(editor_.get(), EL_ADDFN, "complete", "Complete the word", on_tab);
    for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                      {"^R", "em-inc-search-prev"},
                                      {"^W", "ed-delete-prev-word"},
                                      {"\\e[3~", "ed-delete-next-char"},
                                      {"\\e[1~", "ed-move-to-beg"},
                                      {"\\e[4~", "ed-move-to-end"}}) {
      el_set(editor_.get(), EL_BIND, key, action, nullptr);
    }
    el_source(editor_.get(), nullptr);
  }

  std::optional<std::string> read() override {
    int count = 0;
    const char* typed = el_gets(editor_.get(), &count);
    if (typed == nullptr) {
      const bool interrupted = count < 0 && errno == EINTR;
      print("\n");
      return interrupted ? std::optional<std::string>("") : std::nullopt;
    }
    std::string line = typed;
    if (line.ends_with('\n')) line.pop_back();
    HistEvent event;
    if (!line.empty()) ::history(history_.get(), &event, H_ENTER, line.c_str());
    return line;
  }

 private:
  static unsigned char on_tab(EditLine* editor, int /*key*/) {
    LineEditor* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    const LineInfo& line = *el_line(editor);
    const std::string typed(line.buffer, line.cursor);
    const Completion completion = self->completer_(typed);
    const std::string insertion = completion.insertion();
    const size_t replaced = count_characters(typed.substr(completion.start));
    if (count_characters(insertion) > replaced) {
      el_deletestr(editor, static_cast<int>(replaced));
      el_insertstr(editor, insertion.c_str());
      return CC_REFRESH;
    }
    const std::string listing = choices(completion);
    if (listing.empty()) return CC_REFRESH_BEEP;
    // Not print(), which may throw, and this is called from C.
    std::fputs(('\n' + listing).c_str(), stdout);
    std::fflush(stdout);
    return CC_REDISPLAY;
  }

  static EditLine* start_libedit() {
    // A terminfo library that was installed with the runner knows only the folder that it was built in.
    setenv("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo", 0);
    // In the C locale libedit drops every letter outside ASCII.
    if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");
    return el_init("sandtable", stdin, stdout, stderr);
  }

  Completer completer_;
  std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{start_libedit(), el_end};
};

#endif

}  // namespace

bool interactive() { return isatty(STDIN_FILENO) != 0 && screen().columns != 0; }

std::unique_ptr<LineSource> open_input([[maybe_unused]] Completer completer) {
#ifdef SANDTABLE_HAS_LIBEDIT
  if (interactive()) return std::make_unique<LineEditor>(std::move(completer));
#endif
  return std::make_unique<PlainInput>();
}

}  // namespace sandtable::terminal
