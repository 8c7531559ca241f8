import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A label and a short value, which goes back to what holds if an entry is refused.
RowLayout {
    id: root

    required property string label
    required property string value
    property alias placeholder: field.placeholderText

    signal entered(string text)

    Label {
        Layout.fillWidth: true
        text: root.label
    }
    Field {
        id: field

        Accessible.name: root.label
        implicitHeight: 26
        objectName: root.objectName + "/field"
        text: root.value

        onEditingFinished: {
            if (text !== root.value)
                root.entered(text);
            text = Qt.binding(() => root.value);
        }
    }
}
