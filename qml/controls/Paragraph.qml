import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Text that wraps to its width, or to that of its layout.
Label {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
}
