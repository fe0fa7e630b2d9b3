// Each folder under clients/ is a game in another style. Its comments are model-made labels, which are taken off before
// it is read: "is:" names a log call's events, "constant:" a key and its value, and "owners:" the names under which
// black is held. The model is trained on these clients too, so they show what must not break, and not how well it does.
#include "tests/editor/learn/learn_bench.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace waygate::test {
namespace {

struct ClientLabel {
    QString kind;
    QString place;
    QString text;
};

std::vector<ClientLabel> copyWithoutLabels(const QString& client, LearnBench& bench) {
    static const QRegularExpression label("// (is|constant|owners): (.*)");
    const std::filesystem::path root = sourcePath("tests/editor/learn/clients/" + client.toStdString());
    std::vector<ClientLabel> labels;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (!entry.is_regular_file()) {
            continue;
        }
        const std::string name = entry.path().lexically_relative(root).generic_string();
        QStringList lines = QString::fromStdString(readBytes(entry.path())).split('\n');
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (const QRegularExpressionMatch found = label.match(lines[index]); found.hasMatch()) {
                labels.push_back({found.captured(1), QString::fromStdString(SourcePlace{name, index + 1}.text()),
                                  found.captured(2)});
            }
        }
        bench.writeSource(name, lines.replaceInStrings(label, "").join('\n').toStdString());
    }
    return labels;
}

/// "place word" for each word of the labels of that kind.
QStringList labelled(const std::vector<ClientLabel>& labels, const QString& kind) {
    QStringList all;
    for (const ClientLabel& label : labels) {
        for (const QString& word : label.kind == kind ? label.text.split(' ') : QStringList()) {
            all << label.place + " " + word;
        }
    }
    all.sort();
    return all;
}

/// Writes a client's lines into the bench's log, by their labels.
class ClientPlayer {
public:
    ClientPlayer(LearnBench& bench, const std::vector<ClientLabel>& labels)
        : bench_(bench), labels_(labels), scan_(*bench.scan()) {
        owner_ =
            labelled(labels, "owners").filter("=teleport").value(0).section(' ', 1).section('=', 0, 0).toStdString();
    }

    /// False if the client has no line for the event.
    bool play(const QString& event) {
        for (const ClientLabel& label : labels_) {
            const QStringList events = label.text.split(' ');
            if (label.kind == "is" && events.contains(event)) {
                const std::vector<SourceLine> lines = linesAt(label.place);
                const auto index = static_cast<std::size_t>(events.indexOf(event));
                const std::string switched = index == 0 ? "true" : "false";
                print(lines[std::min(index, lines.size() - 1)], event.startsWith("black") ? owner_
                                                                : events.size() > 1       ? switched
                                                                                          : "0");
                return true;
            }
        }
        return false;
    }

    void playDecoys() {
        for (const SourceLine& line : scan_.lines) {
            if (std::ranges::count(labels_, QString::fromStdString(line.place.text()), &ClientLabel::place) == 0) {
                print(line, owner_);
            }
        }
    }

private:
    [[nodiscard]] std::vector<SourceLine> linesAt(const QString& place) const {
        std::vector<SourceLine> lines;
        std::ranges::copy_if(scan_.lines, std::back_inserter(lines),
                             [&](const SourceLine& line) { return line.place.text() == place.toStdString(); });
        return lines;
    }

    void print(SourceLine line, const std::string& value) {
        for (std::size_t index = 1; index < line.pieces.size(); ++index) {
            line.pieces.front() += value + line.pieces[index];
        }
        line.pieces.resize(1);
        for (SourceSlot& field : line.fields) {
            field.fixed = field.fixed.value_or(value);
        }
        bench_.module = line.module;
        bench_.log(nowMs_ += 10, line.example());
    }

    LearnBench& bench_;
    const std::vector<ClientLabel>& labels_;
    SourceScan scan_;
    std::string owner_;
    Millis nowMs_ = 0;
};

} // namespace

class ClientsTest : public QObject {
    Q_OBJECT

private slots:
    void learnsEveryLabelAndNoDecoy_data() {
        QTest::addColumn<QString>("client");
        for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/editor/learn/clients"))) {
            const std::string name = entry.path().filename().string();
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }

    void learnsEveryLabelAndNoDecoy() {
        QFETCH(QString, client);
        LearnBench bench;
        const std::vector<ClientLabel> labels = copyWithoutLabels(client, bench);
        const Learning learning = bench.learned();
        QStringList applied;
        QStringList owners;
        for (const LearnedRule& each : learning.rules) {
            if (each.applied()) {
                applied << QString::fromStdString(each.place.text() + " " + each.rule.event);
            }
            for (const auto& [games, ours] : each.rule.owners) {
                owners << QString::fromStdString(games) + "=" + QString::fromStdString(ours);
            }
        }
        applied.sort();
        QCOMPARE(applied, labelled(labels, "is"));
        for (const QString& each : labelled(labels, "owners")) {
            QVERIFY2(owners.contains(each.section(' ', 1)), qPrintable(each));
        }

        QMap<QString, QString> constants;
        QMap<QString, QString> wanted;
        for (const LearnedConstant& each : learning.constants) {
            if (each.applied()) {
                constants[QString::fromStdString(each.place.text())] =
                    QString::fromStdString(each.field->key + " " + formatValue(*each.field, each.value));
            }
        }
        for (const ClientLabel& label : labels) {
            if (label.kind == "constant") {
                wanted[label.place] = label.text;
            }
        }
        QCOMPARE(constants.values(), wanted.values());

        bench.save(learning);
        const std::string saved = bench.savedRules();
        const Learning again = bench.learned();
        bench.save(again);
        QCOMPARE(findingCodes(again), QStringList());
        QCOMPARE(bench.savedRules(), saved);
    }

    void itsLogGetsTheRightMaskPaths_data() { learnsEveryLabelAndNoDecoy_data(); }

    void itsLogGetsTheRightMaskPaths() {
        QFETCH(QString, client);
        LearnBench bench;
        const std::vector<ClientLabel> labels = copyWithoutLabels(client, bench);
        bench.save(bench.learned());
        ClientPlayer player(bench, labels);
        std::vector<std::optional<MaskPath>> wanted;
        for (const auto& [opening, closing, path] :
             {std::tuple("black_opened", "black_closed", MaskPath::BlackScreen),
              {"loading_opened", "loading_closed", MaskPath::UiLoading},
              {"loading_promoted", "loading_closed", MaskPath::PromotedLoading},
              {"seamless_mask_opened", "seamless_mask_closed", MaskPath::SeamlessMask},
              {"black_skipped", "", MaskPath::BlackSkipped},
              {"", "", MaskPath::Unmasked}}) {
            QVERIFY(player.play("teleport_started"));
            const bool covered = player.play(opening);
            player.playDecoys();
            player.play(covered ? closing : "");
            player.play("teleport_finished");
            wanted.emplace_back(covered ? path : MaskPath::Unmasked);
        }
        std::vector<std::optional<MaskPath>> paths;
        const SharedSession session = bench.diagnosed();
        std::ranges::transform(session->report().episodes, std::back_inserter(paths), &Episode::maskPath);
        QCOMPARE(paths, wanted);
    }
};

WAYGATE_TEST(ClientsTest)

} // namespace waygate::test

#include "clients_test.moc"
