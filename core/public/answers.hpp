#pragma once

// Questions about a battle: its odds, experiments, and another program's log.

#include "core/check/foreign_log.hpp"
#include "core/check/remedies.hpp"
#include "core/check/specimen.hpp"
#include "core/check/verdict.hpp"
#include "core/experiments/axis.hpp"
#include "core/experiments/experiment.hpp"
#include "core/experiments/figures.hpp"
#include "core/experiments/findings.hpp"
#include "core/experiments/json.hpp"
#include "core/experiments/merge.hpp"
#include "core/experiments/schedule.hpp"
#include "core/experiments/sheet.hpp"
#include "core/experiments/survey.hpp"
#include "core/odds/claims.hpp"
#include "core/odds/json.hpp"
#include "core/odds/odds.hpp"
