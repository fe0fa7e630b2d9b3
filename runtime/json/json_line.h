#pragma once

#include "runtime/base/result.h"

#include <variant>

namespace waygate {

/// Anything else that JSON allows (null, objects, other arrays) is read as nothing, so newer versions may add it.
using JsonValue = std::variant<std::monostate, bool, std::int64_t, double, std::string, Vec3>;

struct JsonMember {
    std::string key;
    JsonValue value;
};

/// One flat JSON object, which is what each line of a trace and of the live link is. The runtime reads it with the
/// standard library alone.
class JsonLine {
public:
    static constexpr int deepestNesting = 16;
    static constexpr std::size_t mostMembers = 256;

    /// The error has no file or line.
    static Result<JsonLine> parse(std::string_view text);

    [[nodiscard]] const std::vector<JsonMember>& members() const { return members_; }
    [[nodiscard]] const JsonValue* find(std::string_view key) const;
    /// Empty if absent or of another type.
    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view key) const;

private:
    std::vector<JsonMember> members_;
};

} // namespace waygate
