#pragma once

// All that a game needs. These headers use neither exceptions nor RTTI.

#include "runtime/base/numbers.h"
#include "runtime/base/paths.h"
#include "runtime/client/client.h"
#include "runtime/events/log_line.h"
#include "runtime/fields/extra_values.h"
#include "runtime/link/live_sender.h"
#include "runtime/link/tcp_transport.h"
#include "runtime/travel/travel_rules.h"
#include "runtime/yaml/project_loader.h"
