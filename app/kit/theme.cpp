#include "app/kit/theme.h"

#include "app/kit/app_events.h"
#include "app/kit/fonts.h"

namespace lab {
namespace {

ThemeColors lightColors() {
    return {.background = 0xF4F6FA,
            .surface = 0xFFFFFF,
            .sunken = 0xE8ECF4,
            .border = 0xD3DAE6,
            .outline = 0x8490A4,
            .text = 0x1A2130,
            .muted = 0x535E72,
            .accent = 0x2450C8,
            .accentFill = 0xE2E9FB,
            .inverse = 0xFFFFFF,
            .rebalancing = 0x964B00,
            .rebalancingFill = 0xFFF0D1,
            .danger = 0xC4161C,
            .dangerFill = 0xFDE8E6,
            .stable = 0x15664A,
            .stableFill = 0xDDF3E8,
            .stripe = 0xE5A32B,
            .duplicate = 0xB0109C,
            .duplicateFill = 0xFCE6F8,
            .captionFill = 0x1A2130,
            .captionText = 0xFFFFFF,
            .scrim = QColor(16, 22, 34, 110),
            .members = {0x0067CA, 0x126D57, 0x896404, 0x3A1B96, 0x591631, 0x666788, 0x084D72, 0x4A3A00}};
}

ThemeColors darkColors() {
    return {.background = 0x10141C,
            .surface = 0x1E2533,
            .sunken = 0x171C27,
            .border = 0x333D50,
            .outline = 0x6F7C93,
            .text = 0xEAEEF6,
            .muted = 0xA3AEC2,
            .accent = 0x8FB0FF,
            .accentFill = 0x24335A,
            .inverse = 0x10141C,
            .rebalancing = 0xF5C15C,
            .rebalancingFill = 0x3B2F14,
            .danger = 0xFF8585,
            .dangerFill = 0x42201F,
            .stable = 0x72D6A9,
            .stableFill = 0x15362B,
            .stripe = 0xD9A43A,
            .duplicate = 0xF58AF0,
            .duplicateFill = 0x3C2145,
            .captionFill = 0x2B3650,
            .captionText = 0xFFFFFF,
            .scrim = QColor(0, 0, 0, 150),
            .members = {0x2F9AFD, 0x5ED08A, 0xF1A010, 0xB4B7FA, 0x45F5FE, 0xF4F071, 0x3D9A93, 0x99983F}};
}

} // namespace

Theme::Theme(QObject* parent) : QObject(parent), ThemeColors(lightColors()) {
    loadFonts();
    // Neither font has Hangul, and the system's own choice may be a serif. Inter also lacks the sign ⋯.
    QFont::insertSubstitutions(sans, {"NanumBarunGothic", mono});
    QFont::insertSubstitution(mono, "NanumBarunGothic");
    // The items that paint themselves paint words too.
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Theme::changed);
}

void Theme::setDark(bool dark) {
    if (dark == m_dark)
        return;
    m_dark = dark;
    static_cast<ThemeColors&>(*this) = dark ? darkColors() : lightColors();
    emit changed();
    emit darkChanged();
}

void Theme::setLarge(bool large) {
    if (std::exchange(m_large, large) != large)
        sizeText();
}

void Theme::setTextSize(int size) {
    size = std::clamp(size, 0, 2);
    if (std::exchange(m_textSize, size) != size)
        sizeText();
}

void Theme::sizeText() {
    // The stage's rows hold four more pixels at most, so a large window starts halfway there.
    const int step = m_large ? 2 + m_textSize : 2 * m_textSize;
    smallText = 12 + step;
    bodyText = 14 + step;
    titleText = 17 + step;
    emit textSized();
    emit changed();
}

void Theme::setLive(bool live) {
    m_live = live;
    setReducedMotion(m_reducedMotion);
}

void Theme::setReducedMotion(bool reduced) {
    m_reducedMotion = reduced;
    if (const bool moves = m_live && !reduced; std::exchange(animated, moves) != moves)
        emit changed();
}

QColor Theme::memberColor(int index, bool dark) {
    return (dark ? darkColors() : lightColors()).members.value(index);
}

QFont Theme::font(const QString& family, QFont::Weight weight) const {
    QFont result(family);
    result.setPixelSize(smallText);
    result.setWeight(weight);
    result.setStyleHint(family == mono ? QFont::Monospace : QFont::SansSerif);
    return result;
}

} // namespace lab
