// `sandtable play`: the console.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "core/public/battle.hpp"
#include "core/public/scenario.hpp"
#include "core/public/session.hpp"
#include "core/public/text.hpp"
#include "core/public/words.hpp"
#include "shell/terminal/backlog.hpp"
#include "shell/terminal/board.hpp"
#include "shell/terminal/commands.hpp"
#include "shell/terminal/line_editor.hpp"
#include "shell/terminal/save_file.hpp"

namespace sandtable::terminal {
namespace {

constexpr std::string_view kConsole = "<console>";
constexpr int64_t kSlice = 100'000;

volatile std::sig_atomic_t interrupted = 0;

// Ctrl+C cancels the long work or the line at hand, and not the whole game.
void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = 1; };
  sigaction(SIGINT, &action, nullptr);
}

class Console {
 public:
  explicit Console(const ScenarioOptions& options)
      : overrides_(options.overrides()), session_(overrides_), strict_(options.strict) {
    for (const Verb& verb : kVerbs) words_.push_back({verb.word, verb.arguments, Text::verbatim(verb.summary)});
  }

  bool open(const Source& source) {
    if (report(source.name, session_.load(source.text).diagnostics, strict_) == Status::kBadInput) return false;
    if (source.tick) session_.seek(*source.tick, source.after);
    kept_revision_ = session_.text_revision();
    own_file_ = OwnFile(source.name);
    if (!session_.script().title.empty()) print(session_.script().title + '\n');
    for (const std::string& note : session_.script().notes) print(note + '\n');
    show_what_happened(source.name);
    return true;
  }

  void converse() {
    if (interactive()) {
      catch_interrupts();
      print("Type help for the commands, Tab to complete a word, and quit to leave.\n");
    }
    Backlog input(open_input([this](std::string_view typed) { return complete(session_.battle(), typed, words_); }));
    const auto after_a_line = [this] {
      ++lines_read_;
      show_what_happened();
    };
    while (!leaving_) {
      if (!asked_about_ && input.give_definitions(session_, after_a_line)) continue;
      const std::optional<std::string> line = input.take();
      if (!line) break;
      try {
        obey(*line);
      } catch (const Refused& refused) {
        point_at(refused.line, refused.diagnostic);
      }
    }
    if (asked_about_) answer("");
    if (interactive() && session_.text_revision() != kept_revision_) leave_a_way_back();
  }

 private:
  // A word of this console, as opposed to a command of the language.
  struct Verb {
    std::string_view word;
    std::string_view arguments;
    std::string_view summary;
    void (Console::*act)(const std::string& argument);
  };
  static const std::array<Verb, 11> kVerbs;

  struct Refused {
    std::string line;
    Diagnostic diagnostic;
  };

  [[noreturn]] static void refuse(std::string_view reason) { throw Refused{"", {.message = Text::verbatim(reason)}}; }

  void point_at(std::string_view line, Diagnostic diagnostic) const {
    if (interactive() && diagnostic.length != 0 && diagnostic.line == 1 && !line.empty()) {
      tell(fmt::format("  {}\n  {:{}}{}", line, "", diagnostic.column - 1, std::string(diagnostic.length, '^')));
    }
    diagnostic.line = interactive() || diagnostic.line == 0 ? 0 : lines_read_;
    tell(diagnostic_line(interactive() ? "" : kConsole, diagnostic));
  }

  void obey(std::string bytes) {
    ++lines_read_;
    const auto line = decode(std::move(bytes));
    if (!line) throw Refused{"", line.error()};
    if (asked_about_ && answer(folded(trimmed(*line)))) return;
    if (looks_like_link(*line)) {
      load(*line);
      return;
    }
    const std::vector<std::string_view> words = words_of(*line);
    if (words.empty()) return;
    const std::string first = folded(words.front());
    if (const auto verb = std::ranges::find(kVerbs, first, &Verb::word); verb != kVerbs.end()) {
      const std::string argument(trimmed(std::string_view(*line).substr(end_in(*line, words.front()))));
      if (verb->arguments.empty() && words.size() > 1) refuse(first + " takes nothing after it");
      if (words.size() == 1 && !verb->arguments.empty() && !verb->arguments.starts_with('[') &&
          !looks_like_link(argument)) {
        refuse(fmt::format("type it as: {} {}", first, verb->arguments));
      }
      (this->*verb->act)(argument);
      return;
    }
    if (const auto answer = answer_query(session_.battle(), *line, words_)) {
      if (!*answer) refuse(answer->error().english());
      print(plain_text(**answer));
      return;
    }
    const Reply reply = session_.exec(*line);
    for (const Diagnostic& diagnostic : reply.diagnostics) point_at(*line, diagnostic);
    if (reply.ok()) show_what_happened();
  }

  void settle() {
    for (interrupted = 0; session_.busy();) {
      if (interrupted != 0) {
        interrupted = 0;
        session_.cancel();
      }
      Work work(kSlice);
      session_.advance(work);
    }
  }

  void narrate(uint64_t news) {
    const Journal& journal = session_.journal();
    std::vector<std::string> lines;
    for (uint64_t number = std::max(news, journal.first()); number < journal.end(); ++number) {
      const Text words = sentence(session_.battle(), journal[number].record);
      if (!words.empty()) lines.push_back(words.english());
    }
    constexpr size_t kMostOnScreen = 200;
    const size_t skipped = interactive() ? lines.size() - std::min(lines.size(), kMostOnScreen) : 0;
    std::string text = skipped != 0 || news < journal.first() ? "…\n" : "";
    for (const std::string& line : std::span(lines).subspan(skipped)) text += line + '\n';
    print(text);
  }

  void show_what_happened(std::string_view source = {}) {
    settle();
    const uint64_t news = session_.take_news();
    narrate(news);
    overview_.follow(session_, news);
    const std::optional<Diagnostic>& halt = session_.halt();
    const auto as_given = [&](uint32_t line) { return line - std::min(line, session_.preamble_lines()); };
    for (Diagnostic& notice : session_.take_notices()) {
      if (halt && notice.line == halt->line) continue;
      notice.line = as_given(notice.line);
      if (source.empty()) point_at("", notice);
      if (!source.empty()) tell(diagnostic_line(source, notice));
    }
    if (halt) {
      tell(fmt::format("play stops before line {}, {}: {}", source.empty() ? halt->line : as_given(halt->line),
                       session_.line(halt->line), halt->message.english()));
    }
    board("");
    if (session_.battle().over()) print(describe_outcome(session_.battle()).english() + '\n');
  }

  // The battle on the screen, as a text that needs no flags and that `run` takes.
  std::string text_to_keep() {
    if (!session_.battle().board.exists()) refuse("there is no battle yet: CREATE_MAP is missing");
    for (interrupted = 0; session_.has_work();) {
      if (interrupted != 0) refuse("interrupted while checking the later moves, so nothing is written");
      Work work(kSlice);
      session_.advance(work);
    }
    if (const std::optional<Diagnostic>& halt = session_.halt()) {
      tell(fmt::format("note: line {}, {}, is refused, so it and the commands after it are written as comments",
                       halt->line, session_.line(halt->line)));
    }
    auto text = with_overrides(session_.text_to_keep(), overrides_);
    if (!text) refuse(text.error());
    return *std::move(text);
  }

  // With its lines as they stand, even those that are refused.
  [[nodiscard]] std::string script_text() const {
    const auto text = with_overrides(session_.text(), overrides_);
    if (!text) tell("warning: " + text.error());
    return text.value_or(session_.text());
  }

  void leave_a_way_back() const {
    constexpr size_t kLongestWorthShowing = 4000;
    const auto address = write_link({script_text()});
    if (address && address->size() <= kLongestWorthShowing) print("To come back: sandtable play '" + *address + "'\n");
  }

  void board(const std::string& /*argument*/) { print(draw_board(session_.battle(), screen(), overview_)); }
  void script(const std::string& /*argument*/) { print(script_text()); }
  void quit(const std::string& /*argument*/) { leaving_ = true; }

  void step(const std::string& /*argument*/) {
    if (!session_.step()) refuse("there is nothing left to play");
    show_what_happened();
  }

  void undo(const std::string& /*argument*/) {
    if (!session_.undo()) refuse("there is nothing to undo");
    overview_.lose_track();
    show_what_happened();
  }

  void redo(const std::string& /*argument*/) {
    if (!session_.redo()) refuse("there is nothing to redo");
    overview_.lose_track();
    show_what_happened();
  }

  void go_to(const std::string& moment) try {
    const Parameters none;
    Reader reader(moment, 1, none);
    if (reader.accept("end")) {
      session_.seek_end();
    } else {
      session_.seek(static_cast<Tick>(reader.number("tick", 1, limits::kTick)));
    }
    overview_.lose_track();
    show_what_happened();
  } catch (const Malformed& malformed) {
    refuse(malformed.diagnostic.message.english());
  }

  void link(const std::string& base) {
    const auto address =
        write_link({text_to_keep(), session_.in_past() ? std::optional(session_.tick()) : std::nullopt}, base);
    if (!address) refuse(address.error().english());
    print(*address + '\n');
    kept_revision_ = session_.text_revision();
  }

  void load(const std::string& argument) {
    std::optional<Source> source;
    try {
      source = read_source(argument);
    } catch (const Failure& failure) {
      tell(failure.what());
      return;
    }
    if (interactive() && session_.text_revision() != kept_revision_) leave_a_way_back();
    open(*source);
  }

  void save(const std::string& path) {
    if (!own_file_.would_lose(path)) {
      write(path);
      return;
    }
    asked_about_ = path;
    tell(fmt::format("{} holds something else. Overwrite it? Type yes or no.", path));
  }

  // Tells whether the line was an answer. Anything else is a no, and then a command.
  bool answer(std::string_view line) {
    const std::string path = std::exchange(asked_about_, {}).value_or("");
    const bool yes = line == "y" || line == "yes";
    if (yes) write(path);
    if (!yes) tell(fmt::format("Not saved: {} is as it was.", path));
    return yes || line == "n" || line == "no";
  }

  void write(const std::string& path) {
    if (const std::error_code error = save_file(path, text_to_keep())) {
      refuse(fmt::format("cannot write {}: {}", path, error.message()));
    }
    print(fmt::format("Saved to {}.\n", path));
    kept_revision_ = session_.text_revision();
    own_file_ = OwnFile(path);
  }

  Overrides overrides_;
  Session session_;
  Overview overview_;
  bool strict_;
  std::vector<ConsoleWord> words_;
  uint64_t kept_revision_ = session_.text_revision();  // of the text as last loaded, saved or linked
  OwnFile own_file_;
  std::optional<std::string> asked_about_;  // a file to overwrite
  uint32_t lines_read_ = 0;
  bool leaving_ = false;
};

const std::array<Console::Verb, 11> Console::kVerbs{{
    {"step", "", "Plays one tick.", &Console::step},
    {"undo", "", "Takes the last change back.", &Console::undo},
    {"redo", "", "Makes it again.", &Console::redo},
    {"goto", "tick|end", "Shows the battle at another moment.", &Console::go_to},
    {"board", "", "Draws the board again.", &Console::board},
    {"script", "", "Prints the scenario, with the moves played.", &Console::script},
    {"link", "[address]", "Prints a link to this moment.", &Console::link},
    {"save", "file", "Writes the scenario to a file.", &Console::save},
    {"load", "source", "Opens a file, a link or example:NAME.", &Console::load},
    {"quit", "", "Leaves, as Ctrl+D does.", &Console::quit},
    {"exit", "", "The same as quit.", &Console::quit},
}};

}  // namespace

Status play_in_console(const ScenarioOptions& options) {
  Console console(options);
  if (!options.source.empty()) {
    const Source source = read_source(options.source);
    check_parameters(source, options.overrides());
    if (!console.open(source)) return Status::kBadInput;
  }
  console.converse();
  return Status::kSuccess;
}

}  // namespace sandtable::terminal
