#pragma once

#include "app/kit/themed_item.h"

#include <QTextLayout>

namespace lab {

/// A sentence in the largest type that fits, with its names on plates so that none reads as a word of it.
/// A name stands between Unicode's isolates, and a link is an interlinear annotation with its address.
class NamedText : public lab::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString source MEMBER m_source NOTIFY inputChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY inputChanged)
    Q_PROPERTY(int pixelSize MEMBER m_pixelSize NOTIFY inputChanged)
    Q_PROPERTY(int leastPixelSize MEMBER m_leastPixelSize NOTIFY inputChanged)
    /// Without the marks.
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)
    Q_PROPERTY(QStringList names MEMBER m_names NOTIFY textChanged)

public:
    static constexpr char16_t nameBegins = 0x2068;
    static constexpr char16_t nameEnds = 0x2069;
    static constexpr char16_t linkBegins = 0xFFF9;
    static constexpr char16_t addressBegins = 0xFFFA;
    static constexpr char16_t linkEnds = 0xFFFB;

    explicit NamedText(QQuickItem* parent = nullptr);
    /// Its address, or an empty text.
    Q_INVOKABLE QString linkAt(qreal x, qreal y) const;
    void paint(QPainter* painter) override;

signals:
    void inputChanged();
    void textChanged();

protected:
    void refresh() override;

private:
    struct Span {
        int from = 0;
        int to = 0;
        /// Empty for a name.
        QString address{};
    };

    void parse();
    /// Returns whether all of it fits.
    bool layOut(const QString& words, int pixelSize);
    [[nodiscard]] QList<QRectF> boxesOf(const Span& span) const;
    [[nodiscard]] qreal top() const;

    QString m_source;
    QColor m_color;
    int m_pixelSize = 20;
    int m_leastPixelSize = 12;
    QString m_text;
    QStringList m_names;
    /// What is drawn: with room around each name.
    QString m_shown;
    std::vector<Span> m_spans;
    QTextLayout m_layout;
};

} // namespace lab
