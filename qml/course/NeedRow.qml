import QtQuick
import QtQuick.Layouts
import RebalanceLab

// One condition of a goal, and how the run stands to it.
RowLayout {
    id: root

    required property NeedView view
    property int textSize: Theme.bodyText - 1

    Accessible.checked: view.met
    Accessible.name: Glossary.plain(view.text) + " " + view.figure
    Accessible.role: Accessible.ListItem
    spacing: Theme.gap

    Mark {
        Layout.alignment: Qt.AlignTop
        bad: root.view.missed
        good: root.view.met
        implicitHeight: root.textSize + 5
    }
    ProseText {
        Layout.fillWidth: true
        font.pixelSize: root.textSize
        lineHeight: 1.08
        source: root.view.text
    }
    Label {
        Layout.alignment: Qt.AlignTop
        Layout.maximumWidth: root.textSize * 8
        color: root.view.missed ? Theme.danger : root.view.met ? Theme.stable : Theme.muted
        font.pixelSize: root.textSize
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignRight
        text: root.view.figure
        visible: text !== ""
        wrapMode: Text.Wrap
    }
}
