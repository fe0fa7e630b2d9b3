#include "editor/session/model/finding_table.h"
#include "editor/session/model/report.h"
#include "editor/session/model/terms.h"
#include "runtime/config/project.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

class TermsTest : public QObject {
    Q_OBJECT
private slots:
    void everyNameThatAReportShowsCanBeTranslated() {
        std::vector<std::string> names;
        const auto add = [&](auto... tags) { (std::ranges::copy(enumNames(tags), std::back_inserter(names)), ...); };
        add(Mover{}, Outcome{}, Cover{}, MaskPath{}, Flow{}, Phase{}, TravelMode{}, RebornSource{}, NodeKind{},
            ShowType{}, FlowChoice{}, TeleportType{}, RebornLocation{}, LoadDoneHold{}, KeepAt{}, ControllerOf{});
        for (const FindingSpec& spec : findingTable()) {
            names.emplace_back(spec.name);
        }
        for (const std::string& name : names) {
            QCOMPARE(std::string(termFor(name).id()), "term." + name);
            QCOMPARE(termWithName(name, {}), name);
        }
    }

    void anotherLanguageKeepsTheNameWithinReach() {
        const Translator chinese = [](const Text& text) -> std::string {
            return std::string_view(text.id) == "term.stuck" ? "卡住" : text.english;
        };
        QCOMPARE(termFor("stuck").words(chinese), "卡住");
        QCOMPARE(termWithName("stuck", chinese), "卡住 (stuck)");
        QCOMPARE(termWithName("{term} of ours", chinese), "{term} of ours");
    }
};

WAYGATE_TEST(TermsTest)

} // namespace waygate::test

#include "terms_test.moc"
