import QtQuick
import QtQuick.Layouts
import RebalanceLab

RowLayout {
    id: root

    required property string label
    property alias text: field.text
    property alias placeholder: field.placeholderText

    Label {
        Layout.preferredWidth: 140 * Theme.growth
        text: root.label
    }
    Field {
        id: field

        Accessible.name: root.label
        Layout.fillWidth: true
        objectName: root.objectName + "/field"
    }

    function take(): void {
        field.forceActiveFocus();
        field.selectAll();
    }
}
