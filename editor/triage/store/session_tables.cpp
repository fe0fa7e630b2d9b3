#include "editor/triage/store/session_tables.h"

#include <cmath>

namespace waygate {
namespace {

std::optional<double> along(const std::optional<Vec3>& point, double Vec3::* axis) {
    return point ? std::optional(*point.*axis) : std::nullopt;
}

std::optional<Vec3> nextPoint(SqlRow& row) {
    const std::array parts{row.number(), row.number(), row.number()};
    const bool known = parts[0] && parts[1] && parts[2] && std::isfinite(*parts[0] + *parts[1] + *parts[2]);
    return known ? std::optional(Vec3{*parts[0], *parts[1], *parts[2]}) : std::nullopt;
}

template <class Enum>
std::optional<Enum> nextWord(SqlRow& row, Database& database) {
    const std::string name = row.text();
    const std::optional<Enum> word = enumNamed<Enum>(name);
    if (!word && !name.empty()) {
        database.fail("unknown value \"" + name + "\"");
    }
    return word;
}

void insertParts(Database& database, std::int64_t id, const SessionRows& session) {
    for (const TeleportRow& row : session.teleports) {
        database.run("INSERT INTO teleports (session, line, teleport_id, level, x, y, z, outcome, mask_path, "
                     "duration_ms, stalled) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, row.line, row.teleportId, row.level, along(row.target, &Vec3::x), along(row.target, &Vec3::y),
                      along(row.target, &Vec3::z), row.outcome, row.maskPath, row.durationMs,
                      std::int64_t{row.stalled ? 1 : 0}});
    }
    for (const FallRow& row : session.falls) {
        database.run("INSERT INTO falls (session, line, level, x, y, z, returned_x, returned_y, returned_z, "
                     "after_teleport_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, row.line, row.level, along(row.position, &Vec3::x), along(row.position, &Vec3::y),
                      along(row.position, &Vec3::z), along(row.returnedTo, &Vec3::x), along(row.returnedTo, &Vec3::y),
                      along(row.returnedTo, &Vec3::z), row.afterTeleportId});
    }
    for (const FindingRow& row : session.findings) {
        database.run("INSERT INTO findings (session, line, code, severity, teleport_id, level, message, message_zh, "
                     "cause, cause_zh) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, row.line, row.code, row.severity, row.teleportId, row.level, row.message.english,
                      row.message.chinese, row.cause.english, row.cause.chinese});
    }
    for (const BlindSpotRow& row : session.blindSpots) {
        std::int64_t gap = database.integerOf("SELECT id FROM gaps WHERE message = ?", {row.message->english});
        if (gap == 0) {
            database.run("INSERT INTO gaps (kind, message, message_zh) VALUES (?, ?, ?)",
                         {row.kind, row.message->english, row.message->chinese});
            gap = database.integerOf("SELECT last_insert_rowid()");
        }
        database.run("INSERT INTO session_gaps (session, gap) VALUES (?, ?)", {id, gap});
    }
}

using SessionsById = std::map<std::int64_t, SessionRows*>;

void selectParts(Database& database, const SessionsById& sessions) {
    const auto select = [&](const char* sql, const std::function<void(SessionRows&, SqlRow&)>& take) {
        database.run(sql, {}, [&](SqlRow& row) {
            if (const auto found = sessions.find(row.integer().value_or(0)); found != sessions.end()) {
                take(*found->second, row);
            }
        });
    };
    select("SELECT session, line, teleport_id, level, x, y, z, outcome, mask_path, duration_ms, stalled "
           "FROM teleports ORDER BY rowid",
           [&](SessionRows& session, SqlRow& row) {
               session.teleports.push_back({row.integer().value_or(0), row.integer(), row.text(), nextPoint(row),
                                            nextWord<Outcome>(row, database).value_or(Outcome::Unknown),
                                            nextWord<MaskPath>(row, database), row.integer(), row.integer() == 1});
           });
    select("SELECT session, line, level, x, y, z, returned_x, returned_y, returned_z, after_teleport_id "
           "FROM falls ORDER BY rowid",
           [](SessionRows& session, SqlRow& row) {
               session.falls.push_back(
                   {row.integer().value_or(0), row.text(), nextPoint(row), nextPoint(row), row.integer()});
           });
    select("SELECT session, line, code, severity, teleport_id, level, message, message_zh, cause, cause_zh "
           "FROM findings ORDER BY rowid",
           [&](SessionRows& session, SqlRow& row) {
               session.findings.push_back(
                   {row.integer().value_or(0), row.text(), nextWord<Severity>(row, database).value_or(Severity::Error),
                    row.integer(), row.text(), Sentence{row.text(), row.text()}, Sentence{row.text(), row.text()}});
           });
    std::map<std::int64_t, BlindSpotRow> gaps;
    database.run("SELECT id, kind, message, message_zh FROM gaps", {}, [&](SqlRow& row) {
        BlindSpotRow& gap = gaps[row.integer().value_or(0)];
        gap = {row.text(), std::make_shared<const Sentence>(Sentence{row.text(), row.text()})};
    });
    select("SELECT session, gap FROM session_gaps ORDER BY rowid", [&](SessionRows& session, SqlRow& row) {
        if (const auto gap = gaps.find(row.integer().value_or(0)); gap != gaps.end()) {
            session.blindSpots.push_back(gap->second);
        }
    });
}

} // namespace

void putSession(Database& database, const SessionRows& session, const std::string& presentReading) {
    const SessionRows offered{.reading = session.reading, .place = {session.place.file, session.place.safePath()}};
    std::optional<SessionRows> kept;
    database.run("SELECT reading, file, path FROM sessions WHERE digest = ?", {session.digest},
                 [&](SqlRow& row) { kept = SessionRows{.reading = row.text(), .place = {row.text(), row.text()}}; });
    if (kept && !offered.replaces(*kept, presentReading)) {
        return;
    }
    if (kept) {
        database.run("DELETE FROM sessions WHERE digest = ?", {session.digest});
    }
    database.run("INSERT INTO sessions (digest, reading, file, path, build, lines, length_ms, conclusion) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 {session.digest, session.reading, offered.place.file, offered.place.path, session.build, session.lines,
                  session.lengthMs, session.conclusion});
    insertParts(database, database.integerOf("SELECT last_insert_rowid()"), session);
}

std::map<std::string, SessionRows> selectSessions(Database& database) {
    std::map<std::string, SessionRows> sessions;
    SessionsById byId;
    database.run("SELECT id, digest, reading, file, path, build, lines, length_ms, conclusion FROM sessions", {},
                 [&](SqlRow& row) {
                     const std::int64_t id = row.integer().value_or(0);
                     SessionRows session{row.text(),
                                         row.text(),
                                         {row.text(), row.text()},
                                         row.text(),
                                         row.integer().value_or(0),
                                         row.integer().value_or(0),
                                         nextWord<Conclusion>(row, database).value_or(Conclusion::NotJudged)};
                     SessionRows& kept = sessions[session.digest];
                     kept = std::move(session);
                     byId[id] = &kept;
                 });
    selectParts(database, byId);
    return sessions;
}

} // namespace waygate
