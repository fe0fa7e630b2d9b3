#include "runtime/link/live_sender.h"

#include "runtime/json/event_json.h"

#include <array>
#include <utility>

namespace waygate {
namespace {

constexpr Millis retryIntervalMs = 500;
/// An attempt that gets no welcome, or was refused, is repeated less eagerly.
constexpr Millis patientIntervalMs = 5000;
constexpr Millis clockIntervalMs = 250;
/// Bounds the work of one frame, in each direction.
constexpr std::size_t bytesPerFrame = std::size_t{128} << 10U;

} // namespace

LiveSender::LiveSender(LinkTransport& transport, LiveSenderOptions options)
    : transport_(transport), options_(std::move(options)) {}

void LiveSender::send(const Event& event) {
    constexpr std::size_t usualLineBytes = 112;
    std::string line;
    line.reserve(usualLineBytes);
    JsonWriter json(line);
    writeEventMembers(json.beginObject().member("n", firstQueued_ + std::ssize(queue_)), event);
    line += "}\n";
    queuedBytes_ += line.size();
    queue_.push_back(std::move(line));
    while (queuedBytes_ > options_.queueBytes) {
        dropped_ += firstQueued_ >= nextToWrite_ ? 1 : 0;
        forgetBefore(firstQueued_ + 1);
    }
}

void LiveSender::forgetBefore(std::int64_t number) {
    for (; firstQueued_ < number && !queue_.empty(); ++firstQueued_) {
        queuedBytes_ -= queue_.front().size();
        queue_.pop_front();
    }
    nextToWrite_ = std::max(nextToWrite_, firstQueued_);
}

void LiveSender::keepConnected(Millis nowMs) {
    const LinkTransport::State state = transport_.state();
    if (state == LinkTransport::State::Open && stage_ == Stage::Offline) {
        stage_ = Stage::Greeting;
        incoming_ = {};
        push_.reset();
        outgoing_.clear();
        JsonWriter(outgoing_)
            .beginObject()
            .member("waygate", linkVersion)
            .member("player", options_.player)
            .member("replies", true)
            .memberOrNull("session", options_.session)
            .memberOrNull("token", options_.token)
            .member("t", nowMs);
        outgoing_ += "}\n";
    } else if (state == LinkTransport::State::Closed) {
        stage_ = Stage::Offline;
    }
    const Millis waitMs =
        state == LinkTransport::State::Closed && refusal_.empty() ? retryIntervalMs : patientIntervalMs;
    if (stage_ != Stage::Welcomed && (!lastAttemptMs_ || nowMs - *lastAttemptMs_ >= waitMs)) {
        stage_ = Stage::Offline;
        lastAttemptMs_ = nowMs;
        transport_.connect();
    }
}

void LiveSender::commitPush(const JsonLine& line, const Project& current) {
    const Result<std::shared_ptr<const Project>> project = std::move(push_ ? *push_ : push_.emplace(current)).finish();
    push_.reset();
    pushed_ = project ? *project : pushed_;
    if (outgoing_.size() < 2 * bytesPerFrame) {
        JsonWriter(outgoing_)
            .beginObject()
            .member("type", "pushed")
            .member("push", line.integer("push"))
            .memberOrNull("problem", project ? "" : project.error().words());
        outgoing_ += "}\n";
    }
}

void LiveSender::handle(const JsonLine& line, const Project& current) {
    const std::string_view type = line.text("type");
    if (type == "welcome" || type == "ack") {
        forgetBefore(line.integer("next").value_or(0));
    }
    if (type == "welcome") {
        stage_ = Stage::Welcomed;
        nextToWrite_ = firstQueued_;
        refusal_.clear();
    } else if (type == "refused") {
        refusal_ = line.text("cause");
    } else if (type == "commit") {
        commitPush(line, current);
    } else if (type == "constants" || line.find("level")) {
        (push_ ? *push_ : push_.emplace(current)).read(line);
    }
}

void LiveSender::writeQueued(Millis nowMs) {
    const std::int64_t end = firstQueued_ + std::ssize(queue_);
    while (stage_ == Stage::Welcomed && nextToWrite_ < end && outgoing_.size() < bytesPerFrame) {
        outgoing_ += queue_[static_cast<std::size_t>(nextToWrite_++ - firstQueued_)];
    }
    // Only once all events are out, or the editor would take the later time for theirs.
    if (stage_ == Stage::Welcomed && nextToWrite_ == end && outgoing_.empty() &&
        nowMs - lastClockMs_ >= clockIntervalMs) {
        lastClockMs_ = nowMs;
        JsonWriter(outgoing_).beginObject().member("type", "clock").member("t", nowMs);
        outgoing_ += "}\n";
    }
    outgoing_.erase(0, transport_.write(outgoing_));
}

std::shared_ptr<const Project> LiveSender::pump(Millis nowMs, const Project& current) {
    keepConnected(nowMs);
    if (stage_ == Stage::Offline) {
        return nullptr;
    }
    std::array<char, 4096> buffer{};
    for (std::size_t total = 0; total < bytesPerFrame; total += buffer.size()) {
        const std::size_t size = transport_.read(buffer);
        if (size == 0) {
            break;
        }
        incoming_.feed({buffer.data(), size}, [&](std::string_view text) {
            if (const Result<JsonLine> line = JsonLine::parse(text)) {
                handle(*line, current);
            }
        });
    }
    writeQueued(nowMs);
    return std::exchange(pushed_, nullptr);
}

} // namespace waygate
