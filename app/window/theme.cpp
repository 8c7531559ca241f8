#include "app/window/theme.h"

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
            .rebalancing = 0x875700,
            .rebalancingFill = 0xFFF0D1,
            .danger = 0xB3261E,
            .dangerFill = 0xFDE8E6,
            .stable = 0x15664A,
            .stableFill = 0xDDF3E8,
            .stripe = 0xE5A32B,
            .duplicate = 0x9A16B0,
            .duplicateFill = 0xF8E6FB,
            .captionFill = 0x1A2130,
            .captionText = 0xFFFFFF,
            .scrim = QColor(16, 22, 34, 110),
            .members = {0x006BA8, 0x007556, 0xB34700, 0x97437F, 0x5A50C4, 0x0A6F80, 0x6E6600, 0xAE2C4E}};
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
            .danger = 0xFF9A91,
            .dangerFill = 0x42201F,
            .stable = 0x72D6A9,
            .stableFill = 0x15362B,
            .stripe = 0xD9A43A,
            .duplicate = 0xEB9BFF,
            .duplicateFill = 0x3C2145,
            .captionFill = 0x2B3650,
            .captionText = 0xFFFFFF,
            .scrim = QColor(0, 0, 0, 150),
            .members = {0x5DB7F0, 0x45C9A0, 0xFF9B57, 0xE093CB, 0xADA5FF, 0x5CCBDD, 0xCDC45A, 0xFF8FA9}};
}

} // namespace

Theme::Theme(QObject* parent) : QObject(parent), ThemeColors(lightColors()) {}

void Theme::setDark(bool dark) {
    if (dark == m_dark)
        return;
    m_dark = dark;
    static_cast<ThemeColors&>(*this) = dark ? darkColors() : lightColors();
    emit changed();
    emit darkChanged();
}

void Theme::setLarge(bool large) {
    if (large == m_large)
        return;
    const int step = large ? 2 : -2;
    m_large = large;
    smallText += step;
    bodyText += step;
    titleText += step;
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
