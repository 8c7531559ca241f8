pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// A dialog that asks for a few values. Its fields hold them, also while it is not built yet.
LazyDialog {
    id: root

    default property list<FormField> fields
    required property string title
    required property string acceptText
    property string note
    // At the normal text size.
    property real dialogWidth: 420

    signal submitted

    component: Dialog {
        acceptText: root.acceptText
        implicitWidth: root.dialogWidth * Theme.growth
        objectName: root.objectName
        title: root.title

        onOpened: (lines.itemAt(0) as FormLine).take()
        onSubmitted: root.submitted()

        LayoutRepeater {
            id: lines

            model: root.fields.length

            FormLine {
                required property int index

                field: root.fields[index]
            }
        }
        Remark {
            text: root.note
            visible: text !== ""
        }
    }

    function finish(problem: string): void {
        dialog.finish(problem);
    }
}
