// `sandtable test`.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <future>
#include <mutex>

#include "core/public/answers.hpp"
#include "core/public/scenario.hpp"
#include "core/public/text.hpp"
#include "shell/terminal/commands.hpp"
#include "shell/terminal/cores.hpp"

namespace sandtable::terminal {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> scenarios_under(const std::string& path) {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) return {path};
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (!entry.is_directory() && folded(entry.path().extension().string()) == ".txt") files.push_back(entry.path());
  }
  if (files.empty()) throw Failure(path, {.message = Text::verbatim("this folder has no *.txt files")});
  std::ranges::sort(files);
  return files;
}

std::vector<std::string> scenarios_of(const TestOptions& options) {
  std::vector<std::string> files;
  for (const std::string& path : options.paths) std::ranges::move(scenarios_under(path), std::back_inserter(files));
  if (options.filters.empty()) return files;
  std::erase_if(files, [&](const std::string& file) {
    return std::ranges::none_of(options.filters,
                                [&](const std::string& filter) { return folded(file).contains(folded(filter)); });
  });
  if (files.empty()) throw Failure("--filter leaves no file to test");
  return files;
}

// Each may take half of the memory that the runner allows itself, so only one is worked out at a time.
std::vector<Diagnostic> check_odds(const Script& script) {
  if (std::ranges::none_of(script.statements, is<command::ExpectOdds>, &Statement::command)) return {};
  static std::mutex turn;
  const std::scoped_lock lock(turn);
  return odds::check_claims(script);
}

TestResult test_one(const std::string& path, const Overrides& overrides, bool strict) {
  const auto start = std::chrono::steady_clock::now();
  TestResult result{.path = path};
  try {
    const Source source = read_source(path);
    const Script script = parse(source.text, overrides);
    result.complaints.add(source.name, script.diagnostics, strict);
    if (result.passed()) {
      Playback playback(script);
      const bool played = playback.run(script, nullptr, 0);
      result.complaints.add(source.name, playback.diagnostics(), strict);
      if (played) result.complaints.add(source.name, check_odds(script), strict);
      result.expectations = static_cast<size_t>(std::ranges::count_if(script.statements, is_expectation));
    }
  } catch (const Failure& failure) {
    result.complaints = {Status::kBadInput, {failure.what()}};
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

// Tests files on several threads, and hands their results over in order.
class Testers {
 public:
  Testers(const TestOptions& options, std::span<const std::string> files) : overrides_(options.scenario.overrides()) {
    for (const std::string& file : files) {
      tasks_.emplace_back([&, strict = options.scenario.strict] { return test_one(file, overrides_, strict); });
      results_.push_back(tasks_.back().get_future());
    }
    const size_t threads = kHasThreads ? std::min<size_t>(options.jobs.value_or(cores()), files.size()) : 1;
    if (threads == 1) return;
    for (size_t i = 0; i < threads; ++i) threads_.push_back(std::async(std::launch::async, [this] { work(); }));
  }
  Testers(const Testers&) = delete;
  Testers& operator=(const Testers&) = delete;
  ~Testers() { next_ = tasks_.size(); }

  TestResult result(size_t index) {
    if (threads_.empty()) tasks_[index]();
    return results_[index].get();
  }

 private:
  void work() {
    for (size_t index = next_++; index < tasks_.size(); index = next_++) tasks_[index]();
  }

  Overrides overrides_;
  std::vector<std::packaged_task<TestResult()>> tasks_;
  std::vector<std::future<TestResult>> results_;
  std::atomic<size_t> next_ = 0;
  std::vector<std::future<void>> threads_;  // last, so that they are waited for first
};

}  // namespace

Status test_scenarios(const TestOptions& options) {
  const std::vector<std::string> files = scenarios_of(options);
  Testers testers(options, files);
  TestReport report(options.format.value_or(ReportFormat::kText), files.size());
  Status worst = Status::kSuccess;
  for (size_t index = 0; index < files.size(); ++index) {
    const TestResult result = testers.result(index);
    for (const std::string& line : result.complaints.lines) tell(line);
    report.add(result);
    worst = std::max(worst, result.complaints.status);
  }
  report.close();
  return worst;
}

}  // namespace sandtable::terminal
