import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Text that wraps to the width of its layout.
Label {
    Accessible.name: text
    Accessible.role: Accessible.StaticText
    Layout.fillWidth: true
    lineHeight: 1.15
    wrapMode: Text.Wrap
}
