#include "tests/support/log_fixtures/strange_logs.h"

#include "tests/support/log_fixtures/log_fixtures.h"

#include <algorithm>
#include <array>

namespace waygate::test {
namespace {

class StrangeLogWriter {
public:
    StrangeLogWriter(const StudioWording& wording, std::uint64_t seed)
        : wording_(wording), random_(seed), noise_(seed) {}

    /// Gives the time at which it ends.
    Millis addTeleport(Millis startMs, int number) {
        constexpr std::array openings{"black_opened",         "loading_opened", "loading_promoted",
                                      "seamless_mask_opened", "black_opened",   ""};
        constexpr std::array closings{"black_closed",         "loading_closed", "loading_closed",
                                      "seamless_mask_closed", "black_closed",   ""};
        constexpr std::array paths{"black_screen",  "ui_loading",   "promoted_loading",
                                   "seamless_mask", "black_screen", "unmasked"};
        const auto way = static_cast<std::size_t>(number) % paths.size();
        version_ = 30 + number;
        if (wording_.requests) {
            lines_.push_back(
                {startMs - 90, scriptLine(startMs - 90, "传送-发包 WorldTeleportCSReq(23707) [teleportId: 5]"), {}});
            lines_.push_back({startMs - 10,
                              scriptLine(startMs - 10, "传送-收包 WorldTeleportCSRsp [teleportId: 5][retcode: 0]"),
                              {}});
        }
        add(startMs, "teleport_started");
        add(startMs + 10, openings.at(way));
        add(startMs + 60, "assets begin");
        Millis nowMs = startMs + between(900, 1600) * (way == 1 || way == 2 ? 3 : 1);
        add(nowMs - 200, "assets end");
        add(nowMs, "ground_confirmed");
        add(nowMs += 2, "load_done_sent");
        const std::size_t resends = number % 5 == 3 ? 2 : 0;
        for (std::size_t resend = 0; resend < resends; ++resend) {
            add(nowMs += 5000, "load_done_sent");
        }
        add(nowMs += between(40, 140), "load_done_answered");
        add(nowMs += 400, closings.at(way));
        add(nowMs += 10, "teleport_finished");
        if (number % 3 != 0) {
            add(nowMs + 300, "after");
        }
        log_.maskPaths.emplace_back(paths.at(way));
        log_.loadDonesSent.push_back(1 + resends);
        return nowMs;
    }

    /// Gives the time of the next teleport.
    Millis addPlay(Millis fromMs) {
        const Millis toMs = fromMs + between(40'000, 90'000);
        if (between(0, 3) == 0) {
            add(fromMs + 20'000, "black_opened", wording_.otherOwner);
            add(fromMs + 23'000, "black_closed", wording_.otherOwner);
        }
        for (Millis nowMs = fromMs + between(0, 9000); nowMs < toMs; nowMs += between(4000, 16'000)) {
            add(nowMs, "chatter begin");
            add(nowMs + 900, "chatter end");
        }
        return toMs;
    }

    StrangeLog finish(Millis endMs) && {
        for (Millis nowMs = 0; nowMs < endMs; nowMs += between(50, 600)) {
            lines_.push_back({nowMs, {}, {}});
            noise_.append(lines_.back().text, nowMs);
        }
        std::ranges::stable_sort(lines_, {}, &Line::timeMs);
        for (const Line& line : lines_) {
            log_.text += line.text;
            log_.eventOfLine.push_back(line.event);
        }
        return std::move(log_);
    }

private:
    struct Line {
        Millis timeMs;
        std::string text;
        std::string event;
    };

    Millis between(Millis least, Millis most) {
        return least + static_cast<Millis>(random_() % static_cast<std::uint64_t>(most - least));
    }

    void add(Millis timeMs, const std::string& name, const std::string& owner = {}) {
        constexpr std::array reasons{"portal", "party", "quest", "waypoint"};
        if (!wording_.lines.contains(name)) {
            return;
        }
        const std::string& words = wording_.lines.at(name);
        const std::string module = words.substr(0, words.find('|'));
        std::string message;
        for (const char c : words.substr(module.size() + 1)) {
            message += c == '#'   ? std::to_string(between(10, 900))
                       : c == '$' ? std::to_string(version_)
                       : c == '~' ? reasons.at(static_cast<std::size_t>(version_) % reasons.size())
                       : c == '@' ? (owner.empty() ? wording_.teleportOwner : owner)
                                  : std::string(1, c);
        }
        const std::string text = module.starts_with("Log") ? engineLine(timeMs, module + ": " + message)
                                                           : scriptLine(timeMs, message, module);
        lines_.push_back({timeMs, text, name.find('_') != std::string::npos ? name : ""});
    }

    const StudioWording& wording_;
    std::mt19937_64 random_;
    LogNoise noise_;
    int version_ = 0;
    std::vector<Line> lines_;
    StrangeLog log_;
};

} // namespace

std::span<const StudioWording> studioWordings() {
    static const std::vector<StudioWording> wordings{
        {"chinese",
         true,
         {{"teleport_started", "Scene|[传送管理] 开始执行传送，原因：~ [版本: $]"},
          {"teleport_finished", "Scene|[传送管理] 传送执行完毕，耗时#毫秒"},
          {"black_opened", "UI|[界面] 显示黑幕 [调用方: @][时长: #]"},
          {"black_closed", "UI|[界面] 移除黑幕 [调用方: @]"},
          {"loading_opened", "UI|[界面] 打开读条界面"},
          {"loading_promoted", "UI|[界面] 距离过远，改用读条界面 距离=#"},
          {"loading_closed", "UI|[界面] 关闭读条界面"},
          {"seamless_mask_opened", "UI|[界面] 无缝遮罩开启"},
          {"seamless_mask_closed", "UI|[界面] 无缝遮罩关闭"},
          {"ground_confirmed", "Move|贴地检测通过，第#次"},
          {"load_done_sent", "Net|上报加载完成 [版本: $]"},
          {"load_done_answered", "Net|加载完成回执 [版本: $]"},
          {"assets begin", "Res|开始加载资源，共#个"},
          {"assets end", "Res|资源加载结束"},
          {"after", "UI|[界面] 显示区域名称 [区域: #]"},
          {"chatter begin", "UI|[界面] 打开提示"},
          {"chatter end", "UI|[界面] 关闭提示"}},
         "传送管理器",
         "剧情"},
        {"english",
         false,
         {{"teleport_started", "LogRelocation|URelocator::BeginWarp reason=~ version=$"},
          {"teleport_finished", "LogRelocation|URelocator::EndWarp took # ms"},
          {"black_opened", "LogCamera|Fading to black, requested by @"},
          {"black_closed", "LogCamera|Black lifted, requested by @"},
          {"loading_opened", "LogHud|Showing the loading screen"},
          {"loading_promoted", "LogHud|Too far (# m), upgrading to the loading screen"},
          {"loading_closed", "LogHud|Hiding the loading screen"},
          {"seamless_mask_opened", "LogHud|Travel mask raised"},
          {"seamless_mask_closed", "LogHud|Travel mask lowered"},
          {"ground_confirmed", "LogRelocation|Floor found after # traces"},
          {"load_done_sent", "LogSession|Sending C2S_LoadDone, version $"},
          {"load_done_answered", "LogSession|Received S2C_LoadDone, version $"},
          {"assets begin", "LogAssets|Start loading # packages"},
          {"assets end", "LogAssets|Loading of packages ended"},
          {"after", "LogHud|Show region banner #"},
          {"chatter begin", "LogAudio|Music fade out started"},
          {"chatter end", "LogAudio|Music fade out finished"}},
         "Relocator",
         "Dialogue"},
        {"opaque",
         true,
         {{"teleport_started", "Flow|hopper alpha [ver: $]"},
          {"teleport_finished", "Flow|hopper omega"},
          {"black_opened", "Deck|ink kappa [who: @]"},
          {"black_closed", "Deck|ink sigma [who: @]"},
          {"loading_opened", "Deck|slate kappa"},
          {"loading_promoted", "Deck|slate leap dist=#"},
          {"loading_closed", "Deck|slate sigma"},
          {"seamless_mask_opened", "Deck|gauze kappa"},
          {"seamless_mask_closed", "Deck|gauze sigma"},
          {"ground_confirmed", "Body|plumb #"},
          {"load_done_sent", "Wire|gate ping $"},
          {"load_done_answered", "Wire|gate pong $"},
          {"assets begin", "Res|bundle fetch #"},
          {"assets end", "Res|cache warm"},
          {"after", "Deck|compass tick"},
          {"chatter begin", "Deck|toast kappa"},
          {"chatter end", "Deck|toast sigma"}},
         "HX",
         "QZ"},
        {"inline",
         false,
         {{"teleport_started", "Player|Teleport v$ for ~: state=Begin"},
          {"teleport_finished", "Player|Teleport v$ for ~: state=End"},
          {"black_opened", "UI|SetBlack visible=true tag=@ time=#"},
          {"black_closed", "UI|SetBlack visible=false tag=@ time=#"},
          {"loading_opened", "UI|OpenView name=LoadingView layer=#"},
          {"loading_promoted", "Player|Hop of # m is promoted to Loading"},
          {"loading_closed", "UI|CloseView name=LoadingView"},
          {"seamless_mask_opened", "UI|OpenView name=SeamlessMask layer=#"},
          {"seamless_mask_closed", "UI|CloseView name=SeamlessMask"},
          {"ground_confirmed", "Player|Ground ok at (#, #, #)"},
          {"load_done_sent", "Net|[Barrier] ready, v$ for ~"},
          {"load_done_answered", "Net|[Barrier] released, v$"},
          {"assets begin", "Res|Preload Cell_#_# begin"},
          {"assets end", "Res|Preload Cell_#_# end"},
          {"after", "UI|OpenView name=RegionBanner layer=#"},
          {"chatter begin", "UI|OpenView name=Toast layer=#"},
          {"chatter end", "UI|CloseView name=Toast"}},
         "TP",
         "Story"}};
    return wordings;
}

StrangeLog strangeLog(const StudioWording& wording, int teleports, std::uint64_t seed) {
    StrangeLogWriter writer(wording, seed);
    Millis nowMs = writer.addPlay(0);
    for (int number = 0; number < teleports; ++number) {
        nowMs = writer.addPlay(writer.addTeleport(nowMs, number));
    }
    return std::move(writer).finish(nowMs);
}

} // namespace waygate::test
