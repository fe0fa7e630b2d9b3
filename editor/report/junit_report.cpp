#include "editor/report/junit_report.h"

#include "editor/base/escaping.h"
#include "editor/report/report_parts.h"
#include "editor/session/model/finding_table.h"

namespace waygate {
namespace {

std::string failureLines(const Finding& finding, const Translator& translator) {
    const std::string place = finding.line > 0 ? finding.file + ":" + std::to_string(finding.line) : finding.file;
    std::string lines;
    for (const std::string& line :
         {joinedWith({finding.scenario, place, finding.player}, " "), finding.message.words(translator),
          finding.cause.words(translator), finding.advice.words(translator)}) {
        lines += line.empty() ? "" : markupText(line) + "\n";
    }
    return lines;
}

} // namespace

std::string junitReport(const Report& report, std::string_view suiteName, const Translator& translator) {
    std::map<std::string, std::vector<const Finding*>> cases;
    for (const FindingSpec& spec : findingTable()) {
        if (spec.severity == Severity::Error && (report.exploration || !report.sources.empty())) {
            cases[std::string(spec.name)];
        }
    }
    for (const Finding& finding : report.findings) {
        if (finding.severity == Severity::Error) {
            // As for the exit status, an error that was there before fails nothing.
            const FindingChange change = finding.change.value_or(FindingChange::New);
            std::vector<const Finding*>& failing = cases[finding.code];
            if (change == FindingChange::New || change == FindingChange::More) {
                failing.push_back(&finding);
            }
        }
    }
    // A build farm takes a suite with no test for a failure.
    if (cases.empty()) {
        cases["no_errors"];
    }

    const std::string suite = markupText(suiteName);
    const auto failures = std::ranges::count_if(cases, [](const auto& entry) { return !entry.second.empty(); });
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"" + suite +
                      "\" tests=\"" + std::to_string(cases.size()) + "\" failures=\"" + std::to_string(failures) +
                      "\" errors=\"0\">\n";
    for (const auto& [code, findings] : cases) {
        xml.append("<testcase classname=\"").append(suite).append("\" name=\"").append(markupText(code)).append("\">");
        if (!findings.empty()) {
            xml += "<failure message=\"" + markupText(findings.front()->message.words(translator)) + "\">";
            for (const Finding* finding : findings) {
                xml += failureLines(*finding, translator);
            }
            xml += "</failure>";
        }
        xml += "</testcase>\n";
    }
    return xml + "</testsuite>\n</testsuites>\n";
}

const OutputKind junitOutput{Text("output.junit", "a JUnit report"), [](std::string_view head) {
                                 return head.starts_with("<?xml") &&
                                        head.find("<testsuites>\n<testsuite name=\"waygate ") != std::string_view::npos;
                             }};

} // namespace waygate
