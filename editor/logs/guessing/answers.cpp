#include "editor/logs/guessing/answers.h"

#include <algorithm>
#include <cmath>

namespace waygate {
namespace {

/// How well some lines behave as a topic's, from 0 to 1, and how much the details favour this topic over others.
struct ConductFit {
    double fit = 0;
    double favour = 1;
    bool decisive = false; ///< no other topic's lines behave so
    Message reason;
};

class AnswerFinder {
public:
    AnswerFinder(const LineCensus& census, std::span<const Stretch> stretches, std::span<const Suspect> suspects)
        : census_(census), suspects_(suspects), claims_(suspects.size()) {
        for (std::size_t index = 0; index < suspects.size(); ++index) {
            const Suspect& each = suspects[index];
            phases_.push_back(usualPhaseOf(each.track, stretches));
            for (const Suspect& second : suspects) {
                pairings_.push_back(pairingOf(each.track, second.track));
            }
            if (each.known) {
                holders_[*each.known] = index;
            }
            const bool isRequest = each.kind != nullptr ? each.kind->senses.subject() == Sense::Teleport &&
                                                              each.kind->senses.hasAny({Sense::Send, Sense::Answer})
                                                        : each.known == EventKind::TeleportRequested ||
                                                              each.known == EventKind::TeleportAnswered;
            if (each.track.presence >= 0.75 && each.track.once >= 0.7 && each.lift >= 0.4 && !isRequest) {
                steady_.push_back(index);
            }
        }
    }

    [[nodiscard]] std::vector<Answer> answersTo(const Topic& topic) const {
        constexpr std::size_t mostAnswers = 6;
        constexpr double leastScore = 0.1;
        std::vector<Answer> answers;
        for (const Half first : halvesFor(topic, 0)) {
            for (const Half second : halvesFor(topic, 1)) {
                if (first != second && (isKind(first) || isKind(second))) {
                    answers.push_back(judge(topic, {first, second}));
                }
            }
        }
        std::erase_if(answers,
                      [&](const Answer& each) { return each.score < leastScore || (!topic.needed && !each.sure); });
        std::ranges::stable_sort(answers, std::greater(), &Answer::score);
        answers.resize(std::min(answers.size(), mostAnswers));
        // Behaviour alone is enough only where no other lines behave nearly as well.
        if (answers.size() > 1 && !isNamed(topic, answers[0].suspects) && answers[0].score < 1.5 * answers[1].score) {
            answers[0].sure = false;
        }
        for (std::size_t index = 1; index < answers.size(); ++index) {
            answers[index].sure = false;
        }
        return answers;
    }

    void claim(const Topic& topic, const Answer& answer) {
        for (std::size_t event = 0; event < topic.events.size(); ++event) {
            if (const Half half = answer.suspects.at(event)) {
                claims_[*half] = std::max(claims_[*half], answer.sure ? Claim::Sure : Claim::Likely);
                holders_.emplace(topic.events[event].kind, *half);
            }
        }
    }

private:
    using Half = std::optional<std::size_t>;
    using Halves = std::array<Half, 2>;
    enum class Claim { None, Likely, Sure };

    [[nodiscard]] bool isKind(Half half) const { return half && suspects_[*half].kind != nullptr; }
    [[nodiscard]] const Track& track(std::size_t index) const { return suspects_[index].track; }
    [[nodiscard]] const Pairing& pairing(std::size_t first, std::size_t second) const {
        return pairings_[first * suspects_.size() + second];
    }
    [[nodiscard]] double alternation(std::size_t first, std::size_t second) const {
        return std::min(pairing(first, second).followed, pairing(first, second).preceded);
    }
    [[nodiscard]] bool hasField(std::size_t index, Field field) const {
        return isKind(index) && hasFieldLike(census_, *suspects_[index].kind, field);
    }

    [[nodiscard]] Half holderOf(EventKind kind) const {
        const auto found = holders_.find(kind);
        return found == holders_.end() ? Half() : found->second;
    }

    /// An event that has hits is not asked for again, but its hits help to find its partner.
    [[nodiscard]] std::vector<Half> halvesFor(const Topic& topic, std::size_t event) const {
        std::vector<Half> halves{Half()};
        if (event >= topic.events.size()) {
            return halves;
        }
        if (const Half holder = holderOf(topic.events[event].kind); holder && !isKind(holder)) {
            return {holder};
        }
        for (std::size_t index = 0; index < suspects_.size(); ++index) {
            if (isKind(index) && claims_[index] != Claim::Sure) {
                halves.emplace_back(index);
            }
        }
        return halves;
    }

    [[nodiscard]] WordFit wordsOfHalf(const Topic& topic, const Halves& halves, std::size_t event) const {
        return isKind(halves.at(event)) ? wordFitOf(suspects_[*halves.at(event)].kind->senses, topic, event)
                                        : WordFit{4, true, true};
    }

    /// Whether each of the lines names the topic's subject.
    [[nodiscard]] bool isNamed(const Topic& topic, const Halves& halves) const {
        return wordsOfHalf(topic, halves, 0).subject && wordsOfHalf(topic, halves, 1).subject;
    }

    [[nodiscard]] double likeness(const Halves& halves) const {
        return isKind(halves[0]) && isKind(halves[1])
                   ? likenessOf(*suspects_[*halves[0]].kind, *suspects_[*halves[1]].kind)
                   : 0.5;
    }

    [[nodiscard]] Answer judge(const Topic& topic, const Halves& halves) const {
        const bool pair = halves[0] && halves[1];
        const ConductFit conduct = pair ? fitOfPair(topic, *halves[0], *halves[1])
                                        : fitOfOne(topic, halves[0] ? *halves[0] : *halves[1], halves[0].has_value());
        if (conduct.fit <= 0) {
            return {};
        }
        const WordFit first = wordsOfHalf(topic, halves, 0);
        const WordFit second = wordsOfHalf(topic, halves, 1);
        const double alone = halves[0] ? first.weight : second.weight;
        const bool halfMissing = !pair && topic.events.size() == 2;
        const double byWords =
            pair ? std::sqrt(first.weight * second.weight) * (1 + likeness(halves)) : alone * (halfMissing ? 0.3 : 1);
        const auto likelyElsewhere =
            std::ranges::count_if(halves, [&](Half half) { return isKind(half) && claims_[*half] == Claim::Likely; });
        // Among many teleports, some lines fit one of them by chance.
        const Track& own = track(halves[0] ? *halves[0] : *halves[1]);
        const bool onlyOnce = own.visits.size() == 1 && own.presence < 0.2 && !(first.action && first.subject);
        Answer answer{halves, conduct.fit * conduct.favour * byWords * (onlyOnce ? 0.2 : 1) *
                                  std::pow(0.25, static_cast<double>(likelyElsewhere))};

        const bool named = isNamed(topic, halves);
        const bool spelledOut = named && first.action && second.action;
        // A cover's closing alone tells nothing, and bare "loading" is what assets do in every teleport too.
        const bool isCover = topic.conduct == Conduct::Cover;
        const bool couldBeAssets = isCover && topic.subject == Sense::Loading && pair &&
                                   track(*halves[0]).presence > 0.95 && isKind(halves[0]) &&
                                   !suspects_[*halves[0]].kind->senses.has(Sense::Screen);
        const bool namedAndBehaves = named && std::min(first.weight, second.weight) >= 4 && conduct.fit >= 0.6 &&
                                     own.visits.size() >= 3 && !couldBeAssets && topic.conduct != Conduct::Other &&
                                     (pair || topic.conduct == Conduct::Ground || topic.conduct == Conduct::Exchange);
        const bool behavesUniquely = conduct.decisive && std::min(first.weight, second.weight) >= 1;
        // A rule for a line that many teleports lack would blame all of those.
        const bool blames =
            (topic.conduct == Conduct::Exchange || topic.conduct == Conduct::Ground) && own.presence < 0.6;
        answer.sure = !blames && ((spelledOut && conduct.fit >= 0.25 && (!isCover || halves[0])) || namedAndBehaves ||
                                  behavesUniquely);
        answer.reason = named ? Text("guess.words", "The words fit. {behaviour}").with("behaviour", conduct.reason)
                              : conduct.reason;
        return answer;
    }

    /// How many of the lines that come once in nearly every teleport lie before this one, or after it.
    [[nodiscard]] double steadyLinesBeside(std::size_t index, bool before) const {
        return static_cast<double>(std::ranges::count_if(steady_, [&](std::size_t other) {
            return other != index && (before ? pairing(other, index).preceded : pairing(index, other).followed) >= 0.6;
        }));
    }

    [[nodiscard]] double steadyLinesBetween(std::size_t first, std::size_t second) const {
        return static_cast<double>(std::ranges::count_if(steady_, [&](std::size_t other) {
            return other != first && other != second && pairing(first, other).preceded >= 0.6 &&
                   pairing(other, second).preceded >= 0.6;
        }));
    }

    [[nodiscard]] double outermost(std::size_t index, bool first) const {
        return 0.4 + 0.6 / (1 + 2 * steadyLinesBeside(index, first));
    }
    [[nodiscard]] double regularity(std::size_t index) const { return track(index).presence * track(index).once; }

    /// Other systems use covers too, so lines elsewhere count against one only so far.
    [[nodiscard]] double belonging(std::size_t index) const { return std::min(1.0, 0.1 + 2 * suspects_[index].lift); }

    [[nodiscard]] Message timesInTeleports(std::size_t index) const {
        return Text("guess.count", "It comes in {percent}% of the teleports.")
            .with("percent", std::lround(100 * track(index).presence));
    }

    [[nodiscard]] ConductFit fitOfOne(const Topic& topic, std::size_t index, bool isFirst) const {
        const Track& own = track(index);
        const double early = phases_[index].value_or(0) <= 0.5 ? 1 : 0.3;
        ConductFit result{.reason = timesInTeleports(index)};
        switch (topic.conduct) {
        case Conduct::Bounds: result.fit = regularity(index) * belonging(index) * outermost(index, isFirst); break;
        case Conduct::Cover: result.fit = own.once * belonging(index) * (isFirst ? early : 0.3) * 0.5; break;
        case Conduct::Exchange:
            result.fit = own.presence * own.presence * belonging(index) * (followsLadder(own) ? 1 : own.once) *
                         (isFirst ? 1 : 0.2);
            break;
        case Conduct::Promotion: {
            const Half closing = holderOf(EventKind::LoadingClosed);
            result.fit = own.once * belonging(index) * early * (closing ? pairing(index, *closing).followed : 0.3);
            result.favour = (hasField(index, Field::DistanceM) ? 2 : 1) * (own.presence > 0.95 ? 0.1 : 1);
            break;
        }
        case Conduct::Ground: {
            const Half sent = holderOf(EventKind::LoadDoneSent);
            result.fit = regularity(index) * belonging(index) * (sent ? 0.3 + 0.7 * pairing(index, *sent).followed : 1);
            result.favour =
                (hasField(index, Field::Tries) ? 2 : 1) / (1 + (sent ? steadyLinesBetween(index, *sent) : 0));
            break;
        }
        case Conduct::Other:
            // Half of a pair would look like a fault in every teleport. A request and a reborn's end stand alone.
            const bool standsAlone =
                topic.events.size() == 1 || topic.subject == (isFirst ? Sense::Teleport : Sense::Reborn);
            const bool closesNothing =
                topic.events[0].kind == EventKind::BlackFadingIn && !holderOf(EventKind::BlackClosed);
            // An alarm comes long after its teleport's stretch has ended.
            result.fit = !standsAlone || closesNothing                                   ? 0
                         : topic.events[0].actions.hasAny({Sense::GiveUp, Sense::Stall}) ? 1
                                                                                         : belonging(index);
            break;
        }
        return result;
    }

    [[nodiscard]] ConductFit fitOfPair(const Topic& topic, std::size_t first, std::size_t second) const {
        const Pairing& both = pairing(first, second);
        if (both.pairs == 0) {
            return {};
        }
        const Message turns = Text("guess.turns", "They take turns: {pairs} pairs among {first} and {second} lines.")
                                  .with("pairs", both.pairs)
                                  .with("first", track(first).sightings.size())
                                  .with("second", track(second).sightings.size());
        if (topic.conduct == Conduct::Cover) {
            return fitOfCover(topic, first, second, turns);
        }
        if (topic.conduct == Conduct::Exchange) {
            return fitOfExchange(first, second, turns);
        }
        const double fit = alternation(first, second) * std::min(belonging(first), belonging(second));
        if (topic.conduct != Conduct::Bounds) {
            return {fit, 1, false, turns};
        }
        ConductFit bounds{fit * std::sqrt(regularity(first) * regularity(second)) * outermost(first, true) *
                              outermost(second, false),
                          1, false, turns};
        if (steadyLinesBeside(first, true) + steadyLinesBeside(second, false) == 0) {
            bounds.decisive = bounds.fit >= 0.6 && both.pairs >= 3 && steadyLinesBetween(first, second) >= 2 &&
                              likeness({first, second}) >= 0.4;
            bounds.reason = Text("guess.bounds", "They are the first and the last line of {pairs} teleports.")
                                .with("pairs", both.pairs);
        }
        return bounds;
    }

    /// Whether another opening accounts for the rest of the closings, as a promotion does for Loading's.
    [[nodiscard]] bool sharesClosing(std::size_t first, std::size_t second) const {
        const auto closings = static_cast<double>(track(second).sightings.size());
        bool shares = false;
        for (std::size_t other = 0; other < suspects_.size(); ++other) {
            if (other != second && alternation(first, other) >= 0.95 && !suspects_[other].track.visits.empty() &&
                phases_[other].value_or(1) > 0.5) {
                return false; // it has a closing of its own
            }
            const double pairs = pairing(first, second).pairs + pairing(other, second).pairs;
            shares = shares || (other != first && pairing(other, second).followed >= 0.8 && pairs >= 0.85 * closings &&
                                pairs <= closings);
        }
        return shares;
    }

    [[nodiscard]] ConductFit fitOfCover(const Topic& topic, std::size_t first, std::size_t second,
                                        const Message& turns) const {
        const Pairing& both = pairing(first, second);
        const bool shared = both.preceded < 0.9 && both.followed >= 0.6 && sharesClosing(first, second);
        const double spanned = phases_[first] && phases_[second]
                                   ? std::clamp(2 * (*phases_[second] - *phases_[first]), 0.0, 1.0)
                               : both.usualDelayMs >= 300 ? 1
                                                          : 0;
        const double fit = both.followed * (shared ? 0.95 : both.preceded) *
                           std::min(belonging(first), 0.3 + belonging(second)) * std::sqrt(track(first).once) *
                           (0.3 + 0.7 * spanned);
        ConductFit cover{fit, 1, false, turns};
        // Black is shared between systems, so it names its owner and also comes outside teleports.
        const bool blackLike =
            hasField(first, Field::Owner) ||
            std::ranges::any_of(track(first).sightings, [](const Sighting& each) { return !each.where.inside; });
        if (topic.subject == Sense::Black) {
            cover.favour = (blackLike ? 1.5 : 1) * (shared ? 0.4 : 1);
        } else if (topic.subject == Sense::Loading) {
            cover.favour = (shared ? 1.5 : 1) * (hasField(first, Field::DistanceM) ? 0.5 : 1) *
                           (1 + std::min(static_cast<double>(both.usualDelayMs) / 20'000, 0.5));
        } else {
            cover.favour = blackLike || shared ? 0.5 : 0.8;
        }
        return cover;
    }

    [[nodiscard]] ConductFit fitOfExchange(std::size_t sent, std::size_t answered, const Message& turns) const {
        constexpr Millis quickestAnswerMs = 10;
        constexpr Millis slowAnswerMs = 1000;
        const Pairing& both = pairing(sent, answered);
        const bool ladder = followsLadder(track(sent));
        // Resends go on after the teleport's end, so they do not count against it.
        const double regular = ladder ? track(sent).presence : regularity(sent) * belonging(sent);
        const double answeredShare =
            std::min(1.0, static_cast<double>(both.pairs) /
                              static_cast<double>(std::max<std::size_t>(track(sent).visits.size(), 1)));
        ConductFit exchange{both.preceded * regular * answeredShare, 1, false, turns};
        const bool overNetwork = both.usualDelayMs >= quickestAnswerMs && both.usualDelayMs <= slowAnswerMs;
        exchange.favour = (overNetwork ? 1 : 0.4) * (phases_[sent].value_or(1) >= 0.3 ? 1 : 0.4) * (ladder ? 2.5 : 1) /
                          (1 + steadyLinesBetween(sent, answered));
        if (ladder) {
            exchange.decisive = exchange.fit >= 0.6 && overNetwork;
            exchange.reason =
                Text("guess.ladder", "The first is sent again after the pauses of a ladder, until the second comes.");
        }
        return exchange;
    }

    const LineCensus& census_;
    std::span<const Suspect> suspects_;
    std::vector<Claim> claims_;
    std::vector<std::optional<double>> phases_;
    std::vector<Pairing> pairings_;
    std::vector<std::size_t> steady_; ///< the suspects that come once in nearly every teleport, and seldom elsewhere
    std::map<EventKind, std::size_t> holders_;
};

} // namespace

std::vector<std::vector<Answer>> findAnswers(const LineCensus& census, std::span<const Stretch> stretches,
                                             std::span<const Suspect> suspects, bool aroundTravels) {
    AnswerFinder finder(census, stretches, suspects);
    std::vector<std::vector<Answer>> answers(topics().size());
    // What is sure is settled first, so that the doubtful topics choose among the rest.
    for (const bool onlySure : {true, false}) {
        for (std::size_t index = 0; index < answers.size(); ++index) {
            const Topic& topic = topics()[index];
            const bool coversTravels = topic.conduct == Conduct::Cover && topic.subject != Sense::Mask;
            if (!answers[index].empty() || (aroundTravels && !coversTravels)) {
                continue;
            }
            std::vector<Answer> found = finder.answersTo(topic);
            if (!found.empty() && (found.front().sure || (!onlySure && topic.needed))) {
                finder.claim(topic, found.front());
                answers[index] = std::move(found);
            }
        }
    }
    return answers;
}

} // namespace waygate
