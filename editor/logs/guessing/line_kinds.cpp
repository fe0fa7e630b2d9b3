#include "editor/logs/guessing/line_kinds.h"

#include "editor/logs/templates/template_text.h"
#include "runtime/events/effective_rules.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace waygate {
namespace {

std::vector<LineCounts> countLines(const LineCensus& census, std::span<const Stretch> stretches,
                                   const std::vector<std::int32_t>& placesOfForms, std::size_t places) {
    std::vector<LineCounts> all(places);
    std::vector<std::int32_t> latestStretches(places, -1);
    forEachMark(census, stretches, [&](std::size_t log, std::int64_t line, const LineMark& mark, Whereabouts where) {
        if (!mark.hasForm() || placesOfForms[mark.form] < 0) {
            return true;
        }
        const auto place = static_cast<std::size_t>(placesOfForms[mark.form]);
        LineCounts& counts = all[place];
        if (counts.inside == 0 && (where.inside || counts.outside == 0)) {
            counts.exampleLog = log;
            counts.exampleLine = line;
        }
        ++(where.inside ? counts.inside : counts.outside);
        if (where.inside && std::exchange(latestStretches[place], where.stretch) != where.stretch) {
            ++counts.stretches;
            counts.firstStretches |= where.stretch < 64 ? std::uint64_t{1} << where.stretch : 0;
        }
        return true;
    });
    return all;
}

/// The forms of a part that have one value under one key.
struct Variant {
    std::vector<std::uint32_t> forms;
    LineCounts counts;

    void add(std::uint32_t form, const LineCounts& more) {
        forms.push_back(form);
        counts.inside += more.inside;
        counts.outside += more.outside;
        counts.firstStretches |= more.firstStretches;
    }
};
using Variants = std::map<std::string, Variant>;

Senses sensesOfKind(const LineKind& kind, std::string_view furtherValue = {}) {
    std::vector<std::string_view> values;
    for (const auto& [key, value] : kind.parts.front().when) {
        values.push_back(value);
    }
    values.push_back(furtherValue);
    return sensesOf(kind.text, kind.module, values);
}

/// Whether each teleport goes through several of the values, once each.
bool areSteps(const Variants& variants, const LineCounts& whole) {
    constexpr std::size_t mostSteps = 12;
    int visits = 0;
    for (const auto& [value, variant] : variants) {
        visits += std::popcount(variant.counts.firstStretches);
    }
    return variants.size() <= mostSteps && visits > 0 && 2 * visits >= 3 * std::popcount(whole.firstStretches) &&
           whole.inside >= whole.outside / 2;
}

/// The values of a key that deserve a kind of their own.
std::set<std::string> valuesToSplitOff(const LineKind& kind, std::string_view key, const Variants& variants,
                                       const LineCounts& whole) {
    const auto soundsLike = [key](Field field) { return soundsLikeField(key, field); };
    if (variants.size() < 2 ||
        std::ranges::any_of(std::array{Field::Owner, Field::Reason, Field::Attempt, Field::Version}, soundsLike)) {
        return {};
    }
    const bool isSwitch = variants.size() == 2 &&
                          std::ranges::all_of(variants, [](const auto& each) { return isSwitchValue(each.first); });
    const bool steps = areSteps(variants, whole);
    std::set<std::string> values;
    for (const auto& [value, variant] : variants) {
        const bool standsOut = variant.counts.inside >= 3 && variant.counts.inside >= 9 * variant.counts.outside &&
                               whole.inside < whole.outside;
        // "Revive" is a usual reason for a teleport, so it makes no line a reborn's.
        const Senses senses = sensesOfKind(kind, value);
        const bool namesEvent = !isSwitch && senses.namesEvent() && senses.subject() != Sense::Reborn;
        if ((isSwitch && steps) || (!kind.senses.namesEvent() && (steps || standsOut || namesEvent))) {
            values.insert(value);
        }
    }
    return values;
}

/// Adds the kind, or the kinds that it falls into by the values of its keys.
void addKinds(const LineCensus& census, const std::vector<LineCounts>& formCounts, LineKind kind,
              std::vector<LineKind>& kinds) {
    constexpr std::size_t mostConditions = 2;
    kind.senses = sensesOfKind(kind);
    KindPart& part = kind.parts.front();
    std::map<std::string, Variants> byKey;
    Variant whole;
    if (part.forms.size() > 1 && part.when.size() < mostConditions) {
        const LogPattern pattern = LogPattern::parse(kind.text);
        for (const std::uint32_t form : part.forms) {
            whole.add(form, formCounts[form]);
            for (const NamedText& each : namedValues(pattern, census.forms[form].message)) {
                if (isLabel(each.value) && !census.forms[form].mixed) {
                    byKey[std::string(each.name)][std::string(each.value)].add(form, formCounts[form]);
                }
            }
        }
    }
    for (const auto& [key, variants] : byKey) {
        const std::set<std::string> values = valuesToSplitOff(kind, key, variants, whole.counts);
        for (const std::string& value : values) {
            const std::vector<std::uint32_t>& forms = variants.at(value).forms;
            LineKind own = kind;
            own.parts.front().forms = forms;
            own.parts.front().when.emplace(key, value);
            addKinds(census, formCounts, std::move(own), kinds);
            std::erase_if(part.forms, [&](std::uint32_t form) { return std::ranges::binary_search(forms, form); });
        }
        if (!values.empty()) {
            break;
        }
    }
    part.key = kind.module + "\n" + kind.text;
    for (const auto& [key, value] : part.when) {
        part.key.append("\n").append(key).append("\n").append(value);
    }
    if (!part.forms.empty()) {
        kinds.push_back(std::move(kind));
    }
}

/// Where two modules print the same words, a rule must name the module.
void tellModulesApart(std::vector<LineKind>& kinds) {
    std::map<std::string_view, std::set<std::string_view>> modules;
    for (const LineKind& kind : kinds) {
        modules[kind.text].insert(kind.module);
    }
    for (LineKind& kind : kinds) {
        if (modules[kind.text].size() > 1 && !kind.module.empty()) {
            kind.parts.front().when.emplace(kind.script ? moduleCondition : categoryCondition, kind.module);
        }
    }
}

void applyChoices(const CandidateChoices& choices, std::vector<LineKind>& kinds) {
    std::erase_if(kinds, [&](const LineKind& kind) { return choices.ignored.contains(kind.parts.front().key); });
    for (const std::set<std::string>& keys : choices.merged) {
        LineKind* first = nullptr;
        for (LineKind& kind : kinds) {
            if (!keys.contains(kind.parts.front().key)) {
                continue;
            }
            if (first == nullptr) {
                first = &kind;
            } else {
                std::ranges::move(std::exchange(kind.parts, {}), std::back_inserter(first->parts));
            }
        }
        std::erase_if(kinds, [](const LineKind& kind) { return kind.parts.empty(); });
    }
}

struct Sample {
    std::string message;
    double linesInside = 0; ///< how many lines inside the stretches it stands for
};

/// Some lines of each of the part's most frequent forms.
std::vector<Sample> samplesOf(const LogSet& logs, const LineCensus& census, std::span<const Stretch> stretches,
                              const KindPart& part) {
    constexpr std::size_t mostForms = 24;
    constexpr std::size_t mostSamples = 24;
    std::vector<std::uint32_t> forms = part.forms;
    std::ranges::stable_sort(forms, std::greater(), [&](std::uint32_t form) { return census.forms[form].lines; });
    forms.resize(std::min(forms.size(), mostForms));
    std::vector<Sample> samples;
    for (const std::uint32_t number : forms) {
        const LineForm& form = census.forms[number];
        const std::size_t count = std::min(form.samples.size(), mostSamples / forms.size());
        for (const LinePlace& place : std::span(form.samples).first(count)) {
            const bool inside = whereaboutsOf(stretches, place.log, place.line).inside;
            samples.push_back({std::string(wordsOf(logs.matcher->grammar().parse(readSample(logs, place))).message),
                               inside ? static_cast<double>(form.lines) / static_cast<double>(count) : 0});
        }
    }
    return samples;
}

/// Empty unless one value has most of the lines.
std::string usualValueAmong(const std::map<std::string, double>& lines) {
    double all = 0;
    for (const auto& [value, count] : lines) {
        all += count;
    }
    const auto found = std::ranges::find_if(lines, [all](const auto& each) { return each.second > all / 2; });
    return found == lines.end() ? std::string() : found->first;
}

} // namespace

double LineCounts::lift(double chance) const {
    const double share = (static_cast<double>(inside) + chance) / static_cast<double>(inside + outside + 1);
    return std::max((share - chance) / (1 - chance), 0.02 * share);
}

std::vector<LineKind> kindsOf(const LineCensus& census, std::span<const Stretch> stretches,
                              const CandidateChoices& choices) {
    std::vector<std::int32_t> places(census.forms.size());
    std::iota(places.begin(), places.end(), 0);
    const std::vector<LineCounts> formCounts = countLines(census, stretches, places, places.size());

    std::vector<LineKind> kinds;
    for (std::uint32_t number = 0; number < census.templates.size(); ++number) {
        const LineTemplate& lineTemplate = census.templates[number];
        KindPart whole{.lineTemplate = number, .forms = lineTemplate.forms};
        std::erase_if(whole.forms, [&](std::uint32_t form) { return census.forms[form].continues; });
        if (!whole.forms.empty() && lineTemplate.terms.size() > 1) {
            const LineForm& first = census.forms[whole.forms.front()];
            addKinds(census, formCounts,
                     {.parts = {std::move(whole)},
                      .text = patternOfTerms(lineTemplate.terms),
                      .module = first.module,
                      .script = first.script},
                     kinds);
        }
    }
    tellModulesApart(kinds);
    applyChoices(choices, kinds);

    std::vector<const LineKind*> all;
    all.reserve(kinds.size());
    for (const LineKind& kind : kinds) {
        all.push_back(&kind);
    }
    const std::vector<LineCounts> counts = countLines(census, stretches, placesOfForms(census, all), kinds.size());
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        kinds[index].counts = counts[index];
    }
    return kinds;
}

std::vector<std::int32_t> placesOfForms(const LineCensus& census, std::span<const LineKind* const> chosen) {
    std::vector<std::int32_t> places(census.forms.size(), -1);
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        for (const KindPart& part : chosen[index]->parts) {
            for (const std::uint32_t form : part.forms) {
                places[form] = static_cast<std::int32_t>(index);
            }
        }
    }
    return places;
}

std::vector<Landmark> landmarksOfKind(const LineCensus& census, const LineKind& kind, Landmark::Role role) {
    const std::vector<std::int32_t> places = placesOfForms(census, std::array{&kind});
    std::vector<Landmark> landmarks;
    forEachMark(census, {}, [&](std::size_t log, std::int64_t line, const LineMark& mark, Whereabouts /*where*/) {
        if (mark.hasForm() && places[mark.form] == 0) {
            landmarks.push_back({log, line, role});
        }
        return true;
    });
    return landmarks;
}

RuleCandidate candidateOf(const LogSet& logs, const LineCensus& census, std::span<const Stretch> stretches,
                          const LineKind& kind) {
    RuleCandidate candidate{.module = kind.module,
                            .during = kind.counts.inside,
                            .elsewhere = kind.counts.outside,
                            .teleports = kind.counts.stretches,
                            .exampleLog = kind.counts.exampleLog,
                            .exampleLine = kind.counts.exampleLine,
                            .when = kind.parts.front().when};
    const LinePlace& first = census.forms[kind.parts.front().forms.front()].samples.front();
    candidate.example = readSample(logs, first);
    std::map<std::string, std::map<std::string, double>> linesInside;
    for (const KindPart& part : kind.parts) {
        const std::vector<Sample> samples = samplesOf(logs, census, stretches, part);
        std::vector<std::string_view> messages;
        messages.reserve(samples.size());
        for (const Sample& sample : samples) {
            messages.push_back(sample.message);
        }
        const std::string prefix = prefixFor(census.templates[part.lineTemplate].terms, messages);
        if (candidate.prefix.empty()) {
            candidate.prefix = prefix;
        } else if (!prefix.empty() && prefix != candidate.prefix &&
                   std::ranges::count(candidate.otherPrefixes, prefix) == 0) {
            candidate.otherPrefixes.push_back(prefix);
        }
        std::erase_if(candidate.when,
                      [&](const auto& condition) { return std::ranges::count(part.when, condition) == 0; });
        const LogPattern pattern = LogPattern::parse(prefix);
        for (const Sample& sample : samples) {
            for (const NamedText& value : namedValues(pattern, sample.message)) {
                noteValue(candidate, value);
                linesInside[std::string(value.name)][std::string(value.value)] += sample.linesInside;
            }
        }
    }
    for (CandidateField& field : candidate.fields) {
        field.usualValue = usualValueAmong(linesInside[field.key]);
    }
    return candidate;
}

bool hasFieldLike(const LineCensus& census, const LineKind& kind, Field field) {
    const LogPattern pattern = LogPattern::parse(kind.text);
    return std::ranges::any_of(namedValues(pattern, census.forms[kind.parts.front().forms.front()].message),
                               [field](const NamedText& each) { return soundsLikeField(each.name, field); });
}

} // namespace waygate
