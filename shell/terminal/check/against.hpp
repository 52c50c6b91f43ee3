#pragma once

#include "core/public/answers.hpp"
#include "shell/terminal/check/command.hpp"

namespace sandtable::terminal {

// `check --against`: runs the program on generated files, and shrinks the first on which it goes wrong.
Status check_program(const CheckOptions& options, const checking::Conditions& conditions);

}  // namespace sandtable::terminal
