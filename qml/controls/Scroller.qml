import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// An area that scrolls when it must, and then shows a bar.
Flickable {
    readonly property alias bar: bar

    boundsBehavior: Flickable.StopAtBounds
    clip: true

    T.ScrollBar.vertical: ScrollBar {
        id: bar
    }
}
