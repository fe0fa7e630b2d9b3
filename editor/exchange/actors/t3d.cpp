#include "editor/exchange/actors/t3d.h"

#include "editor/exchange/actors/unreal_text.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

constexpr std::size_t mostActors = 50000;
constexpr std::size_t mostComponents = 2000;

std::string_view takeWord(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = withoutSpaceAround(line.substr(word.size()));
    return word;
}

constexpr std::string_view escapedLetters = "\n\r\t\"'\\";
constexpr std::string_view escapeLetters = "nrt\"'\\";

/// The package in `Class'/Game/North.North:PersistentLevel.Actor'`.
std::string packageOf(std::string_view exportPath) {
    exportPath.remove_prefix(exportPath.find('\'') + 1);
    exportPath.remove_prefix(std::min(exportPath.find_first_not_of("\"\\"), exportPath.size()));
    return std::string(exportPath.substr(0, exportPath.find_first_of(".:'\"")));
}

/// The `Name=...` of a Begin line.
std::string attribute(std::string_view line, std::string_view key) {
    while (!line.empty()) {
        const std::string_view from = line;
        const std::string_view word = takeWord(line);
        if (asciiLowercase(word.substr(0, key.size())) == key) {
            const std::string_view value = from.substr(key.size());
            return unquotedT3d(value.starts_with('"') ? value.substr(0, value.find('"', 1) + 1)
                                                      : word.substr(key.size()));
        }
    }
    return {};
}

class T3dParser {
public:
    Status readLine(std::string_view line, int number) {
        std::string_view rest = line;
        const std::string word = asciiLowercase(takeWord(rest));
        if (word == "begin") {
            return begin(rest, number);
        }
        if (word == "end") {
            if (open_.empty() || open_.back().type != asciiLowercase(takeWord(rest))) {
                return Error{Text("t3d.stray_end", "\"{line}\" does not end the block that is open.")
                                 .with("line", excerptOf(line)),
                             "", number};
            }
            open_.pop_back();
        } else if (word == "vertex" && insideActor()) {
            addVertex(rest);
        } else if (const std::size_t equals = line.find('=');
                   equals != line.npos && !open_.empty() && open_.back().holdsValues) {
            T3dObject& actor = actors_.back();
            T3dObject& object = open_.back().component ? actor.components[*open_.back().component] : actor;
            object.properties[asciiLowercase(withoutSpaceAround(line.substr(0, equals)))] =
                unquotedT3d(withoutSpaceAround(line.substr(equals + 1)));
        }
        return Done{};
    }

    Result<std::vector<T3dObject>> finish() {
        if (!open_.empty()) {
            return Error{Text("t3d.cut_off", "The block that begins here never ends: the text is cut off."), "",
                         open_.back().line};
        }
        return std::move(actors_);
    }

private:
    struct OpenBlock {
        std::string type;
        int line = 0;
        bool holdsValues = false;
        std::optional<std::size_t> component;
    };

    [[nodiscard]] bool insideActor() const {
        return std::ranges::find(open_, "actor", &OpenBlock::type) != open_.end();
    }

    Status begin(std::string_view line, int number) {
        OpenBlock block{asciiLowercase(takeWord(line)), number};
        const std::vector<std::string> classPath = referencePath(attribute(line, "class="));
        T3dObject object{number, attribute(line, "name="), classPath.empty() ? "" : classPath.back()};
        if (block.type == "actor" && !insideActor()) {
            object.sublevel = packageOf(attribute(line, "exportpath="));
            actors_.push_back(std::move(object));
            block.holdsValues = true;
        } else if (block.type == "object" && !open_.empty() && open_.back().holdsValues && !open_.back().component) {
            std::vector<T3dObject>& components = actors_.back().components;
            block.component = std::ranges::find(components, object.name, &T3dObject::name) - components.begin();
            block.holdsValues = true;
            if (block.component == components.size()) {
                components.push_back(std::move(object));
            }
        }
        open_.push_back(std::move(block));
        if (open_.size() > deepestT3dNesting || actors_.size() > mostActors ||
            open_.back().component >= mostComponents) {
            return Error{Text("t3d.too_large", "The text passes the limit of {depth} nested blocks, {actors} actors, "
                                               "or {components} components of one.")
                             .with("depth", deepestT3dNesting)
                             .with("actors", mostActors)
                             .with("components", mostComponents),
                         "", number};
        }
        return Done{};
    }

    void addVertex(std::string_view numbers) {
        if (const std::optional<Vec3> point = parsePlace(numbers).position) {
            auto& bounds = actors_.back().brushBounds;
            const auto [least, most] = bounds.value_or(std::pair(*point, *point));
            bounds = {{std::min(least.x, point->x), std::min(least.y, point->y), std::min(least.z, point->z)},
                      {std::max(most.x, point->x), std::max(most.y, point->y), std::max(most.z, point->z)}};
        }
    }

    std::vector<OpenBlock> open_;
    std::vector<T3dObject> actors_;
};

} // namespace

std::string_view T3dObject::property(std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view() : found->second;
}

const T3dObject* T3dObject::component(std::string_view componentName) const {
    const auto found = std::ranges::find(components, componentName, &T3dObject::name);
    return found == components.end() ? nullptr : &*found;
}

bool isT3d(std::string_view text) {
    const std::string start = asciiLowercase(withoutSpaceAround(text).substr(0, 16));
    return start.starts_with("begin map") || start.starts_with("begin level") || start.starts_with("begin actor") ||
           start.starts_with("begin object");
}

Result<std::vector<T3dObject>> parseT3d(std::string_view text) {
    T3dParser parser;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with('\r') ? 1 : 0);
        text.remove_prefix(text.starts_with('\n') ? 1 : 0);
        if (const Status read = parser.readLine(withoutSpaceAround(line), number); !read) {
            return read.error();
        }
    }
    return parser.finish();
}

std::string quotedT3d(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const std::size_t escape = escapedLetters.find(letter);
        quoted += escape == std::string_view::npos ? std::string{letter} : std::string{'\\', escapeLetters[escape]};
    }
    return quoted + '"';
}

std::string unquotedT3d(std::string_view value) {
    if (value.size() < 2 || value.front() != '"' || value.back() != '"') {
        return std::string(value);
    }
    std::string text;
    for (std::size_t at = 1; at + 1 < value.size(); ++at) {
        const bool isEscape = value[at] == '\\' && at + 2 < value.size();
        at += isEscape ? 1 : 0;
        const std::size_t escape = isEscape ? escapeLetters.find(value[at]) : std::string_view::npos;
        text += escape == std::string_view::npos ? value[at] : escapedLetters[escape];
    }
    return text;
}

std::vector<std::string> referencePath(std::string_view reference) {
    reference.remove_prefix(reference.find('\'') + 1);
    std::vector<std::string> parts(1);
    for (const char letter : reference) {
        if (letter == '.' || letter == ':' || letter == '/') {
            parts.emplace_back();
        } else if (letter != '\'' && letter != '"') {
            parts.back() += letter;
        }
    }
    std::erase(parts, "");
    return parts;
}

} // namespace waygate
