import QtQuick
import QtQuick.Layouts
import RebalanceLab

RowLayout {
    id: root

    required property string label
    // Of strings, as for Chooser.
    required property var choices
    property int current
    readonly property string text: chooser.text

    Label {
        Layout.preferredWidth: 140 * Theme.growth
        text: root.label
    }
    Chooser {
        id: chooser

        Accessible.description: root.label
        Layout.fillWidth: true
        choices: root.choices
        current: root.current

        onChosen: index => root.current = index
    }
}
