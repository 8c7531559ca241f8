#pragma once

#include <QHash>
#include <QString>

#include <optional>

namespace lab::paste {

/// Works out the values that a program in Java, Kotlin, Python, Go, C# or JavaScript writes down: literals,
/// their sums and products, lengths of time, and constants. Nothing is ever run.
class Expressions {
public:
    explicit Expressions(const QString& code);

    /// The code with its comments blanked, so that all else keeps its place.
    [[nodiscard]] const QString& text() const { return m_text; }
    /// The one that begins there.
    [[nodiscard]] QString expressionAt(qsizetype from) const;
    /// The expressions within the bracket that opens there, each with its place.
    [[nodiscard]] std::vector<std::pair<qsizetype, QString>> itemsAt(qsizetype bracket) const;
    /// Nothing, if only the running program knows it. It may hold a placeholder.
    [[nodiscard]] std::optional<QString> valueOf(const QString& expression) const;
    /// Kafka's name for a constant such as ConsumerConfig.GROUP_ID_CONFIG.
    static QString keyOfConstant(const QString& constant);

private:
    [[nodiscard]] std::optional<QString> evaluate(QString expression, int& budget) const;
    [[nodiscard]] std::optional<QString> calculate(const QString& expression, qsizetype sign,
                                                   int& budget) const;
    /// A string with the constants in it, as Kotlin writes them.
    [[nodiscard]] QString filledIn(QString text, int& budget) const;
    [[nodiscard]] std::optional<QString> lookUp(const QString& name, int& budget) const;

    QString m_text;
    /// Where each variable is given a value.
    QMultiHash<QString, qsizetype> m_assignments;
};

} // namespace lab::paste
