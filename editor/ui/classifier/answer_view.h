#pragma once

#include "editor/logs/guessing/suggestions.h"

#include <QTextBrowser>

namespace waygate {

/// A rule that is not yet taken, and a line that it matches.
struct DraftRule {
    LogRule rule;
    std::int64_t line = 0;
};

struct DraftAnswer {
    std::size_t log = 0;
    std::vector<DraftRule> rules;
    std::vector<ContextLine> context;
};

/// An answer's lines among those around them. A click on a value of the answer maps it to a field of the event.
class AnswerView : public QTextBrowser {
    Q_OBJECT
public:
    AnswerView();

    [[nodiscard]] const DraftAnswer& answer() const { return answer_; }
    /// With null logs it shows nothing.
    void setAnswer(std::shared_ptr<const LogSet> logs, DraftAnswer answer);

signals:
    void rulesEdited();
    /// One of the lines around the answer was clicked.
    void lineClicked(const waygate::ContextLine& line);

private:
    struct ShownValue {
        std::size_t rule;
        std::string key;
        std::string value;
    };

    void render();
    QString messageHtml(std::string_view message, std::size_t rule);
    void follow(const QUrl& link);
    void offerFields(const ShownValue& value);
    void mapField(const ShownValue& value, std::optional<Field> field, std::optional<Mover> owner);

    std::shared_ptr<const LogSet> logs_;
    DraftAnswer answer_;
    std::vector<ShownValue> values_;
};

} // namespace waygate
