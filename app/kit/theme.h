#pragma once

#include <QColor>
#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace lab {

/// Each colour has one meaning. Light and dark share the names.
struct ThemeColors {
    QColor background, surface, sunken, border, outline, text, muted;
    /// Protocol messages and whatever can be clicked.
    QColor accent, accentFill;
    /// Text on a solid accent or member colour.
    QColor inverse;
    QColor rebalancing, rebalancingFill, danger, dangerFill, stable, stableFill;
    /// The hatching over rebalancingFill. Never text.
    QColor stripe;
    /// Records that were processed again. Lost ones are a danger.
    QColor duplicate, duplicateFill;
    QColor captionFill, captionText, scrim;
    /// They differ in lightness as well as hue, which keeps them apart for the colour-blind. None is near
    /// `duplicate` or `danger`.
    QList<QColor> members;
};

inline QColor withAlpha(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

/// Colours, type and spacing, for QML and for the items that paint themselves.
class Theme : public QObject, public ThemeColors {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool dark READ dark WRITE setDark NOTIFY changed)
    /// Larger type for a large window. Scaling the items instead leaves seams on the software backend.
    Q_PROPERTY(bool large READ large WRITE setLarge NOTIFY changed)
    /// What a width that holds text grows by.
    Q_PROPERTY(qreal growth READ growth NOTIFY changed)
    /// Off for a still picture. It also reads as off while the user wants less motion.
    Q_PROPERTY(bool animated MEMBER animated WRITE setLive NOTIFY changed)
    /// No tip opens. The presenter sets it while the mouse rests, as the stage moves under it.
    Q_PROPERTY(bool quiet MEMBER m_quiet NOTIFY quietChanged)
    /// 0 is normal, 1 large and 2 larger.
    Q_PROPERTY(int textSize READ textSize WRITE setTextSize NOTIFY changed)
    Q_PROPERTY(QColor background MEMBER background NOTIFY changed)
    Q_PROPERTY(QColor surface MEMBER surface NOTIFY changed)
    Q_PROPERTY(QColor sunken MEMBER sunken NOTIFY changed)
    Q_PROPERTY(QColor border MEMBER border NOTIFY changed)
    Q_PROPERTY(QColor outline MEMBER outline NOTIFY changed)
    Q_PROPERTY(QColor text MEMBER text NOTIFY changed)
    Q_PROPERTY(QColor muted MEMBER muted NOTIFY changed)
    Q_PROPERTY(QColor accent MEMBER accent NOTIFY changed)
    Q_PROPERTY(QColor accentFill MEMBER accentFill NOTIFY changed)
    Q_PROPERTY(QColor inverse MEMBER inverse NOTIFY changed)
    Q_PROPERTY(QColor rebalancing MEMBER rebalancing NOTIFY changed)
    Q_PROPERTY(QColor rebalancingFill MEMBER rebalancingFill NOTIFY changed)
    Q_PROPERTY(QColor danger MEMBER danger NOTIFY changed)
    Q_PROPERTY(QColor dangerFill MEMBER dangerFill NOTIFY changed)
    Q_PROPERTY(QColor stable MEMBER stable NOTIFY changed)
    Q_PROPERTY(QColor stableFill MEMBER stableFill NOTIFY changed)
    Q_PROPERTY(QColor stripe MEMBER stripe NOTIFY changed)
    Q_PROPERTY(QColor duplicate MEMBER duplicate NOTIFY changed)
    Q_PROPERTY(QColor duplicateFill MEMBER duplicateFill NOTIFY changed)
    Q_PROPERTY(QColor captionFill MEMBER captionFill NOTIFY changed)
    Q_PROPERTY(QColor captionText MEMBER captionText NOTIFY changed)
    Q_PROPERTY(QColor scrim MEMBER scrim NOTIFY changed)
    Q_PROPERTY(QString sans MEMBER sans CONSTANT)
    Q_PROPERTY(QString mono MEMBER mono CONSTANT)
    Q_PROPERTY(int smallText MEMBER smallText NOTIFY changed)
    Q_PROPERTY(int bodyText MEMBER bodyText NOTIFY changed)
    Q_PROPERTY(int titleText MEMBER titleText NOTIFY changed)
    Q_PROPERTY(int gap MEMBER gap CONSTANT)
    Q_PROPERTY(int margin MEMBER margin CONSTANT)
    Q_PROPERTY(int radius MEMBER radius CONSTANT)
    Q_PROPERTY(int motion READ motion NOTIFY changed)

public:
    explicit Theme(QObject* parent = nullptr);

    [[nodiscard]] bool dark() const { return m_dark; }
    void setDark(bool dark);
    [[nodiscard]] bool large() const { return m_large || m_textSize > 0; }
    void setLarge(bool large);
    [[nodiscard]] int textSize() const { return m_textSize; }
    void setTextSize(int size);
    /// Whether somebody is watching, so that work may be spread over frames. Reduced motion leaves it on.
    [[nodiscard]] bool live() const { return m_live; }
    void setLive(bool live);
    void setReducedMotion(bool reduced);
    [[nodiscard]] qreal growth() const { return smallText / 12.0; }
    /// Milliseconds for a change to play out.
    [[nodiscard]] int motion() const { return animated ? 320 : 0; }
    /// A consumer's or a group's own colour; a negative index gives the colour of nobody.
    [[nodiscard]] QColor member(int index) const {
        return index < 0 ? muted : members[index % members.size()];
    }
    /// The same for QML, whose binding must name `dark` to follow it.
    Q_INVOKABLE static QColor memberColor(int index, bool dark);
    [[nodiscard]] QFont font(const QString& family, QFont::Weight weight = QFont::Normal) const;

    bool animated = true;
    QString sans = QStringLiteral("Inter");
    QString mono = QStringLiteral("JetBrains Mono");
    int smallText = 12;
    int bodyText = 14;
    int titleText = 17;
    int gap = 8;
    int margin = 14;
    int radius = 8;

signals:
    void changed();
    void darkChanged();
    void quietChanged();
    /// Comes before changed(), so that painted items have measured their text when QML resizes them.
    void textSized();

private:
    void sizeText();

    bool m_dark = false;
    bool m_large = false;
    bool m_live = true;
    bool m_quiet = false;
    bool m_reducedMotion = false;
    int m_textSize = 0;
};

} // namespace lab
