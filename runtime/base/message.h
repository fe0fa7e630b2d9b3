#pragma once

#include "runtime/base/geometry.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace waygate {

class Message;

/// An entry of the message catalogue: an id, and English words with {named} places.
/// Always write it out as a call with two literals, which is how lupdate collects it.
struct Text {
    const char* id;
    const char* english;

    constexpr Text(const char* textId, const char* englishWords) : id(textId), english(englishWords) {}

    template <class Value>
    [[nodiscard]] Message with(std::string_view name, const Value& value) const;
};

/// Gives a Text's words in the user's language. An empty one means English.
using Translator = std::function<std::string(const Text&)>;

/// A Text with its arguments. It is put into words only at the edge, in whatever language the user reads.
class Message {
public:
    Message() = default;
    Message(Text text) : text_(text) {}

    [[nodiscard]] Message with(std::string_view name, std::string_view value) const;
    [[nodiscard]] Message with(std::string_view name, double value) const;
    [[nodiscard]] Message with(std::string_view name, Vec3 value) const;
    [[nodiscard]] Message with(std::string_view name, const Message& value) const;
    template <std::integral Integer>
    [[nodiscard]] Message with(std::string_view name, Integer value) const {
        return with(name, std::to_string(value));
    }

    [[nodiscard]] std::string_view id() const { return text_.id; }
    [[nodiscard]] bool empty() const { return id().empty(); }

    /// Braces inside an argument stay as they are.
    [[nodiscard]] std::string words(const Translator& translator = {}) const;

    bool operator==(const Message& other) const;

private:
    struct Argument {
        std::string name;
        std::string literal;
        std::vector<Message> nested; ///< at most one; it is translated too

        bool operator==(const Argument&) const = default;
    };

    Text text_{"", ""};
    std::vector<Argument> arguments_;
};

template <class Value>
Message Text::with(std::string_view name, const Value& value) const {
    return Message(*this).with(name, value);
}

} // namespace waygate
