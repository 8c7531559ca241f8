#pragma once

#include "app/kit/view_list.h"

#include <QColor>
#include <QRegularExpression>

namespace lab {

/// The glossary: its search, and the links to it from lessons and captions. A link is an entry's number,
/// or an author's address on the web.
class GlossaryModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Glossary)
    QML_SINGLETON
    Q_PROPERTY(QString query READ query WRITE search NOTIFY changed)
    /// Those that match, the best first.
    Q_PROPERTY(lab::ViewList* terms READ terms CONSTANT)

public:
    explicit GlossaryModel(QObject* parent = nullptr);
    [[nodiscard]] QString query() const { return m_query; }
    void search(const QString& query);
    ViewList* terms() { return &m_terms; }

    /// A lesson's text as rich text. With a transparent colour it has no links.
    Q_INVOKABLE QString prose(const QString& text, const QString& mono, int pixelSize, const QColor& link);
    /// A source for NamedText, with links on its few most telling terms.
    Q_INVOKABLE QString caption(const QString& text);
    Q_INVOKABLE static QString plain(const QString& text);
    Q_INVOKABLE static QString keepingWords(const QString& text);
    Q_INVOKABLE static QString meaningOf(const QString& link);
    /// Asks for the glossary to be shown, at this entry or, with an empty link, whole.
    Q_INVOKABLE void show(const QString& link);

signals:
    void changed();
    void requested();

private:
    void index();

    QString m_query;
    ViewList m_terms{this};
    /// Every spelling in lower case, with its entry.
    std::map<QString, int> m_entries;
    QRegularExpression m_anyTerm;
};

} // namespace lab
