#pragma once

#include <cstdint>

namespace waygate::play_test_schema {

// Users query these tables, so docs/triage.md describes each column. A change needs a new version, a step that brings
// older files up to it, and a fixture in tests/formats.

/// "WGTR", in SQLite's header.
inline constexpr std::int64_t applicationId = 0x57475452;
inline constexpr std::int64_t version = 1;

// A session's id is never used again, so rows that a user's DELETE leaves behind belong to no later session.
inline constexpr const char* tables = R"(
CREATE TABLE sessions (
  id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL UNIQUE, reading TEXT, file TEXT, path TEXT, build TEXT,
  lines INTEGER, length_ms INTEGER, conclusion TEXT);
CREATE TABLE teleports (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE, line INTEGER, teleport_id INTEGER, level TEXT,
  x REAL, y REAL, z REAL, outcome TEXT, mask_path TEXT, duration_ms INTEGER, stalled INTEGER);
CREATE TABLE falls (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE, line INTEGER, level TEXT, x REAL, y REAL, z REAL,
  returned_x REAL, returned_y REAL, returned_z REAL, after_teleport_id INTEGER);
CREATE TABLE findings (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE, line INTEGER, code TEXT, severity TEXT,
  teleport_id INTEGER, level TEXT, message TEXT, message_zh TEXT, cause TEXT, cause_zh TEXT);
CREATE TABLE gaps (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, message TEXT UNIQUE, message_zh TEXT);
CREATE TABLE session_gaps (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE, gap INTEGER NOT NULL REFERENCES gaps);
CREATE TABLE unreadable (file TEXT, path TEXT, cause TEXT, cause_zh TEXT, UNIQUE (path, cause));
CREATE INDEX teleports_of_session ON teleports (session);
CREATE INDEX falls_of_session ON falls (session);
CREATE INDEX findings_of_session ON findings (session);
CREATE INDEX gaps_of_session ON session_gaps (session);
)";

} // namespace waygate::play_test_schema
