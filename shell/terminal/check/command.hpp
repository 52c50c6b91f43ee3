#pragma once

#include "core/public/answers.hpp"
#include "shell/terminal/output.hpp"
#include "shell/terminal/source.hpp"

namespace sandtable::terminal {

struct CheckOptions {
  ScenarioOptions scenario;
  std::string log;
  std::vector<std::string> ignored;
  std::string base;

  std::optional<std::string> against;
  std::optional<checking::Edition> edition;
  std::optional<uint64_t> seeds;
  std::optional<uint32_t> seconds;
};

Status check_simulator(const CheckOptions& options);

}  // namespace sandtable::terminal
