#include "editor/logs/input/log_file.h"

namespace waygate {

Error cannotRead(const std::string& name) {
    return {
        Text("logs.cannot_read",
             "This file cannot be read. Check its permissions, and that no other program is changing or locking it."),
        name};
}

Error cancelledReading() {
    return {Text("logs.cancelled", "Reading was cancelled.")};
}

} // namespace waygate
