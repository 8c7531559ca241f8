import QtQuick
import QtQuick.Templates as T
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab

    note: noteWarns ? table.notice : "kafka-consumer-groups --describe"
    noteWarns: table.notice !== ""

    Flickable {
        id: sideways

        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: interactive
        contentWidth: table.width
        interactive: contentWidth > width

        T.ScrollBar.horizontal: ScrollBar {
        }

        OffsetsTable {
            id: table

            height: sideways.height - (sideways.interactive ? 10 : 0)
            session: root.lab.session
            width: Math.max(sideways.width, table.leastWidth)
        }
    }
}
