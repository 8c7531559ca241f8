import QtQuick
import RebalanceLab

// A paragraph that a screen reader reads with its dialog.
Paragraph {
    Accessible.name: text
    Accessible.role: Accessible.StaticText
    lineHeight: 1.15
}
