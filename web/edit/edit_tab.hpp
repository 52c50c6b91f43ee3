#pragma once

#include <memory>

#include "web/app/tab.hpp"

namespace sandtable::web {

std::unique_ptr<Tab> make_edit_tab();

}  // namespace sandtable::web
