import QtQuick
import QtQuick.Layouts
import RebalanceLab

RowLayout {
    id: root

    required property FormField field

    visible: field.shown

    Label {
        Layout.preferredWidth: 140 * Theme.growth
        text: root.field.label
    }
    Field {
        id: input

        Accessible.name: root.field.label
        Layout.fillWidth: true
        objectName: root.field.objectName + "/field"
        placeholderText: root.field.placeholder
        text: root.field.text
        visible: !root.field.choices

        onTextEdited: root.field.text = text
    }
    Chooser {
        objectName: root.field.objectName + "/chooser"
        Accessible.description: root.field.label
        Layout.fillWidth: true
        choices: root.field.choices ?? []
        current: root.field.current
        visible: !input.visible

        onChosen: index => root.field.current = index
    }

    function take(): void {
        if (input.visible)
            input.forceActiveFocus();
        input.selectAll();
    }
}
