#pragma once

#include "editor/document/edits.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

/// Fails the test with the error's words.
#define VERIFY_DONE(expression)                                                                                        \
    do {                                                                                                               \
        const auto outcome = (expression);                                                                             \
        QVERIFY2(outcome, outcome.error().words().c_str());                                                            \
    } while (false)

namespace waygate::test {

inline constexpr const char* quayText = R"(# 码头
born: [0, 0, 0]

nodes:
  # The way in.
  - id: gate
    kind: teleport_level
    position: [1, 2, 3]   # by the crane
    target: {position: [4.0, 5, 6], yaw: 90}

  - id: 'hatch'
    kind: exit_dungeon
    position: [7, 8, 9]

kill_volumes:
  - {id: sea, box: {center: [0, 0, 0], size: [1, 1, 1]}, rule: 1}
)";

/// A project on disk with the level "quay", open as a document.
struct OpenProject {
    ScratchFolder folder;
    std::unique_ptr<Document> document;

    explicit OpenProject(const std::map<std::string, std::string>& files = {}) {
        folder.write("waygate.yaml", "format: 1\nname: Test\n");
        folder.write("levels/quay.yaml", quayText);
        for (const auto& [name, bytes] : files) {
            folder.write(name, bytes);
        }
        reopen();
    }

    void reopen() { document = *Document::open(folder.path()); }
    [[nodiscard]] const Level& quay() const { return *findById(document->project().levels, "quay"); }
    [[nodiscard]] std::string bytes(const char* name = "levels/quay.yaml") const {
        return readBytes(folder.path() / name);
    }
    [[nodiscard]] bool has(const char* name) const { return std::filesystem::exists(folder.path() / name); }
};

inline ObjectKey quayNode(const char* id) {
    return {"quay", ObjectKind::Node, id};
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace waygate::test
