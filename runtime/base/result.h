#pragma once

#include "runtime/base/assertion.h"
#include "runtime/base/message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace waygate {

/// What is wrong with an input, and where.
struct Error {
    Message cause;
    std::string file;      ///< empty if no file is to blame
    std::int64_t line = 0; ///< from 1; 0 if no line is to blame

    /// "file:line: cause"
    [[nodiscard]] std::string words(const Translator& translator = {}) const {
        const std::string place = line > 0 ? file + ":" + std::to_string(line) : file;
        return (place.empty() ? "" : place + ": ") + cause.words(translator);
    }
};

/// A value, or the reason why there is none. Nothing in Waygate throws across a header.
template <class Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }

    Value& operator*() & {
        WAYGATE_ASSERT(value_);
        return *value_;
    }
    const Value& operator*() const& {
        WAYGATE_ASSERT(value_);
        return *value_;
    }
    Value operator*() && { return std::move(**this); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }

    /// Empty when there is a value.
    [[nodiscard]] const Error& error() const { return error_; }

private:
    std::optional<Value> value_;
    Error error_;
};

/// The value of a step that has nothing to return.
struct Done {};
using Status = Result<Done>;

} // namespace waygate
