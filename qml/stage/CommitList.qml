pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// A group's committed offsets, as the entries in __consumer_offsets that they are.
Rectangle {
    id: root

    required property GroupView view
    // The height that it may take.
    required property real room
    // With room for it, each entry has a line of its own, with its whole key.
    readonly property bool whole: (view.commitCount + 1) * (Theme.smallText + 7) + 10 <= room && view.commitCount === view.commits.count
    readonly property real line: Theme.smallText + (whole ? 7 : 5)
    readonly property int columns: !whole && view.commits.count > 1 && view.shortCommits ? 2 : 1
    readonly property int lines: Math.min(Math.ceil(view.commits.count / columns), Math.floor((room - line - 10) / line))
    readonly property int shown: view.commitCount <= lines * columns ? view.commitCount : lines * columns - 1

    signal picked

    color: Theme.background
    height: (Math.max(lines, 1) + 1) * line + 10
    radius: 6
    visible: room >= 2 * line + 10

    Note {
        color: Theme.text
        font.family: Theme.mono
        font.letterSpacing: -0.3
        height: root.line
        text: root.view.offsetsPartition
        width: root.width - 8
        x: 6
        y: 4
    }
    Grid {
        columns: root.columns
        x: 3
        y: root.line + 6

        Repeater {
            model: root.view.commits

            Rectangle {
                id: entry

                required property CommitView view
                required property int index

                color: view.fresh ? Theme.accentFill : "transparent"
                height: root.line
                radius: 4
                visible: index < root.shown
                width: Math.floor((root.width - 6) / root.columns)

                Note {
                    elide: Text.ElideMiddle
                    height: entry.height
                    text: root.whole ? entry.view.key : entry.view.partition
                    width: offset.x - x - 2
                    x: 3
                }
                Note {
                    id: offset

                    color: Theme.text
                    font.family: Theme.mono
                    font.weight: Font.DemiBold
                    height: entry.height
                    objectName: root.objectName + "/" + entry.view.partition
                    text: root.whole ? "→ " + entry.view.offset : entry.view.offset
                    x: entry.width - width - 9
                }
            }
        }
        Note {
            height: root.line
            leftPadding: 3
            text: root.view.commitCount === 0 ? qsTr("nothing committed") : qsTr("%1 more").arg(root.view.commitCount - root.shown)
            visible: root.view.commitCount === 0 || root.view.commitCount > root.shown
        }
    }
    MouseArea {
        id: pointer

        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        hoverEnabled: true

        onClicked: root.picked()
    }
    KeyTarget {
        text: root.view.offsetsPartition

        onTriggered: root.picked()
    }
    Tip {
        shown: pointer.containsMouse
        text: qsTr("The committed offsets. Each is a record in this partition: click to see them being written.")
    }
}
