#include "editor/base/file_writing.h"
#include "editor/session/model/finding_table.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

class FindingsPageTest : public QObject {
    Q_OBJECT
private slots:
    void theManualHasTheCurrentTable() {
        std::string table = "| code | severity | meaning | what to do |\n|---|---|---|---|\n";
        for (const FindingSpec& spec : findingTable()) {
            table.append("| `").append(spec.name).append("` | ").append(nameOf(spec.severity)).append(" | ");
            table.append(spec.meaning.english).append(" | ").append(spec.advice.english).append(" |\n");
        }
        const std::filesystem::path file = sourcePath("docs/findings.md");
        const std::string page = readBytes(file);
        const std::size_t from = page.find("| code |");
        const std::size_t to = page.find("\n\n", from);
        QVERIFY(to != std::string::npos);
        const std::string current = std::string(page).replace(from, to + 1 - from, table);
        if (qEnvironmentVariableIsSet("WAYGATE_UPDATE_DOCS")) {
            QVERIFY(writeFile(file, current));
        }
        QVERIFY2(readBytes(file) == current, "run this test with WAYGATE_UPDATE_DOCS=1");
    }
};

WAYGATE_TEST(FindingsPageTest)

} // namespace waygate::test

#include "findings_page_test.moc"
