#pragma once

#include <QColor>
#include <QString>

#include <vector>

namespace lab {

/// A message or a note as it is drawn, on the stage and in a diagram alike. A request is solid and points at
/// the coordinator, and an answer is hollow and points back. The colour and the icon tell its kind.
struct Parcel {
    enum class Shape { Request, Answer, Note };
    /// One thing that it carries.
    struct Token {
        enum class Look { Words, Member, Partition, GivenUp };
        Look look = Look::Words;
        QString text{};
        /// Without one, words have the colour of the parcel's text.
        QColor color{};
        bool operator==(const Token&) const = default;
    };

    Shape shape = Shape::Note;
    QString icon{};
    QString title{};
    QColor ink{};
    /// Of an answer or a note.
    QColor fill{};
    std::vector<Token> cargo{};
    /// It holds a plan, whose partitions can be dealt out one by one.
    bool deals = false;
    bool operator==(const Parcel&) const = default;

    /// The cargo as plain text.
    [[nodiscard]] QString contents() const {
        QString text;
        for (const Token& token : cargo)
            text += (text.isEmpty() ? QString() : QStringLiteral(" ")) + token.text;
        return text;
    }
};

} // namespace lab
