#include "editor/exchange/tables/cell_values.h"

#include "editor/base/escaping.h"
#include "editor/base/text_codec.h"
#include "editor/exchange/tables/tables.h"
#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"
#include "runtime/fields/extra_values.h"

#include <QRegularExpression>

namespace waygate {
namespace {

/// The number if `decimal` is its decimal sign and the other sign groups its digits.
std::optional<double> numberWith(QString cell, QChar decimal) {
    static const QRegularExpression pointed(
        R"(^[-+]?([1-9]\d{0,2}([, '\x{a0}\x{202f}]\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?$)");
    static const QRegularExpression commaed(
        R"(^[-+]?([1-9]\d{0,2}([. '\x{a0}\x{202f}]\d{3})+|\d*)(,\d*)?([eE][-+]?\d+)?$)");
    static const QRegularExpression grouping(R"([^-+\deE#])");
    cell.replace(u'−', u'-');
    if (!(decimal == u'.' ? pointed : commaed).match(cell).hasMatch()) {
        return std::nullopt;
    }
    return parseNumber(cell.replace(decimal, u'#').remove(grouping).replace(u'#', u'.').toStdString());
}

/// Whether it is written as a spreadsheet shortens a number, such as 1.65806E+09, with too few digits to give it.
bool hasLostDigits(const QString& cell, const ConfigField& field) {
    static const QRegularExpression shortened(R"(^[-+]?\d(?:[.,](\d*))?[eE](\+?)(\d+)$)");
    const QRegularExpressionMatch match = shortened.match(cell);
    // A person may type 1e4 for a time or a length, but not for an id.
    return match.hasMatch() && match.captured(3).toInt() > match.capturedLength(1) &&
           (match.capturedLength(2) > 0 || field.key.ends_with("id"));
}

Result<ConfigValue> readNumberCell(const ConfigField& field, const std::string& cell, const ConfigValue& current,
                                   bool decimalComma) {
    const QString text = QString::fromStdString(cell);
    const std::optional<double> pointed = numberWith(text, u'.');
    const std::optional<double> commaed = decimalComma || !pointed ? numberWith(text, u',') : std::nullopt;
    if (!pointed && !commaed) {
        return parseValue(field, cell);
    }
    Result<ConfigValue> first = checkValue(field, pointed ? *pointed : *commaed);
    Result<ConfigValue> second = checkValue(field, commaed ? *commaed : *pointed);
    if ((first && isUnrealsCopyOf(*first, current)) || (second && isUnrealsCopyOf(*second, current))) {
        return current;
    }
    if (hasLostDigits(text, field)) {
        return Error{Text("cell.rounded",
                          "The spreadsheet has rounded {key} to {value}. Format the column as text, and type it again.")
                         .with("key", field.key)
                         .with("value", cell)};
    }
    if (first && second && *first != *second) {
        return Error{Text("cell.two_readings", "{key} is \"{value}\", which could mean {one} or {other}. Write it with "
                                               "no digit grouping, or with another number of decimals.")
                         .with("key", field.key)
                         .with("value", cell)
                         .with("one", cellText(*first))
                         .with("other", cellText(*second))};
    }
    return first || !second ? first : second;
}

std::string unguardedText(std::string_view text) {
    std::string plain = withoutBlankEnds(harmlessText(text));
    const std::size_t first = plain.find_first_not_of("' ");
    const bool isFormula = first != std::string::npos && std::string_view("=+-@").find(plain[first]) != plain.npos;
    return isFormula ? plain.substr(first) : plain;
}

} // namespace

bool isUnrealsCopyOf(const ConfigValue& copy, const ConfigValue& value) {
    const auto isNear = [](double copied, double number) {
        constexpr double halfLastDecimal = 5.1e-7;
        return std::abs(copied - number) <= halfLastDecimal ||
               std::abs(copied - static_cast<float>(number)) <= halfLastDecimal;
    };
    if (const auto* point = std::get_if<Vec3>(&copy); point && copy.index() == value.index()) {
        const Vec3 own = std::get<Vec3>(value);
        return isNear(point->x, own.x) && isNear(point->y, own.y) && isNear(point->z, own.z);
    }
    const auto* number = std::get_if<double>(&copy);
    return number && copy.index() == value.index() ? isNear(*number, std::get<double>(value)) : copy == value;
}

bool isCellOf(std::string_view cell, std::string_view text) {
    return cell == text || withoutBlankEnds(cell) == withoutBlankEnds(text) ||
           unguardedText(cell) == unguardedText(text);
}

std::string looseName(std::string_view name) {
    std::string loose = asciiLowercase(withoutBlankEnds(name));
    std::erase_if(loose, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
    return loose;
}

Result<ConfigValue> readCell(const ConfigField& field, const std::string& cell, const ConfigValue& current,
                             bool decimalComma) {
    if (isCellOf(cell, cellText(current))) {
        return current;
    }
    // A studio's text may be empty even if its default is not.
    if (cell.empty() && field.type == ConfigType::Words && field.group() == extraKey) {
        return ConfigValue(cell);
    }
    if (cell.empty()) {
        return field.alwaysWritten ? checkValue(field, Absent{}) : ConfigValue();
    }
    if (field.type == ConfigType::Integer || field.type == ConfigType::Number) {
        return readNumberCell(field, cell, current, decimalComma);
    }
    static const QRegularExpression mixedCommas(R"(^(?=.*\d,\d{3}\b)(?=.*\d[,;]?\s+\d))");
    if (field.type == ConfigType::Integers && mixedCommas.match(QString::fromStdString(cell)).hasMatch()) {
        return Error{Text("cell.grouped_list", "{key} is \"{value}\", where a comma could group digits or part two "
                                               "numbers. Write it with no digit grouping.")
                         .with("key", field.key)
                         .with("value", cell)};
    }
    if (const auto exact = std::ranges::find_if(field.choices, std::bind_front(isCellOf, cell));
        exact != field.choices.end()) {
        return ConfigValue(*exact);
    }
    for (const std::string& choice : field.choices) {
        if (looseName(choice) == looseName(cell)) {
            return ConfigValue(choice);
        }
    }
    // Unreal exports a name that is not set as None.
    const bool mayBeNone = field.optional || (field.type == ConfigType::Words && field.refers != Refers::Nothing);
    const Result<ConfigValue> value = cell == "None" && mayBeNone ? ConfigValue() : parseValue(field, cell);
    return value && isUnrealsCopyOf(*value, current) ? current : value;
}

} // namespace waygate
