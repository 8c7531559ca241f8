#pragma once

#include <QString>

#include <functional>

/// A lesson's few marks, as Qt's rich text. Whatever else is in the text stays text.
namespace lab::markup {

/// Gives the address that a term links to, or an empty text.
using Linker = std::function<QString(const QString& term)>;

struct Style {
    QString mono;
    QString linkColor{};
    Linker linker{};
    int pixelSize = 13;
};

QString toHtml(const QString& text, const Style& style);
/// Without its marks, for a screen reader.
QString toPlain(QString text);
/// Without the sentences that tell a reader what to do with the window, and with links written out.
QString forPaper(const QString& text);
/// Qt would break a Korean line within a word, and any line before a unit.
QString keepingWords(const QString& text);

} // namespace lab::markup
