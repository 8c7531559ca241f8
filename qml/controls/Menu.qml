import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.Menu {
    id: root

    implicitHeight: implicitContentHeight + 2 * padding
    implicitWidth: 230 * Theme.growth
    margins: Theme.gap
    padding: 4

    background: Card {
        border.color: Theme.outline
    }
    delegate: MenuItem {
    }
    contentItem: ListView {
        clip: true
        currentIndex: root.currentIndex
        implicitHeight: contentHeight
        interactive: contentHeight > height
        model: root.contentModel
    }
}
