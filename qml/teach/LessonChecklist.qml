pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The lessons of the course by unit, of which a teacher ticks some.
ScrollList {
    id: root

    // Of ids.
    property var chosen: []
    property int minutes

    Layout.fillWidth: true
    // Tab reaches only the rows that are built.
    cacheBuffer: 4000
    keyNavigationEnabled: false

    delegate: Column {
        id: task

        required property TaskView view
        required property int index

        width: root.width - 12

        Strong {
            bottomPadding: 3
            color: Theme.muted
            text: task.view.unit
            topPadding: Theme.gap
            visible: text !== ""
            width: task.width
        }
        CheckRow {
            objectName: root.objectName.split("/")[0] + "/" + task.view.lessonId
            on: root.chosen.includes(task.view.lessonId)
            text: task.view.title
            width: task.width

            onActiveFocusChanged: root.positionViewAtIndex(task.index, ListView.Contain)
            onClicked: root.toggle(task.view)
        }
    }

    function toggle(task: TaskView): void {
        const had = chosen.includes(task.lessonId);
        minutes += had ? -task.minutes : task.minutes;
        chosen = had ? chosen.filter(id => id !== task.lessonId) : chosen.concat(task.lessonId);
    }
}
