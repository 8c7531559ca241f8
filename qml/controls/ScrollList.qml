import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// A list that scrolls when it must, and then shows a bar.
ListView {
    readonly property alias bar: bar

    boundsBehavior: Flickable.StopAtBounds
    clip: true

    T.ScrollBar.vertical: ScrollBar {
        id: bar
    }
}
