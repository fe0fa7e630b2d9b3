#include "editor/ui/reasons/reason_models.h"

#include "editor/document/edits.h"

namespace waygate {
namespace {

template <class Object>
int nextFreeNumber(const std::vector<Object>& objects) {
    int number = 1;
    while (findById(objects, number)) {
        ++number;
    }
    return number;
}

class ReasonModel : public DefinitionModel {
public:
    using DefinitionModel::DefinitionModel;

protected:
    [[nodiscard]] std::size_t count(const Project& project) const override { return project.reasons.size(); }
    [[nodiscard]] const void* objectAt(const Project& project, std::size_t row) const override {
        return &project.reasons[row];
    }

    [[nodiscard]] int usesOf(const Project& project, std::size_t row) const override {
        std::ptrdiff_t uses = 0;
        for (const Level& level : project.levels) {
            uses += std::ranges::count(level.nodes, project.reasons[row].name, reasonOf);
        }
        return static_cast<int>(uses);
    }

    Status assign(Document& document, std::size_t row, const ConfigField& field, const ConfigValue& value) override {
        std::vector<Reason> reasons = document.project().reasons;
        if (field.refers == Refers::Itself) {
            return renameReason(document, reasons[row].name, std::get<std::string>(value));
        }
        const Status assigned = assignValue(field, &reasons[row], value);
        return assigned ? document.setReasons(reasons) : assigned;
    }

    Status append(Document& document) override {
        std::vector<Reason> reasons = document.project().reasons;
        NameList names;
        std::ranges::transform(reasons, std::back_inserter(names), &Reason::name);
        reasons.push_back({nextFreeNumber(reasons), uniqueId("new_reason", names)});
        return document.setReasons(reasons);
    }

    Status erase(Document& document, std::size_t row) override {
        std::vector<Reason> reasons = document.project().reasons;
        reasons.erase(reasons.begin() + static_cast<std::ptrdiff_t>(row));
        return document.setReasons(reasons);
    }
};

class RebornRuleModel : public DefinitionModel {
public:
    using DefinitionModel::DefinitionModel;

protected:
    [[nodiscard]] std::size_t count(const Project& project) const override { return project.rebornRules.size(); }
    [[nodiscard]] const void* objectAt(const Project& project, std::size_t row) const override {
        return &project.rebornRules[row];
    }

    [[nodiscard]] int usesOf(const Project& project, std::size_t row) const override {
        std::ptrdiff_t uses = 0;
        for (const Level& level : project.levels) {
            uses += std::ranges::count(level.killVolumes, project.rebornRules[row].id, &KillVolume::rule);
        }
        return static_cast<int>(uses);
    }

    Status assign(Document& document, std::size_t row, const ConfigField& field, const ConfigValue& value) override {
        std::vector<RebornRule> rules = document.project().rebornRules;
        if (field.refers == Refers::Itself) {
            return renumberRebornRule(document, rules[row].id, static_cast<int>(std::get<std::int64_t>(value)));
        }
        const Status assigned = assignValue(field, &rules[row], value);
        return assigned ? setRebornRules(document, rules) : assigned;
    }

    Status append(Document& document) override {
        std::vector<RebornRule> rules = document.project().rebornRules;
        rules.push_back({nextFreeNumber(rules), RebornLocation::Server});
        return setRebornRules(document, rules);
    }

    Status erase(Document& document, std::size_t row) override {
        std::vector<RebornRule> rules = document.project().rebornRules;
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(row));
        return setRebornRules(document, rules);
    }
};

} // namespace

DefinitionModel* makeReasonModel(EditorContext& context, const QString& usesTitle, QObject* parent) {
    return new ReasonModel(context, schemaOf<Reason>(), usesTitle, parent);
}

DefinitionModel* makeRebornRuleModel(EditorContext& context, const QString& usesTitle, QObject* parent) {
    return new RebornRuleModel(context, schemaOf<RebornRule>(), usesTitle, parent);
}

} // namespace waygate
