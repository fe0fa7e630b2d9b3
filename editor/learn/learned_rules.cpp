#include "editor/learn/learned_rules.h"

#include "editor/learn/reason_words.h"
#include "editor/learn/rule_forms.h"
#include "editor/logs/scan/rule_matcher.h"

#include <algorithm>
#include <numeric>

namespace waygate {
namespace {

std::size_t literalBytesOf(std::string_view prefix) {
    return LogPattern::parse(prefix).literalBytes();
}

class RuleLearner {
public:
    RuleLearner(const SourceScan& scan, const LogRules& project) : scan_(scan), project_(project) {
        for (const SourceProposal& proposal : scan.proposals) {
            const SourceLine& line = scan.lines[proposal.line];
            forms_.push_back(ruleFormsOf(proposal, line));
            rules_.push_back({.kind = proposal.kind,
                              .rule = forms_.back().empty() ? LogRule{} : forms_.back().front(),
                              .place = line.place,
                              .excerpt = proposal.excerpt,
                              .evidence = evidenceWords(proposal.clues),
                              .doubt = proposal.doubt ? doubtWords(*proposal.doubt) : Message(),
                              .logsCanConfirm = proposal.doubt &&
                                                (proposal.doubt->kind == "weak" || proposal.doubt->kind == "untied" ||
                                                 proposal.doubt->kind == "ambiguous")});
        }
    }

    std::vector<LearnedRule> learn() && {
        // A longer prefix keeps its lines from a shorter one, but only if it is applied, so it is settled first.
        std::vector<std::size_t> order(rules_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [this](std::size_t index) { return literalBytesOf(rules_[index].prefix()); });
        for (const std::size_t index : order) {
            narrow(index);
            holdAgainstProject(index);
        }
        return std::move(rules_);
    }

private:
    /// Another log call whose lines the form would take for the proposal's event.
    [[nodiscard]] const SourceLine* intruderOf(const LogRule& form, const SourceProposal& proposal) const {
        const LogPattern pattern = LogPattern::parse(form.prefixes.front());
        const auto isProvidedFor = [&](std::size_t line) {
            for (std::size_t index = 0; index < rules_.size(); ++index) {
                const LearnedRule& other = rules_[index];
                if (scan_.proposals[index].line == line && other.applied() &&
                    (other.kind == proposal.kind || literalBytesOf(other.prefix()) > pattern.literalBytes())) {
                    return true;
                }
            }
            return false;
        };
        for (std::size_t line = 0; line < scan_.lines.size(); ++line) {
            if (line != proposal.line && ruleTakes(form, pattern, scan_.lines[line]) && !isProvidedFor(line)) {
                return &scan_.lines[line];
            }
        }
        return nullptr;
    }

    void narrow(std::size_t index) {
        LearnedRule& learned = rules_[index];
        const SourceProposal& proposal = scan_.proposals[index];
        const SourceLine* intruder = nullptr;
        for (const LogRule& form : forms_[index]) {
            intruder = intruderOf(form, proposal);
            if (!intruder) {
                learned.rule = form;
                const bool namesTeleport =
                    std::ranges::any_of(form.owners, [](const auto& owner) { return owner.second == "teleport"; }) ||
                    std::ranges::count(proposal.owners, "teleport", &SourceOwner::printed) > 0;
                if (proposal.kind == EventKind::BlackOpened && proposal.ownerSlot && !namesTeleport) {
                    learned.remark =
                        Text("learn.remark.no_owner",
                             "The name under which a teleport holds black was not found; add it to the rule's owners.");
                }
                return;
            }
        }
        learned.logsCanConfirm = false;
        learned.doubt = sentences(
            {learned.doubt,
             intruder
                 ? Text("learn.doubt.intruder", "No prefix tells its lines from those of {place}; reword one of them.")
                       .with("place", intruder->place.text())
                 : Message(Text("learn.doubt.no_prefix",
                                "Its message does not begin with fixed words, so no rule can match it."))});
    }

    void holdAgainstProject(std::size_t index) {
        LearnedRule& learned = rules_[index];
        const SourceLine& line = scan_.lines[scan_.proposals[index].line];
        const std::string text = line.module + line.example();
        const std::string_view whole = text;
        const std::optional<RuleMatch> match = project_.match(
            {.module = whole.substr(0, line.module.size()), .message = whole.substr(line.module.size())});
        if (!match || !project_.rules()[match->rule].projectIndex) {
            return;
        }
        const EffectiveRule& theirs = project_.rules()[match->rule];
        const std::string& prefix = theirs.rule.prefixes[match->prefix];
        const bool own = literalBytesOf(prefix) >= literalBytesOf(learned.prefix()) || prefix == learned.prefix();
        if (theirs.kind == learned.kind && (learned.applied() || own)) {
            // A rule that was learned follows the source, and one that was made by hand stays as it is.
            learned.inProject = !theirs.rule.sources.contains(prefix) || prefix == learned.prefix();
            if (!learned.applied()) {
                learned.doubt = {};
                learned.remark = Text("learn.remark.confirmed", "The project's rules confirm it.");
            }
        } else if (own) {
            learned.logsCanConfirm = false;
            learned.doubt = Text("learn.doubt.project", "But the project's rules make it {event}.")
                                .with("event", theirs.rule.event);
        }
    }

    const SourceScan& scan_;
    RuleMatcher project_;
    std::vector<std::vector<LogRule>> forms_;
    std::vector<LearnedRule> rules_; ///< like `forms_`, one for each proposal
};

} // namespace

std::vector<LearnedRule> learnedRules(const SourceScan& scan, const LogRules& project) {
    return RuleLearner(scan, project).learn();
}

} // namespace waygate
