import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A value of the run that is changed in place. It takes effect on Enter, or when the field is left.
ColumnLayout {
    id: root

    required property string label
    required property string value
    property string error

    signal entered(string text)

    spacing: 2

    onValueChanged: {
        field.text = value;
        error = "";
    }

    RowLayout {
        Note {
            Layout.fillWidth: true
            text: root.label
        }
        Field {
            id: field

            Accessible.name: root.label
            horizontalAlignment: TextInput.AlignRight
            implicitHeight: 26
            objectName: root.objectName + "/field"
            text: root.value
            wrong: root.error !== ""

            Keys.onEscapePressed: {
                text = root.value;
                root.error = "";
                focus = false;
            }
            onAccepted: focus = root.error !== ""
            onEditingFinished: {
                root.error = "";
                if (text !== root.value)
                    root.entered(text);
            }
        }
    }
    ErrorText {
        text: root.error
    }
}
