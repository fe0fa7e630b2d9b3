#include "tests/app/cli/waygate_program.h"
#include "tests/support/log_fixtures/log_fixtures.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <random>

namespace waygate::test {
namespace {

/// Writes a log with secrets under keys that nobody could have listed.
class Planter {
public:
    explicit Planter(unsigned seed) : random_(seed) {}

    std::string log() {
        std::string log =
            engineLine(0, "LogLoad: LoadMap: " + secret("10.9.8." + std::to_string(random_() % 200 + 11)) +
                              ":7777/Game/Maps/Docks?" + key() + "=" + value() + "?" + key() + "=" + value());
        log += engineLine(900, "LogLoad: Took 0.9 seconds to LoadMap(/Game/Maps/Docks)");
        for (Millis atMs = 10000; atMs < 40000; atMs += 10000) {
            log += scriptLine(atMs, "[Teleport] started " + pairs() + " [" + key() + ": " + value() + "]");
            log += scriptLine(atMs + 1, "signing in " + pairs()) +
                   engineLine(atMs + 2, "LogOnline: Warning: " + pairs()) + "    " + value() + "\n";
            log += scriptLine(atMs + 3, "[Cover] black opened [owner: story][" + key() + ": " + value() + "]");
            log += scriptLine(atMs + 900, "[Teleport] finished") +
                   engineLine(atMs + 901, "LogNet: Join succeeded: " + value());
        }
        const std::string others = pairs();
        return log +
               engineLine(30950,
                          "LogNet: Warning: Network Failure: GameNetDriver[ConnectionTimeout]: Connection TIMED OUT. " +
                              others + ", " + key() + ": " + value());
    }

    std::vector<std::string> secrets;

private:
    std::string drawn(std::string_view letters, std::size_t count) {
        std::string text;
        while (text.size() < count) {
            text += letters[random_() % letters.size()];
        }
        return text;
    }
    std::string secret(std::string text) { return secrets.emplace_back(std::move(text)); }
    std::string key() { return random_() % 5 == 0 ? "账号" : drawn("bcdfgKLM_", 1) + "a" + drawn("nprst", 2) + "o"; }

    std::string value() {
        switch (random_() % 4) {
        case 0: return secret(drawn("123456789", 17));
        case 1: return secret(drawn("0123456789abcdef", 32));
        case 2: return secret("Zo" + drawn("lmn", 1) + "a" + drawn("bdg", 1) + "i" + drawn("kpt", 1) + "u");
        default: return secret(drawn("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 20));
        }
    }

    std::string pairs() {
        constexpr std::array<std::array<const char*, 3>, 7> forms{{{"", "=", ""},
                                                                   {"", ": ", ""},
                                                                   {"", " = '", "'"},
                                                                   {"{\"", "\":\"", "\"}"},
                                                                   {"{\\\"", "\\\":\\\"", "\\\"}"},
                                                                   {"https://x.example/a?", "=", ""},
                                                                   {"", "：", ""}}};
        std::string text;
        for (int count = 0; count < 3; ++count) {
            const auto& [open, sign, close] = forms[random_() % forms.size()];
            text.append(count > 0 ? ", " : "").append(open).append(key()).append(sign).append(value()).append(close);
        }
        return text;
    }

    std::mt19937 random_;
};

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void noOutputHoldsAPlantedSecret() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Planter planter(seed);
            ScratchFolder folder;
            const std::filesystem::path log = folder.write("Client.log", planter.log());
            const std::filesystem::path other = folder.write("Other.log", Planter(seed + 100).log());
            const std::filesystem::path out = folder.path() / "out";
            const ProgramResult text =
                runWaygate({"diagnose", log, "--suggest", "--html", out / "a.html", "--csv", out / "a.csv",
                            "--templates", out / "templates.csv", "--project", sourcePath("samples/project"),
                            "--reproduce", out / "a.yaml", "--episode", "2"});
            std::string shown =
                (text.output + text.errors + runWaygate({"diagnose", log, "--json", "--suggest"}).output +
                 runWaygate({"compare", log, other}).output +
                 runWaygate({"triage", log, "--json", "--html", out / "b.html", "--save", out / "b.db"}).output)
                    .toStdString();
            for (const auto& file : std::filesystem::directory_iterator(out)) {
                shown += readBytes(file);
            }
            for (const std::string& secret : planter.secrets) {
                const std::size_t at = shown.find(secret);
                QVERIFY2(at == std::string::npos,
                         at == std::string::npos ? "" : shown.substr(at - std::min<std::size_t>(at, 80), 120).c_str());
            }
            const std::string page = readBytes(out / "a.html");
            for (const char* part :
                 {"/Game/Maps/Docks", "ConnectionTimeout", "Connection TIMED OUT", "[owner: story]"}) {
                QVERIFY2(page.find(part) != std::string::npos, part);
            }
            QVERIFY(runWaygate({"diagnose", log, "--no-redact"})
                        .output.contains(QString::fromStdString(planter.secrets.back())));
        }
    }
};

WAYGATE_TEST(SecretsTest)

} // namespace waygate::test

#include "secrets_test.moc"
