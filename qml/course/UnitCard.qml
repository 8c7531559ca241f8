pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A unit of the course, or a homework, as a path of its lessons.
Card {
    id: root

    required property UnitView view
    required property Course course
    // Not the width, which the layout gives only after it has asked for the height.
    required property real room
    readonly property int rows: Math.max(1, Math.ceil(view.count / Math.max(3, Math.floor((room - 24) / (130 * Theme.growth)))))
    readonly property int columns: Math.max(4, Math.ceil(view.count / rows))

    signal handInRequested
    signal removalRequested

    implicitHeight: path.y + path.height + 8
    radius: 12

    RowLayout {
        id: heading

        spacing: 12
        width: root.room - 2 * x
        x: 21
        y: 12

        Heading {
            Accessible.name: text
            Accessible.role: Accessible.Heading
            Layout.maximumWidth: root.room * 0.5
            font.pixelSize: Theme.titleText + 1
            text: root.view.title
        }
        Label {
            Layout.fillWidth: true
            color: Theme.muted
            text: root.view.detail
        }
        Button {
            objectName: "homework/remove"
            text: qsTr("Remove…")
            visible: root.view.homework >= 0

            onClicked: root.removalRequested()
        }
        Button {
            objectName: "homework/handIn"
            primary: true
            text: qsTr("Hand in…")
            visible: root.view.homework >= 0

            onClicked: root.handInRequested()
        }
    }
    Grid {
        id: path

        columns: root.columns
        rowSpacing: 4
        x: 12
        y: heading.y + heading.height + 6

        Repeater {
            model: root.view.count

            Station {
                required property int index

                leadsOn: index + 1 < root.view.count && (index + 1) % root.columns !== 0
                view: root.course.lessonAt(root.view.first + index)
                width: Math.floor((root.room - 24) / root.columns)

                onClicked: root.course.open(view.lessonId)
            }
        }
    }
}
