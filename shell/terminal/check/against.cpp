#include "shell/terminal/check/against.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "core/public/text.hpp"
#include "shell/terminal/check/program.hpp"
#include "shell/terminal/check/report.hpp"

namespace sandtable::terminal {
namespace {

using checking::Edition;
using checking::Specimen;
using End = Program::Output::End;

constexpr uint64_t kUsualSeeds = 200;
constexpr uint32_t kUsualSeconds = 2;
constexpr int kTimeLimitsOfShrinking = 10;
constexpr size_t kLongestComplaint = 300;

// The program's answer to one file.
struct Hearing {
  enum class Fault : uint8_t { kNone, kDiffers, kFails, kNeverEnds };

  std::string scenario;
  Program::Output output;
  checking::ForeignLog log;
  checking::Verdict verdict;

  [[nodiscard]] bool was_stopped() const { return output.end == End::kTimedOut || output.end == End::kFlooded; }

  // The log of a program that did not end well may just be cut short.
  [[nodiscard]] Fault fault() const {
    if (verdict.difference && (output.clean() || verdict.difference->line != 0)) return Fault::kDiffers;
    if (output.clean()) return Fault::kNone;
    return was_stopped() ? Fault::kNeverEnds : Fault::kFails;
  }

  [[nodiscard]] bool placed_units() const {
    return std::ranges::count(log.entries(), checking::Deed::kSpawned, &checking::Entry::deed) != 0;
  }
};

class Examiner {
 public:
  Examiner(const CheckOptions& options, const checking::Conditions& conditions)
      : options_(options),
        conditions_(conditions),
        limit_(options.seconds.value_or(kUsualSeconds)),
        program_(*options.against, limit_) {}

  [[nodiscard]] Status examine() const {
    const Edition edition = edition_read();
    const std::string_view name = checking::kEditionNames[std::to_underlying(edition)];
    const uint64_t first = options_.scenario.seed.value_or(0);
    const uint64_t seeds = options_.seeds.value_or(kUsualSeeds);
    size_t events = 0;
    Hearing fullest;
    for (uint64_t tried = 0; tried < seeds; ++tried) {
      const Specimen specimen = Specimen::generate(edition, first + tried);
      Hearing hearing = hear(specimen);
      if (hearing.fault() != Hearing::Fault::kNone) {
        print(fmt::format("The program goes wrong with seed {} of the {} edition.\n", first + tried, name));
        print(fault_report(smallest(specimen, std::move(hearing))));
        return Status::kFailedExpectation;
      }
      events += hearing.verdict.events;
      if (hearing.verdict.events > fullest.verdict.events) fullest = std::move(hearing);
    }
    print(fmt::format("The logs agree on {} {} of the {} edition: {} events.\n{}", seeds, seeds == 1 ? "file" : "files",
                      name, events, allowances_line(fullest.verdict)));
    return Status::kSuccess;
  }

 private:
  [[nodiscard]] Hearing hear(const Specimen& specimen) const {
    Hearing hearing{specimen.text(), program_.run(specimen.text())};
    std::string printed = std::move(hearing.output.out);
    if (!hearing.output.clean()) printed.resize(printed.rfind('\n') + 1);
    auto log = checking::ForeignLog::read(std::move(printed));
    if (!log) throw Failure("the program's output", log.error());
    hearing.log = *std::move(log);
    auto verdict = checking::judge_log(hearing.scenario, hearing.log, conditions_);
    if (!verdict) throw Failure("a generated file", verdict.error().back());
    hearing.verdict = *std::move(verdict);
    return hearing;
  }

  // The first that it plays to the end, or else the first of which it makes anything.
  [[nodiscard]] Edition edition_read() const {
    std::optional<Edition> partly;
    Hearing hearing;
    for (const Edition edition : {Edition::kHunters, Edition::kEarly, Edition::kLate}) {
      if (options_.edition && edition != options_.edition) continue;
      hearing = hear(Specimen::plainest(edition));
      if (!hearing.placed_units()) continue;
      if (hearing.output.clean()) return edition;
      partly = partly.value_or(edition);
    }
    if (partly) return *partly;
    throw Failure(
        fmt::format("the program printed no line such as \"[1] UNIT_SPAWNED unitId=1 …\" for a file of two units. {}",
                    ending_words(hearing)));
  }

  [[nodiscard]] Hearing smallest(const Specimen& specimen, Hearing hearing) const {
    const auto deadline = std::chrono::steady_clock::now() + (kTimeLimitsOfShrinking * limit_);
    checking::shrunk(specimen, [&](const Specimen& simpler) {
      if (std::chrono::steady_clock::now() > deadline) return false;
      Hearing again = hear(simpler);
      if (again.fault() != hearing.fault()) return false;
      hearing = std::move(again);
      return true;
    });
    return hearing;
  }

  [[nodiscard]] std::string ending_words(const Hearing& hearing) const {
    const Program::Output& output = hearing.output;
    if (output.end == End::kTimedOut)
      return fmt::format("It was stopped after {} s; --timeout gives it longer.", limit_.count());
    if (output.end == End::kFlooded)
      return fmt::format("It was stopped after {} MB of output.", Program::kMostMegabytes);
    std::string words = output.end == End::kExited
                            ? fmt::format("It ended with status {}.", output.code)
                            : fmt::format("It was ended by a signal: {}.", strsignal(output.code));
    std::string complaint = output.err.substr(output.err.size() - std::min(output.err.size(), kLongestComplaint));
    std::ranges::replace(complaint, '\n', ' ');
    return trimmed(complaint).empty() ? words : words + " It said: " + printable(trimmed(complaint));
  }

  [[nodiscard]] std::string fault_report(const Hearing& hearing) const {
    std::string text = "Shrunk, that file is:\n\n" + hearing.scenario + '\n';
    if (hearing.fault() == Hearing::Fault::kDiffers) {
      text += difference_report(hearing.scenario, hearing.log, conditions_, hearing.verdict, options_.base);
    } else if (hearing.verdict.difference) {
      text +=
          fmt::format("Its log agrees as far as it goes, and ours goes on with {}\n", hearing.verdict.difference->ours);
    } else {
      text += hearing.was_stopped() ? "Its log agrees, but the battle is over, and the program does not end.\n"
                                    : "Its log agrees.\n";
    }
    return hearing.output.clean() ? text : text + ending_words(hearing) + '\n';
  }

  const CheckOptions& options_;
  const checking::Conditions& conditions_;
  std::chrono::seconds limit_;
  Program program_;
};

}  // namespace

Status check_program(const CheckOptions& options, const checking::Conditions& conditions) try {
  return Examiner(options, conditions).examine();
} catch (const Interruption& interruption) {
  std::raise(interruption.signal);
  return Status::kBadInput;
}

}  // namespace sandtable::terminal
